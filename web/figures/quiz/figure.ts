import { css, html, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import type { Engine } from "../../engine/engine.ts";
import { answerTo, forget, isChecked, reopen } from "../../quiz/progress.ts";
import { type Item, itemsOf, type Question } from "../../quiz/questions.ts";
import { type Score, scoreOf } from "../../quiz/score.ts";
import { button } from "../../ui/buttons.ts";
import { chips } from "../../ui/chips.ts";
import { type Drawing, Figure } from "../../ui/figure.ts";
import { ask } from "../../ui/question/question.ts";
import { SavedProgress } from "../../ui/question/saved-progress.ts";
import { questionStyles } from "../../ui/question/styles.ts";
import { definition, type Values } from "./settings.ts";

export default class Quiz extends Figure<Values> {
  static override definition = definition;
  static override styles = [
    Figure.styles,
    questionStyles,
    css`
      .chip.right:not(:has(:checked)), .chip.wrong:not(:has(:checked)) { border-color: var(--verdict); color: var(--verdict); }
      .score { font-size: 1.5em; font-weight: 650; line-height: 1.25; }
    `,
  ];

  /** The item in view; one past the last is the summary. Until the reader moves, the first open one. */
  @state() private place?: number;
  @state() private inOwnWords = false;
  @state() private confirmingErase = false;
  readonly #saved = new SavedProgress(this);

  get #questions(): Question[] {
    return this.locale.content.questions;
  }

  protected override draw(engine: Engine): Drawing {
    const items = itemsOf(this.#questions);
    const score = scoreOf(this.#questions, this.#saved.progress);
    this.place ??= this.#nextOpen(items, 0);
    const item = items[this.place];
    return {
      body: html`${this.#saved.notice(this.locale)} ${this.#navigation(items)} ${this.#eraseQuestion()}
        ${item ? this.#item(engine, item, items) : this.#summary(items, score)}`,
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
    super.reset();
    this.confirmingErase = this.#questions.some(({ id }) => this.#saved.progress.has(id));
  }

  #eraseQuestion(): unknown {
    if (!this.confirmingErase) return nothing;
    const text = this.locale.text.quiz;
    const decide = (erase: boolean) => {
      this.confirmingErase = false;
      if (erase) this.#saved.change((progress) => forget(progress, this.#questions));
      void this.#go(erase ? 0 : (this.place ?? 0));
    };
    return html`<div class="notice stack tight" role="alert">
      <p>${text.eraseQuestion}</p>
      <div class="buttons">${button(text.erase, () => decide(true))} ${button(text.keep, () => decide(false))}</div>
    </div>`;
  }

  #answersOf({ question, twin }: Item) {
    return [question, ...(twin ? [twin] : [])].map((each) => answerTo(this.#saved.progress, each));
  }

  #nextOpen(items: Item[], from: number): number {
    const isOpen = (item: Item) => {
      const answers = this.#answersOf(item);
      return (
        !answers.some(isChecked) ||
        answers.some((answer) => !isChecked(answer) && answer.first !== undefined)
      );
    };
    const found = items.findIndex((item, index) => index >= from && isOpen(item));
    return found < 0 ? items.length : found;
  }

  /** Shows an item, in the form that is being retried if one is. */
  async #go(place: number): Promise<void> {
    this.place = place;
    const item = itemsOf(this.#questions)[place];
    const retried = item?.twin
      ? this.#answersOf(item).findIndex(
          (answer) => !isChecked(answer) && answer.first !== undefined,
        )
      : -1;
    if (retried >= 0) this.inOwnWords = retried === 1;
    await new Promise(requestAnimationFrame);
    this.renderRoot.querySelector<HTMLElement>(".stem, .score")?.focus();
  }

  #navigation(items: Item[]): TemplateResult {
    const text = this.locale.text.quiz;
    const verdicts = items.map((item) => {
      const answer = this.#answersOf(item).find(isChecked);
      return answer && (answer.correct ? "right" : "wrong");
    });
    return chips({
      name: "question",
      legend: text.questions,
      labels: [
        ...verdicts.map(
          (verdict, index) => `${index + 1}${verdict ? { right: " ✓", wrong: " ✗" }[verdict] : ""}`,
        ),
        text.summary,
      ],
      classes: verdicts,
      picked: this.place ?? 0,
      pick: (place) => (this.place = place),
    });
  }

  #item(engine: Engine, { question, twin }: Item, items: Item[]): TemplateResult {
    const text = this.locale.text.quiz;
    const following = this.#nextOpen(items, (this.place ?? 0) + 1);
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

  #summary(items: Item[], { right, total, answered, selfChecked, missed }: Score): TemplateResult {
    const { locale } = this;
    const text = locale.text.quiz;
    const retry = () => {
      this.#saved.change((progress) => reopen(progress, missed));
      void this.#go(
        items.findIndex(({ question, twin }) =>
          missed.some((each) => each === question || each === twin),
        ),
      );
    };
    return html`<div class="card stack tight">
      <p class="score" tabindex="-1">${locale.fill(text.score, { right, total })}</p>
      <p>${text.scoreRule} ${answered < total ? locale.fill(text.unanswered, { count: total - answered }) : nothing}</p>
      ${selfChecked.answered > 0 ? html`<p class="self-checked">${locale.fill(text.selfChecked, selfChecked)}</p>` : nothing}
      ${missed.length > 0 ? html`<div class="buttons">${button(locale.fill(text.retryMissed, { count: missed.length }), retry, "primary")}</div>` : nothing}
    </div>`;
  }
}
