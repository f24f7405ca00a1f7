import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import type { Engine } from "../../../engine/engine.ts";
import { rowOf } from "../../../engine/tables.ts";
import type { Table } from "../../../engine/types.ts";
import { limits } from "../../../engine/wasm/generated/catalog.ts";
import { visit } from "../../../runtime/host/visit.ts";
import { button } from "../../../ui/controls/buttons.ts";
import { type Appearance, define, InnerElement } from "../../../ui/elements/element.ts";
import { figureLink } from "../../../ui/elements/figure-link.ts";
import { tableMap } from "../../../ui/heatmap/table-map.ts";
import { Loading } from "../../../ui/loading/loading.ts";
import type { Stage } from "../feedback.ts";
import { isComplete, partialCredit } from "../grading.ts";
import {
  type Answer,
  answerTo,
  check,
  isChecked,
  type Progress,
  reopen,
  respond,
} from "../progress.ts";
import type { Question } from "../questions.ts";
import { verdictOf } from "../score.ts";
import { weightOf } from "../weights.ts";
import { choices, matching, otherCopies, ownWords, trueOrFalse, typedAnswer } from "./inputs.ts";
import { descriptions, partsToShow, rich } from "./rich-text.ts";
import type { QuestionView } from "./view.ts";

/** A question's heatmap, with the same numbers as text. */
function picture(appearance: Appearance, table: Table): TemplateResult {
  const { locale } = appearance;
  const { common, practice } = locale.text;

  const rows = Array.from(
    { length: table.rows },
    (_, row) => html`<li>${common.position} ${row}: ${locale.vector(rowOf(table, row))}</li>`,
  );
  return html`<div class="picture">
    ${tableMap(appearance, table, { description: practice.picture, height: 250 })}
    <details><summary>${practice.asText}</summary><ul class="note">${rows}</ul></details>
  </div>`;
}

export interface Asking {
  question: Question;
  appearance: Appearance;
  engine: Engine;
  seed: number;
  progress: Progress;
  change(update: (progress: Progress) => Progress): void;
  /** Absent where feedback is immediate. */
  stage?: Stage;
  /** The most characters of a typed answer that can be handed in. */
  longestText?: number;
  /** The buttons that lead on from here, after an answer and without one. */
  next?: { label: string; go(): void; skip?(): void };
}

/** Gives each question an order of its own, the same in every language. */
const seedFor = ({ question, seed }: Asking): number =>
  [...question.id].reduce(
    (mixed, letter) => (mixed * 31 + letter.charCodeAt(0)) % limits.seed.max,
    seed,
  );

function inputs(view: QuestionView): TemplateResult {
  const { question } = view;
  switch (question.kind) {
    case "single":
    case "multiple":
      return choices({ ...view, question });
    case "truefalse":
      return trueOrFalse({ ...view, question });
    case "numeric":
    case "short":
      return typedAnswer({ ...view, question });
    case "matching":
      return matching({ ...view, question });
    case "essay":
      return ownWords({ ...view, question });
  }
}

