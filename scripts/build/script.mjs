import { Failure } from "../support/commands.mjs";

/** A host page's encoding decides how a script is read, and these signs would end an inline one. */
const NOT_PORTABLE = /[^\0-\x7f]|<!--|<\/script/i;

/** Inlined, a function shares its caller's scope, and its closures keep a removed element alive. */
const THOROUGH = {
  passes: 2,
  reduce_funcs: false,
  inline: 1,
  sequences: false,
  unsafe_arrows: true,
};

const LETTERS = "etnrisoalcudhpfmgyvbwxkETSCAMDPRLIONFBzjqHUVWGKYXJQZ";

/**
 * Terser would pick its letters for each part anew. The same ones in all compress better together.
 * @type {(index: number) => string}
 */
const nthName = (index) =>
  LETTERS.charAt(index % LETTERS.length) +
  (index < LETTERS.length ? "" : nthName(Math.floor(index / LETTERS.length) - 1));

/** @param {string} unit */
const escaped = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** @param {string} text */
export const inAscii = (text) => text.replace(/[\u0080-\uffff]/g, escaped);

/**
 * A minifier leaves tagged templates as they are written, so posenc's own are escaped before it.
 * @returns {import("vite").Plugin}
 */
export const asciiTemplates = () => ({
  name: "ascii-templates",
  transform: { filter: { id: /\/web\/.*\.ts$/, code: /(html|svg|css)`/i }, handler: inAscii },
});

/**
 * A CommonJS module as the function that web/runtime/parts/loader.ts calls.
 * @param {string} code
 */
export const asFunction = (code) => `function(exports,require,posencLoader){${code}}`;

/**
 * Markup and styles without their indentation. Other templates, such as Python snippets, keep theirs.
 * @param {string} code
 */
async function unindented(code) {
  const { parseAst } = await import("vite");
  /** @type {{ start: number, end: number }[]} */
  const texts = [];
  /** @param {any} node */
  function visit(node) {
    if (node.type === "TaggedTemplateExpression") texts.push(...node.quasi.quasis);
    for (const child of Object.values(node)) if (child instanceof Object) visit(child);
  }
  visit(parseAst(code));
  return code.replace(/\n +/g, (found, at) =>
    texts.some(({ start, end }) => start <= at && at < end) ? "\n" : found,
  );
}

/**
 * After the bundler's minifier, Terser takes 2% more off, and escapes what is not portable.
 * @param {import("./bundle.mjs").Chunk} chunk
 * @param {boolean} isDraft Quicker to make, and a little larger.
 */
export async function partCode({ code, fileName }, isDraft) {
  const { minify } = await import("terser");
  const { code: final = "" } = await minify(await unindented(code), {
    ecma: 2020,
    toplevel: true,
    // `evaluate` turns plain templates into strings, which is where `inline_script` applies.
    compress: isDraft ? { defaults: false, evaluate: true } : THOROUGH,
    mangle: !isDraft && { nth_identifier: { get: nthName } },
    format: { ascii_only: true, inline_script: true, comments: false },
  });
  const at = final.search(NOT_PORTABLE);
  if (at >= 0)
    throw new Failure(`${fileName} is not safe in every page, at: ${final.slice(at, at + 40)}`);
  return asFunction(final);
}
