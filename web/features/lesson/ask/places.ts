// The rest of the site, as entries for the search: chapters, the glossary's terms, and figures.

import type { Locale } from "../../../content/locale.ts";
import { figuresIn } from "../../../content/outline.ts";
import type { FigureLink } from "../../quiz/questions.ts";
import type { Entry } from "./search.ts";

export interface Place extends Entry {
  kind: "chapter" | "term" | "figure";
  /** What is shown under its title. */
  summary?: string;
  link?: FigureLink;
  /** The chapter or tool that it is in. */
  chapter: string;
}

const TOOLS = ["checker", "models"] as const;

/** The markup is the project's own, compiled from Markdown. */
const parsed = (html: string) => new DOMParser().parseFromString(html, "text/html").body;

export function placesIn({ content, text }: Locale): Place[] {
  const chapters = content.chapters.flatMap((chapter): Place[] => {
    const { id, title, blocks, card } = chapter;
    const prose = parsed(
      blocks.map((block) => (block.kind === "prose" ? block.html : "")).join(""),
    );
    for (const definition of prose.querySelectorAll(".definition")) definition.remove();
    const summary = card?.teaser ?? prose.querySelector("p")?.textContent ?? "";
    const terms = [...prose.querySelectorAll(id === "reference" ? "li:has(strong)" : "none")].map(
      (item, at): Place => {
        const [term = "", ...meaning] = (item.textContent ?? "").split(": ");
        return {
          id: `term-${at + 1}`,
          kind: "term",
          title: term,
          summary: meaning.join(": "),
          chapter: id,
        };
      },
    );
    const figures = figuresIn(chapter).map((figure): Place => {
      const words: { title?: string; shortName?: string } = Reflect.get(text, figure);
      return {
        id: `figure-${figure}`,
        kind: "figure",
        title: words.shortName ?? figure,
        asked: `${figure} ${words.title ?? ""}`,
        summary: words.title,
        link: figure === "quiz" ? undefined : { figure, settings: {} },
        chapter: id,
      };
    });
    const asked = card?.teaser;
    return [
      {
        id: `chapter-${id}`,
        kind: "chapter",
        title,
        asked,
        text: prose.textContent ?? "",
        summary,
        chapter: id,
      },
      ...terms,
      ...figures,
    ];
  });
  const tools = TOOLS.map((figure): Place => {
    const { title, lead } = text.lesson.tools[figure];
    const link = { figure, settings: {} };
    return {
      id: `figure-${figure}`,
      kind: "figure",
      title,
      asked: `${figure} ${lead}`,
      summary: lead,
      link,
      chapter: figure,
    };
  });
  return [...chapters, ...tools];
}
