import { sha256 } from "../support/stamp.mjs";
import { importSource } from "./bundle.mjs";
import { buildParts } from "./parts.mjs";
import { readAhead } from "./virtual.mjs";

/** The files of dist/ that a browser loads, and the downloads that they make up. */
export async function pageFiles() {
  const { pageHtml, scormZip } =
    /** @type {typeof import("../../web/features/classroom/course-files.ts")} */ (
      await importSource("web/features/classroom/course-files.ts")
    );
  const { lightParts, withNeeds, workerParts, writePart, writeScript } =
    /** @type {typeof import("../../web/runtime/parts/script.ts")} */ (
      await importSource("web/runtime/parts/script.ts")
    );
  const known = await readAhead();
  const { outline, splash } = known;
  const { script, heavy, page, firstScreen } = await buildParts(known);
  const { manifest } = script;

  /** @type {Record<string, string | Uint8Array>} */
  const files = {};
  /**
   * A file's name holds a hash of its text, so a cached page never meets another version's part.
   * @type {(name: string, text: string) => string}
   */
  function addHashed(name, text) {
    const file = `${name}-${sha256(text).slice(0, 8)}.js`;
    files[`parts/${file}`] = text;
    return file;
  }

  const held = withNeeds(manifest, [manifest.main, "rolldown-runtime"]);
  const addresses = {
    parts: Object.fromEntries(
      Object.entries(script.parts)
        .filter(([name]) => !held.includes(name))
        .map(([name, code]) => [name, addHashed(name, writePart(code))]),
    ),
    worker: addHashed("whole-worker", writeScript(script, workerParts(manifest, true))),
  };
  for (const name of heavy) manifest.heavy[name] = `parts/${addresses.parts[name]}`;
  const credit = `/*! Licences: see ${addresses.parts.licences} */\n`;
  const address = `parts/${addHashed("posenc", credit + writeScript({ ...script, addresses }, held))}`;
  /** @param {string[]} names */
  const filesFor = (names) =>
    withNeeds(manifest, names)
      .filter((name) => !held.includes(name))
      .map((name) => `parts/${addresses.parts[name]}`);

  const title = outline.languages.en?.title ?? "";
  const source = writeScript(script, lightParts(manifest));
  const everything = writeScript(script, Object.keys(manifest.needs));
  Object.assign(files, {
    "index.html": pageHtml({ splash, title, address, preloads: filesFor([page]) }),
    "posenc.js": source,
    "posenc-offline.html": pageHtml({ splash, title, source: everything }),
    // It may replace an older one in a course, so its grade stays out of the same questions.
    "posenc-scorm.zip": await scormZip(
      { splash, source, course: { page: {}, figures: { quiz: { set: "lesson" } } } },
      title,
    ),
  });

  /** @type {import("./download.mjs").Download[]} */
  const downloads = [
    ...Object.keys(outline.languages).map((language) => ({
      title: `The first figure in ${language}`,
      budget: 160_000,
      files: ["index.html", address, ...filesFor([...firstScreen, `${language}-opening`])],
    })),
    { title: "posenc.js", budget: 900_000, files: ["posenc.js"] },
    { title: "The SCORM package", budget: 900_000, files: ["posenc-scorm.zip"] },
    { title: "The offline file", files: ["posenc-offline.html"] },
  ];
  return { files, downloads };
}
