// The calls that each exercise's function must answer. Some also make its picture.

import type { Engine } from "../../../engine/engine.ts";
import { rowOf, tableOf } from "../../../engine/tables.ts";
import type { Table } from "../../../engine/types.ts";
import { defaults } from "../../../engine/wasm/generated/catalog.ts";
import type { NdArray, Program } from "../python/python.ts";
import type { Exercise } from "./code.ts";
import { DECODING_STEPS } from "./settings.ts";

export interface Trial {
  call: Program["calls"][number];
  /** Of the right result. */
  shape: number[];
  /** The call, with each array as its shape. */
  written: string;
  /** For `rope`, x with a row for each token. For `position_ids`, the mask. */
  input?: Table;
  positions?: number[];
  base?: number;
}

const countFrom = (first: number, length: number) => Array.from({ length }, (_, at) => first + at);

const arrayOf = (shape: number[], values: ArrayLike<number>, dtype: string): NdArray => ({
  shape,
  values: Float64Array.from(values),
  dtype,
});

/** As wide as the lab's models, so that the table can race there. */
export const SHOWN_TABLE = { positions: 40, dimensions: defaults.experiment.width };

const sinusoids = (length: number, d: number): Trial => ({
  call: { name: "sinusoids", args: [length, d] },
  shape: [length, d],
  written: `sinusoids(${length}, ${d})`,
});

function rope(input: Table, axes: number[], positions: number[], base?: number): Trial {
  const shape = [...axes, positions.length, input.columns];
  const x = arrayOf(shape, input.values, "float64");
  const listed = `[${positions.slice(0, 3).join(", ")}, …]`;
  return {
    call: {
      name: "rope",
      args: [x, arrayOf([positions.length], positions, "int64"), ...(base ? [base] : [])],
    },
    shape,
    written: `rope(x: ${shape.join("×")}, positions: ${listed}${base ? `, base: ${base}` : ""})`,
    input,
    positions,
    base,
  };
}

export const SCORED = { positions: 16, width: 8, shift: 100, seed: 1 };

/** One query at every position, and one key. */
export function queryAndKey(engine: Engine): Table[] {
  const both = engine.call((native) => native.normalTable(2, SCORED.width, SCORED.seed));
  return [0, 1].map((row) => tableOf(Array(SCORED.positions).fill(rowOf(both, row))));
}

/** The last four turn the query and the key, and then do so further along the text. */
function ropeTrials(engine: Engine): Trial[] {
  const random = (batch: number, heads: number, d: number, positions: number[], base?: number) => {
    const rows = batch * heads * positions.length;
    const input = engine.call((native) => native.normalTable(rows, d, rows));
    return rope(input, [batch, heads], positions, base);
  };
  return [
    random(2, 3, 16, countFrom(0, 11)),
    random(3, 2, 10, [5, 6, 8, 9, 11, 14, 15, 19, 23]),
    random(1, 5, 12, countFrom(37, 7), 500),
    ...[0, SCORED.shift].flatMap((first) =>
      queryAndKey(engine).map((x) => rope(x, [1, 1], countFrom(first, SCORED.positions))),
    ),
  ];
}

/** The left padding of each sentence that the model goes on with, and the batch's width. */
export const PROMPTS = { padding: [0, 2, 4], width: 7 };

function positionIds(padding: number[], past: number, fresh: number): Trial {
  const mask = tableOf(
    padding.map((pads) => countFrom(0, past + fresh).map((column) => Number(column >= pads))),
  );
  const shape = [mask.rows, mask.columns];
  return {
    call: { name: "position_ids", args: [arrayOf(shape, mask.values, "int64"), fresh] },
    shape: [mask.rows, fresh],
    written: `position_ids(mask: ${shape.join("×")}, new: ${fresh})`,
    input: mask,
  };
}

/** The prompts at once, and then one token at each step. */
export const decodingTrials = (): Trial[] => [
  positionIds(PROMPTS.padding, 0, PROMPTS.width),
  ...countFrom(PROMPTS.width, DECODING_STEPS - 1).map((past) =>
    positionIds(PROMPTS.padding, past, 1),
  ),
];

export function trialsOf(engine: Engine, exercise: Exercise): Trial[] {
  switch (exercise) {
    case "sinusoids":
      return [
        sinusoids(SHOWN_TABLE.positions, SHOWN_TABLE.dimensions),
        sinusoids(23, 10),
        sinusoids(67, 48),
      ];
    case "rope":
      return ropeTrials(engine);
    case "position-ids":
      return [
        ...decodingTrials(),
        positionIds([3, 0, 5, 1, 2], 6, 3),
        positionIds([8, 0], 4, 9),
        positionIds([0], 20, 1),
      ];
  }
}
