import type { Engine } from "../engine/engine.ts";
import type { ExperimentOptions, Scheme, Table } from "../engine/types.ts";
import { EngineError } from "../wasm/errors.ts";
import { limits } from "../wasm/generated/catalog.ts";
import { Contender, type Outcome } from "./contender.ts";
import type { Job } from "./job.ts";

const CURVE_POINTS = 50;
/** How many training lengths of the learned table are reported. */
export const TABLE_LENGTHS = 4;

export interface ComparisonPlan {
  schemes: readonly Scheme[];
  seeds: readonly number[];
  steps: number;
  shared: Omit<ExperimentOptions, "scheme" | "seed"> & { length: number };
}

interface ComparisonSnapshot {
  step: number;
  outcomes: Outcome[];
  /** The first seed's, if `learned` is among the schemes. */
  learnedTable?: Table;
}

export interface Probe {
  sequence: string;
  scheme: Scheme;
  layer: number;
  head: number;
}

/** The training steps between two points of a curve. Scoring costs about three steps, so not too few. */
export const intervalOf = ({ steps }: ComparisonPlan): number =>
  Math.max(Math.ceil(steps / CURVE_POINTS), Math.min(10, Math.ceil(steps / 10)));

/** Throws the reason why this comparison cannot run, if there is one. */
export function checkComparison(engine: Engine, { schemes, seeds, shared }: ComparisonPlan): void {
  let bytes = 0;
  for (const scheme of schemes)
    bytes += seeds.length * engine.experimentBytes({ ...shared, scheme, seed: seeds.at(-1) });
  if (bytes > limits.megabytes.max * 2 ** 20)
    throw new EngineError({ code: "too_much_memory", range: limits.megabytes });
}

/** Trains several schemes on the same data. How the work is sliced has no effect on the numbers. */
export function comparison(engine: Engine, plan: ComparisonPlan) {
  checkComparison(engine, plan);
  const contenders = plan.schemes.map(
    (scheme) => new Contender(engine, { ...plan.shared, scheme }, plan.seeds),
  );
  const modelOf = (scheme: Scheme) =>
    contenders.find(({ outcome }) => outcome.scheme === scheme)?.model;
  let step = 0;

  function* work(): Generator<"mark" | undefined> {
    for (const contender of contenders) yield* contender.trainTo(0);
    while (step < plan.steps && contenders.some(({ model }) => model)) {
      const next = Math.min(step + intervalOf(plan), plan.steps);
      for (const contender of contenders) yield* contender.trainTo(next);
      step = next;
      if (step < plan.steps) yield "mark";
    }
    for (const contender of contenders) yield* contender.finish();
  }

  const queries = {
    readings: () => contenders.flatMap(({ readings }) => readings),
    probe({ sequence, scheme, layer, head }: Probe) {
      const predictions = contenders.flatMap(({ outcome, model }) =>
        model ? [{ scheme: outcome.scheme, ...model.predict(sequence) }] : [],
      );
      return {
        predictions,
        attention:
          scheme === "lstm" ? undefined : modelOf(scheme)?.attention({ sequence, layer, head }),
      };
    },
  };

  return {
    work: work(),
    queries,
    snapshot: () => ({
      step,
      outcomes: structuredClone(contenders.map(({ outcome }) => outcome)),
      learnedTable: modelOf("learned")?.positionTable(TABLE_LENGTHS * plan.shared.length),
    }),
    dispose() {
      for (const contender of contenders) contender.dispose();
    },
  } satisfies Job<ComparisonSnapshot, typeof queries>;
}
