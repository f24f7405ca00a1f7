import type { Locale } from "../../../content/locale.ts";
import type { Course } from "../../../runtime/course.ts";
import { queryOf } from "../../../runtime/host/plain-link.ts";
import { idsAsked, UNPICKED } from "../../quiz/question-lists.ts";
import { DEFAULT_PASS } from "../../quiz/teachers-questions.ts";
import { idFromSettings } from "../../quiz/work/assignments.ts";
import { questionsIn } from "./course.ts";
import { issuedFrom } from "./identity.ts";
import { DEFAULT_CHAPTERS, DEFAULT_FIGURES, type Values } from "./settings.ts";

/** The builder's settings that give this file again. Each is written, so that none is left from before. */
export function settingsFrom(
  locale: Locale,
  { page, figures }: Course,
): Omit<Record<keyof Values, string>, "address"> {
  const { assignment = {}, quiz = {}, ...others } = figures;
  const { heading = "", instructions = "", chapters } = assignment;
  const {
    questions = "",
    bank = "own",
    pass = String(DEFAULT_PASS),
    ask = UNPICKED,
    tasks = "",
    weights = "",
    vary = "no",
    heading: _,
    assignment: id = idFromSettings(quiz),
    ...rest
  } = quiz;
  // A list that decides nothing would show as a setting that was made in the preview.
  if (ask !== UNPICKED || idsAsked(quiz).length === 0) delete rest.set;
  // Questions that the chapters brought go on following the chapters.
  const isBrought =
    chapters && !(questions.trim() && bank === "own") && ask === questionsIn(locale, chapters);
  const settings = {
    ask: isBrought ? UNPICKED : ask,
    scope: page.embed ? "figures" : chapters ? "chapters" : "lesson",
    figures: page.embed?.replace("assignment,", "") ?? String(DEFAULT_FIGURES),
    chapters: chapters ?? DEFAULT_CHAPTERS,
    language: page.lang ?? "auto",
    appearance: page.theme ?? "auto",
    starting: String(new URLSearchParams(queryOf({ ...others, quiz: rest }))),
    ...{ heading, instructions, questions, bank, pass, tasks, weights, vary },
  };
  return { ...settings, assignment: id, issued: issuedFrom(settings), edition: "same" };
}
