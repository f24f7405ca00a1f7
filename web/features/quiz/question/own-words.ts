import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Locale } from "../../../content/locale.ts";
import { notice } from "../../../ui/controls/messages.ts";
import { type Answer, isChecked, isElsewhere } from "../progress.ts";
import type { OwnWords, Question } from "../questions.ts";
import { rich } from "./rich-text.ts";
import { type QuestionView, toggled } from "./view.ts";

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
