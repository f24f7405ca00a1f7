import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { DOWNLOADS_FILE, downloadSize } from "../../scripts/build/download.mjs";
import { FONTS } from "../../scripts/setup/fonts.mjs";
import { dist, downloaded, expect, reach, test, testWithFont } from "./fixtures.ts";
import { installInspector } from "./inspector.ts";

const STRICT = { "Content-Security-Policy": "script-src 'self' 'wasm-unsafe-eval'" };
const TITLES = {
  en: "How Transformers know word order",
  "pt-BR": "Como os Transformers sabem a ordem das palavras",
};
const FORMULA = String.raw`Quanto vale \(\frac{1}{2}\)? {#0.5}`;

const part = (name) => new RegExp(`/parts/${name}-\\w{8}\\.js$`);
const firstAnswer = (page) => page.locator("posenc-who .caption", { hasText: /“(dog|cão)”/ });

/** The files of dist/ that the page asks for, as it does. */
function requestsOf(page) {
  const files = [];
  page.on("request", (request) => {
    const [file] = /(parts\/)?[^/]+\.(js|html)(?=$|\?)/.exec(request.url()) ?? [];
    if (file) files.push(file);
  });
  return files;
}

/** Holds back the requests that match, until the returned function is called. */
async function hold(page, pattern) {
  let release = () => {};
  const released = new Promise((resolve) => (release = resolve));
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}

/** Fails the requests that match, until the returned function is called. */
async function cut(page, pattern, errors) {
  await page.route(pattern, (route) => route.abort());
  return async () => {
    await page.unroute(pattern);
    for (const error of errors.splice(0)) expect(error).toMatch(/ERR_FAILED|did not load/);
  };
}

async function underStrictPolicy(page) {
  await page.route(/index\.html/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, headers: { ...response.headers(), ...STRICT } });
  });
}

for (const language of Object.keys(TITLES)) {
  test(`in ${language}, the first figure works on the files that the build counts, within 160 KB`, async ({
    page,
    site,
  }) => {
    const requests = requestsOf(page);
    // The page goes on to ask for these. They never arrive, so the figure cannot depend on them.
    const later = [`${language}-chapters`, "engine", "compile", "diagnosis", "main-binary"];
    for (const name of later) await hold(page, part(name));
    await page.goto(`${site.lesson}?lang=${language}`, { waitUntil: "commit" });
    await expect(firstAnswer(page)).toBeVisible();
    await page.locator("posenc-who .primary").click();
    await expect(page.locator(".sinusoidal .reply")).toHaveText(/^(man|homem) ✓/);
    const answered = requests.filter((file) => !later.some((name) => file.includes(`/${name}-`)));
    const { files } = JSON.parse(readFileSync(DOWNLOADS_FILE, "utf8")).find(({ title }) =>
      title.endsWith(language),
    );
    expect(answered.toSorted()).toEqual(files.toSorted());
    expect(downloadSize(answered.map((file) => readFileSync(dist(file))))).toBeLessThanOrEqual(
      160_000,
    );
  });
}

/** The families that the browser really drew the title in. */
async function headingFonts(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("DOM.enable");
  await devtools.send("CSS.enable");
  await devtools.send("DOM.getDocument");
  const expression = 'document.querySelector("posenc-lesson").shadowRoot.querySelector("h1")';
  const { result } = await devtools.send("Runtime.evaluate", { expression });
  const { nodeId } = await devtools.send("DOM.requestNode", { objectId: result.objectId });
  const { fonts } = await devtools.send("CSS.getPlatformFontsForNode", { nodeId });
  return fonts.map(({ familyName }) => familyName);
}

