import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { downloaded, expect, reach, test } from "./fixtures.ts";
import { StandInLms } from "./stand-in-lms.ts";
import { dataIn, press, signIn, turnTo } from "./student.ts";

const TITLE = "Week 3 <b>& more</b>";
const CONCLUSION = "The base hardly matters here. </script><img src=x onerror=alert(1)>";
const TRAINING = { timeout: 90_000 };

/** Vaswani et al., section 3.5, or with the angles in degrees. */
const table = (rows, columns, unit = 1) =>
  Array.from({ length: rows }, (_, position) =>
    Array.from({ length: columns }, (_, column) => {
      const angle = (unit * position) / 10000 ** ((column - (column % 2)) / columns);
      return (column % 2 ? Math.cos(angle) : Math.sin(angle)).toFixed(7);
    }).join(","),
  ).join("\n");

test("an assignment is built, opened again, worked by name and handed in", async ({ open, page }, {
  outputDir,
}) => {
  let builder = await open("builder");
  await builder.getByRole("radio", { name: "Some chapters" }).check();
  await builder.getByLabel("Add a chapter").selectOption("parallel");
  await builder
    .getByRole("button", { name: /^Remove/ })
    .nth(1)
    .click();
  await builder
    .getByRole("button", { name: /^Move up/ })
    .nth(1)
    .click();
  await builder.getByText("Title and instructions").click();
  await builder.getByLabel("Title", { exact: true }).fill(TITLE);
  await builder.getByLabel("Instructions").fill("Due on Friday.");
  await expect(builder.locator(".preview h1")).toHaveText(TITLE);
  await builder.getByText("Pick from the lesson's").click();
  await press(builder, /^None$/);
  await expect(builder.locator(".steps")).toContainText("This quiz has no questions yet");
  await builder
    .locator(".fold details", { hasText: "How many pairs of tokens" })
    .locator("summary")
    .click();
  await builder.getByRole("checkbox", { name: /How many pairs of tokens/ }).check();
  await builder.getByText("Experiments and code").click();
  await builder.getByRole("checkbox", { name: /Implement the sinusoidal/ }).check();
  await builder.getByRole("radio", { name: "At once" }).check();
  await builder.getByText("Different for each").click();
  await builder.getByLabel("Other seeds and numbers").check();
  const summary = await builder.locator(".shown > .takeaway").innerText();
  expect(summary).toMatch(/3 chapters.*1 of the lesson's.*1 task/);
  const buffer = await downloaded(builder, "SCORM package");

  builder = await open("builder");
  await builder.getByText("Edit one that you made").click();
  const picker = builder.getByLabel("Open a package");
  await picker.setInputFiles({ name: "cut.zip", mimeType: "", buffer: buffer.subarray(0, 5000) });
  await expect(builder.locator(".steps .notice")).toContainText("cut.zip is damaged");
  await picker.setInputFiles({ name: "week.zip", mimeType: "", buffer });
  await expect(builder.locator(".shown > .takeaway")).toHaveText(summary);
  writeFileSync(`${outputDir}.html`, await downloaded(builder, "Single HTML file"));

  await page.goto(pathToFileURL(`${outputDir}.html`).href);
  await expect(page.locator("h1")).toHaveText(TITLE);
  await expect(page.locator("main")).toContainText("Due on Friday.");
  expect(await page.locator("h2").evaluateAll((all) => all.map(({ id }) => id))).toEqual([
    "parallel",
    "pipeline",
    "quiz",
  ]);
  const quiz = await reach(page, "quiz");
  await press(quiz, "Start");
  await expect(quiz).toContainText("Type your name first");
  await quiz.getByLabel("Your name").fill("Ana Souza");
  await press(quiz, "Start");
  const tokens = Number(/text of (\d+)/.exec(await quiz.locator(".stem").innerText())[1]);
  for (const [answer, then] of [
    [40000, "Try again"],
    [tokens ** 2, "Next question"],
  ]) {
    await quiz.locator(".typed").fill(String(answer));
    await press(quiz, "Check");
    await press(quiz, then);
  }
  const [rows, columns] = (await quiz.locator(".explanation").innerText())
    .match(/\d+/g)
    .map(Number);
  for (const [pasted, verdict] of [
    [table(rows, columns, Math.PI / 180), /Not finished.*mistake/],
    [table(rows + 1, columns), /Not finished.*The formula is right/],
    [table(rows, columns), "Task finished."],
  ]) {
    await quiz.locator("#paste").fill(pasted);
    await expect(quiz.locator("posenc-ui-task .verdict")).toHaveText(verdict);
  }
  await page.reload();
  await press(await reach(page, "quiz"), "See the summary");
  expect(dataIn(await downloaded(quiz, "Hand in now"))).toMatchObject({
    title: TITLE,
    student: { name: "Ana Souza" },
    score: { points: 0, total: 1 },
    answers: [
      {
        id: "pairs-count_varied",
        first: false,
        correct: true,
        firstTry: { text: "40000" },
        said: "40000",
      },
    ],
    implementations: [{ isDone: true }],
  });
});

test("an assignment does not hand in what was answered in the lesson, or in another", async ({
  page,
  site,
}) => {
  const answered = async (title) => {
    await page.goto(`${site.lesson}?embed=quiz&lang=en${title && `&quiz.heading=${title}`}`);
    const quiz = await reach(page, "quiz");
    if (title) await signIn(quiz, "Ana");
    await expect(quiz.locator(".stem")).toBeVisible();
    const before = await quiz.locator(".chip:is(.right, .wrong)").count();
    await turnTo(quiz, before + 1);
    await quiz.locator(".option input").first().check();
    await press(quiz, "Check");
    await expect(quiz.locator(".chip:is(.right, .wrong)")).toHaveCount(before + 1);
    return before;
  };
  const counts = [];
  for (const title of ["", "Week3", "Week4", "Week3"]) counts.push(await answered(title));
  expect(counts).toEqual([0, 0, 0, 1]);
});

test("in an LMS an experiment is owed, resumes, and is replayed into the hand-in @full", async ({
  open,
  page,
  site,
}) => {
  test.slow();
  const lms = new StandInLms(page, site);
  const settings = { scope: "figures", figures: "quiz", language: "en", heading: "Week 4" };
  const asked = {
    ask: "same-word",
    questions: "What is 2 + 2? {#4}",
    tasks: "why-scale",
    vary: "yes",
    feedback: "immediate",
  };
  lms.upload(await downloaded(await open("builder", { ...settings, ...asked }), "SCORM package"));
  lms.held = { "cmi.core.student_id": "s17", "cmi.core.student_name": "Souza, Ana" };
  let quiz = await lms.launch();
  await quiz.getByRole("radio", { name: "False" }).check();
  await press(quiz, "Check");
  await press(quiz, "Next question");
  await quiz.locator(".typed").fill("5");
  await press(quiz, "Check");
  await press(quiz, "Next question");
  await expect(quiz.locator(".guesses button:visible")).toHaveCount(3);
  await expect(quiz.locator("posenc-why .chip:visible")).toHaveCount(0);
  const prediction = await quiz.locator(".guesses button").nth(1).innerText();
  await press(quiz, prediction);
  await quiz.locator("#written").fill(CONCLUSION, TRAINING);
  const verdict = await quiz.locator("posenc-why .verdict b").innerText();
  await lms.leave();
  expect(lms.grade).toEqual(["incomplete", "50"]);

  quiz = await lms.launch();
  await expect(quiz.locator("#written")).toHaveValue(CONCLUSION);
  await press(quiz, "Finish the task");
  await lms.leave();
  expect(lms.grade).toEqual(["failed", "50"]);
  expect(lms.report).toMatchObject([
    { id: "same-word", response: "f" },
    { id: expect.stringMatching(/^what-is-2-2_q\w{12}$/), response: "5" },
    { id: "experiment-why-scale", response: CONCLUSION },
    { id: "experiment-why-scale.prediction", response: "b" },
  ]);
  expect(lms.held).toMatchObject({
    "cmi.interactions.1.correct_responses.0.pattern": "4",
    "cmi.objectives.0.id": "pipeline",
    "cmi.objectives.0.status": "passed",
    "cmi.objectives.1.score.raw": "0",
  });

  quiz = await lms.launch();
  await turnTo(quiz, "Summary");
  const [download] = await Promise.all([
    page.waitForEvent("download", TRAINING),
    press(quiz, "Save the file of your work"),
  ]);
  await page.goto(site.add(Buffer.concat(await (await download.createReadStream()).toArray())));
  const { student, experiments } = dataIn(await page.content());
  expect(experiments).toMatchObject([{ prediction, conclusion: CONCLUSION, isDone: true }]);
  expect(experiments[0].runs[0].plan.options.seed).toBe(student.seed);
  for (const words of ["Souza, Ana", prediction, CONCLUSION, verdict])
    await expect(page.locator("body")).toContainText(words, { useInnerText: true });
  await expect(page.locator("img[src^='data:image/svg+xml']")).toHaveCount(3);
  await expect(page.locator("img")).toHaveCount(3);
});
