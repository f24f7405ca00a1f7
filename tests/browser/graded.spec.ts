import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { downloaded, expect, fromContents, reach, test } from "./fixtures.ts";
import { StandInLms } from "./stand-in-lms.ts";
import { built, dataIn, expectMarks, numbered, press, signIn, turnTo } from "./student.ts";

const GRADED = { feedback: "after-hand-in", questions: numbered(3), heading: "Week 2" };

async function type(quiz, number, text) {
  await turnTo(quiz, number);
  await quiz.locator(".typed").fill(String(text));
}

async function handIn(quiz) {
  await turnTo(quiz, "Summary");
  await press(quiz, "Hand in now");
  await press(quiz, "Yes, hand in");
}

async function openFile(page, { outputDir }, file, query = "") {
  writeFileSync(`${outputDir}.html`, file);
  await page.goto(`${pathToFileURL(`${outputDir}.html`)}${query}`);
}

test("a package sends answers at once, and a grade only with the hand-in", async ({
  open,
  page,
  site,
}) => {
  const lms = new StandInLms(page, site);
  lms.upload(await built(open, "SCORM package", GRADED));
  let quiz = await lms.launch();
  await type(quiz, 1, 9);
  await type(quiz, 2, 2);
  await type(quiz, 3, 5);
  await expect(quiz).toContainText("there is no mark until you hand it in");
  const report = () => lms.report.map(({ response, result }) => `${response} ${result}`);
  await expect.poll(report).toEqual(["9 neutral", "2 neutral", "5 neutral"]);
  expect(Object.keys(lms.held).filter((name) => /score|objectives|correct/.test(name))).toEqual([]);
  await expect(quiz.getByText("Endless practice")).toHaveCount(0);
  await expectMarks(quiz, []);

  quiz = await lms.launch();
  await type(quiz, 1, 1);
  await handIn(quiz);
  await expectMarks(quiz, ["1 ✓", "2 ✓", "3 ✗"]);
  await expect.poll(() => lms.grade).toEqual(["passed", "66.67"]);
  expect(report()).toEqual(["1 correct", "2 correct", "5 wrong"]);
  quiz = await lms.launch();
  await turnTo(quiz, 3);
  await expect(quiz.locator(".expected")).toContainText("3");
  await expect(quiz.getByRole("button", { name: "Try again" })).toHaveCount(0);
});

test("no parameter, check or slide of a teacher's file shows the key early", async ({
  open,
  page,
}, info) => {
  const settings = { feedback: "after-hand-in", scope: "lesson", ask: "context" };
  const file = await built(open, "Single HTML file", settings);
  const query = "?v=2&quiz.feedback=immediate&quiz.mode=practice&quiz.assignment=x&chapter=all";
  await openFile(page, info, file, query);
  await expect(page.locator("posenc-check")).toHaveCount(1);
  const check = await reach(page, "check");
  await check.getByLabel("Your name").fill("Ana");
  await press(check, "Start");
  await check.locator(".option input").first().check();
  await expect(check.getByRole("button", { name: "Check" })).toHaveCount(0);
  const quiz = await reach(page, "quiz");
  await expect(quiz).toContainText("Answered: 1 of 1");
  await expect(page.getByText("The first five questions")).toHaveCount(0);

  await openFile(page, info, file, "?view=present&chapter=quiz");
  const slide = page.locator("dialog posenc-quiz");
  await turnTo(slide, "Summary");
  await expect(slide).toContainText("Answered: 0 of 1");
  await expect(slide.getByRole("button", { name: "Hand in" })).toHaveCount(0);
});

