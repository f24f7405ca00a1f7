import type { Engine } from "./engine.ts";
import { loadEngine } from "./load.ts";

let shared: Promise<Engine> | undefined;

/** The one engine that all of a page's figures use. */
export function sharedEngine(): Promise<Engine> {
  shared ??= loadEngine();
  return shared;
}
