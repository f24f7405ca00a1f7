import { existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Marked } from "marked";
import temml from "temml";
import { fromRoot } from "../support/paths.mjs";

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

/** An entry of the glossary: `- **Term:** what it means {#id}`. */
const ENTRY = /^- (.+) \{#(\w+)\}$/gm;

/** @param {string} file */
function nameOf(file) {
  const [id, language] = basename(file).split(".");
  return { id, language };
}

/** @param {string} text */
const inline = (text) => markdown.parseInline(text, { async: false });

/**
 * `:::predict N`, a question, its options as a list, and the answer, which waits for a choice. Option
 * N is the right one, and the last is "show me". It works by CSS alone.
 * @param {string} right
 * @param {string} body
 */
function prediction(right, body) {
  const [question = "", list = "", ...answer] = body.trim().split("\n\n");
  const options = list.split("\n").map((line, at) => {
    const kind = at + 1 === Number(right) ? ' class="borne-out"' : "";
    return `<label${kind}><input type="radio" name="prediction">${inline(line.slice(2))}</label>`;
  });
  return `<form class="predict" method="dialog"><fieldset><legend>${inline(question)}</legend>${options.join("")}</fieldset><div aria-live="polite"><div class="answer">${markdown.parse(answer.join("\n\n"), { async: false })}</div></div></form>`;
}

/**
 * Each `[word]{#id}` becomes a button that opens its entry of the glossary.
 * @param {string} file
 * @param {string} source
 */
function withTerms(file, source) {
  const { id: chapter, language } = nameOf(file);
  const glossaryFile = `web/page/text/reference.${language}.md`;
  const glossary = readFileSync(fromRoot(glossaryFile), "utf8");
  const entries = new Map([...glossary.matchAll(ENTRY)].map(([, entry, id]) => [id, entry]));
  return source.replace(ENTRY, "- $1").replace(/\[([^\]]+)\]\{#(\w+)\}/g, (_, word, id, at) => {
    if (!entries.has(id)) throw new Error(`${file}: ${glossaryFile} has no entry {#${id}}.`);
    const name = `term-${chapter}-${at}`;
    return `<button type="button" class="term" popovertarget="${name}">${word}</button><span popover class="definition" id="${name}">${entries.get(id)}</span>`;
  });
}

/** @type {Marked} */
const markdown = new Marked({
  extensions: [
    extension("prediction", "block", ":::predict", /^:::predict (\d)\n([\s\S]+?)\n:::/, prediction),
    extension(
      "reveal",
      "block",
      ":::reveal",
      /^:::reveal (.+)\n([\s\S]+?)\n:::/,
      (summary, body) =>
        `<details class="reveal"><summary>${summary}</summary>${markdown.parse(body, { async: false })}</details>`,
    ),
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
 * Off the main path, its first line after the title is `::side` or `::rope`, and a teaser.
 * The card that leads to it shows the thumbnail.svg of its feature.
 * @param {string} file
 * @param {string} source
 */
function compileChapter(file, source) {
  const [, title, path = "lesson", teaser, body = ""] =
    /^# (.+)\n+(?:::(side|rope) (.+))?([\s\S]*)$/.exec(
      withTerms(file, source.replaceAll("\r", "")),
    ) ?? [];
  if (!title) throw new Error(`${file} must start with "# Title".`);
  const blocks = body
    .split(/^(::\w+ .+)$/m)
    .filter((part) => part.trim())
    .map((part) => {
      const [, kind, id] = /^::(\w+) (.+)$/.exec(part) ?? [];
      return kind ? { kind, id } : { kind: "prose", html: markdown.parse(part, { async: false }) };
    });
  const thumbnail = join(file, "../../thumbnail.svg");
  return {
    id: nameOf(file).id,
    title,
    blocks,
    path,
    card: teaser && { teaser, svg: existsSync(thumbnail) ? readFileSync(thumbnail, "utf8") : "" },
  };
}

/** @returns {import("vite").Plugin} */
export const chapters = () => ({
  name: "chapters",
  transform: (source, file) =>
    file.endsWith(".md")
      ? { code: `export default ${JSON.stringify(compileChapter(file, source))}`, map: null }
      : undefined,
});
