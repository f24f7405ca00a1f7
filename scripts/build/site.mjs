import { copyFile, mkdir, rm, writeFile } from "node:fs/promises";
import { runPackage, step } from "../support/commands.mjs";
import { fromRoot } from "../support/paths.mjs";
import { bundle, importSource } from "./bundle.mjs";
import { requireWithinBudget } from "./download.mjs";
import { pageScript } from "./script.mjs";
import { writeStringsType } from "./strings.mjs";
import { checkTranslations } from "./translations.mjs";

export async function checkTypes() {
  await writeStringsType();
  await runPackage("tsc", ["--project", "web"]);
  await runPackage("tsc", ["--project", "web/cli"]);
}

/** dist/index.html, dist/posenc.js, and the offline file and SCORM package made from them. */
export async function buildPage({ isDraft = false } = {}) {
  const contents = await checkTranslations();
  const source = await pageScript(isDraft);
  const { pageHtml, scormZip } = /** @type {typeof import("../../web/formats/course-files.ts")} */ (
    await importSource("web/formats/course-files.ts")
  );
  requireWithinBudget([pageHtml(), source]);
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
  const typings = "wasm/generated/native.d.ts";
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
    await checkTypes();
    await rm(fromRoot("dist"), { recursive: true, force: true });
    await buildPage();
    await buildLibraryAndCommand();
  });
}
