import { expect, test } from "vitest";
import { contents } from "../../web/content/index.ts";
import { check, reopen, respond } from "../../web/quiz/progress.ts";
import { ProgressStore } from "../../web/quiz/progress-store.ts";
import { scoreOf } from "../../web/quiz/score.ts";

const { questions } = contents.en;
const [choice, essay, other] = questions;
const answer = (question, response) => (progress) =>
  check(respond(progress, question, response), question);

function slotHolding(text = null) {
  const slot = {
    text,
    read: () => slot.text,
    write: (next) => Object.assign(slot, { text: next }),
    setAside: (aside) => Object.assign(slot, { aside, text: null }),
    watch: () => () => {},
  };
  return slot;
}

function opened(slot) {
  const store = new ProgressStore(slot);
  store.subscribe(() => {});
  return store;
}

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

test("two tabs add to each other's answers", () => {
  const slot = slotHolding();
  const [first, second] = [opened(slot), opened(slot)];
  first.change(answer(choice, { picks: ["parallel"] }));
  second.change(answer(other, { picks: ["signature"] }));
  expect(scoreOf(questions, opened(slot).progress).right).toBe(2);
});

test.each([
  ['{"version":1,"answ', "damaged"],
  ["null", "damaged"],
  ['{"version":1,"answers":null}', "damaged"],
  ['{"version":1,"answers":{"a":{"picks":3,"text":""}}}', "damaged"],
  ['{"version":2,"answers":{}}', "newer"],
])("the save %s is %s, and is kept", (saved, problem) => {
  const slot = slotHolding(saved);
  const store = opened(slot);
  store.change(answer(choice, { picks: ["parallel"] }));
  expect([store.problem, slot.text]).toEqual([problem, saved]);
  store.recover();
  expect(slot.aside).toBe(saved);
  expect(scoreOf(questions, opened(slot).progress).right).toBe(1);
});

test("where writing throws, answers last in memory", () => {
  const write = () => {
    throw new Error("quota");
  };
  const store = opened({ ...slotHolding(), write });
  store.change(answer(choice, { picks: ["parallel"] }));
  store.change(answer(other, { picks: ["signature"] }));
  expect([store.problem, scoreOf(questions, store.progress).right]).toEqual(["unavailable", 2]);
});
