import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { isMatched } from "../../quiz/grading.ts";
import { isChecked } from "../../quiz/progress.ts";
import type { Matching } from "../../quiz/questions.ts";
import { bare, rich } from "./rich-text.ts";
import type { QuestionView } from "./view.ts";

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
