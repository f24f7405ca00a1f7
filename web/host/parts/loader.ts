// The build bundles this file alone. It starts every script of posenc's: see formats/script.ts.

import { type Script, withNeeds } from "../../formats/script.ts";
import { download, hurryWhilePrinting } from "./download.ts";

type Code = (exports: object, require: (path: string) => unknown, posencLoader: Loader) => void;

export interface Loader {
  script: Script<Code>;
  /** The element that ran the script; none in a worker. */
  element: HTMLScriptElement | undefined;
  /** Brings in these parts and all that they need, without running them. */
  load(names: string[]): Promise<unknown>;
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

  function bringIn(name: string): Promise<unknown> {
    const underWay =
      downloads.get(name) ??
      download<Code>(new URL(addresses?.parts[name] ?? "", element?.src))
        .then((code) => (parts[name] = code))
        .finally(() => downloads.delete(name));
    downloads.set(name, underWay);
    return underWay;
  }

  const loader: Loader = {
    script,
    element,
    load: (names) => Promise.all(missing(names).map(bringIn)),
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
