/** Whether two pieces of plain data are equal. Unlike JSON, it does not copy their long texts. */
export function isSame(first: unknown, second: unknown): boolean {
  if (first === second) return true;
  if (!(first instanceof Object && second instanceof Object)) return false;
  return [...Object.keys(first), ...Object.keys(second)].every((key) =>
    isSame(Reflect.get(first, key), Reflect.get(second, key)),
  );
}

/** Float sums depend on their order in the last digits; closer than this, two are the same. */
export const ROUNDING = 1e-5;

/** Computes again only when an argument is not the one of the last call. */
export function memoize<Args extends unknown[], Result>(
  compute: (...args: Args) => Result,
): (...args: Args) => Result {
  let last: { args: Args; result: Result } | undefined;
  return (...args) => {
    if (!last?.args.every((each, at) => each === args[at]))
      last = { args, result: compute(...args) };
    return last.result;
  };
}
