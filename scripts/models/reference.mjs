/**
 * A case of tests/data/models, as Transformers computed it.
 * @typedef {object} Case
 * @property {import("../../web/library.ts").RunOptions} run
 * @property {number[]} losses
 * @property {number[]} topTokens
 * @property {number[]} topLogits
 * @property {number[]} lastQueryOfLayer1Head1
 */

/**
 * @param {ArrayLike<number>} actual
 * @param {number[]} expected
 */
export const largestGap = (actual, expected) =>
  actual.length === expected.length
    ? Math.max(...expected.map((value, at) => Math.abs(value - (actual[at] ?? Number.NaN))))
    : Infinity;

/**
 * How far a model is from one case, at worst.
 * @param {Case} example
 * @param {import("../../web/library.ts").Model} model
 */
export function departuresFrom(example, model) {
  const { losses, logits } = model.run(example.run);
  const { values, columns } = model.attention({ ...example.run, layer: 1, head: 1 });
  return {
    losses: largestGap(losses, example.losses),
    logits: largestGap(
      example.topTokens.map((token) => logits[token] ?? Number.NaN),
      example.topLogits,
    ),
    largestLogits: largestGap(
      logits.toSorted().reverse().subarray(0, example.topLogits.length),
      example.topLogits,
    ),
    attention: largestGap(values.subarray(-columns), example.lastQueryOfLayer1Head1),
  };
}
