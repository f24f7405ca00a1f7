// Ordinary habits, none of which may lose work or lower a grade. work-walk.spec.ts mixes them.

import { createHash } from "node:crypto";
import { test as base, downloaded, expect, reach } from "./fixtures.ts";
import { StandInLms } from "./stand-in-lms.ts";
import {
  answer,
  built,
  dataIn,
  essays,
  expectMarks,
  expectOnlyFailedRequests,
  numbered,
  press,
  turnTo,
} from "./student.ts";

const test = base.extend({
  lms: ({ page, site }, use) => use(new StandInLms(page, site)),
  assign: ({ open, lms }, use) =>
    use(async (settings) => lms.upload(await built(open, "SCORM package", settings))),
  /** The same student, in a browser that shares nothing with the first. */
  phone: async ({ browser, lms }, use) => {
    const context = await browser.newContext();
    await use(lms.with({ page: await context.newPage() }));
    await context.close();
  },
});

const expectGrade = (lms, ...grade) => expect.poll(() => lms.grade).toEqual(grade);
const triesIn = ({ report }) => report.map(({ response, result }) => `${response} ${result}`);

test("Back shows an old player, and the work and the grade are there", async ({
  assign,
  lms,
  page,
}) => {
  await assign({ questions: numbered(5) });
  const quiz = await lms.launch();
  for (const number of [1, 2, 3]) await answer(quiz, number);
  await expectGrade(lms, "incomplete", "60");
  await lms.followLink();
  await page.goBack();
  await expectMarks(quiz, ["1 ✓", "2 ✓", "3 ✓"]);
  await expect(quiz.locator(".verdict")).toContainText("That's right");
  await answer(quiz, 4);
  await expectGrade(lms, "incomplete", "80");
  expect(triesIn(lms)).toEqual(["1 correct", "2 correct", "3 correct", "4 correct"]);
});

