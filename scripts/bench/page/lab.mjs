import { median, repeat, under } from "../measure.mjs";
import { inChromium, LAPTOP } from "./visit.mjs";

const RUNS = 3;
const GUIDED = ["record", "longer", "layout", "positions"];
const WHY = ["join", "base", "scale", "cosine", "mask", "probe"];

/** @typedef {{ name: string, pid: number, tid: number, dur?: number, args: { name?: string } }} TraceEvent */

/**
 * In milliseconds.
 * @param {Buffer} trace
 */
function longestTask(trace) {
  const events = /** @type {TraceEvent[]} */ (JSON.parse(String(trace)).traceEvents);
  const threadOf = (/** @type {TraceEvent} */ { pid, tid }) => `${pid} ${tid}`;
  const mainThreads = events.filter(({ args }) => args?.name === "CrRendererMain").map(threadOf);
  const tasks = events.filter(
    (event) => event.name === "RunTask" && mainThreads.includes(threadOf(event)),
  );
  if (tasks.length === 0) throw new Error("The trace holds no task of the main thread.");
  return tasks.reduce((longest, { dur = 0 }) => Math.max(longest, dur / 1000), 0);
}

/**
 * From the press of a figure's button until its result is on screen.
 * @param {import("./visit.mjs").Visit} visit
 * @param {{ query: string, figure: string, button: string, result: string }} training
 */
export async function train(
  { page, go },
  { query, figure, button, result },
  { isTraced = true } = {},
) {
  await go(query);
  const element = page.locator(figure);
  await element.evaluate((found) => found.scrollIntoView());
  await element.getByRole("button", { name: button, exact: true }).focus();
  await page.waitForTimeout(500);
  const browser = /** @type {import("@playwright/test").Browser} */ (page.context().browser());
  if (isTraced)
    await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
  const began = performance.now();
  await page.keyboard.press("Enter");
  await element.evaluate(async ({ shadowRoot }, selector) => {
    while (!shadowRoot?.querySelector(selector)) await new Promise(requestAnimationFrame);
    await new Promise((resume) => setTimeout(resume));
  }, result);
  const seconds = (performance.now() - began) / 1000;
  return { seconds, task: isTraced ? longestTask(await browser.stopTracing()) : 0 };
}

export const benchLab = inChromium(async (visit) => {
  const findings = [];
  const trainings = [
    ...GUIDED.map((question) => ({
      title: `Guided question "${question}"`,
      query: `lab.question=${question}`,
      figure: "posenc-lab",
      button: "Just train",
      result: ".verdict b",
    })),
    ...WHY.map((question) => ({
      title: `Why-question "${question}"`,
      query: `chapter=why&why.question=${question}`,
      figure: "posenc-why",
      button: "Just train",
      result: ".verdict b",
    })),
    {
      title: "Word vectors",
      query: "words.part=train",
      figure: "posenc-words",
      button: "Train",
      result: "posenc-ui-figure-link",
    },
  ];
  for (const training of trainings) {
    const runs = await repeat(RUNS, () => visit(LAPTOP, (each) => train(each, training)));
    findings.push(
      under(training.title, median(runs.map(({ seconds }) => seconds)), 5, " s"),
      under("Its longest main-thread task", Math.max(...runs.map(({ task }) => task)), 50, " ms"),
    );
  }
  return findings;
});
