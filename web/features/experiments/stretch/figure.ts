import { html, nothing, type TemplateResult } from "lit";
import type { Engine } from "../../../engine/engine.ts";
import { JobRun } from "../../../runtime/jobs/job-run.ts";
import { clamp } from "../../../support/ranges.ts";
import { chart } from "../../../ui/chart/chart.ts";
import type { Series } from "../../../ui/chart/spec.ts";
import { button } from "../../../ui/controls/buttons.ts";
import { notice } from "../../../ui/controls/messages.ts";
import { type Drawing, Figure } from "../../../ui/elements/figure.ts";
import { schemeSeries, variantSeries } from "../../../ui/styles/schemes.ts";
import { type Prediction, predictionPanel, raceStyles, verdictLine } from "../race/prediction.ts";
import { focusRun } from "../race/race.ts";
import { drawHands, handStyles, handsOf } from "./hands.ts";
import { MOST_TIMES, type Scaling, type Stretched, TRAINED_LENGTH, TRAINING_STEPS } from "./job.ts";
import { definition, type Values } from "./settings.ts";
import { captionOf, verdictOf } from "./verdicts.ts";

export default class Stretch extends Figure<Values> {
  static override definition = definition;
  static override styles = [Figure.styles, raceStyles, handStyles];

  readonly #run = new JobRun(this, "stretchRun");
  readonly #tuning = new JobRun(this, "stretchTuning");

  protected override followSettings(engine: Engine): void {
    const { run, seed, tuned, scaling, factor } = this.values;
    this.#run.follow(engine, run === "yes" ? [{ seed }] : []);
    const weights = this.#run.snapshot?.weights;
    this.#tuning.follow(
      engine,
      weights && tuned === "yes" ? [{ seed, weights, scaling, factor }] : [],
    );
  }

  protected override draw(engine: Engine): Drawing {
    const { locale, look, values } = this;
    const text = locale.text.stretch;
    const { factor, scaling } = values;
    const predict = (prediction: Prediction) => {
      this.change({ prediction, run: "yes" });
      void focusRun(this);
    };
    const { snapshot, status } = this.#run;
    const verdict =
      snapshot && status === "done" ? verdictOf(locale, snapshot.accuracies.none) : undefined;
    const asked = html`${predictionPanel(locale, text.asked, values, predict)} ${verdictLine(locale, verdict, values.prediction)}`;
    const hands = handsOf(engine, scaling, factor);
    const accuracy = snapshot?.accuracies[scaling][factor - 1];
    const isRun = values.run === "yes";
    const results = () =>
      html`<div class="stack tight">${this.#chart(snapshot)} ${drawHands(look, hands)}</div> ${this.#progress()}`;
    return {
      body: html`${asked} ${isRun ? results() : nothing}`,
      caption:
        accuracy !== undefined &&
        captionOf(locale, {
          length: factor * TRAINED_LENGTH,
          accuracy,
          tuned: this.#tuning.snapshot,
          hands,
          unscaled: handsOf(engine, "none", factor),
        }),
      below: isRun
        ? html`<div class="controls after-guess">${this.control("factor")} ${this.control("scaling")} ${this.control("tuned")}</div>`
        : nothing,
    };
  }

  #progress(): unknown {
    const { training } = this.locale.text.common;
    const runs = [this.#run, this.#tuning];
    const problem = this.#run.problem ?? this.#tuning.problem;
    if (problem) {
      const restart = () => {
        for (const run of runs) run.stop();
      };
      return html`${notice(this.locale.explain(problem))}<div class="buttons">${button(training.restart, restart)}</div>`;
    }
    const done =
      this.#run.status === "running" ? (this.#run.snapshot?.steps ?? 0) : TRAINING_STEPS / 2;
    return runs.some(({ status }) => status === "running")
      ? html`<progress max=${TRAINING_STEPS + 1} value=${done} aria-label=${training.underWay}></progress>`
      : nothing;
  }

  #chart(run: Stretched | undefined): TemplateResult {
    const { locale, look } = this;
    const { stretch: text, lab } = locale.text;
    const { factor, scaling } = this.values;
    const length = factor * TRAINED_LENGTH;
    const curve = (type: Scaling): Series => ({
      ...(type === "none" ? schemeSeries(look, "rope") : variantSeries(look, 0)),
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
              colour: look.palette.accent,
              shape: "dots",
              strong: true,
              points: [{ x: length, y: tuned }],
            },
          ];
    return chart(look, {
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
