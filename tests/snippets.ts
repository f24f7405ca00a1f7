import { readFileSync } from "node:fs";

/** The code blocks in one language on a page of docs/. */
export function snippetsOf(page, language) {
  const text = readFileSync(new URL(`../docs/${page}.md`, import.meta.url), "utf8");
  return [...text.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms"))].map(
    ([, code]) => code,
  );
}
