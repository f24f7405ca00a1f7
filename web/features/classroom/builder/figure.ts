import { html, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { ref } from "lit/directives/ref.js";
import { chaptersIn } from "../../../content/outline.ts";
import { randomId } from "../../../support/fingerprint.ts";
import type { Lazy } from "../../../support/lazy.ts";
import { button } from "../../../ui/controls/buttons.ts";
import { filePicker } from "../../../ui/controls/file-picker.ts";
import { notice } from "../../../ui/controls/messages.ts";
import { type Changes, type Drawing, Figure } from "../../../ui/elements/figure.ts";
import { elementsOf, embeddedIn } from "../../../ui/elements/view-elements.ts";
import { figurePart } from "../../../ui/loading/figure-parts.ts";
import { Loading, underWay } from "../../../ui/loading/loading.ts";
import { textPart } from "../../../ui/loading/text-parts.ts";
import { questionStyles } from "../../quiz/question/styles.ts";
import { UNPICKED } from "../../quiz/question-lists.ts";
import { readers, teachersQuestions } from "../../quiz/teachers-questions.ts";
import { oneVersionOfEach } from "../../quiz/variants.ts";
import { keepApart } from "../../quiz/work/saved-work.ts";
import { proseReader } from "../prose-reader.ts";
import { LARGEST_QUESTION_FILE, type QuestionProblem } from "../question-files/entry.ts";
import { LARGEST_PACKAGE, readPackage } from "../read-package.ts";
import { answerKey, answerKeyStyles, fileProblems } from "./answer-key.ts";
import {
  askedBy,
  courseOf,
  decidedBy,
  hasQuiz,
  lacksQuestions,
  startingSettings,
  withSettings,
} from "./course.ts";
import { editionChoice, isNewAssignment, issuedFrom } from "./identity.ts";
import { links, packages, questionFiles, studentsLanguage } from "./outputs.ts";
import { chapterList, questionPicker, taskPicker, weightPicker } from "./pickers.ts";
import { settingsFrom } from "./reopen.ts";
import { definition, type Values } from "./settings.ts";
import { builderStyles } from "./styles.ts";
import { changesOf, summaryOf } from "./summary.ts";

/** On a narrower screen the preview starts as a still picture, or a finger could not scroll past it. */
const ROOMY = 700;

export default class Builder extends Figure<Values> {
  static override definition = definition;
  static override styles = [Figure.styles, questionStyles, answerKeyStyles, builderStyles];

  @state() private isPreviewOpen = false;
  /** A file that could not be opened. The questions from before it stay. */
  @state() private refused?: { name: string; problems: QuestionProblem[] };
  /** What became of the package that was last opened. */
  @state() private reopened?: { words: string; isRefused: boolean };
  /** Counts the times that the preview must start over. */
  @state() private clearings = 0;
  /** The id that a new assignment will get. */
  #nextId = randomId();
  readonly #previewParts = new Loading(this, () => {
    const language = studentsLanguage(this.locale, this.values);
    const figures = this.#previewed.map((name) => figurePart(name, language));
    return [textPart(language, "rest"), ...figures];
  });

  /** None stands for the whole lesson. */
  get #previewed(): string[] {
    return embeddedIn(courseOf(this.locale, this.values));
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
    const obstacle = lacksQuestions(values)
      ? text.nothingToExport
      : hasQuiz(values) && askedBy(locale, values).length === 0 && locale.text.quiz.empty;
    return {
      body: html`<div class="desk ${this.width >= ROOMY ? "wide" : ""}">
        <ol class="steps">
          ${step(text.steps.content, this.#content())}
          ${step(text.steps.questions, hasQuiz(values) ? this.#questions() : html`<p class="note">${text.noQuiz}</p>`)}
          ${step(text.steps.files, obstacle ? html`<p>${obstacle}</p>` : this.#outputs())}
        </ol>
        <section class="shown stack tight">${this.#preview()}</section>
      </div>`,
    };
  }

  protected override get isChanged(): boolean {
    return super.isChanged || this.refused !== undefined;
  }

  protected override reset(): void {
    this.refused = this.reopened = undefined;
    this.clearings++;
    super.reset();
  }

  async #open(file: File): Promise<void> {
    const refuse = (problems: QuestionProblem[]) => {
      this.refused = { name: file.name, problems };
    };
    if (file.size > LARGEST_QUESTION_FILE) return refuse([{ line: 1, code: "too_large" }]);
    const readProse = await proseReader.load().catch(() => undefined);
    if (!readProse) return refuse([{ line: 1, code: "no_reader" }]);
    const { questionTextIn, readQuestionFile } = await readers.load();
    const text = questionTextIn(await file.arrayBuffer(), readProse);
    if (typeof text !== "string") return refuse(text.problems);
    const { questions, problems } = text.trim() ? teachersQuestions(text) : readQuestionFile(text);
    if (questions.length === 0) return refuse(problems);
    this.change({ questions: text });
  }

  async #reopen(file: File): Promise<void> {
    const { locale, values } = this;
    const course =
      file.size > LARGEST_PACKAGE ? "too_large" : readPackage(await file.arrayBuffer());
    const isRefused = typeof course === "string";
    const words = locale.text.builder.reopen[isRefused ? course : "opened"];
    this.reopened = { words: locale.fill(words, { name: file.name }), isRefused };
    if (isRefused) return;
    const replace = (settings: object) => {
      this.clearings++;
      this.change(settings);
    };
    replace(settingsFrom(this.locale, course));
    this.offerUndo(() => {
      this.reopened = undefined;
      replace(values);
    });
  }

  /** The preview follows these as they are typed, without starting over. */
  protected override updated(): void {
    const shown = this.renderRoot.querySelector(".preview > :is(posenc-lesson, posenc-assignment)");
    const prefix = shown?.localName === "posenc-lesson" ? "assignment." : "";
    for (const name of ["heading", "instructions"] as const) {
      if (this.values[name].trim()) shown?.setAttribute(prefix + name, this.values[name]);
      else shown?.removeAttribute(prefix + name);
    }
  }

  protected override change(changes: Changes<Values>): void {
    if ("questions" in changes) this.refused = undefined;
    super.change(changes);
  }

  #content(): TemplateResult {
    const { locale, values, reopened } = this;
    const { folds, reopen } = locale.text.builder;
    const order = (ids: string[]) => this.change({ chapters: String(ids) });
    return html`${this.control("scope")} ${values.scope === "figures" ? this.control("figures") : nothing}
      ${values.scope === "chapters" ? chapterList(locale, chaptersIn(values.chapters), order) : nothing}
      ${this.control("search")}
      <div>${this.fold("heading", {
        title: folds.heading,
        settings: ["heading", "instructions"],
        draw: () => html`${this.control("heading")} ${this.control("instructions")}`,
      })}
      ${this.fold("looks", {
        title: folds.looks,
        settings: ["language", "appearance"],
        draw: () =>
          html`<div class="controls">${this.control("language")} ${this.control("appearance")}</div>`,
      })}
      ${this.fold("reopen", {
        title: folds.reopen,
        draw: () =>
          html`${filePicker(reopen.open, reopen.formats, (file) => void this.#reopen(file))}
            ${reopened?.isRefused ? notice(reopened.words) : nothing}
            <p class="count" role="status">${reopened?.isRefused ? nothing : reopened?.words}</p>`,
      })}</div>`;
  }

  #outputs(): TemplateResult {
    const { locale } = this;
    const assignment = isNewAssignment(this.values) ? this.#nextId : this.values.assignment;
    const values = { ...this.values, assignment };
    const issue = (event: Event) => {
      if (event.type === "click" && !(event.target as Element).closest("button")) return;
      this.#nextId = randomId();
      this.change({ assignment, issued: issuedFrom(values), edition: "auto" });
    };
    return html`${editionChoice(locale, this.values, (edition) => this.change({ edition }))}
      <div class="stack" @click=${issue} @copy=${issue}>${packages(locale, values)}
      ${this.fold("links", {
        title: locale.text.builder.folds.links,
        settings: ["address"],
        draw: () =>
          html`${this.control("address")}<div class="stack tight">${links(locale, values)}</div>`,
      })}</div>`;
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
      ${hasOwn && values.ask.includes(UNPICKED) ? html`<div class="controls">${this.control("bank")}</div>` : nothing}
      <div class="stack tight">${this.control("feedback")}<p class="note">${text.feedbackNotes[values.feedback]}</p></div>
      <div>${this.fold("ask", {
        title: text.folds.ask,
        draw: () =>
          questionPicker(
            locale,
            askedBy(locale, values).flatMap(({ id, chapter }) => (chapter ? id : [])),
            (ids) => this.change({ ask: String(ids) || "none" }),
          ),
      })}
      ${this.fold("tasks", {
        title: text.folds.tasks,
        draw: () => taskPicker(locale, values.tasks, (tasks) => this.change({ tasks })),
      })}
      ${this.fold("weights", {
        title: text.folds.weights,
        draw: () => {
          const asked = askedBy(locale, values);
          const weighed = values.vary === "yes" ? oneVersionOfEach(asked) : asked;
          return weightPicker(locale, weighed, values.weights, (weights) =>
            this.change({ weights }),
          );
        },
      })}
      ${this.fold("vary", {
        title: text.folds.vary,
        draw: () => html`${this.control("vary")}<p class="note">${text.varyNote}</p>`,
      })}
      ${this.fold("grading", {
        title: text.folds.grading,
        settings: ["pass"],
        draw: () =>
          html`<div class="controls">${this.control("pass")}</div>${questionFiles(locale, values)}`,
      })}</div>
    `;
  }

  #preview(): TemplateResult {
    const { locale, values } = this;
    const theme = values.appearance === "auto" ? this.shownTheme : values.appearance;
    const text = locale.text.builder;
    const names = this.#previewed;
    const lang = studentsLanguage(locale, values);
    const decided = decidedBy(locale, values);
    const { questions, heading: _, ...quiz } = decided.quiz ?? {};
    const shape = [names, lang, theme, quiz, decided.assignment?.chapters];
    const make = () =>
      elementsOf(names, decided, startingSettings(values)).map((element) => {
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
    const changes = changesOf(locale, values);
    const isRoomy = this.width >= ROOMY;
    const isStill = !isRoomy && !this.isPreviewOpen;
    return html`<p class="subtitle">${text.preview}</p>
      <div class="preview" role="group" tabindex="0" aria-label=${text.preview} ?inert=${isStill} data-subject ${ref(keepApart)}
        @posenc-change=${keep} @posenc-answer=${contain} @posenc-review=${contain} @posenc-complete=${contain}>
        ${this.#previewParts.isDone ? guard([JSON.stringify(shape), questions, this.clearings], make) : (this.#previewParts.notice(locale.tag) ?? underWay(locale.tag))}
      </div>
      ${this.takeaway(summaryOf(locale, values))}
      <div class="stack tight" role="status">${changes.length > 0 ? html`<p class="label">${text.changes}</p><ul class="listed">${changes.map((each) => html`<li>${each}</li>`)}</ul>` : nothing}</div>
      <div class="buttons">
        ${isRoomy ? nothing : button(isStill ? text.openPreview : text.closePreview, () => (this.isPreviewOpen = isStill))}
        ${count > 0 ? button(locale.fill(text.clear, { count }), clear) : nothing}
        ${isStill ? nothing : html`<p class="note">${text.previewNote}</p>`}
      </div>`;
  }
}
