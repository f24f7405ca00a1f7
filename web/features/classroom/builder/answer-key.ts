import { css, html, nothing, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import type { Locale } from "../../../content/locale.ts";
import { button } from "../../../ui/controls/buttons.ts";
import { define, InnerElement } from "../../../ui/elements/element.ts";
import { Loading } from "../../../ui/loading/loading.ts";
import { withoutEscapes } from "../../quiz/grading.ts";
import { descriptions, partsToShow, rich } from "../../quiz/question/rich-text.ts";
import type { Foreseen, Question } from "../../quiz/questions.ts";
import { refersToOthers } from "../../quiz/questions.ts";
import type { QuestionProblem } from "../question-files/entry.ts";
import { wordQuestionProblem } from "../question-files/problems.ts";

const LISTED = 100;

export function fileProblems(
  locale: Locale,
  problems: readonly QuestionProblem[],
  heading = "",
): unknown {
  if (problems.length === 0) return nothing;
  const { atLine, andMore } = locale.text.questionFiles;
  return html`<div class="notice" role="alert">${heading ? html`<p><b>${heading}</b></p>` : nothing}<ul class="plain">
    ${problems.slice(0, LISTED).map((problem) => html`<li>${locale.fill(atLine, { line: problem.line })} ${wordQuestionProblem(locale.text.questionFiles, problem)}</li>`)}
    ${problems.length > LISTED ? html`<li>${locale.fill(andMore, { count: problems.length - LISTED })}</li>` : nothing}
  </ul></div>`;
}

const AT_A_TIME = 100;
/** A picture that is not inside the file, which students would get as its description alone. */
const MISSING_PICTURE = /<img\b(?![^<>]{0,2000}\bsrc=\\?["']data:)/i;

export const answerKeyStyles = css`
  .key { display: grid; gap: 1.1em; margin: 0; padding-left: 2.2em; }
  .key > li::marker { color: var(--muted); font-variant-numeric: tabular-nums; }
  .key > li > * + * { margin-top: 0.3em; }
  .key ul li { display: grid; grid-template-columns: 1.4em minmax(0, 1fr); font-size: 0.9375em; }
  .key .right, .key .partial { color: var(--verdict); font-weight: 600; }
`;

type Row = Foreseen & { shown: unknown };

function rowsOf(locale: Locale, question: Question): Row[] {
  const text = locale.text.quiz;
  switch (question.kind) {
    case "single":
    case "multiple":
      return question.options.map((option) => {
        const letter = refersToOthers(question)
          ? `${String.fromCharCode(65 + Number(option.id))}) `
          : "";
        return { ...option, shown: rich(letter + option.text, question) };
      });
    case "truefalse":
      return [true, false].map((value) => ({
        shown: text.truth[`${value}`],
        correct: value === question.answer,
        feedback: value === question.answer ? question.ifRight : question.ifWrong,
      }));
    case "numeric":
      return question.answers.map(({ value, tolerance, ...rest }) => ({
        ...rest,
        // With no thousands separator, so that ten and ten thousand cannot look alike.
        shown:
          tolerance === Number.MAX_VALUE
            ? locale.text.builder.key.anyOther
            : [value, ...(tolerance ? [tolerance] : [])]
                .map((each) => locale.editable(Number(each.toPrecision(12))))
                .join(" ± "),
      }));
    case "short":
      return question.answers.map((answer) => ({
        ...answer,
        shown: html`${withoutEscapes(answer.text)}${/(?<!\\)\*/.test(answer.text) ? html` <span class="note">${locale.text.builder.key.wildcard}</span>` : nothing}`,
      }));
    case "matching":
      return question.pairs.map(({ prompt, match }) => ({
        shown: html`${prompt ? html`${rich(prompt, question)} → ` : nothing}${rich(match, question)}`,
        correct: Boolean(prompt),
      }));
    case "essay":
      return [];
  }
}

function entry(locale: Locale, question: Question): TemplateResult {
  const { key } = locale.text.builder;
  const comment = (text?: string) =>
    text ? html`<span class="feedback">${rich(text, question)}</span>` : nothing;
  const row = ({ shown, correct, credit, feedback }: Row) => {
    const verdict = correct ? "right" : credit && credit > 0 ? "partial" : "";
    return html`<li class=${verdict}>
      <span role="img" aria-label=${key.marks[verdict || "wrong"]}>${{ right: "✓", partial: "◐", "": "·" }[verdict]}</span>
      <span>${shown}${credit ? html` <span class="note">(${locale.percent(credit)})</span>` : nothing}${comment(feedback)}</span>
    </li>`;
  };
  return html`<li>
    ${descriptions(question.textsBefore)}
    <p class="stem">${rich(question.stem, question)}</p>
    ${MISSING_PICTURE.test(JSON.stringify(question)) ? html`<p class="problem">${key.missingPicture}</p>` : nothing}
    ${question.kind === "essay" ? html`<p class="note">${key.essay}</p>` : html`<ul class="plain">${rowsOf(locale, question).map(row)}</ul>`}
    ${comment(question.kind === "essay" ? question.model : question.feedback)}
    ${descriptions(question.textsAfter)}
  </li>`;
}

/** Every question of a teacher's, as students will read it, with its key marked. */
class AnswerKey extends InnerElement {
  @property({ attribute: false }) locale!: Locale;
  @property({ attribute: false }) questions: Question[] = [];
  @state() private shown = AT_A_TIME;
  readonly #loading = new Loading(this, () => [...new Set(this.#listed.flatMap(partsToShow))]);

  get #listed(): Question[] {
    return this.questions.slice(0, this.shown);
  }

  protected override render(): TemplateResult {
    const { locale, questions, shown } = this;
    const count = Math.min(AT_A_TIME, questions.length - shown);
    const list = () => this.#listed.map((question) => entry(locale, question));
    return html`<div class="stack">
      ${this.#loading.notice(locale.tag)}
      <ol class="key">${guard([locale, questions, shown, this.#loading.isDone], list)}</ol>
      ${count > 0 ? html`<div class="buttons">${button(locale.fill(locale.text.builder.key.more, { count }), () => (this.shown += count))}</div>` : nothing}
    </div>`;
  }
}

define("posenc-ui-answer-key", AnswerKey);

export const answerKey = (locale: Locale, questions: Question[]): TemplateResult =>
  html`<posenc-ui-answer-key .locale=${locale} .questions=${questions}></posenc-ui-answer-key>`;
