import { expect, test } from "./fixtures.ts";

const TRAINED = { timeout: 60_000 };
const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();
const caption = (figure) => expect(figure.locator(".caption"));
const sentenceIn = (figure) =>
  expect.poll(async () => (await figure.locator(".word").allTextContents()).join(" "));
const centreOf = async (element) => {
  const { x, y, width, height } = await element.boundingBox();
  return [x + width / 2, y + height / 2];
};

async function drag(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 8 });
  await page.mouse.up();
}

/** The thickness of the last block's arcs, by the word that each lands on. */
const arcsOf = (figure) =>
  figure.locator(".model").evaluate((model) => {
    const arcs = [...model.querySelectorAll(".block")].at(-1).querySelectorAll(".arc");
    return Object.fromEntries(
      [...model.querySelectorAll(".word")].map((word, place) => [
        word.textContent,
        Math.round(10 * arcs[place].getAttribute("stroke-width")) / 10,
      ]),
    );
  });
const thickest = (figure) =>
  expect.poll(async () => Object.entries(await arcsOf(figure)).sort((a, b) => b[1] - a[1])[0][0]);

test("attention: a word keeps its arc wherever it is dragged, until there are positions", async ({
  open,
  page,
}) => {
  const figure = await open("attention");
  await caption(figure).toContainText("looks at every word", TRAINED);
  await press(figure, "Show the weights");
  const weights = (await figure.locator(".label").allTextContents()).map(Number.parseFloat);
  expect(Math.abs(weights.reduce((sum, weight) => sum + weight) - 100)).toBeLessThanOrEqual(3);
  const before = {
    dog: expect.closeTo(0.13 * weights[1], 0),
    man: expect.closeTo(0.13 * weights[4], 0),
  };
  await expect.poll(() => arcsOf(figure)).toMatchObject(before);
  const odds = await figure.locator(".odds").textContent();
  const word = (name) => figure.getByRole("button", { name, exact: true });
  await drag(page, await centreOf(word("dog")), await centreOf(word("who?")));
  await sentenceIn(figure).toBe("the bit the man dog who?");
  await word("dog").press("ArrowLeft");
  await page.keyboard.press("ArrowLeft");
  await sentenceIn(figure).toBe("the bit dog the man who?");
  await caption(figure).toContainText("the answer cannot change");
  expect(await arcsOf(figure)).toMatchObject(before);
  await expect(figure.locator(".odds")).toHaveText(odds);
  await press(figure, "Show the mix");
  await figure.getByLabel("With positions").check();
  await caption(figure).toContainText("depend on the order");
  await word("bit").click();
  await expect(figure.locator(".picture")).toContainText("The mix that “bit” fetches");
});

test("inside: the arc follows the biter, and a position alone flips the answer", async ({
  open,
  page,
}) => {
  const figure = await open("inside");
  const answer = expect(figure.locator(".answer b"));
  await caption(figure).toContainText("drag the 1 of “dog” to the right", TRAINED);
  await thickest(figure).toBe("dog");
  await press(figure, "Swap the nouns");
  await thickest(figure).toBe("man");
  await press(figure, "Passive");
  await sentenceIn(figure).toBe("the dog was bitten by the man who?");
  await thickest(figure).toBe("man");
  await press(figure, "Reset");
  const knob = figure.getByRole("slider", { name: "Position of “dog”" });
  await drag(page, await centreOf(knob), await centreOf(figure.locator(".tick", { hasText: "6" })));
  await expect(knob).toHaveAttribute("aria-valuenow", "6");
  await answer.toHaveText("man");
  await sentenceIn(figure).toBe("the dog bit the man who?");
  await knob.press("End");
  await caption(figure).toContainText("Training never used this position");
  await knob.press("Home");
  await answer.toHaveText("dog");
  await press(figure, "who?");
  await expect(figure.locator(".label")).toHaveText(Array(12).fill(/%$/));
});

test("rotary: the angles and the score hold as both tokens move", async ({ open, page }) => {
  const figure = await open("rotary");
  const numbers = (selector) => figure.locator(selector).allTextContents();
  const seen = async () => ({
    caption: await numbers(".caption"),
    angles: await numbers(".dials b"),
    value: await numbers("tr:has-text('value') td"),
  });
  await expect(figure.locator(".mark")).toHaveText(["k ↺ 4", "q ↺ 7", "k ↺ 4", "q ↺ 7"]);
  const [before, key] = [await seen(), await numbers("tr:has-text('key') td")];
  // A quarter turn of pair 1, at 100^(−1/3) rad a position, is 7.3 positions.
  const [x, y] = await centreOf(figure.locator(".face").nth(1));
  await drag(page, [x + 40, y], [x, y - 40]);
  const slider = figure.getByRole("slider", { name: "Move both" });
  await expect(slider).toHaveValue("11");
  expect(await seen()).toEqual(before);
  expect(await numbers("tr:has-text('key') td")).not.toEqual(key);
  await figure.getByLabel("Turn values too").check();
  expect((await seen()).value).not.toEqual(before.value);
  await figure.getByLabel("Pair the halves").check();
  expect((await seen()).angles).not.toEqual(before.angles);
  await figure.getByRole("radio", { name: "Table" }).check();
  await expect(figure.locator(".plus")).toHaveText(["+p11", "+p14"]);
  await expect(figure.locator(".mark")).toHaveCount(0);
  await figure.getByRole("radio", { name: "ALiBi" }).check();
  await caption(figure).toContainText("slope is 0.5, so at distance 3 it adds −1.5");
  await expect(figure.locator(".mark")).toHaveText([/−1.5/, /−1.5/]);
  await figure.getByRole("radio", { name: "T5" }).check();
  await figure.getByRole("slider", { name: "Distance" }).press("End");
  await caption(figure).toContainText("bucket 10");
});

test("printing from lower down the page shows trained models @full", async ({ page, site }) => {
  await page.goto(`${site.lesson}?lang=pt-BR#figure-heatmap`);
  await expect(page.locator("posenc-heatmap canvas").first()).toBeVisible();
  await page.evaluate(() => {
    const within = (root) =>
      [...root.querySelectorAll("*")].flatMap((each) => [
        each,
        ...(each.shadowRoot ? within(each.shadowRoot) : []),
      ]);
    const textOf = (name, selector) =>
      within(document)
        .find((each) => each.localName === `posenc-${name}`)
        .shadowRoot.querySelector(selector).textContent;
    const look = () => {
      window.paper = [
        textOf("who", ".none .reply"),
        textOf("who", ".caption"),
        textOf("attention", ".caption"),
        textOf("inside", ".answer b"),
        textOf("recap", ".answer b"),
      ];
    };
    addEventListener("afterprint", look, { once: true, capture: true });
  });
  await page.pdf({ pageRanges: "1" });
  expect(await page.evaluate("paper")).toEqual([
    expect.stringContaining("chutando"),
    expect.stringContaining("a resposta é “cão”"),
    expect.stringContaining("mistura as palavras"),
    "cão",
    "cão",
  ]);
});
