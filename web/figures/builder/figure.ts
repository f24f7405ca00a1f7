import { css, html, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { ref } from "lit/directives/ref.js";
import { LARGEST_QUESTION_FILE, type QuestionProblem } from "../../formats/questions/entry.ts";
import type { QuestionFile } from "../../formats/questions/read.ts";
import { readText } from "../../formats/text.ts";
import type { Lazy } from "../../support/lazy.ts";
import { button } from "../../ui/controls/buttons.ts";
import { filePicker } from "../../ui/controls/file-picker.ts";
import { type Changes, type Drawing, Figure } from "../../ui/elements/figure.ts";
import { elementsOf } from "../../ui/elements/view-elements.ts";
import { figurePart } from "../../ui/loading/figure-parts.ts";
import { Loading, underWay } from "../../ui/loading/loading.ts";
import { textPart } from "../../ui/loading/text-parts.ts";
import { readers, teachersQuestions } from "../../ui/question/bank.ts";
import { fileProblems } from "../../ui/question/file-problems.ts";
import { keepApart } from "../../ui/question/saved-progress.ts";
import { questionStyles } from "../../ui/question/styles.ts";
import { answerKey, answerKeyStyles } from "./answer-key.ts";
import { assignmentOf, hasQuiz, lacksQuestions, startingSettings, withSettings } from "./course.ts";
import { links, packages, questionFiles, studentsLanguage } from "./outputs.ts";
import { definition, type Values } from "./settings.ts";

/** On a narrower screen the preview starts closed, or a finger could not scroll past it. */
const ROOMY = 700;

export default class Builder extends Figure<Values> {
  static override definition = definition;
  static override styles = [
    Figure.styles,
    questionStyles,
    answerKeyStyles,
    css`
      .preview { display: grid; grid-template-columns: minmax(0, 1fr); grid-auto-rows: max-content; gap: 1em; max-height: 34em; overflow-y: auto; border: 1px solid var(--outline); border-radius: 10px; isolation: isolate; position: relative; }
      section { padding-top: 0.7em; border-top: 2px solid var(--ink); }
      section > .subtitle { font-size: 1.0625em; }
      .inside, .columns { row-gap: 2em; }
      .source { min-height: 4.6em; word-break: break-all; }
      #questions { min-height: 5em; }
    `,
  ];

  /** A file that could not be opened. The questions from before it stay. */
  @state() private refused?: { name: string; problems: QuestionProblem[] };
  /** Counts the times that the preview must start over. */
  @state() private clearings = 0;
  readonly #previewParts = new Loading(this, () => {
    const language = studentsLanguage(this.locale, this.values);
    const figures = this.#previewed.map((name) => figurePart(name, language));
    return [textPart(language, "rest"), ...figures];
  });

  /** None stands for the whole lesson. */
  get #previewed(): string[] {
    return this.values.scope === "figures" ? this.values.figures : [];
  }

  /** The readers come first, or the form would give way while a teacher types a question. */
  protected override parts(): Lazy[] {
    return [readers];
  }

  protected override draw(): Drawing {
    const { locale, values } = this;
    const text = locale.text.builder;
    const { questions } = teachersQuestions(values.questions);
    const section = (title: string, content: unknown) =>
      html`<section class="stack"><p class="subtitle">${title}</p>${content}</section>`;
    return {
      body: html`
        <div class="columns">
          ${section(text.steps.content, html`${this.control("scope")} ${values.scope === "figures" ? this.control("figures") : nothing} <div class="controls">${this.control("language")} ${this.control("appearance")}</div>`)}
          ${section(text.steps.questions, hasQuiz(values) ? this.#questions() : html`<p class="note">${text.noQuiz}</p>`)}
        </div>
        ${hasQuiz(values) && questions.length > 0 ? section(text.key.title, answerKey(locale, questions)) : nothing}
        ${section(text.steps.preview, this.#preview())}
        ${
          lacksQuestions(values)
            ? section(text.steps.files, html`<p>${text.nothingToExport}</p>`)
            : html`<div class="columns">
                ${section(text.steps.files, packages(locale, values))}
                ${section(text.steps.links, html`${this.control("address")}<div class="stack tight">${links(locale, values)}</div>`)}
              </div>`
        }
      `,
    };
  }

  protected override get isChanged(): boolean {
    return super.isChanged || this.refused !== undefined;
  }

  protected override reset(): void {
    this.refused = undefined;
    this.clearings++;
    super.reset();
  }

  async #open(file: File): Promise<void> {
    const isTooLarge = file.size > LARGEST_QUESTION_FILE;
    const text = isTooLarge ? undefined : readText(await file.arrayBuffer());
    const code = isTooLarge ? "too_large" : text === undefined ? "not_text" : "unknown_format";
    const { questions, problems }: QuestionFile = text?.trim()
      ? teachersQuestions(text)
      : { questions: [], problems: [{ line: 1, code }] };
    this.refused = questions.length > 0 ? undefined : { name: file.name, problems };
    if (!this.refused) this.change({ questions: text });
  }

  protected override change(changes: Changes<Values>): void {
    if ("questions" in changes) this.refused = undefined;
    super.change(changes);
  }

  #questions(): TemplateResult {
    const { locale, refused, values } = this;
    const text = locale.text.builder;
    const { questions, problems, title } = teachersQuestions(values.questions);
    const hasOwn = values.questions.trim() !== "";
    return html`
      ${filePicker(text.open, text.formats, (file) => void this.#open(file))}
      ${refused ? fileProblems(locale, refused.problems, locale.fill(text.refused, { name: refused.name })) : nothing} ${this.control("questions")}
      <p class="count" role="status">${hasOwn ? locale.fill(text.read, { count: questions.length }) : text.builtIn}</p>
      ${title ? html`<p class="note">${locale.fill(text.sheetTitle, { title: title.slice(0, 300) })}</p>` : nothing} ${fileProblems(locale, problems)}
      <div class="controls">${hasOwn ? this.control("bank") : nothing} ${this.control("pass")}</div>
      ${questionFiles(locale, values)}
    `;
  }

  #preview(): TemplateResult {
    const { locale, values } = this;
    const theme = values.appearance === "auto" ? this.shownTheme : values.appearance;
    const text = locale.text.builder;
    const names = this.#previewed;
    const lang = studentsLanguage(locale, values);
    const make = () =>
      elementsOf(names, { quiz: assignmentOf(values) }, startingSettings(values)).map((element) => {
        for (const [name, value] of Object.entries({ lang, theme, "no-tools": "" }))
          element.setAttribute(name, value);
        return element;
      });
    const keep = (event: CustomEvent<{ figure: string; settings: Record<string, string> }>) => {
      event.stopPropagation();
      const { figure, settings } = event.detail;
      if (figure !== "lesson")
        this.change({ starting: withSettings(this.values, figure, settings) });
      else if (settings.lang) this.change({ language: settings.lang });
      else if (settings.theme) this.change({ appearance: settings.theme });
    };
    const contain = (event: Event) => event.stopPropagation();
    const clear = () => {
      this.clearings++;
      this.change({ starting: "" });
    };
    const count = [...new URLSearchParams(values.starting)].length;
    return html`<div class="buttons"><p class="note">${text.previewNote}</p>${count > 0 ? button(locale.fill(text.clear, { count }), clear) : nothing}</div>
      <details ?open=${this.width >= ROOMY}><summary>${text.preview}</summary>
      <div class="preview" role="group" tabindex="0" aria-label=${text.preview} ${ref(keepApart)}
        @posenc-change=${keep} @posenc-answer=${contain} @posenc-review=${contain} @posenc-complete=${contain}>
        ${this.#previewParts.isDone ? guard([String(names), lang, theme, values.questions, values.bank, values.pass, this.clearings], make) : (this.#previewParts.notice(locale.tag) ?? underWay(locale.tag))}
      </div></details>`;
  }
}
