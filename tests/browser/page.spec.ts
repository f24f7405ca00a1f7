import { readdirSync, readFileSync } from "node:fs";
import { dist, expect, reach, reachAll, setOption, test, unfold } from "./fixtures.ts";

for (const place of ["a file", "a sub-path"]) {
  test(`the lesson runs from ${place} and asks for nothing but its own parts, once each`, async ({
    page,
    site,
  }) => {
    const address = place === "a file" ? dist("index.html").href : site.lesson;
    const requests = [];
    page.on(
      "request",
      (request) => request.url().startsWith("blob:") || requests.push(request.url()),
    );
    await page.goto(address);
    await expect(page.locator("posenc-who .caption")).toContainText("the answer is “dog”");
    await reachAll(page);
    const parts = address.replace("index.html", "parts/");
    expect(requests.filter((request) => !request.startsWith(parts))).toEqual([address]);
    expect(requests).toEqual([...new Set(requests)]);
  });
}

test("the scripts are ASCII, so a host's encoding cannot garble them", () => {
  const scripts = ["posenc.js", ...readdirSync(dist("parts")).map((name) => `parts/${name}`)];
  expect(scripts.filter((name) => readFileSync(dist(name)).some((byte) => byte > 127))).toEqual([]);
});

test.describe("in a Brazilian browser", () => {
  test.use({ locale: "pt-BR" });

  test("the language comes from the browser, unless the link names one", async ({ page, site }) => {
    await page.goto(site.lesson);
    await expect(page.locator("posenc-who .question")).toHaveText("Quem mordeu?");
    await expect(page.locator("html")).toHaveAttribute("lang", "pt-BR");
    await page.goto(`${site.lesson}?lang=en`);
    await expect(page).toHaveTitle(/How Transformers know word order/);
    await page.goto(`${site.lesson}?lang=xx&embed=nothing`);
    await expect(page.locator(".notices .notice")).toHaveText([
      /lang: Use en ou pt-BR/,
      /figura que não existe/,
    ]);
  });
});

test("the address reproduces the view, long text and unvisited figures included", async ({
  page,
  site,
}) => {
  const sentence = "Uma frase & tanto #1 ".repeat(30);
  await page.goto(`${site.lesson}?heatmap.base=100`);
  const pipeline = await unfold(await reach(page, "pipeline"));
  await pipeline.getByLabel("Your sentence").fill(sentence);
  await pipeline.getByLabel("Position scheme").selectOption("binary");
  await page.getByLabel("Language").selectOption("pt-BR");
  await expect(pipeline.getByLabel("Sua frase")).toHaveValue(sentence);
  await expect(page).toHaveURL(/lang=pt-BR.*heatmap.base=100.*pipeline.scheme=binary#z=/);
  await page.reload();
  await expect(pipeline.getByLabel("Sua frase")).toHaveValue(sentence);
  await expect(pipeline.getByLabel("Esquema de posição")).toHaveValue("binary");
  await pipeline.getByRole("button", { name: "Reiniciar" }).click();
  await expect(page).toHaveURL(`${site.lesson}?lang=pt-BR&v=2&heatmap.base=100`);
  await expect((await reach(page, "heatmap")).locator("#base")).toHaveValue("100");
});

for (const [source, addressOn] of [
  ["its parts", (site) => site.lesson],
  ["one script", (site) => site.add(`<body><script data-page src="${site.script}"></script>`)],
]) {
  test(`from ${source}, the contents list jumps to a chapter, and figures wait until they are reached`, async ({
    page,
    site,
  }) => {
    await page.goto(addressOn(site));
    // Once the last chapter is there and a later figure has drawn, the heatmap has had its chance.
    await expect(page.locator("#reference")).toBeAttached();
    await reach(page, "quiz");
    await expect(page.locator("posenc-heatmap .waiting")).toHaveCount(1);
    await expect(page.locator("posenc-heatmap canvas")).toHaveCount(0);
    await page.getByText("Contents").click();
    await page.locator("nav").getByRole("button", { name: "Sines and cosines" }).click();
    await expect(page.getByRole("heading", { name: "Sines and cosines" })).toBeInViewport();
    await expect(page.locator("posenc-heatmap canvas")).toHaveCount(1);
  });
}

test("printing draws every figure, in the light theme, within the page's width @full", async ({
  page,
  site,
}) => {
  await page.goto(`${site.lesson}?theme=dark`);
  await reach(page, "pipeline");
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await expect(page.locator("#reference")).toBeAttached();
  await expect(page.locator(".waiting, .root.dark")).toHaveCount(0);
  const widths = await page
    .locator("figure, canvas, svg")
    .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().width));
  expect(Math.max(...widths)).toBeLessThanOrEqual(680);
});

