import { html, nothing, type TemplateResult } from "lit";
import type { Engine } from "../../../engine/engine.ts";
import { prefersReducedMotion } from "../../../runtime/host/timing.ts";
import { chart } from "../../../ui/chart/chart.ts";
import { notice } from "../../../ui/controls/messages.ts";
import { trainingBar } from "../../../ui/controls/training-bar.ts";
import type { Look } from "../../../ui/elements/element.ts";
import { type Comparison, jobsOf } from "../comparison.ts";
import type { ComparisonRun } from "../comparison-run.ts";
import { intervalOf } from "../job.ts";
import { stepOf } from "../outcomes.ts";
import { type Results, trainingChart } from "./charts.ts";
import { scoreTable } from "./scores.ts";

export interface Race {
  engine: Engine;
  look: Look;
  plan: Comparison;
  run: ComparisonRun;
  /** Records in the figure's settings that the run is wanted. */
  onStart(): void;
}

function divergences({ look: { locale }, run }: Race): unknown {
  const diverged = run.outcomes?.filter(({ divergedAt }) => divergedAt !== undefined) ?? [];
  const each = diverged.map(({ entrant, divergedAt = 0 }) =>
    locale.fill(locale.text.lab.divergedAt, { name: entrant.label, step: divergedAt }),
  );
  return each.length > 0
    ? notice(locale.fill(locale.text.lab.divergence, { list: locale.list(each) }))
    : nothing;
}

/** Train, pause and step; or why this comparison cannot run. */
export function raceBar(race: Race): TemplateResult {
  const { engine, look, plan, run, onStart } = race;
  const { locale } = look;
  if (run.problem) return notice(locale.explain(run.problem));
  const done = stepOf(run.outcomes ?? []);
  return html`${trainingBar({
    locale,
    training: run.jobs,
    done,
    total: plan.steps,
    progress: locale.fill(locale.text.lab.progress, { done, total: plan.steps }),
    stepLabel: locale.fill(locale.text.lab.stepBy, { count: intervalOf(plan.steps) }),
    start() {
      onStart();
      run.jobs.start(engine, ...jobsOf(plan));
    },
  })} ${divergences(race)}`;
}

export const raceCurves = (results: Results, showsUnseen = false): TemplateResult =>
  html`<div class="columns lopsided">
    <div class="stack tight">${chart(results.look, trainingChart(results))}</div>
    <div class="stack tight">${scoreTable(results, showsUnseen)}</div>
  </div>`;

/** By then a double click is over, and its second half cannot land on something else. */
const SCROLL_DELAY = 400;

/** The run's first button takes the focus. On a phone it also rises, to leave room for the race. */
export async function focusRun(figure: {
  updateComplete: Promise<unknown>;
  renderRoot: ParentNode;
}): Promise<void> {
  await figure.updateComplete;
  figure.renderRoot.querySelector<HTMLElement>(".training button, .after-guess input")?.focus();
  if (!matchMedia("(max-width: 520px) and (max-height: 1000px)").matches) return;
  const rise = () =>
    figure.renderRoot
      .querySelector(".training button")
      ?.scrollIntoView({ behavior: prefersReducedMotion() ? "auto" : "smooth" });
  setTimeout(rise, SCROLL_DELAY);
}
