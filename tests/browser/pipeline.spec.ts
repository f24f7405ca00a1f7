import { fileURLToPath } from "node:url";
import { expect, exported, seriesOf, unfoldedTest as test } from "./fixtures.ts";

const MERMAID = fileURLToPath(
  new URL("../../node_modules/mermaid/dist/mermaid.min.js", import.meta.url),
);
const numbered = (count) => Array.from({ length: count }, (_, index) => `word${index}`).join(" ");

test("a typed sentence becomes embeddings plus position vectors", async ({ open }) => {
  const figure = await open("pipeline");
  await figure.getByLabel("Your sentence").fill("The cat saw the dog.");
  await expect(figure.locator(".node")).toHaveCount(15);
  const chart = figure.locator("posenc-ui-chart");
  await figure.getByRole("radio", { name: "0 The" }).check();
  const [firstThe] = await seriesOf(chart);
  await figure.locator(".node.sum").nth(3).click();
  await expect(figure.locator(".caption")).toContainText(
    "position 0 has the same embedding, but a different sum",
  );
  const [embedding, position, sum] = await seriesOf(chart);
  expect(embedding).toEqual(firstThe);
  [3, 0.3, 0.03, 0.003]
    .flatMap((angle) => [Math.sin(angle), Math.cos(angle)])
    .forEach((value, column) => {
      expect(position[column]).toBeCloseTo(value, 6);
      expect(sum[column]).toBeCloseTo(embedding[column] + value, 6);
    });
  await expect(figure.locator(".arithmetic").last()).toContainText("0.14112");
  await figure.getByLabel("Position scheme").selectOption("none");
  await expect(figure.locator(".caption")).toContainText("the very same sum");
});

test("a phone shows both copies of “the”, and the short example is one tap away", async ({
  open,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const figure = await open("pipeline");
  await expect(figure.locator(".word")).toHaveText(["the", "dog", "bit", "the", "man"]);
  await expect(figure.locator(".twins")).toHaveText(["same", "different", "different"]);
  await figure.getByRole("button", { name: "I ate earlier" }).click();
  await expect(figure.locator(".word")).toHaveText(["I", "ate", "earlier"]);
});

test("it steps through the stages, and resets", async ({ open }) => {
  const figure = await open("pipeline", { example: "story", step: 0, token: 1 });
  for (const nodes of [0, 5, 10, 15]) {
    await expect(figure.locator(".node")).toHaveCount(nodes);
    await expect(figure.locator(".bars")).toHaveCount(0);
    await figure.getByRole("button", { name: "Next step" }).press("Enter");
  }
  await expect(figure.locator(".bars li")).toHaveCount(4);
  await figure.getByRole("button", { name: "Reset" }).click();
  await expect(figure.locator(".node")).toHaveCount(0);
});

for (const words of [1, 60]) {
  test(`${words} words stay legible on a phone`, async ({ open, page }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    const figure = await open("pipeline", { sentence: numbered(words), token: words - 1 });
    await expect(figure.locator(".node.meaning").last()).toContainText(`word${words - 1}`);
    for (const node of await figure.locator(".node").all()) {
      const { x, width } = await node.boundingBox();
      expect(width).toBeGreaterThan(50);
      expect(x + width).toBeLessThan(360);
    }
  });
}

test("an empty sentence asks for a word, and one too long is refused and kept", async ({
  open,
}) => {
  const figure = await open("pipeline");
  const field = figure.getByLabel("Your sentence");
  await field.fill(" ?! ");
  await expect(figure.locator(".notice")).toContainText("Type at least one word");
  await field.fill(numbered(1024));
  await expect(figure.getByRole("radio")).toHaveCount(1024);
  await field.fill(numbered(1025));
  await expect(field).toHaveAccessibleDescription("That is too long: use at most 1,024 words.");
  await expect(field).toHaveValue(numbered(1025));
});

test("HTML stays text, in the page and in the exported SVG", async ({ open, page }) => {
  const sentence = '<img src=x onerror="alert(1)"> & \u0001 --> 猫';
  const figure = await open("pipeline", { sentence });
  await expect(figure.locator("img")).toHaveCount(0);
  const text = await page.evaluate(
    (source) => {
      const parsed = new DOMParser().parseFromString(source, "image/svg+xml");
      return parsed.querySelector("parsererror, img")
        ? "broken"
        : parsed.documentElement.textContent;
    },
    String(await exported(figure, "The whole figure: SVG")),
  );
  expect(text).toContain('<img src=x onerror="alert(1)"> & --> 猫');
});

async function renderWithMermaid(page, source) {
  await page.goto("about:blank");
  await page.addScriptTag({ path: MERMAID });
  return page.evaluate(async (text) => {
    document.body.innerHTML = (await mermaid.render("diagram", text)).svg;
    const labels = [...document.querySelectorAll(".node")].map((node) => node.textContent);
    return { labels, bold: document.querySelectorAll(".node b, .node strong, .node em").length };
  }, source);
}

for (const sentence of [
  'She said "hi" [twice] (or {not}) | #1 #quot; &amp;',
  "<b>bold</b> **not** _even_ `code` $$x$$ %% fa:fa-car",
  "end subgraph end; direction TB --> click 👋 não 猫",
]) {
  test(`Mermaid renders the source for: ${sentence}`, async ({ open, page }) => {
    const figure = await open("pipeline", { sentence });
    const words = await figure.locator(".chip bdi").allTextContents();
    const { labels, bold } = await renderWithMermaid(
      page,
      String(await exported(figure, "Mermaid")),
    );
    expect(labels).toHaveLength(3 * words.length + 2);
    // Mermaid drops the space at which it wraps a line.
    const squeezed = (text) => text.replaceAll(" ", "");
    expect(labels.map(squeezed)).toContain(squeezed(`Input: ${sentence}`));
    for (const word of words)
      expect(labels.some((label) => label.startsWith(`${word}(`))).toBe(true);
    expect(bold).toBe(0);
  });
}

test("Mermaid gets the first 60 words, and says so", async ({ open, page }) => {
  const figure = await open("pipeline", { sentence: numbered(200) });
  const source = String(await exported(figure, "Mermaid"));
  await expect(figure.locator("posenc-ui-exports")).toContainText("the first 60 words");
  await expect(figure.getByLabel("pipeline.mmd")).toHaveValue(source);
  const { labels } = await renderWithMermaid(page, source);
  expect(labels).toHaveLength(182);
  // Mermaid drops the space at which it wraps a line.
  expect(labels.join()).toMatch(/\(the ?first ?60 ?words\)/);
});
