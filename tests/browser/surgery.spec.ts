import { startHub } from "../stand-in-hub.ts";
import { tinyFiles, tinyTokenizer } from "../tiny-models.ts";
import { test as base, dist, downloaded, expect, reach } from "./fixtures.ts";

const { config, weights } = tinyFiles("gpt_neox");
const CHANGED = {
  misshapen: { intermediate_size: 41 },
  deeper: { num_hidden_layers: 3 },
  bert: { model_type: "bert" },
};
const fileOf = (name, habit) =>
  ({
    "config.json": JSON.stringify({ ...config, ...CHANGED[habit] }),
    "tokenizer.json": JSON.stringify(tinyTokenizer(habit === "mismatch" ? { z: 99 } : {})),
    "model.safetensors": weights,
  })[name];

const test = base.extend({
  hub: async ({ errors }, use) => {
    const hub = await startHub(fileOf);
    await use(hub);
    hub.close();
    // The browser logs each failed request by itself.
    errors.splice(
      0,
      Infinity,
      ...errors.filter((error) => !error.startsWith("Failed to load resource")),
    );
  },
});

const press = (figure, name) => figure.getByRole("button", { name }).click();
const pick = (figure, name) => figure.getByRole("radio", { name, exact: true }).check();
const cached = (page) => page.evaluate(() => caches.keys());

async function load(figure, folder) {
  await figure.locator("#model").fill(folder);
  await press(figure, "Look up its size");
  await press(figure, /Load the model \(3\d(\.\d)? kB\)/);
}

test("offline, the recordings show that a shift wrecks GPT-2 and leaves RoPE as it was", async ({
  page,
  context,
}) => {
  await context.setOffline(true);
  await page.goto(
    `${dist("posenc-offline.html")}?lang=en&embed=surgery&surgery.operation=shift&surgery.sentence=One, two, three, four,`,
  );
  const figure = await reach(page, "surgery");
  await expect(figure.locator(".caption")).toContainText("exactly as it was");
  await expect(figure.locator(".origin")).toHaveText("Recorded from EleutherAI/pythia-14m");
  await expect(figure.locator(".loader")).toContainText("30.3 MB");
  await pick(figure, "GPT-2: table");
  await expect(figure.locator(".caption")).toContainText(/wrecks it.*was “five”/);
  await expect(figure.locator("tfoot td").first()).toContainText("five 53%");
  await pick(figure, "As trained");
  await expect(figure.locator("rect.after")).toHaveCount(0);

  await pick(figure, "Heads");
  await pick(figure, "Shuffle");
  await expect(figure.locator(".heads input")).toHaveCount(6 * 12);
  await expect(figure.locator(".caption")).toContainText("Layer 3, head 12 gives 100%");
  const arcs = figure.locator(".arcs").last();
  await expect(arcs.locator("path")).not.toHaveCount(0);
  const drawn = await arcs.innerHTML();
  await figure.getByRole("radio", { name: "Layer 2, head 3:" }).check();
  await expect(figure.locator(".caption")).toContainText("Layer 2, head 3 gives 83%");
  expect(await arcs.innerHTML()).not.toBe(drawn);

  await pick(figure, "Long text");
  await expect(figure.locator(".caption")).toContainText("simply ends. It has 1,024 rows");
});

test("it opens on the question's shift, where equal losses have equal bars", async ({ open }) => {
  const figure = await open("surgery");
  await expect(figure.getByRole("radio", { name: "Shift" })).toBeChecked();
  const heights = (side) =>
    figure.locator(`rect.${side}`).evaluateAll((bars) => bars.map((bar) => bar.getBBox().height));
  const [before, after] = [await heights("before"), await heights("after")];
  expect(before).toHaveLength(12);
  expect(after).toEqual(before.map((height) => expect.closeTo(height, 0)));
});

test("its picture is saved with the model, the operation, the text and a link, and so are its numbers", async ({
  open,
}) => {
  const figure = await open("surgery", { model: "distilbert/distilgpt2", operation: "shift" });
  await figure.locator(".export").click();
  const file = async (label) => String(await downloaded(figure.locator(".exporting"), label));
  const picture = await file("The whole figure: SVG");
  expect(picture).toMatch(
    /Model: distilbert\/distilgpt2 · .*: Shift · Shift by: 500 · Your sentence: The cat sat/,
  );
  expect(picture).toMatch(/<a href="[^"]*surgery.model=distilbert/);
  expect(await file("The whole figure: CSV")).toMatch(
    /Before,␣cat,1,[\d.]+\r?\n.*After,␣cat,501,/s,
  );
  await pick(figure, "Heads");
  expect(await file("The whole figure: CSV")).toMatch(/Before,3,12,1,0\r?\n/);
  const weights = await file("Every head's attention: CSV");
  expect(weights.match(/^After,/gm)).toHaveLength((6 * 12 * 13 * 14) / 2);
});

test("without the heavy part, the map of heads still works, and says why it has no arcs", async ({
  open,
  page,
  hub: _quietAboutFailedRequests,
}) => {
  await page.route(/more-attention/, (route) => route.abort());
  const figure = await open("surgery", { part: "heads", operation: "shift" });
  await expect(figure.locator(".arcs").last().locator("path")).not.toHaveCount(0);
  await pick(figure, "Shuffle");
  await expect(figure.locator(".notice")).toContainText("did not load");
  await expect(figure.locator(".caption")).toContainText(/77%.*10%/);
  await page.unroute(/more-attention/);
  await press(figure, "Try again");
  await expect(figure.locator(".arcs").last().locator("path")).not.toHaveCount(0);
});

