import type { Engine } from "../engine/engine.ts";
import { type Problem, problemOf } from "../wasm/errors.ts";
import { comparison } from "./comparison.ts";
import type { Job } from "./job.ts";
import { tableAnalyses, tableCheck } from "./tables.ts";
import { wordVectors } from "./word-vectors.ts";

const jobs = { comparison, wordVectors, tableCheck, tableAnalyses };

export type JobKind = keyof typeof jobs;
export type PlanOf<Kind extends JobKind> = Parameters<(typeof jobs)[Kind]>[1];
export type SnapshotOf<Kind extends JobKind> = ReturnType<
  ReturnType<(typeof jobs)[Kind]>["snapshot"]
>;
export type QueriesOf<Kind extends JobKind> = ReturnType<(typeof jobs)[Kind]>["queries"];

export type Request =
  | { action: "start"; kind: JobKind; plan: unknown }
  | { action: "advance"; milliseconds: number; stopAtMark: boolean }
  | { action: "ask"; query: string; argument: unknown }
  | { action: "stop" };

export interface Advance<Snapshot> {
  snapshot: Snapshot;
  reached: "time" | "mark" | "end";
}

/** Errors travel as data, because a thrown one loses its fields on the way out of a worker. */
export type Reply = { value: unknown } | { problem: Problem };

type AnyJob = Job<unknown, Record<string, (argument: never) => unknown>>;

function advance(job: AnyJob, milliseconds: number, stopAtMark: boolean): Advance<unknown> {
  const deadline = performance.now() + milliseconds;
  for (;;) {
    const { done, value } = job.work.next();
    const reached = done
      ? "end"
      : stopAtMark && value === "mark"
        ? "mark"
        : performance.now() >= deadline && "time";
    if (reached) return { snapshot: job.snapshot(), reached };
  }
}

/** Runs one job at a time. The same code serves in a worker and, failing that, in the page. */
export function createRunner(engine: Engine): (request: Request) => Reply {
  let job: AnyJob | undefined;
  function handle(request: Request): unknown {
    if (request.action === "advance")
      return job && advance(job, request.milliseconds, request.stopAtMark);
    if (request.action === "ask") return job?.queries[request.query]?.(request.argument as never);
    job?.dispose();
    job = undefined;
    if (request.action === "start") job = jobs[request.kind](engine, request.plan as never);
    return undefined;
  }
  return (request) => {
    try {
      return { value: handle(request) };
    } catch (error) {
      return { problem: problemOf(error) };
    }
  };
}
