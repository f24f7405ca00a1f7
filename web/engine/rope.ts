import { type RopeSettings, ropeSettings } from "./rope-config.ts";
import { asNumber, asNumbers } from "./wasm/arguments.ts";
import type { Call } from "./wasm/boundary.ts";
import { EngineError } from "./wasm/errors.ts";
import type { ScaledRope } from "./wasm/generated/native.js";

// Not part of `createEngine`, so that only the features that read configs download the model list.

export interface Rope extends ScaledRope {
  type: string;
  /** The context lengths after and before scaling; NaN if they are not known. */
  context: number;
  originalContext: number;
  /** Only where layers differ. The fields above are then those of the first type, full attention. */
  layerTypes?: Record<string, Rope>;
  /** For Llama 4 and SmolLM3: the layers that turn nothing, counted from 0. */
  layersWithoutRope?: number[];
}

export function scaledRope(
  call: Call,
  { request, lists }: RopeSettings,
  sequenceLength?: number,
): Rope {
  try {
    const rope = call((native) =>
      native.scaledRope(
        { ...request, sequenceLength },
        asNumbers("short_factor", lists.short),
        asNumbers("long_factor", lists.long),
      ),
    );
    return {
      ...rope,
      type: request.type,
      context: request.maxPositions,
      originalContext: request.originalPositions,
    };
  } catch (error) {
    if (!(error instanceof EngineError && error.argument === "rope_type")) throw error;
    throw new EngineError({
      code: "unsupported_rope",
      argument: "config",
      found: request.type.slice(0, 80),
      choices: error.choices,
    });
  }
}

export function ropeFromConfig(call: Call, config: unknown, sequenceLength?: number | null): Rope {
  const { kinds, layersWithoutRope } = ropeSettings(config);
  const length = sequenceLength == null ? undefined : asNumber(sequenceLength);
  const ropes = kinds.map(
    ([name, settings]) => [name, scaledRope(call, settings, length)] as const,
  );
  return {
    ...(ropes[0]?.[1] as Rope),
    ...(ropes.length > 1 && { layerTypes: Object.fromEntries(ropes) }),
    ...(layersWithoutRope && { layersWithoutRope }),
  };
}
