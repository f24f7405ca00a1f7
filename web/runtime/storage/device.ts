// The browser's storage, as a student's work uses it. It is IndexedDB and not localStorage, because
// Moodle clears the site's localStorage at each login.

import { createStore, entries, get, set, update } from "idb-keyval";

const NAME = "posenc-work";
/** Safari has left requests unanswered for ever. The page must still open. */
const PATIENCE_MILLISECONDS = 5000;

const database = createStore(NAME, "work");

const patiently = <Result>(request: () => Promise<Result>): Promise<Result> =>
  new Promise((resolve, reject) => {
    const timer = setTimeout(reject, PATIENCE_MILLISECONDS);
    new Promise<Result>((start) => start(request()))
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });

/** Shared by all tabs. Each call fails where the host forbids storage, or the disk is full. */
export const device = {
  read: <Value>(key: string) => patiently(() => get<Value>(key, database)),
  write: (key: string, value: unknown) => patiently(() => set(key, value, database)),
  /** No other tab can write between the read and the write. */
  update: <Value>(key: string, change: (stored: Value | undefined) => Value) =>
    patiently(() => update(key, change, database)),
  async under<Value>(prefix: string): Promise<[string, Value][]> {
    const all = await patiently(() => entries<string, Value>(database));
    return all.filter(([key]) => key.startsWith(prefix));
  },
};

let channel: BroadcastChannel | undefined;

/** Tells the other tabs that this key has been written. */
export const announce = (key: string): void => channel?.postMessage(key);

/** Calls back when another tab may have written this key. A tab that was asleep heard nothing. */
export function watch(key: string, onChange: () => void): void {
  channel ??= new BroadcastChannel(NAME);
  channel.addEventListener("message", ({ data }) => data === key && onChange());
  addEventListener("focus", onChange);
  addEventListener("pageshow", ({ persisted }) => persisted && onChange());
  document.addEventListener("visibilitychange", () => document.hidden || onChange());
}

/** This tab's own memory, which outlasts a reload. Unlike the database, it is written at once. */
export const tab = {
  read(name: string): string | undefined {
    try {
      return sessionStorage.getItem(`posenc.${name}`) ?? undefined;
    } catch {
      return undefined;
    }
  },
  /** Tells whether it was kept. With no text, the name is removed. */
  write(name: string, text?: string): boolean {
    try {
      if (text === undefined) sessionStorage.removeItem(`posenc.${name}`);
      else sessionStorage.setItem(`posenc.${name}`, text);
      return true;
    } catch {
      return false;
    }
  },
};

/** What releases up to 0.1 left in localStorage. It is read, and never changed. */
export function readLocalStorage(key: string): string | undefined {
  try {
    return localStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Safari lets a frame of another origin write, and then drops it all when it quits. */
export function isFleeting(): boolean {
  if (!navigator.vendor.startsWith("Apple")) return false;
  try {
    return top?.location.origin === undefined;
  } catch {
    return true;
  }
}
