// What the tests of a student's work share: a teacher's questions, and a student who answers them.

import { downloaded, expect } from "./fixtures.ts";

/** The right answer to the question numbered n is n. */
export const numbered = (count) =>
  Array.from({ length: count }, (_, at) => `How much? (${at + 1}) {#${at + 1}}`).join("\n\n");

export const essays = (count) =>
  Array.from({ length: count }, (_, at) => `Explain (${at + 1}). {}`).join("\n\n");

export const press = (scope, name) => scope.getByRole("button", { name }).click();

/** The builder's "SCORM package" or "Single HTML file". */
export async function built(open, kind, { questions, ...settings }) {
  const builder = await open("builder", {
    ...{ scope: "figures", figures: "quiz", language: "en", pass: 60, feedback: "immediate" },
    ...settings,
  });
  if (questions) await builder.getByLabel("Or paste them").fill(questions);
  return downloaded(builder, kind);
}

export const turnTo = (quiz, number) =>
  quiz.getByRole("radio", { name: new RegExp(`^${number}( |$)`) }).check();

export async function answer(quiz, number, text = number) {
  await turnTo(quiz, number);
  await quiz.locator(".typed").fill(String(text));
  await press(quiz, "Check");
}

export const expectMarks = (quiz, marks) =>
  expect(quiz.locator(".chip:is(.right, .wrong)")).toHaveText(marks);

export async function signIn(scope, name) {
  await scope.getByLabel("Your name").fill(name);
  await press(scope, "Start");
  await expect(scope.locator(".owner")).toBeVisible();
}

export const dataIn = (file) =>
  JSON.parse(/id="posenc-hand-in">(.*?)<\/script>/s.exec(String(file))[1]);

/** A request that fails is logged by the browser, and is what some tests are about. */
export function expectOnlyFailedRequests(errors) {
  for (const error of errors.splice(0)) expect(error).toContain("Failed to load resource");
}
