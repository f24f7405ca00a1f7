import { EngineError } from "./errors.ts";
import { limits } from "./generated/catalog.ts";

/** Row-major, and owned by the caller. */
export interface Table {
  rows: number;
  columns: number;
  values: Float32Array;
}

// Embind would coerce "8", null or true. A value of the wrong type becomes NaN or an empty name
// here, which the engine then refuses with the argument's own name and range.

export const asNumber = (value: unknown): number =>
  typeof value === "number" ? value : Number.NaN;

export const asName = (value: unknown): string => (typeof value === "string" ? value : "");

export function wrongType(argument: string): EngineError {
  return new EngineError({ code: "wrong_type", argument });
}

export function asFlag(argument: string, value: unknown): boolean {
  if (typeof value !== "boolean") throw wrongType(argument);
  return value;
}

export function asNumbers(argument: string, values: unknown): Float64Array {
  const isList = Array.isArray(values) || (ArrayBuffer.isView(values) && "length" in values);
  if (!isList) throw wrongType(argument);
  if (values instanceof Float64Array) return values;
  return Float64Array.from(values as ArrayLike<unknown>, asNumber);
}

export function asTexts(argument: string, texts: unknown): string[] {
  if (Array.isArray(texts) && [...texts].every((text) => typeof text === "string")) return texts;
  throw wrongType(argument);
}

export function asTable(argument: string, table: Table | undefined): Table {
  const isSize = (size: number) =>
    Number.isInteger(size) && size >= 0 && size <= limits.position.max;
  const hasValues = Object.prototype.toString.call(table?.values) === "[object Float32Array]";
  if (!table || !hasValues || !isSize(table.rows) || !isSize(table.columns))
    throw wrongType(argument);
  if (table.rows * table.columns !== table.values.length) throw wrongType(argument);
  return table;
}

/** A whole request: flat options laid over the engine's own defaults, which may be nested. */
export function complete<Request>(
  defaults: NoInfer<Request>,
  options: object | undefined,
): Request {
  const field = (name: string, fallback: unknown): unknown => {
    if (ArrayBuffer.isView(fallback)) return fallback;
    if (typeof fallback === "object") return complete(fallback, options);
    const given: unknown = options && Reflect.get(Object(options), name);
    if (given === undefined) return fallback;
    if (typeof fallback === "boolean") return asFlag(name, given);
    return typeof fallback === "string" ? asName(given) : asNumber(given);
  };
  const entries = Object.entries(defaults as object);
  return Object.fromEntries(entries.map(([name, value]) => [name, field(name, value)])) as Request;
}
