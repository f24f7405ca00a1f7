import { parseConfig, type RopeSettings, ropeSettings } from "./rope-config.ts";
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
  /** The layers that are known to turn nothing, counted from 0. */
  layersWithoutRope?: number[];
  /** The model's code is not one that we have checked, so the numbers follow the config's keys alone. */
  followsKeys?: true;
  /** These are the frequencies for text. An image's pairs count rows and columns instead. */
  isMultimodal?: true;
}

export function scaledRope(
  call: Call,
  { request, lists, turningPairs, isMultimodal }: RopeSettings,
  sequenceLength?: number,
): Rope {
  const asLinear = request.type === "proportional" && {
    type: "linear",
    factor: request.factor ?? 1,
  };
  try {
    const rope = call((native) =>
      native.scaledRope(
        { ...request, ...asLinear, sequenceLength },
        asNumbers("short_factor", lists.short),
        asNumbers("long_factor", lists.long),
      ),
    );
    if (turningPairs !== undefined) {
      rope.inverseFrequencies.fill(0, turningPairs);
      rope.wavelengths.fill(Infinity, turningPairs);
      rope.unscaledWavelengths.fill(Infinity, turningPairs);
    }
    return {
      ...rope,
      ...(isMultimodal && { isMultimodal }),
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
  const { kinds, layersWithoutRope, followsKeys } = ropeSettings(
    typeof config === "string" ? parseConfig(config) : config,
  );
  const length = sequenceLength == null ? undefined : asNumber(sequenceLength);
  const ropes = kinds.map(
    ([name, settings]) => [name, scaledRope(call, settings, length)] as const,
  );
  return {
    ...(ropes[0]?.[1] as Rope),
    ...(ropes.length > 1 && { layerTypes: Object.fromEntries(ropes) }),
    ...(layersWithoutRope && { layersWithoutRope }),
    ...(followsKeys && { followsKeys }),
  };
}
