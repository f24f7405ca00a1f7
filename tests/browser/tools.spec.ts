import { writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { expect, reach, seriesOf, test } from "./fixtures.ts";
import { checkpoint } from "./states.ts";

const sample = (name) => fileURLToPath(new URL(`../data/tables/${name}`, import.meta.url));

test("checker: a file, a paste, an example and a refusal", async ({ page, site }) => {
  await page.goto(`${site.lesson}?lang=pt-BR`);
  await page.getByRole("button", { name: "Conferir minha tabela" }).click();
  const checker = await reach(page, "checker");
  await expect(checker.locator(".caption")).toContainText("Há um erro");
  await checker.locator("input[type=file]").setInputFiles(sample("degrees.csv"));
  await expect(checker.locator(".inside").getByRole("status").first()).toHaveText(
    /Há um erro.*Ângulos em graus.*linha 1, coluna 0: vale 0,017452, e no artigo, 0,841471/s,
  );
  await expect(checker.locator("canvas")).toHaveCount(3);
  await checker.getByLabel("Ou cole aqui").fill("[[0. 1. ... 1.]]");
  await expect(checker.locator(".notice")).toContainText("Linha 1: A impressão foi abreviada");
  await expect(checker.locator("canvas")).toHaveCount(0);
  await checker.getByRole("radio", { name: "A do artigo" }).check();
  await expect(checker.locator(".headline")).toContainText("Correta");
  await expect(page).toHaveURL(/view=checker.*checker.example=paper$/);
  await checker.getByRole("radio", { name: "Sua tabela" }).check();
  await expect(checker.locator(".notice")).toContainText("A impressão foi abreviada");
});

test("models: nothing is fetched before the click, and then only ranges", async ({
  open,
  page,
}) => {
  const [file, ranges] = [checkpoint("wpe.weight"), []];
  await page.route("https://huggingface.co/**", (route) => {
    const [begin, last] = route.request().headers().range.match(/\d+/g).map(Number);
    ranges.push(last + 1 - begin);
    return route.fulfill({
      status: 206,
      body: file.subarray(begin, last + 1),
      headers: { "Access-Control-Allow-Origin": "*" },
    });
  });
  const models = await open("models");
  await expect(models.locator(".subtitle").last()).toContainText("GPT-2 (recorded");
  const curve = models.locator(".curve").last();
  const before = await curve.getAttribute("d");
  await models.getByRole("slider").fill("120");
  await expect(curve).not.toHaveAttribute("d", before);
  expect(ranges).toEqual([]);
  await models.getByLabel("name or address").fill("https://huggingface.co/a/b/tree/main");
  await models.getByRole("button", { name: "Fetch its table" }).click();
  await expect(models.locator(".caption")).toContainText("These axes hold 100%");
  for (const view of ["Main axes", "Table", "Similarity", "Spectrum"]) {
    await models.getByRole("radio", { name: view, exact: true }).check();
    await expect(models.locator("canvas")).toHaveCount(2);
  }
  // Its 64 rows hold two waves of 32.
  await expect(models.locator(".caption")).toContainText("holds 100% of its variance (cycles: 2,");
  expect(ranges).toEqual([8, file.length - 8 - 1024, 1024]);
  const [spectrum] = await seriesOf(models.locator("posenc-ui-chart").last());
  expect(spectrum[1]).toBeCloseTo(1, 4);
});

test("models: a file with no table points to the config, where RoPE is drawn or named as missing", async ({
  open,
}) => {
  const models = await open("models", { view: "components" });
  await models
    .locator("input[type=file]")
    .setInputFiles({ name: "m.safetensors", mimeType: "", buffer: checkpoint("q_proj.weight") });
  await expect(models.locator(".notice")).toContainText("no position table");
  await models.getByLabel("Matrix").selectOption("0");
  await expect(models.locator("canvas")).toHaveCount(2);
  await models.getByRole("button", { name: "RoPE from a config" }).click();
  const config = models.getByLabel("paste a config");
  await config.fill(
    '{"head_dim": 4, "rope_theta": 100, "max_position_embeddings": 50, "rope_scaling": {"type": "linear", "factor": 4}}',
  );
  await expect(models.locator(".caption")).toContainText("stretches 2 of the 2 waves");
  const [before, after] = await seriesOf(models.locator("posenc-ui-chart"));
  expect([...before, ...after].map(Math.round)).toEqual([6, 63, 25, 251]);
  await config.fill('{"model_type": "novel", "limit": Infinity}');
  await expect(models.locator(".notice")).toContainText("does not state rope_theta");
  await config.fill('NovelConfig {"model_type": "novel", "head_dim": 4, "rope_theta": 100}');
  await expect(models.locator(".caption")).toContainText("follow the config's keys");
  await models.getByRole("radio", { name: "ModernBERT" }).check();
  // 2π × base^(62/64), for the bases 10,000 and 160,000.
  await expect(models.locator(".caption")).toContainText(/47,117 positions.*691,307/);
  await models.getByRole("button", { name: "Undo" }).click();
  await expect(config).toHaveValue(/novel/);
  await config.fill('{"model_type": "gpt2", "n_embd": 768}');
  await expect(models.locator(".notice")).toContainText("no RoPE settings");
});

test("models: BERT's and a ViT's tables open with no network, and give way to a file", async ({
  open,
  page,
}) => {
  const fetched = [];
  page.on("request", (request) => /huggingface/.test(request.url()) && fetched.push(request.url()));
  const models = await open("models", { recording: "bert" });
  // As in tests/data/models/tables.json.
  await expect(models.locator(".caption")).toContainText("255 and 256 have a cosine of 0.65");
  await models.getByRole("radio", { name: "ViT" }).check();
  await expect(models.locator(".caption")).toContainText(/cosine of 0\.81 .* and 0\.79/);
  await expect(models.locator(".mosaic input")).toHaveCount(14 * 14);
  const buffer = checkpoint("vit.embeddings.position_embeddings", 17);
  await models.locator("input[type=file]").setInputFiles({ name: "v.st", mimeType: "", buffer });
  await expect(models.locator(".mosaic input")).toHaveCount(4 * 4);
  await models.getByRole("radio", { name: "GPT-2" }).check();
  await expect(models.locator(".caption")).toContainText("helix");
  expect(fetched).toEqual([]);
});

test("models: an image's table is named, and drawn on its grid", async ({ open }) => {
  const models = await open("models");
  const buffer = checkpoint("vit.embeddings.position_embeddings", 17);
  await models.locator("input[type=file]").setInputFiles({ name: "v.st", mimeType: "", buffer });
  await expect(models.locator(".subtitle").first()).toHaveText("v.st");
  // Patch 10 is the file's row 11. Its neighbours are one row back, and four.
  const row = (at) => [0, 1, 2, 3].map((column) => Math.sin((Math.PI * at) / 16 + column));
  const dot = (first, second) =>
    row(first).reduce((sum, each, at) => sum + each * row(second)[at], 0);
  const cosine = (at) => (dot(11, at) / Math.sqrt(dot(11, 11) * dot(at, at))).toFixed(2);
  await expect(models.locator(".caption")).toContainText(
    new RegExp(`4 × 4 patches.*class token.*cosine of ${cosine(10)} .* and ${cosine(7)} `),
  );
});

/** Holds back the page's messages to its workers, one call of `release` at a time. */
function holdWorkers() {
  const { postMessage } = Worker.prototype;
  const held = [];
  Worker.prototype.postMessage = function (...args) {
    held.push(() => postMessage.apply(this, args));
  };
  window.release = (isForGood) => {
    if (isForGood) Worker.prototype.postMessage = postMessage;
    for (const send of held.splice(0)) send();
  };
}

for (const [name, rows, columns] of [
  ["checker", 8192, 4096],
  ["models", 2048, 1024],
]) {
  test(`${name}: a long analysis shows its progress, can be cancelled, and can be run again @full`, async ({
    open,
    page,
  }) => {
    await page.addInitScript(holdWorkers);
    const figure = await open(
      name,
      name === "checker" ? { example: "none" } : { view: "components" },
    );
    async function choose(bytes) {
      const path = test.info().outputPath(`${bytes.length}.safetensors`);
      await writeFile(path, bytes);
      await figure.locator("input[type=file]").setInputFiles(path);
    }
    await choose(checkpoint("wpe.weight", rows, columns));
    const bar = figure.getByRole("progressbar", { name: "Analysing…" });
    const share = () => page.evaluate("release()").then(() => bar.evaluate(({ value }) => value));
    await expect.poll(share, { intervals: [250] }).toBeGreaterThan(0);
    await figure.getByRole("button", { name: "Cancel" }).click();
    await expect(figure.locator(".notice")).toHaveText("Cancelled.");
    await expect(bar).toHaveCount(0);
    await expect.poll(() => page.workers().length).toBe(0);

    await page.evaluate("release(true)");
    await choose(checkpoint("wpe.weight"));
    // The checker knows no formula for it, so it also charts the frequencies.
    await expect(figure.locator("canvas")).toHaveCount(name === "checker" ? 3 : 2);
    await expect(figure.locator(".notice")).toHaveCount(0);
  });
}

test("checker: an output alone asks for its input, and an inferred axis is in the headline", async ({
  open,
}) => {
  const checker = await open("checker");
  const file = (name) => fileURLToPath(new URL(`../data/homework/${name}.npy`, import.meta.url));
  await checker.getByLabel("Open or drop your table").setInputFiles(file("y-head-axis"));
  await checker.getByLabel("Or add the input").setInputFiles(file("x"));
  await expect(checker.locator(".headline")).toHaveText("Correct, if axis 1 is your time axis.");
});

test("checker: one tap settles what depends, and a new file forgets the last one's input", async ({
  open,
}) => {
  const checker = await open("checker");
  const file = (name) => fileURLToPath(new URL(`../data/${name}`, import.meta.url));
  const [picker, headline] = [checker.locator("input[type=file]"), checker.locator(".headline")];
  await picker.first().setInputFiles(file("homework/y-rope.npy"));
  await checker.getByLabel("Or add the input").setInputFiles(file("homework/x.npy"));
  await expect(headline).toContainText("Correct");
  await picker.first().setInputFiles(file("reported/cosine-twice.csv"));
  await expect(headline).toHaveText("It depends on what you meant.");
  await checker.getByRole("button", { name: "I meant a table to add" }).click();
  await expect(headline).toHaveText("There is a mistake.");
  await checker.getByRole("button", { name: "I meant half of RoPE's cache" }).click();
  await expect(headline).toHaveText("Correct as a cache for RoPE.");
});
