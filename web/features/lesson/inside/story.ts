import type { Locale } from "../../../content/locale.ts";
import type { Experiment } from "../../../engine/experiments.ts";
import { type GrammarLanguage, slotsOf } from "../../../engine/tokens/grammar.ts";
import { inOrder } from "../../../ui/tiles/order.ts";
import { type Reply, replyFrom } from "../../trained/who.ts";
import { lessonSentence } from "../model-picture/reading.ts";
import { LAST_POSITION, type Values } from "./settings.ts";

/** The longest sentences of training are passive, with two adjectives and an adverb. */
export const lastTrainedPosition = (language: GrammarLanguage): number =>
  slotsOf(language, "passive").length + 3 - 1;

type Sentence = ReturnType<typeof lessonSentence>;

export const sentenceFor = (
  language: GrammarLanguage,
  { voice, biter }: Pick<Values, "voice" | "biter">,
): Sentence => lessonSentence(language, voice, biter === "dog" ? 0 : 1);

/** One word is told another position, and the rest keep theirs. */
export interface Move {
  place: number;
  position: number;
}

export function readWith(model: Experiment, { words, candidates }: Sentence, move?: Move) {
  const positions = inOrder(words.length).map((place) =>
    place === move?.place ? move.position : place,
  );
  const reading = model.answer(words.join(" "), positions);
  return { positions, reading, reply: replyFrom(reading, candidates) };
}

/** A short move that makes the other noun the answer: of a noun if that will do, and the first one first. */
export function flipOf(model: Experiment, sentence: Sentence): Move | undefined {
  const { word } = readWith(model, sentence).reply;
  const flips = (move: Move) => {
    const { reply } = readWith(model, sentence, move);
    return !reply.isGuess && reply.word !== word && sentence.candidates.includes(reply.word);
  };
  return [...new Set([...sentence.nouns, ...inOrder(sentence.words.length)])]
    .flatMap((place) =>
      inOrder(LAST_POSITION + 1)
        .sort((a, b) => Math.abs(a - place) - Math.abs(b - place))
        .map((position) => ({ place, position })),
    )
    .find(flips);
}

interface Scene {
  words: string[];
  candidates: string[];
  reply: Reply;
  /** What the question gives each word, in the last block. */
  weights: number[];
  /** The reader's move, with the reply from before it. */
  moved?: Move & { before: Reply; isUntrained: boolean };
  /** A move to suggest. */
  flip?: Move;
}

export function captionOf(
  locale: Locale,
  { words, candidates, reply, weights, moved, flip }: Scene,
): string {
  const { captions } = locale.text.inside;
  const target = words[weights.indexOf(Math.max(...weights))] ?? "";
  const move = moved ?? flip;
  const facts = {
    question: words.at(-1) ?? "",
    target,
    answer: reply.word,
    word: words[move?.place ?? 0] ?? "",
    from: move?.place ?? 0,
    to: move?.position ?? 0,
  };
  if (!moved) {
    const isSolved = !reply.isGuess && target === reply.right && reply.word === reply.right;
    const hint = flip && (flip.position > flip.place ? captions.dragRight : captions.dragLeft);
    return locale.sentences([isSolved ? captions.lands : captions.misses, hint], facts);
  }
  const changed = candidates.includes(reply.word) ? "flips" : "lost";
  const outcome = reply.isGuess ? "torn" : reply.word === moved.before.word ? "holds" : changed;
  return locale.sentences(
    [
      captions.moved,
      captions[outcome],
      moved.isUntrained ? captions.untrained : outcome === "flips" && captions.why,
    ],
    facts,
  );
}
