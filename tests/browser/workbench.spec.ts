import { readFileSync } from "node:fs";
import { solutionOf } from "../../web/features/checker/workbench/code.ts";
import { dist, expect, exported, reach, test } from "./fixtures.ts";

const TRAINED = { timeout: 60_000 };
const press = (figure, name) => figure.getByRole("button", { name, exact: true }).click();
const editorOf = (figure) => figure.locator(".cm-content");
const codeOf = (figure) =>
  figure
    .locator(".cm-line")
    .allTextContents()
    .then((lines) => lines.join("\n"));
const caption = (figure) => figure.locator(".caption").first();

/** Runs this code, or else what the editor holds, and gives the event's verdict and kinds. */
async function run(figure, code) {
  if (code) await editorOf(figure).fill(code);
  const { verdict, kinds } = await figure
    .getByRole("button", { name: "Run", exact: true })
    .evaluate(
      (button) =>
        new Promise((done) => {
          document.addEventListener("posenc-checked", ({ detail }) => done(detail), { once: true });
          button.click();
        }),
    );
  return [verdict, ...kinds].join(" ");
}

/** The solution, with one piece of it written otherwise. */
function changed(exercise, piece, other) {
  expect(solutionOf(exercise)).toContain(piece);
  return solutionOf(exercise).replaceAll(piece, other);
}

async function expectVerdicts(figure, exercise, slips) {
  for (const [piece, other, verdict] of slips)
    expect.soft(await run(figure, changed(exercise, piece, other)), other).toMatch(verdict);
}

test("sinusoids: slips are named, and the student's own table races @full", async ({ open }) => {
  const figure = await open("workbench", { exercise: "sinusoids" });
  expect(await run(figure)).not.toMatch(/^(correct|error)/);
  await expectVerdicts(figure, "sinusoids", [
    ["2 * i / d", "i / d", /^mistake exponent-halved$/],
    ["2 * i / d", "2 * i // d", /^mistake integer-exponent/],
    ["np.cos", "np.sin", /^mistake sine-only$/],
    ["return table", "return table.T", /^mistake wrong-shape$/],
    ["return table", "return table / 0", /^mistake not-finite$/],
    ["2 * i / d", "2 * i / 32", /^(?!correct)/],
  ]);
  await expect(caption(figure)).toContainText("The first call was right");
  expect(await run(figure, solutionOf("sinusoids"))).toBe("correct");
  await expect(figure.locator("posenc-ui-heatmap")).toHaveCount(2);

  await run(figure, changed("sinusoids", "return table", "return table * 0"));
  await press(figure, "Race your table in the lab");
  const race = await reach(figure, "invent");
  await expect(race.locator(".verdict")).toContainText("share one vector", TRAINED);
  expect(await race.evaluate(({ dropped }) => dropped.table.values.every((x) => x === 0))).toBe(
    true,
  );
});

test("rope: either pairing passes, and slips are named", async ({ open }) => {
  const figure = await open("workbench");
  expect(await run(figure)).toBe("unrecognized");
  await expect(caption(figure)).toContainText("does not turn the vectors");
  await expect(figure.locator(".caption .unmet")).toHaveCount(3);
  expect(await run(figure, solutionOf("rope"))).toBe("correct");
  await expect(caption(figure)).toContainText("You pair neighbours");
  await expect(figure.locator(".caption .met")).toHaveCount(3);
  const halves = changed("rope", "0::2", ":d // 2").replaceAll("1::2", "d // 2:");
  expect(await run(figure, halves)).toBe("correct half-split");
  await expect(caption(figure)).toContainText("You pair the two halves");
  await expectVerdicts(figure, "rope", [
    ["a * cos - b", "a * cos + b", /^mistake sign-lost/],
    ["np.empty_like(x)", "x", /^mistake in-place/],
    ["positions[:, None]", "np.arange(len(positions))[:, None]", /^mistake ignores-positions/],
    ["/ base", "/ 10000", /^mistake ignores-base$/],
    ["2 * i / d", "i / d", /^mistake exponent-halved$/],
    [
      "a * cos - b * sin\n    out[..., 1::2] = a * sin + b * cos",
      "a + sin\n    out[..., 1::2] = b + cos",
      /^mistake adds$/,
    ],
    ["return out", "return out * 0", /^mistake only-zeros$/],
    ["return out", "return (out / 3).astype(int)", /^(mistake|unrecognized)/],
    ["return out", "return x", /^mistake unchanged/],
  ]);
  await expect(caption(figure)).toContainText("All the scores are equal");
});

