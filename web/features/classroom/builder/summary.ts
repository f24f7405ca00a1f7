import type { Locale } from "../../../content/locale.ts";
import { chaptersIn } from "../../../content/outline.ts";
import type { FigureDefinition } from "../../../ui/elements/figure.ts";
import type { Setting } from "../../../ui/settings/settings.ts";
import { DEFAULT_LIST } from "../../quiz/question-lists.ts";
import { isTask } from "../../quiz/tasks.ts";
import { oneVersionOfEach } from "../../quiz/variants.ts";
import { askedBy, decidedBy, hasQuiz, previewSettings } from "./course.ts";
import { definition, type Values } from "./settings.ts";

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
    ![DEFAULT_LIST, undefined].includes(decidedBy(locale, values).quiz?.ask)
      ? counted(text.picked, lessons)
      : lessons.length > 0 && text.builtIn,
    counted(text.own, vary === "yes" ? oneVersionOfEach(own, 1) : own),
    counted(text.tasks, asked.filter(isTask)),
    asked.some(({ kind }) => kind !== "essay") && locale.fill(text.pass, { pass }),
    text.feedback[values.feedback],
  ];
  return sentences.filter(Boolean).join(" ");
}

const LONGEST_VALUE = 60;

function inWords(
  { text }: Locale,
  name: string,
  written: string,
  setting?: Setting<unknown>,
): string {
  const value = (setting?.kind === "choice" && setting.names?.(text)[written]) || written;
  const shown = value.length > LONGEST_VALUE ? `${value.slice(0, LONGEST_VALUE)}…` : value;
  return `${setting?.label(text) ?? name}: ${shown}`;
}

/** Each thing that trying the preview has changed for students. */
export function changesOf(locale: Locale, values: Values): string[] {
  const looks = (["language", "appearance"] as const)
    .filter((name) => values[name] !== "auto")
    .map((name) =>
      inWords(locale, name, values[name], definition.settings[name] as Setting<unknown>),
    );
  const figures = Object.entries(previewSettings(values)).flatMap(([figure, settings]) => {
    // A figure that the preview has not loaded yet goes by the names in its link.
    const element: object = customElements.get(`posenc-${figure}`) ?? {};
    const known: FigureDefinition<unknown> | undefined = Reflect.get(element, "definition");
    const title = Reflect.get(locale.text, figure)?.shortName ?? figure;
    return Object.entries(settings).map(
      ([name, written]) =>
        `${title} · ${inWords(locale, name, written, Reflect.get(known?.settings ?? {}, name))}`,
    );
  });
  return [...looks, ...figures];
}
