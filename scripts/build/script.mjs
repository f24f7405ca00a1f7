import { Script } from "node:vm";
import { bundle } from "./bundle.mjs";

/** What Lit would otherwise leave on the host page's globals. */
const LIT_GLOBALS =
  /(?<![\w$])(?:(?:[\w$]+\.)?(litHtmlVersions|litElementVersions|reactiveElementVersions|litPropertyMetadata)|Symbol\.(metadata))\b/g;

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

/**
 * A second minifier takes some seconds, and 2% more off the download.
 * @param {string} code
 */
async function squeezed(code) {
  const { minify } = await import("terser");
  // Brackets around a module's function let V8 compile it as the script downloads.
  const format = { ascii_only: true, comments: false, wrap_func_args: true };
  return (await minify(code, { compress: { passes: 2 }, format })).code ?? code;
}

/**
 * The text of dist/posenc.js.
 * @param {boolean} isDraft Quicker to make, and a little larger.
 */
export async function pageScript(isDraft) {
  const { code, notices } = await bundle("web/main.ts", "iife");
  const contained = code.replace(LIT_GLOBALS, "posencOwn.$1$2");
  const body = portable(
    `${notices}\nconst posencOwn={};${isDraft ? contained : await squeezed(contained)}`,
  );
  // The named function is how the script gets its own source text: see web/host/own-script.ts.
  const source = `(function posencBundle(){${body}})();\n`;
  new Script(source); // throws if the rewriting above broke the syntax
  return source;
}