test("position ids: the model's text comes right with the right ids @full", async ({ open }) => {
  const figure = await open("workbench", { exercise: "position-ids" });
  const tallies = figure.locator(".tally");
  expect(await run(figure)).toBe("mistake restarts counts-padding");
  await expect(tallies).toHaveText(["1 of 3 right", "0 of 3 right"]);
  await expectVerdicts(figure, "position-ids", [
    ["cumsum(mask", "cumsum(np.ones_like(mask)", /^mistake counts-padding$/],
    ["cumsum(mask", "cumsum(mask[:, -new:]", /^mistake restarts$/],
    [" - 1", "", /^mistake one-too-high$/],
    ["np.maximum(ids, 0)[:, -new:]", "ids[:, :new]", /^mistake first-columns$/],
    ["[:, -new:]", "", /^mistake wrong-shape$/],
    ["np.maximum(ids, 0)", "np.where(mask, ids, 1)", /^correct$/],
    ["np.maximum(ids, 0)", "(ids * 2)", /^unrecognized$/],
  ]);
  await expect(caption(figure)).toContainText(
    "row 0, column 1 of the mask should get id 1, and got 2",
  );
  expect(await run(figure, solutionOf("position-ids"))).toBe("correct");
  await expect(tallies).toHaveText(["1 of 3 right", "3 of 3 right"]);
  await expect(figure.locator(".batch.yours")).toHaveAccessibleName(
    /“men eat pie”, with ids 0, 1, 2/,
  );
  expect(String(await exported(figure, "The whole figure: CSV"))).toContain(
    "Your ids,2,m,0\r\nYour ids,2,e,1",
  );
  await figure.locator("#scheme").selectOption("rope");
  await expect(tallies).toHaveText(["3 of 3 right", "3 of 3 right"]);
});

test("an error points at its line, print shows as text, and PyTorch leads to the checker @full", async ({
  open,
}) => {
  const figure = await open("workbench");
  const code = 'print("<b>hi</b>")\ndef rope(x, positions, base=1):\n    return y';
  expect(await run(figure, code)).toBe("error exception");
  await expect(caption(figure)).toContainText(/on line 3.*NameError/s);
  await expect(figure.locator(".faulty")).toHaveText("return y");
  await expect(figure.locator(".printed")).toHaveText("<b>hi</b>");
  expect(await run(figure, "def rope(x)\n    pass")).toBe("error syntax");
  expect(await run(figure, "def rope(*all):\n    pass")).toBe("error returned");
  expect(await run(figure, "x = 1")).toBe("error missing");
  await expect(caption(figure)).toContainText("must define rope");
  expect(await run(figure, "import torch")).toBe("error torch");
  await press(figure, "Open the checker");
  await reach(figure, "checker");
});

test("code from a link does not run, outlasts a reload, and Reset takes only its own", async ({
  page,
  open,
}) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  const figure = await open("workbench", { rope: "print(1)", exercise: "sinusoids" });
  const turnTo = (name) => figure.getByRole("radio", { name }).check();
  await editorOf(figure).fill("print(4)");
  await turnTo("RoPE");
  await editorOf(figure).fill("print(3)");
  await press(figure, "Hint");
  await expect(page).toHaveURL(/print%283/);
  await page.waitForFunction(() => history.state.work["workbench.hints"]);
  await page.reload();
  await expect(editorOf(figure)).toHaveText("print(3)");
  await expect(figure.locator(".hint")).toContainText("Hint 1 of 3");
  await press(figure, "Reset");
  await expect(editorOf(figure)).toHaveText("print(1)");
  await press(figure, "Undo");
  await expect(editorOf(figure)).toHaveText("print(3)");
  await press(figure, "Reset");
  await turnTo("Sinusoids");
  await expect(editorOf(figure)).toHaveText("print(4)");
  await expect(caption(figure)).toBeEmpty();
  expect(requests.filter((url) => /python|pyodide/.test(url))).toEqual([]);
});

test("Tab passes through the editor, indents once one types, and leaves after Escape", async ({
  page,
  open,
}) => {
  const figure = await open("workbench", { rope: "a" });
  const runButton = figure.getByRole("button", { name: "Run", exact: true });
  await editorOf(figure).focus();
  await page.keyboard.press("Tab");
  await expect(runButton).toBeFocused();
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.type("b");
  await page.keyboard.press("Tab");
  expect(await codeOf(figure)).toBe("    ba");
  await press(figure, "Indent");
  expect(await codeOf(figure)).toBe("        ba");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await expect(runButton).toBeFocused();
});

test("with posenc.js alone there is a text area, and Run offers the checker", async ({
  page,
  host,
  errors,
}) => {
  host.put("/posenc.js", readFileSync(dist("posenc.js")));
  await page.goto(
    host.add('<script src="/posenc.js"></script><posenc-workbench lang="en"></posenc-workbench>'),
  );
  const figure = await reach(page, "workbench");
  await figure.locator("textarea").fill("x = 1");
  await press(figure, "Run");
  await expect(figure.getByRole("alert")).toContainText("without Python");
  await expect(figure.getByRole("button", { name: "Open the checker" })).toBeVisible();
  await expect(figure.locator("textarea")).toHaveValue("x = 1");
  errors.splice(0, Infinity, ...errors.filter((error) => !error.includes("404")));
});

test("code that is pasted into the checker opens in the workbench", async ({ open }) => {
  const checker = await open("checker");
  await checker.locator("#paste").fill(solutionOf("rope"));
  await expect(checker.getByRole("alert")).toContainText("This is Python code");
  await press(checker, "Open it in the Python workbench");
  const figure = await reach(checker, "workbench");
  await expect.poll(() => codeOf(figure)).toBe(solutionOf("rope"));
});
