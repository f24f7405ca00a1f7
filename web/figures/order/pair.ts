import type { Strings } from "../../content/generated/strings.ts";
import type { Engine } from "../../engine/engine.ts";
import { splitWords, wordKey } from "../../text/words.ts";
import type { Values } from "./settings.ts";

/** A sentence and a reordering of it, whose place p holds token `order[p]`. */
export interface Pair {
  words: string[];
  reordered: string[];
  order: number[];
}

/** Each word of the second sentence takes the first unused copy of it in the first. */
function matchWords(first: string[], second: string[]): number[] {
  const unused: (string | undefined)[] = first.map(wordKey);
  return second.map((word) => {
    const token = unused.indexOf(wordKey(word));
    unused[token] = undefined;
    return token;
  });
}

/** A preset comes with its own reordering, which stands until the reader shuffles. */
export function pairOf(engine: Engine, { preset, sentence, shuffle }: Values, text: Strings): Pair {
  const [first = "", second] = preset === "own" ? [sentence] : text.order.pairs[preset];
  const words = splitWords(first);
  if (second && shuffle === 0) {
    const reordered = splitWords(second);
    return { words, reordered, order: matchWords(words, reordered) };
  }
  const order =
    words.length > 0 ? engine.shuffle({ count: words.length, seed: shuffle, mustMove: true }) : [];
  return { words, reordered: order.map((token) => words[token] ?? ""), order };
}
