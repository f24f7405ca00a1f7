import { fromRoot } from "../support/paths.mjs";
import { importSource } from "./bundle.mjs";
import { checkTranslations } from "./translations.mjs";

/** @param {string} path */
const exportsOf = async (path) => /** @type {Record<string, any>} */ (await importSource(path));

/** @param {unknown} data */
const dataModule = (data) => `export default ${JSON.stringify(data)};`;

/** What the page would otherwise need every language and every figure to work out. */
export async function readAhead() {
  const contents = await checkTranslations();
  const { OPENING_STRINGS, outlineOf, sectionsOf } = await exportsOf("web/content/outline.ts");
  const sections = Object.entries(contents).flatMap(([language, content]) =>
    Object.entries(sectionsOf(content)).map(([name, data]) => [
      `${language}-${name}`,
      dataModule(data),
    ]),
  );
  return {
    /** @type {{ languages: Record<string, { title: string }>, figures: string[] }} */
    outline: outlineOf(contents),
    strings: { opening: OPENING_STRINGS, files: Object.keys(sectionsOf(contents.en).rest.strings) },
    /** @type {Record<string, string>} The source of each. */
    sections: Object.fromEntries(sections),
    figures: (await exportsOf("web/page/figure-outlines.ts")).outlines,
    /** @type {import("../../web/features/classroom/course-files.ts").Splash} */
    splash: (await exportsOf("web/ui/frame/splash.ts")).splashOf(),
  };
}

/** @typedef {Awaited<ReturnType<typeof readAhead>>} Known */

/**
 * Serves that to the page as the modules of web/virtual.d.ts.
 * @param {Known} known
 * @returns {import("vite").Plugin}
 */
export function virtualModules({ outline, figures, sections }) {
  const importers = Object.keys(sections).map(
    (name) => `"${name}": () => import("virtual:${name}")`,
  );
  const data = Object.entries({ outline, figures }).map(([name, value]) => [
    name,
    dataModule(value),
  ]);
  const sources = new Map(
    [["sections", `export default {${importers}};`], ...data, ...Object.entries(sections)].map(
      ([name, source]) => [`virtual:${name}`, source],
    ),
  );
  return {
    name: "virtual-modules",
    enforce: "pre",
    async resolveId(id, importer) {
      if (sources.has(id)) return id;
      const isContent =
        id.endsWith("index.ts") &&
        (await this.resolve(id, importer))?.id === fromRoot("web/content/index.ts");
      return isContent ? fromRoot("web/content/in-parts.ts") : undefined;
    },
    load: (id) => sources.get(id),
  };
}
