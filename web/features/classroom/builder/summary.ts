import type { Locale } from "../../../content/locale.ts";
import { chaptersIn } from "../../../content/outline.ts";
import { isTask } from "../../quiz/tasks.ts";
import { oneVersionOfEach } from "../../quiz/variants.ts";
import { askedBy, decidedBy, hasQuiz } from "./course.ts";
import type { Values } from "./settings.ts";

/** The takeaway: what students will get. */
export function summaryOf(locale: Locale, values: Values): string {
  const { summary: text } = locale.text.builder;
  const { scope, figures, chapters, pass, vary } = values;
  const shown = scope === "figures" ? figures : chaptersIn(chapters);
  const content = locale.fill(text[scope], { count: shown.length });
  if (!hasQuiz(values)) return content;
  const asked = askedBy(locale, values);
  const lessons = asked.filter(({ chapter }) => chapter);
  const own = asked.filter((each) => !each.chapter && !isTask(each));
  const counted = (template: typeof text.own, { length }: unknown[]) =>
    length > 0 && locale.fill(template, { count: length });
  const sentences = [
    content,
    decidedBy(locale, values).quiz?.ask
      ? counted(text.picked, lessons)
      : lessons.length > 0 && text.builtIn,
    counted(text.own, vary === "yes" ? oneVersionOfEach(own, 1) : own),
    counted(text.tasks, asked.filter(isTask)),
    asked.some(({ kind }) => kind !== "essay") && locale.fill(text.pass, { pass }),
  ];
  return sentences.filter(Boolean).join(" ");
}
