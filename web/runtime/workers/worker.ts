import { type Endpoint, expose } from "comlink";
import { createTrainer } from "../../engine/trainer.ts";
import { loadRunner, type Reply, type Request, type Runner } from "../jobs/runner.ts";
import { handingOver } from "./hand-over.ts";
import { answerPings, HEARTBEAT, holdLifeLock, startHeartbeat } from "./liveness.ts";

/** How the page can tell that a worker still lives. */
interface LifeSign {
  lock?: string;
  hasHeartbeat?: boolean;
}

async function showLife(pings: MessagePort): Promise<LifeSign> {
  const lock = await holdLifeLock();
  return lock ? { lock } : { hasHeartbeat: await startHeartbeat(pings) };
}

export interface WorkerApi {
  /** Takes the page's compiled modules. A heartbeat, if it needs one, answers on the port `pings`. */
  open(
    modules: { training: WebAssembly.Module; main?: WebAssembly.Module },
    pings: MessagePort,
  ): Promise<LifeSign>;
  handle(id: number, request: Request): Reply | undefined;
}

/** What the bundle does when it finds itself in a worker. */
export function serve(endpoint?: Endpoint): void {
  if (location.hash === HEARTBEAT) {
    answerPings(self);
    return;
  }
  let runner: Runner | undefined;
  const api: WorkerApi = {
    async open({ training, main }, pings) {
      const [sign, trainer] = await Promise.all([showLife(pings), createTrainer(training)]);
      runner = await loadRunner(trainer, main);
      return sign;
    },
    handle(id, request) {
      const reply = runner?.(id, request);
      // A snapshot's `result` comes once, at its job's end.
      return reply && handingOver(reply, Object(reply).value?.snapshot?.result);
    },
  };
  expose(api, endpoint);
}
