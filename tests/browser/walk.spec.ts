import { readFileSync } from "node:fs";
import { keepEngineMemory } from "../../scripts/bench/page/engine-memory.mjs";
import { expect, reach, reachAll, test } from "./fixtures.ts";
import { installInspector } from "./inspector.ts";
import { checkpoint, openDrawers, settle } from "./states.ts";
import { installWalker } from "./walker.ts";

const SEED = Number(process.env.POSENC_SEED ?? 2017);
const [LEGS, ACTIONS_A_LEG] = [8, 250];
const FILES = [
  ...[
    "tables/degrees.csv",
    "tables/column-major.npy",
    "questions/professora.gift.txt",
    "pytorch/rope-views.npz",
    "reports/moodle-all-columns.txt",
    "released/hand-in-v1.html",
  ].map((name) => readFileSync(new URL(`../data/${name}`, import.meta.url))),
  checkpoint("wpe.weight"),
  Buffer.alloc(0),
];

/** Runs in the page: a figure's results, as words and as pixels, without those that it marks as earlier ones. */
function resultsOf({ shadowRoot }) {
  const digest = (canvas) =>
    [...canvas.toDataURL()].reduce(
      (sum, letter) => (Math.imul(sum, 31) + letter.charCodeAt(0)) | 0,
      0,
    );
  return [
    ...shadowRoot.querySelectorAll(
      ".caption, .verdict, .subtitle, .arithmetic, table, svg[role=img], canvas",
    ),
  ]
    .filter((each) => !each.closest("posenc-ui-question, .kept, [inert]"))
    .map((each) =>
      each.localName === "canvas"
        ? [each.width, each.height, digest(each)]
        : each.textContent.replace(/\s+/g, " "),
    );
}

/** Runs in the page: a new element with the same settings, just after the figure. */
function addTwin(figure) {
  const twin = figure.cloneNode();
  twin.id = "twin";
  twin.restored = walker.linked[figure.localName.replace("posenc-", "")];
  // A table and the runs of a student's code, which no link carries.
  Object.assign(twin, { dropped: figure.dropped, runs: figure.runs });
  // Nor does it carry the word whose numbers the reader has asked for.
  for (const picture of figure.shadowRoot.querySelectorAll("posenc-ui-model"))
    picture.asked = undefined;
  twin.addEventListener("posenc-change", (event) => event.stopPropagation());
  figure.after(twin);
}

/** However a figure came by its settings, it must show what a link to them shows. */
async function expectNothingStale(page) {
  const figures = page
    .locator("section.chapter, section.opening:first-child")
    .locator("> .figure:not(posenc-check, posenc-quiz, #twin)");
  for (const figure of await figures.filter({ visible: true }).all()) {
    const isUnfinished = await figure.evaluate(({ localName, shadowRoot }) => {
      const bar = shadowRoot.querySelector("progress");
      return (
        walker.linked[localName.replace("posenc-", "")]?.run === "yes" && bar?.value < bar?.max
      );
    });
    // An experiment does not run on a refused value, which no link carries.
    if (isUnfinished || (await figure.evaluate(({ isBlocked }) => isBlocked))) continue;
    await figure.evaluate(addTwin);
    const twin = page.locator("#twin");
    await expect(async () => {
      await twin.scrollIntoViewIfNeeded();
      for (const each of [figure, twin]) await openDrawers(each);
      // A tooltip is no result.
      await figure
        .locator("canvas")
        .evaluateAll((all) => all.map((each) => each.dispatchEvent(new MouseEvent("mouseout"))));
      await settle(page);
      expect(await figure.evaluate(resultsOf)).toEqual(await twin.evaluate(resultsOf));
    }).toPass({ timeout: 60_000 });
    await twin.evaluate((element) => element.remove());
  }
}

/** Runs in the page: presses Undo, which stands where Reset would, or else all that closes something. */
function press(isUndo) {
  const buttons = inspector
    .everything()
    .filter((each) => each.matches(".heading > button, button[aria-expanded=true]"));
  for (const button of buttons)
    if (/Undo|Desfazer/.test(button.textContent) === isUndo) button.click();
}

/** Runs in the page: what Reset leaves as it is. A whole lesson in the preview would hold as many nodes as the reader woke. */
function closeTheRest() {
  for (const each of inspector.everything()) {
    if (each.matches("figure details[open]")) each.open = false;
    if (each.matches("posenc-builder")) each.restored = { scope: "figures", figures: "order" };
  }
}

