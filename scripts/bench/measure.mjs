/**
 * @typedef {object} Finding
 * @property {string} text
 * @property {string} [target]
 * @property {boolean} [met]
 */

/**
 * @callback Benchmark
 * @param {{ library: typeof import("../../web/library.ts"), toolchain: import("../setup/toolchain.mjs").Toolchain }} context
 * @returns {Promise<Finding[]>}
 */

/** @param {number[]} values */
export const median = (values) =>
  values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;

/** @param {() => unknown} work */
export function milliseconds(work) {
  const began = performance.now();
  work();
  return performance.now() - began;
}

/**
 * Times rivals in turn, so that a busy moment of the machine falls on all of them.
 * @param {number} rounds
 * @param {(() => unknown)[]} rivals
 * @returns {number[]} Each one's median, in milliseconds.
 */
export function race(rounds, rivals) {
  const times = Array.from({ length: rounds }, () => rivals.map(milliseconds));
  return rivals.map((_, rival) => median(times.map((round) => round[rival] ?? Number.NaN)));
}

/**
 * @param {string} text
 * @param {number} ratio
 * @param {number} least
 * @returns {Finding}
 */
export const speedUp = (text, ratio, least) => ({
  text: `${text}: ${ratio.toFixed(2)} times as fast`,
  target: `at least ${least}`,
  met: ratio >= least,
});
