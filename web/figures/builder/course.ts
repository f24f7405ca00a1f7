import type { FigureSettings, View } from "../../formats/course.ts";
import { queryOf, viewOf } from "../../host/plain-link.ts";
import { escapeMarkup } from "../../support/markup.ts";
import { DEFAULT_PASS } from "../../ui/question/bank.ts";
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
  const { scope, figures, language } = values;
  const shown = Object.entries(startingSettings(values)).filter(
    ([name]) => scope === "lesson" || figures.some((each) => each === name),
  );
  const settings = Object.fromEntries(shown);
  return {
    page: {
      ...(scope === "figures" ? { embed: figures.join(",") } : {}),
      ...(language === "auto" ? {} : { lang: language }),
    },
    figures: { ...settings, quiz: { ...settings.quiz, ...assignmentOf(values) } },
  };
}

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

/** Where the host strips the script, as Canvas does, the frame still works. */
export const frameSnippet = (url: URL, title: string): string =>
  `<iframe src="${escapeMarkup(url.href)}" title="${escapeMarkup(title)}" width="100%" height="${FRAME_HEIGHT}" style="border:0" allow="clipboard-write"></iframe>
<script>(function (frame) { addEventListener("message", function (event) { if (event.source === frame.contentWindow && event.data.type === "height") frame.height = event.data.height; }); })(document.currentScript.previousElementSibling);</script>`;
