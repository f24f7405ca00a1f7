import { html, nothing, type TemplateResult } from "lit";
import type { Engine } from "../../engine/engine.ts";
import { readRows, sourceOf } from "../../engine/tables.ts";
import { tableAsNpy } from "../../formats/table-files.ts";
import { jobsOf } from "../../jobs/comparison.ts";
import type { Outcome } from "../../jobs/outcomes.ts";
import { isSame } from "../../support/same.ts";
import { trainedTable } from "../../trained/table.ts";
import { chips } from "../../ui/controls/chips.ts";
import { type Export, exportButtons, fileNamed } from "../../ui/controls/exports.ts";
import { type Changes, type Drawing, Figure } from "../../ui/elements/figure.ts";
import {
  type Prediction,
  predictionPanel,
  raceStyles,
  verdictLine,
} from "../../ui/race/prediction.ts";
import { focusRun, raceBar, raceCurves } from "../../ui/race/race.ts";
import { ComparisonRun } from "../../workers/comparison-run.ts";
import { measurementsAsCsv } from "./csv.ts";
import { closerLook } from "./panels.ts";
import { type LabPlan, planOf } from "./plan.ts";
import { probesFor } from "./probes.ts";
import { definition } from "./settings.ts";
import { labStyles } from "./styles.ts";
import { questions, type Values } from "./values.ts";
import { verdictOf } from "./verdicts.ts";

export default class Lab extends Figure<Values> {
  static override definition = definition;
  static override styles = [Figure.styles, raceStyles, labStyles];

  readonly #run = new ComparisonRun(this, (snapshot, plan) => {
    if (!this.isAside) trainedTable.share(snapshot, plan);
  });

  get #plan(): LabPlan {
    return planOf(this.look, this.values);
  }

  protected override followSettings(engine: Engine): void {
    const [plan, { values }] = [this.#plan, this];
    this.#run.follow(engine, plan, values.run === "yes");
    const probeOf = probesFor(plan, values);
    if (probeOf) void this.#run.probe(plan, probeOf);
  }

  protected override draw(engine: Engine): Drawing {
    const { locale, look, values } = this;
    const [plan, run] = [this.#plan, this.#run];
    const { question } = values;
    const { outcomes, problem } = run;
    const panels = {
      engine,
      look,
      plan,
      values,
      run,
      control: this.control.bind(this),
      change: this.change.bind(this),
    };
    const isPredicting = question !== "free" && values.run === "no";
    // The first two questions keep back the column that answers the third.
    const showsUnseen = question === "longer" || question === "free";
    const verdict =
      outcomes && run.jobs.status === "done"
        ? verdictOf(locale, question, plan, outcomes)
        : undefined;
    return {
      body: html`
        ${chips({
          name: "question",
          legend: locale.text.lab.question,
          labels: questions.map((each) => locale.text.lab.tabs[each]),
          picked: questions.indexOf(question),
          pick: (index) => this.change({ question: questions[index] }),
        })}
        ${question === "free" ? this.#freePlay() : predictionPanel(locale, locale.text.lab.guided[question], values, (guess) => this.#predict(guess))}
        ${isPredicting && !problem ? nothing : raceBar({ engine, look, plan, run, onStart: () => this.#start(plan) })}
        ${outcomes ? raceCurves({ look, plan, outcomes }, showsUnseen) : nothing}
        ${verdictLine(locale, verdict, question === "free" ? "none" : values.prediction)}
      `,
      folds: outcomes && [
        {
          title: locale.text.lab.view,
          settings: ["view", "model", "sequence"],
          draw: () => closerLook({ ...panels, outcomes }),
        },
      ],
      exports:
        outcomes &&
        run.jobs.status !== "failed" &&
        exportButtons(locale, this.#exports(plan, outcomes)),
    };
  }

  /** A change of plan ends the run, so that no result on screen belongs to other settings. */
  protected override change(changes: Changes<Values>): void {
    const before = jobsOf(this.#plan);
    super.change(changes);
    if (!isSame(jobsOf(this.#plan), before)) super.change({ run: "no", prediction: "none" });
    if ("question" in changes) this.forget("view", "sequence");
    if ("task" in changes || "sample" in changes) this.forget("sequence", "language");
  }

  protected override reset(): void {
    this.#run.jobs.stop();
    super.reset();
  }

  #predict(prediction: Prediction): void {
    this.change({ prediction, run: "yes" });
    void focusRun(this);
  }

  #freePlay(): TemplateResult {
    const { task, sample } = this.values;
    return html`${this.control("schemes")}
      <div class="controls">${this.control("task")} ${task === "text" ? this.control("sample") : nothing} ${this.control("steps")}</div>
      ${task === "text" && sample === "own" ? this.control("text") : nothing}
      <p class="note">${this.locale.text.lab.taskNotes[task]}</p>`;
  }

  #start(plan: LabPlan): void {
    this.change({ run: "yes", ...(plan.shared.text ? { language: this.values.language } : {}) });
  }

  #exports(plan: LabPlan, outcomes: Outcome[]): Export[] {
    const { locale } = this;
    const text = locale.text.lab.files;
    const results = () => measurementsAsCsv(locale, plan, outcomes);
    const table = outcomes.find((outcome) => outcome.table)?.table;
    const trainedRows = table && sourceOf(readRows(sourceOf(table), 0, plan.shared.length));
    return [
      { label: text.results, fileName: text.resultsFile, make: results },
      ...(trainedRows
        ? [
            {
              label: text.table,
              fileName: fileNamed(locale.text.schemes.names.learned, "npy"),
              make: () => tableAsNpy(trainedRows),
              remark: text.tableRemark,
            },
          ]
        : []),
    ];
  }
}
