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

const BEFORE = { positions: 64, position: 10, offset: 14 };
const NOW = { positions: 16, position: 1, offset: 3 };

test.each([
  ["?embed=distance", "distance", NOW],
  ["?v=2&distance.pair=1", "distance", NOW],
  ["?v=1&distance.pair=1", "distance", BEFORE],
  ["?distance.pair=1", "distance", BEFORE],
  ["?distance.positions=12", "distance", { position: 10, offset: 1 }],
  ["?v=1&waves.pair=0", "distance", NOW],
  ["?heatmap.base=100", "heatmap", { positions: 64, dimensions: 64, row: 20, column: 10 }],
  ["?pipeline.token=2", "pipeline", { sentence: "I ate earlier" }],
  ["?v=2&pipeline.token=2", "pipeline", { sentence: "the dog bit the man" }],
  ["?clocks.position=3", "clocks", { stage: "bits" }],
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
  const opened = (version) =>
    readCourse(JSON.stringify({ version, page: {}, figures: { distance: { pair: "1" } } }));
  expect(shown(opened(1), "distance")).toMatchObject(BEFORE);
  expect(shown(opened(2), "distance")).toMatchObject(NOW);
  expect(shown(course("teacher-page-v1"), "heatmap")).toMatchObject({ positions: 64, row: 20 });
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
  ).toEqual([5, 5, 5]);
});

test("an old SCORM bookmark gets the old defaults, but not over its teacher's settings", () => {
  const bookmark = { page: {}, figures: { distance: { pair: "2" }, quiz: { seed: "3" } } };
  const { figures } = upgraded(bookmark, { page: {}, figures: { distance: { positions: "9" } } });
  expect(figures).toEqual({
    distance: { pair: "2", position: "~10", offset: "~14" },
    quiz: { seed: "3" },
  });
});

test("the preview in an old link to the builder is as it was", () => {
  const { starting } = linked("?view=builder&v=1&builder.starting=distance.pair%3D1").figures
    .builder;
  expect(shown(linked(`?v=2&${starting}`), "distance")).toMatchObject(BEFORE);
});
