import type { WhoModel } from "../../engine/who-models.ts";
import { memoize } from "../../support/memoize.ts";
import { largest } from "../../ui/drawing/bars.ts";
import { inOrder } from "../../ui/tiles/order.ts";
import { defaults } from "../../wasm/generated/catalog.ts";
import { TOKENS } from "./settings.ts";

export const NOUNS = [1, 4];

/** The head in which the question looks hardest at both nouns. It is sought again for new weights. */
export const clearestHead = memoize((model: WhoModel, sentence: string, _weights: unknown) => {
  const onNouns = inOrder(defaults.who.heads).map((head) => {
    const { values } = model.attentionSteps(sentence, head, TOKENS - 1).weights;
    return Math.min(...NOUNS.map((noun) => values[noun] ?? 0));
  });
  return largest(onNouns, 1)[0] ?? 0;
});
