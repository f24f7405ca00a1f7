import type { Locale } from "../../content/locale.ts";
import type { Diagnosis, Hypothesis } from "../../engine/diagnosis.ts";
import { defaults } from "../../engine/wasm/generated/catalog.ts";

/** A diagnosis in words, for the page and for the command alike. */
export interface Report {
  headline: string;
  findings: { name: string; advice: string }[];
  /** What can be said of a table that follows no formula. */
  holds: { isMet: boolean; text: string }[];
  formulas?: { theirs: string; papers: string };
  remarks: string[];
}

interface Context {
  /** The one that the student stated. */
  base?: number;
  /** Only for a function. */
  operation?: "added" | "rotary";
}

const LISTED_ALTERNATIVES = 3;
/** The first that a hypothesis has decides how its formula is worded. */
const LAYOUTS = [
  "rope-cache",
  "half-split",
  "sine-only",
  "angles",
  "alternating-rows",
  "cosines-first",
  "sine-cosine-swapped",
  "split",
  "tensor2tensor",
] as const;

function formulaOf(locale: Locale, hypothesis: Hypothesis, { operation }: Context): string {
  const { kinds, base = 0, offset = 0, exponent = "", width = 0 } = hypothesis;
  const { layouts, inDegrees } = locale.text.checker;
  const position = offset === 0 ? "p" : `(p ${offset < 0 ? "−" : "+"} ${Math.abs(offset)})`;
  const layout =
    LAYOUTS.find((kind) => kinds.includes(kind)) ??
    (operation === "rotary" ? "adjacent" : "interleaved");
  const unit = kinds.includes("degrees") ? ` ${inDegrees}` : "";
  // Where only some columns turn, the engine's d counts those, and its D all.
  const power = (kinds.includes("partial") ? exponent.replace("d", String(width)) : exponent)
    .replace("D", "d")
    .replace("i", kinds.includes("pairs-from-one") ? "(i + 1)" : "i");
  return `θ = ${position} ÷ ${locale.editable(Number(base.toPrecision(9)))}^(${power})${unit}; ${layouts[layout === "tensor2tensor" ? "split" : layout]}`;
}

function holdsOf(locale: Locale, { properties }: Diagnosis): Report["holds"] {
  if (!properties) return [];
  const text = locale.text.checker.holds;
  const { least, most, isBounded, hasUnitPairs, equalRows, frequencies, likePaper } = properties;
  const [first = 0, second = 0] = equalRows;
  const [count, all] = [frequencies.filter(Number.isNaN).length, frequencies.length];
  const facts = { least, most, first, second, count, all, same: likePaper };
  const lines: [boolean, string | false][] = [
    [isBounded, isBounded ? text.bounded : text.unbounded],
    [hasUnitPairs, hasUnitPairs ? text.unit : text.notUnit],
    [equalRows.length === 0, equalRows.length === 0 ? text.distinct : text.equal],
    [likePaper === all, all > 0 && text.frequencies],
    [false, count > 0 && text.unsteady],
  ];
  return lines.flatMap(([isMet, line]) => (line ? { isMet, text: locale.fill(line, facts) } : []));
}

function headlineOf(locale: Locale, { verdict, kinds }: Diagnosis, { operation }: Context): string {
  const { verdicts, functionVerdicts } = locale.text.checker;
  if (operation) return functionVerdicts[verdict];
  if (kinds.includes("column-slice")) return verdicts.slice;
  return verdicts[verdict === "correct" && kinds.includes("rope-cache") ? "cache" : verdict];
}

/** The other readings that are worth a reader's time. */
function alternativesOf({ verdict, kinds, conclusive, alternatives }: Diagnosis): Hypothesis[] {
  // The paper's own table can always be restated with another base, which would only confuse.
  if (verdict === "unrecognized" || (verdict === "correct" && conclusive)) return [];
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
  const findingsOf = ({ kinds, base = 0, offset = 0, scale = 1, width = 0 }: Hypothesis) =>
    kinds.map((kind) => {
      const { name, advice } = text.kinds[kind as keyof typeof text.kinds];
      const facts = { base: locale.number(base, 9), offset, scale, width, meant: String(meant) };
      return { name: locale.fill(name, facts), advice: locale.fill(advice, facts) };
    });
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
      kinds.length === 0 &&
      (context.operation ? text.functionAdvice : text.unrecognizedAdvice),
    firstDifference &&
      !kinds.includes("rope-cache") &&
      locale.fill(text.firstDifference, {
        ...firstDifference,
        found: locale.fixed(firstDifference.found, 6),
        expected: locale.fixed(firstDifference.expected, 6),
      }),
    !conclusive && text.inconclusive,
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
    findings: findingsOf({ ...doubted, ...diagnosis }),
    holds: kinds.length === 0 ? holdsOf(locale, diagnosis) : [],
    formulas: diagnosis.exponent
      ? { theirs: formulaOf(locale, diagnosis, context), papers: formulaOf(locale, paper, context) }
      : undefined,
    remarks: remarks.filter((remark) => typeof remark === "string"),
  };
}
