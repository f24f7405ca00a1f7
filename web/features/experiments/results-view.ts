import { html, nothing, type TemplateResult } from "lit";
import type { Locale } from "../../content/locale.ts";
import type { Spread } from "../../engine/types.ts";
import { chart } from "../../ui/chart/chart.ts";
import { swatch } from "../../ui/chart/legend.ts";
import type { Axis, ChartSpec, Series } from "../../ui/chart/spec.ts";
import type { Appearance } from "../../ui/elements/element.ts";
import type { NamedChart } from "../../ui/export/spec.ts";
import type { Comparison } from "./comparison.ts";
import { lengthByPosition } from "./job.ts";
import type { Outcome, Scores } from "./outcomes.ts";

// The charts and the table of a comparison, on screen and in reports.

export interface Results {
  appearance: Appearance;
  plan: Comparison;
  outcomes: Outcome[];
}

type Measured = [x: number, y: Spread][];

/** A text has no single right continuation, so it is judged by loss; the other tasks by accuracy. */
const measureOf = ({ shared }: Comparison): keyof Scores =>
  shared.task === "text" ? "loss" : "accuracy";

function plot(
  { appearance, plan, outcomes }: Results,
  title: string,
  measure: keyof Scores,
  measured: (outcome: Outcome) => Measured,
  spec: Pick<ChartSpec, "x" | "marker"> & Pick<Series, "shape">,
): ChartSpec {
  const text = appearance.locale.text.lab;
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

function trainingChart(results: Results): ChartSpec {
  const text = results.appearance.locale.text.lab;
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
  const { locale } = results.appearance;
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
      // A wider grid moves every row, so no one position separates the trained cells from the new.
      marker: task === "above" ? undefined : marker,
    },
  );
}

export function lengthChart(results: Results): ChartSpec {
  const { locale } = results.appearance;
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

function probeChart(results: Results): ChartSpec {
  const text = results.appearance.locale.text.why.probe;
  const x = { title: text.depth, min: 0, whole: true };
  const measured = ({ byDepth }: Outcome): Measured => [...byDepth.entries()];
  return {
    ...plot(results, text.title, "loss", measured, { x, shape: "line and dots" }),
    y: { title: text.error, min: 0 },
  };
}

/** The charts that have points so far, each with a short name. */
export function measuredCharts(results: Results): NamedChart[] {
  const { views, files } = results.appearance.locale.text.lab;
  return [
    { name: files.curves, chart: trainingChart(results) },
    { name: views.position, chart: positionChart(results) },
    { name: views.length, chart: lengthChart(results) },
    { name: results.appearance.locale.text.why.probe.title, chart: probeChart(results) },
  ].filter(({ chart }) => chart.series.some(({ points }) => points.length > 0));
}

interface Column {
  title: string;
  of(outcome: Outcome): Spread | undefined;
  print(value: number): string;
}

function columnsOf(locale: Locale, { shared, judgedBy }: Comparison): Column[] {
  const text = locale.text.lab;
  const percent = (value: number) => locale.percent(value);
  const accuracy: Column = {
    title: text.accuracy,
    of: ({ curve }) => curve.at(-1)?.accuracy,
    print: percent,
  };
  if (shared.task === "text") {
    const print = (value: number) => locale.fixed(value);
    const last: Column = { title: text.loss, of: ({ curve }) => curve.at(-1)?.loss, print };
    return [{ title: text.lowestLoss, of: ({ lowestLoss }) => lowestLoss, print }, last, accuracy];
  }
  const steps: Column = {
    title: text.stepsToSolve,
    of: ({ solvedAt }) => solvedAt,
    print: (value) => (value < Infinity ? locale.number(value) : "—"),
  };
  const unseen: Column = {
    title: text.unseen,
    of: (outcome) => outcome.unseen?.accuracy,
    print: percent,
  };
  const probed: Column = {
    title: locale.text.why.probe.last,
    of: ({ byDepth }) => byDepth.at(-1),
    print: (value) => locale.fixed(value, 1),
  };
  if (judgedBy === "probe") return [accuracy, probed];
  if (judgedBy)
    return { speed: [steps], accuracy: [accuracy], unseen: [accuracy, unseen] }[judgedBy];
  return shared.task === "previous" ? [accuracy, steps, unseen] : [accuracy, steps];
}

export function scoreTable({ appearance, plan, outcomes }: Results): TemplateResult {
  const { locale } = appearance;
  const text = locale.text.lab;
  const columns = columnsOf(locale, plan);
  const cell = (outcome: Outcome, { of, print }: Column) => {
    const spread = of(outcome);
    const [low, high] = spread ? [print(spread.min), print(spread.max)] : [];
    // Some models can never be scored on longer input.
    const missing = outcome.byLength.length > 0 ? "—" : "…";
    return html`<td>${spread ? print(spread.median) : missing}${low === high ? nothing : html` <small>${locale.fill(text.range, { low: low ?? "", high: high ?? "" })}</small>`}</td>`;
  };
  const row = (outcome: Outcome) => {
    const { entrant } = outcome;
    const cells =
      outcome.divergedAt === undefined
        ? columns.map((column) => cell(outcome, column))
        : html`<td colspan=${columns.length}>${text.diverged}</td>`;
    return html`<tr><th scope="row"><span class="keyed">${swatch(entrant)}${entrant.label}</span></th>${cells}</tr>`;
  };
  return html`<table class="scores">
      <thead><tr><th scope="col">${text.model}</th>${columns.map(({ title }) => html`<th scope="col">${title}</th>`)}</tr></thead>
      <tbody>${outcomes.map(row)}</tbody>
    </table>
    ${plan.seeds.length > 1 ? html`<p class="note">${locale.fill(text.spread, { count: plan.seeds.length })}</p>` : nothing}`;
}

/** The chart that the verdict is about. Until what is scored last is there, it is the curves. */
export function verdictChart(results: Results, height: number): TemplateResult {
  const isScored = results.outcomes.every(({ byPosition }) => byPosition.length > 0);
  const last = {
    speed: trainingChart,
    accuracy: trainingChart,
    unseen: positionChart,
    probe: probeChart,
  };
  const draw = isScored ? last[results.plan.judgedBy ?? "accuracy"] : trainingChart;
  return chart(results.appearance, { ...draw(results), height });
}

/** The training curves beside the scores. */
export const curvesAndScores = (results: Results): TemplateResult =>
  html`<div class="columns lopsided">
    <div class="stack tight">${chart(results.appearance, trainingChart(results))}</div>
    <div class="stack tight">${scoreTable(results)}</div>
  </div>`;
