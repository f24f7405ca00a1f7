import { copyFile, mkdir, rm, writeFile } from "node:fs/promises";
import { runPackage, step } from "../support/commands.mjs";
import { fromRoot } from "../support/paths.mjs";
import { moduleOf } from "./bundle.mjs";
import { DOWNLOADS_FILE } from "./download.mjs";
import { pageFiles } from "./page-files.mjs";
import { writePython } from "./python.mjs";
import { writeStringsType } from "./strings.mjs";

export async function checkTypes() {
  await writeStringsType();
  await runPackage("tsc", ["--project", "web"]);
  await runPackage("tsc", ["--project", "web/features/checker/command"]);
}

/** dist/index.html and its parts, Python, dist/posenc.js, and the offline file and SCORM package. */
export async function buildPage() {
  const { files, downloads } = await pageFiles();
  await rm(fromRoot("dist/parts"), { recursive: true, force: true });
  await mkdir(fromRoot("dist/parts"), { recursive: true });
  for (const [name, content] of Object.entries(files))
    await writeFile(fromRoot("dist", name), content);
  await writePython();
  await mkdir(fromRoot("build"), { recursive: true });
  await writeFile(DOWNLOADS_FILE, JSON.stringify(downloads));
}

async function buildLibraryAndCommand() {
  await writeStringsType();
  await runPackage("tsc", ["--project", "web/tsconfig.library.json"]);
  const typings = "engine/wasm/generated/native.d.ts";
  await copyFile(fromRoot("web", typings), fromRoot("dist/lib/types", typings));
  await writeFile(fromRoot("dist/lib/posenc.js"), await moduleOf("web/library.ts"));
  await writeFile(
    fromRoot("dist/lib/command.js"),
    `#!/usr/bin/env node\n${await moduleOf("web/features/checker/command/main.ts")}`,
    { mode: 0o755 },
  );
}

export async function buildSite() {
  await step("Building the page and the library into dist/", async () => {
    await rm(fromRoot("dist"), { recursive: true, force: true });
    await buildPage();
    await buildLibraryAndCommand();
  });
}
