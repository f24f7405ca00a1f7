import type { Architecture, Scheme } from "../../engine/types.ts";
import { defaults, presets } from "../../engine/wasm/generated/catalog.ts";
import type { Look } from "../../ui/elements/element.ts";
import { schemeSeries } from "../../ui/styles/schemes.ts";
import type { Entrant } from "./comparison.ts";

/** The entrant that a scheme's name stands for. A variant is a copy with another id and options. */
export function presetEntrant(look: Look, scheme: Scheme): Entrant {
  const preset: { options: unknown; architecture?: Architecture } = presets[scheme];
  return {
    id: scheme,
    ...schemeSeries(look, scheme),
    options: { scheme, architecture: preset.architecture ?? defaults.experiment.architecture },
    reportsTable: scheme === "learned",
  };
}