for (const ending of ["closed", "answered in"]) {
  test(`an old tab that is ${ending} changes nothing that another device has done`, async ({
    assign,
    lms,
    phone,
    page,
  }) => {
    await assign({ questions: numbered(2) });
    const quiz = await lms.launch();
    await answer(quiz, 1);
    await expectGrade(lms, "incomplete", "50");
    await answer(await phone.launch(), 2);
    await expectGrade(lms, "passed", "100");
    await phone.leave();
    const { "cmi.core.total_time": _, ...before } = lms.held;
    if (ending === "closed") await lms.leave();
    else {
      await turnTo(quiz, 2);
      await Promise.all([
        page.waitForEvent("load"),
        quiz.locator(".typed").evaluate((field) => {
          field.value = "9";
          field.dispatchEvent(new Event("input"));
          setTimeout(() => field.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" })));
        }),
      ]);
      await turnTo(quiz, "Summary");
      await expect(quiz.locator(".score")).toHaveText("Score: 2 of 2");
    }
    expect(lms.held).toMatchObject(before);
  });
}

test("where Moodle forces new attempts, an old tab neither spends one nor writes", async ({
  assign,
  lms,
  phone,
  page,
}) => {
  await assign({ questions: numbered(2) });
  lms.server.forcesNewAttempt = true;
  const quiz = await lms.launch();
  await answer(quiz, 1);
  await expectGrade(lms, "incomplete", "50");
  await answer(await phone.launch(), 2);
  await expectGrade(lms, "passed", "100");
  await phone.leave();
  await page.clock.setFixedTime(Date.now() + 60_000);
  await answer(quiz, 2, 9);
  await expect(quiz.getByRole("alert")).toContainText("will not reopen this attempt");
  expect([lms.attempts.length, lms.gradebook]).toEqual([1, 100]);
});

test("where each entry is a new attempt, none is spent, and unsent work is not promised a later visit", async ({
  assign,
  lms,
  context,
}) => {
  await assign({ questions: numbered(3) });
  lms.server.forcesNewAttempt = "always";
  const quiz = await lms.launch();
  await answer(quiz, 1);
  await expectGrade(lms, "incomplete", "33.33");
  await lms.settle();
  await context.setOffline(true);
  await answer(quiz, 2);
  await expect(quiz.getByRole("alert")).toContainText(/offline.*will not reopen this attempt/);
  await context.setOffline(false);
  await expectGrade(lms, "incomplete", "66.67");
  expect(lms.attempts).toHaveLength(1);
  await lms.leave();
  await lms.launch();
  await expectGrade(lms, "incomplete", undefined);
  expect([lms.attempts.length, lms.gradebook]).toEqual([2, 66.67]);
});

test("where Moodle would not let the student back in, the player is not loaded afresh", async ({
  assign,
  lms,
  errors,
}) => {
  await assign({ questions: numbered(3) });
  lms.server.locks = true;
  const quiz = await lms.launch();
  await answer(quiz, 1);
  await expectGrade(lms, "incomplete", "33.33");
  lms.state = "busy";
  await answer(quiz, 2);
  await expect(quiz.getByRole("alert")).toContainText(/has not received.*will not reopen/);
  await answer(quiz, 3);
  await turnTo(quiz, "Summary");
  await expect(quiz.locator(".score")).toHaveText("Score: 3 of 3");
  expectOnlyFailedRequests(errors);
});

test("there is one first try, whatever the tab", async ({ assign, lms, context }) => {
  await assign({ questions: numbered(2) });
  const quiz = await lms.launch();
  const other = await lms.with({ page: await context.newPage() }).launch();
  await answer(quiz, 1, 9);
  await expectGrade(lms, "incomplete", "0");
  await expectMarks(other, ["1 ✗"]);
  await press(other, "Try again");
  await other.locator(".typed").fill("1");
  await expect(other.locator(".typed")).toHaveValue("1");
  await press(other, "Check");
  await expect.poll(() => triesIn(lms)).toEqual(["9 wrong", "1 correct"]);
  expect(lms.grade).toEqual(["incomplete", "0"]);
});

test("after a reload of the frame alone, it goes on", async ({ assign, lms, page }) => {
  await assign({ questions: numbered(2) });
  const quiz = await lms.launch();
  await answer(quiz, 1);
  await expectGrade(lms, "incomplete", "50");
  await Promise.all([page.waitForEvent("load"), lms.reloadFrame()]);
  await answer(quiz, 2);
  await expectGrade(lms, "passed", "100");
  expect([triesIn(lms), await lms.breaches()]).toEqual([["1 correct", "2 correct"], []]);
});

test("long essays all return on their device, and elsewhere those that do not fit say so", async ({
  assign,
  lms,
  phone,
}) => {
  // Hexadecimal packs to two thirds of its length, about as prose does.
  const texts = [1, 2, 3, 4].map((seed) =>
    createHash("shake256", { outputLength: 850 + seed })
      .update(String(seed))
      .digest("hex"),
  );
  await assign({ questions: essays(5) });
  let quiz = await lms.launch();
  for (const [at, text] of texts.entries()) {
    await turnTo(quiz, at + 1);
    await quiz.locator(".essay").fill(text);
    await press(quiz, /Compare/);
  }
  const reported = () => lms.report.map(({ response }) => response).join("");
  await expect.poll(reported).toBe(texts.join(""));
  await lms.leave();

  quiz = await phone.launch();
  for (const [at, text] of [...texts.slice(0, 3), ""].entries()) {
    await turnTo(quiz, at + 1);
    await expect(quiz.locator(".essay")).toHaveValue(text);
  }
  await expect(quiz.getByRole("alert")).toContainText("in the browser where you wrote it");
  await turnTo(quiz, "Summary");
  await expect(quiz.getByRole("alert")).toContainText("One of your texts is only on the device");
  await press(quiz, "Hand in now");
  const file = await downloaded(quiz, "Yes, hand in");
  expect(dataIn(file).answers.map(({ isElsewhere }) => isElsewhere)).toEqual([
    undefined,
    undefined,
    undefined,
    true,
    undefined,
  ]);
  expect(String(file).match(/on another device|No answer/g)).toEqual([
    "on another device",
    "No answer",
  ]);
  await expectGrade(lms, "completed", undefined);
  await phone.leave();

  quiz = await lms.launch();
  await turnTo(quiz, "Summary");
  const { answers } = dataIn(await downloaded(quiz, "Save the file"));
  expect([answers.map(({ text }) => text), reported()]).toEqual([[...texts, ""], texts.join("")]);
});

for (const [cause, advice] of [
  ["offline", "You are offline"],
  ["signed out", "Your login has expired"],
  ["lossy", "has not received"],
]) {
  test(`${cause}, then closed: the next launch sends it, with its first tries`, async ({
    assign,
    lms,
    context,
    errors,
  }) => {
    await assign({ questions: numbered(3) });
    const tab = lms.with({ page: await context.newPage() });
    const quiz = await tab.launch();
    await answer(quiz, 1);
    await expectGrade(lms, "incomplete", "33.33");
    await tab.settle();
    await tab.holdReloads();
    if (cause === "offline") await context.setOffline(true);
    else if (cause === "lossy") lms.state = "lossy";
    else await lms.expireLogin();
    await answer(quiz, 2, 9);
    await expect(quiz.getByRole("alert")).toContainText(
      new RegExp(`${advice}.*safe on this device`),
    );
    await press(quiz, "Try again");
    await answer(quiz, 2);
    await answer(quiz, 3);
    await expectMarks(quiz, ["1 ✓", "2 ✓", "3 ✓"]);
    await tab.page.goto("about:blank");
    await tab.page.close();
    await context.setOffline(false);
    lms.state = "up";
    await lms.launch();
    await expectGrade(lms, "passed", "66.67");
    expect(triesIn(lms)).toEqual(["1 correct", "9 wrong", "2 correct", "3 correct"]);
    expectOnlyFailedRequests(errors);
  });
}

test("logging in again leads back to the player, which sends the work", async ({
  assign,
  lms,
  page,
  site,
}) => {
  await assign({ questions: numbered(2) });
  const quiz = await lms.launch();
  await lms.settle();
  await expectGrade(lms, "incomplete", undefined);
  await lms.expireLogin();
  await answer(quiz, 1);
  await press(quiz, "Log in again");
  await page.waitForURL("**/login", { waitUntil: "networkidle" });
  await lms.logIn();
  await page.goto(site.origin + lms.server.afterLogin);
  await expectGrade(lms, "incomplete", "50");
});

test("a package with no quiz resumes", async ({ assign, lms }) => {
  await assign({ figures: "pipeline,heatmap" });
  const sentence = (await reach(await lms.open(), "pipeline")).locator("#sentence");
  for (const text of ["one two", "three four"]) {
    await sentence.fill(text);
    const heatmap = await reach(lms.frame, "heatmap");
    await heatmap.evaluate((figure) => figure.scrollIntoView());
    await expectGrade(lms, "completed", undefined);
    await lms.leave();
    await lms.open();
    await expect(heatmap).toBeInViewport({ ratio: 0.5 });
    await expect(lms.frame.locator("posenc-ui-banner")).toHaveCount(0);
    await lms.frame.locator("body").press("Shift");
    await reach(lms.frame, "pipeline");
    await expect(sentence).toHaveValue(text);
  }
});

test("the next student, another activity and a new attempt each start with nothing", async ({
  open,
  lms,
}) => {
  const zip = await built(open, "SCORM package", { questions: numbered(1) });
  const others = [lms.with({ student: { id: "bia", name: "Bia" } }), lms.with({ activity: "two" })];
  for (const activity of [lms, others[1]]) activity.upload(zip);
  await answer(await lms.launch(), 1);
  await expectGrade(lms, "passed", "100");
  await lms.leave();
  for (const [next, mode] of [...others.map((each) => [each]), [lms, "new attempt"]]) {
    const quiz = await next.launch(mode);
    await expect(quiz.locator(".typed")).toHaveValue("");
    await expectGrade(next, "incomplete", undefined);
    await next.leave();
  }
  expect(lms.gradebook).toBe(100);
});
