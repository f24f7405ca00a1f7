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
