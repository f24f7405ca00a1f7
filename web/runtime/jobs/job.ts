/**
 * Long work, cut into pieces so small that any thread can stop between two of them. Large buffers
 * in a plan's `input` or a snapshot's `result` are moved between threads, not copied.
 */
export interface Job<Snapshot, Queries> {
  /** Yields after each piece: "checkpoint" where one press of Step should stop. */
  work: Iterator<"checkpoint" | undefined>;
  snapshot(): Snapshot;
  /** Questions that can be put to the job between pieces. */
  queries: Queries;
  dispose(): void;
}
