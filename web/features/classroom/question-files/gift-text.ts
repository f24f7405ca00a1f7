// GIFT's escapes and text formats.

import { indentationOf, outdented } from "./entry.ts";

const TEX = String.raw`\\[([](?:(?!\\[()[\]])[^]){0,2000}\\[)\]]`;
const DOLLARS = String.raw`\$\$[^$]{1,2000}\$\$`;
const ESCAPE = /\\([\\:#={}~n])/g;
/** An escaped backslash, a formula as teachers type it (unescaped), another escape, or an entity. */
const PROTECTED = new RegExp(
  String.raw`\\\\|${TEX}|${DOLLARS}|\\[:#={}~n]|&#x?[\da-f]{1,6};`,
  "gi",
);
/** A tag with attributes, or a piece of code that holds no braces: their signs are not GIFT's. */
const TAG =
  /<(?:a|img|span|p|div|td|th|table)\s[^<>{}]{0,2000}>|<(code|pre)>[^<{}]{0,2000}<\/\1>/gi;
const FORMAT = /^\[(html|moodle|markdown|plain)\]/i;

/** A piece of GIFT. `signs` is a copy with escapes, formulas and tags blanked out, to search for syntax. */
export class Marked {
  constructor(
    readonly source: string,
    readonly signs = source
      .replace(PROTECTED, (part) => "_".repeat(part.length))
      .replace(TAG, (part) => "_".repeat(part.length)),
  ) {}

  slice(start: number, end?: number): Marked {
    return new Marked(this.source.slice(start, end), this.signs.slice(start, end));
  }

  trim(): Marked {
    return this.slice(
      this.source.length - this.source.trimStart().length,
      this.source.trimEnd().length,
    );
  }

  /** Without the indentation of the line of `whole` that this piece starts on. */
  outdentedAs(whole: Marked, start: number): Marked {
    if (!this.source.includes("\n")) return this;
    const lineStart = whole.source.lastIndexOf("\n", start) + 1;
    // The first answer's line has been trimmed, so the last line stands in for it.
    const line = whole.source.slice(lineStart || whole.source.lastIndexOf("\n") + 1);
    return new Marked(outdented(this.source.split("\n"), indentationOf(line)));
  }

  /** The parts before and after the first such sign. */
  cut(sign: string): [Marked, Marked | undefined] {
    const at = this.signs.indexOf(sign);
    return at < 0 ? [this, undefined] : [this.slice(0, at), this.slice(at + sign.length)];
  }
}

const unescaped = (text: string) => text.replace(ESCAPE, (_, sign) => (sign === "n" ? "\n" : sign));

/** Moodle's export doubles every backslash of a formula. A typed one has lone ones, as in \sin. */
const isExported = (formula: string) =>
  formula.includes("\\\\") && !formula.replace(ESCAPE, "").includes("\\");

function unescapePart(part: string): string {
  if (part.startsWith("&") || part === "\\N") return part;
  if (part.length === 2 || isExported(part)) return unescaped(part);
  // In a formula, \nu and \\ are TeX's own. So are \{ and \}, if it has bare braces as well.
  return part.replace(/(?<!\\)[{}]/.test(part) ? /\\([#=~])/g : /\\([:#={}~])/g, "$1");
}

export const fromMarkdown = (text: string) =>
  text
    .replace(/`([^`\n]{1,200})`/g, "<code>$1</code>")
    .replace(/\*\*([^*\n]{1,200})\*\*/g, "<b>$1</b>")
    .replace(/(?<![\w*])\*([^*\s][^*\n]{0,200})\*/g, "<i>$1</i>");

export const formatOf = ({ source }: Marked): string | undefined =>
  FORMAT.exec(source.trimStart())?.[1]?.toLowerCase();

export function textOf(piece: Marked | undefined, inherited?: string): string {
  if (!piece) return "";
  const text = piece.source.trim().replace(FORMAT, "").trim().replace(PROTECTED, unescapePart);
  return (formatOf(piece) ?? inherited) === "markdown" ? fromMarkdown(text) : text;
}

export const escapeGift = (text: string): string =>
  text.replace(/[\\:#={}~]/g, "\\$&").replaceAll("\n", "\\n");
