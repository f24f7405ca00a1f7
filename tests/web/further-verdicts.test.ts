import { expect, test } from "vitest";
import { localeFor } from "../../web/content/locale.ts";
import { loadEngine } from "../../web/engine/load.ts";
import { handsOf } from "../../web/features/experiments/stretch/hands.ts";
import { verdictOf } from "../../web/features/experiments/why/experiment.ts";
import { keyOf, operations } from "../../web/features/models/decoder/studies.ts";
import { EXAMPLES, MODELS, OPERANDS } from "../../web/features/models/surgery/settings.ts";
import {
  lengthStudies,
  recordingOf,
  sentenceStudies,
} from "../../web/features/models/surgery/wanted.ts";
import { wordsVerdict } from "../../web/features/models/surgery/words.ts";

const english = localeFor("en");
const spread = (value) => ({ median: value, min: value, max: value });
const outcomes = (results) =>
  Object.entries(results).map(([id, [accuracy, steps = Infinity]]) => ({
    entrant: { id, label: id },
    curve: [{ step: 300, accuracy: spread(accuracy) }],
    solvedAt: spread(steps),
  }));

test.each([
  ["join", { usual: [1, 100], other: [1, 60] }, "c"],
  ["join", { usual: [1, 200], other: [1, 60] }, "b"],
  ["join", { usual: [0.95, 300], other: [0.94] }, "c"],
  ["scale", { usual: [1, 90], other: [0.24] }, "a"],
  ["cosine", { usual: [0.5], other: [0.52] }, "c"],
  ["base", { one: [0.2], two: [1, 80], hundred: [1, 60], usual: [1, 90], huge: [1, 150] }, "c"],
  ["base", { one: [0.2], two: [0.3], hundred: [1, 60], usual: [1, 90], huge: [1, 150] }, "b"],
  ["base", { one: [0.2], two: [1, 80], hundred: [1, 60], usual: [0.3], huge: [1, 150] }, undefined],
  ["mask", { usual: [0.23], shallow: [0.36], deep: [0.93] }, "b"],
  ["mask", { usual: [0.23], shallow: [0.36], deep: [0.4] }, "a"],
])("the verdict on %s follows from %j", (question, results, borneOut) => {
  const verdict = verdictOf(english, question, outcomes(results));
  expect(verdict.borneOut).toBe(borneOut);
  for (const id of Object.keys(results)) expect(verdict.sentences.join(" ")).toContain(`${id} (`);
});

test("a hand is lost only if it never went round, and now goes further", async () => {
  const engine = await loadEngine();
  const lost = (scaling, factor) =>
    handsOf(engine, scaling, factor)
      .map(({ isLost }) => Number(isLost))
      .join("");
  for (let factor = 2; factor <= 8; factor++)
    expect(["none", "linear", "ntk", "yarn"].map((scaling) => lost(scaling, factor))).toEqual([
      "0111",
      "0000",
      "0110",
      "0000",
    ]);
  expect(lost("none", 1)).toBe("0000");
});

test.each(MODELS)("all that surgery offers before a download is recorded of %s", (model) => {
  const { findings, hasRope } = recordingOf(model);
  for (const study of lengthStudies("", hasRope)) expect(findings).toHaveProperty([keyOf(study)]);
  for (const sentence of EXAMPLES) {
    for (const operation of operations) {
      const [before, after] = sentenceStudies({ ...OPERANDS, sentence, operation }).map(
        (study) => findings[keyOf(study)],
      );
      expect(before.tokens.join("")).toBe(sentence);
      const verdict = wordsVerdict(english, before, after, operation, hasRope);
      expect(verdict.includes("exactly as it was"), verdict).toBe(hasRope && operation === "shift");
    }
  }
});
