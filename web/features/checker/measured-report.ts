import type { Locale } from "../../content/locale.ts";
import type { Diagnosis, Measured, Run } from "../../engine/diagnosis.ts";

/** One thing that was measured, and whether it is as in the paper. */
export interface Fact {
  isMet: boolean;
  text: string;
}

const LISTED_RUNS = 5;
const LISTED_SPANS = 6;
const LISTED_SLOPES = 8;
/** Dropout zeroes a share of the output like this. */
const DROPOUT = { least: 0.02, most: 0.7 };

/** Rising whole numbers, as "0–3, 8 and 10–15". */
function spansOf(locale: Locale, numbers: number[]): string {
  const starts = numbers.filter((number, at) => numbers[at - 1] !== number - 1);
  const ends = numbers.filter((number, at) => numbers[at + 1] !== number + 1);
  const spans = starts.map((start, at) =>
    start === ends[at] ? `${start}` : `${start}–${ends[at]}`,
  );
  return spans.length > LISTED_SPANS
    ? `${spans.slice(0, LISTED_SPANS).join(", ")}…`
    : locale.list(spans);
}

function factOf(locale: Locale, { first, last, from, to }: Run): Fact {
  const text = locale.text.checker.runs;
  const count = last - first + 1;
  const pairs = count === 1 ? `${first}` : `${first}–${last}`;
  const times = (ratio: number) => locale.number(ratio, 3);
  const say = (template: typeof text.match, facts = {}) =>
    locale.fill(template, { count, pairs, ...facts });
  if (from === 1) return { isMet: true, text: say(text.match) };
  if (from === null || to === null) return { isMet: false, text: say(text.unsteady) };
  if (from === 0) return { isMet: false, text: say(text.still) };
  if (from !== to)
    return { isMet: false, text: say(text.drifting, { from: times(from), to: times(to) }) };
  const said =
    from < 1 ? say(text.slower, { by: times(1 / from) }) : say(text.faster, { by: times(from) });
  return { isMet: false, text: said };
}

/** What was measured of numbers that have no name, or whose name does not cover their frequencies. */
export function factsOf(locale: Locale, { measured, properties }: Diagnosis): Fact[] {
  const text = locale.text.checker.holds;
  const { runs = [], sizes = [], tolerance, ratio } = measured;
  const facts = runs.slice(0, LISTED_RUNS).map((run) => factOf(locale, run));
  const unmet = (template: string, values = {}) =>
    facts.push({ isMet: false, text: locale.fill(template, values) });
  if (runs.length > LISTED_RUNS) unmet(text.moreRuns);
  if (ratio && runs.length > 1) unmet(text.ratio, { ratio });
  if (!properties) return facts;
  const { least, most, isBounded, hasUnitPairs, equalRows } = properties;
  const known = sizes.filter((size) => size !== null);
  const [smallest, largest] = [Math.min, Math.max].map((pick) =>
    known.reduce((a, b) => pick(a, b), known[0] ?? 1),
  ) as [number, number];
  if (known.length === sizes.length && Math.max(1 - smallest, largest - 1) > 3 * tolerance)
    unmet(largest - smallest > 6 * tolerance ? text.sizes : text.size, { smallest, largest });
  else if (!isBounded) unmet(text.unbounded, { least, most });
  if (!hasUnitPairs) unmet(text.notUnit);
  const [first, second] = equalRows;
  if (second !== undefined) unmet(text.equal, { first, second });
  return facts;
}

/** Advice for numbers that have no name, only where what was measured points to it. */
export function hintOf(locale: Locale, diagnosis: Diagnosis, isFunction: boolean): string | false {
  const text = locale.text.checker.hints;
  const { measured, properties } = diagnosis;
  const { runs = [], zeroShare = 0, action } = measured;
  if (zeroShare > DROPOUT.least && zeroShare < DROPOUT.most)
    return locale.fill(text.dropout, { share: locale.percent(zeroShare) });
  if (isFunction && !action) return text.noAction;
  if (runs.length === 0 || !properties) return false;
  if (runs.every(({ from }) => from === 1)) return properties.hasUnitPairs && text.start;
  if (runs.every(({ from }) => from !== null)) return text.frequencies;
  if (properties.equalRows.length > 0) return text.repeats;
  if (properties.hasUnitPairs) return text.uneven;
  return runs.length === 1 && (isFunction ? text.learned : text.noWaves);
}

/** What else a reader should know of the measurements, whatever the verdict. */
export function measuredRemarks(locale: Locale, { verdict, kinds, measured }: Diagnosis): string[] {
  const text = locale.text.checker;
  const { differingColumns = [], zeroRows = [], slopes, expectedSlopes, runs = [] } = measured;
  const some = (numbers: number[] = []) =>
    numbers
      .slice(0, LISTED_SLOPES)
      .map((number) => locale.number(number, 3))
      .join("; ") + (numbers.length > LISTED_SLOPES ? "…" : "");
  const isPartly = runs.some(({ from }) => from === 1);
  return [
    slopes && locale.fill(text.slopes, { slopes: some(slopes) }),
    slopes && !kinds.includes("alibi") && locale.fill(text.alibi, { slopes: some(expectedSlopes) }),
    isPartly &&
      differingColumns.length > 0 &&
      locale.fill(text.differingColumns, { columns: spansOf(locale, differingColumns) }),
    kinds.includes("unfilled") &&
      zeroRows.length > 0 &&
      locale.fill(text.zeroRows, { rows: spansOf(locale, zeroRows) }),
    measured.bits && verdict !== "mistake" && verdict !== "unrecognized" && text.sixteenBits,
  ].filter((remark) => typeof remark === "string");
}

/** The pairs whose frequency was measured and is not the paper's, or that are no wave. */
export const differingPairs = ({ runs = [] }: Measured): number[] =>
  runs.flatMap(({ first, last, from }) =>
    from === 1 ? [] : Array.from({ length: last - first + 1 }, (_, at) => first + at),
  );
