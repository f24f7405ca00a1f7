// Captions at the ends of their settings' ranges, in every language.

import { describe, expect, test } from "vitest";
import { localeFor } from "../../web/content/locale.ts";
import { drowningOf, fractionsOf, jumpOf } from "../../web/features/lesson/attempts/flaws.ts";
import { captionOf as clocksCaption } from "../../web/features/lesson/clocks/caption.ts";
import { captionOf as distanceCaption } from "../../web/features/lesson/distance/caption.ts";
import { fixedTable } from "../../web/features/lesson/heatmap/shown.ts";
import { captionOf, stepCaption } from "../../web/features/lesson/pipeline/details.ts";
import { flowOf } from "../../web/features/lesson/pipeline/flow.ts";
import { layOut } from "../../web/features/lesson/pipeline/layout.ts";
import { storyOf } from "../../web/features/lesson/story.ts";
import { engine } from "./helpers.ts";

const upTo = (count) => Array.from({ length: count }, (_, at) => at);
const FAULTS =
  /[{}]|NaN|undefined|(?<![\d.,])[01] (positions|posições|places|casas|bits|words|palavras|values|valores)|(these|estas) \d/i;
const expectSound = (caption) => expect(caption).not.toMatch(FAULTS);
const bitsApart = (a, b, bits) => ((a ^ b) % 2 ** bits).toString(2).replaceAll("0", "").length;

describe.each(["en", "pt-BR"])("in %s", (tag) => {
  const locale = localeFor(tag);

  test("the heatmap never sets a period against a count that is larger", () => {
    for (const scheme of ["index", "fraction", "binary", "sinusoidal"])
      for (const positions of [1, 2, 6, 7, 8, 63, 64])
        for (const dimensions of [1, 2, 8])
          for (const column of upTo(dimensions)) {
            const values = { scheme, positions, dimensions, column, row: 0, base: 10000 };
            const { caption } = fixedTable(engine, locale, { ...values, layout: "interleaved" });
            expectSound(caption);
            const [, last] = /(?:ends before|acaba antes)\D*(\d+)/.exec(caption) ?? [];
            const period = 2 * Math.PI * 10000 ** ((column - (column % 2)) / dimensions);
            if (scheme === "sinusoidal")
              expect(last, caption).toBe(positions - 1 < period ? `${positions - 1}` : undefined);
          }
  });

  test("a far position is said to look closer only if fewer of its bits differ", () => {
    for (const words of [8, 9, 25, 128])
      for (const dimensions of [2, 3, 8])
        for (const position of upTo(words).slice(1)) {
          const { caption, far } = jumpOf(engine, locale, { words, dimensions, position });
          expectSound(caption);
          const [near, distant] = [position - 1, far].map((at) =>
            bitsApart(at, position, dimensions),
          );
          expect(/closer|mais próxima/.test(caption), caption).toBe(distant < near);
          if (distant >= near) expect([position % 2, near]).toEqual([1, 1]);
        }
  });

  test("two words drown as the count grows, by the cosine of their sums", () => {
    for (const dimensions of [2, 8, 128])
      for (const position of [1, 8, 127]) {
        const { embeddings, after, caption } = drowningOf(engine, locale, { dimensions, position });
        const [a, b] = [0, 1].map((row) =>
          upTo(dimensions).map(
            (at) => embeddings.values[row * dimensions + at] + (at ? 0 : position),
          ),
        );
        const dot = a.reduce((sum, value, at) => sum + value * b[at], 0);
        expect(after).toBeCloseTo(dot / Math.hypot(...a) / Math.hypot(...b), 5);
        expectSound(caption);
        if (/drowned|abafou/.test(caption)) expect(after).toBeGreaterThan(0.9);
        if (position === 127) expect(caption).toMatch(/drowned|abafou/);
      }
  });

  test("fractions, clocks and distances", () => {
    for (const words of [8, 128])
      expect(fractionsOf(engine, locale, { words }).caption).toContain(
        locale.number(4 / (words - 1), 2),
      );
    for (const stage of ["clocks", "waves", "table", "bits"])
      for (const position of [0, 1, 15])
        expectSound(clocksCaption(engine, locale, { stage, position }));
    for (const offset of [-255, -1, 0, 1, 2]) expectSound(distanceCaption(locale, { offset }));
  });

  test("the pipeline opens on the lesson's sentence, and tells twins apart only if it can", () => {
    const { story } = locale.text.pipeline.examples;
    expect(story).toBe(storyOf(locale).words.join(" "));
    for (const sentence of ["a", "a a", story])
      for (const scheme of ["none", "index", "sinusoidal"]) {
        const flow = flowOf(engine, { sentence, scheme, embeddings: "untrained", dimensions: 2 });
        for (const step of upTo(5)) expectSound(stepCaption(locale, flow, step));
        expectSound(captionOf(locale, flow, 0));
        expect(/can tell|os distingue/.test(stepCaption(locale, flow, 4))).toBe(
          sentence !== "a" && scheme !== "none",
        );
      }
  });
});

test("on a phone, the pipeline shows both copies of a word, however far apart", () => {
  for (const picked of upTo(12))
    for (const twin of upTo(12).filter((at) => at !== picked)) {
      const { tokens } = layOut(12, [picked, twin], 328);
      expect(tokens).toEqual(expect.arrayContaining([picked, twin]));
      expect(new Set(tokens).size).toBe(5);
    }
});
