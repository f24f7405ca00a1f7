import { describe, expect, test } from "vitest";
import { mismatches } from "../../scripts/build/translations.mjs";
import { contents } from "../../web/content/index.ts";
import { localeFor } from "../../web/content/locale.ts";
import { bankIn } from "../../web/content/question-bank.ts";
import { splitWords, wordKey } from "../../web/engine/tokens/words.ts";
import { problemCodes } from "../../web/engine/wasm/problem-codes.ts";
import { questionsOf } from "../../web/features/quiz/assigned.ts";
import { QUESTION_LISTS } from "../../web/features/quiz/question-lists.ts";
import { itemsOf, scoreOf } from "../../web/features/quiz/score.ts";
import { SettingsState } from "../../web/ui/settings/state.ts";
import { definitions } from "./definitions.ts";

test("the build's check finds each way in which a translation can fall short", () => {
  const original = { a: "x", b: "{count} y", c: [{ id: "q", correct: true }], d: "z" };
  const translation = { b: "{total} y", c: [{ id: "r" }], d: "", e: "extra" };
  expect(mismatches(original, translation, ["pt"])).toEqual([
    "pt.a is missing",
    "pt.b should hold: {count}",
    "pt.c.0.id should be q",
    "pt.c.0.correct is missing",
    "pt.d is missing",
    "pt.e is not in the English content",
  ]);
});

test("a question with no words is named", () => {
  expect(() => bankIn({})).toThrow('lacks the words of question "why-positions"');
});

test("a translation may have the plural forms of its own language", () => {
  const original = { one: "One word", other: "{count} words" };
  const check = (translation) => mismatches(original, translation, ["x"]);
  expect(check({ one: "Słowo", few: "{count} słowa", other: "{count} słów" })).toEqual([]);
  expect(check({ other: "{count}語" })).toEqual([]);
  expect(check({ few: "słowa", some: "" })).toEqual([
    "x.other is missing",
    "x.few should hold: {count}",
    "x.some is missing",
  ]);
});

test.each(problemCodes)("the problem %s has words of its own in each language", (code) => {
  const facts = { code, range: { min: 2, max: 9, whole: false }, choices: ["a", "b"], found: "x" };
  const [english, portuguese] = ["en", "pt-BR"].map((tag) => localeFor(tag).explain(facts));
  expect(portuguese).not.toBe(english);
  for (const sentence of [english, portuguese]) expect(sentence).toMatch(/^[^{}]+\.$/);
});

test("no words are kept for a problem that cannot occur", () => {
  expect(Object.keys(contents.en.strings.problems).sort()).toEqual(
    [...problemCodes, "not_whole_in_range"].sort(),
  );
});

test("no Portuguese text holds a common English word", () => {
  const textsIn = (value) =>
    value instanceof Object ? Object.values(value).flatMap(textsIn) : [value];
  const {
    strings: { samples, ...strings },
    ...rest
  } = contents["pt-BR"];
  const english = textsIn({ strings, rest })
    .filter((text) => typeof text === "string" && text.includes(" "))
    .map((text) =>
      text.replace(/<a .*?<\/a>|<code>.*?<\/code>|<em>.*?<\/em>|<[^>]*>|\{\w+\}/gs, ""),
    ) // titles of papers, and Python
    .filter((text) =>
      /(?<![\p{L}_-])(the|and|with|is|of|this|that|you|your|not|to)(?![\p{L}_-])/iu.test(text),
    );
  expect(english).toEqual([]);
});

