import { describe, expect, test } from "vitest";
import { contents } from "../../web/content/index.ts";
import { localeFor } from "../../web/content/locale.ts";
import { cellOf, rowOf } from "../../web/engine/tables.ts";
import { corpusOf } from "../../web/features/lesson/words/sentence-frames.ts";
import { columnsOf, judge } from "../../web/features/lesson/worked/steps.ts";
import { isComplete, isCorrect } from "../../web/features/quiz/grading.ts";
import { practiceQuestion } from "../../web/features/quiz/practice-questions.ts";
import { createRunner } from "../../web/runtime/jobs/runner.ts";
import { engine, expectClose } from "./helpers.ts";

function trainWords(text, seed = 0) {
  const runner = createRunner(engine);
  runner(0, { action: "start", kind: "wordVectors", plan: { text, seed } });
  const { value, problem } = runner(0, {
    action: "advance",
    milliseconds: Infinity,
    untilCheckpoint: Infinity,
  });
  runner(0, { action: "stop" });
  return problem ?? value.snapshot.trained;
}

test.each(Object.keys(contents))(
  "in %s, the king is nearer the queen than the road on 20 seeds",
  (language) => {
    const { frames, trio } = contents[language].strings.words;
    for (let seed = 0; seed < 20; seed++) {
      const { vocabulary, vectors } = trainWords(corpusOf(frames), seed);
      const [king, queen, road] = trio.map((word) => vocabulary.indexOf(word));
      const cosines = engine.compareRows({ first: vectors, measure: "cosine" });
      expect(cellOf(cosines, king, queen)).toBeGreaterThan(cellOf(cosines, king, road) + 0.4);
    }
  },
);

test("a pasted text is read whatever its case, accents and punctuation, up to 2 MB", () => {
  const { vocabulary } = trainWords(
    "Ação, AÇÃO! ac\u0327a\u0303o “guarda-chuva” guarda-chuva. 猫 猫 👑 👑 um um\r\n\r\nraro",
  );
  expect(vocabulary).toEqual(["ação", "guarda-chuva", "猫", "👑", "um"]);
  expect(trainWords("one two").code).toBe("too_few_words");
  const largest = Array.from({ length: 400_000 }, (_, at) => `w${(at * 7919) % 9000}`)
    .join(" ")
    .slice(0, 2 ** 21);
  expect(trainWords(largest).vocabulary).toHaveLength(5000);
  expect(trainWords(`${largest}x`).code).toBe("too_many_characters");
});

describe("the worked example", () => {
  const valuesOf = (position, slips, step) =>
    columnsOf(engine, position, 3, slips).map((column) => column[step]);

  test("gives the lesson's numbers, and its two slips", () => {
    expectClose(valuesOf(0, {}, "sum"), [0.21, 1.45, 0.67], 5e-6);
    expectClose(valuesOf(3, {}, "value"), [0.14112, -0.98999, 0.00646], 5e-6);
    expectClose(valuesOf(3, {}, "sum"), [0.92112, -0.34999, 0.56646], 5e-6);
    expect(valuesOf(3, { degrees: true }, "value")[0]).toBeCloseTo(0.05234, 5);
    expect(valuesOf(3, { exponent: "column" }, "value")[1]).toBeCloseTo(0.99998, 5);
  });

  test.each([
    [0, "value", "0,14", "right"],
    [0, "value", "0.1", "digits"],
    [0, "value", "0.05", "degrees"],
    [1, "value", "−0,99", "right"],
    [1, "value", "-0.98", "right"],
    [1, "value", "0.99998", "exponent"],
    [1, "value", "0.9986", "degrees"],
    [1, "value", "0.99", "either"],
    [1, "divisor", "21.54", "exponent"],
    [2, "divisor", "464", "digits"],
    [2, "divisor", "464.15", "right"],
    [0, "value", "0.15", "wrong"],
    [0, "value", "0", "wrong"],
    [2, "sum", "0.57", "right"],
    [2, "sum", "0.56", "unclear"],
    [2, "value", "6.46e-3", "right"],
    [2, "value", "0.03", "wrong"],
    [0, "sum", "0.83", "degrees"],
    [0, "sum", "much", "unreadable"],
  ])("dimension %d, %s %s: %s", (column, step, typed, judgement) => {
    expect(judge(typed, (slips) => valuesOf(3, slips, step)[column])).toBe(judgement);
  });
});

