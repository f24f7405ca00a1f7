import { css, html, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { reportOf } from "../../content/diagnosis-report.ts";
import type { Engine } from "../../engine/engine.ts";
import { sharedEngine } from "../../engine/shared.ts";
import type { Table } from "../../engine/types.ts";
import { TOO_LARGE } from "../../formats/tables/floats.ts";
import { LARGEST_TABLE_FILE } from "../../formats/tables/read.ts";
import type { CheckedTable } from "../../jobs/tables.ts";
import { copyable } from "../../ui/controls/copyable.ts";
import { filePicker } from "../../ui/controls/file-picker.ts";
import { notice } from "../../ui/controls/messages.ts";
import { analysisProgress } from "../../ui/controls/progress.ts";
import { textArea } from "../../ui/controls/text-area.ts";
import { boundOf } from "../../ui/drawing/colour-scale.ts";
import { type Drawing, Figure } from "../../ui/elements/figure.ts";
import { tableMap } from "../../ui/heatmap/table-map.ts";
import type { Problem } from "../../wasm/errors.ts";
import { JobRun } from "../../workers/job-run.ts";
import { definition, type Values } from "./settings.ts";
import { SNIPPETS } from "./snippets.ts";

const SETTLE_MILLISECONDS = 250;
/** Differences are drawn on at least this scale, so that rounding does not look like a fault. */
const LEAST_DIFFERENCE_SCALE = 0.01;

function exampleText(engine: Engine, example: Values["example"]): string {
  const options = {
    dimensions: 8,
    layout: example === "split" ? example : undefined,
    degrees: example === "degrees",
    exponent: example === "column" ? example : undefined,
  };
  const row = (position: number) =>
    Array.from({ length: 8 }, (_, column) =>
      engine.explainSinusoid({ ...options, position, column }).value.toFixed(5),
    );
  return Array.from({ length: 24 }, (_, position) => row(position).join(", ")).join("\n");
}

export default class Checker extends Figure<Values> {
  static override definition = definition;
  static override styles = [
    Figure.styles,
    css`
      .headline { font-size: 1.25em; font-weight: 650; }
      .headline small { white-space: nowrap; }
      .headline.correct { color: var(--good); }
      .headline.mistake { color: var(--bad); }
      .formula { font-family: ui-monospace, monospace; font-size: 0.875em; }
    `,
  ];

  @state() private pasted = "";
  @state() private file?: File;
  /** Why no check is running, where the job itself cannot say. */
  @state() private problem?: Problem;
  #example: Values["example"] = "none";
  #timer?: ReturnType<typeof setTimeout>;
  readonly #work = new JobRun(this, "tableCheck");

  protected override followSettings(engine: Engine): void {
    const { example } = this.values;
    if (example === this.#example) return;
    this.#example = example;
    if (example !== "none") this.#paste(engine, exampleText(engine, example));
  }

  protected override draw(engine: Engine): Drawing {
    const { locale, file } = this;
    const text = locale.text.checker;
    const { share = 0, result } = this.#work.snapshot ?? {};
    const isRunning = this.#work.status === "running";
    const problem = this.problem ?? this.#work.problem;
    const type = (pasted: string) => {
      this.change({ example: "none" });
      this.#paste(engine, pasted);
    };
    return {
      body: html`
        <div class="columns">
          <div class="stack">${filePicker(file?.name ?? text.open, text.formats, (chosen) => void this.#open(engine, chosen))} ${this.control("example")}</div>
          <div class="control text"><label for="paste">${text.paste}</label>${textArea({ id: "paste", locale, text: this.pasted, set: type, isCode: true })}</div>
        </div>
        <div class="stack" role="status">
          ${problem ? notice(locale.explain(problem)) : isRunning ? html`<p class="note">${locale.text.common.analysing}</p>` : nothing}
          ${result ? this.#report(result) : nothing}
        </div>
        ${isRunning ? analysisProgress(locale, share, () => this.#cancel()) : nothing}
        ${guard([result, this.look], () => (result ? this.#maps(result) : nothing))}
        <details><summary>${text.snippets}</summary>
          <div class="columns">${Object.entries(SNIPPETS).map(([name, code]) => html`<div><p class="label">${name}</p>${copyable(locale, name, code)}</div>`)}</div>
        </details>
      `,
    };
  }

  protected override get isChanged(): boolean {
    return super.isChanged || this.pasted !== "" || this.file !== undefined;
  }

  protected override reset(): void {
    const own = this.values.example === "none" ? this.pasted : "";
    this.#clear();
    this.#example = "none";
    super.reset();
    if (own) this.offerUndo(() => void sharedEngine().then((engine) => this.#paste(engine, own)));
  }

  #cancel(): void {
    this.#work.stop();
    this.problem = { code: "cancelled" };
  }

  #clear(): void {
    clearTimeout(this.#timer);
    this.#work.stop();
    [this.pasted, this.file, this.problem] = ["", undefined, undefined];
  }

  #paste(engine: Engine, input: string): void {
    this.#clear();
    this.pasted = input;
    if (input.trim())
      this.#timer = setTimeout(() => void this.#work.start(engine, { input }), SETTLE_MILLISECONDS);
  }

  async #open(engine: Engine, file: File): Promise<void> {
    this.#clear();
    this.change({ example: "none" });
    this.file = file;
    if (file.size > LARGEST_TABLE_FILE) {
      this.problem = TOO_LARGE;
      return;
    }
    const input = await file.arrayBuffer();
    if (this.file === file) this.#work.start(engine, { input });
  }

  #report({ diagnosis, table }: CheckedTable): TemplateResult {
    const text = this.locale.text.checker;
    const { headline, findings, formulas, remarks } = reportOf(this.locale, diagnosis);
    const formula = (label: string, content: string) =>
      html`<div><p class="label">${label}</p><p class="formula">${content}</p></div>`;
    return html`<div class="stack tight">
      <p class="headline ${diagnosis.verdict}">${headline} <small class="note">${table.rows} × ${table.columns}</small></p>
      ${findings.map(({ name, advice }) => html`<p><b>${name}.</b> ${advice}</p>`)}
      ${formulas ? html`<div class="columns">${formula(text.yours, formulas.theirs)} ${formula(text.papers, formulas.papers)}</div><p class="note">${text.letters}</p>` : nothing}
      ${remarks.map((remark) => html`<p class="caption">${remark}</p>`)}
    </div>`;
  }

  #maps({ table, difference, diagnosis }: CheckedTable): TemplateResult {
    const { common, checker: text } = this.locale.text;
    const map = (title: string, shown: Table) => {
      const bound = Math.max(boundOf(shown.values), LEAST_DIFFERENCE_SCALE);
      const titles = { rows: text.row, columns: text.column, values: common.value };
      return html`<div class="stack tight">${tableMap(this.look, shown, { title, range: [-bound, bound], titles, height: 300, picked: diagnosis.firstDifference })}</div>`;
    };
    return html`<div class="columns">${map(text.yours, table)} ${map(text.difference, difference)}</div>`;
  }
}
