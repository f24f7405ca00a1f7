import { expect, test } from "vitest";
import { contents, outline } from "../../web/content/index.ts";
import { localeFor } from "../../web/content/locale.ts";
import { outlines } from "../../web/page/figure-outlines.ts";
import { slidesOf } from "../../web/page/present/slides.ts";
import { listFigure } from "../../web/ui/loading/figure-parts.ts";
import { SettingsState } from "../../web/ui/settings/state.ts";
import { definitions } from "./definitions.ts";

for (const [name, outline] of Object.entries(outlines)) listFigure(name, outline);

const slides = slidesOf(contents.en.chapters, {});

test("every figure of the lesson has a slide, and each step is one that the figure takes", () => {
  expect([...new Set(slides.map(({ figure }) => figure))]).toEqual(outline.figures);
  for (const { figure, settings } of slides) {
    const state = new SettingsState(definitions[figure].settings, localeFor("en").text);
    state.restore(settings);
    for (const [name, value] of Object.entries(settings))
      expect(String(state.values[name]), `${figure}.${name}`).toBe(value);
  }
});

test.each(Object.keys(contents))("in %s, each prediction comes just before its result", (tag) => {
  const all = slidesOf(contents[tag].chapters, {});
  const asking = all.filter(({ asks }) => asks);
  expect(asking.filter(({ prediction }) => prediction).map(({ figure }) => figure)).toEqual([
    "waves",
    "surgery",
  ]);
  for (const slide of asking) {
    const settings = slide.prediction ? slide.settings : { ...slide.settings, run: "yes" };
    expect(all[all.indexOf(slide) + 1]).toEqual({ ...slide, settings, asks: false });
  }
});

test("a figure that was set to a case of its own shows that case", () => {
  const labs = (question) =>
    slidesOf(contents.en.chapters, { lab: { question } }).filter(({ figure }) => figure === "lab");
  expect(labs("free").map(({ settings }) => settings)).toEqual([{}]);
  expect(labs("longer")).toHaveLength(4);
});
