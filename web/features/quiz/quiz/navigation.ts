import { html, type TemplateResult } from "lit";
import type { Locale } from "../../../content/locale.ts";
import { button } from "../../../ui/controls/buttons.ts";
import { chips } from "../../../ui/controls/chips.ts";

const AT_ONCE = 40;
const MARKS = { right: " ✓", partial: " ◐", wrong: " ✗", answered: " ●" };

/** A chip for each question and one for the summary. A long quiz shows its ends, and those nearby. */
export function navigation(
  locale: Locale,
  count: number,
  place: number,
  verdictAt: (index: number) => keyof typeof MARKS | undefined,
  go: (place: number) => void,
): TemplateResult {
  const text = locale.text.quiz;
  const first = Math.max(0, Math.min(place - AT_ONCE / 2, count - AT_ONCE));
  const nearby = Array.from({ length: Math.min(count, AT_ONCE) }, (_, index) => first + index);
  const places = [...new Set([0, ...nearby, count])];
  const verdicts = places.map((index) => (index < count ? verdictAt(index) : undefined));
  return chips({
    name: "question",
    legend: text.questions,
    labels: places.map((index, at) =>
      index < count ? `${index + 1}${verdicts[at] ? MARKS[verdicts[at]] : ""}` : text.summary,
    ),
    classes: verdicts,
    keys: places,
    picked: places.indexOf(place),
    pick: (at) => go(places[at] ?? 0),
  });
}

export type Confirmed = "erase" | "handIn";

/** Asks before what cannot be undone. A sandboxed frame has no `confirm()`. */
export function confirmation(
  { question, yes, no }: Record<"question" | "yes" | "no", string>,
  decide: (isSure: boolean) => void,
): TemplateResult {
  return html`<div class="notice stack tight" role="alert">
    <p>${question}</p>
    <div class="buttons">${button(yes, () => decide(true))} ${button(no, () => decide(false))}</div>
  </div>`;
}
