import { basename, dirname } from "node:path";
import { Failure } from "../support/commands.mjs";
import { fromRoot } from "../support/paths.mjs";
import { chunksOf } from "./bundle.mjs";
import { licenceNotices } from "./licences.mjs";
import { requireOpeningStrings } from "./opening-strings.mjs";
import { asciiTemplates, containedLit, inAscii, partCode } from "./script.mjs";
import { virtualModules } from "./virtual.mjs";

const MAIN = fromRoot("web/main.ts");
const WORKER = fromRoot("web/runtime/workers/worker.ts");
const TOOL_JOBS = fromRoot("web/runtime/jobs/tool-jobs.ts");
const PAGE = fromRoot("web/page/page.ts");
const FIGURE_BASE = fromRoot("web/ui/elements/figure.ts");
const BINARY = fromRoot("web/engine/wasm/generated/training-binary.ts");
/** What the first figure asks for by `import()` as it opens. loading.spec.ts keeps this true. */
const ASKED_AT_ONCE = [WORKER];
/** Heavy parts: each module that is named as one, and the teachers' tools, which no student needs. */
const HEAVY = /\.heavy\.ts$|\/classroom\/(builder|class)\/figure\.ts$/;
/** In characters of source. */
const SMALL_MODULE = 3000;

/** @typedef {Pick<import("vite").Rolldown.PluginContext, "getModuleInfo">} Graph */

/**
 * These modules and all that they import.
 * @param {Graph} graph
 * @param {string[]} roots
 */
function importedFrom(graph, roots) {
  const all = new Set(roots);
  for (const id of all)
    for (const imported of graph.getModuleInfo(id)?.importedIds ?? []) all.add(imported);
  return all;
}

/**
 * Left alone, the bundler cuts the first screen into dozens of files, by which figures share what.
 * @param {Graph} graph
 * @param {string} firstFigure
 * @returns {(id: string) => string | undefined}
 */
function firstScreenGroups(graph, firstFigure) {
  const main = importedFrom(graph, [MAIN]);
  const worker = importedFrom(graph, [WORKER, TOOL_JOBS]);
  const page = importedFrom(graph, [PAGE, FIGURE_BASE, firstFigure]);
  return (id) => {
    if (main.has(id)) return "start";
    if (id === BINARY) return "binary";
    if (!page.has(id)) return undefined;
    return worker.has(id) ? "trainer" : "page";
  };
}

/**
 * Short helpers that need only each other and the first screen. As parts of their own, each would
 * cost a request, and more in its wrapping than in its code.
 * @param {Graph} graph
 * @param {(id: string) => string | undefined} groupOf
 * @returns {(id: string) => boolean}
 */
function smallHelpers(graph, groupOf) {
  const worker = importedFrom(graph, [WORKER, TOOL_JOBS]);
  /** @param {string} id */
  function isSmall(id) {
    const { code, dynamicImporters = [] } = graph.getModuleInfo(id) ?? {};
    const isOwn = id.startsWith(fromRoot("web")) && !worker.has(id);
    return isOwn && dynamicImporters.length === 0 && (code?.length ?? 0) < SMALL_MODULE;
  }
  return (id) => [...importedFrom(graph, [id])].every((one) => groupOf(one) || isSmall(one));
}

/** @param {import("vite").Rolldown.PreRenderedChunk} chunk */
function partName({ name, facadeModuleId }) {
  // Many folders have a file of these names.
  const isGeneric = /\/(figure|read)\.ts$/.test(facadeModuleId ?? "");
  return isGeneric ? basename(dirname(facadeModuleId ?? "")) : name.replace(/^virtual_/, "");
}

/**
 * The parts that can be reached only by importing a heavy module.
 * @param {import("./bundle.mjs").Chunk[]} chunks The entry's own comes first.
 */
function heavyParts(chunks) {
  const isHeavy = (/** @type {import("./bundle.mjs").Chunk} */ { moduleIds }) =>
    moduleIds.some((id) => HEAVY.test(id));
  const light = new Set(chunks.slice(0, 1));
  for (const { fileName, imports, dynamicImports } of light) {
    for (const chunk of chunks) {
      if (imports.includes(chunk.fileName) && isHeavy(chunk))
        throw new Failure(`${fileName} imports ${chunk.fileName}, which only import() may load.`);
      if ([...imports, ...dynamicImports].includes(chunk.fileName) && !isHeavy(chunk))
        light.add(chunk);
    }
  }
  return chunks.filter((chunk) => !light.has(chunk)).map(({ fileName }) => fileName);
}

/**
 * The page's code, cut at each `import()`.
 * @param {import("./virtual.mjs").Known} known
 */
export async function buildParts(known) {
  const firstFigure = fromRoot(`web/features/lesson/${known.outline.figures[0]}/figure.ts`);
  /** @type {(id: string) => string | undefined} */
  let groupOf = () => undefined;
  /** @type {Set<string>} */
  let helpers = new Set();
  /** @type {Set<string>} */
  let firstModules = new Set();
  /** @type {import("vite").Plugin} */
  const survey = {
    name: "survey",
    buildEnd() {
      groupOf = firstScreenGroups(this, firstFigure);
      helpers = new Set([...this.getModuleIds()].filter(smallHelpers(this, groupOf)));
      firstModules = importedFrom(this, [PAGE, firstFigure, ...ASKED_AT_ONCE]);
    },
  };
  /** @type {import("vite").Rolldown.OutputOptions} */
  const shared = {
    minify: true,
    charset: "ascii",
    comments: false,
    esModule: false,
    generatedCode: { symbols: false },
  };
  const chunks = await chunksOf("web/main.ts", "cjs", {
    plugins: [virtualModules(known), containedLit(), asciiTemplates(), survey],
    output: {
      ...shared,
      dynamicImportInCjs: false,
      entryFileNames: "main",
      chunkFileNames: partName,
      codeSplitting: {
        includeDependenciesRecursively: false,
        groups: [
          { debugName: "first screen", name: (id) => groupOf(id), priority: 1 },
          { name: "helpers", test: (id) => helpers.has(id), minShareCount: 2 },
        ],
      },
    },
  });
  const [loader] = await chunksOf("web/runtime/parts/loader.ts", "cjs", { output: shared });

  /** @param {string} id */
  const partWith = (id) =>
    chunks.find((chunk) => chunk.facadeModuleId === id || chunk.moduleIds.includes(id))?.fileName ??
    [];
  const notices = await licenceNotices(chunks.flatMap(({ moduleIds }) => moduleIds));
  // The notices are a part too, so that a script made from parts carries them.
  const parts = { licences: partCode({ code: inAscii(notices), fileName: "licences" }) };
  /** @type {Record<string, string[]>} */
  const needs = { licences: [] };
  for (const chunk of chunks) {
    Object.assign(parts, { [chunk.fileName]: partCode(chunk) });
    needs[chunk.fileName] = chunk.imports;
  }
  const manifest = {
    main: "main",
    worker: String(partWith(WORKER)),
    toolJobs: String(partWith(TOOL_JOBS)),
    needs,
    heavy: {},
  };
  const firstCode = chunks
    .flatMap(({ modules }) => Object.entries(modules))
    .flatMap(([id, { code }]) => (firstModules.has(id) && id.endsWith(".ts") ? code : []));
  requireOpeningStrings(firstCode.join("\n"), known.strings);
  return {
    /** @type {import("../../web/runtime/parts/script.ts").Script<string>} */
    script: { loader: partCode(loader), manifest, parts },
    heavy: heavyParts(chunks),
    page: String(partWith(PAGE)),
    firstScreen: [...firstModules].flatMap(partWith),
  };
}
