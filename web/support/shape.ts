/** What a value read from a file must look like. An object may have further keys. */
export type Shape =
  | "string"
  | "number"
  | "boolean"
  | ((value: unknown) => boolean)
  | { readonly [key: string]: Shape };

export function fits(value: unknown, shape: Shape): boolean {
  if (typeof shape === "string") return typeof value === shape;
  if (typeof shape === "function") return shape(value);
  return (
    value instanceof Object &&
    Object.entries(shape).every(([key, inner]) => fits(Reflect.get(value, key), inner))
  );
}

export const optional = (shape: Shape) => (value: unknown) =>
  value === undefined || fits(value, shape);

export const listOf = (shape: Shape) => (value: unknown) =>
  Array.isArray(value) && value.every((each) => fits(each, shape));

export const recordOf = (shape: Shape) => (value: unknown) =>
  value instanceof Object && listOf(shape)(Object.values(value));
