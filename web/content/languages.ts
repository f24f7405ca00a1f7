import { languages } from "./index.ts";

/** The language that serves a tag: "pt", "pt-PT" and "pt_br" all get "pt-BR". */
export function matchLanguage(tag: string | null | undefined): string | undefined {
  const wanted = tag?.trim().toLowerCase().replace("_", "-");
  const primary = (name?: string) => name?.split("-")[0];
  return (
    languages.find((language) => language.toLowerCase() === wanted) ??
    languages.find((language) => primary(language) === primary(wanted))
  );
}

/** The first of these tags that posenc speaks, or else English. */
export const languageFor = (...tags: readonly (string | null | undefined)[]): string =>
  tags.map(matchLanguage).find(Boolean) ?? "en";
