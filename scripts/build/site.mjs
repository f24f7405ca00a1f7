import { copyFile, mkdir, rm, writeFile } from "node:fs/promises";
import { Script } from "node:vm";
import { gzipSync } from "node:zlib";
import { Failure, runPackage, step } from "../support/commands.mjs";
import { fromRoot } from "../support/paths.mjs";
import { bundle, importSource } from "./bundle.mjs";
import { checkTranslations } from "./translations.mjs";

/** For all that the lesson downloads, gzipped. */
const DOWNLOAD_BUDGET = 450_000;

/** What Lit would otherwise leave on the host page's globals. */
const LIT_GLOBALS =
  /(?<![\w$])(?:(?:[\w$]+\.)?(litHtmlVersions|litElementVersions|reactiveElementVersions|litPropertyMetadata)|Symbol\.(metadata))\b/g;

export async function checkTypes() {
  await runPackage("tsc", ["--project", "web"]);
  await runPackage("tsc", ["--project", "web/cli"]);
}

/** @param {string} unit */
const escaped = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;

/**
 * Makes a script safe to inline in HTML, and to read in any encoding: a host page's decides.
 * @param {string} code
 */
const portable = (code) =>
  code
    // Temml has keys such as a script capital A, and a bare key cannot be a pair of escapes.
    .replace(
      /(?<=[{,])[\u{10000}-\u{10ffff}](?=:)/gu,
      (key) => `\\u{${key.codePointAt(0)?.toString(16)}}`,
    )
    .replace(/[\u0080-\uffff]|<(?=!--|\/?script)/gi, escaped);

/** dist/index.html, dist/posenc.js, and the offline file and SCORM package made from them. */
export async function buildPage() {
  const contents = await checkTranslations();
  const { code, notices } = await bundle("web/main.ts", "iife");
  const body = portable(
    `${notices}\nconst posencOwn={};${code.replace(LIT_GLOBALS, "posencOwn.$1$2")}`,
  );
  // The named function is how the script gets its own source text: see web/host/own-script.ts.
  const source = `(function posencBundle(){${body}})();\n`;
  new Script(source); // throws if the rewriting above broke the syntax
  const { pageHtml, scormZip } = /** @type {typeof import("../../web/formats/course-files.ts")} */ (
    await importSource("web/formats/course-files.ts")
  );
  const size = gzipSync(source).length + gzipSync(pageHtml()).length;
  if (size > DOWNLOAD_BUDGET)
    throw new Failure(
      `The lesson is ${size} bytes gzipped, over its budget of ${DOWNLOAD_BUDGET}.`,
    );
  const files = {
    "posenc.js": source,
    "index.html": pageHtml(),
    "posenc-offline.html": pageHtml({ source }),
    "posenc-scorm.zip": scormZip(source, contents.en.strings.lesson.title, {
      page: {},
      figures: {},
    }),
  };
  await mkdir(fromRoot("dist"), { recursive: true });
  for (const [name, content] of Object.entries(files))
    await writeFile(fromRoot("dist", name), content);
}

async function buildLibraryAndCommand() {
  await runPackage("tsc", ["--project", "web/tsconfig.library.json"]);
  const typings = "engine/generated/native.d.ts";
  await copyFile(fromRoot("web", typings), fromRoot("dist/lib/types", typings));
  const library = await bundle("web/library.ts", "es");
  await writeFile(fromRoot("dist/lib/posenc.js"), `${library.notices}\n${library.code}`);
  const command = await bundle("web/cli/main.ts", "es");
  await writeFile(
    fromRoot("dist/lib/command.js"),
    `#!/usr/bin/env node\n${command.notices}\n${command.code}`,
    { mode: 0o755 },
  );
}

export async function buildSite() {
  await step("Building the page and the library into dist/", async () => {
    await rm(fromRoot("dist"), { recursive: true, force: true });
    await checkTypes();
    await buildPage();
    await buildLibraryAndCommand();
  });
}
