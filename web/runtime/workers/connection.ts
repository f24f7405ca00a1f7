import { transfer, wrap } from "comlink";
import { mainModule, trainingModule } from "../../engine/load.ts";
import type { Trainer } from "../../engine/trainer.ts";
import { countdown } from "../../support/countdown.ts";
import { afterPaint, nextTask } from "../host/timing.ts";
import { loadRunner, type Reply, type Request, type Runner } from "../jobs/runner.ts";
import { workerAddresses } from "../parts/own-script.ts";
import { handingOver } from "./hand-over.ts";
import { watchHeartbeat, watchLifeLock } from "./liveness.ts";
import type { WorkerApi } from "./worker.ts";

/** A host may block a worker in silence. This bounds its start, and never its work. */
const STARTING_SECONDS = 10;
const DIED: Reply = { problem: { code: "worker_died" } };

/** A way to a job runner, wherever it lives. */
export interface Connection {
  /** How long one slice of work may take there. */
  sliceMilliseconds: number;
  send(id: number, request: Request): Promise<Reply>;
  /** Frees all that its jobs hold. Requests under way, and later ones, get `worker_died`. */
  close(): void;
}

/** Undefined if the worker does not start. */
async function toWorker(
  worker: Worker,
  main: WebAssembly.Module | undefined,
  onDeath: () => void,
): Promise<Connection | undefined> {
  const remote = wrap<WorkerApi>(worker);
  const waiting = new Set<(nothing: undefined) => void>();
  let state: "starting" | "open" | "closed" = "starting";
  const { port1: pings, port2: answers } = new MessageChannel();
  let stopWatching = countdown(STARTING_SECONDS, close).stop;
  function close(): void {
    if (state === "open") onDeath();
    state = "closed";
    stopWatching();
    pings.close();
    worker.terminate();
    for (const settle of waiting) settle(undefined);
  }
  const unlessClosed = <Result>(call: () => Promise<Result>) =>
    new Promise<Result | undefined>((settle) => {
      if (state === "closed") return settle(undefined);
      waiting.add(settle);
      void call()
        .then(settle, close)
        .finally(() => waiting.delete(settle));
    });
  worker.addEventListener("error", (event) => {
    event.preventDefault();
    close();
  });

  const sign = await unlessClosed(async () =>
    remote.open({ training: await trainingModule(), main }, transfer(answers, [answers])),
  );
  if (!sign) return undefined;
  state = "open";
  stopWatching();
  if (sign.lock) await watchLifeLock(sign.lock, close);
  if (sign.hasHeartbeat) stopWatching = watchHeartbeat(pings, close);
  return {
    sliceMilliseconds: 50,
    async send(id, request) {
      // A plan's `input` is a file's bytes, which only the job reads.
      const message = handingOver(request, Object(request).plan?.input);
      return (await unlessClosed(async () => await remote.handle(id, message))) ?? DIED;
    },
    close,
  };
}

function inPage(runner: Runner): Connection {
  const ids = new Set<number>();
  let isOpen = true;
  let turn = Promise.resolve();
  return {
    sliceMilliseconds: 12,
    async send(id, request) {
      ids.add(id);
      // Each request waits for the one before and then for a task, so the page draws between them.
      turn = turn.then(nextTask);
      await turn;
      return isOpen ? runner(id, request) : DIED;
    },
    close() {
      isOpen = false;
      for (const id of ids) runner(id, { action: "stop" });
    },
  };
}

const refused = new Set<string>();

/** To a new worker, from the first address that the host allows. Failing all, the page works. */
export async function connect(
  engine: Trainer,
  withTools: boolean,
  onDeath: () => void,
): Promise<Connection> {
  // Starting a worker takes a while, and the figure that asked for it has yet to be seen.
  await afterPaint();
  const main = withTools ? await mainModule() : undefined;
  for (const address of await workerAddresses(withTools)) {
    if (refused.has(address)) continue;
    try {
      const connection = await toWorker(new Worker(address), main, onDeath);
      if (connection) return connection;
    } catch {
      // Some hosts refuse by throwing, and others with an error event.
    }
    refused.add(address);
  }
  return inPage(await loadRunner(engine, main));
}