test("every practice problem of 900 has one defensible answer, found from its text alone", () => {
  const formula = (p, column, d) =>
    (column % 2 ? Math.cos : Math.sin)(p / 10000 ** ((column - (column % 2)) / d));
  const rules = {
    index: (row, column) => (column ? 0 : row),
    fraction: (row, column, _, rows) => (column ? 0 : row / (rows - 1)),
    binary: (row, column) => (row >> column) & 1,
    sinusoidal: formula,
  };
  const stems = new Set();
  for (let at = 0; at < 900; at++) {
    const question = practiceQuestion(engine, localeFor("en"), at % 100, Math.floor(at / 100));
    const [d, , ...numbers] =
      question.stem
        .replaceAll("−", "-")
        .match(/-?\d+(\.\d+)?/g)
        ?.map(Number) ?? [];
    const { picture, options } = question;
    stems.add(question.stem);
    if (question.kind === "numeric") {
      const accepts = (value) => isCorrect(question, { picks: [], text: value.toFixed(2) });
      expect(accepts(formula(...numbers, d))).toBe(true);
      expect([0, 1, -1, formula((numbers[0] * Math.PI) / 180, numbers[1], d)].some(accepts)).toBe(
        false,
      );
      continue;
    }
    const fits = ({ id }) =>
      picture
        ? Array.from({ length: picture.rows }).every((_, row) =>
            rowOf(picture, row).every(
              (value, column) =>
                Math.abs(value - rules[id](row, column, picture.columns, picture.rows)) < 0.04,
            ),
          )
        : numbers.every((value, column) => Math.abs(value - formula(Number(id), column, d)) < 0.04);
    expect(options.filter(fits)).toEqual(options.filter(({ correct }) => correct));
    expect(options.filter(fits)).toHaveLength(1);
  }
  expect(stems.size).toBeGreaterThan(150);
});

test.each([
  [
    { kind: "numeric", answers: [{ value: 0.14, tolerance: 0.01, correct: true }] },
    ["0,14", "0.14", "0.15", " ,13"],
    ["0.16", "14"],
  ],
  [
    { kind: "numeric", answers: [{ value: 1e-4, tolerance: 0, correct: true }] },
    ["1e-4", "0,0001", "1E−4"],
    ["1e4"],
  ],
  [
    { kind: "numeric", answers: [{ value: 40000, tolerance: 0, correct: true }] },
    ["40000", "40.000", "40,000", "40 000"],
    ["40"],
  ],
  [
    { kind: "short", answers: [{ text: "rotação", correct: true }] },
    ["Rotação.", " rotacao "],
    ["rota"],
  ],
])("typed answers: %j", (question, right, wrong) => {
  for (const text of [...right, ...wrong])
    expect(isCorrect(question, { picks: [], text })).toBe(right.includes(text));
});

test("several answers and matches are right only when whole", () => {
  const multiple = {
    kind: "multiple",
    options: [{ id: "a", correct: true }, { id: "b", correct: true }, { id: "c" }],
  };
  expect(
    [["b", "a"], ["a"], ["a", "b", "c"]].map((picks) => isCorrect(multiple, { picks })),
  ).toEqual([true, false, false]);
  const matching = {
    kind: "matching",
    pairs: [
      { prompt: "p", match: "x" },
      { prompt: "q", match: "x" },
      { prompt: "", match: "y" },
    ],
  };
  expect(
    [
      ["0", "0"],
      ["0", "2"],
    ].map((picks) => isCorrect(matching, { picks })),
  ).toEqual([true, false]);
  expect(isComplete(matching, { picks: ["0", ""] })).toBe(false);
});
