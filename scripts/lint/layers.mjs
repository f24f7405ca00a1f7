import { readFile } from "node:fs/promises";
import { posix } from "node:path";
import { Failure } from "../support/commands.mjs";
import { filesUnder, fromRoot } from "../support/paths.mjs";

/** From the top down. A folder may import those in later groups, and never its group's others. */
const LAYERS = {
  core: [
    ["bindings"],
    ["lab", "decoder", "diagnosis", "figures", "quiz"],
    ["analysis"],
    ["model"],
    ["encoding"],
    ["support"],
  ],
  web: [["page"], ["features"], ["ui"], ["runtime", "content"], ["engine"], ["support"]],
};

/** Only these folders draw. The others also run in a worker, or in Node. */
const DRAWING = ["page", "features", "ui"];
const DRAWING_PACKAGES = /^(lit|@lit|chart\.js|dompurify|temml)(\/|$)/;
/** Types leave no code behind, so they may come from any folder of web/. */
const TYPE_IMPORT = /^import type [^;]*?from "\.[^"]*";/gm;
const IMPORT = /(?:\bfrom\s+|\bimport\s*\(?\s*|#include\s+)"([^"]+)"/g;
/** Rounding, and the base-2 and base-10 logarithms that lay out scales, are the page's own. */
const MATHS = /\bMath\.(a?(?:sin|cos|tan)h?|atan2|exp|log|pow|sqrt|random)\b/g;

/**
 * @param {string} file
 * @param {string} specifier
 */
function importFault(file, specifier) {
  const [tree = "", folder = "", inside] = file.split("/");
  if (tree === "web" && !specifier.startsWith("."))
    return DRAWING_PACKAGES.test(specifier) && !DRAWING.includes(folder) && "it does not draw";
  const target = posix.join(tree === "core" ? tree : posix.dirname(file), specifier);
  const [targetTree, targetFolder = ""] = target.split("/");
  if (targetTree !== tree) return `that is outside ${tree}/`;
  // A figure shows another by its name, so that each stays a download of its own.
  if (/^web\/features\/.*\/figure\.ts$/.test(target)) return "a figure is loaded by its name";
  if (folder === targetFolder) return false;
  const layers = LAYERS[/** @type {keyof typeof LAYERS} */ (tree)];
  const depthOf = (/** @type {string} */ name) => layers.findIndex((group) => group.includes(name));
  // An entry point, such as web/main.ts, is in no folder and stands above them all.
  if (inside !== undefined && depthOf(folder) < 0) return `${folder}/ is in no layer`;
  return depthOf(targetFolder) <= depthOf(folder) && "imports run one way";
}

/**
 * The rules of docs/architecture.md that one file breaks.
 * @param {string} file From the project's root.
 * @param {string} source
 */
export function faultsIn(file, source) {
  const imports = [...source.replace(TYPE_IMPORT, "").matchAll(IMPORT)].flatMap(
    ([, specifier = ""]) => {
      const fault = importFault(file, specifier);
      return fault ? [`${file} may not import ${specifier}: ${fault}`] : [];
    },
  );
  const maths = [...source.matchAll(MATHS)].map(([call]) => `${file} uses ${call}: maths is C++'s`);
  return [...imports, ...maths];
}

export async function checkLayers() {
  const files = [...(await filesUnder("core")), ...(await filesUnder("web"))].filter(
    (file) => /\.(ts|[ch]pp)$/.test(file) && !file.includes("/generated/"),
  );
  const faults = await Promise.all(
    files.map(async (file) => faultsIn(file, await readFile(fromRoot(file), "utf8"))),
  );
  if (faults.flat().length > 0) throw new Failure(faults.flat().join("\n"));
}
