import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Engine } from "../../engine/engine.ts";
import { warmCharts } from "../../ui/chart/chart.ts";
import { exportButtons } from "../../ui/controls/exports.ts";
import { notice } from "../../ui/controls/messages.ts";
import { trainingBar } from "../../ui/controls/training-bar.ts";
import type { Comparison, ComparisonExperiment } from "./comparison.ts";
import { ExperimentController } from "./experiment.ts";
import { ExperimentFigure } from "./experiment-figure.ts";
import type { EntrantPlan, EntrantRun } from "./job.ts";
import { intervalOf } from "./job.ts";
import { type Outcome, stepOf } from "./outcomes.ts";
import { chartExports, curvesAndScores, type Results } from "./results-view.ts";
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

  protected override exports(): unknown {
    const { shown } = this;
    return shown && exportButtons(this.locale, chartExports(shown));
  }

  /** Records in the settings that the reader has pressed Train. */
  protected onTrain(): void {
    this.changeOnly({ run: "yes" });
  }

  /** The whole experiment: its question, buttons, results and verdict. */
  protected drawExperiment(
    engine: Engine,
    drawResults: (results: Results) => unknown = curvesAndScores,
  ): TemplateResult {
    const { shown, experiment, controller } = this;
    const isPredicting = experiment.asked && this.values.run === "no" && !controller.problem;
    return html`${this.predictionPanel()}
      ${isPredicting ? nothing : this.#trainingBar(engine)}
      ${guard([controller.results], () => (shown ? drawResults(shown) : nothing))}
      ${this.verdictLine()}`;
  }

  /** Train, Pause and Step; or why this comparison cannot run. */
  #trainingBar(engine: Engine): unknown {
    const { locale } = this;
    const text = locale.text.lab;
    const { comparison, plans } = this.experiment;
    const { refusals, problem, jobs, results = [] } = this.controller;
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
