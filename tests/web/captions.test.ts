// Each caption is checked against its own claim, over the figure's range and not at its defaults.

import { expect, test } from "vitest";
import { localeFor } from "../../web/content/locale.ts";
import { wordsFor } from "../../web/features/lesson/attempts/caption.ts";
import { trendOf } from "../../web/features/lesson/distance/caption.ts";
import { captionOf as heatmapCaption } from "../../web/features/lesson/heatmap/shown.ts";
import { captionOf as wavesCaption } from "../../web/features/lesson/waves/caption.ts";
import { definition as waves } from "../../web/features/lesson/waves/settings.ts";
import { shownSteps } from "../../web/features/lesson/worked/shown-steps.ts";
import { columnsOf, judge, steps } from "../../web/features/lesson/worked/steps.ts";
import { isCorrect } from "../../web/features/quiz/grading.ts";
import { isRoundingOf } from "../../web/features/quiz/rounding.ts";
import { LabelRoom } from "../../web/ui/drawing/label-room.ts";
import { SettingsState } from "../../web/ui/settings/state.ts";
import { engine } from "./helpers.ts";

const locale = localeFor("en");
const from = (first, last) => Array.from({ length: last - first + 1 }, (_, at) => first + at);
const numberIn = (printed) => Number(printed.replaceAll(",", "").replace("−", "-"));

test("attempts never says that something varies from a number to itself", () => {
  let ranges = 0;
  for (const scheme of ["index", "fraction", "binary", "sinusoidal"])
    for (const dimensions of [...from(2, 17), 31, 63, 127, 128])
      for (const words of [8, 25, 128]) {
        const values = { scheme, dimensions, words };
        const card = engine.scorecard(values);
        for (const wish of ["stable", "even", "relative"].filter((each) => !card[each].holds)) {
          const { verdict } = wordsFor(engine, locale, values, card, wish);
          const [, first, second] =
            /from (.+?) to (.+?)(?: in length|, depending)/.exec(verdict) ??
            /is (\S+) in .* but (\S+) in/.exec(verdict);
          expect(first, verdict).not.toBe(second);
          ranges++;
        }
      }
  expect(ranges).toBeGreaterThan(200);
});

test("the heatmap calls a wave slow only if it is, and says that it repeats only if it does", () => {
  for (const base of [0.5, 1, 2, 100, 10000])
    for (const positions of [...from(1, 9), 64, 8192])
      for (const column of from(0, 15)) {
        const values = {
          scheme: "sinusoidal",
          layout: "interleaved",
          base,
          positions,
          dimensions: 16,
          column,
        };
        const caption = heatmapCaption(engine, locale, values, undefined);
        const divisor = base ** ((column - (column % 2)) / 16);
        const comesRound = (positions - 1) / divisor >= 2 * Math.PI;
        expect(caption.includes("One column repeats"), caption).toBe(comesRound);
        if (caption.includes("slow")) expect(divisor, caption).toBeGreaterThan(9.99);
      }
});

test("similarity is said to fall only if it stays below its start", () => {
  for (const dimensions of [...from(2, 20), 64, 512, 1024])
    for (const offsets of [8, 10, 13, 64, 256]) {
      const decay = engine.decay({ scheme: "sinusoidal", dimensions, offsets });
      const trend = trendOf(locale, decay);
      if (dimensions < 4) expect(trend).toContain("does not fade");
      if (trend.includes("falls"))
        expect(Math.max(...decay.products.slice(decay.firstRise))).toBeLessThan(
          0.9 * decay.products[0],
        );
    }
});

test("waves compares three different words of any sentence", () => {
  for (const count of from(3, 12)) {
    const state = new SettingsState(waves.settings, locale.text);
    state.change({
      sentence: from(1, count)
        .map((at) => `w${at}`)
        .join(" "),
    });
    const { word, near, far } = state.values;
    expect(word < near && near < far && far < count).toBe(true);
  }
  const marks = [1, 3, 3].map((position) => ({ position, label: "eggs" }));
  expect(wavesCaption(locale, marks, [0, 1, 1], [0, 1, 1], 64)).toContain("three different");
});

test("each shown step gives the next on a calculator", () => {
  for (const position of [...from(0, 60), 511, 8191, 99_991, 2_000_003])
    for (const dimensions of [3, 7, 8, 512])
      for (const column of from(0, Math.min(7, dimensions - 1))) {
        const shown = shownSteps(locale, engine.explainSinusoid({ position, dimensions, column }));
        const [divisor, angle, value] = [shown.divisor, shown.angle, shown.value].map(numberIn);
        const decimals = shown.angle.split(".")[1]?.length ?? 0;
        expect(Number((position / divisor).toFixed(decimals)), shown.divisor).toBe(angle);
        expect(Number((column % 2 ? Math.cos : Math.sin)(angle).toFixed(5)) + 0, shown.angle).toBe(
          value,
        );
      }
  for (const position of from(0, 200))
    for (const { embedding, value, shownSum } of columnsOf(engine, position, 8, {}))
      expect(locale.fixed(shownSum, 5)).toBe(locale.fixed(embedding + Number(value.toFixed(5)), 5));
});

