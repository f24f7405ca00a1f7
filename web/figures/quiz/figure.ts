import { css, html, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import type { Engine } from "../../engine/engine.ts";
import { type Item, itemsOf, nextOpen, retriedWay, verdictOn } from "../../quiz/items.ts";
import { forget, type Progress, reopen } from "../../quiz/progress.ts";
import type { Question } from "../../quiz/questions.ts";
import { resultOf, scoreOf } from "../../quiz/score.ts";
import type { Lazy } from "../../support/lazy.ts";
import { button } from "../../ui/controls/buttons.ts";
import { chips } from "../../ui/controls/chips.ts";
import { notice } from "../../ui/controls/messages.ts";
import { type Drawing, Figure } from "../../ui/elements/figure.ts";
import { isPrinting } from "../../ui/elements/printing.ts";
import { bankOf, partsToRead, teachersQuestions } from "../../ui/question/bank.ts";
import { fileProblems } from "../../ui/question/file-problems.ts";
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
      .chip.right:not(:has(:checked)), .chip.wrong:not(:has(:checked)) { border-color: var(--verdict); color: var(--verdict); }
      .chapters td { white-space: nowrap; }
      .chapters .link { min-height: 1.8em; }
      @media print { figure { break-inside: auto; } posenc-ui-question { break-inside: avoid; } }
      .chips { max-height: none; }
      .score { font-size: 1.5em; font-weight: 650; line-height: 1.25; }
    `,
  ];

  /** The item in view; one past the last is the summary. Until the reader moves, the first open one. */
  @state() private place?: number;
  @state() private inOwnWords = false;
  @state() private confirmingErase = false;
  /** Practice is not saved, and is no part of the score. */
  @state() private practised: Progress = new Map();
  readonly #saved = new SavedProgress(this, {
    name: () => this.values.name || this.#turn,
    questions: () => this.#questions,
  });
  /** With no name, a page's second quiz saves under "2", and so on: each has its own answers. */
  #turn = "";
  #wasComplete?: boolean;

  get #questions(): Question[] {
    return bankOf(this.locale, this.values.questions, this.values.bank);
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

  protected override parts(): Lazy[] {
    return partsToRead(this.values.questions);
  }

  // Also off screen, because the last answer may be given in a chapter's check.
  protected override updated(): void {
    if (!this.hasParts) return;
    const questions = this.#questions;
    const { isComplete, ...result } = resultOf(questions, this.#saved.progress, this.values.pass);
    if (isComplete && this.#wasComplete === false && questions.length > 0)
      this.emit("posenc-complete", result);
    this.#wasComplete = isComplete;
  }

  protected override draw(engine: Engine): Drawing {
    const basics = { look: this.look, engine, seed: this.values.seed };
    if (this.values.mode === "practice") {
      const change: Asking["change"] = (update) => (this.practised = update(this.practised));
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
    const score = scoreOf(this.#questions, this.#saved.progress);
    if (isPrinting()) return { body: handout(items, basics) };
    this.place = Math.min(this.place ?? nextOpen(items, this.#saved.progress, 0), items.length);
    const item = items[this.place];
    return {
      body: html`${this.#saved.notice(this.locale)} ${fileProblems(this.locale, teachersQuestions(this.values.questions).problems)}
        ${this.#navigation(items)} ${this.#eraseQuestion()}
        ${item ? this.#item(engine, item, items) : this.#summary(items)} ${this.#remarks(item)}`,
      caption:
        item &&
        score.answered > 0 &&
        this.locale.fill(this.locale.text.quiz.scoreSoFar, {
          right: score.right,
          answered: score.answered,
        }),
    };
  }

  /** Erasing answers is asked about first. A sandboxed frame has no `confirm()`. */
  protected override reset(): void {
    const wasPractising = this.values.mode === "practice";
    super.reset();
    this.practised = new Map();
    this.confirmingErase =
      !wasPractising && this.#questions.some(({ id }) => this.#saved.progress.has(id));
  }

  /** These depend on whose questions are asked and where, so the chapter's prose cannot say them. */
  #remarks(item: Item | undefined): TemplateResult {
    const text = this.locale.text.quiz;
    const keeping = this.#saved.store.canErase ? text.keptInBrowser : text.sentToPlatform;
    return html`<p class="note">${this.#isInLesson && item?.question.chapter ? text.checksCount : nothing} ${this.#saved.store.problem ? nothing : keeping}</p>`;
  }

  #eraseQuestion(): unknown {
    if (!this.confirmingErase) return nothing;
    const text = this.locale.text.quiz;
    if (!this.#saved.store.canErase) return notice(text.cannotErase);
    const decide = (erase: boolean) => {
      if (erase) this.#saved.change((progress) => forget(progress, this.#questions));
      void this.#go(erase ? 0 : (this.place ?? 0));
    };
    return html`<div class="notice stack tight" role="alert">
      <p>${text.eraseQuestion}</p>
      <div class="buttons">${button(text.erase, () => decide(true))} ${button(text.keep, () => decide(false))}</div>
    </div>`;
  }

  /** Shows an item, in the form that is being retried if one is. */
  async #go(place: number): Promise<void> {
    this.confirmingErase = false;
    this.place = place;
    const item = itemsOf(this.#questions)[place];
    const retried = item && retriedWay(this.#saved.progress, item);
    if (retried) this.inOwnWords = retried === item.twin;
    await this.#focusOnContent();
  }

  async #focusOnContent(): Promise<void> {
    await new Promise(requestAnimationFrame);
    this.renderRoot.querySelector<HTMLElement>(".stem, .score")?.focus();
  }

  #navigation(items: Item[]): TemplateResult {
    const verdictAt = (index: number) => verdictOn(this.#saved.progress, items[index] as Item);
    return navigation(
      this.locale,
      items.length,
      this.place ?? 0,
      verdictAt,
      (place) => (this.place = place),
    );
  }

  #item(engine: Engine, { question, twin }: Item, items: Item[]): TemplateResult {
    const text = this.locale.text.quiz;
    const following = nextOpen(items, this.#saved.progress, (this.place ?? 0) + 1);
    const ways = {
      name: "way",
      legend: text.way,
      labels: [text.byChoice, text.inOwnWords],
      picked: Number(this.inOwnWords),
      pick: (way: number) => (this.inOwnWords = way === 1),
    };
    return html`${twin ? chips(ways) : nothing}
      ${ask({
        question: (this.inOwnWords && twin) || question,
        look: this.look,
        engine,
        seed: this.values.seed,
        progress: this.#saved.progress,
        change: this.#saved.change,
        next: {
          label: following < items.length ? text.next : text.seeSummary,
          go: () => this.#go(following),
        },
      })}`;
  }

  #summary(items: Item[]): TemplateResult {
    return summary({
      locale: this.locale,
      questions: this.#questions,
      progress: this.#saved.progress,
      pass: this.values.pass,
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
