import type { Locale } from "../../content/locale.ts";
import { grammarLanguageOf, slotsOf } from "../../engine/tokens/grammar.ts";

/** The lesson's sentence, "the dog bit the man", and its two nouns. */
export function storyOf(locale: Locale): { words: string[]; nouns: [string, string] } {
  const slots = slotsOf(grammarLanguageOf(locale.tag), "active").slice(0, -1);
  const [first = "", second = ""] = slots[1] ?? [];
  return {
    words: [...slots.slice(0, -1).map(([word = ""]) => word), second],
    nouns: [first, second],
  };
}
