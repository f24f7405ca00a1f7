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
  const { takeApart } = await exportsOf("web/content/texts.ts");
  const versions = Object.values(contents).map((content) =>
    JSON.parse(JSON.stringify(sectionsOf(content))),
  );
  const { shape, texts } = takeApart(versions.map(({ rest }) => rest));
  const sections = Object.keys(contents).flatMap((language, at) => [
    [`${language}-opening`, dataModule(versions[at].opening)],
    [`${language}-chapters`, dataModule(versions[at].chapters)],
    [
      `${language}-rest`,
      `import shape from "virtual:shape"; import { putTogether } from ${JSON.stringify(fromRoot("web/content/texts.ts"))};
      export default putTogether(shape, ${JSON.stringify(texts[at])});`,
    ],
  ]);
  return {
    /** @type {{ languages: Record<string, { title: string }>, figures: string[] }} */
    outline: outlineOf(contents),
    strings: { opening: OPENING_STRINGS, files: Object.keys(sectionsOf(contents.en).rest.strings) },
    /** @type {Record<string, string>} The source of each. */
    sections: Object.fromEntries(sections),
    shape,
    figures: (await exportsOf("web/figures/outline.ts")).outlines,
    /** @type {import("../../web/formats/course-files.ts").Splash} */
    splash: (await exportsOf("web/ui/frame/splash.ts")).splashOf(),
  };
}

/** @typedef {Awaited<ReturnType<typeof readAhead>>} Known */

/**
 * Serves that to the page as the modules of web/virtual.d.ts.
 * @param {Known} known
 * @returns {import("vite").Plugin}
 */
export function virtualModules({ outline, figures, shape, sections }) {
  const importers = Object.keys(sections).map(
    (name) => `"${name}": () => import("virtual:${name}")`,
  );
  const data = Object.entries({ outline, figures, shape }).map(([name, value]) => [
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
