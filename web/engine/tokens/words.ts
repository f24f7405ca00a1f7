import { normalized } from "../../support/unicode.ts";

// One fixed locale, so that a link gives every reader the same tokens.
const LOCALE = "pt-BR";
const WORD = /[\p{L}\p{N}]/u;
const EMOJI = /\p{Extended_Pictographic}|\p{Regional_Indicator}|\u20e3/u;
const HYPHEN = /^[-\u2010\u2011]$/;
const INVISIBLE = /[\u00ad\u200e\u200f\u2060\ufeff]/g;
// Chromium breaks "a.b" and "a:b", and other engines may not.
const INNER_STOP = /(?<=\p{L})[.:](?=\p{L})/gu;

let segmenter: Intl.Segmenter | undefined;

/** A sentence's tokens: its words, hyphenated ones whole, and its emoji. Punctuation is dropped. */
export function splitWords(sentence: string): string[] {
  segmenter ??= new Intl.Segmenter(LOCALE, { granularity: "word" });
  const words: string[] = [];
  let [previous, beforeThat] = ["", ""];
  for (const { segment } of segmenter.segment(
    normalized(sentence.replace(INVISIBLE, "")).replace(INNER_STOP, " "),
  )) {
    const isWord = WORD.test(segment);
    if (isWord && HYPHEN.test(previous) && WORD.test(beforeThat))
      words.push(`${words.pop()}-${segment}`);
    else if (isWord || EMOJI.test(segment)) words.push(segment.trim());
    [previous, beforeThat] = [segment, previous];
  }
  return words;
}

/** What two spellings of one word have in common. */
export const wordKey = (word: string): string =>
  normalized(word.toLowerCase()).replaceAll("’", "'").replaceAll("\ufe0f", "");
