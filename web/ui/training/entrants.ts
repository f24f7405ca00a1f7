import type { Architecture, Scheme } from "../../engine/types.ts";
import type { Entrant } from "../../jobs/comparison.ts";
import { defaults, presets } from "../../wasm/generated/catalog.ts";
import type { Look } from "../elements/element.ts";
import { schemeSeries } from "../styles/schemes.ts";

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
