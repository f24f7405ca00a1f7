import { wrap } from "comlink";
import type { Engine } from "../engine/engine.ts";
import { workerAddresses } from "../host/own-script.ts";
import { nextTask } from "../host/tasks.ts";
import { createRunner, type Reply, type Request } from "../jobs/runner.ts";

/** A worker that the system kills sends no event, so silence this long counts as death. */
const PATIENCE_SECONDS = 10;
const DIED: Reply = { problem: { code: "worker_died" } };

/** A way to a job runner, wherever it lives. */
export interface Connection {
  /** How long one slice of work may take there. */
  sliceMilliseconds: number;
  send(request: Request): Promise<Reply>;
  close(): void;
}

function toWorker(worker: Worker): Connection {
  const remote = wrap<(request: Request) => Reply>(worker);
  const waiting = new Set<(reply: Reply) => void>();
  let isAlive = true;
  function close(): void {
    isAlive = false;
    worker.terminate();
    for (const settle of waiting) settle(DIED);
  }
  worker.addEventListener("error", (event) => {
    event.preventDefault();
    close();
  });
  const send = (request: Request) =>
    new Promise<Reply>((resolve) => {
      if (!isAlive) return resolve(DIED);
      // Ticks are counted, not time, so that a sleeping device does not look like a dead worker.
      let ticks = 0;
      const watch = setInterval(() => ++ticks >= PATIENCE_SECONDS && close(), 1000);
      const settle = (reply: Reply) => {
        clearInterval(watch);
        waiting.delete(settle);
        resolve(reply);
      };
      waiting.add(settle);
      remote(request).then(settle, close);
    });
  return { sliceMilliseconds: 50, send, close };
}

function inPage(engine: Engine): Connection {
  const runner = createRunner(engine);
  let isOpen = true;
  return {
    sliceMilliseconds: 12,
    send: (request) => nextTask().then(() => (isOpen ? runner(request) : DIED)),
    close() {
      isOpen = false;
      runner({ action: "stop" });
    },
  };
}

const refused = new Set<string>();

/**
 * A Blob worker runs from a file, a sandbox or another origin; a worker by address runs under a
 * Content-Security-Policy that allows only the site's own scripts. Failing both, the page works.
 */
export async function connect(engine: Engine): Promise<Connection> {
  for (const address of await workerAddresses()) {
    if (refused.has(address)) continue;
    try {
      const connection = toWorker(new Worker(address));
      if ("value" in (await connection.send({ action: "stop" }))) return connection;
    } catch {
      // Some hosts refuse by throwing, and others with an error event.
    }
    refused.add(address);
  }
  return inPage(engine);
}
