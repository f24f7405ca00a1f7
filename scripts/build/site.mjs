import { copyFile, mkdir, rm, writeFile } from "node:fs/promises";
import { runPackage, step } from "../support/commands.mjs";
import { fromRoot, root } from "../support/paths.mjs";
import { checkTranslations } from "./translations.mjs";

export const checkTypes = () => runPackage("tsc", ["--project", "web"]);

/**
 * @param {string} entry
 * @param {"iife" | "es"} format
 */
async function bundle(entry, format) {
  const { build } = await import("vite");
  const { chapters } = await import("./chapters.mjs");
  // Loading the content for its check leaves this at "development", which would pick Lit's slow build.
  process.env.NODE_ENV = "production";
  const result = await build({
    configFile: false,
    root,
    logLevel: "warn",
    plugins: [chapters()],
    build: {
      write: false,
      target: ["es2022", "safari16.4"],
      minify: format === "iife",
      lib: { entry: fromRoot(entry), formats: [format], name: "unused" },
    },
  });
  const [{ output }] = /** @type {[import("vite").Rolldown.RolldownOutput]} */ (result);
  return output[0].code;
}

/**
 * A host page may be in any encoding, and a classic script is read in its host's.
 * @param {string} code
 */
const asAscii = (code) =>
  code.replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

/** dist/index.html and dist/posenc.js. */
export async function buildPage() {
  await checkTranslations();
  // The named function is how the script gets its own source text: see web/host/own-script.ts.
  const script = `(function posencBundle(){${asAscii(await bundle("web/main.ts", "iife"))}})();\n`;
  await mkdir(fromRoot("dist"), { recursive: true });
  await writeFile(fromRoot("dist/posenc.js"), script);
  await copyFile(fromRoot("web/page/index.html"), fromRoot("dist/index.html"));
}

async function buildLibrary() {
  await runPackage("tsc", ["--project", "web/tsconfig.library.json"]);
  const typings = "engine/generated/native.d.ts";
  await copyFile(fromRoot("web", typings), fromRoot("dist/lib/types", typings));
  await writeFile(fromRoot("dist/lib/posenc.js"), await bundle("web/library.ts", "es"));
}

export async function buildSite() {
  await step("Building the page and the library into dist/", async () => {
    await rm(fromRoot("dist"), { recursive: true, force: true });
    await checkTypes();
    await buildPage();
    await buildLibrary();
  });
}
