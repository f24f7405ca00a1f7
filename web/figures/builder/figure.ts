import { html, nothing, type TemplateResult } from "lit";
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
import { builderStyles } from "./styles.ts";
import { summaryOf } from "./summary.ts";

/** On a narrower screen the preview starts as a still picture, or a finger could not scroll past it. */
const ROOMY = 700;

export default class Builder extends Figure<Values> {
  static override definition = definition;
  static override styles = [Figure.styles, questionStyles, answerKeyStyles, builderStyles];

  @state() private isPreviewOpen = false;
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
    const step = (title: string, content: unknown) =>
      html`<li class="stack"><p class="step">${title}</p>${content}</li>`;
    return {
      body: html`<div class="desk ${this.width >= ROOMY ? "wide" : ""}">
        <ol class="steps">
          ${step(text.steps.content, this.#content())}
          ${step(text.steps.questions, hasQuiz(values) ? this.#questions() : html`<p class="note">${text.noQuiz}</p>`)}
          ${step(text.steps.files, lacksQuestions(values) ? html`<p>${text.nothingToExport}</p>` : this.#outputs())}
        </ol>
        <section class="shown stack tight">${this.#preview()}</section>
      </div>`,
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

  #content(): TemplateResult {
    return html`${this.control("scope")} ${this.values.scope === "figures" ? this.control("figures") : nothing}
      ${this.fold("looks", {
        title: this.locale.text.builder.folds.looks,
        settings: ["language", "appearance"],
        draw: () =>
          html`<div class="controls">${this.control("language")} ${this.control("appearance")}</div>`,
      })}`;
  }

  #outputs(): TemplateResult {
    const { locale, values } = this;
    return html`${packages(locale, values)}
      ${this.fold("links", {
        title: locale.text.builder.folds.links,
        settings: ["address"],
        draw: () =>
          html`${this.control("address")}<div class="stack tight">${links(locale, values)}</div>`,
      })}`;
  }

  #questions(): TemplateResult {
    const { locale, refused, values } = this;
    const text = locale.text.builder;
    const { questions, problems, title } = teachersQuestions(values.questions);
    const hasOwn = values.questions.trim() !== "";
    return html`
      ${filePicker(text.open, text.formats, (file) => void this.#open(file))}
      ${refused ? fileProblems(locale, refused.problems, locale.fill(text.refused, { name: refused.name })) : nothing} ${this.control("questions")}
      <p class="count" role="status">${hasOwn ? locale.fill(text.read, { count: questions.length }) : nothing}</p>
      ${title ? html`<p class="note">${locale.fill(text.sheetTitle, { title: title.slice(0, 300) })}</p>` : nothing} ${fileProblems(locale, problems)}
      ${questions.length > 0 ? html`<details open><summary>${text.key.title}</summary>${answerKey(locale, questions)}</details>` : nothing}
      ${hasOwn ? html`<div class="controls">${this.control("bank")}</div>` : nothing}
      ${this.fold("grading", {
        title: text.folds.grading,
        settings: ["pass"],
        draw: () =>
          html`<div class="controls">${this.control("pass")}</div>${questionFiles(locale, values)}`,
      })}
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
    const isRoomy = this.width >= ROOMY;
    const isStill = !isRoomy && !this.isPreviewOpen;
    return html`<p class="subtitle">${text.preview}</p>
      <div class="preview" role="group" tabindex="0" aria-label=${text.preview} ?inert=${isStill} data-subject ${ref(keepApart)}
        @posenc-change=${keep} @posenc-answer=${contain} @posenc-review=${contain} @posenc-complete=${contain}>
        ${this.#previewParts.isDone ? guard([String(names), lang, theme, values.questions, values.bank, values.pass, this.clearings], make) : (this.#previewParts.notice(locale.tag) ?? underWay(locale.tag))}
      </div>
      ${this.takeaway(summaryOf(locale, values))}
      <div class="buttons">
        ${isRoomy ? nothing : button(isStill ? text.openPreview : text.closePreview, () => (this.isPreviewOpen = isStill))}
        ${count > 0 ? button(locale.fill(text.clear, { count }), clear) : nothing}
        ${isStill ? nothing : html`<p class="note">${text.previewNote}</p>`}
      </div>`;
  }
}
