/**
 * @typedef {object} Finding
 * @property {string} text
 * @property {string} [target]
 * @property {boolean} [met]
 */

/**
 * @callback Benchmark
 * @param {typeof import("../../web/library.ts")} library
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
 * Times rivals in turns of several calls, so that a busy spell of the machine falls on all of them.
 * @param {{ turns: number, calls: number }} length
 * @param {(() => unknown)[]} rivals
 * @returns {number[][]} Each one's times, in milliseconds.
 */
export function race({ turns, calls }, rivals) {
  const turn = (/** @type {() => unknown} */ rival) =>
    Array.from({ length: calls }, () => milliseconds(rival));
  const times = Array.from({ length: turns }, () => rivals.map(turn));
  return rivals.map((_, rival) => times.flatMap((round) => round[rival] ?? []));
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
