import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { fromRoot } from "../../support/paths.mjs";
import { median, repeat } from "../measure.mjs";
import { keepEngineMemory } from "./engine-memory.mjs";
import { inChromium, LAPTOP } from "./visit.mjs";

const RUNS = 3;
/** The allowance for noise, over the growth that a job needs. */
const SLACK = 1.3;

/**
 * Words of letters only, the first ones commonest, as in a real text.
 * @param {number} count
 */
const wordsOf = (count) =>
  Array.from({ length: count }, (_, at) => {
    const rank = Math.floor(4000 ** ((at * 0.618034) % 1));
    const word = String(rank).replace(/\d/g, (digit) => `${"bcdfglmprt"[Number(digit)]}a`);
    return at % 12 === 11 ? `${word}.` : word;
  }).join(" ");

/**
 * @typedef {object} Job
 * @property {string} figure
 * @property {string} unit
 * @property {number[]} sizes Each is ten times the one before.
 * @property {number} needs How much more work ten times the size must take.
 * @property {(size: number) => Record<string, string>} settings
 * @property {string} [result] Is in the figure once long work is done.
 * @property {string} [shows] Text that the result then holds.
 * @property {boolean} [isPastLimit] The input is meant to be refused.
 */

/** @type {Record<string, Job>} */
const JOBS = {
  Table: {
    figure: "heatmap",
    unit: "rows of 512",
    sizes: [80, 800, 8000],
    needs: 10,
    settings: (rows) => ({ positions: String(rows), dimensions: "512" }),
  },
  Sentence: {
    figure: "pipeline",
    unit: "words",
    sizes: [10, 100, 1000],
    needs: 100, // attention compares every pair
    settings: (count) => ({ sentence: wordsOf(count) }),
  },
  Corpus: {
    figure: "words",
    unit: "KB",
    sizes: [20, 200, 2000],
    needs: 10,
    settings: (kilobytes) => ({
      text: wordsOf(kilobytes * 250).slice(0, kilobytes * 1000),
      corpus: "own",
      part: "train",
      run: "yes",
    }),
    result: "posenc-ui-figure-link",
  },
  "Question file": {
    figure: "quiz",
    unit: "questions",
    sizes: [50, 500, 5000],
    needs: 10,
    settings: (count) => ({
      questions: Array.from(
        { length: count },
        (_, at) =>
          `Which wave turns fastest in case ${at}? {=The first #Yes. ~The last #No. ~None}`,
      ).join("\n\n"),
    }),
    result: "posenc-ui-question",
    shows: "in case 0?",
  },
  "Refused sentence": {
    figure: "pipeline",
    unit: "KB",
    sizes: [39, 390, 3900],
    needs: 10,
    settings: (kilobytes) => ({ sentence: "word ".repeat(kilobytes * 200) }),
    isPastLimit: true,
  },
  "Refused stem": {
    figure: "quiz",
    unit: "quotation marks",
    sizes: [190_000, 1_900_000],
    needs: 10,
    settings: (count) => ({ questions: `${'"'.repeat(count)} {T}\n\nIs this one kept? {T}` }),
    result: "posenc-ui-question",
    shows: "Is this one kept?",
    isPastLimit: true,
  },
};

/**
 * Runs in the page.
 * @param {Element} figure
 * @param {{ settings: Record<string, string>, result?: string, shows?: string, isPastLimit?: boolean }} change
 */
async function timeChange(figure, { settings, result = "figure", shows = "", isPastLimit }) {
  const isDone = () => {
    const found = figure.shadowRoot?.querySelector(result);
    return (found?.shadowRoot ?? found)?.textContent?.includes(shows);
  };
  const began = performance.now();
  for (const [name, value] of Object.entries(settings)) figure.setAttribute(name, value);
  do await new Promise(requestAnimationFrame);
  while (!isDone());
  await new Promise((resume) => setTimeout(resume));
  if (!isPastLimit && figure.shadowRoot?.querySelector(".notice, [aria-invalid=true]"))
    throw new Error("Refused.");
  return performance.now() - began;
}

/**
 * @param {import("./visit.mjs").Visit} visit
 * @param {Job} job
 * @param {number} size
 */
async function measure({ page, devtools, go }, job, size) {
  const { figure, settings, result, shows, isPastLimit } = job;
  await page.addInitScript(keepEngineMemory);
  await page.addInitScript("delete window.Worker"); // so that all the memory is the page's
  await page.emulateMedia({ reducedMotion: "reduce" });
  await go(`embed=${figure}`);
  await page.locator(".drawers").waitFor({ state: "attached" });
  const element = page.locator(`posenc-${figure}`);
  const change = { settings: settings(size), result, shows, isPastLimit };
  const time = await element.evaluate(timeChange, change);
  await devtools.send("HeapProfiler.collectGarbage");
  const heap = await devtools.send("Runtime.getHeapUsage");
  const engine = Number(await page.evaluate("engineBytes()"));
  const bytes = heap.usedSize + heap.embedderHeapUsedSize + heap.backingStorageSize + engine;
  return { time, megabytes: bytes / 2 ** 20 };
}

/** The library's `readReport`, on a report whose header comes again after every row. */
async function repeatedHeaders() {
  const { readReport } = await import(pathToFileURL(fromRoot("dist/lib/posenc.js")).href);
  const report = await readFile(fromRoot("tests/data/reports/moodle-all-columns.txt"), "utf8");
  const [header, row] = report.split("\n");
  const [counts, times] = [[100, 1000], /** @type {number[]} */ ([])];
  for (const count of counts) {
    const text = `${header}\n${row}\n`.repeat(count);
    const runs = await repeat(RUNS, async () => {
      const began = performance.now();
      readReport(text);
      return performance.now() - began;
    });
    times.push(median(runs));
  }
  const step = (times[1] ?? 0) / (times[0] ?? 0);
  return {
    text: `Report of ${counts.join(" / ")} repeated headers: ${times.map(Math.round).join(" / ")} ms, ${step.toFixed(1)} times a step`,
    target: "about 10 at most",
    met: step <= SLACK * 10,
  };
}

export const benchGrowth = inChromium(async (visit) => {
  const findings = [];
  for (const [name, job] of Object.entries(JOBS)) {
    const [times, memories] = /** @type {[number[], number[]]} */ ([[], []]);
    for (const size of job.sizes) {
      const runs = await repeat(RUNS, () => visit(LAPTOP, (each) => measure(each, job, size)));
      times.push(median(runs.map(({ time }) => time)));
      memories.push(median(runs.map(({ megabytes }) => megabytes)));
    }
    const print = (/** @type {number[]} */ all) => all.map((each) => each.toFixed(0)).join(" / ");
    const steps = [times, memories].flatMap((all) =>
      all.slice(1).map((each, before) => each / (all[before] ?? 0)),
    );
    const steepest = Math.max(...steps);
    findings.push({
      text: `${name} of ${print(job.sizes)} ${job.unit}: ${print(times)} ms, ${print(memories)} MB, at most ${steepest.toFixed(1)} times a step`,
      target: `about ${job.needs} at most`,
      met: steepest <= SLACK * job.needs,
    });
  }
  return [...findings, await repeatedHeaders()];
});
