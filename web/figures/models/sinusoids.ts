import type { Engine } from "../../engine/engine.ts";
import type { TableAnalysis } from "../../jobs/tables.ts";
import { memoize } from "../../support/memoize.ts";

/** What is on show before a model is loaded. It is small enough to need no worker. */
export const smallSinusoids = memoize((engine: Engine): TableAnalysis => {
  const table = engine.table({ scheme: "sinusoidal", positions: 128, dimensions: 64 });
  return {
    table,
    similarity: engine.compareRows({ first: table, measure: "cosine" }),
    spectrum: engine.spectrum({ table, cycles: 40 }),
    ...engine.principalComponents({ table, count: 3 }),
  };
});
