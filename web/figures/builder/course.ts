import type { FigureSettings, View } from "../../formats/course.ts";
import { queryOf, viewOf } from "../../host/plain-link.ts";
import { escapeMarkup } from "../../support/markup.ts";
import { DEFAULT_PASS, teachersQuestions } from "../../ui/question/bank.ts";
import type { Values } from "./settings.ts";

const FRAME_HEIGHT = 800;

export const hasQuiz = ({ scope, figures }: Values): boolean =>
  scope === "lesson" || figures.includes("quiz");

export const startingSettings = ({ starting }: Values): FigureSettings =>
  viewOf(new URLSearchParams(starting)).figures;

export const withSettings = (
  values: Values,
  figure: string,
  settings: Record<string, string>,
): string =>
  String(new URLSearchParams(queryOf({ ...startingSettings(values), [figure]: settings })));

/** The quiz's settings that the builder's own controls decide. */
export function assignmentOf(values: Values): Record<string, string> {
  const { questions, bank, pass } = values;
  if (!hasQuiz(values)) return {};
  return {
    ...(questions.trim() ? { questions, bank } : {}),
    ...(pass === DEFAULT_PASS ? {} : { pass: String(pass) }),
  };
}

/** All of the teacher's choices, as one view. */
export function courseOf(values: Values): View {
  const { scope, figures, language, appearance } = values;
  const shown = Object.entries(startingSettings(values)).filter(
    ([name]) => scope === "lesson" || figures.some((each) => each === name),
  );
  const settings = Object.fromEntries(shown);
  return {
    page: {
      ...(scope === "figures" ? { embed: figures.join(",") } : {}),
      ...(language === "auto" ? {} : { lang: language }),
      ...(appearance === "auto" ? {} : { theme: appearance }),
    },
    figures: { ...settings, quiz: { ...settings.quiz, ...assignmentOf(values) } },
  };
}

/** The same for a link, which has to say that it shows no tools. */
export function linkOf(values: Values): View {
  const { page, figures } = courseOf(values);
  return { page: values.scope === "lesson" ? { ...page, tools: "no" } : page, figures };
}

/** Questions were given, and none could be read: students would get an empty quiz, or the wrong one. */
export const lacksQuestions = (values: Values): boolean =>
  "questions" in assignmentOf(values) && teachersQuestions(values.questions).questions.length === 0;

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
