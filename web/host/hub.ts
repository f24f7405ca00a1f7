import type { ReadRange } from "../formats/tables/checkpoint.ts";
import { EngineError } from "../wasm/errors.ts";
import type { ProblemCode } from "../wasm/problem-codes.ts";

// The only network use in posenc.

const HUB = "https://huggingface.co";
const MODEL_NAME = /^(?:https:\/\/huggingface\.co\/)?(\w[\w.-]*(?:\/\w[\w.-]*)?)\/?$/;
const CAUSES: Record<number, ProblemCode> = {
  401: "hub_missing",
  403: "hub_missing",
  404: "hub_missing",
  429: "hub_busy",
};

interface Fetching {
  signal?: AbortSignal;
  /** From 0 to 1, for the range under way. */
  onProgress?(share: number): void;
  hub?: string;
}

async function bodyOf(
  response: Response,
  length: number,
  onProgress: Fetching["onProgress"],
): Promise<Uint8Array> {
  const bytes = new Uint8Array(length);
  const reader = response.body?.getReader();
  let filled = 0;
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    bytes.set(part.value, filled);
    filled += part.value.length;
    onProgress?.(filled / length);
  }
  return bytes.subarray(0, filled);
}

/** Reads ranges of a public model's model.safetensors. One plain range needs no CORS preflight. */
export function hubRanges(typed: string, { signal, onProgress, hub = HUB }: Fetching): ReadRange {
  const name = MODEL_NAME.exec(typed.trim())?.[1];
  if (!name) throw new EngineError({ code: "bad_model_name" });
  return async (begin, end) => {
    try {
      const headers = { Range: `bytes=${begin}-${end - 1}` };
      const response = await fetch(`${hub}/${name}/resolve/main/model.safetensors`, {
        headers,
        signal,
        credentials: "omit",
      });
      if (response.status === 206) return await bodyOf(response, end - begin, onProgress);
      // A 200 is the whole file, which may be gigabytes.
      await response.body?.cancel();
      throw new EngineError({
        code: response.ok ? "hub_no_ranges" : (CAUSES[response.status] ?? "hub_unreachable"),
        found: name,
      });
    } catch (error) {
      throw error instanceof EngineError
        ? error
        : new EngineError({ code: signal?.aborted ? "cancelled" : "hub_unreachable" });
    }
  };
}
