import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, reach, seriesOf, setOption, test, unfold } from "./fixtures.ts";

const TRAINED = { timeout: 60_000 };
const QUICK = { question: "free", schemes: "rope", steps: 20 };
const press = (scope, name) => scope.getByRole("button", { name, exact: true }).press("Enter");
const turnTo = (figure, name) => figure.getByRole("radio", { name }).check();
const finished = (figure) => expect(figure.locator(".verdict b")).toBeVisible(TRAINED);
const curves = (scope) => seriesOf(scope.locator("posenc-ui-chart").first());
const pausedAt = (figure) => figure.locator(".training [role=status]");
const upload = (figure, name, text) =>
  figure
    .locator("input[type=file]")
    .first()
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
const stored = (page, name) => page.waitForFunction((n) => history.state?.stored?.keys[n], name);

/** Questions that do not compress, with two characters for each random byte. */
const draftOf = (count, bytes = 60) =>
  Array.from({ length: count }, () => `${randomBytes(bytes).toString("hex")} {T}`).join("\n\n");
const TABLE = Array.from({ length: 32 }, (_, row) =>
  Array.from({ length: 32 }, (_, column) => Number(row === column)),
).join("\n");

/** A reload, and then a visit to another site and Back. */
async function comeBack(page, host, check) {
  await page.reload();
  await check();
  await page.goto(host.add("Elsewhere"));
  await page.goBack();
  await check();
}

async function copyLink(figure) {
  await figure.page().context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const part = figure.locator("posenc-ui-copy-link").first();
  await part.getByRole("button").click();
  await expect(part).toContainText("Copied");
  const address = await figure.page().evaluate(() => navigator.clipboard.readText());
  return { address, said: await part.getByRole("status").textContent() };
}

async function pause(figure) {
  await expect.poll(() => figure.locator("progress").getAttribute("value")).not.toBe("0");
  await press(figure, "Pause");
  await figure.locator(".training button").nth(1).press("Enter");
  await expect(pausedAt(figure)).toHaveText(/\d/);
  return pausedAt(figure).textContent();
}

/** Reads the database's keys, after adding these records. In JSON, a table's values are a list and NaN is null. */
const database = (page, records = {}) =>
  page.evaluate(async (json) => {
    const done = (request) => new Promise((use) => (request.onsuccess = () => use(request.result)));
    const opening = indexedDB.open("posenc-visits");
    opening.onupgradeneeded = () => opening.result.createObjectStore("work");
    const connection = await done(opening);
    const store = connection.transaction("work", "readwrite").objectStore("work");
    const typed = (key, value) =>
      key === "values" && Array.isArray(value) ? Float32Array.from(value) : (value ?? Number.NaN);
    for (const [key, record] of Object.entries(JSON.parse(json, typed))) store.put(record, key);
    const keys = await done(store.getAllKeys());
    connection.close();
    return keys;
  }, JSON.stringify(records));

test("the lab's earlier runs come back in their tab alone", async ({ open, page, host }) => {
  const lab = await open("lab", { ...QUICK, run: "yes" });
  await finished(lab);
  const first = await curves(lab);
  await setOption(lab, "width", 16);
  await stored(page, "lab.runs");
  await expect(page).toHaveURL(/width=16/);
  expect((await copyLink(lab)).said).toBe("Copied, without your earlier runs.");
  await comeBack(page, host, async () => {
    await expect(lab.locator(".kept")).toContainText(/Run 1, .*Width \(d\): 32/s);
    expect(await curves(lab.locator(".kept"))).toEqual(first);
  });

  const fresh = await page.context().newPage();
  await fresh.goto(page.url());
  await expect((await reach(fresh, "lab")).getByLabel("Task")).toBeVisible();
  await expect(fresh.getByText("Earlier runs")).toHaveCount(0);
  await fresh.close();

  await press(lab, "Reset");
  await page.waitForFunction(() => !history.state.stored.keys["lab.runs"]);
  await page.reload();
  await turnTo(lab, "Free play");
  await expect(lab.getByLabel("Task")).toBeVisible();
  await expect(page.getByText("Earlier runs")).toHaveCount(0);
});

for (const [name, settings] of [
  ["lab", { question: "free", schemes: "rope,learned", steps: 500 }],
  ["lab", { question: "layout" }],
  ["why", { question: "mask" }],
]) {
  test(`${name}, ${settings.question}: a paused run comes back at its step, and goes on`, async ({
    open,
    page,
    host,
  }) => {
    const figure = await open(name, { ...settings, run: "yes" });
    const step = await pause(figure);
    const before = await curves(figure);
    const isAsBefore = async () => {
      await expect(pausedAt(figure)).toHaveText(step, TRAINED);
      expect(await curves(figure)).toEqual(before);
    };
    expect((await copyLink(figure)).said).toBe("Copied, without the pause.");
    await comeBack(page, host, isAsBefore);

    const questions = figure.locator("input[name=question]");
    const own = await questions.evaluateAll((all) => all.findIndex(({ checked }) => checked));
    await questions.first().check();
    await expect(figure.locator(".guesses")).toBeVisible();
    await questions.nth(own).check();
    await isAsBefore();

    await press(figure, "Resume");
    const done = async () => Number(await figure.locator("progress").getAttribute("value"));
    await expect.poll(done).toBeGreaterThan(Number(/\d+/.exec(step)[0]));
    await page.waitForFunction((n) => !history.state.work[`${n}.pauses`], name);
  });
}

