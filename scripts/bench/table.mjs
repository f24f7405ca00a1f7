import { Failure } from "../support/commands.mjs";
import { median, race, speedUp, under } from "./measure.mjs";

const [POSITIONS, DIMENSIONS] = [2048, 512];

/** The rival: what a careful person would write in JavaScript, with the frequencies hoisted. */
function plainLoop() {
  const values = new Float32Array(POSITIONS * DIMENSIONS);
  const frequencies = Float64Array.from(
    { length: DIMENSIONS / 2 },
    (_, pair) => 10000 ** ((-2 * pair) / DIMENSIONS),
  );
  for (let position = 0; position < POSITIONS; position++) {
    for (let pair = 0; pair < DIMENSIONS / 2; pair++) {
      const angle = position * /** @type {number} */ (frequencies[pair]);
      values[position * DIMENSIONS + 2 * pair] = Math.sin(angle);
      values[position * DIMENSIONS + 2 * pair + 1] = Math.cos(angle);
    }
  }
  return values;
}

/**
 * Each level of this formula uses the level inside it twice.
 * @param {import("../../web/library.ts").Engine} engine
 */
function nestedFormulas(engine) {
  const rivals = [10, 20].map((depth) => {
    const formula = `${"p<(".repeat(depth)}p${")<p".repeat(depth)}`;
    return () => engine.table({ scheme: "formula", formula, positions: 64, dimensions: 64 });
  });
  const [short = 0, long = 0] = race({ turns: 5, calls: 10 }, rivals).map(median);
  const text = `Comparisons nested 20 deep, ${long.toFixed(1)} ms, against 10 deep`;
  return under(text, long / short, 3, " times");
}

/** @type {import("./measure.mjs").Benchmark} */
export async function benchTable(library) {
  const engine = await library.loadEngine();
  const table = () =>
    engine.table({ scheme: "sinusoidal", positions: POSITIONS, dimensions: DIMENSIONS }).values;
  const expected = plainLoop();
  if (table().some((value, at) => Math.abs(value - (expected[at] ?? 2)) > 1e-6)) {
    throw new Failure("The engine and the plain loop disagree.");
  }
  const rivals = [table, plainLoop, () => expected.slice()];
  const [ours = [], theirs = [], copy = []] = race({ turns: 5, calls: 40 }, rivals);
  // Whether a call gets used or fresh pages for its 4 MB is up to the allocator, and fresh ones can
  // cost more than the table does. The median is what a caller meets; the target is on the fastest
  // calls, which compare like with like.
  const versus = (/** @type {(times: number[]) => number} */ of) =>
    `${of(ours).toFixed(2)} ms against ${of(theirs).toFixed(2)} ms in JavaScript`;
  const fastest = (/** @type {number[]} */ times) => Math.min(...times);
  const slowCopy = median(copy.filter((time) => time >= median(copy)));
  return [
    {
      text: `${POSITIONS} × ${DIMENSIONS} table, medians, ${versus(median)}: ${(median(theirs) / median(ours)).toFixed(2)} times as fast`,
    },
    speedUp(`Fastest calls, ${versus(fastest)}`, fastest(theirs) / fastest(ours), 8),
    {
      text: `Allocating and copying alone: ${fastest(copy).toFixed(2)} ms at best, ${slowCopy.toFixed(2)} ms at the third quartile`,
    },
    nestedFormulas(engine),
  ];
}
