import { expect, test } from "vitest";
import { contents } from "../../web/content/index.ts";
import { refersToOthers } from "../../web/features/quiz/questions.ts";

const refers = (text) => refersToOthers({ options: [{ text: "RoPE" }, { text }] });

test.each([
  "Todas as anteriores",
  "Nenhuma das alternativas acima.",
  "Todas as opções estão certas",
  "N.D.A.",
  "nda",
  "As alternativas A e B estão corretas",
  "Apenas (a) e (c)",
  "All of the above",
  "None of these",
  "Both A and C",
])("“%s” refers to other options", (text) => expect(refers(text)).toBe(true));

test("ordinary options do not, and so neither do the lesson's", () => {
  expect(
    [
      "Todas as camadas",
      "A e a ordem",
      "O seno de a e b",
      "ALiBi e BERT",
      "All of its layers",
      "Agenda",
    ].filter(refers),
  ).toEqual([]);
  const choices = Object.values(contents).flatMap(({ questions }) =>
    questions.filter(({ options }) => options),
  );
  expect(choices.filter(refersToOthers)).toEqual([]);
});
