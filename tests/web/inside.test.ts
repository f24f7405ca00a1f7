import { describe, expect, test } from "vitest";
import { localeFor } from "../../web/content/locale.ts";
import { loadEngine } from "../../web/engine/load.ts";
import { cellOf } from "../../web/engine/tables.ts";
import { slotsOf } from "../../web/engine/tokens/grammar.ts";
import { LAST_POSITION } from "../../web/features/lesson/inside/settings.ts";
import {
  captionOf,
  flipOf,
  lastTrainedPosition,
  readWith,
  sentenceFor,
} from "../../web/features/lesson/inside/story.ts";
import { weightsIn } from "../../web/features/lesson/model-picture/reading.ts";
import { markOf } from "../../web/features/lesson/who/verdict.ts";
import { replyFrom } from "../../web/features/trained/who.ts";
import { expectClose } from "./helpers.ts";

const engine = await loadEngine();
const range = (count) => [...Array(count).keys()];
const CASES = ["active", "passive"].flatMap((voice) =>
  ["dog", "man"].map((biter) => ({ voice, biter })),
);

const models = new Map();
function trained(language, seed = 0, scheme = "sinusoidal") {
  const key = `${language} ${seed} ${scheme}`;
  if (!models.has(key)) {
    models.set(key, engine.experiment({ task: "who", language, scheme, seed }));
    models.get(key).train(500);
  }
  return models.get(key);
}

/** The least and the most over seeds 0 to 4, as a separate script measured them. */
const BEST_HEADS = {
  en: [
    [0.39, 0.54],
    [0.94, 1],
  ],
  "pt-BR": [
    [0.33, 0.44],
    [0.84, 1],
  ],
};

describe.each(["en", "pt-BR"])("in %s", (language) => {
  test.each(range(5))("on seed %i, the second block's clearest head finds the biter", (seed) => {
    const model = trained(language, seed);
    const heads = model.clearestHeads();
    for (const [layer, [least, most]] of BEST_HEADS[language].entries()) {
      expect(cellOf(heads, layer, 1)).toBeGreaterThan(least - 0.01);
      expect(cellOf(heads, layer, 1)).toBeLessThan(most + 0.01);
    }
    for (const each of CASES) {
      const sentence = sentenceFor(language, each);
      const { reading, reply } = readWith(model, sentence);
      const weights = weightsIn(reading, 1, cellOf(heads, 1, 0)).at(-1);
      expect(reply.word).toBe(sentence.candidates[each.biter === "dog" ? 0 : 1]);
      expect(weights[sentence.words.indexOf(reply.right)]).toBeGreaterThan(0.9);
    }
  });

  test("a flip is in reach in each sentence, at a trained position of a noun", () => {
    const model = trained(language);
    for (const each of CASES) {
      const sentence = sentenceFor(language, each);
      const flip = flipOf(model, sentence);
      expect(sentence.nouns).toContain(flip.place);
      expect(flip.position).toBeLessThanOrEqual(lastTrainedPosition(language));
      expect(readWith(model, sentence, flip).reply.word).toBe(
        sentence.candidates[each.biter === "dog" ? 1 : 0],
      );
    }
  });

  test("the last trained position is that of the longest sentence's question", () => {
    const longest = {
      en: "today the old man was bitten by the young dog who?",
      "pt-BR": "hoje o homem velho foi mordido pelo cão jovem quem?",
    }[language];
    expect(trained(language).answer(longest).right).toBe(slotsOf(language, "active")[1][0]);
    expect(lastTrainedPosition(language)).toBe(longest.split(" ").length - 1);
  });

  test("without positions, a word keeps its arc wherever it stands, and there is never a tick", () => {
    const model = trained(language, 0, "none");
    const { words, candidates } = sentenceFor(language, CASES[0]);
    const order = [4, 2, 0, 3, 1, 5];
    const [before, after] = [words, order.map((token) => words[token])].map((each) =>
      model.answer(each.join(" ")),
    );
    for (const head of range(4)) {
      const weights = weightsIn(before, 0, head).at(-1);
      expectClose(
        weightsIn(after, 0, head).at(-1),
        order.map((token) => weights[token]),
        1e-5,
      );
    }
    const marks = CASES.slice(0, 2).map((each) =>
      markOf(
        replyFrom(model.answer(sentenceFor(language, each).words.join(" ")), candidates),
        "none",
      ),
    );
    expect(marks).toEqual(language === "en" ? ["wrong", "lucky"] : ["guess", "guess"]);
  });
});

