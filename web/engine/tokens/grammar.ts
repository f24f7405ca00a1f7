import { EngineError } from "../wasm/errors.ts";
import { grammars } from "../wasm/generated/catalog.ts";
import { Alphabet } from "./alphabet.ts";

export type GrammarLanguage = keyof typeof grammars;
export type Pattern = "active" | "passive" | "won";

/** A language with no grammar of its own gets the English one. */
export const grammarLanguageOf = (tag: string): GrammarLanguage =>
  Object.hasOwn(grammars, tag) ? (tag as GrammarLanguage) : "en";

/** For each place in a pattern's plainest sentence, the words that fit it. The last is the question. */
export function slotsOf(language: GrammarLanguage, pattern: Pattern): string[][] {
  const { words, [pattern]: slots } = grammars[language];
  return slots.map((ids) => ids.map((id) => words[id]));
}

/** The words of the task `who`. A sentence gets its question, at which the model answers. */
export class Vocabulary extends Alphabet {
  constructor(private readonly language: GrammarLanguage) {
    super(grammars[language].words);
  }

  override encode(sentence: string): number[] {
    const words = sentence.toLowerCase().split(/\s+/).filter(Boolean);
    const [who, won] = [slotsOf(this.language, "active"), slotsOf(this.language, "won")];
    const isAboutWinning = words.includes(won[1]?.[0] ?? "");
    if (!words.at(-1)?.endsWith("?")) words.push(...((isAboutWinning ? won : who).at(-1) ?? []));
    const found = words.find((word) => !this.symbols.includes(word));
    if (found === undefined) return words.map((word) => this.symbols.indexOf(word));
    throw new EngineError({
      code: "unknown_choice",
      argument: "sequence",
      choices: this.symbols,
      found,
    });
  }
}
