import type { Engine } from "../../engine/engine.ts";
import type { Trainer } from "../../engine/trainer.ts";
import { EngineError, type Problem, problemOf } from "../../engine/wasm/errors.ts";
import type { Job } from "./job.ts";

/**
 * Every kind of job, by name. A feature's job.ts exports some as `jobs`, and declares them here. A
 * tool-job.ts does the same for those that most readers never start: see tool-jobs.ts.
 * Those of a job.ts are handed only a `Trainer`, and those of a tool-job.ts a whole `Engine`.
 */
// biome-ignore lint/suspicious/noEmptyInterface: the features add to it
export interface Jobs {}

const lessonJobs: Partial<Jobs> = Object.assign(
  {},
  ...Object.values(import.meta.glob("../../features/**/job.ts", { eager: true, import: "jobs" })),
);

export type JobKind = keyof Jobs;
export type PlanOf<Kind extends JobKind> = Parameters<Jobs[Kind]>[1];
export type SnapshotOf<Kind extends JobKind> = ReturnType<ReturnType<Jobs[Kind]>["snapshot"]>;
export type QueriesOf<Kind extends JobKind> = ReturnType<Jobs[Kind]>["queries"];

/** A model whose scheme is a formula needs a whole `Engine` too, which compiles it. */
export const needsTools = (kind: JobKind, plan: unknown): boolean =>
  !(kind in lessonJobs) || Object(plan).options?.scheme === "formula";

export type Request =
  | { action: "start"; kind: JobKind; plan: unknown }
  | { action: "advance"; milliseconds: number; untilCheckpoint: number }
  | { action: "ask"; query: string; argument: unknown }
  | { action: "stop" };

export interface Advance<Snapshot> {
  snapshot: Snapshot;
  /** How many checkpoints the job has passed. */
  checkpoints: number;
  isDone: boolean;
  /** Whether it is worth keeping once done. */
  hasQueries: boolean;
}

/** Errors travel as data, because a thrown one loses its fields on the way out of a worker. */
export type Reply<Value = unknown> = { value: Value } | { problem: Problem };

export type Runner = (id: number, request: Request) => Reply;

interface Started {
  job: Job<unknown, Record<string, (argument: never) => unknown>>;
  checkpoints: number;
}

/** One piece at least, and more until the time is up, the checkpoint is reached or the job ends. */
function advance(
  started: Started,
  milliseconds: number,
  untilCheckpoint: number,
): Advance<unknown> {
  const { job } = started;
  const deadline = performance.now() + milliseconds;
  for (;;) {
    const { done = false, value } = job.work.next();
    if (value === "checkpoint") started.checkpoints++;
    if (!done && started.checkpoints < untilCheckpoint && performance.now() < deadline) continue;
    const hasQueries = Object.keys(job.queries).length > 0;
    return { snapshot: job.snapshot(), checkpoints: started.checkpoints, isDone: done, hasQueries };
  }
}

/** Holds jobs by id, and works on them as asked. It serves in a worker and, failing that, in the page. */
export function createRunner(engine: Trainer | Engine, moreJobs?: Partial<Jobs>): Runner {
  const jobs = { ...lessonJobs, ...moreJobs } as Jobs;
  const all = new Map<number, Started>();
  function handle(id: number, request: Request): unknown {
    if (request.action === "start") {
      const job = jobs[request.kind](engine as Engine, request.plan as never);
      return void all.set(id, { job, checkpoints: 0 });
    }
    const started = all.get(id);
    if (request.action === "stop") return void (all.delete(id) && started?.job.dispose());
    if (!started) throw new EngineError({ code: "disposed" });
    return request.action === "advance"
      ? advance(started, request.milliseconds, request.untilCheckpoint)
      : started.job.queries[request.query]?.(request.argument as never);
  }
  return (id, request) => {
    try {
      return { value: handle(id, request) };
    } catch (error) {
      return { problem: problemOf(error) };
    }
  };
}

/** Given the engine's main module, the runner also has the tools' jobs. */
export async function loadRunner(
  trainer: Trainer,
  mainModule?: WebAssembly.Module,
): Promise<Runner> {
  if (!mainModule) return createRunner(trainer);
  const { createEngine, toolJobs } = await import("./tool-jobs.ts").catch(() =>
    Promise.reject(new EngineError({ code: "part_missing" })),
  );
  return createRunner(await createEngine(trainer, mainModule), toolJobs);
}
