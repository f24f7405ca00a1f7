import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Locale } from "../../../content/locale.ts";
import { inForm } from "../../../ui/controls/chips.ts";
import { notice } from "../../../ui/controls/messages.ts";
import { foreseenFor, isMatched, withoutEscapes } from "../grading.ts";
import { type Answer, isChecked, isElsewhere } from "../progress.ts";
import {
  type Choice,
  type Matching,
  type Numeric,
  type Option,
  type OwnWords,
  type Question,
  refersToOthers,
  type ShortAnswer,
  type TrueOrFalse,
} from "../questions.ts";
import { bare, rich } from "./rich-text.ts";
import { type QuestionView, toggled } from "./view.ts";

/** Once checked, every option shows its feedback: the wrong ones teach as much as the right one. */
function optionList(
  { question, answer, locale, respond }: QuestionView,
  options: Option[],
): TemplateResult {
  const checked = isChecked(answer);
  const isMultiple = question.kind === "multiple";
  const { marks } = locale.text.quiz;
  const row = ({ id, text, feedback, correct, credit = 0 }: Option) => {
    const picked = answer.picks.includes(id);
    const mark =
      checked &&
      (correct ? (picked ? "right" : "missed") : picked && (credit > 0 ? "partial" : "wrong"));
    return html`<label class="option ${mark ? (correct ? "right" : mark) : ""}">
      <input type=${isMultiple ? "checkbox" : "radio"} name="option" value=${id} .checked=${live(picked)} ?disabled=${checked}
        @change=${() => respond({ picks: isMultiple ? toggled(answer.picks, id) : [id] })} />
      <span>
        <span class="text">${rich(text, question)}</span>
        ${checked && (mark || feedback) ? html`<span class="feedback">${mark ? html`<b>${marks[mark]}</b> ` : nothing}${rich(feedback, question)}</span>` : nothing}
      </span>
    </label>`;
  };
  return html`${isMultiple ? html`<p class="note">${locale.text.quiz.pickAll}</p>` : nothing}
    ${inForm(html`<div class="options" role=${isMultiple ? "group" : "radiogroup"} aria-labelledby="stem">${options.map(row)}</div>`)}`;
}

export function choices(view: QuestionView<Choice>): TemplateResult {
  const { options } = view.question;
  if (view.question.keepsOrder && !refersToOthers(view.question)) return optionList(view, options);
  if (!refersToOthers(view.question)) return optionList(view, view.shuffled(options));
  // A teacher's option has its place in the file for an id, so an empty column shifts no letter.
  const letterOf = ({ id }: Option) => String.fromCharCode(65 + Number(id));
  return optionList(
    view,
    options.map((option) => ({ ...option, text: `${letterOf(option)}) ${option.text}` })),
  );
}

export function trueOrFalse(view: QuestionView<TrueOrFalse>): TemplateResult {
  const { answer, ifRight, ifWrong } = view.question;
  const option = (id: "true" | "false"): Option => {
    const correct = id === String(answer);
    return {
      id,
      text: view.locale.text.quiz.truth[id],
      correct,
      feedback: correct ? ifRight : ifWrong,
    };
  };
  return optionList(view, [option("true"), option("false")]);
}

export function typedAnswer({
  question,
  answer,
  locale,
  respond,
  submit,
}: QuestionView<Numeric | ShortAnswer>): TemplateResult {
  const text = locale.text.quiz;
  const checked = isChecked(answer);
  const right = question.answers.find(({ correct }) => correct);
  const expected =
    right && ("value" in right ? locale.number(right.value, 5) : withoutEscapes(right.text));
  const feedback = checked && answer.text && foreseenFor(question, answer.text)?.feedback;
  // No decimal keypad is asked for: on a phone it has no minus sign.
  return html`<input class="typed" type="text" autocomplete="off" autocapitalize="off" aria-labelledby="stem" ?readonly=${checked}
      placeholder=${text.placeholders[question.kind]} .value=${live(answer.text)}
      @input=${(event: Event) => respond({ text: (event.target as HTMLInputElement).value })}
      @keydown=${(event: KeyboardEvent) => event.key === "Enter" && !event.isComposing && !checked && submit()} />
    ${feedback ? html`<p class="explanation"><b>${answer.text}:</b> ${rich(feedback, question)}</p>` : nothing}
    ${answer.correct === false ? html`<p class="expected">${text.expected} <b>${expected}</b></p>` : nothing}`;
}

