import { generate } from "lean-qr/nano";
import { expect, fromContents, reach, test } from "./fixtures.ts";
import { settle } from "./states.ts";

test.use({ reducedMotion: "reduce", viewport: { width: 1280, height: 720 } });

/** Runs in the page: which slide it is, its scale, and whatever sticks out of the screen. */
function measure(slide) {
  const within = (root) =>
    [...root.querySelectorAll("*")].flatMap((each) => [
      each,
      ...(each.shadowRoot ? within(each.shadowRoot) : []),
    ]);
  const all = within(slide);
  const outside = all.filter((each) => {
    const { left, top, right, bottom, width } = each.getBoundingClientRect();
    const isOff = left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
    return width > 0 && isOff && !each.closest(".unseen, svg *");
  });
  const { width, height } = slide.getBoundingClientRect();
  const has = (selector) => all.some((each) => each.matches(selector));
  return {
    count: slide.getRootNode().querySelector("nav > span").textContent,
    figure: slide.firstElementChild.localName,
    isDrawn: has(".side, .predict") && !has(".waiting"),
    outside: outside.map(({ localName }) => localName),
    fills: Math.max(width / innerWidth, height / innerHeight) > 0.8,
    isLarge: Number(slide.style.scale) >= innerHeight / 720,
  };
}

test("every slide fills the screen at both sizes, with nothing off it @full", async ({
  page,
  site,
}) => {
  test.slow();
  await page.goto(`${site.lesson}?view=present&lang=pt-BR`);
  const counter = page.locator("dialog nav > span");
  const total = Number((await counter.textContent()).split("/")[1]);
  const seen = new Set();
  const sizes = [
    { width: 1280, height: 720 },
    { width: 1920, height: 1080 },
  ];
  const slide = page.locator(".slide");
  for (const [pass, size] of sizes.entries()) {
    await page.setViewportSize(size);
    for (let step = 0; step < total; step++) {
      // The count comes with the measures, so that each press is known to have shown its own slide.
      const count = `${pass ? total - step : step + 1} / ${total}`;
      let name = "";
      const look = async () => {
        const { figure, ...measures } = await slide.evaluate(measure);
        name = figure;
        return measures;
      };
      await expect
        .poll(look, { intervals: [30] })
        .toEqual({ count, isDrawn: true, outside: [], fills: true, isLarge: true });
      seen.add(name);
      await page.keyboard.press(pass ? "PageUp" : "PageDown");
    }
  }
  await page.keyboard.press("Escape");
  await expect(page.locator("#reference")).toBeAttached();
  const figures = await page
    .locator(".figure:not(posenc-check)")
    .evaluateAll((all) => all.map(({ localName }) => localName));
  expect([...seen].sort()).toEqual([...figures, "div"].sort());
});

test("a prediction stands alone with its QR code, keys step on, and Escape leaves", async ({
  page,
  site,
}) => {
  await page.goto(`${site.lesson}?chapter=learned&lang=en&v=2&lab.seed=5`);
  await expect(page.locator("#learned")).toBeVisible();
  await page.locator("#learned").evaluate((heading) => heading.scrollIntoView());
  await fromContents(page, "Present in class");
  const slide = page.locator(".slide");
  await expect(slide.locator("posenc-helix")).toBeVisible();
  await page.keyboard.press("ArrowRight");
  await expect(slide.getByText("Which learns this layout sooner?")).toBeVisible();
  await expect(slide.locator(".chips, .training, .plot").locator("visible=true")).toHaveCount(0);

  const address = `${site.lesson}?lang=en&chapter=learned&v=2&lab.seed=5&lab.question=record&lab.run=no#figure-lab`;
  const code = slide.getByRole("link", { name: "Try it on your phone" });
  await expect(code).toHaveAttribute("href", address);
  const modules = await code.locator("canvas").evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return [...data].filter((_, at) => at % 4 === 0).map((red) => red === 0);
  });
  const [expected, side] = [generate(address), modules.length ** 0.5];
  expect(side).toBe(expected.size + 8);
  expect(modules).toEqual(
    modules.map((_, at) => expected.get((at % side) - 4, Math.floor(at / side) - 4)),
  );

  // The class's vote starts the run, and going back takes the result away again.
  await slide.getByRole("button", { name: "The learned table" }).click();
  await expect(slide.getByText("Your prediction:")).toBeVisible();
  await expect(slide.locator(".plot")).toBeVisible();
  await page.keyboard.press("ArrowLeft");
  await expect(slide.locator(".plot")).toHaveCount(0);

  await page.locator("dialog select").first().selectOption({ label: "One wave is not enough" });
  await expect(slide.locator(".predict")).toBeVisible();
  await expect(slide.locator(".answer")).toBeHidden();
  await expect(code).toHaveAttribute("href", /#figure-waves$/);
  await expect(code.locator("canvas")).toBeVisible();
  await page.keyboard.press("Space");
  await expect(slide.locator(".answer")).toBeVisible();
  await page.keyboard.press("ArrowRight");
  // A slider keeps the arrows, and a clicker still works from it.
  const pair = slide.getByRole("slider", { name: /^Pair/ });
  await pair.press("ArrowLeft");
  await expect(pair).toHaveValue("1");
  await pair.press("PageDown");
  await expect(slide.locator("posenc-worked")).toBeVisible();

  await page.keyboard.press("Escape");
  await expect(page.locator("dialog")).toHaveCount(0);
  await expect(page.locator("h1#worked")).toBeFocused();
  await expect(page).toHaveURL(/^(?!.*(view=|waves\.)).*chapter=worked/);
});

test("presenting leaves the lesson's figures as they were set", async ({ page, site }) => {
  await page.goto(`${site.lesson}?lang=en&chapter=order`);
  await expect(page.locator("#reference")).toBeAttached();
  await (await reach(page, "order")).locator("#scheme").selectOption("sinusoidal");
  await fromContents(page, "Present in class");
  await expect(page.locator(".slide")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.locator("dialog")).toHaveCount(0);
  await expect((await reach(page, "order")).locator("#scheme")).toHaveValue("sinusoidal");
});

test("an enlarged figure follows the pointer", async ({ page, site }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await page.goto(`${site.lesson}?view=present&lang=en`);
  const tiles = page.locator(".slide .tile");
  await expect(tiles).toHaveCount(5);
  await settle(page);
  await tiles.nth(1).dragTo(tiles.nth(4));
  await expect(tiles).toContainText(["the", "man", "bit", "the", "dog"]);
});
