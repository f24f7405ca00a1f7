import type { Locale } from "../../content/locale.ts";
import { teachersQuestions } from "../../ui/question/bank.ts";
import { hasQuiz } from "./course.ts";
import type { Values } from "./settings.ts";

/** The takeaway: what students will get. */
export function summaryOf(locale: Locale, values: Values): string {
  const { summary: text } = locale.text.builder;
  const { scope, figures, questions, pass } = values;
  const count = teachersQuestions(questions).questions.length;
  const sentences = [
    scope === "lesson" ? text.lesson : locale.fill(text.figures, { count: figures.length }),
    hasQuiz(values) && !questions.trim() && text.builtIn,
    hasQuiz(values) && count > 0 && locale.fill(text.own, { count }),
    hasQuiz(values) && locale.fill(text.pass, { pass }),
  ];
  return sentences.filter(Boolean).join(" ");
}
