// All the content at once, for Node. The page gets in-parts.ts in its place.

import type { Question } from "../quiz/questions.ts";
import type { Strings } from "./generated/strings.ts";
import { type Chapter, type Content, outlineOf, type Section } from "./outline.ts";

const files = import.meta.glob("./*/{strings,chapters,questions,sets}/*.{ts,md}", {
  eager: true,
  import: "default",
});

const entries = Object.entries(files)
  .sort(([first], [second]) => (first < second ? -1 : 1))
  .map(([path, value]) => {
    const [, language = "", folder, name] = path.replace(/\.\w+$/, "").split("/");
    return { language, folder, name, value };
  });

// The build checks that every language mirrors the English content, which makes these casts safe.
function gather(language: string): Content {
  const under = (folder: string) =>
    entries.filter((entry) => entry.language === language && entry.folder === folder);
  return {
    strings: Object.fromEntries(
      under("strings").map(({ name, value }) => [name, value]),
    ) as Strings,
    chapters: under("chapters").map(({ value }) => value as Chapter),
    questions: under("questions").flatMap(({ value }) => value as Question[]),
    sets: Object.fromEntries(under("sets").map(({ name, value }) => [name, value])),
  };
}

/** One for each folder here, named by its BCP 47 tag. */
export const languages = [...new Set(entries.map(({ language }) => language))];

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
