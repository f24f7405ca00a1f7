import { html, nothing, type TemplateResult } from "lit";
import type { Engine } from "../../../engine/engine.ts";
import { JobRun } from "../../../runtime/jobs/job-run.ts";
import { clamp } from "../../../support/ranges.ts";
import { chart } from "../../../ui/chart/chart.ts";
import type { Series } from "../../../ui/chart/spec.ts";
import { button } from "../../../ui/controls/buttons.ts";
import { notice } from "../../../ui/controls/messages.ts";
import type { Changes, Drawing } from "../../../ui/elements/figure.ts";
import { schemeSeries, variantSeries } from "../../../ui/styles/schemes.ts";
import { ExperimentController } from "../experiment.ts";
import { ExperimentFigure } from "../experiment-figure.ts";
import { experimentOf } from "./experiment.ts";
import type { Hand } from "./hands.ts";
import { drawHands, handStyles, handsOf } from "./hands.ts";
import {
  MOST_TIMES,
  type Scaling,
  type Stretched,
  TRAINED_LENGTH,
  TRAINING_STEPS,
  TUNING_STEPS,
} from "./job.ts";
import { definition, type Values } from "./settings.ts";

export default class Stretch extends ExperimentFigure<Values, "stretchRun", Stretched | undefined> {
  static override definition = definition;
  static override styles = [ExperimentFigure.styles, handStyles];

  protected override readonly controller: ExperimentController<
    "stretchRun",
    Stretched | undefined
  > = new ExperimentController(this, "stretchRun");
  protected override experimentOf = experimentOf;
  /** A few more steps for the trained model, at the length and scaling on show. */
  readonly #tuning = new JobRun(this, "stretchTuning");

  /** There is no Train button here, so another seed runs at once, under the same prediction. */
  protected override change(changes: Changes<Values>): void {
    this.changeOnly(changes);
  }

  protected override followSettings(engine: Engine): void {
    super.followSettings(engine);
    const { seed, tuned, scaling, factor } = this.values;
    const weights = this.controller.results?.weights;
    this.#tuning.follow(
      engine,
      weights && tuned === "yes" ? [{ seed, weights, scaling, factor }] : [],
    );
  }

  protected override draw(engine: Engine): Drawing {
    const { factor, scaling, run } = this.values;
    const { results } = this.controller;
    const hands = handsOf(engine, scaling, factor);
    const accuracy = results?.accuracies[scaling][factor - 1];
    const drawResults = () =>
      html`<div class="stack tight">${this.#chart(results)} ${drawHands(this.appearance, hands)}</div> ${this.#progress()}`;
    return {
      body: html`${this.predictionPanel()} ${this.verdictLine()} ${run === "yes" ? drawResults() : nothing}`,
      caption: accuracy !== undefined && this.#caption(engine, accuracy, hands),
      below:
        run === "yes"
          ? html`<div class="controls after-guess">${this.control("factor")} ${this.control("scaling")} ${this.control("tuned")}</div>`
          : nothing,
    };
  }

  #caption(engine: Engine, accuracy: number, hands: Hand[]): string {
    const { locale } = this;
    const { factor } = this.values;
    const text = locale.text.stretch.captions;
    const tuned = this.#tuning.snapshot;
    const step = hands[0]?.step ?? 0;
    const unscaledStep = handsOf(engine, "none", factor)[0]?.step ?? 0;
    return locale.sentences(
      [
        tuned === undefined ? text.score : text.tunedScore,
        locale.fill(text.lost, { count: hands.filter(({ isLost }) => isLost).length }),
        step < unscaledStep && text.squeezed,
      ],
      {
        length: factor * TRAINED_LENGTH,
        accuracy: locale.percent(accuracy),
        tuned: locale.percent(tuned ?? 0),
        steps: TUNING_STEPS,
        step: locale.number(step, 2),
        before: locale.number(unscaledStep, 2),
      },
    );
  }

  #progress(): unknown {
    const { training } = this.locale.text.common;
    const { jobs } = this.controller;
    const runs = [jobs, this.#tuning];
    const problem = jobs.problem ?? this.#tuning.problem;
    if (problem) {
      const restart = () => {
        for (const run of runs) run.stop();
      };
      return html`${notice(this.locale.explain(problem))}<div class="buttons">${button(training.restart, restart)}</div>`;
    }
    const done = jobs.status === "running" ? (jobs.snapshot?.steps ?? 0) : TRAINING_STEPS / 2;
    return runs.some(({ status }) => status === "running")
      ? html`<progress max=${TRAINING_STEPS + 1} value=${done} aria-label=${training.underWay}></progress>`
      : nothing;
  }

  #chart(run: Stretched | undefined): TemplateResult {
    const { locale, appearance } = this;
    const { stretch: text, lab } = locale.text;
    const { factor, scaling } = this.values;
    const length = factor * TRAINED_LENGTH;
    const curve = (type: Scaling): Series => ({
      ...(type === "none" ? schemeSeries(appearance, "rope") : variantSeries(appearance, 0)),
      label: text.scalings[type],
      shape: "line and dots",
      points: run?.accuracies[type].map((y, at) => ({ x: (at + 1) * TRAINED_LENGTH, y })) ?? [],
    });
    const tuned = this.#tuning.snapshot;
    const afterTuning: Series[] =
      tuned === undefined
        ? []
        : [
            {
              label: text.afterTuning,
              colour: appearance.palette.accent,
              shape: "dots",
              strong: true,
              points: [{ x: length, y: tuned }],
            },
          ];
    return chart(appearance, {
      title: text.chart,
      height: this.isOnPhone ? 170 : 230,
      series: [...[...new Set<Scaling>(["none", scaling])].map(curve), ...afterTuning],
      x: {
        title: lab.sequenceLength,
        min: 0,
        max: MOST_TIMES * TRAINED_LENGTH,
        whole: true,
      },
      y: { title: lab.accuracy, min: 0, max: 1, percent: true },
      marker: { x: length, label: locale.fill(text.tokens, { length }) },
      pick: (x) =>
        this.change({ factor: clamp(Math.round(x / TRAINED_LENGTH), { min: 1, max: MOST_TIMES }) }),
    });
  }
}
