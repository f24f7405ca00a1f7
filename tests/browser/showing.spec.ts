import { expect, reach, test } from "./fixtures.ts";

const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();
const sentenceIn = (figure) =>
  expect.poll(async () => (await figure.locator(".tile bdi").allTextContents()).join(" "));

async function trainedWho(open) {
  const figure = await open("who");
  await expect(figure.locator(".caption")).toContainText("the answer is “dog”", {
    timeout: 60_000,
  });
  return figure;
}

test("who: a drag, two taps or the keyboard swaps the nouns, and one model notices", async ({
  open,
  page,
}) => {
  const figure = await trainedWho(open);
  const tile = (word) => figure.locator(".tile", { hasText: word });
  const blind = () => figure.locator(".none .share").allTextContents();
  const before = await blind();
  await tile("dog").dragTo(tile("man"));
  await sentenceIn(figure).toBe("the man bit the dog");
  await expect(figure.locator(".sinusoidal .reply")).toHaveText("man ✓");
  expect(await blind()).toEqual(before);
  await tile("man").hover();
  await expect(figure.locator("[data-lit]")).toHaveText([/man/, /man/, /man/]);
  await tile("dog").click();
  await tile("man").click();
  await sentenceIn(figure).toBe("the dog bit the man");
  await tile("bit").press("Enter");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowLeft");
  await sentenceIn(figure).toBe("bit the dog the man");
  await expect(figure.locator(".unfamiliar")).toContainText("new to the models");
});

test("who: other words, the passive and the place of “not”", async ({ open }) => {
  const figure = await trainedWho(open);
  const reply = expect(figure.locator(".sinusoidal .reply"));
  await figure.locator(".tile", { hasText: "dog" }).click();
  await press(figure, "fox");
  await press(figure, "Swap the nouns");
  await press(figure, "Passive");
  await sentenceIn(figure).toBe("the fox was bitten by the man");
  await reply.toHaveText("man ✓");
  await press(figure, "Try “not”");
  await sentenceIn(figure).toBe("the team did not train but did win");
  await reply.toHaveText("yes ✓");
  await press(figure, "Move the “not”");
  await sentenceIn(figure).toBe("the team did train but did not win");
  await reply.toHaveText("no ✓");
});

test("attention: a step at a time, and a shuffle moves the average only with positions", async ({
  open,
}) => {
  const figure = await open("attention");
  await expect(figure.locator(".caption")).toContainText("gives each a score", { timeout: 60_000 });
  await expect(figure.locator(".weight, .cells")).toHaveCount(0);
  await press(figure, "Turn them into weights");
  const weights = (await figure.locator(".weight").allTextContents()).map(Number.parseFloat);
  expect(Math.abs(weights.reduce((sum, weight) => sum + weight) - 100)).toBeLessThanOrEqual(3);
  await press(figure, "Take the average");
  await press(figure, "Shuffle the words");
  await expect(figure.locator(".caption")).toContainText("exactly the same");
  await figure.getByLabel("With positions").check();
  await expect(figure.locator(".caption")).toContainText("depends on the order");
});

test("clocks: it plays when reached, pauses, and follows a turned hand", async ({ page, site }) => {
  await page.goto(`${site.lesson}?lang=en`);
  const figure = await reach(page, "clocks");
  await figure.evaluate((element) => element.scrollIntoView({ block: "center" }));
  await expect(figure.getByRole("radio", { name: "Waves" })).toBeChecked();
  expect(page.url()).not.toContain("clocks");
  await press(figure, "Pause");
  await figure.getByRole("slider").fill("0");
  // A quarter turn of the last hand, at 1/8 rad a position, is 12.6 positions.
  const { x, y, width, height } = await figure.locator(".dial").last().boundingBox();
  await page.mouse.move(x + width / 2, y + 2);
  await page.mouse.down();
  await page.mouse.move(x + width - 2, y + height / 2, { steps: 4 });
  await page.mouse.up();
  await figure.getByRole("radio", { name: "Table" }).check();
  await expect(figure.locator(".cell")).toHaveCount(14 * 8);
  await expect(figure.locator(".caption")).toContainText(
    "position 13: (0.4, 0.9, 0.2, 1.0, −0.1, −1.0, 1.0, −0.1)",
  );
});

test("under reduced motion, a film is stepped", async ({ open, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const figure = await open("clocks", { position: 7 });
  await press(figure, "Next step");
  await expect(figure.locator(".caption")).toContainText("Position 8 reads 0 0 0 1");
});

test("an answer waits for the prediction, and a term opens its entry", async ({ page, site }) => {
  await page.goto(`${site.lesson}?lang=en&chapter=waves`);
  const answer = page.getByText("because the wave has come round again");
  await expect(page.getByText("Predict first.").first()).toBeVisible();
  await expect(answer).toBeHidden();
  await page.getByRole("radio", { name: "Show me" }).check();
  await expect(answer).toBeVisible();
  await page.goto(`${site.lesson}?lang=en#pipeline`);
  await press(page.locator("section:has(#pipeline)"), "block");
  await expect(page.locator(":popover-open")).toContainText("A Transformer is a stack of blocks");
});

test("new questions are a set of their own", async ({ open }) => {
  const numbers = (quiz) => quiz.getByRole("radio", { name: /^\d+$/ });
  await expect(numbers(await open("quiz"))).toHaveCount(30);
  await expect(numbers(await open("quiz", { set: "figures" }))).toHaveCount(3);
});
