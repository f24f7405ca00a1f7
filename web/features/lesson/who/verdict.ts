import type { Locale } from "../../../content/locale.ts";
import type { Reply, WhoScheme } from "../../trained/who.ts";

/** Float sums depend on their order in the last digits. */
const ROUNDING = 1e-4;

const isSameReply = (first: Reply, second: Reply): boolean =>
  first.shares.every((share, at) => Math.abs(share - (second.shares[at] ?? 0)) < ROUNDING);

/** A model without positions gives a sentence and its twin one answer, so it never earns a tick. */
export function markOf({ word, right, isGuess }: Reply, scheme: WhoScheme) {
  if (isGuess) return "guess";
  if (!right) return undefined;
  if (word !== right) return "wrong";
  return scheme === "none" ? "lucky" : "right";
}

interface Replies {
  without: Reply;
  with: Reply;
}

/** `before` is for the sentence as the grammar wrote it, if the reader has reordered it. */
export function captionOf(
  locale: Locale,
  now: Replies,
  before: Replies | undefined,
  isAboutWinning: boolean,
): string {
  const { captions } = locale.text.who;
  const facts = {
    word: now.with.word,
    share: locale.percent(now.with.probability, 1),
    earlier: before?.with.word ?? "",
  };
  if (!before)
    return locale.sentences(
      [captions.first, isAboutWinning ? captions.tryMoving : captions.trySwapping],
      facts,
    );
  return locale.sentences(
    [
      isSameReply(now.without, before.without) &&
        (markOf(now.without, "none") === "lucky" ? captions.lucky : captions.unmoved),
      now.with.isGuess
        ? captions.torn
        : now.with.word === before.with.word
          ? captions.kept
          : captions.changed,
    ],
    facts,
  );
}
