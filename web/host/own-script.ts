/** The build wraps the whole bundle in a function of this name. */
declare function posencBundle(): void;

const element =
  typeof document === "undefined" ? null : (document.currentScript as HTMLScriptElement | null);

/** Only posenc's own page has this. In any other, the script defines elements and nothing else. */
export const pageAttribute = element?.getAttribute("data-page") ?? undefined;

/** The script's text, with no fetch. */
export const ownSource = (): string => `(${posencBundle})();`;

let blobAddress: string | undefined;

/**
 * Scripts that call `serve()` of workers/worker.ts, to try in order. A Blob runs from a file, a
 * sandbox or another origin; an address runs under a policy that allows only the site's scripts.
 */
export async function workerAddresses(): Promise<string[]> {
  blobAddress ??= URL.createObjectURL(new Blob([ownSource()], { type: "text/javascript" }));
  return element?.src ? [blobAddress, element.src] : [blobAddress];
}
