import { contentOf, importSection, languages } from "../../content/index.ts";
import { SECTIONS, type Section } from "../../content/outline.ts";
import { type Lazy, lazyFor } from "../../support/lazy.ts";

/** A language's content, up to and including this section. */
export const textPart: (language: string, section: Section) => Lazy = lazyFor(
  async (language: string, section: Section) => {
    const earlier = SECTIONS[SECTIONS.indexOf(section) - 1];
    const [{ strings, ...others }] = await Promise.all([
      importSection(language, section),
      earlier && textPart(language, earlier).load(),
    ]);
    Object.assign(contentOf(language), others);
    Object.assign(contentOf(language).strings, strings);
  },
);

/** The language of which most has been loaded, and how far. */
export function fullestText(): { language: string; section: Section } {
  const loaded = SECTIONS.flatMap((section) =>
    languages
      .filter((language) => textPart(language, section).state === "loaded")
      .map((language) => ({ language, section })),
  );
  return loaded.at(-1) ?? { language: "en", section: "opening" };
}

/** What an element needs before it turns to a language: as much as there is of any other. */
export const textToShow = (language: string): Lazy => textPart(language, fullestText().section);