for (const font of Object.keys(FONTS)) {
  const test = testWithFont(font);
  const tag = font === "Roboto" ? "" : " @full";
  for (const language of Object.keys(TITLES)) {
    for (const width of [360, 1280]) {
      test(`in ${language}, in ${font}, at ${width} px, nothing moves as the lesson takes over${tag}`, async ({
        page,
        site,
      }) => {
        await page.setViewportSize({ width, height: 740 });
        await page.addInitScript(() => {
          window.shifts = [];
          const describe = ({ previousRect: from, currentRect: to }) =>
            `${from.width} px wide, from ${from.x},${from.y} to ${to.x},${to.y}`;
          new PerformanceObserver((list) =>
            shifts.push(...list.getEntries().map(({ sources }) => sources.map(describe))),
          ).observe({ type: "layout-shift" });
        });
        const [start, goOn] = [await hold(page, part("posenc")), await hold(page, part("page"))];
        await page.goto(`${site.lesson}?lang=${language}`, { waitUntil: "commit" });
        await page.waitForFunction("performance.getEntriesByType('paint').length > 0");
        start();
        await expect(page.getByRole("heading")).toHaveText(TITLES[language]);
        // The browser reports no shift for an element that replaces another.
        const places = async () => {
          const shown = (selector) => page.locator(selector).filter({ visible: true }).first();
          const boxes = ["header", ".brand", "h1", ".prose"].map((each) =>
            shown(each).boundingBox(),
          );
          const { x, y, width } = await shown(".placeholder, figure").boundingBox();
          return [...(await Promise.all(boxes)), { x, y, width }];
        };
        await expect(page.locator("#splash.started")).toBeVisible();
        const before = await places();
        goOn();
        await expect(page.locator("#reference")).toBeAttached();
        await expect(page.locator("#splash")).toHaveCount(0);
        expect(await places()).toEqual(before);
        await expect(page.getByText(/Now swap|Agora troque/)).toBeVisible({ timeout: 60_000 });
        expect(await page.evaluate("shifts")).toEqual([]);
        if (process.platform === "linux") expect(await headingFonts(page)).toEqual([font]);
      });
    }
  }
}

test("a part loads only when it is needed", async ({ page, site }) => {
  const requests = requestsOf(page);
  const loaded = () =>
    ["heatmap", "builder", "question-files", "tex", "pt-BR-opening"].filter((name) =>
      requests.some((file) => part(name).test(`/${file}`)),
    );
  await page.goto(`${site.lesson}?lang=en`);
  await reach(page, "quiz");
  expect(loaded()).toEqual([]);
  await reach(page, "heatmap");
  expect(loaded()).toEqual(["heatmap"]);
  await page.getByRole("button", { name: "For teachers" }).click();
  const builder = await reach(page, "builder");
  expect(loaded()).toEqual(["heatmap", "builder", "question-files"]);
  await builder.getByLabel("Or paste them").fill(FORMULA);
  await builder.getByText("Language and theme").click();
  await builder.getByLabel("Students' language").selectOption("pt-BR");
  await expect((await reach(builder, "quiz")).locator(".stem mfrac")).toBeVisible();
  expect(loaded()).toHaveLength(5);
});

test("a part's name holds the hash of its text", () => {
  const hashOf = (name) =>
    createHash("sha256")
      .update(readFileSync(dist(`parts/${name}`)))
      .digest("hex")
      .slice(0, 8);
  const names = readdirSync(dist("parts"));
  expect(names.filter((name) => name.endsWith(`-${hashOf(name)}.js`))).toEqual(names);
});

test("the keyboard reaches a figure that is not loaded yet", async ({ page, site }) => {
  const release = await hold(page, part("rotary"));
  await page.goto(`${site.lesson}?lang=en&chapter=all`);
  await page.locator("posenc-rotary figure").focus();
  release();
  await expect(page.locator("posenc-rotary #title")).toBeFocused();
});

test("under a strict policy, the lab trains in a worker from the site", async ({
  page,
  site,
  errors,
}) => {
  await underStrictPolicy(page);
  await page.goto(
    `${site.lesson}?lang=en&lab.question=free&lab.schemes=learned&lab.steps=100&lab.run=yes`,
  );
  const verdict = (await reach(page, "lab")).locator(".verdict");
  await expect(verdict).toContainText("First to 95%", { timeout: 60_000 });
  expect(page.workers().map((worker) => worker.url())).toContainEqual(
    expect.stringMatching(part("whole-worker")),
  );
  for (const error of errors.splice(0)) expect(error).toMatch(/worker.*Content Security Policy/s);
});

