import type { Locale } from "../../../content/locale.ts";
import type { Course } from "../../../runtime/course.ts";
import { queryOf } from "../../../runtime/host/plain-link.ts";
import { feedbackOf } from "../../quiz/feedback.ts";
import { listsOf, UNPICKED } from "../../quiz/question-lists.ts";
import { banks, DEFAULT_PASS } from "../../quiz/teachers-questions.ts";
import { idFromSettings } from "../../quiz/work/assignments.ts";
import { askOf } from "./course.ts";
import { issuedFrom } from "./identity.ts";
import { DEFAULT_CHAPTERS, DEFAULT_FIGURES, type Values } from "./settings.ts";

/** The quiz's settings that none of the builder's own controls decide. */
const SET_IN_PREVIEW = ["mode", "round", "seed", "name"];

/** The builder's settings that give this file again. Each is written, so that none is left from before. */
export function settingsFrom(
  locale: Locale,
  { page, figures }: Course,
): Omit<Record<keyof Values, string>, "address"> {
  const { assignment = {}, quiz = {}, ...others } = figures;
  const { heading = "", instructions = "", chapters } = assignment;
  const {
    questions = "",
    pass = String(DEFAULT_PASS),
    tasks = "",
    weights = "",
    vary = "no",
    search = "no",
    assignment: id = idFromSettings(quiz),
  } = quiz;
  const rest = Object.fromEntries(
    Object.entries(quiz).filter(([name]) => SET_IN_PREVIEW.includes(name)),
  );
  const scope = page.embed ? "figures" : chapters ? "chapters" : "lesson";
  const ask = String(listsOf(quiz)) || "none";
  // A list that the builder would make by itself goes on following the chapters and the questions.
  const bank = banks.find(
    (each) =>
      askOf(locale, { ask: UNPICKED, scope, chapters: chapters ?? "", questions, bank: each }) ===
      ask,
  );
  const settings = {
    ask: bank ? UNPICKED : ask,
    bank: bank ?? "own",
    feedback: feedbackOf(quiz),
    scope,
    figures: page.embed?.replace(/^assignment,|,ask$/g, "") ?? String(DEFAULT_FIGURES),
    chapters: chapters ?? DEFAULT_CHAPTERS,
    language: page.lang ?? "auto",
    appearance: page.theme ?? "auto",
    starting: String(new URLSearchParams(queryOf({ ...others, quiz: rest }))),
    ...{ heading, instructions, questions, pass, tasks, weights, vary, search },
  };
  return { ...settings, assignment: id, issued: issuedFrom(settings), edition: "same" };
}
