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
