/** Long work that yields the share done, from 0 to 1, after each small piece. */
export type Pieces<Result> = Generator<number, Result, undefined>;

/** Work as one phase of a larger whole, of which it fills the shares `from` to `to`. */
export function* phase<Result>(from: number, to: number, work: Pieces<Result>): Pieces<Result> {
  try {
    for (;;) {
      const { done, value } = work.next();
      if (done) return value;
      yield from + (to - from) * value;
    }
  } finally {
    // If the whole is given up, the phase must free what it holds.
    work.return(undefined as never);
  }
}

/** Does all the pieces at once. */
export function finish<Result>(work: Pieces<Result>): Result {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}
