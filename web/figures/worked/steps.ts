import type { Engine } from "../../engine/engine.ts";
import { tableOf } from "../../engine/tables.ts";
import type { CellArithmetic, Slips } from "../../engine/types.ts";
import { parseNumber } from "../../support/numbers.ts";

export const steps = ["divisor", "angle", "value", "sum"] as const;

export type Step = (typeof steps)[number];

export interface Column extends CellArithmetic {
  embedding: number;
  sum: number;
}

// Illustrative: the example has one word at position 0, and another at every later position.
const FIRST_WORD = [0.21, 0.45, 0.67, 0.12, 0.83, 0.39, 0.58, 0.94];
const LATER_WORD = [0.78, 0.64, 0.56, 0.31, 0.17, 0.92, 0.48, 0.25];

export function columnsOf(
  engine: Engine,
  position: number,
  dimensions: number,
  slips: Slips,
): Column[] {
  const embedding = (position === 0 ? FIRST_WORD : LATER_WORD).slice(0, dimensions);
  const cells = embedding.map((_, column) =>
    engine.explainSinusoid({ position, dimensions, column, ...slips }),
  );
  const { sums } = engine.trace({
    embeddings: tableOf([embedding]),
    positions: tableOf([cells.map(({ value }) => value)]),
  });
  return cells.map((cell, column) => ({
    ...cell,
    embedding: embedding[column] ?? 0,
    sum: sums.values[column] ?? 0,
  }));
}

export type Judgement =
  "right" | "degrees" | "exponent" | "either" | "both" | "wrong" | "unreadable";

/** One unit of the last digit typed, but never so coarse that a rough guess passes. */
function unitOf(typed: string, target: number): number {
  const [, decimals = "", exponent = "0"] =
    /(?:[.,](\d*))?(?:e([+-]?\d+))?$/i.exec(typed.trim().replace("−", "-")) ?? [];
  return Math.min(
    10 ** (Number(exponent) - decimals.length),
    Math.max(0.01, Math.abs(target) / 100),
  );
}

/** Whether an entry is right and, if not, which slip would give it. Cutting digits short is allowed. */
export function judge(typed: string, valueWith: (slips: Slips) => number): Judgement {
  const entry = parseNumber(typed);
  if (Number.isNaN(entry)) return "unreadable";
  const isNear = (slips: Slips, units = 1) => {
    const target = valueWith(slips);
    // Sums are float32, so they are exact to about a millionth.
    return Math.abs(entry - target) < Math.max(units * unitOf(typed, target), 1e-6);
  };
  if (isNear({}, 0.501)) return "right";
  const explains = (slips: Slips) => valueWith(slips) !== valueWith({}) && isNear(slips);
  const degrees = explains({ degrees: true });
  const exponent = explains({ exponent: "column" }) || explains({ exponent: "unpaired" });
  if (degrees || exponent) return degrees && exponent ? "either" : degrees ? "degrees" : "exponent";
  if (isNear({})) return "right";
  return explains({ degrees: true, exponent: "column" }) ? "both" : "wrong";
}
