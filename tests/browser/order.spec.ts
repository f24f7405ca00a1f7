import { expect, test } from "./fixtures.ts";

for (const preset of ["scrambled", "negation", "repeated", "own"]) {
  test(`${preset}: only positions let the block see the order`, async ({ open }) => {
    const figure = await open("order", { preset }, "pt-BR");
    expect(new Set(await figure.locator(".change").allTextContents())).toEqual(new Set(["0"]));
    await expect(figure.locator(".caption")).toContainText("palavras soltas");
    await figure.getByLabel("Esquema de posição").selectOption("sinusoidal");
    await expect(figure.locator(".caption")).toContainText("Agora o bloco distingue as frases");
    await expect(figure.locator(".change").last()).toHaveText(/^0,\d+$/);
  });
}

test("shuffling gives a new order, and one word cannot be shuffled", async ({ open }) => {
  const figure = await open("order", { preset: "own" });
  const before = await figure.getByRole("listitem").allTextContents();
  await figure.getByRole("button", { name: "Shuffle" }).click();
  await expect(figure.getByRole("listitem")).not.toHaveText(before);
  for (const sentence of ["alone", ""]) {
    await figure.getByLabel("Your sentence").fill(sentence);
    await expect(figure.locator(".notice")).toContainText("at least two words");
  }
});

test("swapping two copies of one word is not called a bag of words when positions are on", async ({
  open,
}) => {
  const figure = await open("order", { preset: "own", sentence: "no no", scheme: "sinusoidal" });
  await expect(figure.locator(".caption")).toContainText("the very same sentence");
});

test("words can be dragged into any order, and a new example starts in its own", async ({
  open,
}) => {
  const figure = await open("order");
  const words = figure.locator(".tile bdi");
  await figure
    .locator(".tile")
    .nth(2)
    .dragTo(figure.locator(".tile").first(), { targetPosition: { x: 2, y: 10 } });
  await expect(words).toHaveText(["bit", "The", "man", "the", "dog"]);
  await figure.getByRole("button", { name: "Shuffle" }).click();
  await figure.getByLabel("Example").selectOption("negation");
  await expect(words).toHaveText("I did study and I did not pass".split(" "));
});
