import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, describe, expect, test } from "vitest";
import { fromRoot } from "../../scripts/support/paths.mjs";
import { startServer } from "../../scripts/support/serve.mjs";
import { contents } from "../../web/content/index.ts";
import { solutionOf } from "../../web/features/checker/workbench/code.ts";
import samples from "../../web/features/experiments/lab/text/samples.pt-BR.ts";
import { labSchemes as schemes } from "../../web/features/experiments/lab/values.ts";
import { startHub } from "../stand-in-hub.ts";
import { engine } from "../web/helpers.ts";
import { startPuppeteer } from "./puppeteer-driver.ts";
import { startWebKit } from "./webkit-driver.ts";

const { POSENC_SMOKE: name, POSENC_BROWSER: path, POSENC_PYTHIA: pythia } = process.env;
const browser = await (name === "webkit" ? startWebKit(path) : startPuppeteer(name, path));
const server = await startServer([watchedIndex()]);
afterAll(() => Promise.all([browser.close(), server.close()]));
console.log(`Running in ${browser.version}`);

const FIGURES = contents.en.chapters.flatMap(({ blocks }) =>
  blocks.filter(({ kind }) => kind === "figure").map(({ id }) => id),
);

const hostsOf = (figure) =>
  `[...(document.querySelector("posenc-lesson")?.shadowRoot?.querySelectorAll("posenc-${figure}") ?? [])]`;
/** An expression for the elements that match within one of the lesson's figures. */
const all = (figure, selector) =>
  `[...(${hostsOf(figure)}[0]?.shadowRoot?.querySelectorAll(${JSON.stringify(selector)}) ?? [])]`;
const eventually = (expression) =>
  expect.poll(() => browser.evaluate(expression), { timeout: 60_000 });
const texts = (figure, selector) =>
  eventually(`${all(figure, selector)}.map((each) => each.textContent.trim())`);

async function find(figure, selector) {
  // Figures above it may push it out of view before it wakes, so each try scrolls again.
  const scroll = `${hostsOf(figure)}.forEach((each) => each.scrollIntoView())`;
  await eventually(`(${scroll}, ${all(figure, selector)}.length)`).toBeGreaterThan(0);
  const element = `${all(figure, selector)}[0]`;
  // The figures around it wake and take their true size, which may move it.
  await eventually(`(${isAtRest})(${element})`).toBe(true);
  return element;
}

/** Runs in the page: centres an element, and says whether it stayed put, with all near it drawn. */
async function isAtRest(element) {
  const frame = () => new Promise(requestAnimationFrame);
  element.scrollIntoView({ block: "center" });
  const { top } = element.getBoundingClientRect();
  // One frame for the observers, and one for what they draw.
  await frame();
  await frame();
  const figures = document.querySelector("posenc-lesson").shadowRoot.querySelectorAll(".figure");
  const isWaking = (figure) => {
    const box = figure.getBoundingClientRect();
    const isNear = box.height > 0 && box.bottom > -390 && box.top < innerHeight + 390;
    return isNear && !figure.shadowRoot?.querySelector(".inside > :not(.waiting)");
  };
  return ![...figures].some(isWaking) && element.getBoundingClientRect().top === top;
}

/** Runs in the page, before all else: errors, and whether a worker has answered. */
function watch() {
  window.seen = { errors: [], workerReplies: 0 };
  // A script that fails to load sends an event that does not bubble.
  addEventListener("error", ({ message, target }) => seen.errors.push(message ?? target.src), true);
  addEventListener("unhandledrejection", ({ reason }) => seen.errors.push(String(reason)));
  window.Worker = class extends Worker {
    constructor(address) {
      super(address);
      this.addEventListener("message", () => seen.workerReplies++);
    }
  };
  // This stands in for a bug in the page's start.
  if (location.search.includes("sabotage"))
    customElements.define = () => {
      throw new Error("Sabotaged");
    };
}

/** WebDriver cannot run a script before a page's own, so the watcher is written into the page. */
function watched(name) {
  const page = readFileSync(fromRoot("dist", name), "utf8");
  return page.replace("<title>", () => `<script>(${watch})()</script><title>`);
}

function watchedIndex() {
  const respond = (request, response, next) =>
    request.url.split("?")[0] === "/"
      ? response.setHeader("Content-Type", "text/html").end(watched("index.html"))
      : next();
  return {
    name: "watched",
    configurePreviewServer: (server) => void server.middlewares.use(respond),
  };
}

/** A copy outside dist/, whose addresses still lead there. */
function watchedFile(name) {
  const path = fromRoot("build", `watched-${name}`);
  const base = `<base href="${pathToFileURL(fromRoot("dist"))}/">`;
  writeFileSync(path, watched(name).replace("<head>", `<head>${base}`));
  return pathToFileURL(path).href;
}

describe(`${name}, from a host`, () => testsAt(server.address));
describe(`${name}, from a folder`, { tags: ["full"] }, () => testsAt(watchedFile("index.html")));
describe(`${name}, from the offline file`, { tags: ["full"] }, () =>
  testsAt(watchedFile("posenc-offline.html")),
);

