import { scaledRope } from "../../../engine/rope.ts";
import type { Call } from "../../../engine/wasm/boundary.ts";
import { EngineError } from "../../../engine/wasm/errors.ts";
import type { DecoderSettings } from "./decoder-config.ts";

/** Refuses a model that the engine cannot run, by the config's key, before any weight is read. */
export function checkSettings(call: Call, { request, rope }: DecoderSettings): void {
  try {
    call((native) => native.checkDecoder(request));
    if (rope) scaledRope(call, rope);
  } catch (error) {
    if (
      !(error instanceof EngineError) ||
      error.code === "model_too_large" ||
      error.code === "unsupported_rope"
    )
      throw error;
    const found =
      error.argument === "hidden_act" ? `hidden_act: ${request.activation}` : error.argument;
    throw new EngineError({ code: "unsupported_model", argument: "config", found });
  }
}
