import { outline } from "../../../content/index.ts";
import type { Locale } from "../../../content/locale.ts";
import { chaptersIn } from "../../../content/outline.ts";
import type { FigureSettings, View } from "../../../runtime/course.ts";
import { queryOf, viewOf } from "../../../runtime/host/plain-link.ts";
import { escapeMarkup } from "../../../support/markup.ts";
import { questionsOf } from "../../quiz/assigned.ts";
import { isGraded } from "../../quiz/feedback.ts";
import { DEFAULT_LIST, listsOf, type Picked, UNPICKED } from "../../quiz/question-lists.ts";
import type { Question } from "../../quiz/questions.ts";
import { itemsOf } from "../../quiz/score.ts";
import { exerciseOf, readTasks } from "../../quiz/tasks.ts";
import { DEFAULT_PASS, teachersQuestions } from "../../quiz/teachers-questions.ts";
import type { Values } from "./settings.ts";

const FRAME_HEIGHT = 800;

export function figuresShown({ scope, figures, chapters }: Values): string[] {
  if (scope !== "chapters") return scope === "lesson" ? outline.figures : figures;
  const chosen = chaptersIn(chapters);
  return outline.chapters.flatMap((each) => (chosen.includes(each.id) ? each.figures : []));
}

export const hasQuiz = (values: Values): boolean => figuresShown(values).includes("quiz");

export const startingSettings = ({ starting }: Values): FigureSettings =>
  viewOf(new URLSearchParams(starting)).figures;

export const withSettings = (
  values: Values,
  figure: string,
  settings: Record<string, string>,
): string =>
  String(new URLSearchParams(queryOf({ ...startingSettings(values), [figure]: settings })));

const filled = (settings: Record<string, string | false>): Record<string, string> =>
  Object.fromEntries(
    Object.entries(settings).flatMap(([name, value]) =>
      value !== false && value.trim() ? [[name, value]] : [],
    ),
  );

/** The ids of these chapters' questions, as `ask` takes them. */
function questionsIn(locale: Locale, chapters: string): string {
  const chosen = chaptersIn(chapters);
  const own = itemsOf(locale.content.questions).filter(({ question }) =>
    chosen.includes(question.chapter),
  );
  return String(own.map(({ question }) => question.id)) || "none";
}

type Choice = Picked & { scope: string; chapters: string };

/** The quiz's `ask`. Until the teacher picks, some chapters bring their own questions and no others. */
export function askOf(locale: Locale, choice: Choice): string {
  const lists = String(listsOf(choice)) || "none";
  const isBrought = choice.scope === "chapters" && String(choice.ask) === UNPICKED;
  return isBrought && lists !== "none" ? questionsIn(locale, choice.chapters) : lists;
}

/** What was set in the preview and reaches students. A graded quiz takes nothing from there. */
export function previewSettings(values: Values): FigureSettings {
  const names = figuresShown(values);
  const { quiz: { set: _, ...quiz } = {}, ...others } = startingSettings(values);
  const all = { ...others, quiz: isGraded(values) ? filled({ name: quiz.name ?? "" }) : quiz };
  return Object.fromEntries(Object.entries(all).filter(([name]) => names.includes(name)));
}

/** The settings that the builder's own controls decide, by figure. */
export function decidedBy(locale: Locale, values: Values): FigureSettings {
  const { scope, heading, instructions, chapters, questions, pass, tasks, vary } = values;
  const ask = askOf(locale, { ...values, set: startingSettings(values).quiz?.set });
  const assignment = filled({ heading, instructions, chapters: scope === "chapters" && chapters });
  const quiz = filled({
    questions,
    pass: pass !== DEFAULT_PASS && String(pass),
    ask: (ask !== DEFAULT_LIST || questions.trim() !== "") && ask,
    feedback: isGraded(values) && values.feedback,
    tasks,
    weights: values.weights,
    vary: vary === "yes" && vary,
    heading,
  });
  return {
    ...(Object.keys(assignment).length > 0 && { assignment }),
    quiz: hasQuiz(values) ? quiz : {},
  };
}

/** The whole lesson has a workbench too, but that alone is not worth a package many times the size. */
export const needsPython = (values: Values): boolean =>
  (hasQuiz(values) && [...readTasks(values.tasks).prompts.keys()].some(exerciseOf)) ||
  (values.scope !== "lesson" && figuresShown(values).includes("workbench"));

/** All that the quiz will ask, before any numbers are drawn for a student. */
export const askedBy = (locale: Locale, values: Values): Question[] =>
  itemsOf(questionsOf(locale, courseOf(locale, values).figures.quiz ?? {})).map(
    ({ question }) => question,
  );

/** All of the teacher's choices, as one view. */
export function courseOf(locale: Locale, values: Values): View {
  const { scope, figures, language, appearance } = values;
  const names = figuresShown(values);
  const [settings, decided] = [previewSettings(values), decidedBy(locale, values)];
  const search = filled({ search: values.search === "yes" && values.search });
  const embed = String([
    ...(decided.assignment ? ["assignment"] : []),
    ...figures,
    ...(search.search ? ["ask"] : []),
  ]);
  const keepsWork = scope !== "figures" || names.includes("quiz") || names.includes("lab");
  const id = filled({ assignment: keepsWork && values.assignment });
  return {
    page: {
      ...(scope === "figures" ? { embed } : {}),
      ...(language === "auto" ? {} : { lang: language }),
      ...(appearance === "auto" ? {} : { theme: appearance }),
    },
    figures: {
      ...settings,
      ...decided,
      quiz: { ...settings.quiz, ...decided.quiz, ...id, ...search },
    },
  };
}

/** The same for a link, which has to say that it shows no tools. */
export function linkOf(locale: Locale, values: Values): View {
  const { page, figures } = courseOf(locale, values);
  return { page: values.scope === "figures" ? page : { ...page, tools: "no" }, figures };
}

/** Questions were given, and none could be read: students would get an empty quiz, or the wrong one. */
export const lacksQuestions = (values: Values): boolean =>
  hasQuiz(values) &&
  values.questions.trim() !== "" &&
  teachersQuestions(values.questions).questions.length === 0;

/** The web address that was typed, with or without its https://. */
export function addressOf(typed: string): URL | undefined {
  const text = typed.trim();
  try {
    const url = new URL(/^[a-z][\w+.-]*:(?!\d)/i.test(text) ? text : `https://${text}`);
    return /^https?:$/.test(url.protocol) && !/\s/.test(text) ? url : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Where the host strips the script, as Canvas does, the frame still works. Editors wrap and move
 * tags, so the script finds the frame by its messages, and not by where it stands.
 */
export const frameSnippet = (url: URL, title: string): string =>
  `<div><iframe src="${escapeMarkup(url.href)}" title="${escapeMarkup(title)}" width="100%" height="${FRAME_HEIGHT}" style="border:0" allow="clipboard-write"></iframe>
<script>addEventListener("message", function (event) { var data = Object(event.data); if (data.source === "posenc") if (data.type === "height") document.querySelectorAll("iframe").forEach(function (frame) { if (frame.contentWindow === event.source) frame.height = data.height; }); });</script></div>`;