test("an untitled file and its hand-ins share a code that the next file lacks", async ({
  open,
  page,
}, info) => {
  const untitled = () => built(open, "Single HTML file", { ...GRADED, heading: "" });
  const titleIn = (file) => /<title>(.*?)<\/title>/.exec(file)[1];
  const [file, next] = [await untitled(), await untitled()];
  expect(titleIn(file)).toMatch(/^How Transformers know word order \(\w{4}\)$/);
  expect(titleIn(next)).not.toBe(titleIn(file));
  await openFile(page, info, file);
  const quiz = page.locator("posenc-quiz");
  await signIn(quiz, "Ana");
  await Promise.all([page.waitForEvent("download"), handIn(quiz)]);
  expect(dataIn(await downloaded(quiz, "Save the file")).title).toBe(titleIn(file));
});

for (const feedback of ["after-hand-in", "never"]) {
  test(`a file is handed in once, ${feedback}`, async ({ open, page }, info) => {
    await openFile(page, info, await built(open, "Single HTML file", { ...GRADED, feedback }));
    const quiz = page.locator("posenc-quiz");
    await quiz.getByLabel("E-mail").fill("Li@example.com");
    await signIn(quiz, "李雷");
    await type(quiz, 1, 1);
    const [download] = await Promise.all([page.waitForEvent("download"), handIn(quiz)]);
    expect(download.suggestedFilename()).toBe("李雷-week-2.html");
    await page.reload();
    const file = await downloaded(quiz, "Save the file");
    expect(String(file).includes("Score: 1 of 3")).toBe(feedback !== "never");
    await expectMarks(quiz, feedback === "never" ? [] : ["1 ✓"]);
    const { sealed, ...plain } = dataIn(file);
    expect(sealed ? JSON.parse(Buffer.from(sealed, "base64url")) : plain).toMatchObject({
      student: { name: "李雷", email: "li@example.com" },
      score: { points: 1, total: 3 },
    });
    await turnTo(quiz, 2);
    await expect(quiz.locator(".typed")).not.toBeEditable();
  });
}

test("the builder grades by default, weighs, and names what the preview changes", async ({
  open,
}) => {
  const builder = await open("builder", { scope: "figures", figures: "quiz" });
  await builder.getByLabel("Or paste them").fill(numbered(2));
  await builder.getByText("Points for each question").click();
  await builder.getByLabel("How much? (1)", { exact: true }).first().fill("2,5");
  await builder.page().keyboard.press("Tab");
  await expect(builder.locator(".preview")).toContainText("Worth 2.5 points");
  await builder.getByRole("radio", { name: "Summary" }).check();
  await expect(builder.getByText("Endless practice")).toHaveCount(0);
  const written = /data-page="(.*?)"/.exec(await downloaded(builder, "Single HTML file"))[1];
  const { quiz } = JSON.parse(written.replaceAll("&#34;", '"')).figures;
  expect(quiz).toMatchObject({ feedback: "after-hand-in", ask: "none" });
  expect(quiz.bank).toBeUndefined();
  await builder.getByRole("radio", { name: "At once" }).check();
  await builder.getByRole("radio", { name: "Summary" }).check();
  await builder.getByRole("button", { name: "Endless practice" }).click();
  await expect(builder.locator(".shown .listed")).toHaveText("Quiz · Mode: Endless practice");
});

test("a slide and a handout have none of the reader's answers @full", async ({ page, site }) => {
  await page.goto(`${site.lesson}?chapter=main`);
  const quiz = await reach(page, "quiz");
  await quiz.locator('input[value="parallel"]').check();
  await press(quiz, "Check");
  await fromContents(page, "Present in class");
  await page.locator("dialog nav select").selectOption({ label: "Test yourself" });
  const slide = page.locator("dialog posenc-quiz");
  await expect(slide.locator(".stem")).toBeVisible();
  await expectMarks(slide, []);
  await turnTo(slide, 2);
  await slide.locator(".option input").first().check();
  await press(slide, "Check");
  await press(page, "Stop presenting");
  await expectMarks(quiz, ["1 ✓"]);
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await expect(page.locator("posenc-check .option").first()).toBeVisible();
  await expect(page.locator(".option :checked, .verdict.right")).toHaveCount(0);
  await expect(page.locator("posenc-why")).toBeHidden();
});
