import { vi } from "vitest";
import { answerPings, HEARTBEAT } from "../../web/runtime/workers/liveness.ts";
import { serve } from "../../web/runtime/workers/worker.ts";

/** Web Locks, as far as one holder and those who queue behind it go. */
function fakeLocks() {
  const queues = new Map();
  return {
    async request(name, ...rest) {
      const [granted, { ifAvailable } = {}] = rest.toReversed();
      if (!queues.has(name)) {
        queues.set(name, []);
        return granted({ name });
      }
      return ifAvailable ? granted(null) : queues.get(name).push(granted);
    },
    release(name) {
      for (const granted of queues.get(name)?.splice(0) ?? []) granted({ name });
    },
  };
}

/**
 * Workers that run the real `serve` over a message channel. Like a browser's, one that is ended
 * sends no event and answers nothing, its locks are released, and its heartbeat ends.
 */
export function installWorkers({ cores, hasLocks = true }) {
  const workers = [];
  const locks = fakeLocks();
  class FakeHeartbeat {
    #scope = { postMessage: () => this.onmessage() };

    postMessage(port) {
      answerPings(this.#scope);
      this.#scope.onmessage({ data: port });
      workers.find(({ heartbeat }) => !heartbeat).heartbeat = port;
    }
  }
  class FakeWorker extends EventTarget {
    isAlive = true;
    received = [];
    #channel = new MessageChannel();
    #held;
    #lock;

    constructor(address) {
      super();
      // biome-ignore lint/correctness/noConstructorReturn: one global `Worker` makes both kinds
      if (address.endsWith(HEARTBEAT)) return new FakeHeartbeat();
      workers.push(this);
      serve(this.#channel.port2);
      this.#channel.port1.onmessage = ({ data }) => {
        this.#lock ??= data.value?.lock;
        this.dispatchEvent(new MessageEvent("message", { data }));
      };
    }

    postMessage(message, transfers) {
      this.received.push(...message.argumentList.map(({ value }) => value));
      if (this.#held) this.#held.push(message);
      else if (this.isAlive) this.#channel.port1.postMessage(message, transfers);
    }

    /** Goes silent, as in one long call, until the returned function is called. */
    stall() {
      this.#held = [];
      return () => {
        for (const message of this.#held) this.#channel.port1.postMessage(message);
        this.#held = undefined;
      };
    }

    get isWaitedFor() {
      return this.#held?.length > 0;
    }

    terminate() {
      this.isAlive = false;
      this.#channel.port1.close();
      locks.release(this.#lock);
      this.heartbeat?.close();
    }
  }
  vi.stubGlobal("Worker", FakeWorker);
  vi.stubGlobal("navigator", { hardwareConcurrency: cores, locks: hasLocks ? locks : undefined });
  vi.stubGlobal("location", new URL("blob:null/worker"));
  return workers;
}
