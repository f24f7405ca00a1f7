import { expect, reach, unfoldedTest as test } from "./fixtures.ts";

const type = (figure, name, value) =>
  figure.getByRole("textbox", { name, exact: true }).fill(String(value));
const choose = (figure, name) => figure.getByRole("radio", { name, exact: true }).press("Space");
const press = (figure, name) => figure.getByRole("button", { name, exact: true }).press("Enter");
const caption = (figure) => expect(figure.locator(".caption").last());

test("words: position moves the three points together, and the view turns", async ({ open }) => {
  const figure = await open("words", {}, "pt-BR");
  await type(figure, "Posição", 0);
  await expect(figure.getByRole("row", { name: "rei" })).toContainText("(0,21; 1,45; 0,67)");
  await caption(figure).toContainText("a 0,07 de “rainha” e a 0,86 de “estrada”");
  const before = await figure.getByRole("img").innerHTML();
  await figure.getByRole("slider", { name: "Girar" }).press("PageDown");
  expect(await figure.getByRole("img").innerHTML()).not.toBe(before);
});

test("words: trained vectors have neighbours, and reach the pipeline with unknown words marked", async ({
  open,
}) => {
  const figure = await open("words", { part: "train" }, "pt-BR");
  await press(figure, "Treinar");
  await caption(figure).toHaveText(
    /“rei” com “rainha” é (0,[89]\d|1,00), e com “estrada”, −?0,[0-3]/,
  );
  await type(figure, "Palavra", "Estrada");
  await expect(figure.locator(".bars li").first()).toContainText(/rua|avenida/);
  await type(figure, "Palavra", "<b>mago</b>");
  await expect(figure.locator(".notice")).toContainText("“<b>mago</b>” não aparece");
  await press(figure, "Usar estes vetores no fluxograma");
  await expect((await reach(figure, "pipeline")).locator(".word")).toHaveText([
    "O",
    "rei",
    "visita",
    "o",
    "mago (?)",
  ]);
});

test("words: a text that is too short is told so", async ({ open }) => {
  const figure = await open("words", {
    part: "train",
    corpus: "own",
    text: "too short",
    run: "yes",
  });
  await expect(figure.locator(".notice")).toContainText("at least 5 different words");
});

test("parallel: the RNN steps through the words, and the costs follow N", async ({ open }) => {
  const figure = await open("parallel", { step: 1 });
  await expect(figure.locator(".lane .current")).toHaveCount(1 + 9);
  await press(figure, "Next step");
  await expect(figure.locator(".lane .current")).toHaveText("king");
  await figure.getByRole("slider", { name: "Tokens" }).press("End");
  await caption(figure).toHaveText(/1,000,000 steps.*1,000,000,000,000 pairs: 4 TB/);
});

test("attempts: each scheme opens on its flaw, and the scorecard follows the settings", async ({
  open,
}) => {
  const figure = await open("attempts");
  await figure.getByRole("slider", { name: "Position" }).press("End");
  await caption(figure).toContainText("At position 24, “dog” and “man” look almost the same");
  await choose(figure, "Fraction");
  await caption(figure).toContainText("1 in the short one, but 0.17 in the one of 25 words");
  await choose(figure, "Binary");
  await figure.getByRole("slider", { name: "Position" }).fill("8");
  await expect(figure.locator(".counter")).toHaveText([
    /7\s*00111.*4 bits differ/s,
    /8\s*01000/,
    /24\s*11000.*1 bit differs/s,
  ]);
  await expect(figure.getByRole("button", { name: /^Sinusoidal.*holds$/ })).toHaveCount(5);
  await type(figure, "Dimensions (d)", 4);
  await press(figure, "Binary, Unique: fails");
  await caption(figure).toContainText("too few dimensions");
});

test("waves: a slow wave tells, the fastest misleads, and so do 16 dimensions", async ({
  open,
}) => {
  const figure = await open("waves", {}, "pt-BR");
  await caption(figure).toHaveText(/como na frase.*64 dimensões, acertam/);
  await figure.getByRole("slider", { name: "Par" }).press("Home");
  await expect(figure.locator("tbody td:nth-child(2)")).toHaveText(["0,84", "−0,76", "0,99"]);
  await caption(figure).toContainText("Esta onda engana");
  // Seven places turn pair i by 7 / 10000^(i/32) rad, which is over 0.25 up to pair 11.
  await expect(figure.locator(".face")).toHaveCount(12);
  await expect(figure).toContainText("Em 20 relógios mais lentos");
  await type(figure, "Dimensões (d)", 16);
  await caption(figure).toContainText("até os vetores inteiros erram");
});

test("worked: the example, its slips, and filling in", async ({ open, page }) => {
  const figure = await open("worked");
  await caption(figure).toContainText(
    "(0.14112, −0.98999, 0.00646), and the sum is (0.92112, −0.34999, 0.56646)",
  );
  await figure.getByLabel("Each column gets").press("Space");
  await caption(figure).toContainText("gives (0.14112, 0.99998,");
  await figure.getByLabel("Calculator in degrees").press("Space");
  await caption(figure).toContainText("gives (0.05234,");
  await choose(figure, "Fill them in");
  await expect(figure.locator(".sheet")).not.toContainText("464");
  const entry = figure.getByLabel("Dimension 0: value");
  for (const [typed, judgement] of [
    ["0,05", /degrees would give/],
    ["0,14", /Right/],
  ]) {
    await entry.fill(typed);
    await page.keyboard.press("Enter");
    await expect(entry).toHaveAccessibleDescription(judgement);
  }
});

test("distance: dragging the two words turns the hands, and keeps the angles", async ({
  open,
  page,
}) => {
  const figure = await open("distance");
  const { x, y, width } = await figure.locator(".pair").boundingBox();
  await page.mouse.move(x + 60, y + 15);
  await page.mouse.down();
  await page.mouse.move(x + width, y + 15, { steps: 3 });
  await page.mouse.up();
  await expect(figure.locator("#position")).toHaveValue("12");
  await expect(figure.locator(".reading")).toHaveText([
    / 3 rad/,
    /1.5 rad/,
    /0.75 rad/,
    /0.375 rad/,
  ]);
  const tips = await figure
    .locator(".hand")
    .evaluateAll((hands) =>
      hands.map(({ cx, cy }) => Math.atan2(cx.baseVal.value, -cy.baseVal.value)),
    );
  expect(tips.at(-2)).toBeCloseTo(12 / 8, 4);
  expect(tips.at(-1)).toBeCloseTo(15 / 8, 4);
});

test("distance: the product holds along a diagonal, and the decay rises again", async ({
  open,
}) => {
  const figure = await open("distance", { positions: 64, position: 10, offset: 3, dimensions: 2 });
  await expect(figure.locator(".product")).toContainText("PE(10) · PE(13) = −0.99");
  await type(figure, "Position p", 50);
  await expect(figure.locator(".product")).toContainText("PE(50) · PE(53) = −0.99");
  await open("distance", { positions: 64, dimensions: 512 });
  await expect(figure.locator(".trend")).toContainText("first rises again at offset 44");
});
