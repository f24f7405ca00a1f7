import { readFileSync } from "node:fs";
import { describe, expect } from "vitest";
import { loadEngine } from "../../web/engine/load.ts";
import * as library from "../../web/library.ts";

/** The page's engine, and the smaller one that programs get. */
export const engine = await loadEngine();
export const libraryEngine = await library.loadEngine();

export const dataFile = (name) => readFileSync(new URL(`../data/${name}`, import.meta.url));

export function referenceCases(name) {
  const { cases } = JSON.parse(dataFile(`${name}.json`).toString());
  expect(cases.length).toBeGreaterThan(0);
  return cases;
}

export function expectClose(actual, expected, tolerance) {
  expect(actual.length).toBe(expected.length);
  const gaps = Array.from(actual, (value, index) => Math.abs(value - expected[index]));
  expect(gaps.reduce((a, b) => Math.max(a, b), 0)).toBeLessThanOrEqual(tolerance);
}

export function problemIn(call) {
  try {
    call();
  } catch (error) {
    expect(error).toBeInstanceOf(Error);
    return error;
  }
  throw new Error("The call was not refused.");
}

/** Describes the same tests for three seeds. `npm test` runs the first, and `test:full` the rest. */
export function describeSeeds(tests) {
  for (const seed of [0, 1, 2])
    describe(`with seed ${seed}`, { tags: seed === 0 ? [] : ["full"] }, () => tests(seed));
}
