import type { Diagnosis, Hypothesis } from "../engine/tools.ts";
import { defaults } from "../wasm/generated/catalog.ts";
import type { Locale } from "./locale.ts";

/** A diagnosis in words, for the page and for the command alike. */
export interface Report {
  headline: string;
  findings: { name: string; advice: string }[];
  formulas?: { theirs: string; papers: string };
  remarks: string[];
}

const LISTED_ALTERNATIVES = 3;

function formulaOf(locale: Locale, { kinds, base = 0, offset = 0, exponent }: Hypothesis): string {
  const { layouts, inDegrees } = locale.text.checker;
  const position = offset === 0 ? "p" : `(p ${offset < 0 ? "−" : "+"} ${Math.abs(offset)})`;
  const layout =
    (["alternating-rows", "cosines-first", "split", "tensor2tensor"] as const).find((kind) =>
      kinds.includes(kind),
    ) ?? "interleaved";
  const unit = kinds.includes("degrees") ? ` ${inDegrees}` : "";
  return `θ = ${position} ÷ ${locale.editable(Number(base.toPrecision(9)))}^(${exponent})${unit}; ${layouts[layout === "tensor2tensor" ? "split" : layout]}`;
}

export function reportOf(locale: Locale, diagnosis: Diagnosis): Report {
  const text = locale.text.checker;
  const { verdict, alternatives, conclusive, firstDifference } = diagnosis;
  const findingsOf = ({ kinds, base = 0, offset = 0 }: Hypothesis) =>
    kinds.map((kind) => {
      const { name, advice } = text.kinds[kind as keyof typeof text.kinds];
      return { name: locale.fill(name, { base: locale.number(base, 9), offset }), advice };
    });
  // The paper's own table can always be restated with another base, which would only confuse.
  const others =
    verdict === "correct" && conclusive
      ? []
      : alternatives.filter(({ kinds }) => kinds.length > 0).slice(0, LISTED_ALTERNATIVES);
  const remarks = [
    verdict === "convention" && diagnosis.kinds.length === 0 && text.padded,
    verdict === "unrecognized" && text.unrecognizedAdvice,
    firstDifference &&
      locale.fill(text.firstDifference, {
        ...firstDifference,
        found: locale.fixed(firstDifference.found, 6),
        expected: locale.fixed(firstDifference.expected, 6),
      }),
    !conclusive && text.inconclusive,
    ...others.map((other) =>
      locale.fill(text.alternative, {
        causes: findingsOf(other)
          .map(({ name }) => name)
          .join(" + "),
      }),
    ),
  ];
  const papers = formulaOf(locale, {
    verdict,
    kinds: [],
    base: defaults.table.encoding.base,
    exponent: "2i/d",
  });
  return {
    headline: text.verdicts[verdict],
    findings: findingsOf(diagnosis),
    formulas:
      verdict === "unrecognized" ? undefined : { theirs: formulaOf(locale, diagnosis), papers },
    remarks: remarks.filter((remark) => typeof remark === "string"),
  };
}
