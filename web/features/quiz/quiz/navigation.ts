import { html, type TemplateResult } from "lit";
import type { Locale } from "../../../content/locale.ts";
import { button } from "../../../ui/controls/buttons.ts";
import { chips } from "../../../ui/controls/chips.ts";
import type { Stage } from "../feedback.ts";
import { answerTo, isChecked, type Progress } from "../progress.ts";
import { type Item, verdictOf } from "../score.ts";
import { isAnswered } from "../work/handed-in.ts";

const AT_ONCE = 40;
const MARKS = { right: " ✓", partial: " ◐", wrong: " ✗", answered: " ●" };

interface Work {
  progress: Progress;
  stage?: Stage;
}

/** Until a graded quiz is marked, a chip tells only that its question was answered. */
function markOf({ question }: Item, { progress, stage }: Work): keyof typeof MARKS | undefined {
  const answer = answerTo(progress, question);
  const isScored = question.kind !== "essay";
  if (isScored && (!stage || stage === "marked")) return verdictOf(question, answer);
  return (stage ? isAnswered(question, answer) : isChecked(answer)) ? "answered" : undefined;
}

/** A chip for each question and one for the summary. A long quiz shows its ends, and those nearby. */
export function navigation(
  locale: Locale,
  items: Item[],
  work: Work,
  place: number,
  go: (place: number) => void,
): TemplateResult {
  const text = locale.text.quiz;
  const count = items.length;
  const first = Math.max(0, Math.min(place - AT_ONCE / 2, count - AT_ONCE));
  const nearby = Array.from({ length: Math.min(count, AT_ONCE) }, (_, index) => first + index);
  const places = [...new Set([0, ...nearby, count])];
  const verdicts = places.map((index) => items[index] && markOf(items[index], work));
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
