import { createStore, get, set } from "idb-keyval";
import { EngineError } from "../../../engine/wasm/errors.ts";
import { download } from "../../../runtime/parts/download.ts";
import { decodeBase64 } from "../../../support/base64.ts";
import { countdown } from "../../../support/countdown.ts";
import { PIECES, type Pieces, PYTHON_BYTES } from "./pieces.ts";

export type OnProgress = (loadedBytes: number, totalBytes: number) => void;

/** A download is given up once no piece has arrived for this long. */
const PATIENCE_SECONDS = 90;
const AT_ONCE = 3;

const store = createStore("posenc-python", "pack");
/** What has arrived outlasts a failure, so a second try asks only for the rest. */
const arrived = new Map<string, string>();

/** A script element does not say why it failed, so the host is asked whether it has the file. */
async function isAbsent(address: URL): Promise<boolean> {
  if (address.protocol === "file:") return true;
  const request = { method: "HEAD", mode: "no-cors", signal: AbortSignal.timeout(10_000) } as const;
  const response = await fetch(address, request).catch(() => undefined);
  return response?.status === 404 || response?.type === "opaque";
}

async function fetchPiece(name: string): Promise<string> {
  const { element, script } = posencLoader;
  // A page that holds the pieces has them after its script.
  if (document.readyState === "loading" && !element?.src)
    await new Promise((parsed) => document.addEventListener("DOMContentLoaded", parsed));
  const inPage = document.getElementById(name)?.textContent;
  if (inPage) return inPage;
  if (!element?.src) throw new EngineError({ code: "python_absent" });
  // The page's own script is in parts/, and posenc.js beside that folder.
  const address = new URL(script.addresses ? `../${name}` : name, element.src);
  const piece = await download<string>(address);
  if (piece) return piece;
  const isMissing = arrived.size === 0 && (await isAbsent(address));
  throw new EngineError({ code: isMissing ? "python_absent" : "python_download" });
}

function fetchPieces(onProgress: OnProgress): Promise<Pieces> {
  const wanted = PIECES.filter((name) => !arrived.has(name));
  const pieces = () => PIECES.map((name) => arrived.get(name) ?? "");
  const report = () =>
    onProgress(
      pieces().reduce((sum, { length }) => sum + length, 0),
      PYTHON_BYTES,
    );
  return new Promise((resolve, reject) => {
    const patience = countdown(PATIENCE_SECONDS, () =>
      reject(new EngineError({ code: "python_download" })),
    );
    async function fetchEach(names: string[]): Promise<void> {
      for (let name = names.shift(); name; name = names.shift()) {
        arrived.set(name, await fetchPiece(name));
        patience.restart();
        report();
      }
    }
    report();
    // The first goes alone, so that a host without Python is asked only once.
    fetchEach(wanted.splice(0, 1))
      .then(() => Promise.all(Array.from({ length: AT_ONCE }, () => fetchEach(wanted))))
      .then(() => resolve(pieces()), reject)
      .finally(patience.stop);
  });
}

/** Gzip's own checksum refuses a damaged pack. */
async function unpack(pieces: Pieces): Promise<ArrayBuffer> {
  const packed = new Blob(pieces.map(decodeBase64)).stream();
  return new Response(packed.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

async function readKept() {
  const kept = await get<{ name: string; pieces: Pieces }>("kept", store);
  if (!kept || kept.name !== PIECES[0]) return undefined;
  return { pieces: kept.pieces, archive: await unpack(kept.pieces) };
}

/** Python's pieces and the ZIP that they make, from this device if it has kept them. */
export async function downloadPython(
  onProgress: OnProgress = () => {},
): Promise<{ pieces: Pieces; archive: ArrayBuffer }> {
  // A frame may be denied storage. It then relies on the browser's cache.
  const kept = await readKept().catch(() => undefined);
  if (kept) {
    onProgress(PYTHON_BYTES, PYTHON_BYTES);
    return kept;
  }
  const pieces = await fetchPieces(onProgress);
  arrived.clear();
  const archive = await unpack(pieces).catch(() => {
    throw new EngineError({ code: "python_download" });
  });
  const keep = async () => set("kept", { name: PIECES[0], pieces }, store);
  void keep().catch(() => {});
  return { pieces, archive };
}
