import type { Trainer } from "../../engine/trainer.ts";
import type { Problem } from "../../engine/wasm/errors.ts";
import { isSame } from "../../support/same.ts";
import { prefersReducedMotion } from "../host/timing.ts";
import { type PooledJob, poolOf } from "../workers/pool.ts";
import type { JobKind, PlanOf, QueriesOf, Reply, SnapshotOf } from "./runner.ts";

/** With few cores, each redraw takes its time from the workers, so a long run is redrawn less often. */
const REDRAW_MILLISECONDS = { first: 200, growth: 1.1, most: 600 };
/** How many of its own slices a job may run ahead of the slowest, so that a race looks fair. */
const LEAD_SLICES = 4;

export type Status = "idle" | "running" | "stepping" | "paused" | "done" | "failed";

type ArgumentOf<Query> = Query extends (argument: infer Argument) => unknown ? Argument : never;
type ResultOf<Query> = Query extends (argument: never) => infer Result ? Result : never;

/** The element that shows a run. */
export interface Host {
  readonly isConnected: boolean;
  addController(controller: { hostDisconnected(): void }): void;
  requestUpdate(): void;
}

interface Slot {
  job: PooledJob;
  checkpoints: number;
  /** The most checkpoints that one of its slices has passed. */
  stride: number;
  /** While stepping or paused, the checkpoint that it goes on to. */
  target: number;
  state: "waiting" | "working" | "done";
}