/** Memory is compared with the page in one state, or a figure left open would look like a leak. */
async function memoryAtRest(page, devtools) {
  for (const isUndo of [true, false]) {
    await page.evaluate(press, isUndo);
    await settle(page);
  }
  await page.evaluate(closeTheRest);
  await settle(page);
  // Python's worker, whose frame has no origin, is kept for the next run.
  await expect
    .poll(() => page.workers().filter((each) => !each.url().startsWith("blob:null")))
    .toEqual([]);
  for (let pass = 0; pass < 2; pass++) await devtools.send("HeapProfiler.collectGarbage");
  const { usedSize, backingStorageSize } = await devtools.send("Runtime.getHeapUsage");
  const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
  const attached = await page.evaluate(() => {
    const count = (node) =>
      [...node.childNodes, ...(node.shadowRoot ? [node.shadowRoot] : [])].reduce(
        (sum, child) => sum + count(child),
        1,
      );
    return count(document);
  });
  const engine = await page.evaluate("engineBytes()");
  return {
    heap: (usedSize + backingStorageSize) / 2 ** 20,
    engine: engine / 2 ** 20,
    attached,
    detachedNodes: nodes - attached,
    listeners: jsEventListeners,
  };
}

test("2,000 random actions give no error, nonsense, stale figure or growing memory @full", async ({
  page,
  site,
  context,
}) => {
  test.setTimeout(1_800_000);
  // A film in progress is in no link.
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.addInitScript(installInspector);
  await page.addInitScript(installWalker, { seed: SEED, files: FILES.map((file) => [...file]) });
  await page.addInitScript(keepEngineMemory);
  await page.goto(
    `${site.lesson}?lang=en&chapter=all&lab.question=free&lab.steps=10000&lab.run=yes`,
  );
  await reachAll(page);
  // Python and the tables of text encodings stay once they are used, so that comes before any measure.
  await page.locator("posenc-workbench .tools .primary").click();
  await expect(page.locator("posenc-workbench .headline")).toBeVisible({ timeout: 60_000 });
  await page.getByRole("button", { name: "For teachers" }).first().click();
  const builder = await reach(page, "builder");
  await builder
    .locator("input[type=file]")
    .first()
    .setInputFiles({ name: "a", mimeType: "", buffer: FILES[2] });
  await expect(builder.locator(".count")).toContainText("questions were read");
  const devtools = await context.newCDPSession(page);
  const memories = [];
  for (let leg = 0; leg < LEGS; leg++) {
    await page.setViewportSize({ width: leg % 2 ? 360 : 1280, height: 900 });
    // Chance alone might never open one of the tools.
    const tool = { 2: /Real models|Modelos reais/, 3: /Class results|Resultados da turma/ }[leg];
    await (tool
      ? page.locator("nav button", { hasText: tool }).first()
      : page.locator("header .tool").nth(leg % 2)
    ).dispatchEvent("click");
    await expect(page.locator("#who").first()).toBeHidden();
    await expect(
      page.locator("section.wide:not([hidden]) > .figure .inside > :not(.waiting)").first(),
    ).toBeAttached();
    // Half of a leg starts in the tool, and half on the page of all chapters. Either may wander off.
    for (let half = 0; half < 2; half++) {
      expect(await page.evaluate((count) => walker.walk(count), ACTIONS_A_LEG / 2)).toEqual([]);
      await page
        .locator("nav button", { hasText: /on one page|em uma página/ })
        .first()
        .dispatchEvent("click");
      await expect(page.locator("#who").first()).toBeVisible();
    }
    await expectNothingStale(page);
    if (leg % 2) memories.push(await memoryAtRest(page, devtools));
  }

  const { used, languageChangesInTraining } = await page.evaluate("walker.tally");
  console.table(memories);
  const figures = await page
    .locator(".figure")
    .evaluateAll((all) => all.map(({ localName }) => localName));
  const tools = ["builder", "checker", "models", "class"].map((name) => `posenc-${name}`);
  expect([...figures, ...tools].filter((name) => !used[name])).toEqual([]);
  expect(languageChangesInTraining).toBeGreaterThan(0);
  // A leak shows at every later rest. The browser may hold one removed figure for a while.
  const [, halfway, later, last] = memories;
  for (const measure of ["heap", "attached", "detachedNodes", "listeners"])
    expect(Math.min(later[measure], last[measure]), measure).toBeLessThan(1.25 * halfway[measure]);
  // WebAssembly memory never shrinks, so it stands at the largest job so far: some copies of a 4 MB table.
  expect(last.engine).toBeLessThan(64);
});
