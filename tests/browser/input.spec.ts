import { expect, reach, reachAll, setOption, test } from "./fixtures.ts";
import { installInspector, keyboardFaults } from "./inspector.ts";
import { settle } from "./states.ts";

test.beforeEach(({ page }) => page.addInitScript(installInspector));

test("going back through the lesson, the focus is never under the header", async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 640, height: 450 });
  await page.goto(`${site.lesson}?chapter=all`);
  await reachAll(page);
  expect(await keyboardFaults(page, "Shift+Tab")).toEqual([]);
});

test("a link over two lines counts as covered only if something lies on it", async ({
  page,
  site,
}) => {
  await page.goto(site.add(`<p style="text-indent:400px"><a href="#">two<br>lines</a></p>`));
  await page.keyboard.press("Tab");
  expect(await page.evaluate("inspector.hiddenFocus()")).toBeUndefined();
  await page.addStyleTag({
    content: "p::after { content: ''; position: fixed; inset: 0 50% 0 0 }",
  });
  expect(await page.evaluate("inspector.hiddenFocus()")).toMatch(/^covered: <a/);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  async function expectSwipeToScroll(page, target) {
    await target.evaluate((element) => element.scrollIntoView({ block: "center" }));
    await settle(page);
    const { x, y, width, height } = await target.boundingBox();
    const before = await page.evaluate("scrollY");
    const devtools = await page.context().newCDPSession(page);
    const touch = (type, rise) =>
      devtools.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: type === "touchCancel" ? [] : [{ x: x + width / 2, y: y + height / 2 - rise }],
      });
    await touch("touchStart", 0);
    for (const rise of [30, 60, 90, 120, 120]) await touch("touchMove", rise);
    // A lifted finger would fling the page, which would still be moving at the next target.
    await touch("touchCancel");
    await expect.poll(() => page.evaluate("scrollY"), String(target)).toBeGreaterThan(before + 50);
  }

  test("a swipe over any picture or slider scrolls the page @full", async ({ page, site }) => {
    await page.goto(`${site.lesson}?chapter=all&heatmap.zoom=1`);
    await reachAll(page);
    const targets = await page
      .locator("canvas, svg[role=img], input[type=range], .tiles, .track")
      .filter({ visible: true })
      .and(page.locator(":not(.dial *)")) // a finger on a clock's face turns its hands
      .all();
    expect(targets.length).toBeGreaterThan(20);
    for (const target of targets) await expectSwipeToScroll(page, target);
  });

  test("a swipe passes the builder's preview", async ({ page, site }) => {
    await page.goto(`${site.lesson}?view=builder`);
    const section = (await reach(page, "builder")).locator("section:has(.preview)");
    await expectSwipeToScroll(page, section);
  });

  test("a tap picks a cell, a token's number and a place on a chart", async ({ open }) => {
    const heatmap = await open("heatmap", { positions: 2, dimensions: 2, row: 1, column: 1 });
    await heatmap.getByRole("application").tap({ position: { x: 80, y: 40 } });
    await expect(heatmap.locator(".arithmetic")).toContainText("PE(0, 0)");
    const pipeline = await open("pipeline");
    await pipeline.locator(".node.sum").last().tap();
    await expect(pipeline.getByRole("radio", { name: "man" })).toBeChecked();
    const chart = pipeline.locator("canvas[width]");
    await chart.tap({ position: { x: (await chart.boundingBox()).width - 12, y: 60 } });
    await expect(pipeline.locator("#column")).toHaveValue("7");
  });
});

/** From now on, keeps what a screen reader would be told. */
const listen = (figure) =>
  figure.evaluate(({ shadowRoot }) => {
    window.heard = [];
    const regions = () => [
      ...shadowRoot.querySelectorAll("[role=status], [role=alert], [aria-live]"),
    ];
    const said = new Map(regions().map((region) => [region, region.textContent]));
    new MutationObserver(() => {
      for (const region of regions()) {
        const isRead = said.has(region) || region.role === "alert";
        if (isRead && region.textContent.trim() && region.textContent !== said.get(region))
          heard.push(region.textContent.trim());
        said.set(region, region.textContent);
      }
    }).observe(shadowRoot, { subtree: true, childList: true, characterData: true });
  });

for (const [name, settings, result] of [
  ["lab", { question: "free" }, /reached 95%|first/i],
  ["words", { part: "train" }, /“king” with “queen”|king.*queen/],
]) {
  test(`${name}: a screen reader hears that training began, then its result, and no more`, async ({
    open,
    page,
  }) => {
    const figure = await open(name, settings);
    await listen(figure);
    await figure.getByRole("button", { name: "Train", exact: true }).click();
    await expect(figure.getByRole("button", { name: "Train again" })).toBeVisible({
      timeout: 60_000,
    });
    expect(await page.evaluate("heard")).toEqual(["Training…", expect.stringMatching(result)]);
  });
}

test("a screen reader hears a picked cell's value and a refusal, but not a change of language", async ({
  open,
  page,
}) => {
  const figure = await open("heatmap", { dimensions: 3, row: 2, column: 0 });
  await listen(figure);
  await figure.getByRole("application").press("ArrowDown");
  await setOption(figure, "positions", 0);
  expect(await page.evaluate("heard")).toEqual([
    expect.stringContaining("0.14112"),
    "Use a whole number from 1 to 8,192.",
  ]);
  await listen(await open("order"));
  await page.locator("posenc-order").evaluate((element) => element.setAttribute("lang", "pt-BR"));
  await expect(page.locator(".caption")).toContainText("palavras soltas");
  expect(await page.evaluate("heard")).toEqual([]);
});

test("a very long paste is used whole, is safe from a second paste, and can be edited", async ({
  open,
}) => {
  const figure = await open("words", { part: "train", corpus: "own", word: "last" });
  const field = figure.locator("#text");
  const paste = (text) =>
    field.evaluate((element, pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", pasted);
      element.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }, text);
  const long = `${"a b c d e. ".repeat(10_000)}last a last`;
  await paste(long);
  await paste("more");
  await expect(field).toHaveAccessibleDescription(/110,011 characters/);
  expect((await field.inputValue()).length).toBeLessThan(2000);
  await figure.getByRole("button", { name: "Train", exact: true }).click();
  await expect(figure.locator(".caption")).toContainText("“last”");
  await figure.getByRole("button", { name: "Show all" }).click();
  await expect(field).toBeFocused();
  await field.press("Control+End");
  await field.pressSequentially("!?");
  expect((await field.inputValue()) === `${long}!?`).toBe(true);
  await paste(long);
  await figure.getByRole("button", { name: "Clear the text" }).click();
  await expect(field).toHaveValue("");
});
