import type { Trainer } from "../../engine/trainer.ts";
import { problemOf } from "../../engine/wasm/errors.ts";
import {
  type Advance,
  type JobKind,
  needsTools,
  type Reply,
  type Request,
} from "../jobs/runner.ts";
import { type Connection, connect } from "./connection.ts";

const MOST_WORKERS = 4;
const SHORTEST_SLICE_MILLISECONDS = 10;

interface Member {
  connection: Promise<Connection>;
  /** The jobs that live in it, and those of them that still have work to do. */
  jobs: Set<number>;
  unfinished: Set<number>;
}

/** A job stays in one worker, whose memory holds its model, until it is released. */
export interface PooledJob {
  /** One slice of work. */
  advance(untilCheckpoint: number): Promise<Reply<Advance<unknown>>>;
  ask(query: string, argument: unknown): Promise<Reply>;
  release(): void;
}

/** A page's workers. Each starts when a job needs it, and ends when its last job is released. */
export class Pool {
  readonly #members = new Set<Member>();
  #lastId = 0;

  constructor(
    private readonly engine: Trainer,
    private readonly withTools: boolean,
    private readonly size = Math.min(MOST_WORKERS, navigator.hardwareConcurrency || 1),
  ) {}

  submit(kind: JobKind, plan: unknown): PooledJob {
    const [member, id] = [this.#leastBusy(), ++this.#lastId];
    member.jobs.add(id);
    member.unfinished.add(id);
    const send = (request: (connection: Connection) => Request): Promise<Reply> =>
      member.connection.then(
        (connection) => connection.send(id, request(connection)),
        (error) => ({ problem: problemOf(error) }),
      );
    const started = send(() => ({ action: "start", kind, plan }));
    const sendOnceStarted: typeof send = async (request) => {
      const reply = await started;
      return "problem" in reply ? reply : send(request);
    };
    // A worker's jobs take turns, so they share its slice: a pause then waits for about one.
    const share = ({ sliceMilliseconds }: Connection) =>
      Math.max(SHORTEST_SLICE_MILLISECONDS, sliceMilliseconds / (member.unfinished.size || 1));
    return {
      async advance(untilCheckpoint) {
        const reply = (await sendOnceStarted((connection) => ({
          action: "advance",
          milliseconds: share(connection),
          untilCheckpoint,
        }))) as Reply<Advance<unknown>>;
        if ("value" in reply && reply.value.isDone) member.unfinished.delete(id);
        return reply;
      },
      ask: (query, argument) => sendOnceStarted(() => ({ action: "ask", query, argument })),
      release: () => {
        if (!member.jobs.delete(id)) return;
        member.unfinished.delete(id);
        if (member.jobs.size > 0) return void send(() => ({ action: "stop" }));
        // This also ends a long call at once, and gives back WebAssembly memory, which never shrinks.
        this.#members.delete(member);
        member.connection.then((connection) => connection.close()).catch(() => undefined);
      },
    };
  }

  #leastBusy(): Member {
    const [least] = [...this.#members].sort((a, b) => a.unfinished.size - b.unfinished.size);
    if (least && this.#members.size >= this.size) return least;
    const drop = () => this.#members.delete(member);
    const member: Member = {
      connection: connect(this.engine, this.withTools, drop),
      jobs: new Set(),
      unfinished: new Set(),
    };
    member.connection.catch(drop);
    this.#members.add(member);
    return member;
  }
}

const pools = new WeakMap<object, [lesson: Pool, tools: Pool]>();

/** All of a page's figures share one engine, and so one pool. The tools' jobs have a second. */
export function poolOf(engine: Trainer, kind: JobKind, plan: unknown): Pool {
  const both = pools.get(engine.trainingInstance) ?? [
    new Pool(engine, false),
    new Pool(engine, true),
  ];
  pools.set(engine.trainingInstance, both);
  return both[needsTools(kind, plan) ? 1 : 0];
}
