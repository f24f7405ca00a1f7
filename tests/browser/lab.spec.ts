import { dist, expect, exported, reach, seriesOf, setOption, test, unfold } from "./fixtures.ts";

const TRAINED = { timeout: 60_000 };
const QUICK = { question: "free", schemes: "learned,rope", steps: 100 };
const press = (scope, name) => scope.getByRole("button", { name, exact: true }).press("Enter");
const look = (lab, name) => lab.getByRole("radio", { name }).check();
const finished = (lab) => expect(lab.locator(".verdict b")).toBeVisible(TRAINED);
const curves = (lab) => seriesOf(lab.locator("posenc-ui-chart").first());
const withCores = (page, cores) =>
  page.addInitScript(
    `Object.defineProperty(navigator, "hardwareConcurrency", { value: ${cores} })`,
  );

test("each guided question takes a prediction and gives a measured verdict @full", async ({
  open,
  page,
}) => {
  await withCores(page, 2);
  const lab = await open("lab");
  await expect(lab.locator(".task svg")).toBeVisible();
  await press(lab, "Sinusoids");
  await expect(lab.locator(".verdict")).toHaveText(/learned table got there sooner/, TRAINED);
  await expect(lab.locator(".scores tbody th")).toHaveText(["Sinusoidal", "Learned"]);

  await look(lab, "Free play");
  await look(lab, "No positions");
  await press(lab, "No: it makes no difference");
  await expect(lab.locator(".verdict")).toHaveText(
    /Yes, it needs them\. With no positions it scored 2\d%.*not what you predicted/,
    TRAINED,
  );
  expect(page.workers()).toHaveLength(2);
  await lab.getByText("Look closer").click();
  await lab.getByLabel("Type a sequence").fill("9 8 7 6 5 4 3 2 1 0 1 2 3 4 5 6");
  await expect(lab.locator(".answers tr", { hasText: "Learned" })).toHaveText(
    /15\/15\s*\d987654321012345/,
  );
  await lab.getByLabel("Type a sequence").fill("12x");
  await expect(lab.locator(".notice")).toContainText("never saw “x”");

  await look(lab, "Frozen table");
  await expect(lab.locator("canvas")).toHaveCount(0);
  await press(lab, "The learned table gets there sooner");
  await expect(lab.locator(".verdict")).toHaveText(
    /got there sooner.*not the learning.*prediction held/,
    TRAINED,
  );
  await expect(lab.locator("posenc-ui-heatmap")).toHaveCount(2);

  await look(lab, "Longer input");
  await press(lab, "Just train");
  await expect(lab.locator(".verdict")).toHaveText(/Both broke.*RoPE.* kept (9\d|100)%/, TRAINED);
  await expect.poll(async () => (await curves(lab))[1].length).toBe(31);
  const [, learned] = await curves(lab);
  expect(learned.map((accuracy) => accuracy > 0.5)).toEqual(
    Array.from({ length: 31 }, (_, at) => at < 15),
  );
  await look(lab, "By length");
  await expect(lab.getByRole("img", { name: "On sequences of other lengths" })).toBeVisible();
  await look(lab, "Attention");
  await expect(lab.getByRole("img", { name: /where one position looks/ })).toBeVisible();
});

test("step, resume, pause and reset", async ({ open, page }) => {
  const lab = await open("lab", { ...QUICK, steps: 10_000 });
  for (const done of [200, 400]) {
    await press(lab, "+200 steps");
    await expect(lab.locator(".progress")).toHaveText(`Step ${done} of 10,000`, TRAINED);
  }
  await press(lab, "Resume");
  await expect.poll(async () => (await curves(lab))[0].length, TRAINED).toBeGreaterThan(3);
  await press(lab, "Pause");
  await expect(lab.getByRole("button", { name: "Resume" })).toBeFocused();
  await press(lab, "Reset");
  await expect(lab.locator(".progress")).toHaveText("Step 0 of 10,000");
  await expect.poll(() => page.workers().length).toBe(0);
});

