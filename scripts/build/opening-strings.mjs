import { Failure } from "../support/commands.mjs";

/** `text.file.key`, and `{ file } = locale.text`. */
const STRINGS_READ = /\btext\.(\w+(?:\.\w+)?)|\{([^{}]*)\} = [\w.]*\btext\b(?!\.)/g;

/**
 * Fails if the first screen's code reads strings that are loaded only later.
 * @param {string} code
 * @param {{ opening: string[], files: string[] }} strings
 */
export function requireOpeningStrings(code, { opening, files }) {
  const read = [...code.matchAll(STRINGS_READ)].flatMap(
    ([, one, several]) => one ?? several?.match(/\w+/g) ?? [],
  );
  const missing = [...new Set(read)].filter((path) => {
    const [file = ""] = path.split(".");
    return files.includes(file) && !opening.includes(file) && !opening.includes(path);
  });
  if (missing.length > 0)
    throw new Failure(`Add to OPENING_STRINGS in web/content/outline.ts: ${missing.join(", ")}.`);
}
