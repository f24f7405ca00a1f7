import type { Locale } from "../../content/locale.ts";
import type { Diagnosis, Hypothesis } from "../../engine/diagnosis.ts";
import { defaults } from "../../engine/wasm/generated/catalog.ts";
import { type Fact, factsOf, hintOf, measuredRemarks } from "./measured-report.ts";

/** A diagnosis in words, for the page and for the command alike. */
export interface Report {
  headline: string;
  findings: { name: string; advice: string }[];
  /** What was measured, where no formula says it. */
  holds: Fact[];
  /** If the verdict depends: what may have been meant, in the order of the readings. */
  choices?: string[];
  formulas?: { theirs: string; papers: string };
  remarks: string[];
}

interface Context {
  /** The one that the student stated. */
  base?: number;
  /** Only for a function. */
  operation?: "added" | "rotary" | "multiplied";
}

const LISTED_ALTERNATIVES = 3;
/** The first that a hypothesis has decides how its formula is worded. */
const LAYOUTS = [
  "rope-cache",
  "half-split",
  "sine-only",
  "cosine-only",
  "angles",
  "alternating-rows",
  "cosines-first",
  "sine-cosine-swapped",
  "interleaved",
  "split",
  "tensor2tensor",
] as const;
/** These kinds have no formula, but say more than the runs of their frequencies would. */
const SELF_EVIDENT = ["column-slice", "integer-exponent", "one-row", "unchanged"];
/** These kinds do no harm, and are told after any that does. */
const HARMLESS = new Set(
  `grid rope-cache split cosines-first sine-cosine-swapped interleaved tensor2tensor half-split partial
  backwards offset scaled zero-first-row other-base geometric-slopes alibi`.split(/\s+/),
);

function formulaOf(locale: Locale, hypothesis: Hypothesis, { operation }: Context): string {
  const { kinds, base = 0, offset = 0, exponent = "", width = 0, factor = 1 } = hypothesis;
  const { layouts, inDegrees } = locale.text.checker;
  const position = offset === 0 ? "p" : `(p ${offset < 0 ? "−" : "+"} ${Math.abs(offset)})`;
  const layout =
    LAYOUTS.find((kind) => kinds.includes(kind)) ??
    (operation === "rotary" ? "adjacent" : "interleaved");
  const unit = kinds.includes("degrees") ? ` ${inDegrees}` : "";
  const shift =
    (kinds.includes("pairs-from-one") && "+ 1") ||
    (kinds.includes("pairs-from-minus-one") && "− 1");
  // Where only some columns turn, the engine's d counts those, and its D all.
  const power = (kinds.includes("partial") ? exponent.replace("d", String(width)) : exponent)
    .replace("D", "d")
    .replace("i", shift ? `(i ${shift})` : "i");
  const scale = factor === 1 || shift ? "" : `${locale.number(factor, 6)} · `;
  return `θ = ${scale}${position} ÷ ${locale.editable(Number(base.toPrecision(9)))}^(${power})${unit}; ${layouts[layout === "tensor2tensor" ? "split" : layout]}`;
}

function headlineOf(locale: Locale, diagnosis: Diagnosis, { operation }: Context): string {
  const { verdicts, functionVerdicts } = locale.text.checker;
  const { verdict, kinds, measured } = diagnosis;
  const { family, runs = [] } = measured;
  if (verdict === "convention" && (family === "grid" || family === "bias")) return verdicts[family];
  if (kinds.includes("column-slice")) return verdicts.slice;
  if (verdict === "unrecognized" && family === "bias") return verdicts.otherBias;
  const areSteady = runs.every(({ from }) => from !== null);
  if (verdict === "unrecognized" && areSteady && runs.some(({ from }) => from !== 1))
    return verdicts.otherFrequencies;
  if (verdict === "correct" && operation && measured.bits) return functionVerdicts.rounded;
  if (operation) return functionVerdicts[verdict];
  return verdicts[verdict === "correct" && kinds.includes("rope-cache") ? "cache" : verdict];
}

/** What the student meant, if this reading is the true one. */
function purposeOf(locale: Locale, { verdict, kinds, base = 0 }: Hypothesis): string {
  const { table, paper, harmless } = locale.text.checker.purposes;
  if (verdict === "mistake")
    return kinds.includes("sine-only") || kinds.includes("cosine-only") ? table : paper;
  const meant = Object.entries(harmless).filter(([kind]) => kinds.includes(kind));
  return locale.fill(locale.list(meant.map(([, words]) => words)), {
    base: locale.number(base, 9),
  });
}

