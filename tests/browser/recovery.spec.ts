import { readFileSync } from "node:fs";
import { dist, expect, jobWorkers, passSeconds, reach, test } from "./fixtures.ts";

const part = (name) => new RegExp(`/parts/${name}-\\w{8}\\.js`);
const firstAnswer = (page) => page.locator("posenc-who .caption", { hasText: "“dog”" });
const retry = (scope) => scope.locator(".retry").filter({ visible: true }).first().click();
const ONLY_FAILED_LOADS = /did not load|Failed to load resource/;
const TRAINED = { timeout: 60_000 };

test.afterEach(({ errors }) => {
  for (const error of errors.splice(0)) expect(error).toMatch(ONLY_FAILED_LOADS);
});

test.describe("a request that hangs:", () => {
  /** The server leaves the first request for this part unanswered, until `answer` is called. */
  async function hang({ page, site }, name, query) {
    const responses = [];
    site.intercept(({ url }, response) => part(name).test(url) && responses.push(response) === 1);
    await page.clock.install();
    await page.goto(`${site.lesson}?lang=en&${query}`, { waitUntil: "commit" });
    await expect.poll(() => responses.length).toBe(1);
    const [first] = responses;
    const answer = () => first.end(readFileSync(dist(part(name).exec(first.req.url)[0].slice(1))));
    return { responses, answer };
  }

  const waitOut = (page, notice) =>
    expect(async () => {
      await passSeconds(page, 15);
      await expect(notice).toBeVisible({ timeout: 200 });
    }).toPass({ timeout: 20_000 });

  for (const [name, query, place, result] of [
    ["page", "", "#splash", "posenc-who .caption"],
    ["en-opening", "", "#splash", "posenc-who .caption"],
    ["en-chapters", "", "main", "#reference"],
    ["heatmap", "chapter=all&heatmap.base=100", "posenc-heatmap", "posenc-heatmap #base"],
    [
      "draw",
      "embed=attempts&attempts.scheme=sinusoidal",
      "posenc-attempts",
      "posenc-attempts canvas[width]",
    ],
  ]) {
    for (const ending of ["a retry asks anew", "its late answer is used"]) {
      test(`the part ${name} gets a notice, and ${ending}`, async ({ page, site }) => {
        const { responses, answer } = await hang({ page, site }, name, query);
        const notice = page.locator(place).getByRole("alert").first();
        await waitOut(page, notice);
        await expect(notice).toContainText("did not load");
        const isRetried = ending.includes("retry");
        await (isRetried ? retry(notice) : answer());
        await expect(page.locator(result).first()).toBeAttached();
        await expect(page.getByRole("alert")).toHaveCount(0);
        expect(responses).toHaveLength(isRetried ? 2 : 1);
      });
    }
  }

  test("the workers' code holds up no chapter, and can be retried", async ({ page, site }) => {
    await hang({ page, site }, "worker", "");
    await passSeconds(page, 4);
    await expect(page.locator("#reference")).toBeAttached();
    const who = page.locator("posenc-who");
    await waitOut(page, who.getByText("A part of this page did not load"));
    await who.getByRole("button", { name: "Restart" }).click();
    await expect(firstAnswer(page)).toBeVisible(TRAINED);
  });

  test("the first script gets a notice from the styles alone", async ({ page, site }) => {
    await hang({ page, site }, "posenc", "");
    const notices = page.getByText(/taking a long time|está demorando/).filter({ visible: true });
    await expect(page.getByRole("heading")).toBeVisible();
    await expect(notices).toHaveCount(0);
    await page.evaluate(() => document.getAnimations().map((each) => each.finish()));
    await expect(notices).toHaveCount(2);
    await retry(page);
    await expect(firstAnswer(page)).toBeVisible(TRAINED);
  });
});

test.describe("in a sandbox, which has no Web Locks, a worker", () => {
  async function pausedLab({ host, page, site }) {
    await page.clock.install();
    const query = "?embed=lab&lang=en&lab.question=free&lab.schemes=learned&lab.steps=100";
    await page.goto(
      host.add(
        `<iframe sandbox="allow-scripts" width="900" height="700" src="${site.lesson}${query}"></iframe>`,
      ),
    );
    const lab = await reach(page.frameLocator("iframe"), "lab");
    const press = (name) => lab.getByRole("button", { name, exact: true }).press("Enter");
    await press("+10 steps");
    await expect(lab.locator(".progress")).toHaveText("Step 10 of 100", TRAINED);
    return { lab, press, worker: jobWorkers(page)[0] };
  }

  test("that dies is reported, and can be restarted", async ({ host, page, site }) => {
    const { lab, press, worker } = await pausedLab({ host, page, site });
    await worker.evaluate(() => void setTimeout(close));
    await expect.poll(() => page.workers()).toEqual([]);
    await press("Resume");
    await passSeconds(page, 10);
    await expect(lab.locator(".notice")).toContainText("ended this computation");
    await press("Restart");
    await expect(lab.locator(".verdict b")).toBeVisible(TRAINED);
  });

  test("that is busy, or whose device sleeps, is waited for", async ({ host, page, site }) => {
    const { lab, press, worker } = await pausedLab({ host, page, site });
    // A blocking request stands for one long call, which ends when the test says so.
    const held = [];
    site.intercept(({ url }, response) => url === "/busy" && held.push(response));
    const busy = worker.evaluate((address) => importScripts(address), `${site.origin}/busy`);
    await expect.poll(() => held.length).toBe(1);
    await press("Resume");
    await passSeconds(page, 40);
    await page.clock.fastForward("08:00:00");
    await expect(lab.locator(".progress")).toHaveText("Step 10 of 100");
    held[0].writeHead(200, { "Content-Type": "text/javascript" }).end();
    await busy;
    await expect(lab.locator(".verdict b")).toBeVisible(TRAINED);
  });
});

