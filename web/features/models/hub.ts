import { EngineError } from "../../engine/wasm/errors.ts";
import type { ProblemCode } from "../../engine/wasm/problem-codes.ts";
import type { ReadRange } from "../checker/array-files/safetensors.ts";

// The only network use in posenc.

const HUB = "https://huggingface.co";
const ON_HUB =
  /^(?:(?:https?:\/\/)?(?:www\.)?(?:huggingface|hf)\.co(?:\/|$)|hf:\/\/)(?:models(?:\/|$))?/i;
/** A name, and then perhaps a page of the model: a folder or a file, at some revision. */
const MODEL_PAGE =
  /^(?!datasets\/|spaces\/)(\w[\w.-]*?(?:\/\w[\w.-]*?)??)(?:\.git)?(?:\/(tree|blob|resolve|raw|commit)\/(refs\/pr\/\d+|\w[\w.%-]*)((?:\/\.?\w[\w.%+-]*)*)|\/(?:discussions|commits)(?:\/.*)?)?\/?$/;
const FILE = /\/[^/]*\.(json|safetensors)$/;
const CAUSES: Record<number, ProblemCode> = {
  401: "hub_gated",
  403: "hub_gated",
  404: "hub_missing",
  429: "hub_busy",
};

export interface Fetching {
  signal?: AbortSignal;
  /** From 0 to 1, for the download under way. */
  onProgress?(share: number): void;
  hub?: string;
}

/** Without the quotes or command around it, or its query. */
const bare = (typed: string) => typed.replace(/^[\s"'`<“]*(git clone )?|[\s"'`>”]+$|[?#].*/gs, "");

/** Where a model's files are: from its name, its address on the hub, or a folder on any other site. */
export function modelFolder(typed: string, hub = HUB): string {
  const text = bare(typed);
  if (/^https?:\/\/[^\s/]+(\/\S*)?$/i.test(text) && !ON_HUB.test(text))
    return `${text.replace(FILE, "").replace(/\/$/, "")}/`;
  const [, name, page, revision = "main", path = ""] =
    MODEL_PAGE.exec(text.replace(ON_HUB, "")) ?? [];
  if (!name) throw new EngineError({ code: "bad_model_name" });
  const folder =
    page === "tree" || text.endsWith("/") ? path : path.replace(/\/[^/]*\.[a-z]+$/i, "");
  return `${hub}/${name}/resolve/${revision.replaceAll("/", "%2F")}${folder}/`;
}

/** Throws the cause of any failure, on the way to the response or while `take` reads it. */
async function request<Result>(
  address: string,
  init: RequestInit,
  take: (response: Response) => Promise<Result>,
): Promise<Result> {
  const found = address.replace(/^https?:\/\/|\/resolve\/main/g, "");
  let cause: ProblemCode = "hub_unreachable";
  try {
    const response = await fetch(address, { ...init, credentials: "omit" });
    if (!response.ok) throw new EngineError({ code: CAUSES[response.status] ?? cause, found });
    cause = "download_cut";
    return await take(response);
  } catch (error) {
    throw error instanceof EngineError
      ? error
      : new EngineError({ code: init.signal?.aborted ? "cancelled" : cause, found });
  }
}

function blobOf(
  { body }: Response,
  length: number,
  onProgress: Fetching["onProgress"],
): Promise<Blob> {
  let received = 0;
  const counting = new TransformStream<Uint8Array, Uint8Array>({
    transform(bytes, controller) {
      received += bytes.length;
      onProgress?.(Math.min(1, received / length));
      controller.enqueue(bytes);
    },
  });
  return new Response(body?.pipeThrough(counting)).blob();
}

/** Reads ranges of the file that an address names, or else of model.safetensors. One plain range needs no CORS preflight. */
export function hubRanges(typed: string, { signal, onProgress, hub }: Fetching): ReadRange {
  const [, file = "model.safetensors"] = /\/.+\/([^/]+\.safetensors)$/.exec(bare(typed)) ?? [];
  const address = modelFolder(typed, hub) + file;
  return (begin, end) =>
    request(
      address,
      { headers: { Range: `bytes=${begin}-${end - 1}` }, signal },
      async (response) => {
        if (response.status === 206)
          return new Uint8Array(
            await (await blobOf(response, end - begin, onProgress)).arrayBuffer(),
          );
        // A 200 is the whole file, which may be gigabytes.
        await response.body?.cancel();
        throw new EngineError({ code: "hub_no_ranges" });
      },
    );
}

/** HEAD gives browsers unreliable sizes, so this asks for one byte. */
export const sizeOf = (address: string, signal: AbortSignal): Promise<number> =>
  request(
    address,
    { headers: { Range: "bytes=0-0" }, signal },
    async ({ status, headers, body }) => {
      await body?.cancel();
      return (
        Number(
          status === 206
            ? headers.get("Content-Range")?.split("/")[1]
            : headers.get("Content-Length"),
        ) || 0
      );
    },
  );

/** `size` only scales the progress. */
export const download = (
  address: string,
  size: number,
  { signal, onProgress }: Fetching,
): Promise<Blob> => request(address, { signal }, (response) => blobOf(response, size, onProgress));