/** One question: its stem, its inputs, and the verdict once it is checked. */
class QuestionElement extends InnerElement {
  @property({ attribute: false }) asking!: Asking;
  @state() private incomplete = false;
  readonly #loading = new Loading(this, () => partsToShow(this.asking.question));

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has("asking")) this.incomplete = false;
  }

  /** The focus lands on the verdict, so that is where a screen reader gets the reasons too. */
  protected override updated(): void {
    for (const earlier of this.querySelectorAll("[id^=reason-]")) earlier.removeAttribute("id");
    const reasons = [
      ...this.querySelectorAll(".option:is(.right, .partial, .wrong), .explanation, .expected"),
    ];
    for (const [index, reason] of reasons.entries()) reason.id = `reason-${index}`;
    this.querySelector(".verdict")?.setAttribute(
      "aria-describedby",
      reasons.map(({ id }) => id).join(" "),
    );
  }

  /** After a button has gone, focus moves to what replaced it, and a screen reader reads that. */
  async focusOn(selector: string): Promise<void> {
    await new Promise(requestAnimationFrame);
    this.querySelector<HTMLElement>(selector)?.focus();
  }

  #excess({ text }: Answer): number {
    return text.length - (this.asking.longestText ?? Infinity);
  }

  /** The field itself has no limit, since that would cut a paste in silence. */
  #length(answer: Answer): unknown {
    const { question, appearance, longestText: most } = this.asking;
    const count = this.#excess(answer);
    if (!most || isChecked(answer) || (question.kind !== "essay" && count <= 0)) return nothing;
    const { length, tooLong } = appearance.locale.text.quiz;
    return html`<p class="note">${appearance.locale.fill(length, { used: answer.text.length, most })}
      <span class="problem" role="status">${count > 0 ? tooLong : nothing}</span></p>`;
  }

  #check(answer: Answer): void {
    const { question, change } = this.asking;
    this.incomplete = !isComplete(question, answer);
    if (this.incomplete || this.#excess(answer) > 0) return;
    change((progress) => check(progress, question));
    void this.focusOn("[data-result]");
  }

  #retry(): void {
    const { question, change } = this.asking;
    change((progress) => reopen(progress, [question]));
    void this.focusOn(".stem");
  }

  /** In a graded quiz there is nothing to check, but a draft that cannot be graded says so. */
  #draftActions(answer: Answer): TemplateResult {
    const { question, appearance, next } = this.asking;
    const isBegun = answer.text.trim() || answer.picks.some(Boolean);
    const problem = isBegun && !isComplete(question, answer);
    return html`<div class="buttons">
      ${next ? button(next.label, next.go, "primary") : nothing}
      <p class="problem" role="status">${problem ? appearance.locale.text.quiz.incomplete[question.kind] : nothing}</p>
    </div>`;
  }

  /** A graded quiz leads to Ask only if its teacher has allowed that. */
  #explanation({ picks }: Answer): unknown {
    const { question, appearance, stage } = this.asking;
    const answer =
      picks.map((pick) => question.optionsExplainedBy?.[pick]).find(Boolean) ??
      question.explainedBy;
    if (!answer || (stage && visit.quiz?.settings.search !== "yes")) return nothing;
    return figureLink(appearance, appearance.locale.text.quiz.readWhy, {
      figure: "ask",
      settings: { answer },
    });
  }

  #actions(answer: Answer): TemplateResult {
    const { question, appearance, next, stage, progress } = this.asking;
    const text = appearance.locale.text.quiz;
    if (stage && !isChecked(answer)) return this.#draftActions(answer);
    const isEssay = question.kind === "essay";
    if (!isChecked(answer)) {
      return html`<div class="buttons">
        ${button(isEssay ? text.compare : text.check, () => this.#check(answer), "primary")}
        ${next ? button(text.skip, next.skip ?? next.go, "quiet") : nothing}
        <p class="problem" role="status">${this.incomplete ? text.incomplete[question.kind] : nothing}</p>
      </div>`;
    }
    const verdict = verdictOf(question, answer) ?? "wrong";
    const share = appearance.locale.percent(partialCredit(question, answer));
    const words = isChecked(answerTo(progress, question))
      ? text.verdicts[verdict]
      : text.graded.blank;
    return html`
      ${isEssay ? nothing : html`<p class="verdict ${verdict}" tabindex="-1" data-result><b>${appearance.locale.fill(words, { share })}</b> ${rich(question.feedback, question)}</p>`}
      ${question.link && !answer.correct ? figureLink(appearance, text.seeFigure, question.link) : nothing}
      ${answer.correct || isEssay ? nothing : this.#explanation(answer)}
      <div class="buttons">
        ${next ? button(next.label, next.go, "primary") : nothing}
        ${stage || (answer.correct && !isEssay) ? nothing : button(isEssay ? text.rewrite : text.tryAgain, () => this.#retry())}
      </div>
    `;
  }

  protected override render(): TemplateResult {
    const { question, appearance, engine, progress, change, stage, next } = this.asking;
    const given = answerTo(progress, question);
    // Once marked, a question that was left blank shows its key too.
    const showsKey = stage === "marked" && question.kind !== "essay";
    const answer = showsKey ? { ...given, correct: given.correct ?? false } : given;
    const twin = question.kind === "essay" && question.twin;
    const count = weightOf(question);
    const view: QuestionView = {
      question,
      answer,
      locale: appearance.locale,
      shuffled: <T>(items: readonly T[]) =>
        engine
          .shuffle({ count: items.length, seed: seedFor(this.asking) })
          .map((index) => items[index] as T),
      respond: (response) => change((present) => respond(present, question, response)),
      submit: () => (stage ? next?.go() : this.#check(answer)),
      withholdsModel: Boolean(twin && progress.get(twin)?.first === undefined),
    };
    return html`<div class="stack" data-question=${question.id}>
      ${this.#loading.notice(appearance.locale.tag)}
      ${descriptions(question.textsBefore)}
      <p class="stem" id="stem" tabindex="-1">${rich(question.stem, question)}</p>
      ${count === 1 ? nothing : html`<p class="note">${appearance.locale.fill(appearance.locale.text.quiz.worth, { count })}</p>`}
      ${question.picture ? picture(appearance, question.picture) : nothing}
      ${otherCopies(appearance.locale, question, answer)}
      ${stage === "closed" ? html`<fieldset class="inputs stack" disabled>${inputs(view)}</fieldset>` : inputs(view)} ${this.#length(answer)}
      ${this.#actions(answer)} ${descriptions(question.textsAfter)}
    </div>`;
  }
}

define("posenc-ui-question", QuestionElement);

export const ask = (asking: Asking): TemplateResult =>
  html`<posenc-ui-question .asking=${asking}></posenc-ui-question>`;
