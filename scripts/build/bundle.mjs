import { fromRoot, root } from "../support/paths.mjs";
import { licenceNotices } from "./licences.mjs";

/**
 * One entry and all that it imports, as one file, and the licence notices that it must carry.
 * @param {string} entry
 * @param {"iife" | "es"} format
 */
export async function bundle(entry, format) {
  const { build } = await import("vite");
  const { chapters } = await import("./chapters.mjs");
  // Loading the content for its check leaves this at "development", which would pick Lit's slow build.
  process.env.NODE_ENV = "production";
  const result = await build({
    configFile: false,
    root,
    logLevel: "warn",
    plugins: [chapters()],
    // Temml's built module also holds its chemistry and physics extensions, a sixth of its weight.
    resolve: { alias: [{ find: /^temml$/, replacement: "temml/temml.js" }] },
    build: {
      write: false,
      target: ["es2022", "safari16.4"],
      minify: format === "iife",
      lib: { entry: fromRoot(entry), formats: [format], name: "unused" },
      rolldownOptions: { external: [/^node:/], output: { comments: { legal: false } } },
    },
  });
  const [{ output }] = /** @type {[import("vite").Rolldown.RolldownOutput]} */ (result);
  return { code: output[0].code, notices: await licenceNotices(output[0].moduleIds) };
}

/**
 * Runs a TypeScript module of the page here, in the build.
 * @param {string} path
 */
export async function importSource(path) {
  const { runnerImport } = await import("vite");
  const { chapters } = await import("./chapters.mjs");
  return (await runnerImport(fromRoot(path), { root, plugins: [chapters()] })).module;
}
