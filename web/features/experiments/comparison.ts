import type { Engine } from "../../engine/engine.ts";
import type { ExperimentOptions } from "../../engine/types.ts";
import { EngineError } from "../../engine/wasm/errors.ts";
import { limits } from "../../engine/wasm/generated/catalog.ts";
import type { EntrantPlan } from "./job.ts";

/** One model in a comparison. Two entrants may share a scheme, and differ in any other option. */
export interface Entrant {
  /** Unique within its comparison. */
  id: string;
  label: string;
  colour: string;
  /** So that colour is never alone. */
  dash: readonly number[];
  /** Its architecture and its positions, and whatever else sets it apart. */
  options: Partial<ExperimentOptions> &
    Required<Pick<ExperimentOptions, "scheme" | "architecture">>;
  reportsTable?: boolean;
}

/** Entrants that train on the same examples. */
export interface Comparison {
  entrants: readonly Entrant[];
  seeds: readonly number[];
  steps: number;
  shared: Omit<ExperimentOptions, "scheme" | "seed"> & { length: number };
}

/** A job for each entrant and seed, in that order. Labels and colours have no part in them. */
export const jobsOf = ({ entrants, seeds, steps, shared }: Comparison): EntrantPlan[] =>
  entrants.flatMap(({ options, reportsTable }) =>
    seeds.map((seed, index) => ({
      options: { ...shared, ...options, seed },
      steps,
      reportsTable: reportsTable && index === 0,
    })),
  );

/** Throws the reason why this comparison cannot run, if there is one. */
export function checkComparison(engine: Engine, { entrants, seeds, shared }: Comparison): void {
  let bytes = 0;
  for (const { options } of entrants)
    bytes += seeds.length * engine.experimentBytes({ ...shared, ...options, seed: seeds.at(-1) });
  if (bytes > limits.megabytes.max * 2 ** 20)
    throw new EngineError({ code: "too_much_memory", range: limits.megabytes });
}
