import type { Spread } from "../../../engine/types.ts";
import type { Axis, ChartSpec, Series } from "../../../ui/chart/spec.ts";
import type { Look } from "../../../ui/elements/element.ts";
import type { Comparison } from "../comparison.ts";
import { lengthByPosition } from "../job.ts";
import type { Outcome, Scores } from "../outcomes.ts";

export interface Results {
  look: Look;
  plan: Comparison;
  outcomes: Outcome[];
}

type Measured = [x: number, y: Spread][];

/** A text has no single right continuation, so it is judged by loss; the other tasks by accuracy. */
const measureOf = ({ shared }: Comparison): keyof Scores =>
  shared.task === "text" ? "loss" : "accuracy";

function plot(
  { look, plan, outcomes }: Results,
  title: string,
  measure: keyof Scores,
  measured: (outcome: Outcome) => Measured,
  spec: Pick<ChartSpec, "x" | "marker"> & Pick<Series, "shape">,
): ChartSpec {
  const text = look.locale.text.lab;
  const y: Axis =
    measure === "loss"
      ? { title: text.loss }
      : { title: text.accuracy, min: 0, max: 1, percent: true };
  const series = outcomes.map((outcome) => ({
    ...outcome.entrant,
    shape: spec.shape,
    points: measured(outcome).map(([x, { median }]) => ({ x, y: median })),
    band:
      plan.seeds.length > 1
        ? measured(outcome).map(([x, { min, max }]) => ({ x, min, max }))
        : undefined,
  }));
  return { ...spec, title, series, y, height: 220 };
}

export function trainingChart(results: Results): ChartSpec {
  const text = results.look.locale.text.lab;
  const measure = measureOf(results.plan);
  return plot(
    results,
    text.curves[measure],
    measure,
    ({ curve }) => curve.map((point) => [point.step, point[measure]]),
    {
      x: { title: text.trainingStep, min: 0, max: results.plan.steps, whole: true },
    },
  );
}

export function positionChart(results: Results): ChartSpec {
  const { locale } = results.look;
  const { length, task } = results.plan.shared;
  const scored = lengthByPosition(results.plan.shared);
  const title = locale.fill(locale.text.lab.byPosition, { length: scored });
  const marker = { x: length - 0.5, label: locale.fill(locale.text.lab.trainedOn, { length }) };
  return plot(
    results,
    title,
    "accuracy",
    ({ byPosition }) => byPosition.map((each) => [each.position, each.accuracy]),
    {
      x: { title: locale.text.common.position, min: 0, max: scored - 1, whole: true },
      // A wider grid moves every row, so no place parts the trained cells from the new.
      marker: task === "above" ? undefined : marker,
    },
  );
}

export function lengthChart(results: Results): ChartSpec {
  const { locale } = results.look;
  const { length } = results.plan.shared;
  const measure = measureOf(results.plan);
  const tried = results.outcomes.flatMap(({ byLength }) => byLength.map((each) => each.length));
  const max = Math.max(4 * length, ...tried);
  return plot(
    results,
    locale.text.lab.byLength,
    measure,
    ({ byLength }) => byLength.map((each) => [each.length, each[measure]]),
    {
      x: { title: locale.text.lab.sequenceLength, min: 0, max, whole: true },
      marker: { x: length, label: locale.fill(locale.text.lab.trainedOn, { length }) },
      shape: "line and dots",
    },
  );
}

/** The charts that have points so far, each with a short name. */
export function measuredCharts(results: Results): [name: string, spec: ChartSpec][] {
  const { views, files } = results.look.locale.text.lab;
  const all: [string, ChartSpec][] = [
    [files.curves, trainingChart(results)],
    [views.position, positionChart(results)],
    [views.length, lengthChart(results)],
  ];
  return all.filter(([, { series }]) => series.some(({ points }) => points.length > 0));
}
