import { vi } from "vitest";
import { serve } from "../../web/workers/worker.ts";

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
 * sends no event and answers nothing, and its locks are released.
 */
export function installWorkers({ cores, hasLocks = true }) {
  const workers = [];
  const locks = fakeLocks();
  class FakeWorker extends EventTarget {
    isAlive = true;
    received = [];
    #channel = new MessageChannel();
    #held;
    #lock;

    constructor() {
      super();
      workers.push(this);
      serve(this.#channel.port2);
      this.#channel.port1.onmessage = ({ data }) => {
        if (typeof data.value === "string") this.#lock = data.value;
        this.dispatchEvent(new MessageEvent("message", { data }));
      };
    }

    postMessage(message) {
      this.received.push(...message.argumentList.map(({ value }) => value));
      if (this.#held) this.#held.push(message);
      else if (this.isAlive) this.#channel.port1.postMessage(message);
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
    }
  }
  vi.stubGlobal("Worker", FakeWorker);
  vi.stubGlobal("navigator", { hardwareConcurrency: cores, locks: hasLocks ? locks : undefined });
  return workers;
}
