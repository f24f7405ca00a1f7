import { EngineError } from "../../engine/wasm/errors.ts";
import { lightParts, withNeeds, workerParts, writeScript } from "./script.ts";

/** The text of a script that holds these parts, made from their own functions with no fetch. */
async function scriptOf(names: string[]): Promise<string> {
  await posencLoader.load(names).catch(() => {
    throw new EngineError({ code: "part_missing" });
  });
  return writeScript({ ...posencLoader.script, addresses: undefined }, names);
}

/** The text of dist/posenc.js, whichever script is running, with these heavy parts besides. */
export function wholeScript(heavy: string[] = []): Promise<string> {
  const { manifest } = posencLoader.script;
  return scriptOf(withNeeds(manifest, [...lightParts(manifest), ...heavy]));
}

const blobAddresses = new Map<boolean, string>();

/**
 * Scripts that call `serve()` of workers/worker.ts, to try in order. A Blob runs from a file, a
 * sandbox or another origin; an address runs under a policy that allows only the site's scripts.
 */
export async function workerAddresses(withTools: boolean): Promise<string[]> {
  const { script, element } = posencLoader;
  const source = blobAddresses.has(withTools)
    ? ""
    : await scriptOf(workerParts(script.manifest, withTools));
  const blobAddress =
    blobAddresses.get(withTools) ??
    URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  blobAddresses.set(withTools, blobAddress);
  if (!element?.src) return [blobAddress];
  return [blobAddress, new URL(script.addresses?.worker ?? "", element.src).href];
}
