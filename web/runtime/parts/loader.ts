// The build bundles this file alone. It starts every script of posenc's: see script.ts.

import { type Countdown, countdown } from "../../support/countdown.ts";
import { download, hurryWhilePrinting } from "./download.ts";
import { type Script, withNeeds } from "./script.ts";

/** A part is overdue once neither it nor any other has arrived for this long. */
const PATIENCE_SECONDS = 15;

type Code = (exports: object, require: (path: string) => unknown, posencLoader: Loader) => void;

export interface Loader {
  script: Script<Code>;
  /** The element that ran the script; none in a worker. */
  element: HTMLScriptElement | undefined;
  /**
   * Brings in these parts and all that they need, without running them. If one fails or is overdue,
   * it throws a NetworkError, whose `arrival` resolves should they all come after all.
   */
  load(names: string[]): Promise<unknown>;
  /** Called when a load has failed. */
  onFailure?: () => void;
}

declare global {
  /** Not a true global: it is a parameter of the function around each part. */
  const posencLoader: Loader;
}

export function start(script: Script<Code>): void {
  const { manifest, parts, addresses } = script;
  const element = globalThis.document?.currentScript as HTMLScriptElement | undefined;
  const downloads = new Map<string, Promise<unknown>>();
  const exportsOf = new Map<string, object>();
  const missing = (names: string[]) => withNeeds(manifest, names).filter((name) => !parts[name]);

  const countdowns = new Set<Countdown>();
  /** How many requests for each part have been overdue. */
  const overdue = new Map<string, number>();
  const awaited = new Map<string[], () => void>();

  function receive(name: string, code: Code): void {
    parts[name] ??= code;
    for (const patience of countdowns) patience.restart();
    for (const [names, announce] of awaited)
      if (names.every((each) => parts[each]) && awaited.delete(names)) announce();
  }

  /** Resolves once these parts are here, whichever requests bring them. */
  const arrivalOf = (names: string[]) =>
    new Promise<void>((announce) => awaited.set(names, announce));

  /** An overdue request is left to run, since it may only be slow. A failure gives the address. */
  function request(name: string): Promise<void> {
    // A script that is inside its page has nothing beside it.
    if (!element?.src) return Promise.reject(name);
    const address = new URL(addresses?.parts[name] ?? manifest.heavy[name] ?? "", element.src);
    const earlier = overdue.get(name) ?? 0;
    // At the same address, the browser would join the new request to the one that hangs.
    if (earlier > 0) address.searchParams.set("retry", String(earlier));
    return new Promise((resolve, reject) => {
      const patience = countdown(PATIENCE_SECONDS, () => {
        overdue.set(name, earlier + 1);
        fail();
      });
      function end(): void {
        patience.stop();
        if (countdowns.delete(patience)) downloads.delete(name);
      }
      function fail(): void {
        end();
        reject(address);
      }
      countdowns.add(patience);
      // An earlier request may be the one that brings it.
      void arrivalOf([name]).then(end).then(resolve);
      void download<Code>(address).then((code) => (code ? receive(name, code) : fail()));
    });
  }

  function bringIn(name: string): Promise<unknown> {
    const underWay = downloads.get(name) ?? request(name);
    downloads.set(name, underWay);
    return underWay;
  }

  const loader: Loader = {
    script,
    element,
    load: (names) =>
      Promise.all(missing(names).map(bringIn)).catch((address) => {
        loader.onFailure?.();
        const error = new DOMException(`${address} did not load.`, "NetworkError");
        throw Object.assign(error, { arrival: arrivalOf(missing(names)) });
      }),
  };

  function run(name: string): unknown {
    if (!exportsOf.has(name)) {
      const exports = {};
      exportsOf.set(name, exports);
      parts[name]?.(exports, require, loader);
    }
    return exportsOf.get(name);
  }

  // A static import finds its part there. `import()` is compiled to a `require` inside a `then`,
  // so it can be handed a promise.
  function require(path: string): unknown {
    const name = path.slice("./".length);
    return missing([name]).length > 0 ? loader.load([name]).then(() => run(name)) : run(name);
  }

  if (addresses) hurryWhilePrinting();
  run(manifest.main);
}
