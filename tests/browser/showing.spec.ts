import { expect, test } from "./fixtures.ts";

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

test("clocks: one cell is worked out, and the position follows a turned hand", async ({
  open,
  page,
}) => {
  const figure = await open("clocks");
  await expect(figure.locator(".caption")).toContainText(
    /4\s×\s0.25\s=\s1 rad: the sine is 0.84 and the cosine 0.54/,
  );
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
  const figure = await open("clocks", { stage: "bits", position: 7 });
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
  await page.goto(`${site.lesson}?lang=en#order`);
  await press(page.locator("section:has(#order)"), "block");
  await expect(page.locator(":popover-open")).toContainText("A Transformer is a stack of blocks");
});

test("new questions are a set of their own", async ({ open }) => {
  const numbers = (quiz) => quiz.getByRole("radio", { name: /^\d+$/ });
  await expect(numbers(await open("quiz"))).toHaveCount(30);
  await expect(numbers(await open("quiz", { set: "figures" }))).toHaveCount(3);
});

/** Where a takeaway's tip is, from the left of the window. */
const tipOf = (figure) =>
  figure.locator(".takeaway").evaluate((takeaway) => {
    const { left, width } = getComputedStyle(takeaway, "::before");
    return takeaway.getBoundingClientRect().x + parseFloat(left) + parseFloat(width) / 2;
  });

for (const [name, settings] of [
  ...["who", "attention", "order", "pipeline", "attempts", "clocks", "heatmap"].map((name) => [
    name,
    {},
  ]),
  ...["parallel", "words", "waves", "worked", "distance", "rotary", "checker", "models"].map(
    (name) => [name, {}],
  ),
  ["words", { part: "train", run: "yes" }],
  ["rotary", { scheme: "alibi" }],
]) {
  test(`${name} ${JSON.stringify(settings)}: the takeaway points up at its mark`, async ({
    open,
    page,
  }) => {
    // On a wide screen it stands beside the picture.
    await page.setViewportSize({ width: 700, height: 900 });
    const figure = await open(name, settings);
    const subject = figure.locator("[data-subject]");
    await expect(subject).toHaveCount(1);
    await expect(async () => {
      const [mark, takeaway] = [
        await subject.boundingBox(),
        await figure.locator(".takeaway").boundingBox(),
      ];
      expect(takeaway.y).toBeGreaterThan(mark.y);
      expect(Math.abs((await tipOf(figure)) - mark.x - mark.width / 2)).toBeLessThan(8);
    }).toPass({ timeout: 10_000 });
  });
}

test("a chart's subject is where a click on the chart finds that value", async ({ open, page }) => {
  const figure = await open("rotary", { scheme: "sinusoidal", position: 23 });
  const { x, y, width } = await figure.locator("[data-subject]").boundingBox();
  const slider = figure.getByRole("slider", { name: "Move both" });
  await slider.fill("2");
  await page.mouse.click(x + width / 2, y);
  await expect(slider).toHaveValue("23");
});

for (const [name, settings, pointed, lit] of [
  ["attempts", { scheme: "binary", words: 8 }, ".counter b", 3 + 1 + 8],
  ["parallel", {}, ".lane .token", 2],
  ["rotary", {}, ".turning td span", 3 * 2 + 2 + 1],
  ["worked", {}, ".outcome .position", 3],
  ["words", {}, "svg [data-subject]", 2],
]) {
  test(`${name}: pointing at a mark lights it in the other views`, async ({ open }) => {
    const figure = await open(name, settings);
    await figure.locator(pointed).first().hover({ force: true });
    await expect(figure.locator("[data-lit]")).toHaveCount(lit);
  });
}

test("waves: pointing at a word on the chart lights its row", async ({ open }) => {
  const figure = await open("waves");
  await figure.getByText("How far is each word").click();
  await figure.locator("[data-subject]").hover({ force: true });
  await expect(figure.locator("tr[data-lit]")).toContainText("king");
});

for (const [name, settings] of [
  ["attempts", { scheme: "binary" }],
  ["parallel", {}],
  ["clocks", {}],
  ["pipeline", {}],
]) {
  test(`${name}: Reset stops the film`, async ({ open }) => {
    const figure = await open(name, settings);
    if (name === "pipeline") await press(figure, "Previous step");
    else await figure.locator(".stepper").getByRole("slider").fill("2");
    await press(figure, "Play");
    await press(figure, "Reset");
    expect(await figure.getByRole("button", { name: "Pause" }).count()).toBe(0);
  });
}
