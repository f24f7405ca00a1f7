import { html, nothing, type TemplateResult } from "lit";
import type { Item } from "../items.ts";
import { type Asking, ask } from "../question/question.ts";
import { rich } from "../question/rich-text.ts";
import { isTask } from "../tasks.ts";

const MOST_OF_THE_LESSONS = 5;
const MOST_OF_A_TEACHERS = 200;

/** The quiz on paper, unanswered: the lesson's core questions, and the teacher's own. */
export function handout(
  items: Item[],
  asking: Pick<Asking, "look" | "engine" | "seed">,
): TemplateResult {
  const { locale } = asking.look;
  const printed = [
    ...items.filter(({ question }) => question.chapter).slice(0, MOST_OF_THE_LESSONS),
    ...items.filter(({ question }) => !question.chapter).slice(0, MOST_OF_A_TEACHERS),
  ];
  const note = locale.fill(locale.text.quiz.partlyPrinted, {
    printed: printed.length,
    total: items.length,
  });
  return html`${printed.map(({ question }) => (isTask(question) ? html`<p class="stem">${rich(question.stem)}</p>` : ask({ ...asking, question, progress: new Map(), change() {} })))}
    ${printed.length < items.length ? html`<p class="note">${note}</p>` : nothing}`;
}
