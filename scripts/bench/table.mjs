import { Failure } from "../support/commands.mjs";
import { race, speedUp } from "./measure.mjs";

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

/** @type {import("./measure.mjs").Benchmark} */
export async function benchTable({ library }) {
  const engine = await library.loadEngine();
  const table = () =>
    engine.table({ scheme: "sinusoidal", positions: POSITIONS, dimensions: DIMENSIONS }).values;
  const expected = plainLoop();
  if (table().some((value, at) => Math.abs(value - (expected[at] ?? 2)) > 1e-6)) {
    throw new Failure("The engine and the plain loop disagree.");
  }
  const [ours = 0, theirs = 0] = race(101, [table, plainLoop]);
  const text = `${POSITIONS} × ${DIMENSIONS} table, ${ours.toFixed(2)} ms against ${theirs.toFixed(2)} ms in JavaScript`;
  return [speedUp(text, theirs / ours, 8)];
}
