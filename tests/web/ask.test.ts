import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { contents } from "../../web/content/index.ts";
import { ANSWERS, answersIn } from "../../web/features/lesson/ask/answers.ts";
import { findAnswers } from "../../web/features/lesson/ask/search.ts";
import { SettingsState } from "../../web/ui/settings/state.ts";
import { definitions } from "./definitions.ts";

const questionsIn = (name) =>
  JSON.parse(readFileSync(new URL(`../data/asked/${name}.json`, import.meta.url), "utf8"));
const share = (all, holds) => all.filter(holds).length / all.length;

// Both sets are model-written and model-labelled, from the list of topics alone. Only the first was used in tuning.
describe.each(["tuning", "held-out"])("of the %s questions", (name) => {
  test.each(["en", "pt-BR"])("in %s, 85% find their answer among the first three", (language) => {
    const asked = questionsIn(name).filter((each) => each.language === language && each.answer);
    const isFound = ({ text, answer }) => findAnswers(text, 3).includes(answer);
    expect(share(asked, isFound)).toBeGreaterThanOrEqual(0.85);
  });

  test("85% of those on other subjects get no answer", () => {
    const others = questionsIn(name).filter(({ answer }) => !answer);
    expect(share(others, ({ text }) => findAnswers(text).length === 0)).toBeGreaterThanOrEqual(
      0.85,
    );
  });
});

test.each([
  ["rotate_half", "rope-pairing"],
  ["pq somar e n concatenar", "add-or-concatenate"],
  ["why 10,000?", "why-10000"],
  ["mascara causal sem posicao", "no-positions"],
  ["concatinate", "add-or-concatenate"],
  ["√d", "root-d"],
  ["alib", "what-is-alibi"],
])("“%s” finds %s first", (question, answer) => {
  expect(findAnswers(question)[0]).toBe(answer);
});

test.each(Object.keys(contents))("in %s, each answer is found by its own question", (language) => {
  for (const [id, { question }] of Object.entries(answersIn(language)))
    expect(findAnswers(question, 2), question).toContain(id);
});

test("each answer's figure accepts its settings", () => {
  for (const [id, { link }] of Object.entries(ANSWERS)) {
    const { settings } = definitions[link.figure];
    const state = new SettingsState(settings, contents.en.strings);
    for (const [name, value] of Object.entries(link.settings)) {
      expect(settings, id).toHaveProperty(name);
      state.start(name, String(value));
    }
    expect([...state.problems], id).toEqual([]);
  }
});

test("every scored question of the bank names an answer for its mistakes", () => {
  for (const { id, kind, explainedBy, optionsExplainedBy = {}, options } of contents.en.questions) {
    if (kind !== "essay") expect(explainedBy, id).toBeDefined();
    for (const option of kind === "essay" ? [] : Object.keys(optionsExplainedBy))
      expect(options.filter(({ correct }) => !correct).map((each) => each.id)).toContain(option);
  }
});
