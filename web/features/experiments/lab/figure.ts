import { css, html, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import type { Engine } from "../../../engine/engine.ts";
import { afterPaint } from "../../../runtime/host/timing.ts";
import { isSame } from "../../../support/same.ts";
import { button } from "../../../ui/controls/buttons.ts";
import { chips } from "../../../ui/controls/chips.ts";
import type { LeftOut } from "../../../ui/controls/copy-link.ts";
import type { Changes, Drawing, Fold } from "../../../ui/elements/figure.ts";
import { trainedTable } from "../../trained/table.ts";
import { ComparisonFigure } from "../comparison-figure.ts";
import { type EntrantPlan, type EntrantRun, lengthByPosition } from "../job.ts";
import { curvesAndScores } from "../results-view.ts";
import { schemeCode } from "./code.ts";
import { earlierRuns } from "./earlier-runs.ts";
import { entrantEditor } from "./editor.ts";
import { listOf, writeEntries } from "./entrant-list.ts";
import { experimentOf, type LabPlan } from "./experiment.ts";
import { exportsOf } from "./exports.ts";
import { type KeptRun, type LabRun, Notebook } from "./notebook.ts";
import { LabNotes } from "./notes.ts";
import { closerLook } from "./panels.ts";
import { Prober } from "./probes.ts";
import { definition } from "./settings.ts";
import { isOffMainPath, questions, replaySettings, type Values } from "./values.ts";

const labStyles = css`
  .questions legend { position: absolute; clip-path: inset(50%); }
  .questions .chip { padding-inline: 0.6em; font-size: 0.875em; }
  :host(:is([data-task], [presented="asks"])) .questions { display: none; }
  .pair { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 12em), 1fr)); gap: 0.5em; }
  .answers :is(tbody, tr) { display: contents; }
  .answers { display: grid; grid-template-columns: fit-content(35%) minmax(0, 1fr); }
  .answers th { overflow-wrap: anywhere; }
  .answers th small { color: var(--muted); }
  .answers td { display: flex; align-items: center; padding-right: 0; font-family: ui-monospace, monospace; }
  .answers td span { flex: 0 1 1.15em; min-width: 0; text-align: center; }
  .answers .row-start:not(:first-child) { box-shadow: -1px 0 var(--outline); }
  .answers tbody + tbody tr:first-child > * { margin-top: 1.2em; }
  .entrants li { border-bottom: 1px solid var(--line); }
  .entrant { display: flex; flex-wrap: wrap; gap: 0 1em; align-items: center; font-size: 0.9375em; }
  .keyed { min-width: 0; overflow-wrap: break-word; }
  .entrant .keyed { overflow-wrap: anywhere; }
  .actions { display: flex; margin-left: auto; }
  .actions button { padding-inline: 0.5em; font-size: 0.9375em; }
  .fields { margin-bottom: 0.6em; padding: 0.7em; border-radius: 8px; background: var(--panel); }
  .fields .control.number { flex: 1 1 8em; max-width: 14em; }
  .fields .controls:not(:has(.problem:not(:empty))) { align-items: end; }
  #entrant-formula { font-family: ui-monospace, monospace; }
  .kept { padding: 0.75em; border: 1.5px dashed var(--outline); border-radius: 10px; }
  .kept .ask { font-size: 1em; }
  .facts { display: flex; flex-wrap: wrap; gap: 0 1.1em; overflow-wrap: anywhere; }
  .facts b { color: var(--ink); font-weight: 600; }
  #notes { min-height: 6em; max-height: 20em; }
  posenc-ui-scheme-code .source { height: auto; min-height: 14em; max-height: none; field-sizing: content; }
  del { border-radius: 3px; background: color-mix(in srgb, var(--bad) 14%, var(--card)); color: var(--bad); }
  @media (max-width: 520px) {
    .answers { grid-template-columns: minmax(0, 1fr); }
    .answers tbody + tbody tr:first-child > td { margin-top: 0; }
    .answers th { padding-bottom: 0; border: 0; }
  }
  .other-notes { margin: 0; font-size: 0.9375em; overflow-wrap: anywhere; }
  .other-notes dt { margin-top: 0.5em; color: var(--muted); font-size: 0.875em; }
  .other-notes dd { margin: 0; white-space: pre-wrap; }
`;

/** Beside the models' names, the share of the width that "Try it" has for symbols. */
const SYMBOLS_SHARE = 0.65;

export default class Lab extends ComparisonFigure<Values, LabPlan> {
  static override definition = definition;
  static override styles = [ComparisonFigure.styles, labStyles];

  protected override experimentOf = experimentOf;
  protected override readonly viewSettings = ["variant", "layer", "head", "sequence"];
  /** The number of the earlier run that the reader picked. Until then, the last is shown while there is no result. */
  @state() private pickedRun?: number | "none";
  readonly #notes = new LabNotes(this);
  #notebook = new Notebook();
  /** Once the further questions have been offered, they stay. */
  #offersAll = false;
  readonly #prober = new Prober(this, this.controller.jobs);

  constructor() {
    super();
    this.keep("runs", {
      isLarge: true,
      save: () => this.#notebook.save(),
      restore: (runs) => this.#notebook.restore(this.appearance, runs),
    });
    this.keep("shown", {
      save: () => this.pickedRun,
      restore: (picked) => (this.pickedRun = picked),
    });
  }

  /** The notebook's runs, but for the present one. */
  get #earlier(): KeptRun[] {
    const present = this.controller.jobs.snapshots;
    return this.#notebook.runs.filter(({ snapshots }) => snapshots !== present);
  }

  /** Free play's list of models and its earlier runs need the whole width. */
  protected override get hasSide(): boolean {
    return super.hasSide && this.values.question !== "free";
  }

  protected override get leftOut(): LeftOut[] {
    const hasEarlierRuns = this.values.question === "free" && this.#earlier.length > 0;
    return hasEarlierRuns ? ["runs", ...super.leftOut] : super.leftOut;
  }

  /** The page's other figures may show the first learned table. */
  protected override onJobDone(run: EntrantRun, plan: EntrantPlan): void {
    const first = this.controller.jobs.plans.find(({ reportsTable }) => reportsTable);
    if (plan === first && !this.isAside) trainedTable.share(run, plan);
  }

  protected override followSettings(engine: Engine): void {
    super.followSettings(engine);
    const { values, result } = this;
    this.#offersAll ||= isOffMainPath(values);
    if (result && values.question === "free")
      this.#notebook.keep({ values, plans: result.plans, snapshots: result.snapshots });
    void this.#prober.follow(this.experiment.comparison, values);
  }

  protected override draw(engine: Engine): Drawing {
    const { locale, values } = this;
    const { question } = values;
    const plan = this.experiment.comparison;
    const shown = this.shown && { ...this.shown, values };
    const isFree = question === "free";
    const { task, length } = plan.shared;
    const tested = question === "longer" ? lengthByPosition(plan.shared) : undefined;
    const offered = this.#offersAll ? questions : questions.slice(0, questions.indexOf("free") + 1);
    return {
      body: html`
        <div class="questions">${chips({
          name: "question",
          legend: locale.text.lab.question,
          labels: offered.map((each) => locale.text.lab.tabs[each]),
          picked: offered.indexOf(question),
          pick: (index) => this.change({ question: offered[index] }),
        })}</div>
        ${isFree ? this.#freePlay(engine, plan) : this.drawScene(this.drawTask(engine, { task, length, tested }))}
      `,
      below: isFree ? nothing : this.drawQuestion(engine),
      folds: [
        shown && this.#closerLook(engine, shown),
        ...(isFree ? this.#notebookFolds(plan) : []),
      ],
      exports:
        shown && this.controller.jobs.status !== "failed"
          ? { ...this.exports(), files: exportsOf(shown, this.#notes, this.result !== undefined) }
          : undefined,
    };
  }

  protected override change(changes: Changes<Values>): void {
    const { plans } = this.experiment;
    super.change(changes);
    if (!isSame(this.experiment.plans, plans)) this.pickedRun = undefined;
    if ("question" in changes) this.forget("view", "sequence");
    if ("task" in changes || "sample" in changes) this.forget("sequence", "language");
  }

  protected override get isChanged(): boolean {
    return super.isChanged || this.#notebook.runs.length > 0;
  }

  protected override reset(): void {
    const notebook = this.#notebook;
    this.#notebook = new Notebook();
    this.pickedRun = undefined;
    super.reset(notebook.runs.length > 0 ? () => (this.#notebook = notebook) : undefined);
  }

  /** A run on a text pins its language, so that translating the page does not end the run. */
  protected override onTrain(): void {
    const readsText = Boolean(this.experiment.comparison.shared.text);
    this.change({ run: "yes", ...(readsText && { language: this.values.language }) });
    void this.focusRun();
  }

  #freePlay(engine: Engine, plan: LabPlan): TemplateResult {
    const { shown } = this;
    const { task, sample, entrants } = this.values;
    return html`${entrants ? this.#editor(plan) : this.#schemes()}
      <div class="controls">${this.control("task")} ${task === "text" ? this.control("sample") : nothing} ${this.control("steps")}</div>
      ${task === "text" && sample === "own" ? this.control("text") : nothing}
      <p class="note">${this.locale.text.lab.taskNotes[task]}</p>
      ${this.trainingControls(engine)}
      ${guard([this.controller.results], () => (shown ? curvesAndScores(shown) : nothing))}
      ${this.verdictLine()} ${this.#earlierRuns(engine)}`;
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
    const { appearance, values } = this;
    const set = (written: string) => this.change({ entrants: written });
    const drop = (written: string) => {
      set(written);
      this.offerUndo(() => set(values.entrants));
    };
    return html`${guard([appearance, values], () => entrantEditor({ appearance, values, entrants, set, drop }))}`;
  }

  #runLabel({ entrants }: LabPlan): string {
    const { locale, values } = this;
    const { lab, common } = locale.text;
    const models = entrants.map(({ label }) => label).join(", ");
    return `${models} · ${lab.tasks[values.task]} · ${common.seed} ${values.seed}`;
  }

  #earlierRuns(engine: Engine): unknown {
    const { appearance, pickedRun } = this;
    const runs = this.#earlier;
    const standIn = this.controller.results ? undefined : runs[0];
    return earlierRuns({
      appearance,
      notes: this.#notes,
      runs,
      shown: pickedRun === undefined ? standIn : runs.find(({ number }) => number === pickedRun),
      open: (kept) => this.#notebook.open(engine, appearance, kept),
      pick: (kept) => (this.pickedRun = kept?.number ?? "none"),
      replay: (kept) => this.#replay(kept),
    });
  }

  #replay({ values }: KeptRun): void {
    const before = { ...replaySettings(this.values), text: this.values.text, run: "no" };
    this.pickedRun = undefined;
    this.forget("sequence");
    this.changeOnly(replaySettings(values));
    this.offerUndo(() => this.changeOnly(before));
    void this.focusRun();
  }

  #notebookFolds(plan: LabPlan): Fold[] {
    const { locale } = this;
    const { notes, code } = locale.text.lab;
    return [
      {
        title: notes.title,
        draw: () => this.#notes.field(locale, this.values, this.#runLabel(plan)),
      },
      { title: code.title, draw: () => schemeCode(locale, plan.entrants) },
    ];
  }

  #closerLook(engine: Engine, shown: LabRun): Fold {
    const panels = {
      ...shown,
      engine,
      isDone: this.result !== undefined,
      answers: this.#prober.answers,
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
