// What stored data, and programs that follow the user docs, rely on. The files in
// tests/data/released/ are never changed: a failure here is to be mended in the product.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { contents } from "../../web/content/index.ts";
import { localeFor } from "../../web/content/locale.ts";
import { readSuspendData } from "../../web/features/classroom/scorm/suspend-data.ts";
import { questionsOf } from "../../web/features/quiz/assigned.ts";
import { readProgress } from "../../web/features/quiz/work/saved-progress.ts";
import * as library from "../../web/library.ts";
import { readParameters } from "../../web/runtime/host/plain-link.ts";
import { SettingsState } from "../../web/ui/settings/state.ts";
import { definitions } from "./definitions.ts";
import { dataFile, libraryEngine as engine, problemIn } from "./helpers.ts";

const manual = readFileSync(new URL("../../docs/library.md", import.meta.url), "utf8");
/** Whether the manual has this name as code: alone, called, or after `engine.` or `run.`. */
const isDocumented = (name) => new RegExp(`(\`|engine\\.|run\\.)${name}[\`(]`).test(manual);

const released = (name) => JSON.parse(dataFile(`released/${name}.json`).toString());
/** A file, and those that later releases added beside it. */
const everyRelease = (name) => [name, `${name}-2`].map(released);
const pinned = (list) =>
  everyRelease("library")
    .flatMap((file) => file[list])
    .filter(({ call }) => isDocumented(call));
const { strings } = contents.en;

/** A value's kind, and that of each of its fields. */
function shapeOf(value) {
  if (ArrayBuffer.isView(value)) return value.constructor.name;
  if (Array.isArray(value)) return "array";
  if (typeof value !== "object") return typeof value;
  return Object.fromEntries(Object.entries(value).map(([name, field]) => [name, shapeOf(field)]));
}

/** JSON has no typed arrays, so a table is written with a plain one. */
const withTables = (value) =>
  JSON.parse(JSON.stringify(value), (key, field) =>
    key === "values" ? Float32Array.from(field) : field,
  );

test.each(everyRelease("library"))(
  "the library keeps its documented exports, and its limits never narrow",
  ({ exports, limits }) => {
    const documented = Object.entries(exports).filter(([name]) => isDocumented(name));
    expect(shapeOf({ ...library })).toMatchObject(Object.fromEntries(documented));
    for (const [name, [min, max]] of Object.entries(limits)) {
      expect(library.limits[name].min, name).toBeLessThanOrEqual(min);
      expect(library.limits[name].max, name).toBeGreaterThanOrEqual(max);
    }
  },
);

test.each(pinned("calls"))(
  "$on.$call takes its arguments and gives its fields",
  ({ on, call, args, gives }) => {
    const run = engine.experiment({ scheme: "learned", task: "previous", seed: 0 });
    const result = { library, engine, run }[on][call](...withTables(args));
    expect({ gives: shapeOf(result) }).toMatchObject({ gives });
    run.dispose();
  },
);

test.each(pinned("refusals"))(
  "$call still refuses with $code",
  ({ call, args, code, argument }) => {
    expect(problemIn(() => engine[call](...withTables(args)))).toMatchObject({ code, argument });
  },
);

test("the library has nothing that docs/library.md does not list", () => {
  const run = engine.experiment({ scheme: "none" });
  const names = [library, engine, run].flatMap(Object.keys);
  run.dispose();
  expect(names.filter((name) => !isDocumented(name))).toEqual([]);
});

test("every function of the engine is among the pinned calls", () => {
  const names = pinned("calls").map(({ call }) => call);
  expect(names).toEqual(expect.arrayContaining(Object.keys(engine)));
});

test.each(everyRelease("attributes").flatMap(Object.entries))(
  "<posenc-%s> keeps its attributes and their values, and a link of version 1 its defaults",
  (figure, attributes) => {
    const { settings } = definitions[figure];
    const former = readParameters([[`${figure}.other`, ""]]).link.figures[figure];
    const linked = new SettingsState(settings, strings);
    linked.restore(former);
    const { values } = linked;
    for (const [name, { takes, starts }] of Object.entries(attributes)) {
      expect(settings, figure).toHaveProperty(name);
      if (starts !== undefined) expect(String(values[name]), name).toBe(starts);
      for (const written of takes) {
        const state = new SettingsState(settings, strings);
        state.restore(former);
        state.start(name, String(written));
        expect([name, String(state.values[name])]).toEqual([name, String(written)]);
      }
    }
  },
);

test("the questions keep their ids, their kinds and their keys, which saved answers refer to", () => {
  const keysOf = (questions) =>
    Object.fromEntries(
      questions.map(({ id, kind, options = [] }) => [
        id,
        {
          kind,
          options: Object.fromEntries(options.map(({ id, correct = false }) => [id, correct])),
        },
      ]),
    );
  const sets = { lesson: released("questions").lesson, ...released("questions-2") };
  for (const [set, keys] of Object.entries(sets))
    expect(keysOf(questionsOf(localeFor("en"), { set }))).toEqual(keys);
  for (const [file, ids] of Object.entries(released("questions").files))
    expect(
      library.readQuestions(dataFile(`questions/${file}`)).questions.map(({ id }) => id),
    ).toEqual(ids);
});

test.each(released("losses").runs)(
  "$options trains to the same last bit",
  ({ options, losses }) => {
    const run = engine.experiment(options);
    expect([
      run.train(12),
      run.evaluate().loss,
      run.evaluate({ length: 40, from: 9 }).loss,
    ]).toEqual(losses);
    run.dispose();
  },
);

test.each(released("losses-2").runs)(
  "$options, scored with $scored, gives the same last bit",
  ({ options, scored, losses }) => {
    const run = engine.experiment(withTables(options));
    expect([run.train(12), run.evaluate(scored).loss]).toEqual(losses);
    run.dispose();
  },
);

const ANSWERS = new Map([
  ["why-positions", { picks: ["parallel"], text: "", correct: true, first: false }],
  [
    "learned-how-words",
    { picks: ["0"], text: "São parâmetros, como os “embeddings”.", correct: false, first: false },
  ],
  ["cell-sine", { picks: [], text: "0,91", correct: true, first: true }],
  ["who-uses", { picks: ["0", "", "3", ""], text: "" }],
]);

test("progress saved in version 1 opens whole", () => {
  expect(readProgress(dataFile("released/progress-v1.json").toString())).toEqual(ANSWERS);
});

test("SCORM state saved in version 1 opens whole", () => {
  const ids = contents.en.questions.map(({ id }) => id);
  expect(readSuspendData(released("scorm-v1").suspend_data, ids)).toEqual({ progress: ANSWERS });
});

test("SCORM state that Moodle kept in version 2 opens whole", () => {
  const { ids, quiz, lesson } = released("scorm-v2");
  const { progress, problem } = readSuspendData(quiz, ids);
  expect(problem).toBeUndefined();
  expect(ids.map((id) => [progress.get(id).text, progress.get(id).first])).toEqual(
    ["1", "2", "3", "4", "9"].map((text) => [text, text !== "9"]),
  );
  expect(readSuspendData(lesson, []).view).toMatchObject({
    figures: { lab: { run: "yes" } },
    place: { block: expect.stringMatching(/^learned/) },
  });
});

test("SCORM state of version 3 opens whole", () => {
  const { suspend_data, answers, attempt, view } = released("scorm-v3");
  expect(readSuspendData(suspend_data, Object.keys(answers))).toEqual({
    ...{ attempt, view, isHandedIn: true },
    progress: new Map(Object.entries(answers)),
  });
});
