import type { Locale } from "../../../content/locale.ts";
import type { Experiment } from "../../../engine/experiments.ts";
import { read, type Sentence } from "./sentence.ts";

/** What one model makes of a sentence. */
export interface Reply {
  word: string;
  probability: number;
  /** Of each candidate. */
  shares: number[];
  /** Undefined for an order that is not in the grammar. */
  right?: string;
}

/** Float sums depend on their order in the last digits. */
const ROUNDING = 1e-4;

export function replyOf(model: Experiment, sentence: Sentence, order: readonly number[]): Reply {
  const { probabilities, right } = model.answer(read(sentence, order));
  const [[word = "", probability = 0] = []] = [...probabilities].sort(([, a], [, b]) => b - a);
  const shares = sentence.candidates.map((each) => probabilities.get(each) ?? 0);
  return { word, probability, shares, right };
}

const isSameReply = (first: Reply, second: Reply): boolean =>
  first.shares.every((share, at) => Math.abs(share - (second.shares[at] ?? 0)) < ROUNDING);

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
        (now.without.word === now.without.right ? captions.lucky : captions.unmoved),
      now.with.word === before.with.word ? captions.kept : captions.changed,
    ],
    facts,
  );
}
