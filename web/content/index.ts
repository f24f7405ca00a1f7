// All the content at once, for Node. The page gets in-parts.ts in its place.
//
// Words live with their feature, in its text/ folder. NAME.LANGUAGE.ts holds the strings that code
// reads as `locale.text.NAME`, and NAME.LANGUAGE.md is the chapter NAME. The former may
// also export `questions`, the words of its questions in content/question-bank.ts.

import type { Strings } from "./generated/strings.ts";
import { CHAPTERS, type Chapter, type Content, outlineOf, type Section } from "./outline.ts";
import { bankIn, type QuestionWords } from "./question-bank.ts";

const files = Object.entries(
  import.meta.glob<{ default: unknown; questions?: QuestionWords }>("../**/text/*.*.{ts,md}", {
    eager: true,
  }),
).map(([path, { default: value, questions }]) => {
  const [name = "", language = "", extension] = path.split("/").at(-1)?.split(".") ?? [];
  return { name, language, isChapter: extension === "md", value, questions };
});

// The build checks that every language mirrors the English content, which makes these casts safe.
function gather(language: string): Content {
  const own = files.filter((file) => file.language === language);
  const chapters = own.filter(({ isChapter }) => isChapter).map(({ value }) => value as Chapter);
  const unlisted = chapters.find(({ id }) => !CHAPTERS.includes(id));
  if (unlisted) throw new Error(`Add "${unlisted.id}" to CHAPTERS in web/content/outline.ts.`);
  return {
    strings: Object.fromEntries(
      own.filter(({ isChapter }) => !isChapter).map(({ name, value }) => [name, value]),
    ) as object as Strings,
    chapters: CHAPTERS.flatMap((id) => chapters.filter((chapter) => chapter.id === id)),
    questions: bankIn(Object.assign({}, ...own.map(({ questions }) => questions))),
  };
}

/** By their BCP 47 tags, with English first. */
export const languages = [...new Set(["en", ...files.map(({ language }) => language).sort()])];

export const contents: Record<string, Content> = Object.fromEntries(
  languages.map((language) => [language, gather(language)]),
);

export const outline = outlineOf(contents);

export const contentOf = (language: string) => contents[language] as Content;

/** Here there is nothing left to load. */
export const importSection = async (
  _language: string,
  _section: Section,
): Promise<Partial<Content>> => ({});
