import { html, nothing, type TemplateResult } from "lit";
import type { Engine } from "../../../engine/engine.ts";
import { JobRun } from "../../../runtime/jobs/job-run.ts";
import { clamp } from "../../../support/ranges.ts";
import { chart } from "../../../ui/chart/chart.ts";
import type { Series } from "../../../ui/chart/spec.ts";
import { button } from "../../../ui/controls/buttons.ts";
import { notice } from "../../../ui/controls/messages.ts";
import type { Changes, Drawing } from "../../../ui/elements/figure.ts";
import { ExperimentController } from "../experiment.ts";
import { ExperimentFigure } from "../experiment-figure.ts";
import { experimentOf, type Method, type Scored } from "./experiment.ts";
import type { Hand } from "./hands.ts";
import { drawHands, handStyles, handsOf } from "./hands.ts";
import { MOST_TIMES, TRAINED_LENGTH, TRAINING_STEPS, TUNING_STEPS } from "./job.ts";
import { drawMethods, lookOf, methodStyles, methods } from "./methods.ts";
import { definition, type Values } from "./settings.ts";

export default class Stretch extends ExperimentFigure<Values, "stretchRun", Scored> {
  static override definition = definition;
  static override styles = [ExperimentFigure.styles, handStyles, methodStyles];

  protected override readonly controller: ExperimentController<"stretchRun", Scored> =
    new ExperimentController(this, "stretchRun");
  protected override experimentOf = experimentOf;
  protected override readonly viewSettings = ["factor"];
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
    const { appearance, hasSide } = this;
    const { factor, scaling, run } = this.values;
    if (run === "no" || this.isBlocked) {
      const tested = MOST_TIMES * TRAINED_LENGTH;
      const body = this.drawTask(engine, { task: "previous", length: TRAINED_LENGTH, tested });
      return { body, below: this.predictionPanel() };
    }
    const { lab, common } = this.locale.text;
    const { results } = this.controller;
    const hands = handsOf(engine, scaling, factor);
    const scoreOf = (method: Method) => results?.accuracies[method][factor - 1];
    const accuracy = scoreOf(scaling);
    const caption = accuracy !== undefined && this.#caption(engine, accuracy, hands);
    const letters = this.locale.fill(this.locale.text.stretch.letters, { factor });
    const controls = html`<div class="controls">${this.control("factor")} ${this.control("tuned")}</div>`;
    const dials = html`<div class="stack tight">${drawHands(appearance, hands)} ${this.takeaway(caption)}</div>`;
    // On a phone the verdict follows its chart, and the dials the list that changes them.
    return {
      body: html`${hasSide ? nothing : this.predictionPanel()}<div class="results stack tight">
        ${this.#chart(results)} ${this.#progress()} ${hasSide ? nothing : this.verdictLine()}
        ${drawMethods(appearance, scoreOf, scaling, (picked) => this.change({ scaling: picked }))}
        ${hasSide ? html`<p class="note">${letters}</p>` : nothing}
      </div>`,
      below: hasSide
        ? html`${this.predictionPanel()} ${this.verdictLine()} ${dials} ${controls}`
        : html`${dials} ${controls} <p class="note">${letters}</p>`,
      exports: results && {
        facts: () => [
          [lab.task, lab.tasks.previous],
          [lab.length, String(TRAINED_LENGTH)],
          [common.seed, String(this.values.seed)],
        ],
      },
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

  #chart(run: Scored | undefined): TemplateResult {
    const { locale, appearance } = this;
    const { stretch: text, lab } = locale.text;
    const { factor, scaling } = this.values;
    const length = factor * TRAINED_LENGTH;
    const curve = (type: Method): Series => ({
      ...lookOf(appearance, type),
      shape: type === scaling ? "line and dots" : "line",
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
              points: [{ x: length, y: tuned, label: text.afterTuning }],
            },
          ];
    return chart(appearance, {
      title: text.chart,
      height: this.isOnPhone ? 170 : 280,
      series: [...methods.map(curve), ...afterTuning],
      hideLegend: true,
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
