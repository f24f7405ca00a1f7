import { type Endpoint, expose } from "comlink";
import { createEngine } from "../engine/engine.ts";
import { loadRunner, type Reply, type Request, type Runner } from "../jobs/runner.ts";
import { handingOver } from "./hand-over.ts";
import { holdLifeLock } from "./life-lock.ts";

export interface WorkerApi {
  /** Takes the page's compiled module. It gives the name of its life lock, if it can hold one. */
  open(module: WebAssembly.Module, withTools: boolean): Promise<string | undefined>;
  handle(id: number, request: Request): Reply | undefined;
}

/** What the bundle does when it finds itself in a worker. */
export function serve(endpoint?: Endpoint): void {
  let runner: Runner | undefined;
  const api: WorkerApi = {
    async open(module, withTools) {
      const [engine, lock] = await Promise.all([createEngine(module), holdLifeLock()]);
      runner = await loadRunner(engine, withTools);
      return lock;
    },
    handle(id, request) {
      const reply = runner?.(id, request);
      // A snapshot's `result` comes once, at its job's end.
      return reply && handingOver(reply, Object(reply).value?.snapshot?.result);
    },
  };
  expose(api, endpoint);
}