test.describe("after a redeploy", () => {
  /** The new version is the same build in another folder, and the old folder is gone. */
  function redeploy(site, { isStale = () => false, hasScript = true } = {}) {
    const page = readFileSync(dist("index.html"), "utf8").replaceAll('"parts/', '"new/parts/');
    site.intercept((request, response) => {
      if (request.url.includes("/index.html") && !isStale(request))
        return response.writeHead(200, { "Content-Type": "text/html" }).end(page);
      const isGone = request.url.includes("/new/")
        ? !hasScript
        : /heatmap|pt-BR|link/.test(request.url);
      if (isGone) return response.writeHead(404).end();
      request.url = request.url.replace("/new/", "/");
    });
  }

  function loadsOf(page) {
    const loads = [];
    page.on("request", (request) => request.isNavigationRequest() && loads.push(request.url()));
    return loads;
  }

  test("the page reloads once, to the same place and settings", async ({ page, site }) => {
    const loads = loadsOf(page);
    await page.goto(`${site.lesson}?lang=en`);
    await (await reach(page, "pipeline")).getByLabel("Your sentence").fill("my own text");
    redeploy(site);
    await page.locator("posenc-heatmap").scrollIntoViewIfNeeded();
    await expect(page.locator("posenc-heatmap #base")).toBeAttached();
    await expect(page.locator("posenc-heatmap")).toBeInViewport();
    await expect((await reach(page, "pipeline")).getByLabel("Your sentence")).toHaveValue(
      "my own text",
    );
    expect(loads).toHaveLength(2);
  });

  test("the choice that met the missing part is kept", async ({ page, site }) => {
    await page.goto(`${site.lesson}?lang=en`);
    await expect(page.locator("#reference")).toBeAttached();
    redeploy(site);
    await page.getByLabel("Language").selectOption("pt-BR");
    await expect(page.getByRole("heading", { level: 1 })).toContainText("ordem das palavras");
    await expect(page).toHaveURL(/lang=pt-BR/);
  });

  test("a text too long for the old page to put in its address is kept", async ({ page, site }) => {
    const text = "a long sentence ".repeat(14).trim();
    await page.goto(`${site.lesson}?lang=en&embed=pipeline`);
    const field = (await reach(page, "pipeline")).getByLabel("Your sentence");
    redeploy(site);
    await field.fill(text);
    await expect(page.locator("script[src^='new/']")).toBeAttached();
    await expect(field).toHaveValue(text);
    await expect(page).toHaveURL(/#z=/);
  });

  const isNavigation = ({ headers }) => headers["sec-fetch-mode"] === "navigate";
  for (const [name, deploy, reloads] of [
    ["the server is down", (site) => site.intercept(({ socket }) => socket.destroy()), 0],
    ["a cache gives the old page", (site) => redeploy(site, { isStale: () => true }), 0],
    ["the new script is not there yet", (site) => redeploy(site, { hasScript: false }), 0],
    [
      "a cache gives the reload the old page",
      (site) => redeploy(site, { isStale: isNavigation }),
      1,
    ],
  ]) {
    test(`there is a notice and no loop if ${name}`, async ({ page, site }) => {
      const loads = loadsOf(page);
      await page.goto(`${site.lesson}?lang=en`);
      await reach(page, "pipeline");
      deploy(site);
      const heatmap = page.locator("posenc-heatmap");
      await heatmap.scrollIntoViewIfNeeded();
      await expect.poll(() => loads.length).toBe(1 + reloads);
      for (let round = 0; round < 3; round++) {
        const asked = page.waitForRequest(part("heatmap"));
        await retry(heatmap);
        await asked;
      }
      await expect(heatmap.getByRole("alert")).toBeVisible();
      expect(loads).toHaveLength(1 + reloads);
    });
  }

  test("a host's page is not reloaded, or even asked for", async ({ page, site }) => {
    const [script] = /parts\/posenc-\w+\.js/.exec(readFileSync(dist("index.html"), "utf8"));
    const address = site.add(`<script src="${new URL(script, site.lesson)}"></script>`);
    const requests = [];
    site.intercept(({ url }, response) => {
      requests.push(url);
      return part("define-all").test(url) && response.writeHead(404).end();
    });
    const failed = page.waitForEvent("pageerror");
    await page.goto(address);
    await failed;
    await page.evaluate(() => fetch("/last").then(() => undefined));
    expect(requests.filter((url) => url.endsWith(".html"))).toHaveLength(1);
  });
});