test("elements take attributes, and leave the address alone", async ({ page, site }) => {
  const address = site.add(
    `<posenc-heatmap positions="12" dimensions="oops"></posenc-heatmap><script src="${site.script}"></script>`,
  );
  await page.goto(address);
  const figure = await reach(page, "heatmap");
  await expect(figure.locator("#dimensions-problem")).toHaveText(
    "Use a whole number from 1 to 4,096.",
  );
  await figure.evaluate((element) => element.setAttribute("dimensions", "6"));
  await expect(figure.getByRole("application")).toHaveAccessibleName(/12 positions.*6 dimensions/);
  await setOption(figure, "positions", 7);
  await expect(figure.getByRole("application")).toHaveAccessibleName(/7 positions/);
  expect(page.url()).toBe(address);
});

test("on a phone, the contents list shows the whole path at once, and opens to the rest", async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto(`${site.lesson}?lang=pt-BR`);
  await page.locator("summary", { hasText: "Sumário" }).click();
  await expect(page.locator("nav")).toBeInViewport({ ratio: 1 });
  await expect(page.locator("nav button", { hasText: "Teste o que" })).toBeInViewport({ ratio: 1 });
  await page.locator("nav summary").last().click();
  await page.locator("nav button").last().click();
  await expect(page.getByRole("dialog", { name: "Projetar em aula" })).toBeInViewport();
});

test("the header is one row at any width, in either language", async ({ page, site }) => {
  await page.goto(site.lesson);
  const header = page.locator("posenc-lesson header");
  for (const language of ["en", "pt-BR"]) {
    await header.locator("select").selectOption(language);
    await expect(header.locator(".tab").first()).toHaveText(language === "en" ? "Lesson" : "Aula");
    for (const width of [360, 412, 461, 521, 661, 1021, 1366]) {
      await page.setViewportSize({ width, height: 740 });
      expect((await header.boundingBox()).height, `${language}, ${width} px`).toBeLessThan(50);
    }
  }
});

test.describe("while the engine is still compiling", () => {
  test.beforeEach(({ page }) =>
    page.addInitScript(() => {
      const { compile } = WebAssembly;
      const released = new Promise((resolve) => (window.release = resolve));
      WebAssembly.compile = (binary) => released.then(() => compile(binary));
    }),
  );

  test("a jump from the contents keeps a link's setting over a teacher's", async ({
    page,
    site,
  }) => {
    const course = JSON.stringify({
      version: 1,
      page: {},
      figures: { heatmap: { positions: "32" } },
    });
    await page.goto(
      `${site.add(`<body><script data-page='${course}' src="${site.script}"></script>`)}?heatmap.positions=100`,
    );
    await page.getByText("Contents").click();
    await page.locator("nav").getByRole("button", { name: "Sines and cosines" }).click();
    await expect(page.getByRole("heading", { name: "Sines and cosines" })).toBeInViewport();
    await page.evaluate("release()");
    await expect(page.locator("posenc-heatmap #positions")).toHaveValue("100");
  });

  test("printing brings in every chapter, with its figures", async ({ page, site }) => {
    await page.goto(site.lesson);
    await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
    await expect(page.locator("posenc-quiz figure")).toBeAttached();
  });
});
