import { expect, test } from "vitest";
import { localeFor } from "../../web/content/locale.ts";
import { idsAsked } from "../../web/features/quiz/question-lists.ts";
import { readCourse } from "../../web/runtime/course.ts";
import { readLink, writeLink } from "../../web/runtime/host/link.ts";
import { upgraded } from "../../web/runtime/host/plain-link.ts";
import { SettingsState } from "../../web/ui/settings/state.ts";
import { definitions } from "./definitions.ts";
import { dataFile } from "./helpers.ts";

const base = new URL("https://example.org/");
const linked = (query) => readLink(new URL(query, base)).link;
const course = (name) => readCourse(dataFile(`released/${name}.json`).toString());

function shown({ figures }, name) {
  const state = new SettingsState(definitions[name].settings, localeFor("en").text);
  state.restore(figures[name] ?? {});
  expect([...state.problems]).toEqual([]);
  return state.values;
}

const BEFORE = { positions: 64, dimensions: 64, row: 20, column: 10 };
const NOW = { positions: 320, dimensions: 8, row: 100, column: 2 };

test.each([
  ["?embed=heatmap", "heatmap", NOW],
  ["?v=2&heatmap.base=100", "heatmap", NOW],
  ["?v=1&heatmap.base=100", "heatmap", BEFORE],
  ["?heatmap.base=100", "heatmap", BEFORE],
  ["?heatmap.positions=5&heatmap.dimensions=4", "heatmap", { row: 4, column: 3 }],
  ["?v=1&waves.pair=0", "heatmap", NOW],
  ["?waves.dimensions=32", "waves", { pair: 6 }],
  ["?waves.dimensions=4", "waves", { pair: 1 }],
  ["?order.scheme=binary", "order", { preset: "scrambled" }],
  ["?checker.stated=yes", "checker", { example: "none" }],
])("%s opens %s as it did, also once it is written again", (query, name, values) => {
  const view = linked(query);
  expect(shown(view, name)).toMatchObject(values);
  expect(shown(readLink(writeLink(base, view).url).link, name)).toMatchObject(values);
});

test("teachers' files open on the defaults of their version", () => {
  expect(shown(course("teacher-page-v1"), "heatmap")).toMatchObject(BEFORE);
  expect(shown(course("teacher-page-v2"), "heatmap")).toMatchObject(NOW);
});

test("a quiz that a teacher set keeps its questions", () => {
  const count = ({ figures }) => idsAsked(figures.quiz ?? {}).length;
  const before = [
    linked("?embed=quiz"),
    linked("?tools=no"),
    readCourse('{"version":1,"page":{},"figures":{}}'),
  ];
  expect(before.map(count)).toEqual([30, 30, 30]);
  const written = writeLink(base, { page: { embed: "quiz" }, figures: {} }).url;
  expect(
    [readLink(written).link, linked("?lang=en"), course("teacher-page-v2")].map(count),
  ).toEqual([40, 40, 40]);
});

test("an old SCORM bookmark gets the old defaults, but not over its teacher's settings", () => {
  const bookmark = { page: {}, figures: { heatmap: { base: "50" }, quiz: { seed: "3" } } };
  const { figures } = upgraded(bookmark, { page: {}, figures: { heatmap: { positions: "9" } } });
  expect(figures).toEqual({
    heatmap: { base: "50", dimensions: "~64", row: "~20", column: "~10" },
    quiz: { seed: "3" },
  });
});

test("the preview in an old link to the builder is as it was", () => {
  const { starting } = linked("?view=builder&v=1&builder.starting=heatmap.base%3D100").figures
    .builder;
  expect(shown(linked(`?v=2&${starting}`), "heatmap")).toMatchObject(BEFORE);
});
