import { afterAll, describe, expect, test } from "vitest";
import { startServer } from "../../scripts/support/serve.mjs";
import { contents } from "../../web/content/index.ts";
import samples from "../../web/content/pt-BR/strings/samples.ts";
import { labSchemes as schemes } from "../../web/figures/lab/values.ts";
import { engine } from "../web/helpers.ts";
import { startPuppeteer } from "./puppeteer-driver.ts";
import { startWebKit } from "./webkit-driver.ts";

const { POSENC_SMOKE: name, POSENC_BROWSER: path } = process.env;
const browser = await (name === "webkit" ? startWebKit(path) : startPuppeteer(name, path));
const server = await startServer();
afterAll(() => Promise.all([browser.close(), server.close()]));
console.log(`Running in ${browser.version}`);

const FIGURES = contents.en.chapters.flatMap(({ blocks }) =>
  blocks.filter(({ kind }) => kind === "figure").map(({ id }) => id),
);

/** An expression for the elements that match within one of the lesson's figures. */
const all = (figure, selector) =>
  `[...(document.querySelector("posenc-lesson")?.shadowRoot?.querySelector("posenc-${figure}")?.shadowRoot?.querySelectorAll(${JSON.stringify(selector)}) ?? [])]`;
const eventually = (expression) =>
  expect.poll(() => browser.evaluate(expression), { timeout: 60_000 });
const texts = (figure, selector) =>
  eventually(`${all(figure, selector)}.map((each) => each.textContent.trim())`);

async function find(figure, selector) {
  await eventually(`${all(figure, "figure")}.map((each) => each.scrollIntoView()).length`).toBe(1);
  await eventually(`${all(figure, selector)}.length`).toBeGreaterThan(0);
  await browser.evaluate(`${all(figure, selector)}[0].scrollIntoView({ block: "center" })`);
  // The figures around it wake and take their true size.
  await new Promise((resume) => setTimeout(resume, 500));
  return `${all(figure, selector)}[0]`;
}

/** Runs in the page: errors, and whether a worker has answered. */
function watch() {
  window.seen = { errors: [], workerReplies: 0 };
  addEventListener("error", ({ message }) => seen.errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => seen.errors.push(String(reason)));
  window.Worker = class extends Worker {
    constructor(address) {
      super(address);
      this.addEventListener("message", () => seen.workerReplies++);
    }
  };
}

describe.each([
  ["a host", server.address],
  ["the offline file", new URL("../../dist/posenc-offline.html", import.meta.url).href],
])(`${name}, from %s`, (_, address) => {
  async function visit(query) {
    await browser.goto(`${address}?lang=pt-BR&${query}`);
    await browser.evaluate(`(${watch})()`);
  }
  const expectNoError = async () => expect(await browser.evaluate("seen.errors")).toEqual([]);

  test("a typed sentence goes through the pipeline", async () => {
    await visit("pipeline.sentence=");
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
    await visit("");
    for (const figure of FIGURES) {
      await find(figure, ".inside > :not(.waiting)");
      const isBlank = `(canvas) => !canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean)`;
      await eventually(`${all(figure, "canvas")}.filter(${isBlank}).length`).toBe(0);
    }
    await expectNoError();
  });

  test("a guided question trains in a worker, to its verdict", async () => {
    await visit("");
    await browser.click(await find("lab", ".guesses button"));
    await texts("lab", ".verdict b").toEqual([expect.stringMatching(/^Sim/)]);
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

  test("an answer is graded, and is still there after a reload", async () => {
    await visit("");
    await browser.click(await find("quiz", ".option:has([value=parallel])"));
    await browser.click(await find("quiz", ".primary"));
    await texts("quiz", ".verdict.right").toHaveLength(1);
    await expectNoError();
    await visit("theme=dark");
    await find("quiz", ".chip");
    await texts("quiz", ".chip.right").toEqual(["1 ✓"]);
  });
});