/** A figure's long work, in one job or several side by side. It redraws the figure as results come. */
export class JobRun<Kind extends JobKind> {
  status: Status = "idle";
  plans: readonly PlanOf<Kind>[] = [];
  /** One for each plan. The list is replaced whenever one of them is. */
  snapshots: readonly (SnapshotOf<Kind> | undefined)[] = [];
  problem?: Problem;
  #slots: Slot[] = [];
  #redrawDelay = 0;
  #redraw?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly host: Host,
    private readonly kind: Kind,
    /** Called for each job, once all are done. */
    private readonly onDone?: (snapshot: SnapshotOf<Kind>, plan: PlanOf<Kind>) => void,
    /** The least time from one checkpoint to the next, for work too quick to watch. */
    private readonly pace = 0,
  ) {
    host.addController(this);
  }

  /** The first job's. */
  get snapshot(): SnapshotOf<Kind> | undefined {
    return this.snapshots[0];
  }

  hostDisconnected(): void {
    this.stop();
  }

  start(engine: Trainer, ...plans: PlanOf<Kind>[]): void {
    this.stop();
    this.plans = plans;
    this.#redrawDelay = REDRAW_MILLISECONDS.first;
    this.#slots = plans.map((plan) => ({
      job: poolOf(engine, this.kind, plan).submit(this.kind, plan),
      checkpoints: 0,
      stride: 0,
      target: 0,
      state: "waiting",
    }));
    this.#become("running");
    // A caller that wants only a step gets to say so first.
    queueMicrotask(() => this.#dispatch());
  }

  /** Makes the run match the figure's settings: these plans, or none. */
  follow(engine: Trainer, plans: PlanOf<Kind>[]): void {
    if (plans.length === 0 || !this.host.isConnected) this.stop();
    else if (!isSame(plans, this.plans)) this.start(engine, ...plans);
  }

  /** Cancels the jobs, and frees all that they held. */
  stop(): void {
    if (this.status === "idle") return;
    this.#release();
    [this.plans, this.snapshots, this.problem] = [[], [], undefined];
    this.#become("idle");
  }

  /** Pauses, resumes, or goes on to the next checkpoint. */
  set(status: "paused" | "running" | "stepping"): void {
    if (this.#unfinished.length === 0) return;
    const checkpoints = this.#unfinished.map((slot) => slot.checkpoints);
    const [last, first] = [Math.min(...checkpoints), Math.max(...checkpoints)];
    // Jobs that are behind catch up, so that a reader who stops to look compares like with like.
    const target = status === "stepping" ? Math.max(last + 1, first) : first - 1;
    for (const slot of this.#slots) slot.target = target;
    this.#become(status);
    this.#dispatch();
  }

  /** How far each job has come. Its end counts as a checkpoint. */
  get checkpoints(): number[] {
    return this.#slots.map(({ checkpoints, state }) => checkpoints + Number(state === "done"));
  }

  /** Has a run that has just started pause where an earlier one of the same plans did. */
  pauseAt(checkpoints: number[]): void {
    for (const [at, slot] of this.#slots.entries()) slot.target = checkpoints[at] ?? 0;
    this.#become(checkpoints.some((checkpoint) => checkpoint > 0) ? "stepping" : "paused");
  }

  /** Puts a question to one job, between two of its slices. */
  async ask<Name extends keyof QueriesOf<Kind> & string>(
    index: number,
    query: Name,
    argument: ArgumentOf<QueriesOf<Kind>[Name]>,
  ): Promise<Reply<ResultOf<QueriesOf<Kind>[Name]>>> {
    const slot = this.#slots[index];
    const reply = (await slot?.job.ask(query, argument)) ?? { problem: { code: "disposed" } };
    const hasDied = "problem" in reply && reply.problem.code === "worker_died";
    if (hasDied && slot === this.#slots[index]) this.#fail(reply.problem);
    return reply as Reply<ResultOf<QueriesOf<Kind>[Name]>>;
  }

  get #unfinished(): Slot[] {
    return this.#slots.filter(({ state }) => state !== "done");
  }

  get #pace(): number {
    return this.pace > 0 && !prefersReducedMotion() ? this.pace : 0;
  }

  /** The checkpoint that a job may not pass at present. */
  #limitOf(slot: Slot): number {
    if (this.status !== "running") return slot.target;
    if (this.#pace > 0) return slot.checkpoints + 1;
    const others = this.#unfinished.filter((other) => other !== slot);
    return (
      Math.min(...others.map(({ checkpoints }) => checkpoints)) + 1 + LEAD_SLICES * slot.stride
    );
  }

  #dispatch(): void {
    for (const slot of this.#unfinished) {
      const limit = this.#limitOf(slot);
      if (slot.state === "waiting" && slot.checkpoints < limit) void this.#advance(slot, limit);
    }
  }

  async #advance(slot: Slot, untilCheckpoint: number): Promise<void> {
    slot.state = "working";
    const pace = this.#pace;
    const paced = pace > 0 && new Promise((resume) => setTimeout(resume, pace));
    const reply = await slot.job.advance(untilCheckpoint);
    if ("value" in reply && reply.value.checkpoints > slot.checkpoints) await paced;
    const index = this.#slots.indexOf(slot);
    if (index < 0) return;
    if ("problem" in reply) return this.#fail(reply.problem);
    const { snapshot, checkpoints, isDone, hasQueries } = reply.value;
    slot.stride = Math.max(slot.stride, checkpoints - slot.checkpoints);
    slot.checkpoints = checkpoints;
    slot.state = isDone ? "done" : "waiting";
    if (isDone && !hasQueries) slot.job.release();
    this.snapshots = this.plans.map((_, at) =>
      at === index ? (snapshot as SnapshotOf<Kind>) : this.snapshots[at],
    );
    this.#dispatch();
    this.#report();
  }

  #report(): void {
    const { plans, snapshots } = this;
    if (this.#unfinished.length === 0) {
      this.#become("done");
      for (const [at, plan] of plans.entries())
        this.onDone?.(snapshots[at] as SnapshotOf<Kind>, plan);
    } else if (this.status !== "running" && this.#unfinished.every(isWaiting)) {
      this.#become("paused");
    } else if (!this.#redraw) {
      this.#redraw = setTimeout(() => this.#become(this.status), this.#redrawDelay);
      const { growth, most } = REDRAW_MILLISECONDS;
      this.#redrawDelay = Math.min(most, growth * this.#redrawDelay);
    }
  }

  #release(): void {
    for (const { job } of this.#slots.splice(0)) job.release();
  }

  #fail(problem: Problem): void {
    this.#release();
    this.problem = problem;
    this.#become("failed");
  }

  #become(status: Status): void {
    this.status = status;
    clearTimeout(this.#redraw);
    this.#redraw = undefined;
    this.host.requestUpdate();
  }
}

const isWaiting = ({ state }: Slot): boolean => state === "waiting";
