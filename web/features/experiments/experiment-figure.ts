import { css, html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Engine } from "../../engine/engine.ts";
import { prefersReducedMotion } from "../../runtime/host/timing.ts";
import type { JobKind } from "../../runtime/jobs/runner.ts";
import { button } from "../../ui/controls/buttons.ts";
import type { LeftOut } from "../../ui/controls/copy-link.ts";
import { status } from "../../ui/controls/messages.ts";
import type { Appearance } from "../../ui/elements/element.ts";
import { type Changes, Figure } from "../../ui/elements/figure.ts";
import { isPrinting } from "../../ui/elements/printing.ts";
import type { Experiment, ExperimentController, RunResult } from "./experiment.ts";
import { GUESSES, type Prediction, type RunValues } from "./run-settings.ts";
import { type ShownTask, taskPicture, taskStyles } from "./task-picture.ts";

/** By then a double click is over, so its second half cannot land on what has scrolled under it. */
const SCROLL_DELAY = 400;

const styles = css`
  .ask { font-size: 1.0625em; font-weight: 650; line-height: 1.3; }
  .brief, .verdict { max-width: 50em; font-size: 0.9375em; }
  .asked { padding-block: 0.7em; line-height: 1.35; }
  .asked:has(.guesses) { padding-bottom: 0.1em; }
  .verdict { line-height: 1.4; }
  .side .guesses { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 13em), 1fr)); gap: 0.3em; }
  .side .training { gap: 0.3em 0.5em; }
  .side .training .primary { min-width: 0; }
  .side .training button { padding-inline: 0.7em; }
  .results { min-height: 15em; scroll-margin-top: 4em; }
  :host([data-task]) .asked { padding: 0; border: 0; background: none; }
  :host([data-task]) .guesses .quiet { display: none; }
  .verdict:not(:empty) { max-width: none; padding: 0.6em 0.75em; border-radius: 8px; background: var(--panel); }
  .guesses button { padding-block: 0.4em; text-align: left; }
  .scores td { text-align: right; }
  .scores thead th:not(:first-child) { text-align: right; }
  .scores small { display: block; color: var(--muted); }
`;

const unlessEmpty = <Work extends object>(work: Work) =>
  Object.keys(work).length > 0 ? work : undefined;

/** A figure that shows an experiment. Its settings `prediction` and `run` drive the controller. */
export abstract class ExperimentFigure<
  Values extends RunValues,
  Kind extends JobKind,
  Results,
  Shown extends Experiment<Kind, Results> = Experiment<Kind, Results>,
