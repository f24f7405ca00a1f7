import { html, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { reportOf } from "../../content/diagnosis-report.ts";
import type { Engine } from "../../engine/engine.ts";
import type { CheckedTable } from "../../jobs/tables.ts";
import { copyable } from "../../ui/controls/copyable.ts";
import { filePicker } from "../../ui/controls/file-picker.ts";
import { notice } from "../../ui/controls/messages.ts";
import { analysisProgress } from "../../ui/controls/progress.ts";
import { textArea } from "../../ui/controls/text-area.ts";
import { vacancy, vacancyStyles } from "../../ui/drawing/vacancy.ts";
import { type Drawing, Figure, type Fold } from "../../ui/elements/figure.ts";
import { TableCheck } from "./check.ts";
import { exampleText } from "./examples.ts";
import { drawMap } from "./maps.ts";
import { drawFormulas, reportStyles, verdictOf } from "./report.ts";
import { definition, type Values } from "./settings.ts";
import { SNIPPETS } from "./snippets.ts";

/** From this width on, the difference stands beside the table. Below it, it is a fold. */
const SIDE_BY_SIDE = 680;
const TITLE_HEIGHT = 27;

export default class Checker extends Figure<Values> {
  static override definition = definition;
  static override styles = [Figure.styles, vacancyStyles, reportStyles];

  /** The student's own text or file. It is kept while an example is shown. */
  @state() private own: string | File = "";
  readonly #check = new TableCheck(this);
  /** What the present check is of. */
  #checked?: { example: Values["example"]; own: string | File };

  protected override followSettings(engine: Engine): void {
    const { own } = this;
    const { example } = this.values;
    const last = this.#checked;
    if (last?.example === example && last.own === own) return;
    this.#checked = { example, own };
    if (example === "none") this.#check.start(engine, own, last?.own !== own);
    else this.#check.start(engine, exampleText(engine, example));
  }

  protected override draw(engine: Engine): Drawing {
    const { locale, own } = this;
    const text = locale.text.checker;
    const { example } = this.values;
    const result = this.#check.work.snapshot?.result;
    const isWide = this.width >= SIDE_BY_SIDE;
    const take = (input: string | File) => {
      this.own = input;
      this.change({ example: "none" });
    };
    const [pasted, file] = typeof own === "string" ? [own] : ["", own];
    const formulas = result && reportOf(locale, result.diagnosis).formulas;
    const folds: Record<string, Fold | false | undefined> = {
      difference: result &&
        !isWide && { title: text.difference, draw: () => this.#map(result, "difference") },
      formulas: formulas && { title: text.formulas, draw: () => drawFormulas(locale, formulas) },
      numbers: example !== "none" && {
        title: text.numbers,
        draw: () => copyable(locale, text.numbers, exampleText(engine, example)),
      },
      // They are the answer to a task.
      snippets: !this.dataset.task && {
        title: text.snippets,
        draw: () =>
          html`<div class="columns">${Object.entries(SNIPPETS).map(([name, code]) => html`<div><p class="label">${name}</p>${copyable(locale, name, code)}</div>`)}</div>`,
      },
    };
    return {
      body: html`${this.control("example")}
        ${result ? html`<div class="columns">${this.#map(result, "table")} ${isWide ? this.#map(result, "difference") : nothing}</div>` : this.#vacancy()}`,
      caption: result && verdictOf(locale, result.diagnosis),
      below: html`<div class="columns">
          ${filePicker(file?.name ?? text.open, text.formats, take)}
          <div class="control text"><label for="paste">${text.paste}</label>${textArea({ id: "paste", locale, text: pasted, set: take, isCode: true })}</div>
        </div>
        <div class="drawers">${Object.entries(folds).map(([key, fold]) => (fold ? this.fold(key, fold) : nothing))}</div>`,
    };
  }

  /** The check of the student's own table, for a task. */
  get judged(): CheckedTable | undefined {
    return this.values.example === "none" ? this.#check.work.snapshot?.result : undefined;
  }

  protected override get isChanged(): boolean {
    return super.isChanged || this.own !== "";
  }

  protected override reset(): void {
    const { own } = this;
    this.own = "";
    super.reset();
    if (!own) return;
    this.offerUndo(() => {
      this.own = own;
      this.change({ example: "none" });
    });
  }

  get #mapHeight(): number {
    return this.isOnPhone ? 240 : 300;
  }

  #map(result: CheckedTable, view: "table" | "difference"): unknown {
    const { look } = this;
    const text = look.locale.text.checker;
    const { rows, columns } = result.table;
    const name = `${text.examples[this.values.example]} (${rows} × ${columns})`;
    const height = this.#mapHeight;
    return guard([result, look, height], () =>
      drawMap(look, result, view, view === "table" ? name : text.difference, height),
    );
  }

  #vacancy(): TemplateResult {
    const { locale } = this;
    const { problem, work } = this.#check;
    const isRunning = work.status === "running";
    return vacancy(
      this.#mapHeight + TITLE_HEIGHT,
      html`${problem ? notice(locale.explain(problem)) : nothing}
        <p class="note" role="status">${problem ? nothing : isRunning ? locale.text.common.analysing : locale.text.checker.awaited}</p>
        ${isRunning ? analysisProgress(locale, work.snapshot?.share ?? 0, () => this.#check.cancel()) : nothing}`,
    );
  }
}
