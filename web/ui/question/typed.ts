import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { foreseenFor, withoutEscapes } from "../../quiz/grading.ts";
import { isChecked } from "../../quiz/progress.ts";
import type { Numeric, ShortAnswer } from "../../quiz/questions.ts";
import { rich } from "./rich-text.ts";
import type { QuestionView } from "./view.ts";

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
