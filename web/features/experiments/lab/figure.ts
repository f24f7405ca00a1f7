import { html, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import type { Engine } from "../../../engine/engine.ts";
import { afterPaint } from "../../../runtime/host/timing.ts";
import { isSame } from "../../../support/same.ts";
import { warmCharts } from "../../../ui/chart/chart.ts";
import { button } from "../../../ui/controls/buttons.ts";
import { chips } from "../../../ui/controls/chips.ts";
import type { LeftOut } from "../../../ui/controls/copy-link.ts";
import { exportButtons } from "../../../ui/controls/exports.ts";
import { notice } from "../../../ui/controls/messages.ts";
import type { Look } from "../../../ui/elements/element.ts";
import { type Changes, type Drawing, Figure, type Fold } from "../../../ui/elements/figure.ts";
import { trainedTable } from "../../trained/table.ts";
import { jobsOf } from "../comparison.ts";
import { ComparisonRun } from "../comparison-run.ts";
import { endingOf, type Racing } from "../race/ending.ts";
import { Guesses } from "../race/guesses.ts";
import { type Prediction, predictionPanel, raceStyles, verdictLine } from "../race/prediction.ts";
import { focusRun, raceBar, raceCurves } from "../race/race.ts";
import { schemeCode } from "./code.ts";
import { entrantEditor } from "./editor.ts";
import { listOf, writeEntries } from "./entrant-list.ts";
import { exportsOf } from "./exports.ts";
import { earlierRuns } from "./kept.ts";
import { type KeptRun, type LabRun, Notebook } from "./notebook.ts";
import { LabNotes } from "./notes.ts";
import { closerLook } from "./panels.ts";
import { type LabPlan, planOf } from "./plan.ts";
import { probesFor, schemesIn } from "./probes.ts";
import { refusalsOf } from "./refusals.ts";
import { replaySettings } from "./replay.ts";
import { definition } from "./settings.ts";
import { labStyles } from "./styles.ts";
import { questions, type Values } from "./values.ts";
import { verdictOf } from "./verdicts.ts";
import { factsOf } from "./wording.ts";

/** Beside the models' names, the share of the width that "Try it" has for symbols. */
const SYMBOLS_SHARE = 0.65;

export default class Lab extends Figure<Values> implements Racing {
  static override definition = definition;
  static override styles = [Figure.styles, raceStyles, labStyles];

  /** The number of the earlier run that the reader asked for. Unasked, the last stands in for a missing result. */
  @state() private asked?: number | "none";
  ending: Racing["ending"];
  readonly #notes = new LabNotes(this);
  #notebook = new Notebook();
  readonly #guesses = new Guesses();
  #planned?: { look: Look; values: Values; plan: LabPlan; refusals?: string[] };

  readonly #run: ComparisonRun = new ComparisonRun(this, (snapshot, plan) => {
    const isFirstTable = plan === this.#run.jobs.plans.find(({ reportsTable }) => reportsTable);
    if (isFirstTable && !this.isAside) trainedTable.share(snapshot, plan);
  });

  constructor() {
    super();
    this.keep("guesses", this.#guesses);
    this.keep("pauses", this.#run);
    this.keep("runs", {
      isLarge: true,
      save: () => this.#notebook.save(),
      restore: (runs) => this.#notebook.restore(this.look, runs),
    });
    this.keep("shown", { save: () => this.asked, restore: (asked) => (this.asked = asked) });
  }

  /** The notebook's runs, but for the present one. */
  get #earlier(): KeptRun[] {
    return this.#notebook.runs.filter(({ snapshots }) => snapshots !== this.#run.jobs.snapshots);
  }

  protected override get leftOut(): LeftOut[] {
    const leftOut: LeftOut[] = [];
    if (this.values.question === "free" && this.#earlier.length > 0) leftOut.push("runs");
    if (this.#run.jobs.status === "paused") leftOut.push("pause");
    return leftOut;
  }

  /** Worked out once for each change of settings, and not at each redraw of a run. */
  get #present() {
    const { look, values } = this;
    if (this.#planned?.look !== look || this.#planned.values !== values)
      this.#planned = { look, values, plan: planOf(look, values) };
    return this.#planned;
  }

  protected override followSettings(engine: Engine): void {
    const [present, run] = [this.#present, this.#run];
    const { plan, values } = present;
    void warmCharts(this.look);
    present.refusals ??= refusalsOf(engine, this.locale, plan, values);
    run.follow(
      engine,
      plan,
      values.run === "yes" && present.refusals.length === 0,
      values.question,
    );
    const { status, plans, snapshots } = run.jobs;
    if (status === "done" && values.question === "free")
      this.#notebook.keep({ values, plans, snapshots });
    const probeOf = probesFor(plan, values);
    if (probeOf) void run.probe(plan, probeOf);
  }

  protected override draw(engine: Engine): Drawing {
    const { locale, look, values } = this;
    const [{ plan, refusals = [] }, run] = [this.#present, this.#run];
    const { question } = values;
    const { outcomes, problem } = run;
    const shown = outcomes && { look, plan, values, outcomes };
    const [isFree, isDone] = [question === "free", run.jobs.status === "done"];
    const isPredicting = !isFree && values.run === "no" && !problem;
    // The first two questions keep back the column that answers the third.
    const showsUnseen = question === "longer" || isFree;
    const verdict = outcomes && isDone ? verdictOf(locale, question, plan, outcomes) : undefined;
    const account = {
      asked: question === "free" ? undefined : locale.text.lab.guided[question],
      verdict,
      planIn: (other: Look) => planOf(other, values),
      facts: () => factsOf(locale, plan),
    };
    this.ending = refusals.length > 0 ? "failed" : endingOf(run, account);
    const bar = () =>
      refusals.length > 0
        ? refusals.map(notice)
        : raceBar({ engine, look, plan, run, onStart: () => this.#start(plan) });
    return {
      body: html`
        ${chips({
          name: "question",
          legend: locale.text.lab.question,
          labels: questions.map((each) => locale.text.lab.tabs[each]),
          picked: questions.indexOf(question),
          pick: (index) => this.change({ question: questions[index] }),
        })}
        ${question === "free" ? this.#freePlay(plan) : predictionPanel(locale, locale.text.lab.guided[question], values, (guess) => this.#predict(guess))}
        ${isPredicting ? nothing : bar()}
        ${guard([outcomes], () => (shown ? raceCurves(shown, showsUnseen) : nothing))}
        ${verdictLine(locale, verdict, isFree ? "none" : values.prediction)}
        ${isFree ? this.#earlierRuns(engine) : nothing}
      `,
      folds: [
        shown && this.#closerLook(engine, shown),
        ...(isFree ? this.#notebookFolds(plan) : []),
      ],
      exports:
        shown &&
        run.jobs.status !== "failed" &&
        exportButtons(locale, exportsOf(shown, this.#notes, isDone)),
    };
  }

  /** A change of plan ends the run, so that no result stands under other settings than its own. */
  protected override change(changes: Changes<Values>): void {
    const [before, asked] = [jobsOf(this.#present.plan), this.values];
    super.change(changes);
    if (!isSame(jobsOf(this.#present.plan), before)) {
      super.change({ run: "no", prediction: "none" });
      this.asked = undefined;
    }
    const { question } = this.values;
    const again = this.#guesses.turn(asked, question);
    // Unless it was paused, free play waits for its button, and has the notebook.
    if (again && (question !== "free" || this.#run.pauseOf(question, this.#present.plan)))
      super.change(again);
    if ("question" in changes) this.forget("view", "sequence");
    if ("task" in changes || "sample" in changes) this.forget("sequence", "language");
  }

  protected override get isChanged(): boolean {
    return super.isChanged || this.#notebook.runs.length > 0;
  }

  protected override reset(): void {
    this.#run.reset();
    this.#guesses.clear();
    const notebook = this.#notebook;
    this.#notebook = new Notebook();
    this.asked = undefined;
    super.reset(notebook.runs.length > 0 ? () => (this.#notebook = notebook) : undefined);
  }

  #predict(prediction: Prediction): void {
    this.change({ prediction, run: "yes" });
    void focusRun(this);
  }

  #start(plan: LabPlan): void {
    this.change({ run: "yes", ...(plan.shared.text ? { language: this.values.language } : {}) });
    void focusRun(this);
  }

  #freePlay(plan: LabPlan): TemplateResult {
    const { task, sample, entrants } = this.values;
    return html`${entrants ? this.#editor(plan) : this.#schemes()}
      <div class="controls">${this.control("task")} ${task === "text" ? this.control("sample") : nothing} ${this.control("steps")}</div>
      ${task === "text" && sample === "own" ? this.control("text") : nothing}
      <p class="note">${this.locale.text.lab.taskNotes[task]}</p>`;
  }

  #schemes(): TemplateResult {
    const edit = async () => {
      this.change({ entrants: writeEntries(listOf(this.values).entries) });
      await afterPaint();
      this.renderRoot.querySelector<HTMLElement>(".entrants button")?.focus();
    };
    return html`<div class="stack tight">
      ${this.control("schemes")}
      <div class="buttons">${button(this.locale.text.lab.editor.open, edit, "quiet")}</div>
    </div>`;
  }

  #editor({ entrants }: LabPlan): TemplateResult {
    const { look, values } = this;
    const set = (written: string) => this.change({ entrants: written });
    const drop = (written: string) => {
      set(written);
      this.offerUndo(() => set(values.entrants));
    };
    return html`${guard([look, values], () => entrantEditor({ look, values, entrants, set, drop }))}`;
  }

  #runLabel({ entrants }: LabPlan): string {
    const { locale, values } = this;
    const { lab, common } = locale.text;
    const models = entrants.map(({ label }) => label).join(", ");
    return `${models} · ${lab.tasks[values.task]} · ${common.seed} ${values.seed}`;
  }

  #earlierRuns(engine: Engine): unknown {
    const { look, asked } = this;
    const runs = this.#earlier;
    const standIn = this.#run.outcomes ? undefined : runs[0];
    return earlierRuns({
      look,
      notes: this.#notes,
      runs,
      shown: asked === undefined ? standIn : runs.find(({ number }) => number === asked),
      open: (kept) => this.#notebook.open(engine, look, kept),
      pick: (kept) => (this.asked = kept?.number ?? "none"),
      replay: (kept) => this.#replay(kept),
    });
  }

  #replay({ values }: KeptRun): void {
    const before = { ...replaySettings(this.values), text: this.values.text, run: "no" };
    this.asked = undefined;
    this.forget("sequence");
    super.change(replaySettings(values));
    this.offerUndo(() => super.change(before));
    void focusRun(this);
  }

  #notebookFolds(plan: LabPlan): Fold[] {
    const { locale } = this;
    const { notes, code } = locale.text.lab;
    return [
      {
        title: notes.title,
        draw: () => this.#notes.field(locale, this.values, this.#runLabel(plan)),
      },
      { title: code.title, draw: () => schemeCode(locale, schemesIn(plan)) },
    ];
  }

  #closerLook(engine: Engine, shown: LabRun): Fold {
    const panels = {
      ...shown,
      engine,
      run: this.#run,
      room: this.isOnPhone ? this.width : SYMBOLS_SHARE * this.width,
      control: this.control.bind(this),
      change: this.change.bind(this),
    };
    return {
      title: this.locale.text.lab.view,
      settings: ["view", "model", "variant", "sequence"],
      draw: () => closerLook(panels),
    };
  }
}