/** The other readings that are worth a reader's time. */
function alternativesOf({ verdict, kinds, conclusive, alternatives }: Diagnosis): Hypothesis[] {
  // The paper's own table can always be restated with another base, which would only confuse.
  if (verdict === "unrecognized" || verdict === "depends" || (verdict === "correct" && conclusive))
    return [];
  const isPlausible = (other: Hypothesis) =>
    other.kinds.includes("column-slice") || other.verdict !== "unrecognized";
  return alternatives
    .filter((other) => other.kinds.length > 0 && other.kinds.length <= Math.max(kinds.length, 1))
    .filter(isPlausible)
    .slice(0, LISTED_ALTERNATIVES);
}

export function reportOf(locale: Locale, diagnosis: Diagnosis, context: Context = {}): Report {
  const text = locale.text.checker;
  const { verdict, kinds, alternatives, conclusive, firstDifference } = diagnosis;
  const meant = context.base ?? defaults.table.encoding.base;
  const { measured, readings } = diagnosis;
  const findingsOf = (hypothesis: Hypothesis) => {
    const { base = 0, offset = 0, scale = 1, width = 0, factor = 1, context = 0 } = hypothesis;
    const [rows = 0, columns = 0] = measured.grid ?? [];
    const facts = {
      ...{ offset, scale, width, factor, rows, columns, divisor: 1 / factor },
      base: locale.number(base, 9),
      context: locale.number(context, 9),
      meant: String(meant),
    };
    return hypothesis.kinds
      .toSorted((a, b) => Number(HARMLESS.has(a)) - Number(HARMLESS.has(b)))
      .map((kind) => {
        const { name, advice } = text.kinds[kind as keyof typeof text.kinds];
        return { name: locale.fill(name, facts), advice: locale.fill(advice, facts) };
      });
  };
  const readingOf = (reading: Hypothesis) => {
    const found = findingsOf(reading);
    const [first] = found;
    const said =
      reading.verdict === "mistake"
        ? [text.verdicts.mistake, `${first?.name}.`, first?.advice]
        : [text.harmless, ...found.map(({ name }) => `${name}.`)];
    const name = locale.fill(text.ifMeant, { purpose: purposeOf(locale, reading) });
    return { name, advice: said.join(" ") };
  };
  const others = alternativesOf(diagnosis);
  const doubted = verdict === "unrecognized" ? alternatives[0] : undefined;
  const oddBase =
    doubted?.kinds.includes("other-base") && doubted.kinds.length < 3 ? doubted.base : undefined;
  const hangsOnBase = kinds.includes("other-base") && others.some(({ base }) => base === meant);
  const remarks = [
    verdict === "convention" && kinds.length === 0 && text.padded,
    oddBase && locale.fill(text.oddBase, { base: locale.number(oddBase, 6) }),
    verdict === "unrecognized" &&
      !oddBase &&
      !kinds.includes("column-slice") &&
      hintOf(locale, diagnosis, Boolean(context.operation)),
    measured.runs &&
      measured.base !== meant &&
      locale.fill(text.leadingBase, { base: locale.number(measured.base ?? meant, 9) }),
    ...measuredRemarks(locale, diagnosis),
    firstDifference &&
      !kinds.includes("rope-cache") &&
      locale.fill(text.firstDifference, {
        ...firstDifference,
        found: locale.fixed(firstDifference.found, 6),
        expected: locale.fixed(firstDifference.expected, 6),
      }),
    !conclusive && (context.operation ? text.functionInconclusive : text.inconclusive),
    others.length > 0 &&
      locale.fill(text.alternative, {
        causes: others
          .map((other) =>
            findingsOf(other)
              .map(({ name }) => name)
              .join(" + "),
          )
          .join("; "),
      }),
    context.base ? locale.fill(text.statedBase, { base: meant }) : hangsOnBase && text.stateBase,
  ];
  const paper = { verdict, kinds: [], base: meant, exponent: "2i/d" };
  return {
    headline: headlineOf(locale, diagnosis, context),
    findings: readings?.map(readingOf) ?? findingsOf({ ...doubted, ...diagnosis }),
    holds:
      diagnosis.exponent || kinds.some((kind) => SELF_EVIDENT.includes(kind))
        ? []
        : factsOf(locale, diagnosis),
    choices: readings?.map((reading) =>
      locale.fill(text.choice, { purpose: purposeOf(locale, reading) }),
    ),
    formulas: diagnosis.exponent
      ? { theirs: formulaOf(locale, diagnosis, context), papers: formulaOf(locale, paper, context) }
      : undefined,
    remarks: remarks.filter((remark) => typeof remark === "string"),
  };
}
