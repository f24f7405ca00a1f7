import { describe, expect, test } from "vitest";
import { localeFor } from "../../web/content/locale.ts";
import { tableOf } from "../../web/engine/tables.ts";
import { readTable } from "../../web/features/checker/array-files/read.ts";
import { COLUMNS, decode, trainedOn } from "../../web/features/checker/workbench/decoding.ts";
import { idsFor } from "../../web/features/checker/workbench/judge.ts";
import { decodingTrials, PROMPTS } from "../../web/features/checker/workbench/trials.ts";
import { engine, problemIn } from "./helpers.ts";

const MASK = tableOf([
  [0, 0, 1, 1, 1, 1],
  [1, 1, 1, 1, 1, 1],
]);

test.each([
  ["", [2, 3, 4, 5]],
  ["counts-padding", [4, 5, 4, 5]],
  ["restarts", [0, 1, 0, 1]],
  ["one-id", [3, 3, 5, 5]],
  ["first-row", [2, 3, 2, 3]],
  ["first-columns", [-1, -1, 0, 1]],
  ["counts-padding one-too-high", [5, 6, 5, 6]],
])("the ids of two new tokens, counted by hand, with the slips “%s”", (slips, ids) => {
  const found = engine.call((native) => native.positionIds(MASK, 2, slips));
  expect([...found.values]).toEqual(ids);
  const named = engine.call((native) => native.slipsBehindIds(MASK, found));
  expect(named[0]).toBe(slips);
});

test("RoPE's measures, on a unit vector that is turned by quarters and doubled once", () => {
  const given = tableOf(Array(4).fill([1, 0]));
  const turned = tableOf([
    [1, 0],
    [0, 1],
    [1, 0],
    [0, 2],
  ]);
  const { scores, ...changes } = engine.call((native) => native.measureRope(given, turned, given));
  expect([...scores.values]).toEqual([1, 0, 0, 2]);
  expect(changes).toEqual({ lengthChange: 1, diagonalChange: 1, scoreChange: 2, shiftChange: 1 });
});

describe.each(["en", "pt-BR"])("the model that finishes three sentences, in %s", (language) => {
  const { sentences } = localeFor(language).text.workbench.decoding;
  const stepsWith = (slips) => decodingTrials().map((trial) => idsFor(engine, trial, slips));

  test("each sentence fills its row", () => {
    expect(sentences.map((each, row) => [...each].length + PROMPTS.padding[row])).toEqual(
      Array(3).fill(COLUMNS),
    );
  });

  test.each([
    ["learned", [true, false, false]],
    ["rope", [true, true, true]],
  ])("with %s, it minds the slips that the lesson says", (scheme, withPaddingCounted) => {
    const model = trainedOn(engine, sentences, scheme);
    const right = (slips) => decode(model, sentences, stepsWith(slips)).map((row) => row.isRight);
    expect(right("")).toEqual([true, true, true]);
    expect(right("counts-padding")).toEqual(withPaddingCounted);
    expect(right("restarts")).toEqual([false, false, false]);
    // No model has a position −1, so it writes nothing.
    const [stopped] = decode(model, sentences, stepsWith("one-too-low"));
    expect(stopped.letters).toHaveLength(PROMPTS.width);
    model.dispose();
  });
});

test("pasted code is told from a table, and from a cell with its output", () => {
  const code =
    "import numpy as np\ndef pe(n, d):\n    t = np.zeros([50, 16])\n    return t * 0.0001\n";
  expect(problemIn(() => readTable(code)).code).toBe("python_code");
  expect(readTable("import torch\npe\ntensor([[0., 1.],\n        [0.8415, 0.5403]])").rows).toBe(2);
});