test("Reset stops the run that a link began, and a refused field lets none begin", async ({
  open,
  page,
}) => {
  const lab = await open("lab", { ...QUICK, steps: 10_000, run: "yes" });
  await expect(lab.locator("canvas").first()).toBeVisible(TRAINED);
  await press(lab, "Reset");
  await expect(lab.locator(".progress")).toHaveText("Step 0 of 10,000");
  await expect.poll(() => page.workers().length).toBe(0);
  await expect(lab.getByRole("button", { name: "Reset" })).toHaveCount(0);
  await lab.locator("#steps").fill("20000");
  await expect(lab.locator(".notice")).toContainText("Nothing runs");
  await expect(lab.locator(".training")).toHaveCount(0);
});

test("a link replays the same run, also from a file, on any number of workers or none @full", async ({
  open,
  page,
  context,
}) => {
  const lab = await open("lab", { ...QUICK, seed: 7, seeds: 2 });
  await press(lab, "Train");
  await finished(lab);
  await expect(page).toHaveURL(/lab.run=yes/);
  for (const workers of [4, 1, 0]) {
    const replay = await context.newPage();
    await withCores(replay, workers);
    if (workers === 0) await replay.addInitScript("delete globalThis.Worker");
    await replay.goto(dist("index.html").href + new URL(page.url()).search);
    await finished(replay);
    expect(await curves(replay)).toEqual(await curves(lab));
    expect(replay.workers()).toHaveLength(workers);
  }
});

test("the base reaches the models, and shows only for schemes that have one", async ({ open }) => {
  const lab = await open("lab", { ...QUICK, schemes: "sinusoidal,learned", base: 1, run: "yes" });
  await finished(lab);
  // At base 1 all waves are the same one, and positions a whole turn apart look alike.
  const [waves, learned] = await curves(lab);
  expect([waves.at(-1) < 0.4, learned.at(-1) > 0.9]).toEqual([true, true]);
  await expect(lab.locator("#base")).toHaveValue("1");
  await lab.getByRole("checkbox", { name: "Sinusoidal", exact: true }).uncheck();
  await expect(lab.locator("#base")).toHaveCount(0);
});

test("results export as CSV, and the learned table as .npy", async ({ open }) => {
  const lab = await open("lab", { ...QUICK, run: "yes" });
  await finished(lab);
  const [header, ...rows] = String(await exported(lab, "Results"))
    .trim()
    .split("\r\n")
    .map((line) => line.split(","));
  expect(header.slice(0, 8)).toEqual([
    "task",
    "scheme",
    "seed",
    "step",
    "length",
    "from_position",
    "accuracy",
    "loss",
  ]);
  const plotted = rows
    .filter(([, scheme, , , length]) => scheme === "rope" && length === "16")
    .map((row) => Number(row[6]).toFixed(6));
  expect(plotted).toEqual((await curves(lab))[1].map((accuracy) => accuracy.toFixed(6)));
  expect((await exported(lab, "Learned table")).toString("latin1")).toContain("'shape': (16, 32)");
});

test("settings that cannot work are refused before the run, with the reason", async ({ open }) => {
  const lab = await open("lab", { ...QUICK, width: 30, run: "yes" }, "pt-BR");
  await expect(lab.locator(".notice")).toContainText("1, 2, 3, 5, 6, 10 ou 15");
  await open("lab", { ...QUICK, width: 128, layers: 4, length: 64, seeds: 5 });
  await expect(lab.locator(".notice")).toContainText("more than 256 MB");
  await open("lab", { ...QUICK, task: "text", sample: "own", text: "short" });
  await expect(lab.locator(".notice")).toContainText("at least 165 characters");
  await lab.getByLabel("Paste your text").fill("<i>to be</i> or not to be, ".repeat(20));
  await press(lab, "Train");
  await expect(lab.locator(".verdict")).toContainText("held-out loss", TRAINED);
});

