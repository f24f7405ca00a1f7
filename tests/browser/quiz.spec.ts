import { expect, reach, test } from "./fixtures.ts";

const press = (scope, name) => scope.getByRole("button", { name }).press("Enter");

async function answer(quiz, option) {
  await quiz.locator(`input[value="${option}"]`).press("Space");
  await press(quiz, "Check");
}

// Written out here, so that the key is not read from the bank under test. The second one is wrong.
const ANSWERS = [
  ["parallel"],
  ["concatenate"],
  ["parameters"],
  ["structure"],
  ["formula"],
  "512",
  ["false"],
  ["permuted"],
  ["true"],
  ["contexts"],
  "Skip Gram",
  "40.000",
  ["parallel", "square"],
  { matches: ["It drowns the meaning", "It changes with N", "Its steps are uneven"] },
  "0,25",
  ["first"],
  ["false"],
  ["false"],
  ["far"],
  "0.91",
  "−0,99",
  "1e-4",
  ["offset"],
  ["false"],
  ["rotation"],
  ["distinct"],
  "6400",
  { words: "It depends on the task." },
  ["queries", "offset"],
  { matches: ["Sinusoids", "A learned table", "RoPE", "ALiBi"] },
];

/** Tabs on from wherever the focus is, so an element that the keyboard cannot reach fails the test. */
async function tabTo(target) {
  for (let presses = 0; presses < 20; presses++) {
    if (await target.evaluateAll((all) => all.some((element) => element.matches(":focus")))) return;
    await target.page().keyboard.press("Tab");
  }
  throw new Error(`Tab never reached ${target}`);
}

async function keyIn(quiz, entry) {
  const { keyboard } = quiz.page();
  if (entry.matches) {
    for (const [index, match] of entry.matches.entries()) {
      await tabTo(quiz.locator(".match select").nth(index));
      await keyboard.type(match);
    }
  } else if (!Array.isArray(entry)) {
    await tabTo(quiz.locator(".typed, .essay"));
    await keyboard.type(entry.words ?? entry);
  } else if (entry.length === 1) {
    await tabTo(quiz.locator(".option input"));
    while (!(await quiz.locator(`.option [value="${entry[0]}"]`).isChecked()))
      await keyboard.press("ArrowDown");
  } else {
    for (const box of await quiz.locator(".option input").all()) {
      await tabTo(box);
      if (entry.includes(await box.getAttribute("value"))) await keyboard.press("Space");
    }
  }
}

test("the whole quiz by keyboard: feedback, score, review and retry", async ({ open, page }) => {
  const quiz = await open("quiz", { set: "lesson" });
  const activate = async (name) => {
    await tabTo(quiz.getByRole("button", { name }));
    await page.keyboard.press("Enter");
  };
  await activate("Check");
  await expect(quiz.getByText("Pick an option first.")).toBeVisible();
  await quiz.locator(".stem").focus();
  for (const [index, entry] of ANSWERS.entries()) {
    await expect(quiz.locator(".stem")).toBeFocused();
    await keyIn(quiz, entry);
    await activate(/^Check|^Compare/);
    await expect(quiz.locator("[data-result]")).toBeFocused();
    await expect(quiz.locator("[data-result]")).toContainText(
      entry.words ? "A model answer" : index === 1 ? "Not quite." : "That's right.",
    );
    if (index < 5) await expect(quiz.locator(".feedback")).toHaveCount(4);
    await activate(/Next question|See the summary/);
  }
  await expect(quiz.locator(".score")).toHaveText("Score: 28 of 29");
  await expect(quiz.locator(".self-checked")).toContainText("0 of 3 key points");
  await expect(quiz.locator(".chapters tr", { hasText: "✗" })).toHaveText(
    /Sines and cosines\s*2\/3/,
  );
  await activate("Retry the missed question");
  await expect(quiz.locator(".stem")).toBeFocused();
  await keyIn(quiz, ["signature"]);
  await activate("Check");
  await quiz.getByRole("radio", { name: "Summary" }).check();
  await expect(quiz.locator(".score")).toHaveText("Score: 28 of 29");
});

test("a chapter's check names the slip, opens the figure at that case, and counts in the quiz", async ({
  page,
  site,
}) => {
  await page.goto(`${site.lesson}?lang=pt-BR&chapter=worked`);
  const check = await reach(page, "check[question=cell-sine]");
  await check.getByRole("textbox").fill("0,03");
  await page.keyboard.press("Enter");
  await expect(check).toContainText("resultado em graus");
  await press(check, "Ver na figura");
  await expect((await reach(check, "worked")).locator(".caption")).toContainText(
    "A posição 2 tem o vetor (0,90930;",
  );
  await press(page, "Voltar à aula");
  const quiz = await reach(page, "quiz");
  await quiz.getByRole("radio", { name: "Resumo" }).check();
  await press(quiz, "Mais 35 questões");
  await quiz.getByRole("radio", { name: "Resumo" }).check();
  await press(quiz, "Revisar: Faça uma conta à mão");
  await expect(page.getByRole("heading", { name: "Faça uma conta à mão" })).toBeInViewport();
});

test("the quiz opens as five questions, and offers more after them, unless a teacher set it", async ({
  open,
  page,
  site,
}) => {
  await page.goto(`${site.lesson}?embed=quiz&lang=en&v=2`);
  const quiz = await reach(page, "quiz");
  const numbers = quiz.locator('.chip:has([name="question"])');
  await expect(numbers).toHaveText(["1", "2", "3", "4", "5", "Summary"]);
  await expect(quiz.locator(".drawers details")).toHaveCount(0);
  await quiz.getByRole("radio", { name: "Summary" }).check();
  await press(quiz, "35 more questions");
  await expect(quiz.getByRole("radio", { name: "6", exact: true })).toBeChecked();
  await open("quiz", { ask: "core" });
  await quiz.getByRole("radio", { name: "Summary" }).check();
  await expect(quiz.locator(".further button")).toHaveText(["Endless practice"]);
});

