import { html, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import type { Locale } from "../../../content/locale.ts";
import { settled } from "../../../engine/diagnosis.ts";
import type { Engine } from "../../../engine/engine.ts";
import { limits } from "../../../engine/wasm/generated/catalog.ts";
import { visit } from "../../../runtime/host/visit.ts";
import { button } from "../../../ui/controls/buttons.ts";
import type { LeftOut } from "../../../ui/controls/copy-link.ts";
import { copyable } from "../../../ui/controls/copyable.ts";
import { filePicker } from "../../../ui/controls/file-picker.ts";
import { notice } from "../../../ui/controls/messages.ts";
import { textArea } from "../../../ui/controls/text-area.ts";
import { analysisProgress, vacancy, vacancyStyles } from "../../../ui/controls/waiting.ts";
import { type Drawing, Figure, type Fold } from "../../../ui/elements/figure.ts";
import type { Report } from "../diagnosis-report.ts";
import type { CheckedHomework } from "../homework.ts";
import { homeworkReport } from "../homework-report.ts";
import { reportStyles, verdictOf } from "../verdict.ts";
import { workbenchLink } from "../workbench/link.ts";
import { type Request, TableCheck } from "./check.ts";
import { drawMap, drawMeasured, hasDifference } from "./maps.ts";
import { probeLines, RECIPES, SNIPPETS } from "./probe.ts";
import { definition, type Values } from "./settings.ts";

/** An example's table, as a student would paste it. */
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

function drawFormulas(
  { text: { checker: text } }: Locale,
  { theirs, papers }: NonNullable<Report["formulas"]>,
): TemplateResult {
  const formula = (label: string, content: string) =>
    html`<div><p class="label">${label}</p><p class="formula">${content}</p></div>`;
  return html`<div class="columns">${formula(text.yours, theirs)} ${formula(text.papers, papers)}</div>
    <p class="note">${text.letters}</p>`;
}

/** From this width on, the difference stands beside the table. Below it, it is a fold. */
const SIDE_BY_SIDE = 680;
const TITLE_HEIGHT = 27;

export default class Checker extends Figure<Values> {
  static override definition = definition;
  static override styles = [Figure.styles, vacancyStyles, reportStyles];

  /** The student's own text or file. It is kept while an example is shown. */
  @state() private own: string | File = "";
  /** What the student's function was given, where that is a file of its own. */
  @state() private input?: File;
  /** The reading that the student has picked, where the verdict depends on what was meant. */
  @state() private reading?: number;
  readonly #check = new TableCheck(this);
  /** What the present check is of. */
  #checked?: Request & Pick<Values, "example">;

  protected override firstUpdated(): void {
    const kept = this.isOnPage && visit.recall<string>("checker");
    if (kept) queueMicrotask(() => (this.own = kept));
  }

  /** Pasted text outlasts a reload. A file is still on the student's disk. */
  #keep(own: string | File): void {
    this.own = own;
    const isKept = typeof own === "string" && own.length <= limits.text.max;
    if (this.isOnPage) visit.keep("checker", isKept ? own : "");
  }

  protected override get leftOut(): LeftOut[] {
    return this.own && this.values.example === "none" ? ["table"] : [];
  }

  protected override followSettings(engine: Engine): void {
    const { example, stated, base, axis } = this.values;
    const request = {
      file: this.own,
      input: this.input,
      timeAxis: axis === "infer" ? undefined : Number(axis),
      // A task asks for the paper's base, whatever the student states.
      base: stated === "yes" && !this.dataset.task ? base : undefined,
      expect: this.dataset.task ? ("table" as const) : undefined,
    };
    const [last, now] = [this.#checked, { ...request, example }];
    if (last && Object.entries(now).every(([key, value]) => Reflect.get(last, key) === value))
      return;
    this.#checked = now;
    this.reading = undefined;
    const isTyped = typeof this.own === "string" && last?.file !== this.own;
    if (example === "none") this.#check.start(engine, request, isTyped);
    else this.#check.start(engine, { file: exampleText(engine, example), base: request.base });
  }

  protected override draw(engine: Engine): Drawing {
    const { locale, own } = this;
    const text = locale.text.checker;
    const { example } = this.values;
    const found = this.#check.work.snapshot?.result;
    const result =
      found?.diagnosis.readings && this.reading !== undefined
        ? { ...found, diagnosis: settled(found.diagnosis, this.reading) }
        : found;
    const isWide = this.width >= SIDE_BY_SIDE;
    const take = (input: string | File) => {
      // An input file and a time axis were given for the output that is now replaced.
      const isReplacing = Boolean(own);
      if (isReplacing) this.input = undefined;
      this.#keep(input);
      this.change({ example: "none", ...(isReplacing && { axis: "infer" }) });
    };
    const [pasted, file] = typeof own === "string" ? [own] : ["", own];
    const report = result && homeworkReport(locale, result);
    const formulas = report?.formulas;
    const compared = found && hasDifference(found) ? found : undefined;
    const folds: Record<string, Fold | false | undefined> = {
      difference: compared &&
        !isWide && {
          title: text.difference,
          draw: () => this.#map(engine, compared, "difference"),
        },
      formulas: formulas && { title: text.formulas, draw: () => drawFormulas(locale, formulas) },
      numbers: example !== "none" && {
        title: text.numbers,
        draw: () => copyable(locale, text.numbers, exampleText(engine, example)),
      },
      probe: !this.dataset.task && { title: text.probe.title, draw: () => this.#probe() },
      // They are the answer to a task.
      snippets: !this.dataset.task && {
        title: text.snippets,
        draw: () =>
          html`<div class="columns">${Object.entries(SNIPPETS).map(([name, code]) => html`<div><p class="label">${name}</p>${copyable(locale, name, code)}</div>`)}</div>`,
      },
    };
    return {
      body: html`${this.control("example")}
        ${found ? html`<div class="columns">${this.#map(engine, found, "table")} ${isWide && compared ? this.#map(engine, compared, "difference") : nothing}</div>` : this.#vacancy()}`,
      exports: found && { picture: false },
      caption: report && verdictOf(report, result.diagnosis.verdict),
      below: html`${this.#check.problem?.code === "python_code" && !this.dataset.task ? workbenchLink(this.appearance, pasted) : nothing}
        ${found ? this.#choices(found) : nothing}
        ${found ? drawMeasured(this.appearance, found.diagnosis.measured) : nothing}
        <div class="columns">
          ${filePicker(file?.name ?? text.open, text.formats, take)}
          <div class="control text"><label for="paste">${text.paste}</label>${textArea({ id: "paste", locale, text: pasted, set: take, isCode: true })}</div>
        </div>
        ${this.input ? html`<div class="buttons"><span class="note">${locale.fill(text.probe.given, { name: this.input.name })}</span>${button(locale.text.lab.editor.remove, () => (this.input = undefined))}</div>` : nothing}
        <div class="drawers">${Object.entries(folds).map(([key, fold]) => (fold ? this.fold(key, fold) : nothing))}</div>`,
    };
  }

  /** The check of the student's own table, for a task. A function or a cache is not what it asks for. */
  get judged(): CheckedHomework | undefined {
    const result = this.values.example === "none" ? this.#check.work.snapshot?.result : undefined;
    return result && !result.diagnosis.operation && hasDifference(result) ? result : undefined;
  }

  protected override get isChanged(): boolean {
    return super.isChanged || this.own !== "" || this.input !== undefined;
  }

  protected override reset(): void {
    const { own, input } = this;
    this.#keep("");
    this.input = undefined;
    super.reset();
    if (!own && !input) return;
    this.offerUndo(() => {
      this.#keep(own);
      this.input = input;
      this.change({ example: "none" });
    });
  }

  get #mapHeight(): number {
    return this.isOnPhone ? 240 : 300;
  }

  #map(engine: Engine, result: CheckedHomework, view: "table" | "difference"): unknown {
    const { appearance } = this;
    const text = appearance.locale.text.checker;
    const { rows, columns } = result.table;
    const { operation } = result.diagnosis;
    const subject = operation ? text.effects[operation] : text.examples[this.values.example];
    const title = view === "table" ? `${subject} (${rows} × ${columns})` : text.difference;
    const height = this.#mapHeight;
    return guard([result, appearance, height], () =>
      drawMap(appearance, engine, result, { view, title, height }),
    );
  }

  /** One tap says what was meant, and another takes it back. */
  #choices(found: CheckedHomework): unknown {
    const { choices } = homeworkReport(this.locale, found);
    if (!choices) return nothing;
    const choice = (label: string, at: number) => {
      const isPicked = this.reading === at;
      return html`<button type="button" class=${isPicked ? "primary" : ""} aria-pressed=${isPicked} @click=${() => (this.reading = isPicked ? undefined : at)}>${label}</button>`;
    };
    return html`<div class="buttons" role="group" aria-label=${this.locale.text.checker.question}>${choices.map(choice)}</div>`;
  }

  #inputPicker(): TemplateResult {
    const text = this.locale.text.checker.probe;
    return filePicker(text.input, text.inputHint, (file) => {
      this.input = file;
      this.change({ example: "none" });
    });
  }

  #probe(): TemplateResult {
    const { locale } = this;
    const text = locale.text.checker.probe;
    return html`<p>${text.steps}</p> ${copyable(locale, text.title, probeLines(text))}
      ${Object.entries(RECIPES).map(([course, call]) => html`<div translate="no"><p class="label">${course}</p><p class="formula">${call}</p></div>`)}
      ${this.#inputPicker()}`;
  }

  #vacancy(): unknown {
    const { locale } = this;
    const { problem, work } = this.#check;
    const isRunning = work.status === "running";
    // A task has said what to do, and its picker should be on the same screen.
    if (this.dataset.task && !problem && !isRunning) return nothing;
    return vacancy(
      this.#mapHeight + TITLE_HEIGHT,
      html`${problem ? notice(locale.explain(problem)) : nothing}
        ${problem?.code === "not_a_matrix" && !this.dataset.task ? this.#inputPicker() : nothing}
        <p class="note" role="status">${problem ? nothing : isRunning ? locale.text.common.analysing : locale.text.checker.awaited}</p>
        ${isRunning ? analysisProgress(locale, work.snapshot?.share ?? 0, () => this.#check.cancel()) : nothing}`,
    );
  }
}