test("words: a paused run comes back at its step", async ({ open, page, host }) => {
  const words = await open("words", { part: "train" });
  for (let presses = 0; presses < 3; presses++) {
    await words.locator(".training button").nth(1).press("Enter");
    await expect(pausedAt(words)).toHaveText(/\d/);
  }
  await expect(pausedAt(words)).toHaveText(/[1-9]/);
  const step = await pausedAt(words).textContent();
  await expect(page).toHaveURL(/run=yes/);
  await comeBack(page, host, () => expect(pausedAt(words)).toHaveText(step));
});

for (const name of ["lab", "why"]) {
  test(`${name}: the prediction of a question that is not on show is kept`, async ({
    open,
    page,
  }) => {
    const figure = await open(name);
    const guess = figure.locator(".guesses button").nth(1);
    const words = (await guess.textContent()).trim();
    await guess.press("Enter");
    await figure.locator("input[name=question]").nth(1).check();
    await expect(page).toHaveURL(/question=/);
    await page.reload();
    await figure.locator("input[name=question]").first().check();
    await expect(figure.locator(".asked")).toContainText(`Your prediction: ${words}`);
  });
}

for (const [name, settings] of [["invent"], ["stretch"], ["grid", { part: "race" }]]) {
  test(`${name}: the prediction is kept`, async ({ open, page, host }) => {
    const figure = await open(name, settings);
    const guess = figure.locator(".guesses button").nth(1);
    const words = (await guess.textContent()).trim();
    await guess.press("Enter");
    await expect(page).toHaveURL(/prediction=b/);
    await comeBack(page, host, () =>
      expect(figure.locator(".asked")).toContainText(`Your prediction: ${words}`),
    );
  });
}

for (const chapter of ["waves", "surgery"]) {
  test(`${chapter}: the prose's prediction is kept, in either language`, async ({
    page,
    site,
    host,
  }) => {
    await page.goto(`${site.lesson}?lang=en&chapter=${chapter}`);
    const block = page.locator("section:not([hidden]) .predict");
    await block.getByRole("radio").first().check();
    const isKept = async () => {
      await expect(block.getByRole("radio").first()).toBeChecked();
      await expect(page.locator(".predict :checked")).toHaveCount(1);
    };
    await page.getByRole("combobox", { name: "Language" }).selectOption("pt-BR");
    await expect(block).not.toContainText("Predict first");
    await isKept();
    await comeBack(page, host, isKept);
  });
}

test("a slow reload, just after a change of address, keeps the work", async ({ page, site }) => {
  await page.goto(`${site.lesson}?lang=en&chapter=waves`);
  const option = page.locator("section:not([hidden]) .predict").getByRole("radio").first();
  await option.check();
  await page.route(/chapter=waves/, (route) => setTimeout(() => route.continue(), 600));
  const reloaded = page.waitForEvent("load");
  await page.getByRole("combobox", { name: "Language" }).evaluate((menu) => {
    menu.value = "pt-BR";
    menu.dispatchEvent(new Event("change", { bubbles: true }));
    location.reload();
  });
  await reloaded;
  await expect(option).toBeChecked();
});

test("invent: a table from a file comes back with its race, which no link gives to the formula", async ({
  open,
  page,
  host,
}) => {
  const invent = await unfold(await open("invent"));
  await upload(invent, "mine.csv", TABLE);
  await expect(invent).toContainText("The first rows of mine.csv");
  await invent.locator(".guesses button").first().press("Enter");
  const step = await pause(invent);
  const before = await curves(invent);
  await page.waitForFunction(() => history.state?.work);
  await comeBack(page, host, async () => {
    await expect(invent.locator(".scores tbody th").first()).toHaveText("Your table");
    await expect(invent).toContainText(/The first rows of mine.csv.*Your prediction/s);
    await expect(pausedAt(invent)).toHaveText(step, TRAINED);
    expect(await curves(invent)).toEqual(before);
  });
  const { address, said } = await copyLink(invent);
  expect(said).toBe("Copied, without your table.");
  for (const link of [address, page.url()]) expect(link).not.toMatch(/run=|prediction=/);
});

test("Back, while a long draft is being stored, keeps the earlier address", async ({
  page,
  site,
}) => {
  await page.goto(`${site.lesson}?lang=en`);
  await page.getByRole("button", { name: "For teachers" }).click();
  const builder = await reach(page, "builder");
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...args) {
      IDBObjectStore.prototype.put = put;
      // The store stays busy until Back has been followed, and the page then waits for it.
      const hold = () => {
        if (location.search.includes("view=builder")) this.count().onsuccess = hold;
      };
      hold();
      this.transaction.addEventListener("complete", () =>
        setTimeout(() => (window.addressOnceStored = location.search)),
      );
      history.back();
      return put.apply(this, args);
    };
  });
  await upload(builder, "bank.txt", draftOf(1000));
  const address = await page.waitForFunction("window.addressOnceStored");
  expect(await address.jsonValue()).not.toContain("view=builder");
});

