import { html, type TemplateResult } from "lit";
import type { Locale } from "../../content/locale.ts";
import { button } from "../../ui/controls/buttons.ts";

export type Confirmed = "erase" | "handIn";

/** Asks before what cannot be undone. A sandboxed frame has no `confirm()`. */
export function confirmation(
  locale: Locale,
  action: Confirmed,
  decide: (isSure: boolean) => void,
): TemplateResult {
  const { question, yes, no } = locale.text.quiz.confirm[action];
  return html`<div class="notice stack tight" role="alert">
    <p>${question}</p>
    <div class="buttons">${button(yes, () => decide(true))} ${button(no, () => decide(false))}</div>
  </div>`;
}