export function matching({
  question,
  answer,
  locale,
  shuffled,
  respond,
}: QuestionView<Matching>): TemplateResult {
  const text = locale.text.quiz;
  const { pairs } = question;
  const checked = isChecked(answer);
  const distinct = [...pairs.keys()].filter(
    (index) => pairs.findIndex(({ match }) => match === pairs[index]?.match) === index,
  );
  const choices = shuffled(distinct);
  const pick = (index: number, { value }: HTMLSelectElement) =>
    respond({ picks: pairs.map((_, at) => (at === index ? value : (answer.picks[at] ?? ""))) });
  const row = ({ prompt, match }: Matching["pairs"][number], index: number) => {
    const isRight = isMatched(question, answer.picks, index);
    return html`<div class="option match ${checked ? (isRight ? "right" : "wrong") : ""}">
      <span id="prompt-${index}">${rich(prompt, question)}</span>
      <span>
        <select aria-labelledby="prompt-${index}" ?disabled=${checked} @change=${(event: Event) => pick(index, event.target as HTMLSelectElement)}>
          <option value="" .selected=${live(!answer.picks[index])}>${text.choose}</option>
          ${choices.map((choice) => html`<option value=${choice} .selected=${live(answer.picks[index] === String(choice))}>${bare(pairs[choice]?.match ?? "", question)}</option>`)}
        </select>
        ${checked ? html`<span class="feedback"><b>${isRight ? text.marks.right : `✗ ${text.expected}`}</b> ${isRight ? nothing : rich(match, question)}</span>` : nothing}
      </span>
    </div>`;
  };
  const onPaper = html`<p class="on-paper">${choices.map((choice) => bare(pairs[choice]?.match ?? "", question)).join(" · ")}</p>`;
  return html`${onPaper}<div class="options" role="group" aria-labelledby="stem">${pairs.map((pair, index) => (pair.prompt ? row(pair, index) : nothing))}</div>`;
}

/** Says where a text is that this device lacks, and shows those that another copy's has replaced. */
export function otherCopies(locale: Locale, question: Question, answer: Answer): TemplateResult {
  const { elsewhere, otherTexts } = locale.text.quiz;
  const { at, first } = answer;
  const format = { dateStyle: "medium", timeStyle: "short" } as const;
  const where = at
    ? locale.fill(elsewhere.dated, { date: new Date(at).toLocaleString(locale.tag, format) })
    : elsewhere.undated;
  const others = question.kind === "essay" ? answer.otherTexts : undefined;
  return html`${isElsewhere(question, answer) ? notice(`${where} ${first === undefined ? "" : elsewhere.reported}`) : nothing}
    ${others ? html`<details class="other-texts"><summary>${locale.fill(otherTexts, { count: others.length })}</summary>${others.map((text) => html`<p dir="auto">${text}</p>`)}</details>` : nothing}`;
}

export function ownWords({
  question,
  answer,
  locale,
  respond,
  withholdsModel,
}: QuestionView<OwnWords>): TemplateResult {
  const text = locale.text.quiz;
  const checked = isChecked(answer);
  const point = (wording: string, index: number) => html`<label class="option">
    <input type="checkbox" .checked=${live(answer.picks.includes(String(index)))}
      @change=${() => respond({ picks: toggled(answer.picks, String(index)) })} />
    <span>${wording}</span>
  </label>`;
  const comparison = () => html`
    <div class="model" tabindex="-1" data-result><p class="label">${text.model}</p><p>${question.model ? rich(question.model, question) : text.noModel}</p></div>
    <fieldset ?hidden=${question.keyPoints.length === 0}><legend class="label">${text.keyPoints}</legend><div class="options">${question.keyPoints.map(point)}</div></fieldset>
  `;
  const later = html`<p class="explanation" tabindex="-1" data-result>${text.modelWaits}</p>`;
  return html`
    <textarea class="essay" rows="4" aria-labelledby="stem" placeholder=${checked ? nothing : text.writeHere} ?readonly=${checked}
      .value=${live(answer.text)} @input=${(event: Event) => respond({ text: (event.target as HTMLTextAreaElement).value })}></textarea>
    ${checked ? (withholdsModel ? later : comparison()) : nothing}
  `;
}