test("no slip's result is marked right, and five right decimals always are", () => {
  const slips = [false, true].flatMap((degrees) =>
    ["pair", "column", "unpaired"].map((exponent) => ({ degrees, exponent })),
  );
  const cutShort = (value, decimals) => value.toFixed(12).slice(0, decimals - 12);
  for (const position of [0, 1, 3, 50])
    for (const dimensions of [3, 8]) {
      const sheets = slips.map((slip) => columnsOf(engine, position, dimensions, slip));
      const sheetOf = ({ degrees = false, exponent = "pair" }) =>
        sheets[slips.findIndex((slip) => slip.degrees === degrees && slip.exponent === exponent)];
      for (const column of from(0, dimensions - 1))
        for (const step of steps) {
          const valueWith = (slip) => sheetOf(slip)[column][step];
          const right = valueWith({});
          expect(judge(right.toFixed(5), valueWith)).toBe("right");
          for (const value of slips.map(valueWith).filter((each) => Math.abs(each - right) > 3e-5))
            for (const decimals of from(2, 5))
              for (const typed of [value.toFixed(decimals), cutShort(value, decimals)])
                expect(judge(typed, valueWith), `${typed} for ${right}`).not.toBe("right");
        }
    }
});

test.each([
  ["value", "0,00", "unclear"],
  ["sum", "0,56", "unclear"],
  ["value", "0,01", "right"],
  ["sum", "0,566", "right"],
  ["value", "0,0001", "degrees"],
])("in the example's dimension 2, the %s %s is %s", (step, typed, judgement) => {
  expect(judge(typed, (slips) => columnsOf(engine, 3, 3, slips)[2][step])).toBe(judgement);
});

test.each([
  [
    0.14112,
    ["0.14", "0,141", ".1411", "1.4e-1", "0.14112"],
    ["0.15", "0.13", "0.1", "0.140", "-0.14"],
  ],
  [0.56646, ["0.56", "0.57", "0.566", "0.5664", "0.5665"], ["0.55", "0.58", "0.6", "0.567"]],
  [-0.98999, ["-0.99", "−0,98", "-0.990"], ["-1", "0.99", "-0.97"]],
  [0.99998, ["1", "1.00", "0.99"], ["0.98", "1.01"]],
  [0.25, ["0.25", "1/4", "3 ÷ 12", "0.2500"], ["0.24", "0.26", "1/3", "1/0", "1/2/2"]],
])("%d may be rounded or cut short, to two decimals or more", (target, right, wrong) => {
  expect([...right, ...wrong].filter((typed) => isRoundingOf(typed, target, 2))).toEqual(right);
});

test.each([
  [
    "en",
    "slowest-frequency",
    ["1/10000", "1/10,000", "10^-4", "10**-4", "10⁻⁴", "1 × 10^(-4)", "1e-4"],
    ["10^4", "0.00011", "0"],
  ],
  ["pt-BR", "slowest-frequency", ["1/10.000", "0,0001", "10^−4"], ["1/1000"]],
  ["en", "cell-sine", ["0.91", "0.90", "0.909297"], ["0.92", "0.900", "0.9"]],
  ["en", "skip-gram", ["the skip-gram model", "Skipgram"], ["not skip-gram", "the model"]],
  ["pt-BR", "skip-gram", ["o modelo skip-gram", "skip gram"], ["o modelo"]],
])("in %s, the quiz's %s takes what a student would type", (language, id, right, wrong) => {
  const question = localeFor(language).content.questions.find((each) => each.id === id);
  expect([...right, ...wrong].filter((text) => isCorrect(question, { picks: [], text }))).toEqual(
    right,
  );
});

test("labels of points that coincide get room apart", () => {
  const point = { x: 150, y: 150 };
  const room = new LabelRoom({ x: 0, y: 0, width: 300, height: 300 }, [point]);
  const boxes = from(1, 9).map(() => room.claim(point, 50, 6));
  for (const [at, a] of boxes.entries())
    for (const b of boxes.slice(at + 1))
      expect(Math.abs(a.x - b.x) >= 50 || Math.abs(a.y - b.y) >= 14).toBe(true);
});
