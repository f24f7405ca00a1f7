import { downloaded, expect, exported, reach, seriesOf, setOption, test } from "./fixtures.ts";

const TRAINED = { timeout: 60_000 };
const QUICK = { question: "free", schemes: "rope", steps: 20 };
const press = (scope, name) => scope.getByRole("button", { name, exact: true }).press("Enter");
const finished = (lab) => expect(lab.locator(".verdict b")).toBeVisible(TRAINED);
const curves = (scope) => seriesOf(scope.locator("posenc-ui-chart").first());

test("a scheme races a copy of itself, and a link carries both", async ({ open, page }) => {
  const lab = await open("lab", QUICK);
  await press(lab, "Edit the models one by one");
  await press(lab, "Copy: RoPE");
  await expect(lab.locator("#entrant-scheme")).toBeFocused();
  await lab.locator("#entrant-base").fill("x");
  await expect(lab.locator(".notice")).toContainText("RoPE (2): Base");
  await expect(lab.getByRole("button", { name: "Train", exact: true })).toHaveCount(0);
  await lab.locator("#entrant-base").fill("2");
  await press(lab, "Train");
  await finished(lab);
  await expect(lab.locator(".scores tbody th")).toHaveText(["RoPE, base 10,000", "RoPE, base 2"]);
  const before = await curves(lab);
  expect(before[0]).not.toEqual(before[1]);
  await expect(page).toHaveURL(/lab.run=yes/);
  await page.reload();
  await finished(lab);
  expect(await curves(lab)).toEqual(before);

  await press(lab, "Remove: RoPE, base 10,000");
  await expect(lab.locator(".entrant .keyed")).toHaveText(["RoPE, base 2"]);
  await press(lab, "Undo");
  await press(lab, "Add a model");
  await expect(lab.locator(".entrant")).toHaveCount(3);
});

test("a finished run stays under its own settings, without its workers, until Reset", async ({
  open,
  page,
}) => {
  const lab = await open("lab", { ...QUICK, run: "yes" });
  await finished(lab);
  const first = await curves(lab);
  await setOption(lab, "width", 16);
  const kept = lab.locator(".kept");
  await expect(kept).toContainText(/Run 1, .*Width \(d\): 32/s);
  await expect(lab.locator(".verdict")).toBeEmpty();
  expect(await curves(kept)).toEqual(first);
  await expect.poll(() => page.workers().length).toBe(0);

  await press(lab, "Train");
  await finished(lab);
  await expect(kept).toHaveCount(0);
  expect(await curves(lab)).not.toEqual(first);
  await lab.getByRole("radio", { name: "Run 1" }).check();
  await kept.getByText("More of this run").click();
  expect(String(await downloaded(kept, "Results"))).toContain(",RoPE,,20,16,,32,");
  await press(kept, "Run these settings again");
  await expect(lab.getByRole("radio", { name: "Run 2" })).toBeAttached();
  await finished(lab);
  expect(await curves(lab)).toEqual(first);
  await setOption(lab, "width", 8);
  await press(lab, "Reset");
  await lab.getByRole("radio", { name: "Free play" }).check();
  await expect(lab.getByLabel("Task")).toBeVisible();
  await expect(lab.getByText("Earlier runs")).toHaveCount(0);
});

test("the report stands alone, keeps notes as text, and links to the same run", async ({
  open,
  page,
  context,
}) => {
  const notes = '<img src="x"> & </p><b>mine</b>\nsecond line';
  const lab = await open("lab", { ...QUICK, entrants: 'formula formula="p<j"; rope', run: "yes" });
  await lab.getByText("Notes", { exact: true }).click();
  await lab.getByLabel("Your notes").fill(notes);
  await page.reload();
  await finished(lab);
  const report = await context.newPage();
  const requests = [];
  report.on("request", (request) => requests.push(request.url()));
  await report.setContent(String(await exported(lab, "Report")));
  expect(await report.locator(".notes").textContent()).toBe(notes);
  await expect(report.locator("script, .notes *")).toHaveCount(0);
  await expect(report.locator(".facts")).toContainText("p<j");
  await expect(report.locator(".scores td")).toHaveText(
    await lab.locator(".scores td").allTextContents(),
  );
  const widths = await report
    .locator("img")
    .evaluateAll((all) => all.map((each) => each.naturalWidth));
  expect([widths, requests]).toEqual([[760, 760, 760], []]);
  const link = await report.getByRole("link").getAttribute("href");
  expect(link).not.toContain("mine");
  await report.goto(link);
  await finished(await reach(report, "lab"));
  expect(await curves(report)).toEqual(await curves(lab));
});

