import { handInOf, missed } from "../hand-ins.ts";
import { downloaded, expect, exported, test } from "./fixtures.ts";

const HOSTILE = '=HYPERLINK("x")<img src=/leak onerror=alert(1)>';
const file = (name, text) => ({ name, mimeType: "text/html", buffer: Buffer.from(text) });

test("hand-ins are tallied, stay text, and a replay tells true numbers from false", async ({
  open,
  page,
}) => {
  // The lab's own export is the witness of what this run gives.
  const lab = await open("lab", {
    question: "free",
    schemes: "rope",
    steps: 20,
    seed: 7,
    run: "yes",
  });
  await expect(lab.locator(".verdict b")).toBeVisible({ timeout: 60_000 });
  const rows = String(await exported(lab, /^Resul.*CSV/))
    .split("\r\n")
    .map((row) => row.split(","));
  const [, , , , , , accuracy, loss] = rows
    .find((row) => row[3] === "20" && row[4] === "16")
    .map(Number);
  const plan = { options: { scheme: "rope", task: "previous", length: 16, seed: 7 }, steps: 20 };
  const claiming = (name, final, changed = {}) => {
    const runs = [{ label: HOSTILE, plan: { ...plan, ...changed }, final: { step: 20, ...final } }];
    const task = { id: "experiment-lab", stem: HOSTILE, figure: "lab", settings: {}, isDone: true };
    const experiments = [{ ...task, prediction: HOSTILE, conclusion: HOSTILE, runs }];
    return file(`${name.length}.html`, handInOf(name, { experiments }));
  };

  const figure = await open("class");
  await expect(figure).toContainText("a made-up class");
  const requests = [];
  page.on(
    "request",
    (request) => /\/parts\/|^blob:/.test(request.url()) || requests.push(request.url()),
  );
  await figure
    .locator("input[type=file]")
    .setInputFiles([
      claiming(HOSTILE, { accuracy, loss }),
      file("broken.html", "<p>"),
      claiming("Bia", { accuracy: 1, loss }),
      claiming("Caio", { accuracy, loss }, { options: { ...plan.options, width: 1e9 } }),
    ]);
  await expect(figure).toContainText("3 files read · 3 students");
  await expect(figure.getByRole("alert")).toContainText("broken.html: This is not a report");
  await expect(figure.locator(".takeaway")).toContainText("“Attention cannot see order”");
  await expect(figure.locator(".mistake")).toContainText(
    /3 answered: Positions tell.*Nothing is skipped/s,
  );

  await figure.getByText(`${HOSTILE} (0 of 3 marked)`).click();
  for (const [at, verdict] of [
    "Confirmed",
    "gives other numbers",
    "cannot be replayed",
  ].entries()) {
    const answer = figure.locator(".answer").nth(at);
    await answer.getByRole("button", { name: "Replay" }).click();
    await expect(answer).toContainText(verdict, { timeout: 60_000 });
  }
  await expect(figure.locator("img")).toHaveCount(0);
  const sheet = String(await exported(figure, "Answers (CSV)"));
  expect(sheet).toContain(`"'=HYPERLINK(""x"")`);
  expect(sheet).not.toMatch(/(^|,)"?=/m);

  await figure.getByRole("button", { name: "Open the figure" }).first().click();
  await expect(figure.locator("posenc-order .takeaway")).toBeVisible();
  expect(requests).toEqual([]);
});

test("essays are marked by keyboard, outlast a reload, and can be saved and reopened", async ({
  open,
  page,
}) => {
  const essay = (text) => ({
    ...missed(""),
    id: "q000000000000",
    kind: "essay",
    chapter: "",
    text,
  });
  const files = ["Ana", "Bia"].map((name) =>
    file(`${name}.html`, handInOf(name, { answers: [{ ...essay(name), weight: 2 }] })),
  );
  const figure = await open("class");
  const choose = (some) => figure.locator("input[type=file]").setInputFiles(some);
  const percents = figure.locator(".roster .grade b");
  await choose(files);
  await figure.getByText("0 of 2 marked").click();
  // A fold is drawn a moment after it opens, and no hand is as quick as this Tab.
  await expect(figure.getByLabel("Points (of 2): Ana")).toBeVisible();
  await page.keyboard.press("Tab");
  await page.keyboard.type("3\n");
  await expect(figure.getByLabel("Points (of 2): Ana")).toBeFocused();
  await page.keyboard.press("Backspace");
  await page.keyboard.type("1,5");
  await page.keyboard.press("Tab");
  await page.keyboard.type("Good.\n2\n");
  await expect(percents).toHaveText(["75%", "100%"]);
  expect(String(await downloaded(figure, "With comments"))).toContain(
    "Ana,,,1.5,2,75,Complete,Question 1: Good.",
  );
  const saved = await downloaded(figure, "Save the marking");

  await page.reload();
  await expect(percents).toHaveText(["75%", "100%"]);
  await figure.getByRole("button", { name: "Reset" }).click();
  await choose(files);
  await figure.getByText("2 of 2 marked").click();
  await figure.getByLabel("Points (of 2): Ana").fill("0");
  await page.keyboard.press("Enter");
  await expect(percents).toHaveText(["0%", "100%"]);
  await choose([file("marking.json", saved)]);
  await expect(percents).toHaveText(["75%", "100%"]);
});
