import type { Engine } from "../engine/engine.ts";
import type { Advance, JobKind, PlanOf, QueriesOf, Reply, SnapshotOf } from "../jobs/runner.ts";
import { isSame } from "../support/same.ts";
import type { Problem } from "../wasm/errors.ts";
import { type Connection, connect } from "./connection.ts";

const REDRAW_MILLISECONDS = 100;

export type Status = "idle" | "running" | "stepping" | "paused" | "done" | "failed";

type ArgumentOf<Query> = Query extends (argument: infer Argument) => unknown ? Argument : never;
type ResultOf<Query> = Query extends (argument: never) => infer Result ? Result : never;
export type Answer<Value> = { value: Value } | { problem: Problem };

/** The element that shows a run. */
interface Host {
  readonly isConnected: boolean;
  addController(controller: { hostDisconnected(): void }): void;
  requestUpdate(): void;
}

interface Run {
  connection?: Connection;
  isAdvancing: boolean;
  /** The last query that `watch` sent, and the last answer that came. */
  watched?: { key: string; isPending: boolean; answer?: Reply };
}

/** A figure's long job, such as training: starts it, slices it, and redraws the figure as results come. */
export class JobRun<Kind extends JobKind> {
  status: Status = "idle";
  plan?: PlanOf<Kind>;
  snapshot?: SnapshotOf<Kind>;
  problem?: Problem;
  #run?: Run;
  #advances = 0;
  #redraw?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly host: Host,
    private readonly kind: Kind,
    private readonly onDone?: (snapshot: SnapshotOf<Kind>, plan: PlanOf<Kind>) => void,
    /** The least time from one mark to the next, for work too quick to watch. */
    private readonly pace = 0,
  ) {
    host.addController(this);
  }

  hostDisconnected(): void {
    this.stop();
  }

  async start(
    engine: Engine,
    plan: PlanOf<Kind>,
    status: "running" | "stepping" = "running",
  ): Promise<void> {
    this.stop();
    const run: Run = { isAdvancing: true };
    this.#run = run;
    this.plan = plan;
    this.#become(status);
    const connection = await connect(engine);
    if (this.#run !== run) return connection.close();
    run.connection = connection;
    const reply = await connection.send({ action: "start", kind: this.kind, plan });
    if (this.#run !== run) return;
    if ("problem" in reply) return this.#fail(reply.problem);
    run.isAdvancing = false;
    await this.#advance(run);
  }

  /** Makes the run match the figure's settings: this plan, or none. */
  follow(engine: Engine, plan: PlanOf<Kind> | undefined): void {
    if (!plan || !this.host.isConnected) this.stop();
    else if (!isSame(plan, this.plan)) void this.start(engine, plan);
  }

  /** Ends the worker, which frees all that the run held. */
  stop(): void {
    if (this.status === "idle") return;
    this.#run?.connection?.close();
    this.#run = this.plan = this.snapshot = this.problem = undefined;
    this.#become("idle");
  }

  /** Pauses, resumes, or goes on to the job's next mark. */
  set(status: "paused" | "running" | "stepping"): void {
    if (!this.#run || this.status === "done" || this.status === "failed") return;
    this.#become(status);
    void this.#advance(this.#run);
  }

  async ask<Name extends keyof QueriesOf<Kind> & string>(
    query: Name,
    argument: ArgumentOf<QueriesOf<Kind>[Name]>,
  ): Promise<Answer<ResultOf<QueriesOf<Kind>[Name]>>> {
    const run = this.#run;
    const reply = (await run?.connection?.send({ action: "ask", query, argument })) ?? {
      problem: { code: "disposed" },
    };
    if (run === this.#run && "problem" in reply && reply.problem.code === "worker_died")
      this.#fail(reply.problem);
    return reply as Answer<ResultOf<QueriesOf<Kind>[Name]>>;
  }

  /** For use while drawing: the latest answer, asked for again when it is out of date. */
  watch<Name extends keyof QueriesOf<Kind> & string>(
    query: Name,
    argument: ArgumentOf<QueriesOf<Kind>[Name]>,
  ): Answer<ResultOf<QueriesOf<Kind>[Name]>> | undefined {
    const run = this.#run;
    if (!run || !this.snapshot || this.status === "failed") return undefined;
    const key = JSON.stringify([query, argument, this.#advances]);
    if (key !== run.watched?.key && !run.watched?.isPending) {
      run.watched = { key, isPending: true, answer: run.watched?.answer };
      void this.ask(query, argument).then((answer) => {
        run.watched = { key, isPending: false, answer };
        if (this.status !== "running") this.host.requestUpdate();
      });
    }
    return run.watched.answer as Answer<ResultOf<QueriesOf<Kind>[Name]>> | undefined;
  }

  async #advance(run: Run): Promise<void> {
    const { connection } = run;
    if (run.isAdvancing || !connection) return;
    run.isAdvancing = true;
    while (this.status === "running" || this.status === "stepping") {
      const pace = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : this.pace;
      const stopAtMark = this.status === "stepping" || pace > 0;
      const paced = pace > 0 && new Promise((resume) => setTimeout(resume, pace));
      const reply = await connection.send({
        action: "advance",
        milliseconds: connection.sliceMilliseconds,
        stopAtMark,
      });
      if ("value" in reply && (reply.value as Advance<unknown>).reached === "mark") await paced;
      if (this.#run !== run) return;
      if ("problem" in reply) return this.#fail(reply.problem);
      this.#take(reply.value as Advance<SnapshotOf<Kind>>);
    }
    run.isAdvancing = false;
  }

  #take({ snapshot, reached }: Advance<SnapshotOf<Kind>>): void {
    this.snapshot = snapshot;
    this.#advances++;
    if (reached === "end") {
      this.#become("done");
      this.onDone?.(snapshot, this.plan as PlanOf<Kind>);
    } else if (reached === "mark" && this.status === "stepping") {
      this.#become("paused");
    } else {
      this.#redraw ??= setTimeout(() => this.#become(this.status), REDRAW_MILLISECONDS);
    }
  }

  #fail(problem: Problem): void {
    this.#run?.connection?.close();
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
