import { expect, reach, reachAll, test } from "./fixtures.ts";

const PHONE = { width: 360, height: 740 };
const press = (scope, name) => scope.getByRole("button", { name }).click();
const topOf = (element) => element.evaluate((each) => each.getBoundingClientRect().top);
const expectAt = (element, top) => expect.poll(() => topOf(element)).toBeCloseTo(top, -1);
const shownFigures = (page) =>
  page
    .locator(".figure:not(posenc-check)")
    .filter({ visible: true })
    .evaluateAll((all) => all.map(({ localName }) => localName.slice("posenc-".length)).join(" "));
const MAIN = "who attention pipeline inside attempts clocks heatmap distance helix lab recap quiz";
const ROPE = "rotary workbench stretch surgery";

for (const lang of ["en", "pt-BR"]) {
  test(`in ${lang}, the quiz is at most 24 phone screens down`, async ({ page, site }) => {
    await page.setViewportSize(PHONE);
    await page.goto(`${site.lesson}?lang=${lang}`);
    await reachAll(page);
    expect(await shownFigures(page)).toBe(MAIN);
    const depth = (await topOf(page.locator("posenc-quiz"))) + (await page.evaluate("scrollY"));
    expect(depth / PHONE.height).toBeLessThanOrEqual(24);
  });
}

test("a side trip has an address, and Back returns to the place, also from a tool @full", async ({
  page,
  site,
}) => {
  await page.goto(`${site.lesson}?lang=en`);
  await reachAll(page);
  const trip = page.locator(".trips button", { hasText: "One wave is not enough" });
  await trip.evaluate((button) => scrollBy(0, button.getBoundingClientRect().top - 300));
  for (const [way, address, figures] of [
    [trip, /chapter=waves/, "waves"],
    [page.locator("header .tab").last(), /path=rope/, ROPE],
    [page.locator("header .tool").first(), /view=checker/, "checker"],
  ]) {
    await way.click();
    await expect(page).toHaveURL(address);
    await expect.poll(() => shownFigures(page)).toBe(figures);
    await page.goBack();
    await expect.poll(() => shownFigures(page)).toBe(MAIN);
    await expectAt(trip, 300);
  }
  await page.goForward();
  await expect.poll(() => shownFigures(page)).toBe("checker");
  await press(page, /back to the start/);
  await expect(page.locator("#who")).toBeInViewport();
});

test("the RoPE path has an address, a title and its own numbers", async ({ page, site }) => {
  await page.goto(`${site.lesson}?lang=en&path=rope`);
  await expect.poll(() => shownFigures(page)).toBe(ROPE);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("RoPE: positions as rotations");
  await expect(page.getByRole("heading", { level: 2 }).first()).toHaveText(/^1 RoPE/);
  await expect(page.locator(".tab[aria-current]")).toHaveText("RoPE");
  await press(page, /^Lesson$/);
  await expect.poll(() => shownFigures(page)).toBe(MAIN);
  await expect(page).not.toHaveURL(/path=/);
});

test("everything is on one page on request, and on paper with its links' addresses", async ({
  page,
  site,
}) => {
  const all =
    "who attention order parallel pipeline words inside attempts clocks heatmap waves worked distance helix lab rotary workbench stretch surgery recap quiz why invent grid";
  await page.goto(`${site.lesson}?chapter=all`);
  await expect.poll(() => shownFigures(page)).toBe(all);
  await page.setViewportSize(PHONE);
  for (const [query, printed] of [
    ["", all],
    ["?chapter=order", "order"],
  ]) {
    await page.emulateMedia({ media: "screen" });
    await page.goto(site.lesson + query);
    await reach(page, query ? "order" : "who");
    await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
    await page.emulateMedia({ media: "print" });
    await expect.poll(() => shownFigures(page)).toBe(printed);
  }
  const order = page.locator("posenc-order");
  const link = page.locator(".prose a").first();
  expect(await link.evaluate((each) => getComputedStyle(each, "::after").content)).toContain(
    "arxiv.org",
  );
  const [picture, change] = await Promise.all(
    [order.locator("svg[role=img]"), order.locator(".change").first()].map((each) =>
      each.boundingBox(),
    ),
  );
  expect(change.x + change.width).toBeLessThanOrEqual(picture.x + picture.width);
});

for (const [address, target] of [
  ["?v=1&lab.question=layout", "posenc-lab"],
  ["?v=1&waves.pair=0", "posenc-waves"],
  ["?chapter=clocks", ".title:has(#clocks)"],
  ["?chapter=stretch", ".title:has(#stretch)"],
  ["?chapter=lab", "posenc-lab"],
  ["#figure-heatmap", "posenc-heatmap"],
]) {
  test(`${address} lands on ${target}`, async ({ page, site }) => {
    await page.setViewportSize(PHONE);
    await page.goto(site.lesson + address);
    await expect(page.locator(`${target} .waiting`)).toHaveCount(0);
    await expectAt(page.locator(target), 60);
  });
}

test("a course page that sets a side trip's figure shows it", async ({ page, site }) => {
  await page.goto(
    site.add(
      `<script src="${site.script}"></script><posenc-lesson waves.dimensions="16"></posenc-lesson>`,
    ),
  );
  await expect((await reach(page, "waves")).locator(".subtitle").first()).toContainText(
    "pair 2, which repeats every 62.8",
  );
});