> extends Figure<Values> {
  static override styles = [Figure.styles, styles, taskStyles];

  protected abstract readonly controller: ExperimentController<Kind, Results>;
  /** The settings that choose what is shown of a run, and change nothing in it. */
  protected readonly viewSettings: readonly string[] = [];
  #made?: { inputs: unknown[]; experiment: Shown };

  constructor() {
    super();
    this.keep("guesses", {
      save: () => unlessEmpty(this.controller.predictions),
      restore: (predictions) => (this.controller.predictions = predictions),
    });
    this.keep("pauses", {
      save: () => unlessEmpty(this.controller.pauses),
      restore: (pauses) => (this.controller.pauses = pauses),
    });
  }

  protected abstract experimentOf(appearance: Appearance, values: Values): Shown;

  /** All that `experimentOf` reads. It is called again only when one of these is replaced. */
  protected get inputs(): unknown[] {
    return [this.appearance, this.values];
  }

  protected get experiment(): Shown {
    const { inputs } = this;
    if (!this.#made || this.#made.inputs.some((input, at) => input !== inputs[at]))
      this.#made = { inputs, experiment: this.experimentOf(this.appearance, this.values) };
    return this.#made.experiment;
  }

  /** The finished run. A quiz's task reads it. */
  get result(): RunResult<Kind, Results> | undefined {
    return this.controller.result;
  }

  protected override get leftOut(): LeftOut[] {
    return this.controller.jobs.status === "paused" ? ["pause"] : [];
  }

  /** A refused field keeps its last good value, and nothing may run on a value that is not on show. */
  protected get isBlocked(): boolean {
    return this.refusedFields.some((name) => !this.viewSettings.includes(name));
  }

  /** Reset stops a run, even one that an attribute or an embedded link began. */
  protected override get afterReset() {
    const stopped = this.values.run === "yes" ? { run: "no", prediction: "none" } : {};
    return { ...super.afterReset, ...stopped };
  }

  protected override get isChanged(): boolean {
    const isOfRun = (name: string) => name === "run" || name === "prediction";
    const changed = [...Object.keys(this.linked), ...this.refusedFields];
    const wasOnlyStopped = changed.length > 0 && changed.every(isOfRun);
    return this.values.run === "yes" || (super.isChanged && !wasOnlyStopped);
  }

  protected override followSettings(engine: Engine): void {
    this.controller.follow(engine, this.experiment, this.values.run === "yes" && !this.isBlocked);
  }

  protected override change(changes: Changes<Values>): void {
    const { experiment: previous, values } = this;
    super.change(changes);
    const consequences = this.controller.switchTo(this.experiment, previous, values);
    if (consequences) this.changeOnly(consequences);
  }

  /** Changes these settings and no others: unlike `change`, it does not end a run whose plans differ. */
  protected changeOnly(changes: Changes<Values> | Partial<RunValues>): void {
    super.change(changes as Changes<Values>);
  }

  protected override reset(restore?: () => void): void {
    this.controller.reset();
    super.reset(restore);
  }

  /** The run's first control takes the focus. On a phone the results then rise to the top. */
  protected async focusRun(): Promise<void> {
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>(".training button, .results input:checked")?.focus();
    if (!matchMedia("(max-width: 520px) and (max-height: 1000px)").matches) return;
    const rise = () =>
      this.renderRoot
        .querySelector(".results, .training button")
        ?.scrollIntoView({ behavior: prefersReducedMotion() ? "auto" : "smooth" });
    setTimeout(rise, SCROLL_DELAY);
  }

  protected drawTask(engine: Engine, shown: ShownTask): unknown {
    const { locale, width } = this;
    return guard([locale, width, JSON.stringify(shown)], () =>
      taskPicture(engine, locale, shown, width),
    );
  }

  /** The question, with its guesses until the run starts, and then with the one that was made. */
  protected predictionPanel(): TemplateResult | typeof nothing {
    const { asked } = this.experiment;
    if (!asked || this.isBlocked) return nothing;
    const { ask, brief, guesses } = asked;
    const { prediction, run } = this.values;
    const text = this.locale.text.lab;
    const predict = (guess: Prediction) => {
      this.changeOnly({ run: "yes", prediction: guess });
      void this.focusRun();
    };
    const choose = () => html`<fieldset>
      <legend class="label">${text.predictFirst}</legend>
      <div class="buttons guesses">
        ${GUESSES.map((guess) => button(guesses[guess], () => predict(guess)))}
        ${button(text.justTrain, () => predict("none"), "quiet")}
      </div>
    </fieldset>`;
    const recall =
      prediction === "none" || isPrinting()
        ? nothing
        : html`<p class="brief"><b>${text.prediction}:</b> ${guesses[prediction]}</p>`;
    return html`<div class="asked stack tight"><p class="ask">${ask}</p>${run === "no" ? html`<p class="brief">${brief}</p>${choose()}` : recall}</div>`;
  }

  /** Empty until there is a verdict, so that a screen reader hears it arrive. */
  protected verdictLine(): unknown {
    const { locale } = this;
    const { sentences = [], borneOut } = this.result?.verdict ?? {};
    const [first, ...rest] = sentences;
    const { prediction } = this.values;
    const { held, surprised } = locale.text.lab.verdicts;
    if (this.experiment.asked && prediction !== "none" && !isPrinting())
      rest.push(prediction === borneOut ? held : surprised);
    return status(locale, "verdict", first && html`<b>${first}</b> ${rest.join(" ")}`);
  }
}
