import { Failure } from "../support/commands.mjs";
import { importSource } from "./bundle.mjs";

/** Fields that name things, and so are the same in every language. */
const IDENTIFIERS = new Set(["id", "kind", "chapter", "twin", "figure", "link"]);

/** @param {string} text */
const placeholders = (text) => [...new Set(text.match(/\{\w+\}/g))].sort().join(" ");

const PLURAL_FORMS = ["none", "zero", "one", "two", "few", "many", "other"];

/** @param {object} value */
const isPlural = (value) =>
  "other" in value && Object.keys(value).every((key) => PLURAL_FORMS.includes(key));

/**
 * Every way in which a translation fails to mirror the original.
 * @param {unknown} original
 * @param {unknown} translation
 * @param {string[]} path
 * @returns {string[]}
 */
export function mismatches(original, translation, path) {
  const report = (/** @type {string} */ fault) => [`${path.join(".")} ${fault}`];
  if (translation === undefined || (translation === "" && original !== ""))
    return report("is missing");
  if (original === undefined) return report("is not in the English content");
  if (typeof original !== typeof translation) return report(`should be a ${typeof original}`);
  if (typeof original === "object") {
    const [ours, theirs] = [Object(original), Object(translation)];
    // A language has plural forms of its own: Polish adds "few", and Japanese needs only "other".
    const hasOwnForms = isPlural(ours);
    const keys = new Set([
      ...(hasOwnForms ? ["other"] : Object.keys(ours)),
      ...Object.keys(theirs),
    ]);
    const model = (/** @type {string} */ key) =>
      ours[key] ?? (hasOwnForms && PLURAL_FORMS.includes(key) ? ours.other : undefined);
    return [...keys].flatMap((key) => mismatches(model(key), theirs[key], [...path, key]));
  }
  const isName = !path.includes("strings") && IDENTIFIERS.has(path.at(-1) ?? "");
  if (typeof original !== "string" || isName) {
    return original === translation ? [] : report(`should be ${original}`);
  }
  const wanted = placeholders(original);
  return wanted === placeholders(String(translation))
    ? []
    : report(`should hold: ${wanted || "no placeholder"}`);
}

/** Returns the content, once it is known to be whole. */
export async function checkTranslations() {
  const { contents } = /** @type {{ contents: Record<string, object> }} */ (
    await importSource("web/content/index.ts")
  );
  const faults = Object.entries(contents).flatMap(([language, content]) =>
    mismatches(contents.en, content, [language]),
  );
  if (faults.length > 0)
    throw new Failure(`The translations are incomplete:\n${faults.join("\n")}`);
  return contents;
}
