// In the page, the build puts this in place of index.ts. It has no `contents`, so an import of that
// fails the build, where it would otherwise bring every language into the first download.

import outline from "virtual:outline";
import importers from "virtual:sections";
import type { Content, Section } from "./outline.ts";

export { outline };

export const languages = Object.keys(outline.languages);

const loaded = Object.fromEntries(languages.map((language) => [language, { strings: {} }]));

/** It fills as its sections arrive: see ui/loading/text-parts.ts. */
export const contentOf = (language: string) => loaded[language] as Content;

export const importSection = async (language: string, section: Section) =>
  (await importers[`${language}-${section}`]?.())?.default;
