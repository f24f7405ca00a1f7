import { css, html, nothing, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import type { Engine } from "../../../engine/engine.ts";
import { readRows, sourceOf } from "../../../engine/tables.ts";
import type { Table } from "../../../engine/types.ts";
import { type Problem, problemOf } from "../../../engine/wasm/errors.ts";
import { limits } from "../../../engine/wasm/generated/catalog.ts";
import { isSame } from "../../../support/same.ts";
import { button } from "../../../ui/controls/buttons.ts";
import { chips } from "../../../ui/controls/chips.ts";
import type { LeftOut } from "../../../ui/controls/copy-link.ts";
import { filePicker } from "../../../ui/controls/file-picker.ts";
import { notice } from "../../../ui/controls/messages.ts";
import type { Appearance } from "../../../ui/elements/element.ts";
import type { Drawing } from "../../../ui/elements/figure.ts";
import { readTable } from "../../checker/array-files/read.ts";
import type { ComparisonExperiment } from "../comparison.ts";
import { ComparisonFigure } from "../comparison-figure.ts";
import { experimentOf } from "./experiment.ts";
import { captionOf, drawMeasures, type Measures, measuresOf, measuresStyles } from "./measures.ts";
import { definition, STARTS, type Values } from "./settings.ts";

/** The file is read on the main thread, so it must be small enough not to stall the page. */
const LARGEST_FILE = 4e6;

export default class Invent extends ComparisonFigure<Values> {
  static override definition = definition;
  static override styles = [
    ComparisonFigure.styles,
    measuresStyles,
    css`
      #formula, .fault code { font: 0.9375em / 1.4 ui-monospace, monospace; }
      .fault code { display: block; margin-bottom: 0.3em; white-space: pre-wrap; overflow-wrap: anywhere; }
      .fault mark { padding-inline: 1px; border-radius: 3px; background: var(--bad); color: var(--card); }
      .picture legend { position: absolute; clip-path: inset(50%); }
      [inert] { opacity: 0.3; }
    `,
  ];

  protected override readonly viewSettings = ["positions"];
  /** A table is too large for a link, so it is no setting. The workbench hands over its own. */
  @property({ attribute: false }) dropped?: { name: string; table: Table };
  @state() private refused?: string;
  /** The last that could be measured. It stays, faded, while a formula is half typed. */
  #measures?: Measures;
  #problem?: Problem;
  #measured: unknown;

  constructor() {
    super();
    this.keep("table", {
      isLarge: true,
      save: () => {
        const { run, prediction } = this.values;
        return this.dropped && { ...this.dropped, run, prediction };
      },
      restore: ({ run, prediction, ...dropped }) => {
        this.dropped = dropped;
        this.changeOnly({ run, prediction });
      },
    });
  }

  /** A link cannot carry the table, so with `run` it would train the formula instead. */
  protected override get linked(): Record<string, string> {
    const { run: _run, prediction: _prediction, ...others } = super.linked;
    return this.dropped ? others : super.linked;
  }

  protected override get leftOut(): LeftOut[] {
    return this.dropped ? ["table"] : super.leftOut;
  }

  protected override get inputs(): unknown[] {
    return [...super.inputs, this.dropped];
  }

  protected override experimentOf(appearance: Appearance, values: Values): ComparisonExperiment {
    return experimentOf(appearance, values, this.dropped?.table);
  }

  protected override get isBlocked(): boolean {
    return super.isBlocked || this.#problem !== undefined;
  }

  protected override followSettings(engine: Engine): void {
    this.#measure(engine);
    super.followSettings(engine);
  }

  #measure(engine: Engine): void {
    const { formula, positions, dimensions } = this.values;
    const wanted = [formula, positions, dimensions, this.dropped];
    if (isSame(wanted, this.#measured)) return;
    [this.#measured, this.#problem] = [wanted, undefined];
    try {
      this.#measures = measuresOf(engine, this.values, this.dropped?.table);
    } catch (error) {
      this.#problem = problemOf(error);
    }
  }

  protected override draw(engine: Engine): Drawing {
    const { locale, appearance, dropped, refused } = this;
    const text = locale.text.invent;
    const [measures, problem] = [this.#measures, this.#problem];
    const height = this.isOnPhone ? 150 : 175;
    const isStale = problem !== undefined || this.refusedFields.includes("formula");
    const isRacing = this.values.run === "yes" && !this.isBlocked;
    const { length } = this.experiment.comparison.shared;
    const maps = html`<div class="stack tight" ?inert=${isStale}>${guard([measures, appearance, height], () => measures && drawMeasures(appearance, measures, height))}</div>`;
    const caption = measures && !isStale && captionOf(locale, measures);
    // Beside the controls, the race takes the place of the other pictures, so that all fits the screen.
    const isRaceAlone = isRacing && this.hasSide;
    // The formula has one slide, and the task and its question the next.
    const slide = this.getAttribute("presented");
    const hidesTask = isRaceAlone || slide === "figure";
    const race = this.drawScene(
      hidesTask ? nothing : this.drawTask(engine, { task: this.values.task, length }),
    );
    if (slide === "asks") return { body: race, below: this.drawQuestion(engine) };
    const ownTable = () =>
      html`${filePicker(text.open, text.formats, (file) => void this.#open(file))} ${refused ? notice(refused) : nothing}`;
    return {
      body: html`${dropped ? this.#droppedName(dropped.name) : this.#editor()} ${problem ? this.#fault(problem) : nothing}
        ${isRaceAlone ? nothing : html`${maps} ${this.hasSide ? nothing : this.takeaway(caption)}`}
        ${isStale ? nothing : race}`,
      caption: !isRacing && caption,
      below: isStale ? nothing : this.drawQuestion(engine),
      // A task is saved and replayed from its settings, which a table is not.
      folds: this.dataset.task ? [] : [{ title: text.ownTable, draw: ownTable }],
      exports: isStale ? undefined : (this.exports() ?? {}),
    };
  }

  protected override get isChanged(): boolean {
    return super.isChanged || Boolean(this.dropped ?? this.refused);
  }

  protected override reset(): void {
    const { dropped } = this;
    this.dropped = this.refused = undefined;
    super.reset(dropped && (() => (this.dropped = dropped)));
  }

  #editor(): TemplateResult {
    const text = this.locale.text.invent;
    const formulas = Object.values(STARTS);
    const start = (index: number) => {
      const { formula } = this.values;
      this.change({ formula: formulas[index] });
      if (!formulas.includes(formula)) this.offerUndo(() => this.change({ formula }));
    };
    return html`${chips({
      name: "start",
      legend: text.startFrom,
      labels: Object.keys(STARTS).map((name) => text.starts[name as keyof typeof STARTS]),
      picked: formulas.indexOf(this.values.formula),
      pick: start,
    })}
      <div data-unexported>${this.control("formula")}<p class="note">${text.letters}</p></div>`;
  }

  #droppedName(name: string): TemplateResult {
    const text = this.locale.text.invent;
    return html`<div class="buttons"><p class="note">${this.locale.fill(text.opened, { name })}</p>${button(text.backToFormula, () => this.#use(undefined))}</div>`;
  }

  #fault(problem: Problem): TemplateResult {
    const { formula } = this.values;
    const { place, found = " " } = problem;
    if (place === undefined) return notice(this.locale.explain(problem));
    // A name is marked whole, with any np. before it.
    const end = Math.max(place, formula.indexOf(found, place)) + found.length;
    return html`<p class="notice fault" role="status"><code>${formula.slice(0, place)}<mark>${formula.slice(place, end) || " "}</mark>${formula.slice(end)}</code>${this.locale.explain(problem)}</p>`;
  }

  #use(dropped: Invent["dropped"]): void {
    [this.dropped, this.refused] = [dropped, undefined];
    this.changeOnly({ run: "no", prediction: "none" });
  }

  async #open(file: File): Promise<void> {
    const { locale } = this;
    if (file.size > LARGEST_FILE) {
      this.refused = locale.fill(locale.text.invent.tooLarge, { size: locale.bytes(LARGEST_FILE) });
      return;
    }
    try {
      const whole = readTable(await file.arrayBuffer());
      const table = readRows(sourceOf(whole), 0, Math.min(whole.rows, limits.words.max));
      this.#use({ name: file.name, table });
    } catch (error) {
      this.refused = `${file.name}: ${locale.explain(problemOf(error))}`;
    }
  }
}
