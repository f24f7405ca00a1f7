const underWay = new Set<Promise<unknown>>();

/** If this error is a part's that did not load: resolves should the part come after all. */
export const lateArrival = (error: unknown): Promise<void> | undefined => Object(error).arrival;

/** Something that is loaded on first need, and again after a failure. */
export class Lazy<Value = unknown> {
  /** Called whenever a load starts or ends. */
  static readonly listeners = new Set<() => void>();

  /** Waits for the loads that are under way. */
  static allSettled = (): Promise<unknown> => Promise.allSettled(underWay);

  state: "unasked" | "loading" | "loaded" | "failed" = "unasked";
  value?: Value;
  #attempt?: Promise<Value>;

  constructor(private readonly importer: () => Promise<Value>) {}

  load(): Promise<Value> {
    if (this.#attempt && this.state !== "failed") return this.#attempt;
    const attempt = this.importer();
    this.#attempt = attempt;
    underWay.add(attempt);
    void attempt
      .then(
        (value) => {
          this.value = value;
          this.#become("loaded");
        },
        (error) => {
          this.#become("failed");
          void lateArrival(error)?.then(() => this.load().catch(() => undefined));
        },
      )
      .finally(() => underWay.delete(attempt));
    this.#become("loading");
    return attempt;
  }

  #become(state: typeof this.state): void {
    this.state = state;
    for (const listener of Lazy.listeners) listener();
  }
}

/** One `Lazy` for each list of arguments. */
export function lazyFor<Names extends string[]>(
  importer: (...names: Names) => Promise<unknown>,
): (...names: Names) => Lazy {
  const made = new Map<string, Lazy>();
  return (...names) => {
    const lazy = made.get(String(names)) ?? new Lazy(() => importer(...names));
    made.set(String(names), lazy);
    return lazy;
  };
}
