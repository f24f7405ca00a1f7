// Work outside an LMS: a teacher's file or link, on a computer that may be shared.

import { readFileSync } from "node:fs";
import { downloaded, expect, reach, setOption, test } from "./fixtures.ts";
import { answer, built, dataIn, expectMarks, numbered, press, signIn, turnTo } from "./student.ts";

const FILE = "Single HTML file";
const released = (name) =>
  readFileSync(new URL(`../data/released/${name}.json`, import.meta.url), "utf8");

/** Arrives at a teacher's file from somewhere else, as a student does. */
async function visit(page, site, file) {
  await page.goto("about:blank");
  site.put("/assignment.html", file);
  await page.goto(`${site.origin}/assignment.html`);
  return reach(page, "quiz");
}

const stored = (page, key, text) =>
  page.evaluate(
    ([name, value]) =>
      new Promise((resolve) => {
        indexedDB.open("posenc-work").onsuccess = ({ target }) => {
          const store = target.result.transaction("work", "readwrite").objectStore("work");
          if (value) store.put(value, name);
          store.get(name).onsuccess = (read) => resolve(read.target.result);
        };
      }),
    [key, text],
  );

test("each student is asked who she is, and finds her own work after localStorage is cleared", async ({
  open,
  page,
  site,
}) => {
  const file = await built(open, FILE, {
    questions: numbered(2),
    figures: "quiz,lab",
    starting: "lab.question=free",
  });
  const notes = async () => {
    const lab = await reach(page, "lab");
    await lab.getByText("Notes", { exact: true }).click();
    return lab.locator("#notes");
  };
  const quiz = await visit(page, site, file);
  await signIn(quiz, "Ana Souza");
  await answer(quiz, 1, 9);
  await (await notes()).fill("Ana's note");
  await page.reload();
  await expect((await reach(page, "quiz")).locator(".verdict")).toContainText("Not quite");
  await page.evaluate("localStorage.clear()");

  await visit(page, site, file);
  await expect(quiz.getByLabel("Your name")).toHaveValue("");
  await expect(quiz).not.toContainText(/Ana|Not quite/);
  await signIn(quiz, "Bia Lima");
  await expectMarks(quiz, []);
  const field = await notes();
  await expect(field).toHaveValue("");
  await press(quiz, "Not you?");
  await signIn(quiz, "  ana  SOUZA");
  await expectMarks(quiz, ["1 ✗"]);
  await expect(field).toHaveValue("Ana's note");

  await press(quiz, "Reset");
  await expect(quiz.getByRole("alert")).toContainText("cannot be erased");
  await turnTo(quiz, "Summary");
  await quiz.getByLabel("Your name").fill("Ana de Souza");
  expect(dataIn(await downloaded(quiz, "Hand in now"))).toMatchObject({
    student: { name: "Ana de Souza" },
    answers: [{ first: false, text: "9" }, {}],
  });
  await signIn(await visit(page, site, file), "Ana de Souza");
  await expectMarks(quiz, ["1 ✗"]);
});

test("a file that is opened again in the same tab asks again, and Back does not @full", async ({
  open,
  page,
  site,
}) => {
  const quiz = await visit(page, site, await built(open, FILE, { questions: numbered(2) }));
  await signIn(quiz, "Ana");
  await answer(quiz, 1);
  await page.goto(site.add("<h1>Another page</h1>"));
  await page.goBack();
  await expectMarks(quiz, ["1 ✓"]);
  await page.goto(page.url());
  await expect(quiz.getByLabel("Your name")).toHaveValue("");
  await signIn(quiz, "Ana");
  await expectMarks(quiz, ["1 ✓"]);
});

test("each assignment has its own work, and a corrected one keeps it @full", async ({
  open,
  page,
  site,
}) => {
  const settings = { heading: "Week 3", questions: numbered(2) };
  const [first, namesake] = [await built(open, FILE, settings), await built(open, FILE, settings)];
  const builder = await open("builder");
  await builder.getByText("Edit one that you made").click();
  await builder
    .getByLabel("Open a package")
    .setInputFiles({ name: "a.html", mimeType: "", buffer: first });
  await builder.getByLabel("Title", { exact: true }).fill("Week three");
  const corrected = await downloaded(builder, FILE);
  await builder.getByRole("radio", { name: "A new assignment" }).check();
  const next = await downloaded(builder, FILE);

  const quiz = await visit(page, site, first);
  await signIn(quiz, "Ana");
  await answer(quiz, 1);
  for (const [file, marks] of [
    [corrected, ["1 ✓"]],
    [namesake, []],
    [next, []],
  ]) {
    await signIn(await visit(page, site, file), "Ana");
    await expectMarks(quiz, marks);
  }
});

