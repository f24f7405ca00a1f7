import { css, html, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { wordQuestionProblem } from "../../content/question-problems.ts";
import type { Engine } from "../../engine/engine.ts";
import { visit } from "../../host/visit.ts";
import { type Item, itemsOf, nextOpen, nextOwed, retriedWay, verdictOf } from "../../quiz/items.ts";
import { answerTo, forget, type Progress, reopen } from "../../quiz/progress.ts";
import type { Question } from "../../quiz/questions.ts";
import { resultOf, scoreOf } from "../../quiz/score.ts";
import type { Lazy } from "../../support/lazy.ts";
import { button } from "../../ui/controls/buttons.ts";
import { chips } from "../../ui/controls/chips.ts";
import { notice } from "../../ui/controls/messages.ts";
import { type Drawing, Figure } from "../../ui/elements/figure.ts";
import { isPrinting } from "../../ui/elements/printing.ts";
import { bankOf, partsToRead, teachersQuestions } from "../../ui/question/bank.ts";
import { type Asking, ask } from "../../ui/question/question.ts";
import { SavedProgress } from "../../ui/question/saved-progress.ts";
import { questionStyles } from "../../ui/question/styles.ts";
import { handout } from "./handout.ts";
import { navigation } from "./navigation.ts";
import { drawPractice } from "./practice.ts";
import { definition, type Values } from "./settings.ts";
import { summary } from "./summary.ts";

export default class Quiz extends Figure<Values> {
  static override definition = definition;
  static override styles = [
    Figure.styles,
    questionStyles,
    css`
      .chip:is(.right, .partial, .wrong):not(:has(:checked)) { border-color: var(--verdict); color: var(--verdict); }
      .chapters td { white-space: nowrap; }
      .chapters .link { min-height: 1.8em; }
      @media print { figure { break-inside: auto; } posenc-ui-question { break-inside: avoid; } }
      .chips { max-height: none; }
      .takeaway { padding: 0; }
      .score { font-size: 1.5em; font-weight: 650; line-height: 1.25; }
    `,
  ];

  /** The item in view; one past the last is the summary. Until the reader moves, the first open one. */
  @state() private place?: number;
  @state() private inOwnWords = false;
  @state() private confirming?: "erase" | "handIn";
  /** Practice lasts for the visit, and is no part of the score. */
  @state() private practised: Progress = new Map();
  readonly #saved = new SavedProgress(this, {
    name: () => this.values.name || this.#turn,
    questions: () => this.#questions,
  });
  /** With no name, a page's second quiz saves under "2", and so on: each has its own answers. */
  #turn = "";
  #wasComplete?: boolean;
  #warnedOf = "";

  get #questions(): Question[] {
    return bankOf(this.locale, this.values.questions, this.values.bank, this.values.set);
  }

  get #isInLesson(): boolean {
    return (this.getRootNode() as ShadowRoot).host?.localName === "posenc-lesson";
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.hasUpdated) return;
    const earlier = [...document.querySelectorAll(this.localName)].indexOf(this);
    this.#turn = earlier > 0 ? String(earlier + 1) : "";
  }

  protected override firstUpdated(): void {
    const kept = this.isOnPage && visit.recall<Progress>("practice");
    if (kept) queueMicrotask(() => (this.practised = kept));
  }

  protected override get isChanged(): boolean {
    const hasAnswers = this.#questions.some(({ id }) => this.#saved.progress.has(id));
    return super.isChanged || hasAnswers || this.practised.size > 0;
  }

  #practise(progress: Progress): void {
    this.practised = progress;
    if (this.isOnPage) visit.keep("practice", progress);
  }

  protected override parts(): Lazy[] {
    return partsToRead(this.values.questions);
  }

  // Also off screen, because the last answer may be given in a chapter's check.
  protected override updated(): void {
    if (!this.hasParts) return;
    this.#warnAuthor();
    const questions = this.#questions;
    const { isComplete, ...result } = resultOf(questions, this.#saved.progress, this.values.pass);
    if (isComplete && this.#wasComplete === false && questions.length > 0)
      this.emit("posenc-complete", result);
    this.#wasComplete = isComplete;
  }

  protected override draw(engine: Engine): Drawing {
    const basics = { look: this.look, engine, seed: this.values.seed };
    if (this.values.mode === "practice") {
      const change: Asking["change"] = (update) => this.#practise(update(this.practised));
      return drawPractice(
        { ...basics, progress: this.practised, change },
        this.values.round,
        (round) => {
          this.change({ round });
          void this.#focusOnContent();
        },
      );
    }
    const items = itemsOf(this.#questions);
    if (items.length === 0) return { body: html`<p>${this.locale.text.quiz.empty}</p>` };
    const score = scoreOf(this.#questions, this.#saved.progress);
    if (isPrinting()) return { body: handout(items, basics) };
    this.place = Math.min(this.place ?? nextOpen(items, this.#saved.progress, 0), items.length);
    const item = items[this.place];
    return {
      body: html`${this.#saved.notice(this.locale)}
        ${this.#confirmation()} ${item ? this.#item(engine, item, items) : this.#summary(items)}
        ${this.#navigation(items)} ${this.#remarks(item)}`,
      caption:
        item &&
        score.answered > 0 &&
        this.locale.fill(this.locale.text.quiz.scoreSoFar, {
          right: score.points,
          answered: score.answered,
        }),
    };
  }

  /** Erasing answers is asked about first. A sandboxed frame has no `confirm()`. */
  protected override reset(): void {
    const wasPractising = this.values.mode === "practice";
    super.reset();
    this.#practise(new Map());
    const hasAnswers = this.#questions.some(({ id }) => this.#saved.progress.has(id));
    this.confirming = !wasPractising && hasAnswers ? "erase" : undefined;
  }

  /** A student can do nothing about a teacher's file, so its problems go to the console. */
  #warnAuthor(): void {
    const { questions } = this.values;
    if (questions === this.#warnedOf) return;
    this.#warnedOf = questions;
    const { questionFiles } = this.locale.text;
    const lines = teachersQuestions(questions).problems.map(
      (problem) =>
        `${this.locale.fill(questionFiles.atLine, { line: problem.line })} ${wordQuestionProblem(questionFiles, problem)}`,
    );
    if (lines.length > 0) console.warn(["posenc-quiz:", ...lines].join("\n"));
  }

  /** These depend on whose questions are asked and where, so the chapter's prose cannot say them. */
  #remarks(item: Item | undefined): TemplateResult {
    const text = this.locale.text.quiz;
    const { grading, problem } = this.#saved.store;
    const keeping = grading?.closedBy
      ? item && text.closed[grading.closedBy]
      : grading
        ? text.sentToPlatform
        : text.keptInBrowser;
    return html`<p class="note">${this.#isInLesson && item?.question.chapter ? text.checksCount : nothing} ${problem ? nothing : keeping}</p>`;
  }

  #confirmation(): unknown {
    const { confirming } = this;
    if (!confirming) return nothing;
    const text = this.locale.text.quiz;
    const { grading } = this.#saved.store;
    if (confirming === "erase" && grading) return notice(text.cannotErase);
    const { question, yes, no } = text.confirm[confirming];
    const decide = (isSure: boolean) => {
      const erases = isSure && confirming === "erase";
      if (erases) this.#saved.change((progress) => forget(progress, this.#questions));
      else if (isSure) grading?.handIn();
      void this.#go(erases ? 0 : (this.place ?? 0));
    };
    return html`<div class="notice stack tight" role="alert">
      <p>${question}</p>
      <div class="buttons">${button(yes, () => decide(true))} ${button(no, () => decide(false))}</div>
    </div>`;
  }

  async #askToHandIn(): Promise<void> {
    this.confirming = "handIn";
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>(".notice.stack button:last-child")?.focus();
  }

  /** Shows an item, in the form that is being retried if one is. */
  async #go(place: number): Promise<void> {
    this.confirming = undefined;
    this.place = place;
    const item = itemsOf(this.#questions)[place];
    const retried = item && retriedWay(this.#saved.progress, item);
    this.inOwnWords = retried !== undefined && retried === item?.twin;
    await this.#focusOnContent();
  }

  async #focusOnContent(): Promise<void> {
    await new Promise(requestAnimationFrame);
    this.renderRoot.querySelector<HTMLElement>(".stem, .score")?.focus();
  }

  #navigation(items: Item[]): TemplateResult {
    const verdictAt = (index: number) => {
      const { question } = items[index] as Item;
      return verdictOf(question, answerTo(this.#saved.progress, question));
    };
    return navigation(
      this.locale,
      items.length,
      this.place ?? 0,
      verdictAt,
      (place) => ([this.place, this.inOwnWords] = [place, false]),
    );
  }

  #item(engine: Engine, { question, twin }: Item, items: Item[]): TemplateResult {
    const text = this.locale.text.quiz;
    const [{ progress, store }, place] = [this.#saved, this.place ?? 0];
    const isExtra = this.inOwnWords && twin !== undefined;
    // From the own-words form, Next leads to the same question's graded form while that is owed.
    const following = nextOwed(items, progress, isExtra ? place : place + 1);
    const onward = following === place ? text.toChoice : text.next;
    const ways = {
      name: "way",
      legend: text.way,
      labels: [text.byChoice, text.inOwnWords],
      picked: Number(this.inOwnWords),
      pick: (way: number) => (this.inOwnWords = way === 1),
    };
    return html`${twin ? chips(ways) : nothing}
      ${isExtra ? html`<p class="note">${text.extra}</p>` : nothing}
      ${ask({
        question: (this.inOwnWords && twin) || question,
        look: this.look,
        engine,
        seed: this.values.seed,
        progress,
        change: this.#saved.change,
        longestText: store.grading?.longestText,
        next: {
          label: following < items.length ? onward : text.seeSummary,
          go: () => this.#go(following),
          skip: () => this.#go(nextOpen(items, progress, place + 1)),
        },
      })}`;
  }

  #summary(items: Item[]): TemplateResult {
    return summary({
      locale: this.locale,
      questions: this.#questions,
      progress: this.#saved.progress,
      pass: this.values.pass,
      grading: this.#saved.store.grading,
      resume: () => this.#go(nextOpen(items, this.#saved.progress, 0)),
      handIn: () => this.#askToHandIn(),
      review: this.#isInLesson ? (chapter) => this.emit("posenc-review", { chapter }) : undefined,
      retry: (missed) => {
        this.#saved.change((progress) => reopen(progress, missed));
        void this.#go(
          items.findIndex(({ question, twin }) =>
            missed.some((each) => each === question || each === twin),
          ),
        );
      },
    });
  }
}
