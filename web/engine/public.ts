import type { Engine as WholeEngine } from "./engine.ts";
import { loadEngine as loadWholeEngine } from "./load.ts";
import { type Rope, ropeFromConfig } from "./rope.ts";
import { warningOfUnknownOptions } from "./unknown-options.ts";

/** The engine as programs get it: without what only the page's figures need. */
export type Engine = Omit<WholeEngine, "internals"> & {
  /** RoPE's frequencies, from a parsed config.json. */
  ropeFromConfig(config: unknown, sequenceLength?: number | null): Rope;
};

/** A new engine, with memory of its own. The binary is inside this module: nothing is fetched. */
export async function loadEngine(): Promise<Engine> {
  const { internals, ...engine } = await loadWholeEngine();
  return warningOfUnknownOptions<Engine>(
    {
      ...engine,
      experiment: (options) => warningOfUnknownOptions(engine.experiment(options)),
      ropeFromConfig: (config, length) => ropeFromConfig(internals.call, config, length),
    },
    ["diagnose", "differenceFromPaper", "ropeFromConfig"],
  );
}
