import { html, nothing, type TemplateResult } from "lit";
import type { Engine } from "../../engine/engine.ts";
import { readRows, sourceOf } from "../../engine/tables.ts";
import { tableAsNpy } from "../../formats/table-files.ts";
import { jobsOf } from "../../jobs/comparison.ts";
import { intervalOf } from "../../jobs/entrant-run.ts";
import { type Outcome, stepOf } from "../../jobs/outcomes.ts";
import { isSame } from "../../support/same.ts";
import { trainedTable } from "../../trained/table.ts";
import { button } from "../../ui/controls/buttons.ts";
import { chips } from "../../ui/controls/chips.ts";
import { type Export, exportButtons, fileNamed } from "../../ui/controls/exports.ts";
import { notice, status } from "../../ui/controls/messages.ts";
import { type Changes, type Drawing, Figure } from "../../ui/elements/figure.ts";
import { trainingBar } from "../../ui/training/bar.ts";
import { ComparisonRun } from "../../workers/comparison-run.ts";
import { closerLook, curves } from "./panels.ts";
import { type LabPlan, planOf } from "./plan.ts";
import { probesFor } from "./probes.ts";
import { measurementsAsCsv } from "./scores.ts";
import { definition } from "./settings.ts";
import { labStyles } from "./styles.ts";
import { type Guided, type Prediction, questions, type Values } from "./values.ts";
import { verdictOf } from "./verdicts.ts";

const GUESSES = ["a", "b", "c"] as const;

export default class Lab extends Figure<Values> {
  static override definition = definition;
  static override styles = [Figure.styles, labStyles];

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
    return {
      body: html`
        ${chips({
          name: "question",
          legend: locale.text.lab.question,
          labels: questions.map((each) => locale.text.lab.tabs[each]),
          picked: questions.indexOf(question),
          pick: (index) => this.change({ question: questions[index] }),
        })}
        ${question === "free" ? this.#freePlay() : this.#guided(question, isPredicting)}
        ${problem ? notice(locale.explain(problem)) : isPredicting ? nothing : this.#bar(engine, plan)}
        ${this.#divergences()}
        ${outcomes ? curves({ ...panels, outcomes }) : nothing}
        ${status(locale, "verdict", this.#verdict(plan))}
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

  async #predict(prediction: Prediction): Promise<void> {
    this.change({ prediction, run: "yes" });
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>(".training button")?.focus();
  }

  #guided(question: Guided, isPredicting: boolean): TemplateResult {
    const text = this.locale.text.lab;
    const { ask, brief, guesses } = text.guided[question];
    const { prediction } = this.values;
    const choose = () => html`<fieldset>
      <legend class="label">${text.predictFirst}</legend>
      <div class="buttons guesses">
        ${GUESSES.map((guess) => button(guesses[guess], () => this.#predict(guess)))}
        ${button(text.justTrain, () => this.#predict("none"), "quiet")}
      </div>
    </fieldset>`;
    const recall =
      prediction === "none"
        ? nothing
        : html`<p class="brief"><b>${text.prediction}:</b> ${guesses[prediction]}</p>`;
    return html`<div class="asked stack tight"><p class="ask">${ask}</p><p class="brief">${brief}</p>${isPredicting ? choose() : recall}</div>`;
  }

  #freePlay(): TemplateResult {
    const { task, sample } = this.values;
    return html`${this.control("schemes")}
      <div class="controls">${this.control("task")} ${task === "text" ? this.control("sample") : nothing} ${this.control("steps")}</div>
      ${task === "text" && sample === "own" ? this.control("text") : nothing}
      <p class="note">${this.locale.text.lab.taskNotes[task]}</p>`;
  }

  #bar(engine: Engine, plan: LabPlan): TemplateResult {
    const { locale } = this;
    const done = stepOf(this.#run.outcomes ?? []);
    return trainingBar({
      locale,
      training: this.#run.jobs,
      done,
      total: plan.steps,
      progress: locale.fill(locale.text.lab.progress, { done, total: plan.steps }),
      stepLabel: locale.fill(locale.text.lab.stepBy, { count: intervalOf(plan.steps) }),
      start: () => {
        this.change({
          run: "yes",
          ...(plan.shared.text ? { language: this.values.language } : {}),
        });
        this.#run.jobs.start(engine, ...jobsOf(plan));
      },
    });
  }

  #divergences(): unknown {
    const { locale } = this;
    const diverged = this.#run.outcomes?.filter(({ divergedAt }) => divergedAt !== undefined) ?? [];
    const each = diverged.map(({ entrant, divergedAt = 0 }) =>
      locale.fill(locale.text.lab.divergedAt, {
        name: entrant.label,
        step: divergedAt,
      }),
    );
    return each.length > 0
      ? notice(locale.fill(locale.text.lab.divergence, { list: locale.list(each) }))
      : nothing;
  }

  #verdict(plan: LabPlan): unknown {
    const { outcomes, jobs } = this.#run;
    if (jobs.status !== "done" || !outcomes) return nothing;
    const { question, prediction } = this.values;
    const { sentences, borneOut } = verdictOf(this.locale, question, plan, outcomes);
    if (sentences.length === 0) return nothing;
    const { held, surprised } = this.locale.text.lab.verdicts;
    const judgement =
      question !== "free" && prediction !== "none" && (prediction === borneOut ? held : surprised);
    return html`<b>${sentences[0]}</b> ${[...sentences.slice(1), judgement].filter(Boolean).join(" ")}`;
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
