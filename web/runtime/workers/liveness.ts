// Where a worker cannot hold a life lock, it starts a second worker, its heartbeat, which only answers
// the page's pings. That one is never busy, and the browser ends it with the worker that started it.
// Locks come first: they tell at once, and Chromium now and then fails to free a worker that has a child.

import { countdown } from "../../support/countdown.ts";

// A worker that the browser ends sends no event, and silence proves nothing: it may be busy. But
// its Web Locks are released, so each worker holds one for life and the page queues behind it.
// Plain http and sandboxed frames have no locks, and there heartbeat.ts stands in.

/** In a worker: the name of a lock that it now holds for good. */
export const holdLifeLock = (): Promise<string | undefined> =>
  new Promise((resolve) => {
    if (!navigator.locks) return resolve(undefined);
    const name = `posenc-worker-${crypto.randomUUID()}`;
    const hold = () => new Promise<never>(() => resolve(name));
    navigator.locks.request(name, hold).catch(() => resolve(undefined));
  });

/** In the page: calls back once the worker that holds this lock has ended. */
export async function watchLifeLock(name: string, onEnd: () => void): Promise<void> {
  // A lock that is free already is not shared with the worker, and says nothing about it.
  const isHeld = await navigator.locks.request(name, { ifAvailable: true }, (lock) => !lock);
  if (isHeld) void navigator.locks.request(name, onEnd);
}

const SILENT_SECONDS = 10;
/** Ends the address of a heartbeat's script. */
export const HEARTBEAT = "#heartbeat";

interface Scope {
  onmessage: ((event: MessageEvent) => void) | null;
  postMessage(message: null): void;
}

/** All that a heartbeat runs. Its text is made into a script, so it uses nothing outside itself. */
export function answerPings(scope: Scope): void {
  scope.onmessage = ({ data: port }: MessageEvent<MessagePort>) => {
    port.onmessage = () => port.postMessage(null);
    scope.postMessage(null);
  };
}

/** Held here, so that it is not collected as garbage. */
let heartbeat: Worker | undefined;

/** In a worker: starts a heartbeat that answers on this port. False if the host does not allow it. */
export function startHeartbeat(port: MessagePort): Promise<boolean> {
  // A worker that came from the site is under a policy that forbids Blobs.
  const address =
    location.protocol === "blob:"
      ? URL.createObjectURL(new Blob([`(${answerPings})(self)`], { type: "text/javascript" }))
      : location.href;
  return new Promise<boolean>((resolve) => {
    heartbeat = new Worker(address + HEARTBEAT);
    heartbeat.onmessage = () => resolve(true);
    heartbeat.onerror = (event) => {
      event.preventDefault();
      resolve(false);
    };
    heartbeat.postMessage(port, [port]);
  }).catch(() => false);
}

/** In the page: calls back once pings on this port go unanswered. It gives a function that stops it. */
export function watchHeartbeat(port: MessagePort, onDeath: () => void): () => void {
  const silence = countdown(SILENT_SECONDS, onDeath, () => port.postMessage(null));
  port.onmessage = silence.restart;
  return silence.stop;
}