test("practice gives each kind in turn, and a heatmap has its text", async ({ open }) => {
  const quiz = await open("quiz", { mode: "practice", seed: 5 });
  const third = Number((await quiz.locator(".stem").textContent()).split(", ").at(-2));
  await quiz.getByRole("radio", { name: `Position ${Math.round(100 * Math.asin(third))}` }).check();
  await press(quiz, "Check");
  await press(quiz, "Next problem");
  await quiz.getByText("The same table as text").click();
  await expect(quiz.locator(".picture li").first()).toHaveText(/Position 0: \(0\.00, /);
  await press(quiz, "Skip");
  await expect(quiz.locator(".stem")).toContainText("what is PE(");
  const [d, , p, column] = (await quiz.locator(".stem").textContent()).match(/\d+/g).map(Number);
  await quiz
    .locator(".typed")
    .fill(
      (column % 2 ? Math.cos : Math.sin)(p / 10000 ** ((column - (column % 2)) / d)).toFixed(2),
    );
  await press(quiz, "Check");
  await expect(quiz.locator(".caption")).toContainText("2 of 2");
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
  await expect(quiz.getByRole("radio", { name: "1 ✗", exact: true })).toBeChecked();
  await expect(quiz.locator(".essay")).toHaveValue("<b>All</b> at once.");
  await quiz.getByRole("radio", { name: "Múltipla escolha" }).check();
  await expect(quiz.locator('input[value="speed"]')).toBeChecked();
  await quiz.getByRole("radio", { name: "Resumo" }).check();
  await expect(quiz.locator(".self-checked")).toContainText("1 de 3 pontos-chave");
});

test("own words are an extra: they earn no tick, and every way leads to what is owed", async ({
  open,
}) => {
  const quiz = await open("quiz");
  await quiz.getByRole("radio", { name: "In my own words" }).check();
  await expect(quiz).toContainText("it earns no points");
  await quiz.locator(".essay").fill("It reads all the words at once.");
  await press(quiz, "Compare with a model answer");
  await expect(quiz.locator(".chip:is(.right, .wrong)")).toHaveCount(0);
  await expect(quiz).toContainText("once you have answered the multiple choice");
  await expect(quiz.locator(".model")).toHaveCount(0);
  await press(quiz, "Go to the multiple choice");
  await expect(quiz.locator("[data-question=why-positions] .option")).toHaveCount(4);
  await quiz.getByRole("radio", { name: "Summary" }).check();
  await expect(quiz).toContainText("30 questions are still unanswered");
  await press(quiz, "Go to what is left");
  await expect(quiz.getByRole("radio", { name: "1", exact: true })).toBeChecked();
});

test("Next goes back to a skipped question, and a student is told of one that was left out", async ({
  open,
}) => {
  const quiz = await open("quiz", { questions: "One {#1}\n\nBroken {=a\n\nTwo {#2}" });
  await press(quiz, "Skip");
  await quiz.locator(".typed").fill("2");
  await press(quiz, "Check");
  await press(quiz, "Next question");
  await expect(quiz.locator(".stem")).toHaveText("One");
  await expect(quiz.locator(".notice")).toContainText("left out (line 3 of the file)");
});

test("typed text is shown as typed, with its formulas and its simple HTML", async ({ open }) => {
  const questions =
    "Is $$\\frac{2i}{d}$$ <b>in</b> <s> this </s>?\nif x:\n    y\nA) <s>\nB) </s>\nANSWER: A";
  const quiz = await open("quiz", { questions });
  await expect(quiz.locator(".stem mfrac")).toBeVisible();
  await expect(quiz.locator(".stem b")).toHaveText("in");
  expect(await quiz.locator(".stem").innerText()).toContain("<s> this </s>?\nif x:\n    y");
  expect((await quiz.locator(".option .text").allInnerTexts()).sort()).toEqual(["</s>", "<s>"]);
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

test("options that refer to others keep their order, and the verdict gives its reasons", async ({
  open,
}) => {
  const quiz = await open("quiz", {
    questions: "Which?\na) Waves\nb) RoPE\nc) ALiBi\nd) All of the above\nANSWER: D",
  });
  await expect(quiz.locator(".option")).toHaveText([
    /A\) Waves/,
    /B\) RoPE/,
    /C\) ALiBi/,
    /D\) All/,
  ]);
  await quiz.getByLabel("RoPE").check();
  await press(quiz, "Check");
  await expect(quiz.locator(".verdict")).toBeFocused();
  await expect(quiz.locator(".verdict")).toHaveAccessibleDescription(
    /RoPE.*Your answer.*All of the above.*The right answer/,
  );
});

test("a handout has all of a teacher's questions, and says which it leaves out", async ({
  open,
  page,
}) => {
  const quiz = await open("quiz", {
    questions: [..."1234567"].map((n) => `Q${n} {T}`).join("\n\n"),
    set: "lesson",
    bank: "both",
  });
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await expect(quiz.locator(".stem")).toHaveCount(5 + 7);
  await expect(quiz).toContainText("12 of the 37 questions");
});

test("an option keeps its letter when a column before it is empty", async ({ open }) => {
  const quiz = await open("quiz", {
    questions: "Question,A,B,C,D,Answer\nWhich?,Waves,,RoPE,A and C,D",
  });
  await expect(quiz.locator(".option")).toHaveText([/A\) Waves/, /C\) RoPE/, /D\) A and C/]);
});
