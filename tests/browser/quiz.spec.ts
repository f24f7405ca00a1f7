import { expect, reach, test } from "./fixtures.ts";

const press = (scope, name) => scope.getByRole("button", { name }).press("Enter");

async function answer(quiz, option) {
  await quiz.locator(`input[value="${option}"]`).press("Space");
  await press(quiz, "Check");
}

test("the five core questions: feedback, score and retry", async ({ open }) => {
  const quiz = await open("quiz");
  await press(quiz, "Check");
  await expect(quiz.getByText("Pick an option first.")).toBeVisible();
  for (const [option, verdict] of [
    ["parallel", "That's right."],
    ["concatenate", "Not quite."],
    ["parameters", "That's right."],
    ["structure", "That's right."],
    ["formula", "That's right."],
  ]) {
    await answer(quiz, option);
    await expect(quiz.locator(".verdict")).toHaveText(verdict);
    await expect(quiz.locator(".feedback")).toHaveCount(4);
    await press(quiz, /Next question|See the summary/);
  }
  await expect(quiz.locator(".score")).toHaveText("Score: 4 of 5");
  await press(quiz, "Retry the missed question");
  await answer(quiz, "signature");
  await press(quiz, "See the summary");
  await expect(quiz.locator(".score")).toHaveText("Score: 4 of 5");
  await expect(quiz.getByRole("button", { name: /Retry/ })).toHaveCount(0);
});

test("own words, ticks and choices survive a reload and a change of language", async ({
  page,
  site,
}) => {
  await page.goto(`${site.lesson}?lang=en`);
  let quiz = await reach(page, "quiz");
  await answer(quiz, "speed");
  await quiz.getByRole("radio", { name: "In my own words" }).check();
  await quiz.locator(".essay").fill("<b>All</b> at once.");
  await press(quiz, "Compare with a model answer");
  await expect(quiz.locator(".model")).toContainText("in parallel");
  await quiz.getByRole("checkbox").first().check();
  await page.getByLabel("Language").selectOption("pt-BR");
  await expect(page).toHaveURL(/lang=pt-BR/);
  await page.reload();
  quiz = await reach(page, "quiz");
  await quiz.getByRole("radio", { name: "1 ✗", exact: true }).check();
  await expect(quiz.locator('input[value="speed"]')).toBeChecked();
  await quiz.getByRole("radio", { name: "Com minhas palavras" }).check();
  await expect(quiz.locator(".essay")).toHaveValue("<b>All</b> at once.");
  await quiz.getByRole("radio", { name: "Resumo" }).check();
  await expect(quiz.locator(".self-checked")).toContainText("1 de 3 pontos-chave");
});

test("Reset asks before it erases", async ({ open }) => {
  const quiz = await open("quiz");
  await answer(quiz, "parallel");
  await press(quiz, "Reset");
  await press(quiz, "Keep them");
  await expect(quiz.locator(".verdict")).toBeVisible();
  await press(quiz, "Reset");
  await press(quiz, "Erase my answers");
  await expect(quiz.locator(".verdict")).toHaveCount(0);
});

test("a second tab sees the first one's answers and keeps them", async ({
  open,
  page,
  context,
}) => {
  const quiz = await open("quiz");
  const tab = await context.newPage();
  await tab.goto(page.url());
  const other = await reach(tab, "quiz");
  await press(other, "Skip");
  await answer(quiz, "parallel");
  await expect(other.locator(".caption")).toContainText("1 of 1");
  await answer(other, "signature");
  await expect(quiz.locator(".caption")).toContainText("2 of 2");
});

test("a damaged save gives a notice and is left alone", async ({ open, page }) => {
  await open("quiz");
  await page.evaluate(() => localStorage.setItem("posenc.progress", "{oops"));
  const quiz = await open("quiz");
  await answer(quiz, "parallel");
  await expect(quiz.locator(".notice")).toContainText("damaged");
  expect(await page.evaluate(() => localStorage.getItem("posenc.progress"))).toBe("{oops");
});
