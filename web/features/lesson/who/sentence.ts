import { type GrammarLanguage, slotsOf } from "../../../engine/tokens/grammar.ts";
import { grammars } from "../../../engine/wasm/generated/catalog.ts";
import { inOrder, moved, readOrder, swapped } from "../../../ui/tiles/order.ts";
import type { Values } from "./settings.ts";

export interface Sentence {
  /** By token, which is their place in the sentence as the grammar wrote it. */
  words: string[];
  order: number[];
  /** The tokens whose places decide the answer: the two nouns, or the negation. */
  deciding: number[];
  /** The same words, with the other answer. */
  twinOrder: number[];
  /** The answers worth showing. */
  candidates: string[];
  /** The words that could replace a token, and the setting that picks among them. */
  choices: Map<number, { setting: "doer" | "other" | "verb"; words: string[] }>;
}

export const read = ({ words }: Sentence, order: readonly number[]): string =>
  order.map((token) => words[token]).join(" ");

export function sentenceOf(language: GrammarLanguage, values: Values): Sentence {
  const { pattern } = values;
  const slots = slotsOf(language, pattern).slice(0, -1);
  const open = inOrder(slots.length).filter((token) => (slots[token]?.length ?? 0) > 1);
  const settings = (
    {
      active: ["doer", "verb", "other"],
      passive: ["other", "verb", "doer"],
      won: ["verb"],
    } as const
  )[pattern];
  const choices: Sentence["choices"] = new Map(
    open.map((token, at) => [
      token,
      { setting: settings[at] ?? "verb", words: slots[token] ?? [] },
    ]),
  );
  const words = slots.map((slot, token) => {
    const setting = choices.get(token)?.setting;
    // The second activity is the one that training holds out, so the first sentence is new.
    const shift = pattern === "won" ? 1 : 0;
    return slot[setting ? (values[setting] + shift) % slot.length : 0] ?? "";
  });
  const order = readOrder(values.order, words.length) ?? inOrder(words.length);
  const [first = 0, , second = 0] = open;
  if (pattern !== "won") {
    const candidates = [words[first] ?? "", words[second] ?? ""];
    const twinOrder = swapped(order, first, second);
    return { words, order, choices, deciding: [first, second], twinOrder, candidates };
  }
  const negation = words.indexOf(grammars[language].negation);
  const others = order.filter((token) => token !== negation);
  const deniesWinning = order[order.indexOf(negation) + 1] === words.length - 1;
  const verb = deniesWinning ? first : words.length - 1;
  return {
    words,
    order,
    choices,
    deciding: [negation],
    twinOrder: moved(order, negation, others.indexOf(verb)),
    candidates: grammars[language].words.slice(0, 2),
  };
}