test("a figure's copied link has its settings alone, and opens on it", async ({
  page,
  site,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(`${site.lesson}?lang=en&pipeline.token=2`);
  const heatmap = await reach(page, "heatmap");
  await heatmap.getByRole("application").press("ArrowDown");
  await press(heatmap, "Copy link");
  await expect(heatmap.locator(".heading")).toContainText("Copied");
  const link = await page.evaluate("navigator.clipboard.readText()");
  expect(link).not.toContain("pipeline");
  await page.goto(link);
  await expect(heatmap.getByRole("application")).toHaveAccessibleName(
    /64 positions.*64 dimensions/,
  );
  await expect(heatmap.locator(".arithmetic")).toContainText("PE(21, 10)");
  await expectAt(heatmap, 60);
});

test("Contents shows where the reader is, and what is done", async ({ page, site }) => {
  await page.goto(`${site.lesson}?lang=en`);
  const check = await reach(page, "check[question=added-size]");
  await check.locator(".typed").fill("512");
  await press(check, "Check");
  await page.locator("#clocks").evaluate((heading) => heading.scrollIntoView());
  await page.getByText("Contents").click();
  await expect(page.locator("nav [aria-current]")).toContainText("Count with clocks");
  await expect(page.locator("nav button:has(.done)")).toHaveText([/The fix/]);
});

test("a reload keeps the place, the work by hand, the tally and a trained table @full", async ({
  page,
  site,
}) => {
  await page.setViewportSize(PHONE);
  await page.goto(
    `${site.lesson}?lang=en&chapter=all&worked.mode=fill&quiz.mode=practice&heatmap.scheme=learned`,
  );
  const heatmap = await reach(page, "heatmap");
  await press(heatmap, "Train a table");
  await expect(heatmap.locator(".arithmetic")).toBeVisible({ timeout: 60_000 });
  const cell = await heatmap.locator(".arithmetic").textContent();
  const quiz = await reach(page, "quiz");
  await quiz.locator(".option input").first().check();
  await press(quiz, "Check");
  const worked = await reach(page, "worked");
  const entry = worked.getByLabel("Dimension 0: value");
  await entry.fill("0.14");
  await entry.press("Enter");
  await worked.evaluate((figure) => scrollBy(0, figure.getBoundingClientRect().top + 200));
  await page.reload();
  await expect(entry).toHaveAccessibleDescription(/Right/);
  await expectAt(worked, -200);
  await page.keyboard.press("Shift");
  await expect((await reach(page, "quiz")).locator(".caption")).toContainText("of 1");
  await expect((await reach(page, "heatmap")).locator(".arithmetic")).toHaveText(cell, {
    timeout: 60_000,
  });
});

test("a figure opened from a question leaves the reader's trained table alone @full", async ({
  page,
  site,
}) => {
  await page.goto(
    site.add(
      `<script src="${site.script}"></script><posenc-heatmap scheme="learned"></posenc-heatmap><posenc-check question="control"></posenc-check>`,
    ),
  );
  const heatmap = await reach(page, "heatmap");
  await press(heatmap, "Train a table");
  await expect(heatmap.locator(".caption")).toContainText("You trained", { timeout: 60_000 });
  const caption = await heatmap.locator(".caption").textContent();
  const check = await reach(page, "check");
  await check.locator("input[value=proof]").check();
  await press(check, "Check");
  await press(check, "See it in the figure");
  await expect((await reach(check, "lab")).locator(".verdict b")).toBeVisible({ timeout: 60_000 });
  await expect(heatmap.locator(".caption")).toHaveText(caption);
});

for (const [name, settings, field] of [
  ["words", { part: "train", corpus: "own" }, "#text"],
  ["checker", {}, "#paste"],
]) {
  test(`${name}: Reset appears after a change, and can be undone`, async ({ open }) => {
    const figure = await open(name, settings);
    await expect(figure.getByRole("button", { name: "Reset" })).toHaveCount(0);
    await figure.locator(field).fill("my own words");
    await press(figure, "Reset");
    await expect(figure.locator(field)).toHaveValue("");
    await press(figure, "Undo");
    await expect(figure.locator(field)).toHaveValue("my own words");
  });
}

test("a double click does not pause the run that it started", async ({ open }) => {
  const lab = await open("lab", { question: "free", schemes: "rope", steps: 200 });
  await lab.getByRole("button", { name: "Train", exact: true }).dblclick({ delay: 50 });
  await expect(lab.locator(".verdict b")).toBeVisible({ timeout: 60_000 });
});

test("a reload keeps the quiz's question, and a table pasted in the checker @full", async ({
  page,
  site,
}) => {
  await page.goto(`${site.lesson}?lang=en&chapter=quiz`);
  const quiz = await reach(page, "quiz");
  await quiz.getByRole("radio", { name: "4", exact: true }).check();
  await page.reload();
  await expect(
    (await reach(page, "quiz")).getByRole("radio", { name: "4", exact: true }),
  ).toBeChecked();
  await page.getByRole("button", { name: "Check my table" }).click();
  const checker = await reach(page, "checker");
  await checker.locator("#paste").fill("0 1 0 1\n0 1 0 1\n0 1 0 1");
  await expect(page).toHaveURL(/^(?!.*example=column).*view=checker/);
  await expect(checker.locator(".caption")).toContainText("Every row");
  await page.reload();
  await expect(checker.locator(".caption")).toContainText("Every row");
});

test("a side trip's address lands above its tag", async ({ page, site }) => {
  await page.setViewportSize(PHONE);
  await page.goto(`${site.lesson}?chapter=grid`);
  await expectAt(page.locator("section:not([hidden]) .tag"), 60);
});
