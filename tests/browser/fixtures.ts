import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { test as base, expect } from "@playwright/test";
import { environmentWithFont } from "../../scripts/setup/fonts.mjs";

export { expect };

export const dist = (name) => new URL(`../../dist/${name}`, import.meta.url);

/** A loopback server with dist/ under a sub-path, and whatever pages a test adds. */
async function startSite() {
  const pages = new Map();
  let intercept = () => false;
  const server = createServer(async (request, response) => {
    if (intercept(request, response)) return;
    const path = request.url.split("?")[0];
    const built = path.startsWith("/course/posenc/") && dist(path.slice("/course/posenc/".length));
    const { body, headers } = pages.get(path) ?? {
      body: built && (await readFile(built).catch(() => undefined)),
    };
    const type = path.endsWith(".js") ? "text/javascript" : "text/html; charset=utf-8";
    response.writeHead(body ? 200 : 404, { "Content-Type": type, ...headers }).end(body || "");
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const origin = `http://127.0.0.1:${server.address().port}`;
  return {
    origin,
    lesson: `${origin}/course/posenc/index.html`,
    script: `${origin}/course/posenc/posenc.js`,
    add(body, headers = {}) {
      const path = `/page-${pages.size}.html`;
      pages.set(path, { body: `<!doctype html><link rel="icon" href="data:,">${body}`, headers });
      return origin + path;
    },
    put: (path, body) => pages.set(path, { body }),
    /** Sees each request first, and returns something if it has taken it. */
    intercept: (handler) => (intercept = handler),
    close: () => server.close().closeAllConnections(),
  };
}

// biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
async function ownSite({}, use) {
  const site = await startSite();
  await use(site);
  site.close();
}

export const test = base.extend({
  site: ownSite,
  /** A second origin, for a course's own pages. */
  host: ownSite,

  /** Every test fails on a console error, unless it takes that error off this list. */
  errors: [
    async ({ context }, use) => {
      const errors = [];
      context.on("weberror", (error) => errors.push(error.error().stack || error.error().message));
      context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],

  /** Opens one figure alone, and waits until it has drawn. */
  open: async ({ page, site }, use) => {
    await use(async (name, settings = {}, lang = "en") => {
      const entries = Object.entries(settings).map(([setting, value]) => [
        `${name}.${setting}`,
        value,
      ]);
      await page.goto(
        `${site.lesson}?${new URLSearchParams([["embed", name], ["lang", lang], ...entries])}`,
      );
      return reach(page, name);
    });
  },
});

/** For tests of what lies in a figure's drawers: its `open` also opens those. */
export const unfoldedTest = test.extend({
  open: ({ open }, use) => use(async (...args) => unfold(await open(...args))),
});

/** For tests in a browser that has this font, where the others' has only DejaVu. */
export const testWithFont = (font) =>
  test.extend({
    launchOptions: [
      ({ launchOptions }, use) => use({ ...launchOptions, env: environmentWithFont(font) }),
      { scope: "worker" },
    ],
  });

/** The workers that take jobs, without their heartbeats. */
export const jobWorkers = (page) =>
  page.workers().filter((worker) => !worker.url().endsWith("#heartbeat"));

/** Moves an installed clock on, and lets real messages travel between one second and the next. */
export async function passSeconds(page, count) {
  for (let second = 0; second < count; second++) await page.clock.fastForward(1000);
}

export async function unfold(figure) {
  await figure
    .locator(".drawers > details")
    .evaluateAll((all) => all.map((details) => details.setAttribute("open", "")));
  await expect(figure.locator(".fold:not(:has(.stack))")).toHaveCount(0);
  return figure;
}

export async function reach(scope, name) {
  const figure = scope.locator(`posenc-${name}`).first();
  const drawn = figure.locator(".inside").first().locator("> :not(.waiting)").first();
  // The figures above it may push it out of view before it wakes, so each try scrolls again.
  await expect(async () => {
    await figure.scrollIntoViewIfNeeded();
    await drawn.waitFor({ state: "attached", timeout: 3000 });
  }).toPass({ timeout: 15_000 });
  return figure;
}

/** Opens the Contents, and the group that holds this entry, and presses it. */
export async function fromContents(scope, entry) {
  await scope.locator(".contents > summary").click();
  const group = scope.locator("nav details", { hasText: entry });
  if ((await group.getAttribute("open")) === null) await group.locator("summary").click();
  await group.getByRole("button", { name: entry }).click();
}

/** Wakes every figure on show, once the lesson has all its chapters. */
export async function reachAll(page) {
  await expect(page.locator("#reference").first()).toBeAttached();
  await wakeAll(page);
}

export async function wakeAll(page) {
  const goToNext = (all) => {
    const asleep = all.filter((each) => each.checkVisibility());
    asleep[0]?.scrollIntoView({ block: "center" });
    return asleep.length;
  };
  await expect
    .poll(() => page.locator(".waiting, .underway").evaluateAll(goToNext), {
      intervals: [50],
      timeout: 60_000,
    })
    .toBe(0);
}

/** Types into a setting's field, wherever that is. */
export async function setOption(figure, name, value) {
  const field = figure.locator(`#${name}`);
  await field.evaluate((input) => input.closest("details")?.setAttribute("open", ""));
  await field.fill(String(value));
}

export async function downloaded(scope, label) {
  const download = scope.page().waitForEvent("download");
  await scope.getByRole("button", { name: label }).click();
  return readFile(await (await download).path());
}

export async function exported(figure, label) {
  const opener = figure.locator(".export[aria-expanded=false]");
  const panel = figure.locator(".exporting");
  await opener.or(panel).waitFor();
  if (await opener.isVisible()) await opener.click();
  return downloaded(panel, label);
}

/** The y values of each series of a chart. */
export const seriesOf = (chart) =>
  chart.evaluate(({ spec }) => spec.series.map(({ points }) => points.map(({ y }) => y)));
