import type { Strings } from "../../content/generated/strings.ts";
import type { Engine } from "../../engine/engine.ts";
import { splitWords, wordKey } from "../../text/words.ts";
import { readOrder } from "../../ui/tiles/order.ts";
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

/** The reader's own order, or else a shuffle, or else the one that the preset comes with. */
export function pairOf(engine: Engine, values: Values, text: Strings): Pair {
  const { preset, sentence, shuffle } = values;
  const [first = "", second] = preset === "own" ? [sentence] : text.order.pairs[preset];
  const words = splitWords(first);
  const dragged = words.length > 0 ? readOrder(values.order, words.length) : [];
  if (second && shuffle === 0 && !dragged) {
    const reordered = splitWords(second);
    return { words, reordered, order: matchWords(words, reordered) };
  }
  const order = dragged ?? engine.shuffle({ count: words.length, seed: shuffle, mustMove: true });
  return { words, reordered: order.map((token) => words[token] ?? ""), order };
}
