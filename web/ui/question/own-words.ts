import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { isChecked } from "../../quiz/progress.ts";
import type { OwnWords } from "../../quiz/questions.ts";
import { rich } from "./rich-text.ts";
import { type QuestionView, toggled } from "./view.ts";

export function ownWords({
  question,
  answer,
  locale,
  respond,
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
  return html`
    <textarea class="essay" rows="4" aria-labelledby="stem" placeholder=${text.writeHere} ?readonly=${checked}
      .value=${live(answer.text)} @input=${(event: Event) => respond({ text: (event.target as HTMLTextAreaElement).value })}></textarea>
    ${checked ? comparison() : nothing}
  `;
}
