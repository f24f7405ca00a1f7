import { existsSync, readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";

/**
 * The text of a C++ file and of every header that it includes in quotes, however indirectly.
 * @param {string} file
 * @param {string} includeFolder Searched after the including file's own folder.
 * @param {Set<string>} [seen]
 * @returns {string}
 */
export function textWithIncludes(file, includeFolder, seen = new Set()) {
  if (seen.has(file)) return "";
  seen.add(file);
  const text = readFileSync(file, "utf8");
  const headers = [...text.matchAll(/^\s*#\s*include\s*"(.+?)"/gm)].flatMap(
    ([, name = ""]) =>
      [dirname(file), includeFolder].map((folder) => resolve(folder, name)).find(existsSync) ?? [],
  );
  const included = headers.map((header) => textWithIncludes(header, includeFolder, seen));
  return [file, text, ...included].join("\0");
}
