import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { isChecked } from "../../quiz/progress.ts";
import type { Option, SingleChoice } from "../../quiz/questions.ts";
import type { QuestionView } from "./view.ts";

/** Once checked, every option shows its feedback: the wrong ones teach as much as the right one. */
export function choices({
  question,
  answer,
  locale,
  shuffled,
  respond,
}: QuestionView<SingleChoice>): TemplateResult {
  const checked = isChecked(answer);
  const { marks } = locale.text.quiz;
  const row = ({ id, text, feedback, correct }: Option) => {
    const picked = answer.picks.includes(id);
    const verdict = checked && (correct ? "right" : picked && "wrong");
    return html`<label class="option ${verdict || ""}">
      <input type="radio" name="option" value=${id} .checked=${live(picked)} ?disabled=${checked} @change=${() => respond({ picks: [id] })} />
      <span>
        <span class="text">${text}</span>
        ${checked ? html`<span class="feedback">${verdict ? html`<b>${marks[verdict]}</b> ` : nothing}${feedback}</span>` : nothing}
      </span>
    </label>`;
  };
  return html`<div class="options" role="radiogroup" aria-labelledby="stem">${shuffled(question.options).map(row)}</div>`;
}
