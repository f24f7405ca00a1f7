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
 * Does something several times, one after another.
 * @template T
 * @param {number} times
 * @param {() => Promise<T>} work
 */
export async function repeat(times, work) {
  const results = [];
  while (results.length < times) results.push(await work());
  return results;
}

/**
 * @param {string} text
 * @param {number} value
 * @param {number} limit
 * @param {string} unit
 * @returns {Finding}
 */
export const under = (text, value, limit, unit) => ({
  text: `${text}: ${Number(value.toPrecision(3))}${unit}`,
  target: `under ${limit}${unit}`,
  met: value < limit,
});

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