test("trading two words' positions is trading the words", () => {
  const model = trained("en");
  const renumbered = model.answer("the dog bit the man", [0, 4, 2, 3, 1, 5]);
  const swapped = model.answer("the man bit the dog");
  expectClose([...renumbered.probabilities.values()], [...swapped.probabilities.values()], 1e-5);
  expect(weightsIn(swapped, 1, 2).flat()).toEqual([
    ...model.attention({ sequence: "the man bit the dog", layer: 1, head: 2 }).values,
  ]);
  for (const coordinates of [
    [0, 1],
    [0, 1, 2, 3, 4, -1],
    [0, 1, 2, 3, 4, 1e6],
  ])
    expect(() => model.answer("the dog bit the man", coordinates)).toThrow(
      expect.objectContaining({ argument: "coordinates" }),
    );
});

test("the caption is true wherever a position is dragged", () => {
  const model = trained("en");
  const said = new Set();
  for (const each of CASES) {
    const sentence = sentenceFor("en", each);
    const before = readWith(model, sentence).reply;
    for (const place of range(sentence.words.length))
      for (const position of range(LAST_POSITION + 1)) {
        const { reply, reading } = readWith(model, sentence, { place, position });
        const moved = { place, position, before, isUntrained: position > 10 };
        const caption = captionOf(localeFor("en"), { ...sentence, reply, weights: [], moved });
        const [[best, most], [, next]] = [...reading.probabilities].sort((a, b) => b[1] - a[1]);
        const [, claim, named] = /(still|flipped to|it answers|only guess)(?: “(.+?)”)?/.exec(
          caption,
        );
        said.add(claim);
        expect(caption.includes("never used")).toBe(position > 10);
        if (claim === "only guess") expect(most - next).toBeLessThan(0.2);
        else expect([named, claim === "still"]).toEqual([best, best === each.biter]);
        if (claim === "flipped to") expect(sentence.words).toContain(best);
      }
  }
  expect(said.size).toBe(4);
});

test.each(["adjacent", "half_split"])(
  "RoPE's dials, %s: each hand is its turned pair, and the angles give the score",
  (pairing) => {
    const [query, key] = [
      [0.3, -0.8, 0.5, 0.1, -0.4, -0.9],
      [-0.7, 0.2, 0.6, 0.9, 0.4, -0.1],
    ];
    const options = { pairing, base: 100, query, key };
    const { withRope } = engine.slidingScores({ ...options, distance: 3, positions: 32 });
    const radians = (degrees) => (degrees * Math.PI) / 180;
    for (const position of [0, 4, 31]) {
      const dials = engine.rotaryDials({
        ...options,
        queryPosition: position + 3,
        keyPosition: position,
      });
      expect([...dials.columns]).toEqual(pairing === "adjacent" ? range(6) : [0, 3, 1, 4, 2, 5]);
      const turned = engine.rotate({ pairing, base: 100, vector: key, position });
      let score = 0;
      for (const pair of range(3)) {
        const [x, y] = dials.columns.slice(2 * pair);
        const length = Math.hypot(key[x], key[y]);
        const angle = radians(dials.keyDegrees[pair]);
        expectClose(
          [turned[x], turned[y]],
          [length * Math.cos(angle), length * Math.sin(angle)],
          1e-9,
        );
        score +=
          length * Math.hypot(query[x], query[y]) * Math.cos(radians(dials.degreesBetween[pair]));
      }
      expect(score).toBeCloseTo(withRope[0], 9);
    }
  },
);
