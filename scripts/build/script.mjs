import { Failure } from "../support/commands.mjs";
import { fromRoot } from "../support/paths.mjs";

// posenc's scripts run in other people's pages. Such a page may declare any encoding, so a script
// must be ASCII. It may also be inline, where `<!--` and `</script` change how HTML is parsed.

/** @param {string} character */
const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** @param {string} text */
export const inAscii = (text) => text.replace(/[\u0080-\uffff]/g, escaped);

/**
 * The bundler escapes all but tagged templates, so this plugin escapes the files with Lit's.
 * @returns {import("vite").Plugin}
 */
export const asciiTemplates = () => ({
  name: "ascii-templates",
  transform: { filter: { id: /\/web\/.*\.ts$/, code: /(html|svg|css)`/i }, handler: inAscii },
});

/**
 * Lit keeps its state on the global object and on `Symbol`, where the host page's own Lit would meet
 * it. This plugin gives ours an object of its own.
 * @returns {import("vite").Plugin}
 */
export const containedLit = () => ({
  name: "contained-lit",
  transform: {
    filter: { id: /node_modules\/(lit-html|lit-element|@lit)\// },
    async handler(code, id) {
      const { transformWithOxc } = await import("vite");
      return transformWithOxc(code, id, {
        define: {
          globalThis: "litScope",
          litPropertyMetadata: "litScope.litPropertyMetadata",
          "Symbol.metadata": "litScope.metadata",
        },
        inject: { litScope: [fromRoot("web/support/lit-scope.ts"), "litScope"] },
      });
    },
  },
});

/**
 * Wraps a CommonJS module in the function that the page's loader calls, and makes it safe inline.
 * @param {{ code: string, fileName: string }} chunk
 */
export function partCode({ code, fileName }) {
  const at = code.search(/[^\0-\x7f]/);
  if (at >= 0)
    throw new Failure(`${fileName} is not safe in every page, at: ${code.slice(at, at + 40)}`);
  // An escape means the same in a string, a template and a regular expression.
  const safe = code.replace(/(?<=<!)-(?=-)|(?<=<\/)s(?=cript)/gi, escaped);
  return `function(exports,require,posencLoader){${safe}}`;
}
