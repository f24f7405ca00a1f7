import { loadEngine } from "../../web/engine/load.ts";
import { checking } from "../../web/features/checker/homework.ts";
import { finish } from "../../web/support/pieces.ts";

const wholeEngine = await loadEngine();

export const check = (file, options = {}) => finish(checking(wholeEngine, { file, ...options }));

export const verdictOf = (file, options) => {
  const { verdict, kinds } = check(file, options).diagnosis;
  return [verdict, ...kinds.toSorted()];
};

export function npy(shape, values, type = "<f4") {
  const header = `{'descr': '${type}', 'fortran_order': False, 'shape': (${shape},), }`.padEnd(117);
  const numbers = type === "<i8" ? BigInt64Array.from(values, BigInt) : Float32Array.from(values);
  return Buffer.concat([
    Buffer.from(`\x93NUMPY\x01\0\x76\0${header}\n`, "latin1"),
    Buffer.from(numbers.buffer),
  ]);
}

export const cells = (rows, columns, cell) =>
  Array.from({ length: rows }, (_, p) => Array.from({ length: columns }, (_, j) => cell(p, j)));

export const angle = (p, i, d, base = 10000) => p / base ** ((2 * i) / d);

export const wave = (j, theta) => (j % 2 ? Math.cos(theta) : Math.sin(theta));

/** To the nearest number with this many significant bits, ties to even. */
export const toBits = (value, bits) => {
  const unit = 2 ** (Math.floor(Math.log2(Math.abs(value) || 1)) + 1 - bits);
  const scaled = value / unit;
  return unit * (Math.abs(scaled % 1) === 0.5 ? 2 * Math.round(scaled / 2) : Math.round(scaled));
};
