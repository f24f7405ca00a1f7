import { basename } from "node:path";
import { Marked } from "marked";
import temml from "temml";

/** `\meaning{…}` and its kin take the concept colours from the page's styles. */
const MACROS = Object.fromEntries(
  ["meaning", "position", "sum"].map((name) => [`\\${name}Colour`, `\\class{${name}}{#1}`]),
);

/**
 * @param {string} tex
 * @param {boolean} displayMode
 */
const mathml = (tex, displayMode) =>
  temml.renderToString(tex, {
    displayMode,
    trust: true,
    throwOnError: true,
    macros: { ...MACROS },
  });

/**
 * @param {string} name
 * @param {"block" | "inline"} level
 * @param {string} opening
 * @param {RegExp} pattern
 * @param {(inner: string, kind: string) => string} render
 * @returns {import("marked").TokenizerAndRendererExtension}
 */
const extension = (name, level, opening, pattern, render) => ({
  name,
  level,
  start: (source) => source.indexOf(opening),
  tokenizer(source) {
    const match = pattern.exec(source);
    return match
      ? { type: name, raw: match[0], html: render(match[1] ?? "", match[2] ?? "") }
      : undefined;
  },
  renderer: (token) => token.html,
});

/**
 * On a phone each row becomes a card, and each cell needs its column's name.
 * @param {string} table
 */
function withColumnNames(table) {
  const names = [...table.matchAll(/<th>(.*?)<\/th>/g)].map(([, name]) => name);
  let cell = 0;
  return table.replaceAll("<td>", () => `<td data-column="${names[cell++ % names.length]}">`);
}

const markdown = new Marked({
  extensions: [
    extension(
      "formula",
      "block",
      "$$",
      /^\$\$([^$]+)\$\$/,
      (tex) => `<p class="formula">${mathml(tex, true)}</p>`,
    ),
    extension("symbol", "inline", "$", /^\$([^$\n]+)\$([.,;:]?)/, (tex, stop) =>
      // A line may break after a formula, which would strand its full stop.
      stop ? `<span class="unbroken">${mathml(tex, false)}${stop}</span>` : mathml(tex, false),
    ),
    extension(
      "concept",
      "inline",
      "[",
      /^\[([^\]]+)\]\{(\w+)\}/,
      (text, kind) => `<b class="${kind}">${text}</b>`,
    ),
  ],
  hooks: {
    postprocess: (html) =>
      html
        .replace(/<table>.*?<\/table>/gs, withColumnNames)
        .replaceAll('<a href="http', '<a target="_blank" rel="noopener noreferrer" href="http')
        .replace(/<(\/?)h2>/g, "<$1h3>"),
  },
});

/**
 * A chapter is `# Title`, then Markdown with TeX between dollars and lines such as `::figure order`.
 * @param {string} file
 * @param {string} source
 */
function compileChapter(file, source) {
  const [, title, body = ""] = /^# (.+)\r?\n([\s\S]*)$/.exec(source) ?? [];
  if (!title) throw new Error(`${file} must start with "# Title".`);
  const blocks = body
    .split(/^(::\w+ .+)$/m)
    .filter((part) => part.trim())
    .map((part) => {
      const [, kind, id] = /^::(\w+) (.+)$/.exec(part) ?? [];
      return kind ? { kind, id } : { kind: "prose", html: markdown.parse(part, { async: false }) };
    });
  return { id: basename(file, ".md").replace(/^\d+-/, ""), title, blocks };
}

/** @returns {import("vite").Plugin} */
export const chapters = () => ({
  name: "chapters",
  transform: (source, file) =>
    file.endsWith(".md")
      ? { code: `export default ${JSON.stringify(compileChapter(file, source))}`, map: null }
      : undefined,
});
