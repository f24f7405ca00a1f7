import type { Reading } from "../../../engine/experiments.ts";
import { rowOf } from "../../../engine/tables.ts";
import { type GrammarLanguage, slotsOf } from "../../../engine/tokens/grammar.ts";
import { defaults } from "../../../engine/wasm/generated/catalog.ts";
import { inOrder } from "../../../ui/tiles/order.ts";

export const { heads: HEADS, layers: LAYERS } = defaults.who;

export type Voice = "active" | "passive";

/** The lesson's sentence, with its question. `biter` is 0 for the dog, and 1 for the man. */
export function lessonSentence(language: GrammarLanguage, voice: Voice = "active", biter = 0) {
  const slots = slotsOf(language, voice);
  const nouns = [1, slots.length - 2];
  const bitten = nouns[voice === "active" ? 1 : 0];
  const choiceAt = (place: number) =>
    place === bitten ? 1 - biter : nouns.includes(place) ? biter : 0;
  return {
    words: slots.map((slot, place) => slot[choiceAt(place)] ?? ""),
    /** Their places. */
    nouns,
    candidates: slots[1]?.slice(0, 2) ?? [],
  };
}

/** One head's weights, by query and then by key. */
export function weightsIn({ attention }: Reading, layer: number, head: number): number[][] {
  const time = attention.columns;
  return inOrder(time).map((query) => [...rowOf(attention, (layer * HEADS + head) * time + query)]);
}
