import { normalized } from "../../support/unicode.ts";
import { EngineError } from "../wasm/errors.ts";
import { limits } from "../wasm/generated/catalog.ts";

/** Stands for every character that is too rare to get a symbol of its own. */
const RARE = "\ufffd";
const FEWEST_RECORDS = 10;

/** The characters that a model reads and writes, and how a text becomes their ids. */
export class Alphabet {
  readonly #ids: Map<string, number>;

  constructor(readonly symbols: readonly string[]) {
    this.#ids = new Map(symbols.map((symbol, id) => [symbol, id]));
  }

  encode(text: string): number[] {
    const rare = this.#ids.get(RARE);
    const ids = Array.from(text, (character) => this.#ids.get(character) ?? rare);
    if (ids.every((id) => id !== undefined)) return ids;
    const found = [...text][ids.indexOf(undefined)];
    throw new EngineError({
      code: "unknown_symbols",
      argument: "sequence",
      choices: this.symbols,
      found,
    });
  }
}

export const DIGITS = new Alphabet([..."0123456789"]);

/** One text however it was saved or typed. */
export const cleanText = (text: string): string =>
  normalized(text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n"));

export function alphabetOf(text: string): Alphabet {
  const counts = new Map<string, number>();
  for (const character of text) counts.set(character, (counts.get(character) ?? 0) + 1);
  const byUse = [...counts]
    .sort(([, first], [, second]) => second - first)
    .map(([character]) => character);
  const { min, max } = limits.symbols;
  if (byUse.length >= min && byUse.length <= max) return new Alphabet(byUse.sort());
  const common = byUse.filter((character) => character !== RARE).slice(0, max - 1);
  return new Alphabet([...(common.length > 0 ? common.sort() : [" "]), RARE]);
}

/** The length of a record if the text is many lines of one length, or else 1. */
export function recordLength(text: string): number {
  const lengths = text
    .replace(/\n+$/, "")
    .split("\n")
    .map((line) => [...line].length + 1);
  const [first = 1] = lengths;
  return lengths.length >= FEWEST_RECORDS && lengths.every((length) => length === first)
    ? first
    : 1;
}
