import { css, html, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { type Cause, LARGEST_QUESTION_FILE } from "../../formats/questions/entry.ts";
import { readText } from "../../formats/text.ts";
import type { Lazy } from "../../support/lazy.ts";
import { button } from "../../ui/controls/buttons.ts";
import { filePicker } from "../../ui/controls/file-picker.ts";
import { notice } from "../../ui/controls/messages.ts";
import { type Drawing, Figure } from "../../ui/elements/figure.ts";
import { elementsOf } from "../../ui/elements/view-elements.ts";
import { figurePart } from "../../ui/loading/figure-parts.ts";
import { Loading, underWay } from "../../ui/loading/loading.ts";
import { textPart } from "../../ui/loading/text-parts.ts";
import { readers, teachersQuestions } from "../../ui/question/bank.ts";
import { fileProblems } from "../../ui/question/file-problems.ts";
import { assignmentOf, hasQuiz, startingSettings, withSettings } from "./course.ts";
import { links, packages, questionFiles, studentsLanguage } from "./outputs.ts";
import { definition, type Values } from "./settings.ts";

/** On a narrower screen the preview starts closed, or a finger could not scroll past it. */
const ROOMY = 700;

export default class Builder extends Figure<Values> {
  static override definition = definition;
  static override styles = [
    Figure.styles,
    css`
      .preview { display: grid; grid-template-columns: minmax(0, 1fr); grid-auto-rows: max-content; gap: 1em; max-height: 34em; overflow-y: auto; border: 1px solid var(--outline); border-radius: 10px; isolation: isolate; position: relative; }
      .source { min-height: 4.6em; word-break: break-all; }
      #questions { min-height: 5em; }
    `,
  ];

  /** A file that could not be opened. The questions from before it stay. */
  @state() private refused?: { name: string; cause: Cause };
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
    const section = (title: string, content: unknown) =>
      html`<section class="card stack"><p class="subtitle">${title}</p>${content}</section>`;
    return {
      body: html`
        <div class="columns">
          ${section(text.steps.content, html`${this.control("scope")} ${values.scope === "figures" ? this.control("figures") : nothing} ${this.control("language")}`)}
          ${section(text.steps.questions, hasQuiz(values) ? this.#questions() : html`<p class="note">${text.noQuiz}</p>`)}
        </div>
        ${section(text.steps.preview, this.#preview())}
        <div class="columns">
          ${section(text.steps.files, packages(locale, values))}
          ${section(text.steps.links, html`${this.control("address")}<div class="stack tight">${links(locale, values)}</div>`)}
        </div>
      `,
    };
  }

  protected override reset(): void {
    this.refused = undefined;
    this.clearings++;
    super.reset();
  }

  async #open(file: File): Promise<void> {
    const isTooLarge = file.size > LARGEST_QUESTION_FILE;
    const questions = isTooLarge ? undefined : readText(await file.arrayBuffer());
    const cause = isTooLarge
      ? "too_large"
      : questions === undefined
        ? "not_text"
        : "unknown_format";
    this.refused = questions?.trim() ? undefined : { name: file.name, cause };
    if (!this.refused) this.change({ questions });
  }

  #questions(): TemplateResult {
    const { locale, refused, values } = this;
    const text = locale.text.builder;
    const { questions, problems } = teachersQuestions(values.questions);
    const hasOwn = values.questions.trim() !== "";
    return html`
      ${filePicker(text.open, text.formats, (file) => void this.#open(file))}
      ${refused ? notice(`${refused.name}: ${locale.text.questionFiles.causes[refused.cause]}`) : nothing} ${this.control("questions")}
      <p class="count" role="status">${hasOwn ? locale.fill(text.read, { count: questions.length }) : text.builtIn}</p>
      ${fileProblems(locale, problems)}
      <div class="controls">${hasOwn ? this.control("bank") : nothing} ${this.control("pass")}</div>
      ${questionFiles(locale, values)}
    `;
  }

  #preview(): TemplateResult {
    const { locale, values, shownTheme } = this;
    const text = locale.text.builder;
    const names = this.#previewed;
    const lang = studentsLanguage(locale, values);
    const make = () =>
      elementsOf(
        names,
        { quiz: { ...assignmentOf(values), name: "preview" } },
        startingSettings(values),
      ).map((element) => {
        for (const [name, value] of Object.entries({ lang, theme: shownTheme, "no-tools": "" }))
          element.setAttribute(name, value);
        return element;
      });
    const keep = (event: CustomEvent<{ figure: string; settings: Record<string, string> }>) => {
      event.stopPropagation();
      const { figure, settings } = event.detail;
      if (figure !== "lesson")
        this.change({ starting: withSettings(this.values, figure, settings) });
    };
    const clear = () => {
      this.clearings++;
      this.change({ starting: "" });
    };
    const count = [...new URLSearchParams(values.starting)].length;
    return html`<div class="buttons"><p class="note">${text.previewNote}</p>${count > 0 ? button(locale.fill(text.clear, { count }), clear) : nothing}</div>
      <details ?open=${this.width >= ROOMY}><summary>${text.preview}</summary>
      <div class="preview" role="group" tabindex="0" aria-label=${text.preview} @posenc-change=${keep}>
        ${this.#previewParts.isDone ? guard([String(names), lang, shownTheme, values.questions, values.bank, values.pass, this.clearings], make) : (this.#previewParts.notice(locale.tag) ?? underWay(locale.tag))}
      </div></details>`;
  }
}
