import { html, nothing } from "lit";
import type { Engine } from "../../../engine/engine.ts";
import { type Drawing, Figure } from "../../../ui/elements/figure.ts";
import { isPrinting } from "../../../ui/elements/printing.ts";
import { answerTo, reopen } from "../progress.ts";
import { ask } from "../question/question.ts";
import { questionStyles } from "../question/styles.ts";
import { DEFAULT_SEED } from "../question/view.ts";
import type { Question } from "../questions.ts";
import { SavedWork } from "../work/saved-work.ts";
import { definition, type Values } from "./settings.ts";

/** One question of the quiz, at the end of its chapter. An answer here counts there too. */
export default class Check extends Figure<Values> {
  static override definition = definition;
  static override styles = [Figure.styles, questionStyles];

  readonly #saved = new SavedWork(this, {
    questions: () => [this.#question],
    feedback: () => this.values.feedback,
  });

  get #question(): Question {
    return this.locale.content.questions.find(({ id }) => id === this.values.question) as Question;
  }

  protected override get isChanged(): boolean {
    const { stage, progress } = this.#saved;
    return !stage && answerTo(progress, this.#question).correct !== undefined;
  }

  protected override draw(engine: Engine): Drawing {
    const standIn = !isPrinting() && this.#saved.standIn(this.locale);
    if (standIn) return { body: standIn };
    const { change, store, stage } = this.#saved;
    const progress = isPrinting() ? new Map() : this.#saved.progress;
    const question = this.#question;
    const asking = ask({
      question,
      appearance: this.appearance,
      engine,
      seed: DEFAULT_SEED,
      progress,
      change,
      stage: isPrinting() ? undefined : stage,
    });
    const { gradedCheck, ungradedCheck, graded } = this.locale.text.quiz;
    const { grading } = store;
    const remark = stage
      ? graded.check[stage === "open" ? stage : "closed"]
      : grading && !grading.closedBy && (grading.counts(question) ? gradedCheck : ungradedCheck);
    // A problem with saving is told where the student has just answered, not at every check.
    return {
      body: html`${remark ? html`<p class="graded">${remark}</p>` : nothing}
        ${asking} ${progress.has(question.id) ? this.#saved.notice(this.locale) : nothing}`,
    };
  }

  protected override reset(): void {
    this.#saved.change((progress) => reopen(progress, [this.#question]));
  }
}