test("from a folder, the builder's files hold the whole script", async ({ page }) => {
  const script = readFileSync(dist("posenc.js"), "utf8");
  await page.goto(`${dist("index.html")}?view=builder&lang=en`);
  const builder = await reach(page, "builder");
  const [file, zip] = [
    await downloaded(builder, "Single HTML file"),
    await downloaded(builder, "SCORM"),
  ];
  expect(String(file).includes(script)).toBe(true);
  expect(strFromU8(unzipSync(zip)["posenc.js"]) === script).toBe(true);
  expect(Math.max(downloadSize([file]), zip.length)).toBeLessThanOrEqual(900_000);
});

test.describe("with no script", () => {
  test.use({ javaScriptEnabled: false });

  test("the page opens in each language, and says what it needs", async ({ page, site }) => {
    await page.goto(site.lesson);
    await expect(page.getByRole("heading")).toHaveText(Object.values(TITLES));
    const shown = await page.locator("body").innerText();
    expect(shown).toMatch(/Two tiny models.*need JavaScript.*Dois modelos.*de JavaScript/s);
    expect(shown).not.toMatch(/did not load|Loading/);
  });
});

test.describe("in a Brazilian browser, a failure is told and can be retried: @full", () => {
  test.use({ locale: "pt-BR" });
  const retry = (scope) =>
    scope.locator(".retry:visible", { hasText: "Tentar de novo" }).first().click();
  const alerts = (scope) => scope.getByRole("alert");

  test("the first script, even under a strict policy", async ({ page, site, errors }) => {
    await underStrictPolicy(page);
    const mend = await cut(page, part("posenc"), errors);
    await page.goto(`${site.lesson}?pipeline.sentence=oi`);
    await expect(alerts(page)).toHaveText([/The lesson did not load/, /A aula não carregou/]);
    await mend();
    await retry(page);
    await expect(page.getByLabel("Sua frase")).toHaveValue("oi");
  });

  for (const name of ["page", "binary", "pt-BR-opening"]) {
    test(`the part ${name}`, async ({ page, site, errors }) => {
      const mend = await cut(page, part(name), errors);
      await page.goto(`${site.lesson}#kept`);
      await expect(alerts(page)).toHaveText([/A aula não carregou/]);
      await expect(page.getByRole("heading")).toHaveText(TITLES["pt-BR"]);
      await mend();
      await retry(page);
      await expect(firstAnswer(page)).toBeVisible();
      await expect(page).toHaveURL(/#kept$/);
    });
  }

  const withFormula = `?embed=quiz&quiz.questions=${encodeURIComponent(FORMULA)}`;
  for (const [name, query, place, result] of [
    ["draw", "?attempts.scheme=sinusoidal", "posenc-attempts", "posenc-attempts canvas[width]"],
    ["pt-BR-chapters", "", "main", "#reference"],
    ["heatmap", "", "posenc-heatmap", "posenc-heatmap #base"],
    ["checker", "?view=checker", "posenc-checker", "posenc-checker .picker"],
    ["question-files", withFormula, "posenc-quiz", ".stem"],
    ["tex", withFormula, "posenc-quiz", ".stem mfrac"],
  ]) {
    test(`the part ${name}, with no reload`, async ({ page, site, errors }) => {
      const mend = await cut(page, part(name), errors);
      await page.goto(site.lesson + query);
      const scope = page.locator(place);
      await scope.scrollIntoViewIfNeeded();
      await expect(alerts(scope)).toHaveText([/Esta parte não carregou/]);
      await expect(page.locator(result)).toHaveCount(0);
      await mend();
      await page.evaluate("window.isSameVisit = true");
      await retry(scope);
      await expect(page.locator(result)).toBeAttached();
      await expect(alerts(page)).toHaveCount(0);
      expect(await page.evaluate("window.isSameVisit")).toBe(true);
    });
  }

  test("a part that arrives empty", async ({ page, site }) => {
    await page.route(part("draw"), (route) => route.fulfill({ body: "" }), { times: 1 });
    await page.goto(`${site.lesson}?embed=attempts&attempts.scheme=sinusoidal`);
    await retry(page.locator("posenc-attempts"));
    await expect(page.locator("canvas[width]")).toBeVisible();
  });

  test("another language, while the lesson stays in use", async ({ page, site, errors }) => {
    const mend = await cut(page, part("pt-BR-opening"), errors);
    await page.goto(`${site.lesson}?lang=en`);
    await (await reach(page, "pipeline")).getByLabel("Your sentence").fill("meu texto");
    await page.getByLabel("Language").selectOption("pt-BR");
    await expect(alerts(page)).toHaveText([/Esta parte não carregou/]);
    await expect(page.getByLabel("Your sentence")).toHaveValue("meu texto");
    await mend();
    await retry(page);
    await expect(page.getByLabel("Sua frase")).toHaveValue("meu texto");
  });

  for (const [name, query, button, result] of [
    ["worker", "?embed=pipeline&pipeline.scheme=learned", ".training .primary", ".node"],
    ["tex", "?embed=builder", "button:has-text('SCORM')", "text=-scorm.zip está pronto"],
  ]) {
    test(`the part ${name}, which a button needs`, async ({ page, site, errors }) => {
      const mend = await cut(page, part(name), errors);
      await page.goto(site.lesson + query);
      await page.locator(button).click();
      await expect(page.getByText("Uma parte desta página não carregou")).toBeVisible();
      await mend();
      await page.locator(button).click();
      await expect(page.locator(result).first()).toBeVisible({ timeout: 60_000 });
    });
  }
});

test.describe("on paper", () => {
  /** Prints for real, and gives what the page held as printing ended. */
  async function print(page) {
    await page.evaluate(() => {
      const within = (root) =>
        [...root.querySelectorAll("*")].flatMap((each) => [
          each,
          ...(each.shadowRoot ? within(each.shadowRoot) : []),
        ]);
      const look = () => {
        const count = (selector) =>
          within(document).filter((each) => each.matches(selector)).length;
        // The chapters that were not chosen stay off the paper.
        const isGap = (each) =>
          each.matches(".waiting, .plot canvas:not([width])") && each.checkVisibility();
        window.paper = {
          hasLastChapter: count("#reference") > 0,
          hasFormula: count(".stem mfrac") > 0,
          gaps: within(document).filter(isGap).length,
          notices: count(".notice"),
        };
      };
      addEventListener("afterprint", look, { once: true, capture: true });
    });
    await page.pdf();
    return page.evaluate("paper");
  }
  const WHOLE = { hasLastChapter: true, hasFormula: true, gaps: 0, notices: 0 };
  const QUERY = `?lang=en&chapter=main&quiz.questions=${encodeURIComponent(FORMULA)}`;

  test("from a host, the lesson is whole, though the reader never scrolled", async ({
    page,
    site,
  }) => {
    await page.goto(site.lesson + QUERY);
    await expect(firstAnswer(page)).toBeVisible();
    expect(await print(page)).toEqual(WHOLE);
  });

  test("from a folder, each gap says so, and the next print is whole", async ({ page }) => {
    await page.addInitScript(installInspector);
    await page.goto(dist("index.html") + QUERY);
    await expect(page.locator("#reference")).toBeAttached();
    // Chromium may wait for the parts, so this looks at what a browser that does not would print.
    const { gaps, notices } = await page.evaluate(async () => {
      dispatchEvent(new Event("beforeprint"));
      for (let turn = 0; turn < 100; turn++) await Promise.resolve();
      const count = (selector) =>
        inspector.everything().filter((each) => each.matches(selector)).length;
      const found = { gaps: count(".waiting"), notices: count(".waiting > .notice") };
      dispatchEvent(new Event("afterprint"));
      return found;
    });
    expect(gaps).toBeGreaterThan(0);
    expect(notices).toBe(gaps);
    await expect(page.locator("head script")).toHaveCount(0); // no download is under way
    expect(await print(page)).toEqual(WHOLE);
  });

  test("from a folder, the keys for printing wait until it is whole", async ({ page }) => {
    await page.addInitScript("window.print = () => (window.isAsked = true)");
    await page.goto(dist("index.html") + QUERY);
    await expect(firstAnswer(page)).toBeVisible();
    await page.keyboard.press("ControlOrMeta+p");
    await page.waitForFunction("window.isAsked");
    expect(await print(page)).toEqual(WHOLE);
  });
});
