// Where a worker cannot hold a life lock, it starts a second worker, its heartbeat, which only answers
// the page's pings. That one is never busy, and the browser ends it with the worker that started it.
// Locks come first: they tell at once, and Chromium now and then fails to free a worker that has a child.

import { countdown } from "../support/countdown.ts";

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
