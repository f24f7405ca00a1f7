import type { Table } from "../../../engine/types.ts";
import { EngineError } from "../../../engine/wasm/errors.ts";
import type { Placement } from "../../../engine/wasm/generated/native.js";
import type { ProblemCode } from "../../../engine/wasm/problem-codes.ts";
import { finish } from "../../../support/pieces.ts";
import { BYTES, type FloatType, readingFloats } from "../../checker/array-files/floats.ts";
import type { Entry } from "../../checker/array-files/safetensors.ts";
import type { DecoderSettings } from "./decoder-config.ts";
import { type Expected, expectedTensors, NOT_WEIGHTS, PREFIX } from "./tensor-layout.ts";

// A checkpoint goes into the engine a few rows at a time, so it is never in memory twice.

const CELLS_IN_SLICE = 2 ** 19;

export interface Slice {
  /** Its bytes in the file. */
  begin: number;
  end: number;
  name: string;
  /** Those bytes as tables, each with its place in the engine. */
  unpack(bytes: Uint8Array): [Placement, Table][];
}

function refuse(code: ProblemCode, found: string | number): never {
  throw new EngineError({ code, argument: "weights", found: String(found).slice(0, 120) });
}

const startsOf = (count: number, each: number): number[] =>
  Array.from({ length: Math.ceil(count / each) }, (_, at) => at * each);

function slicesOfTensor({ name, dtype, begin }: Entry, { shape, run, place }: Expected): Slice[] {
  const type = dtype as FloatType;
  const isVector = shape.length === 1;
  const [rows = 1, columns = 1] = isVector ? [1, ...shape] : shape;
  const rowBytes = columns * BYTES[type];
  const rowsInSlice = (run ?? 1) * Math.ceil(CELLS_IN_SLICE / columns / (run ?? 1));
  return startsOf(rows, rowsInSlice).map((first) => {
    const count = Math.min(rowsInSlice, rows - first);
    function unpack(bytes: Uint8Array): [Placement, Table][] {
      const all = finish(readingFloats(bytes, type));
      const cellsInRun = run ? run * (isVector ? 1 : columns) : all.length;
      return startsOf(all.length, cellsInRun).map((at) => {
        const values = all.subarray(at, at + cellsInRun);
        return isVector
          ? [place(0, at), { rows: 1, columns: values.length, values }]
          : [place(first + at / columns, 0), { rows: values.length / columns, columns, values }];
      });
    }
    return {
      name,
      begin: begin + first * rowBytes,
      end: begin + (first + count) * rowBytes,
      unpack,
    };
  });
}

/** Refuses a checkpoint that is cut, or that holds anything but this model's tensors in their shapes. */
export function slicesOf(settings: DecoderSettings, entries: Entry[], fileSize: number): Slice[] {
  if (entries.some(({ end }) => end > fileSize)) refuse("cut_file", fileSize);
  const found = new Map(entries.map((entry) => [entry.name.replace(PREFIX, ""), entry]));
  const expected = expectedTensors(settings);
  const slices = [...expected].flatMap(([name, wanted]) => {
    const entry = found.get(name) ?? refuse("tensor_missing", name);
    const { shape, dtype, begin, end } = entry;
    if (!Object.hasOwn(BYTES, dtype)) refuse("not_floats", `${dtype} (${entry.name})`);
    const bytes = shape.reduce((product, size) => product * size, BYTES[dtype as FloatType]);
    if (String(shape) !== String(wanted.shape))
      refuse(
        "tensor_misshapen",
        `${entry.name}: ${shape.join(" × ")} ≠ ${wanted.shape.join(" × ")}`,
      );
    if (bytes !== end - begin) refuse("wrong_size", `${entry.name}: ${bytes} ≠ ${end - begin}`);
    return slicesOfTensor(entry, wanted);
  });
  const stray = [...found.keys()].find((name) => !expected.has(name) && !NOT_WEIGHTS.test(name));
  return stray ? refuse("tensor_unused", stray) : slices;
}