test("a run that diverges stops and says so", async ({ open }) => {
  const lab = await open("lab", { ...QUICK, rate: 100, run: "yes" });
  await expect(lab.locator(".notice")).toContainText(
    /diverged.*Learned \(step \d+\) and RoPE/,
    TRAINED,
  );
  await expect(lab.getByRole("button", { name: "Train again" })).toBeVisible();
  expect((await curves(lab)).flat().every(Number.isFinite)).toBe(true);
});

test("a worker that dies in silence is reported, and can be restarted", async ({ open, page }) => {
  await withCores(page, 1);
  const lab = await open("lab", QUICK);
  await press(lab, "+10 steps");
  await expect(lab.locator(".progress")).toHaveText("Step 10 of 100");
  await page.workers()[0].evaluate(() => void setTimeout(close));
  await expect.poll(() => page.workers().length).toBe(0);
  await press(lab, "Resume");
  await expect(lab.locator(".notice")).toContainText("ended this computation", TRAINED);
  await press(lab, "Restart");
  await finished(lab);
});

test("a worker that dies in the middle of a call is reported", async ({ open, page }) => {
  const lab = await open("lab", { ...QUICK, steps: 10_000, run: "yes" });
  await expect(lab.locator("canvas").first()).toBeVisible(TRAINED);
  await page.workers()[0].evaluate(() => void setTimeout(close));
  await expect(lab.locator(".notice")).toContainText("ended this computation", TRAINED);
  await expect.poll(() => page.workers().length).toBe(0);
});

test("200 starts and resets leave no worker behind @full", async ({ open, page }) => {
  const lab = await open("lab", QUICK);
  await lab.evaluate(async (element) => {
    for (let round = 0; round < 400; round++) {
      await element.updateComplete;
      element.shadowRoot
        .querySelector(round % 2 ? ".heading > button" : ".training button")
        .click();
      await scheduler.yield();
      // Most runs are cut as their workers start, and some once results have come.
      while (round % 20 === 0 && !element.shadowRoot.querySelector(".scores"))
        await new Promise(requestAnimationFrame);
    }
  });
  await expect.poll(() => page.workers().length, TRAINED).toBe(0);
  await press(lab, "Train");
  await finished(lab);
});

test("a link's run feeds the pipeline from off screen, and outlives a change of language", async ({
  page,
  site,
}) => {
  const lab = "lab.question=free&lab.schemes=learned&lab.task=text&lab.steps=20&lab.length=8";
  await page.goto(
    `${site.lesson}?lang=en&${lab}&lab.run=yes&pipeline.scheme=learned&pipeline.token=1`,
  );
  await expect(page.locator("posenc-pipeline")).toContainText("You trained rows 0 to 7", TRAINED);
  await press(await reach(page, "lab"), "Again, in steps");
  await expect(page.locator("posenc-lab .progress")).toHaveText("Step 2 of 20");
  await page.getByLabel("Language", { exact: true }).selectOption("pt-BR");
  await expect(page.locator("posenc-lab .training")).toHaveText(/Continuar.*Passo 2 de 20/s);
});

test("the pipeline offers to train a table, and the heatmap then shows the same one @full", async ({
  page,
  site,
}) => {
  await page.goto(
    `${site.lesson}?lang=en&pipeline.scheme=learned&pipeline.token=1&heatmap.scheme=learned&heatmap.row=1`,
  );
  const pipeline = await reach(page, "pipeline");
  await press(pipeline, "Train a table");
  await expect(pipeline).toContainText("You trained rows 0 to 15", TRAINED);
  const [, position] = await seriesOf(pipeline.locator("posenc-ui-chart"));
  const heatmap = await unfold(await reach(page, "heatmap"));
  expect(await seriesOf(heatmap.locator("posenc-ui-chart").first())).toEqual([position]);
  await setOption(heatmap, "row", 16);
  await expect(heatmap.locator(".arithmetic")).toContainText("never reached this row");

  const lab = await reach(page, "lab");
  await press(lab, "Just train");
  await expect(heatmap.locator(".caption")).toContainText("Fixed layout", TRAINED);
  await pipeline.getByLabel("Your sentence").fill("word ".repeat(65));
  await expect(pipeline.locator(".notice")).toContainText("ends at 64 rows");
});
