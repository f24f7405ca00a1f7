import { html, nothing, type TemplateResult } from "lit";
import type { Engine } from "../../../engine/engine.ts";
import { isSame } from "../../../support/same.ts";
import { warmCharts } from "../../../ui/chart/chart.ts";
import type { LeftOut } from "../../../ui/controls/copy-link.ts";
import { exportButtons } from "../../../ui/controls/exports.ts";
import type { Look } from "../../../ui/elements/element.ts";
import { type Changes, Figure } from "../../../ui/elements/figure.ts";
import { type Comparison, jobsOf } from "../comparison.ts";
import { ComparisonRun } from "../comparison-run.ts";
import type { Outcome } from "../outcomes.ts";
import { endingOf, type Fact, type Racing, runFacts } from "./ending.ts";
import { chartExports } from "./exports.ts";
import {
  type Asked,
  predictionPanel,
  type RunValues,
  raceStyles,
  type Verdict,
  verdictLine,
} from "./prediction.ts";
import { focusRun, raceBar, raceCurves } from "./race.ts";

/** A figure that asks for a prediction, races some entrants and gives a verdict. */
export abstract class RaceFigure<Values extends RunValues>
  extends Figure<Values>
  implements Racing
{
  static override styles = [Figure.styles, raceStyles];

  readonly #run = new ComparisonRun(this);

  ending: Racing["ending"];

  constructor() {
    super();
    this.keep("pauses", this.#run);
  }

  protected abstract planIn(look: Look, values: Values): Comparison;

  protected get plan(): Comparison {
    return this.planIn(this.look, this.values);
  }

  /** Which of its questions is on show, if it has several. */
  protected get question(): string {
    return "";
  }

  protected override get leftOut(): LeftOut[] {
    return this.#run.jobs.status === "paused" ? ["pause"] : [];
  }

  /** What a report says of the settings, besides the steps and the seeds. */
  protected get facts(): Fact[] {
    return [];
  }

  protected override followSettings(engine: Engine): void {
    this.#run.follow(engine, this.plan, this.values.run === "yes", this.question);
    this.ending = undefined;
    void warmCharts(this.look);
  }

  /** A change of plan ends the run, so that no result on screen belongs to other settings. */
  protected override change(changes: Changes<Values>): void {
    const before = jobsOf(this.plan);
    super.change(changes);
    if (!isSame(jobsOf(this.plan), before)) this.setRun("no", "none");
  }

  protected override reset(restore?: () => void): void {
    this.#run.reset();
    super.reset(restore);
  }

  protected override exports(): unknown {
    const { locale, look, plan } = this;
    const { outcomes } = this.#run;
    return outcomes && exportButtons(locale, chartExports({ look, plan, outcomes }));
  }

  protected setRun(run: RunValues["run"], prediction = this.values.prediction): void {
    super.change({ run, prediction } as Changes<Values>);
  }

  /** `judge` gets only runs that ended with every entrant sound. */
  protected race(
    engine: Engine,
    asked: Asked,
    judge: (outcomes: Outcome[]) => Verdict,
    show = (outcomes: Outcome[]) => raceCurves({ look: this.look, plan: this.plan, outcomes }),
  ): TemplateResult {
    const { locale, look, plan, values } = this;
    const run = this.#run;
    const { outcomes } = run;
    const isOver =
      run.jobs.status === "done" && outcomes?.every(({ divergedAt }) => divergedAt === undefined);
    const verdict = outcomes && isOver ? judge(outcomes) : undefined;
    const facts = { common: [...this.facts, ...runFacts(locale, plan)], own: [] };
    this.ending = endingOf(run, {
      asked,
      verdict,
      planIn: (other) => this.planIn(other, values),
      facts: () => facts,
    });
    const predict = (prediction: RunValues["prediction"]) => {
      this.setRun("yes", prediction);
      void focusRun(this);
    };
    return html`${predictionPanel(locale, asked, values, predict)}
      ${values.run === "yes" || run.problem ? raceBar({ engine, look, plan, run, onStart: () => this.setRun("yes") }) : nothing}
      ${outcomes ? show(outcomes) : nothing}
      ${verdictLine(locale, verdict, values.prediction)}`;
  }
}
