import fc from "fast-check";
import { expect, test } from "vitest";
import { contents } from "../../web/content/index.ts";
import {
  readSuspendData,
  writeSuspendData,
} from "../../web/features/classroom/scorm/suspend-data.ts";
import { check, firstTryOf, reopen, respond } from "../../web/features/quiz/progress.ts";
import { scoreOf } from "../../web/features/quiz/score.ts";
import { dated, merge, mergeChanges } from "../../web/features/quiz/work/merge.ts";
import { readProgress } from "../../web/features/quiz/work/saved-progress.ts";

const { questions } = contents.en;
const [choice, essay, other] = questions;
const answer = (question, response) => (progress) =>
  check(respond(progress, question, response), question);

test("a retry clears the miss but not the score", () => {
  const missed = answer(choice, { picks: ["speed"] })(new Map());
  expect(scoreOf(questions, missed)).toMatchObject({ answered: 1, right: 0, missed: [choice] });
  expect(respond(missed, choice, { picks: ["parallel"] })).toEqual(missed);
  const retried = answer(choice, { picks: ["parallel"] })(reopen(missed, [choice]));
  expect(scoreOf(questions, retried)).toMatchObject({ answered: 1, right: 0, missed: [] });
});

test("own words are counted apart from the score", () => {
  const ticked = respond(answer(essay, { text: "In parallel." })(new Map()), essay, {
    picks: ["0", "2"],
  });
  expect(scoreOf(questions, ticked)).toMatchObject({
    answered: 0,
    selfChecked: { answered: 1, points: 3, ticked: 2 },
  });
});

test("two tabs add to each other's answers, and the first try that was saved stands", () => {
  const saved = dated(new Map(), answer(choice, { picks: ["speed"] })(new Map()), 1);
  const both = answer(other, { picks: ["signature"] })(
    answer(choice, { picks: ["parallel"] })(new Map()),
  );
  const merged = mergeChanges(new Map(), saved, dated(new Map(), both, 2));
  expect(scoreOf(questions, merged)).toMatchObject({ answered: 2, right: 1, missed: [] });
  expect(firstTryOf(merged.get(choice.id)).picks).toEqual(["speed"]);
});

test("editing in one tab is no conflict, and a text that another tab replaces is kept", () => {
  const typed = (progress, text, now) => dated(progress, respond(progress, essay, { text }), now);
  const base = typed(new Map(), "All at onec", 1);
  const [here, there] = [typed(base, "All at once", 3), typed(base, "In parallel", 2)];
  expect(mergeChanges(base, base, here).get(essay.id).otherTexts).toBeUndefined();
  expect(mergeChanges(base, there, here).get(essay.id)).toMatchObject({
    text: "All at once",
    otherTexts: ["In parallel"],
  });
});

test("a change wins over the answer that it changed, even on a clock that is behind", () => {
  const first = dated(new Map(), respond(new Map(), essay, { text: "One" }), 5000);
  const second = dated(first, respond(first, essay, { text: "Two" }), 10);
  expect(merge(first, second).get(essay.id).text).toBe("Two");
});

test("whatever two devices do, a merge keeps the recorded first tries and every text", () => {
  const essays = questions.filter(({ kind }) => kind === "essay").slice(0, 4);
  const noise = (seed, length) =>
    fc.sample(fc.string({ minLength: length, maxLength: length }), { seed, numRuns: 1 })[0];
  const act = fc.oneof(
    fc.constantFrom("speed", "parallel").map((pick) => answer(choice, { picks: [pick] })),
    fc.constantFrom(choice, ...essays).map((question) => (work) => reopen(work, [question])),
    fc
      .tuple(fc.constantFrom(...essays), fc.nat(), fc.constantFrom(20, 1900), fc.boolean())
      .map(([question, seed, length, checks]) => (work) => {
        const typed = respond(work, question, { text: noise(seed, length) });
        return checks ? check(typed, question) : typed;
      }),
  );
  const acts = fc.array(fc.tuple(act, fc.nat(1000)), { maxLength: 10 });
  const after = (start, steps) =>
    steps.reduce((work, [step, now]) => dated(work, step(work), now), start);
  const ids = questions.map(({ id }) => id);
  const throughLms = (work) => readSuspendData(writeSuspendData(work).data, ids).progress;
  fc.assert(
    fc.property(acts, acts, acts, (before, onPhone, onLaptop) => {
      const shared = after(new Map(), before);
      const phone = after(shared, onPhone);
      const recorded = throughLms(after(throughLms(shared), onLaptop));
      const merged = merge(recorded, phone);
      for (const [id, { first, text, otherTexts = [] }] of merged) {
        expect(first).toBe(recorded.get(id)?.first ?? phone.get(id)?.first);
        for (const copy of [recorded, phone])
          expect([text, ...otherTexts].join("\n")).toContain(copy.get(id)?.text.trim() ?? "");
      }
      expect(new Set(merged.keys())).toEqual(new Set([...recorded.keys(), ...phone.keys()]));
      expect(merge(merged, merged)).toEqual(merged);
      expect(merge(throughLms(phone), phone)).toEqual(phone);
    }),
    { seed: 20, numRuns: 150 },
  );
});

test.each([
  ['{"version":1,"answ', "damaged"],
  ["null", "damaged"],
  ['{"version":1,"answers":null}', "damaged"],
  ['{"version":1,"answers":{"a":{"picks":3,"text":""}}}', "damaged"],
  ['{"version":3,"answers":{}}', "newer"],
])("the save %s is %s", (saved, problem) => {
  expect(readProgress(saved)).toBe(problem);
});
