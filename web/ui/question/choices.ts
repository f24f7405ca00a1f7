import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { refersToOthers } from "../../quiz/option-order.ts";
import { isChecked } from "../../quiz/progress.ts";
import type { Choice, Option, TrueOrFalse } from "../../quiz/questions.ts";
import { inForm } from "../controls/chips.ts";
import { rich } from "./rich-text.ts";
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
