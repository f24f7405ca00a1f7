import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Engine } from "../../engine/engine.ts";
import { warmCharts } from "../../ui/chart/chart.ts";
import { notice } from "../../ui/controls/messages.ts";
import { trainingBar } from "../../ui/controls/training-bar.ts";
import type { Exports } from "../../ui/export/spec.ts";
import { type Comparison, type ComparisonExperiment, pictureFacts } from "./comparison.ts";
import { ExperimentController } from "./experiment.ts";
import { ExperimentFigure } from "./experiment-figure.ts";
import type { EntrantPlan, EntrantRun } from "./job.ts";
import { intervalOf } from "./job.ts";
import { type Outcome, stepOf } from "./outcomes.ts";
import { measuredCharts, type Results, scoreTable, verdictChart } from "./results-view.ts";
import type { RunValues } from "./run-settings.ts";

/** A figure whose experiment trains several entrants side by side, with Train, Pause and Step. */
export abstract class ComparisonFigure<
  Values extends RunValues,
  Plan extends Comparison = Comparison,
> extends ExperimentFigure<Values, "entrantRun", Outcome[], ComparisonExperiment<Plan>> {
  protected override readonly controller: ExperimentController<"entrantRun", Outcome[]> =
    new ExperimentController(this, "entrantRun", (run, plan) => this.onJobDone(run, plan));

  /** Called for each job, once all have ended. */
  protected onJobDone(_run: EntrantRun, _plan: EntrantPlan): void {}

  protected get shown(): (Results & { plan: Plan }) | undefined {
    const { results: outcomes } = this.controller;
    return outcomes && { appearance: this.appearance, plan: this.experiment.comparison, outcomes };
  }

  protected override followSettings(engine: Engine): void {
    super.followSettings(engine);
    void warmCharts(this.appearance);
  }

  protected override exports(): Exports | undefined {
    const { shown, locale, experiment } = this;
    if (!shown) return undefined;
    return {
      charts: () => measuredCharts(shown),
      facts: () => pictureFacts(locale, shown.plan, experiment.facts()),
    };
  }

  /** Records in the settings that the reader has pressed Train. */
  protected onTrain(): void {
    this.changeOnly({ run: "yes" });
  }

  /** The picture of the task, and under it the results once there is a run. */
  protected drawScene(
    task: unknown,
    drawResults = (results: Results): unknown => verdictChart(results, this.hasSide ? 250 : 190),
  ): TemplateResult {
    const { shown, controller, hasSide } = this;
    const results = guard([controller.results, hasSide], () => shown && drawResults(shown));
    return html`${task} ${this.values.run === "yes" && !this.isBlocked ? html`<div class="results stack tight">${results}</div>` : nothing}`;
  }

  /** What stands beside it: the question, the buttons, the verdict and the scores. */
  protected drawQuestion(engine: Engine, { hasScores = true } = {}): TemplateResult {
    const { shown, controller } = this;
    const isPredicting = this.values.run === "no" && !controller.problem && !this.isBlocked;
    return html`${this.predictionPanel()}
      ${isPredicting ? nothing : this.trainingControls(engine)}
      ${this.verdictLine()}
      ${guard([controller.results], () => (shown && hasScores ? scoreTable(shown) : nothing))}`;
  }

  /** Train, Pause and Step; or why this comparison cannot run. */
  protected trainingControls(engine: Engine): unknown {
    const { locale } = this;
    const text = locale.text.lab;
    const { comparison, plans } = this.experiment;
    const { refusals, problem, jobs, results = [] } = this.controller;
    if (this.isBlocked) return notice(text.blocked);
    if (refusals.length > 0) return refusals.map(notice);
    if (problem) return notice(locale.explain(problem));
    const [done, total] = [stepOf(results), comparison.steps];
    const diverged = results.flatMap(({ entrant, divergedAt: step }) =>
      step === undefined ? [] : locale.fill(text.divergedAt, { name: entrant.label, step }),
    );
    return html`${trainingBar({
      locale,
      training: jobs,
      done,
      total,
      progress: locale.fill(text.progress, { done, total }),
      stepLabel: locale.fill(text.stepBy, { count: intervalOf(total) }),
      start: () => {
        this.onTrain();
        jobs.start(engine, ...plans);
      },
    })} ${diverged.length > 0 ? notice(locale.fill(text.divergence, { list: locale.list(diverged) })) : nothing}`;
  }
}
