import { fromRoot, root } from "../support/paths.mjs";
import { licenceNotices } from "./licences.mjs";

/** @typedef {import("vite").Rolldown.OutputChunk} Chunk */

/**
 * One entry and all that it imports, as the bundler's chunks. The entry's own comes first.
 * @param {string} entry
 * @param {"cjs" | "es"} format
 * @param {object} [more]
 * @param {import("vite").Plugin[]} [more.plugins]
 * @param {import("vite").Rolldown.OutputOptions} [more.output]
 */
export async function chunksOf(entry, format, { plugins = [], output = {} } = {}) {
  const { build } = await import("vite");
  const { chapters } = await import("./chapters.mjs");
  // Loading the content for its check leaves this at "development", which would pick Lit's slow build.
  process.env.NODE_ENV = "production";
  const result = await build({
    configFile: false,
    root,
    logLevel: "warn",
    plugins: [chapters(), ...plugins],
    resolve: {
      alias: [
        // Temml's built module also holds its chemistry and physics extensions, a sixth of its weight.
        { find: /^temml$/, replacement: "temml/temml.js" },
      ],
    },
    build: {
      write: false,
      target: ["es2022", "safari16.4", "chrome111", "firefox125"],
      minify: false,
      lib: { entry: fromRoot(entry), formats: [format] },
      rolldownOptions: {
        external: [/^node:/],
        preserveEntrySignatures: format === "es" ? "strict" : "allow-extension",
        output: { comments: { legal: false }, ...output },
      },
    },
  });
  const [built] = /** @type {[import("vite").Rolldown.RolldownOutput]} */ (result);
  return /** @type {[Chunk, ...Chunk[]]} */ (built.output.filter(({ type }) => type === "chunk"));
}

/**
 * One module for Node, under the licence notices that it must carry.
 * @param {string} entry
 */
export async function moduleOf(entry) {
  const [{ code, moduleIds }] = await chunksOf(entry, "es", { output: { codeSplitting: false } });
  return `${await licenceNotices(moduleIds)}\n${code}`;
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