test("the builder's draft of 1.9 MB comes back, also after a side trip, and then its shorter one", async ({
  page,
  site,
  host,
}) => {
  await page.goto(`${site.lesson}?lang=en`);
  await page.getByRole("button", { name: "For teachers" }).click();
  const builder = await reach(page, "builder");
  const draft = draftOf(4000, 235);
  await upload(builder, "bank.txt", draft);
  await expect(page.getByText("Your text is too long for a link")).toBeVisible();
  const holds = (text) =>
    expect
      .poll(() => builder.evaluate(({ values }, t) => values?.questions === t, text))
      .toBe(true);
  await page.goBack();
  await page.reload();
  await expect(page.locator("posenc-who")).toBeVisible();
  await page.goForward();
  await holds(draft);
  await comeBack(page, host, () => holds(draft));
  expect((await copyLink(await reach(page, "builder"))).said).toBe(
    "Copied, without your long text.",
  );

  await upload(builder, "short.txt", "Short? {T}");
  await expect(page).toHaveURL(/Short/);
  await page.reload();
  await holds("Short? {T}");
});

test("a duplicated tab does not write over the first one's draft", async ({ open, page }) => {
  const builder = await open("builder");
  await upload(builder, "first.txt", draftOf(450));
  await stored(page, "settings");
  const copy = await page.context().newPage();
  await copy.goto(page.url());
  await reach(copy, "builder");
  await copy.addInitScript(
    (entry) => history.replaceState(entry, ""),
    await page.evaluate(() => history.state),
  );
  await copy.goto(`${page.url()}&copy`);
  await expect(copy.locator("posenc-builder")).toContainText("450 questions");
  await upload(await reach(copy, "builder"), "second.txt", draftOf(460));
  await expect.poll(async () => (await database(copy)).length).toBe(2);
  await page.reload();
  await expect(builder).toContainText("450 questions");
});

test("a browser that refuses work, or has dropped it, is said to", async ({ open, page }) => {
  const invent = await unfold(await open("invent"));
  await upload(invent, "mine.csv", TABLE);
  await invent.getByText("The first rows of mine.csv").waitFor();
  await invent.locator(".guesses button").first().press("Enter");
  await stored(page, "invent.table");
  await page.evaluate(() => void indexedDB.deleteDatabase("posenc-visits"));
  await page.reload();
  await expect(invent).toContainText("could not be brought back");
  await expect(invent.locator(".guesses")).toBeVisible();

  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await upload(await unfold(invent), "mine.csv", TABLE);
  await expect(invent).toContainText("This browser would not store");
});

test("old records make way", async ({ open, page }) => {
  const invent = await unfold(await open("invent"));
  const daysOld = (days) => ({ version: 1, savedAt: Date.now() - days * 86_400_000, work: 0 });
  const recent = Array.from({ length: 45 }, (_, at) => [`recent ${at}`, daysOld(1 + at / 100)]);
  const keysAfter = async (records, count) => {
    await database(page, records);
    await page.reload();
    await upload(await unfold(await reach(page, "invent")), `${count}.csv`, TABLE);
    await expect(invent).toContainText(`${count}.csv`);
    await expect.poll(async () => (await database(page)).length).toBe(count);
    return database(page);
  };
  expect(await keysAfter({ a: daysOld(31), b: daysOld(32), c: daysOld(29) }, 2)).toContain("c");
  const keys = await keysAfter(Object.fromEntries(recent), 40);
  expect(keys).toContain("recent 38");
  expect(keys).not.toContain("recent 39");
});

async function openSample(page, site, name) {
  const file = new URL(`../data/released/${name}.json`, import.meta.url);
  const { query, entry, records } = JSON.parse(readFileSync(file, "utf8"));
  await page.goto(site.add(""));
  await database(page, records);
  // In JSON, a Map is its pairs under `$map`.
  const write = ([json, address]) =>
    history.replaceState(
      JSON.parse(json, (_, value) => (value?.$map ? new Map(value.$map) : value)),
      "",
      address,
    );
  await page.evaluate(write, [JSON.stringify(entry), site.lesson + query]);
  await page.reload();
}

test("a released history entry opens", async ({ page, site }) => {
  await openSample(page, site, "history-entry-v1");
  const entry = (await reach(page, "worked")).getByLabel("Dimension 0: value");
  await expect(entry).toHaveValue("0.14");
  await expect((await reach(page, "checker")).locator(".caption")).toContainText("Every row");
});

test("released large work opens", async ({ page, site }) => {
  await openSample(page, site, "large-work-v1");
  const lab = await reach(page, "lab");
  await expect(lab.locator(".kept")).toContainText(/Run 1, .*Width \(d\): 8/s);
  const invent = await reach(page, "invent");
  await expect(pausedAt(invent)).toHaveText(/[1-9]/, TRAINED);
  await expect(invent.locator(".scores tbody th").first()).toHaveText("Your table");
  await expect(await reach(page, "builder")).toContainText("400 questions");
});