test("a model loads in a worker, is operated on, is kept, and can be removed", async ({
  open,
  page,
  hub,
}) => {
  const figure = await open("surgery", { model: "a/b", sentence: "a bad cab", operation: "shift" });
  await load(figure, hub.folder("whole"));
  await expect(figure.locator(".caption")).toContainText("exactly as it was");
  expect(page.workers()).toHaveLength(1);

  const place = await figure.locator(".movable").nth(3).boundingBox();
  await page.mouse.move(place.x + 5, place.y + 5);
  await page.mouse.down();
  await page.mouse.move(place.x + 5 + 14 * 6, place.y + 5, { steps: 3 });
  await page.mouse.up();
  await expect(figure.locator(".movable")).toHaveText([..."012945678"]);
  await expect(figure.locator(".caption")).toContainText("Its perplexity goes from");

  await figure.locator("#sentence").fill("a".repeat(49));
  await expect(figure.locator(".notice")).toHaveText("Use 4 to 48 tokens. This sentence has 49.");
  await pick(figure, "Long text");
  await figure.locator("#text").fill("a".repeat(8193));
  await press(figure, "Read the text");
  await expect(figure.locator(".notice")).toContainText("at most 8,192 tokens");
  await figure.locator("#text").fill("a bad cab, ".repeat(50));
  await press(figure, "Read the text");
  await expect(figure.locator(".caption")).toContainText("the 16 tokens that it was trained on");
  await expect(figure.locator(".legend > span")).toHaveCount(4);

  await page.reload();
  await press(await reach(page, "surgery"), "kept on this device");
  await expect(figure.locator(".loader")).toContainText("is running on your device");
  expect(hub.requests.filter((request) => request.endsWith("safetensors"))).toHaveLength(1);
  await press(figure, /^Remove/);
  await expect.poll(() => cached(page)).toEqual([]);
  await press(figure, "Reset");
  await expect(figure.locator(".operated tbody th")).toHaveText([..."a␣bad␣cab"]);
  await expect(figure.locator("#model")).toHaveValue(hub.folder("whole"));
  await press(figure, "Close the model");
  await expect.poll(() => page.workers()).toEqual([]);
});

test("each failure names its cause, nothing broken is kept, and the page goes on @full", async ({
  open,
  page,
  hub,
}) => {
  const figure = await open("surgery", { model: "a/b", sentence: "a bad cab" });
  for (const [habit, cause] of Object.entries({
    401: "private, gated",
    404: "was not found",
    429: "limiting requests",
    bert: "model_type: bert",
  })) {
    await figure.locator("#model").fill(hub.folder(habit));
    await press(figure, "Look up its size");
    await expect(figure.locator(".notice")).toContainText(cause);
  }
  const causes = {
    drops: "was cut short",
    cuts: "The file is cut",
    misshapen: "40 × 32 ≠ 41 × 32",
    deeper: "lack layers.2",
    mismatch: "another model",
  };
  for (const [habit, cause] of Object.entries(causes)) {
    await load(figure, hub.folder(habit));
    await expect(figure.locator(".notice")).toContainText(cause);
  }
  await load(figure, hub.folder("hangs"));
  await press(figure, "Cancel");
  expect(await cached(page)).toEqual([]);

  await page.evaluate(() => {
    Cache.prototype.put = () => Promise.reject(new DOMException("", "QuotaExceededError"));
  });
  await load(figure, hub.folder("whole"));
  await expect(figure.locator(".notice")).toContainText("no room");
  await expect(figure.locator(".caption")).toContainText("perplexity");
  expect(await cached(page)).toEqual([]);
  await page.evaluate(() => Object.defineProperty(window, "caches", { get: () => undefined }));
  await load(figure, hub.folder("again"));
  await expect(figure.locator(".notice")).toContainText("may not keep files");
});

test("a model opens from the reader's own files, which must be all three", async ({ open }) => {
  const figure = await open("surgery", { sentence: "a bad cab" });
  const files = ["config.json", "tokenizer.json", "model.safetensors"].map((name) => ({
    name: name.replace(".", " (1)."),
    mimeType: "text/plain",
    buffer: Buffer.from(fileOf(name)),
  }));
  await figure.locator("input[type=file]").setInputFiles(files.slice(1));
  await expect(figure.locator(".notice")).toContainText("Missing: config.json.");
  await figure.locator("input[type=file]").setInputFiles(files);
  await expect(figure.locator(".loader")).toContainText("model (1).safetensors is running");
  await expect(figure.getByRole("radio", { name: "gpt_neox: model (1)" })).toBeChecked();
  await expect(figure.locator("tbody th")).toHaveText([..."a␣bad␣cab"]);

  const cut = { ...files[2], buffer: weights.subarray(0, -100) };
  await figure.locator("input[type=file]").setInputFiles([files[0], files[1], cut]);
  await expect(figure.locator(".notice")).toContainText("The file is cut");
  await figure.locator("#sentence").fill("a cab");
  await expect(figure.locator("tbody th")).toHaveText([..."a␣cab"]);
  await press(figure, "Reset");
  await expect(figure.locator(".origin")).toHaveText("Computed by gpt_neox: model (1).safetensors");
});