/** Runs in the page: in which tenths of a picture's height this colour is found. */
async function tenthsWith([bytes, colour]) {
  const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
  const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
  context.drawImage(image, 0, 0);
  const { data } = context.getImageData(0, 0, image.width, image.height);
  const wanted = colour.match(/\w\w/g).map((pair) => Number.parseInt(pair, 16));
  const tenths = new Set();
  for (let at = 0; at < data.length; at += 4)
    if (wanted.every((value, channel) => data[at + channel] === value))
      tenths.add(Math.floor((10 * at) / data.length));
  return [...tenths];
}

for (const [name, settings] of [
  ["lab", QUICK],
  ["why", {}],
]) {
  test(`${name} exports a chart as PNG, with its legend over its curves`, async ({
    open,
    page,
  }) => {
    const figure = await open(name, { ...settings, run: "yes" });
    await finished(figure);
    const colour = await figure.locator(".scores path").first().getAttribute("stroke");
    const png = await exported(figure, "Training curves: PNG");
    const tenths = await page.evaluate(tenthsWith, [[...png], colour]);
    // The title is in the first tenth, and the footer in the last three.
    expect(tenths).toEqual(expect.arrayContaining([1, 6]));
  });
}

test("on a phone, each answer stays under its input, and attention names the symbols", async ({
  open,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const sequence = "0123456789".repeat(4);
  const lab = await open("lab", { ...QUICK, run: "yes", view: "answers", sequence });
  await finished(lab);
  await expect(lab.locator(".answers td span")).toHaveCount(3 * 40);
  const blocks = await lab
    .locator(".answers tbody")
    .evaluateAll((all) =>
      all.map(({ rows }) =>
        [...rows].map(({ cells }) => [...cells[1].children].map((each) => each.offsetLeft)),
      ),
    );
  expect(blocks.length).toBeGreaterThan(1);
  for (const [input, ...others] of blocks) {
    expect(new Set(input).size).toBe(input.length);
    expect(others).toEqual([input, input]);
  }
  await page.evaluate(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.written = [];
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      written.push(text);
      fillText.call(this, text, ...place);
    };
  });
  await lab.getByLabel("Type a sequence").fill("9075");
  await lab.getByRole("radio", { name: "Attention" }).check();
  await expect
    .poll(() => page.evaluate("written.join('|')"))
    .toMatch(/9\|0\|7\|5\|.*0: 9\|1: 0\|2: 7/);
});

test("a 2-D scheme says where it cannot be scored, and a grid refuses a ragged sequence", async ({
  open,
}) => {
  const lab = await open("lab", { ...QUICK, schemes: "rope,rope2d", run: "yes", view: "position" });
  await finished(lab);
  await expect(lab.getByText("Not scored at this length: RoPE 2-D")).toBeVisible();
  await expect(lab.locator(".scores td").last()).toHaveText("—");
  await open("lab", { ...QUICK, schemes: "rope2d", task: "above", run: "yes", view: "answers" });
  await finished(lab);
  await lab.getByLabel("Type a sequence").fill("123456789");
  await expect(lab.locator(".answers tr", { hasText: "Expected" })).toContainText("···123456");
  await lab.getByLabel("Type a sequence").fill("12345");
  await expect(lab.locator(".notice")).toContainText("square, such as 4 or 9");
});

test("a trained table opens in the heatmap, and each scheme shows its Python", async ({ open }) => {
  const lab = await open("lab", {
    ...QUICK,
    schemes: "learned,rope",
    length: 8,
    run: "yes",
    view: "table",
  });
  await finished(lab);
  await press(lab, "See “Learned” in the heatmap");
  await expect(await reach(lab, "heatmap")).toContainText("You trained rows 0 to 7");
  await lab.getByText("In Python").click();
  const code = lab.locator("posenc-ui-scheme-code");
  for (const name of ["RoPE", "PyTorch"]) await code.getByRole("radio", { name }).check();
  await expect(code.getByRole("textbox")).toHaveValue(/^import torch\n\ndef rotate/);
});