test("an untitled assignment does not count what was answered in the lesson", async ({
  open,
  page,
  site,
}) => {
  const file = await built(open, FILE, {});
  const quiz = await open("quiz");
  await quiz.locator('input[value="parallel"]').check();
  await press(quiz, "Check");
  await expectMarks(quiz, ["1 ✓"]);
  await signIn(await visit(page, site, file), "Ana");
  await expectMarks(quiz, []);
});

test("a released assignment's work goes to its student, or to the one who claims it", async ({
  page,
  site,
}) => {
  const { version, answers } = JSON.parse(released("progress-v1"));
  const named = { version, answers: { ...answers, student: { picks: ["7"], text: "Ana Souza" } } };
  await page.addInitScript((saves) => Object.assign(localStorage, saves), {
    "posenc.progress:named": JSON.stringify(named),
    "posenc.progress:unnamed": released("progress-v1"),
  });
  for (const [heading, name, claims, marks] of [
    ["named", "Bia", false, []],
    ["named", "Ana Souza", false, ["1 ✓", "20 ✓"]],
    ["unnamed", "Bia", false, []],
    ["unnamed", "Caio", true, ["1 ✓", "20 ✓"]],
  ]) {
    await page.goto(site.add("<h1>The course</h1>"));
    await page.goto(`${site.lesson}?embed=quiz&lang=en&quiz.heading=${heading}`);
    const quiz = await reach(page, "quiz");
    if (claims) await quiz.getByLabel("without a name is mine").check();
    await signIn(quiz, name);
    await expectMarks(quiz, marks);
  }
  await press(page, "Not you?");
  await expect(page.getByLabel("Your name")).toBeVisible();
  await expect(page.getByLabel("without a name is mine")).toHaveCount(0);
});

test("released lab notes open, and then notes belong to their run", async ({ open, page }) => {
  const old = released("lab-notes-v1");
  await page.addInitScript((saved) => Object.assign(localStorage, JSON.parse(saved)), old);
  const lab = await open("lab", { question: "free" });
  await lab.getByText("Notes", { exact: true }).click();
  await expect(lab.locator("#notes")).toHaveValue(JSON.parse(old)["posenc.lab-notes.v1"]);
  await lab.locator("#notes").fill("On seed 0");
  await setOption(lab, "seed", 7);
  await expect(lab.locator("#notes")).toHaveValue("");
  await expect(lab.locator(".other-notes dd")).toHaveText(["On seed 0"]);
});

test("saved work of version 2 opens; a damaged one is set aside, and a newer one left alone", async ({
  open,
  page,
}) => {
  const KEY = "work:practice-:";
  const quiz = await open("quiz");
  await expect(quiz.locator(".stem")).toBeVisible();
  await stored(page, KEY, released("progress-v2"));
  await page.reload();
  await expectMarks(quiz, ["1 ✓", "20 ✓"]);
  for (const [text, words, isReplaced] of [
    ['{"version":9}', "newer version", false],
    ["{oops", "damaged", true],
  ]) {
    await stored(page, KEY, text);
    await page.evaluate("sessionStorage.clear()");
    await page.reload();
    await turnTo(quiz, 2);
    await quiz.locator('input[value="signature"]').check();
    await expect(quiz.locator(".notice")).toContainText(words);
    await expect.poll(async () => (await stored(page, KEY)) !== text).toBe(isReplaced);
  }
});

test("Safari in another site's frame is told so, and a separate tab takes the work along", async ({
  page,
  site,
  host,
  context,
}) => {
  await context.addInitScript(() =>
    Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." }),
  );
  // Under another name the host is another site, so the frame's storage is apart from the tab's.
  const framed = host.add(
    `<iframe width="900" height="800" src="${site.lesson}?embed=quiz&lang=en"></iframe>`,
  );
  await page.goto(framed.replace("127.0.0.1", "localhost"));
  const quiz = await reach(page.frameLocator("iframe"), "quiz");
  await expect(quiz.getByRole("alert")).toContainText("Safari erases");
  await quiz.evaluate(() => {
    IDBDatabase.prototype.transaction = () => {
      throw new Error("Nothing from here on is in the storage that the tab can see.");
    };
  });
  await quiz.locator('input[value="parallel"]').check();
  await press(quiz, "Check");
  const [tab] = await Promise.all([
    context.waitForEvent("page"),
    quiz.getByRole("link", { name: "Open in a separate tab" }).click(),
  ]);
  const own = await reach(tab, "quiz");
  await expectMarks(own, ["1 ✓"]);
  await expect(own.getByRole("alert")).toHaveCount(0);
});