function testsAt(address) {
  // Firefox's driver takes the old page's last write to its history for the arrival of the new one.
  async function visit(query) {
    await browser.evaluate("window.isOld = true");
    await browser.goto(`${address}?lang=pt-BR&${query}`);
    await eventually("Boolean(window.seen) && !window.isOld").toBe(true);
  }
  const expectNoError = async () => expect(await browser.evaluate("seen.errors")).toEqual([]);

  test("an error thrown while the page loads is caught", async () => {
    await visit("sabotage");
    await eventually(`document.querySelectorAll("#splash.failed").length`).toBe(1);
    await expect(expectNoError()).rejects.toThrow();
  });

  test("the first screen's models train, and only one follows a swap", async () => {
    await visit("");
    await texts("who", ".caption").toEqual([expect.stringContaining("a resposta é “cão”")]);
    await browser.click(await find("who", ".primary"));
    await texts("who", ".caption").toEqual([
      expect.stringMatching(/idêntica.*de “cão” para “homem”/),
    ]);
    await expectNoError();
  });

  test("a typed sentence goes through the pipeline", async () => {
    await visit("pipeline.sentence=&pipeline.column=0");
    await browser.type(await find("pipeline", "#sentence"), "O guarda-chuva custa 3,50!");
    await texts("pipeline", ".chip bdi").toEqual(["O", "guarda-chuva", "custa", "3,50"]);
    await texts("pipeline", "mn.position").toEqual(["0,84147"]); // sin 1
    await expectNoError();
  });

  test("a field grows with its text", async () => {
    await visit("pipeline.sentence=um%0Adois%0Atrês");
    const field = await find("pipeline", "#sentence");
    expect(
      await browser.evaluate(`${field}.scrollHeight - ${field}.clientHeight`),
    ).toBeLessThanOrEqual(1);
  });

  test("every figure draws", async () => {
    await visit("chapter=all");
    for (const figure of FIGURES) {
      await find(figure, ".inside > :not(.waiting)");
      const isBlank = `(canvas) => !canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean)`;
      await eventually(`${all(figure, "canvas")}.filter(${isBlank}).length`).toBe(0);
    }
    await expectNoError();
  });

  test("a question finds its answer", async () => {
    await visit("view=ask&ask.question=pq somar e n concatenar");
    const first = await find("ask", "article");
    expect(await browser.evaluate(`${first}.dataset.answer`)).toBe("add-or-concatenate");
    await expectNoError();
  });

  test.runIf(!address.includes("offline"))(
    "the workbench stops an endless loop, and passes the solution",
    { tags: ["full"] },
    async () => {
      for (const [code, verdict] of [
        ["while True: pass", "error"],
        [solutionOf("rope"), "correct"],
      ]) {
        await visit(`path=rope&v=2&workbench.rope=${encodeURIComponent(code)}`);
        await browser.evaluate(
          `addEventListener("posenc-checked", ({ detail }) => (seen.verdict = detail.verdict))`,
        );
        await browser.click(await find("workbench", ".tools .primary"));
        await eventually("seen.verdict").toBe(verdict);
      }
      await expectNoError();
    },
  );

  test("a guided question trains in a worker, to its verdict", async () => {
    await visit("");
    await texts("who", ".caption").toEqual([expect.stringContaining("“cão”")]);
    await browser.evaluate("seen.workerReplies = 0");
    await browser.click(await find("lab", ".guesses button"));
    await texts("lab", ".verdict b").toEqual([
      expect.stringMatching(/^A tabela aprendida chegou antes/),
    ]);
    expect(await browser.evaluate("seen.workerReplies")).toBeGreaterThan(2);
    await expectNoError();
  });

  test("one seed gives every scheme the losses that it has in Node, to the last bit", async () => {
    await visit(`lab.question=free&lab.task=text&lab.schemes=${schemes}&lab.steps=100&lab.seed=7`);
    await browser.click(await find("lab", ".training .primary"));
    const expected = schemes.map((scheme) => {
      const run = engine.experiment({ scheme, task: "text", text: samples.prose, seed: 7 });
      run.train(100);
      const { loss } = run.evaluate();
      run.dispose();
      return String(loss);
    });
    await find("lab", ".verdict b");
    const lastLosses = ".spec.series.map(({ points }) => String(points.at(-1).y))";
    expect(await browser.evaluate(`${all("lab", "posenc-ui-chart")}[0]${lastLosses}`)).toEqual(
      expected,
    );
  });

  test.runIf(pythia)(
    "the real pythia-14m loads from a server, and gives the recorded numbers",
    async () => {
      const hub = await startHub((file) => readFileSync(join(pythia, file)));
      await visit("surgery.operation=shuffle");
      await find("surgery", ".operated");
      const shown = `${all("surgery", ".operated tr, .caption")}.map((each) => each.textContent.trim())`;
      const recorded = await browser.evaluate(shown);
      await visit(`surgery.model=${hub.folder("whole")}`);
      await browser.click(await find("surgery", ".loader .primary"));
      await texts("surgery", ".loader .primary").toEqual([expect.stringContaining("30,3")]);
      await browser.click(await find("surgery", ".loader .primary"));
      await eventually(shown).toEqual(recorded);
      await expectNoError();
      hub.close();
    },
  );

  test("an answer is graded, and is still there after a reload", async () => {
    // Chromium gives all local files one storage.
    await visit("");
    await browser.evaluate("void indexedDB.deleteDatabase('posenc-work')");
    await visit("theme=light");
    await browser.click(await find("quiz", ".option:has([value=parallel])"));
    await browser.click(await find("quiz", ".primary"));
    await texts("quiz", ".verdict.right").toHaveLength(1);
    await expectNoError();
    await visit("theme=dark");
    await find("quiz", ".chip");
    await texts("quiz", ".chip.right").toEqual(["1 ✓"]);
  });
}
