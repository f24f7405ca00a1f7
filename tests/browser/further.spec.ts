import { expect, reach, test } from "./fixtures.ts";

const TRAINED = { timeout: 60_000 };
const press = (figure, name) => figure.getByRole("button", { name, exact: true }).click();
const pick = (figure, name) => figure.getByRole("radio", { name }).check();

test("a why-question takes one click, and another question starts afresh", async ({ open }) => {
  const why = await open("why");
  await press(why, "Adding does better");
  await expect(why.locator(".verdict")).toHaveText(
    /^It hardly matters here.*Concatenated \(step \d+\).*not what you predicted/,
    TRAINED,
  );
  await pick(why, "Why √d?");
  await expect(why.locator("canvas")).toHaveCount(0);
  await expect(why.locator(".guesses")).toBeVisible();
});

test("a formula is drawn as it is typed, its faults are pointed at, and a link races it @full", async ({
  open,
  page,
}) => {
  const invent = await open("invent");
  const field = invent.locator("#formula");
  await field.fill("p % 4");
  await expect(invent.locator(".caption")).toContainText("Some positions share one vector");
  await field.fill("np.sin(p) + np.cso(p)");
  await expect(invent.locator(".fault mark")).toHaveText("np.cso");
  await field.fill("1 / (p - 20)");
  await expect(invent.locator(".notice")).toContainText("p = 20, j = 0");
  await field.fill("p");
  await field.fill("p + ".repeat(200));
  await expect(invent.locator(".guesses")).toHaveCount(0);
  await expect(field).toHaveAttribute("autocapitalize", "off");
  await field.fill("4 * (p == j)");
  await press(invent, "Mine wins");
  await expect.poll(() => page.url()).toContain("invent.run=yes");
  await page.reload();
  await expect(field).toHaveValue("4 * (p == j)");
  await expect(invent.locator(".verdict")).toHaveText(
    /^You beat sinusoids.*prediction held/,
    TRAINED,
  );
});

test("a dropped table is drawn, and one of the wrong width is refused before the run", async ({
  open,
}) => {
  const invent = await open("invent");
  const rows = Array.from({ length: 20 }, (_, row) => `${row / 20},1,0,0`);
  await invent.getByText("Use a table from a file").click();
  await invent.locator("input[type=file]").setInputFiles({
    name: "mine.csv",
    mimeType: "text/csv",
    buffer: Buffer.from(rows.join("\n")),
  });
  await expect(invent.locator(".caption")).toContainText("0.05 apart");
  await expect(invent.locator(".notice")).toContainText("it needs 32 columns");
  await invent.getByText("More options").click();
  await invent.locator("#dimensions").fill("4");
  await expect(invent.locator(".notice")).toHaveCount(0);
});

test("RoPE is lost at 128, and YaRN with a few more steps mends it", async ({ open }) => {
  const stretch = await open("stretch");
  await press(stretch, "It is no better than guessing");
  await expect(stretch.locator(".verdict")).toHaveText(
    /^Unchanged, RoPE was lost.*with YaRN. ALiBi scored [5-7]\d%.*prediction held/,
    TRAINED,
  );
  await expect(stretch.locator(".caption")).toHaveText(/scores 1\d%\. 3 hands reach/);
  await pick(stretch, "Position interpolation");
  await expect(stretch.locator(".caption")).toHaveText(/No hand reaches.*7\.2° a token, not 57°/);
  await pick(stretch, "YaRN");
  await stretch.getByLabel("Train a little more").check();
  await expect(stretch.locator(".caption")).toHaveText(
    /and (9\d|100)% after 20 more steps/,
    TRAINED,
  );
});

test("patches are shuffled unnoticed, and only 2-D treats a row and a column alike", async ({
  open,
}) => {
  const grid = await open("grid");
  await press(grid, "Shuffle");
  await expect(grid.locator(".caption")).toHaveText(
    /changes by 0\.000\. With positions, by 0\.0*[1-9]/,
  );
  await pick(grid, "Distance");
  await grid.getByRole("radio", { name: "Row 0, column 4" }).first().check();
  await expect(grid.locator(".square-map label:has(:checked)")).toHaveText([/1\.00/, /1\.00/]);
  await expect(grid.locator(".caption")).toHaveText(/In 2-D they score (0\.\d\d) and \1\./);
});

for (const [name, other] of [
  ["lab", "Longer input"],
  ["why", "Why 10000?"],
]) {
  test(`${name}: on a phone a guess brings the race on screen, and its question keeps it @full`, async ({
    page,
    site,
  }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await page.goto(`${site.lesson}?lang=en&chapter=${name}`);
    const figure = await reach(page, name);
    await figure.locator(".guesses button").first().click();
    const verdict = figure.locator(".verdict:has(b)");
    await expect(verdict).toBeVisible({ timeout: 60_000 });
    await expect(figure.locator("canvas").first()).toBeInViewport({ ratio: 1 });
    const said = await verdict.textContent();
    await figure.getByRole("radio", { name: other }).check();
    await expect(verdict).toHaveCount(0);
    await figure.getByRole("radio").first().check();
    await expect(verdict).toHaveText(said, { timeout: 60_000 });
  });
}

test("a drag turns GPT-2's helix", async ({ open, page }) => {
  const helix = await open("helix");
  const curve = helix.locator(".curve").first();
  const before = await curve.getAttribute("d");
  await helix.locator(".turnable svg").hover();
  await page.mouse.down();
  await page.mouse.move(100, 200, { steps: 3 });
  await expect(curve).not.toHaveAttribute("d", before);
});