describe.each(Object.entries(contents))("%s", (language, { strings, questions, chapters }) => {
  const singles = questions.filter(({ kind }) => kind === "single");

  test("each pair of the order figure is an exact permutation", () => {
    const bag = (sentence) => splitWords(sentence).map(wordKey).sort();
    for (const [first, second] of Object.values(strings.order.pairs)) {
      expect(second).not.toBe(first);
      expect(bag(second)).toEqual(bag(first));
    }
  });

  test("questions have ids of their own, a chapter, and one right option", () => {
    expect(new Set(questions.map(({ id }) => id)).size).toBe(questions.length);
    for (const { chapter } of questions) expect(chapters.map(({ id }) => id)).toContain(chapter);
    for (const { options } of singles)
      expect(options.filter(({ correct }) => correct)).toHaveLength(1);
  });

  test("there are 25 questions or more, of every kind, and the core five come first", () => {
    const items = itemsOf(questions);
    expect(items.length).toBeGreaterThanOrEqual(25);
    expect(items.map(({ twin }) => Boolean(twin)).lastIndexOf(true)).toBe(4);
    expect(new Set(items.map(({ question }) => question.kind)).size).toBe(7);
    for (const each of questions)
      expect(
        each.feedback ?? each.model ?? each.options.every(({ feedback }) => feedback),
      ).toBeTruthy();
  });

  test("a check is about its own chapter, and each chapter off the lesson ends with one", () => {
    for (const { id, path, blocks } of chapters) {
      for (const check of blocks.filter(({ kind }) => kind === "check"))
        expect(questions.find((question) => question.id === check.id).chapter).toBe(id);
      if (path !== "lesson" && id !== "reference") expect(blocks.at(-1).kind).toBe("check");
    }
  });

  test("the answer to each core question stands in bold on the lesson's path, in no fold", () => {
    const claims = chapters
      .filter(({ path }) => path === "lesson")
      .flatMap(({ blocks }) => blocks.flatMap(({ html = "" }) => html))
      .map((html) => html.replace(/<(details|form).*?<\/\1>/gs, ""))
      .flatMap((html) => html.match(/<strong>.*?<\/strong>/gs) ?? []);
    for (const answer of [
      /all the words at once|todas ao mesmo tempo/,
      /signature|assinatura/,
      /how far apart|distância entre/,
      /parameters|parâmetros/,
      /legal documents|documentos jurídicos/,
      /any position|qualquer posição/,
    ])
      expect(claims).toContainEqual(expect.stringMatching(answer));
  });

  test("every chapter's check counts among the quiz's further questions", () => {
    const checks = chapters.flatMap(({ blocks }) => blocks.filter(({ kind }) => kind === "check"));
    const right = { picks: [], text: "", correct: true, first: true };
    const progress = new Map(checks.map(({ id }) => [id, right]));
    const asked = questionsOf(localeFor(language), { set: "standard" });
    expect(progress.has("slow-hand")).toBe(true);
    expect(scoreOf(asked, progress).right).toBe(checks.length);
  });

  test("each list names questions of the bank, and lists and ids can be asked together", () => {
    const asked = (ask) =>
      itemsOf(questionsOf(localeFor(language), { ask })).map(({ question }) => question.id);
    for (const [name, ids] of Object.entries(QUESTION_LISTS)) expect(asked(name)).toEqual(ids);
    expect(asked("slow-hand, core,why-positions")).toEqual([...QUESTION_LISTS.core, "slow-hand"]);
  });

  test("the lesson offers each side trip and the RoPE path once, on a card with a picture", () => {
    const offered = chapters
      .flatMap(({ path, blocks }) => (path === "lesson" ? blocks : []))
      .flatMap(({ kind, id }) => (kind === "trips" ? id.split(" ") : []));
    const cards = chapters.filter(({ id, path }) => path === "side" || id === "rotary");
    expect(offered).toEqual(cards.map(({ id }) => id));
    for (const { card } of cards) expect(card.svg).toMatch(/^<svg/);
  });

  test("each question links to a figure, with settings that it accepts", () => {
    for (const { link } of questions) {
      const { settings } = definitions[link.figure];
      const state = new SettingsState(settings, strings);
      for (const [name, value] of Object.entries(link.settings)) {
        expect(settings).toHaveProperty(name);
        state.start(name, String(value));
      }
      expect([...state.problems]).toEqual([]);
    }
  });

  test("picking the longest option is no strategy", () => {
    const longest = singles.map(
      ({ options }) => options.toSorted((a, b) => b.text.length - a.text.length)[0],
    );
    expect(longest.filter(({ correct }) => correct).length / singles.length).toBeLessThanOrEqual(
      0.4,
    );
  });
});
