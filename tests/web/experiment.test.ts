import { expect, test, vi } from "vitest";
import { localeFor } from "../../web/content/locale.ts";
import { loadEngine } from "../../web/engine/load.ts";
import { ExperimentController, runExperiment } from "../../web/features/experiments/experiment.ts";
import { entrantRun } from "../../web/features/experiments/job.ts";
import { experimentOf } from "../../web/features/experiments/lab/experiment.ts";
import { definition } from "../../web/features/experiments/lab/settings.ts";
import { SettingsState } from "../../web/ui/settings/state.ts";
import { palettes } from "../../web/ui/styles/palette.ts";
import { installWorkers } from "./fake-workers.ts";

vi.mock("../../web/runtime/parts/own-script.ts", () => ({
  workerAddresses: vi.fn(async () => [crypto.randomUUID()]),
}));

const appearance = { locale: localeFor("en"), palette: palettes.light };
const NO_ELEMENT = { isConnected: true, addController() {}, requestUpdate() {} };
const SMALL = { question: "free", entrants: "none; rope", steps: "40", length: "6", width: "8" };

function lab(settings) {
  const state = new SettingsState(definition.settings, appearance.locale.text);
  state.change(settings);
  return experimentOf(appearance, state.values);
}

/** Each engine has a pool of its own. */
async function openPage() {
  vi.stubGlobal("document", { hidden: true });
  return { workers: installWorkers({}), engine: await loadEngine() };
}

test("an experiment runs to its verdict with no element, and frees its workers", async () => {
  const { engine, workers } = await openPage();
  const experiment = lab(SMALL);
  const { snapshots, results, verdict } = await runExperiment(engine, "entrantRun", experiment);
  const alone = experiment.plans.map((plan) => {
    const job = entrantRun(engine, plan);
    Array.from(job.work);
    const snapshot = job.snapshot();
    job.dispose();
    return snapshot;
  });
  expect(snapshots).toEqual(alone);
  expect(results.map(({ curve }) => curve.at(-1).step)).toEqual([40, 40]);
  expect(verdict.sentences.join(" ")).toContain("RoPE");
  await vi.waitUntil(() => workers.every(({ isAlive }) => !isAlive));
});

test("an experiment that is refused gives no result, and starts no worker", async () => {
  const { engine, workers } = await openPage();
  const refused = lab({ ...SMALL, entrants: "rope colour=red" });
  expect(await runExperiment(engine, "entrantRun", refused)).toBeUndefined();
  expect(workers).toEqual([]);
});

test("a new controller that is given the saved pauses trains as far as the old one had", async () => {
  const { engine } = await openPage();
  const experiment = lab(SMALL);
  const untilPaused = async (controller) => {
    await vi.waitUntil(() => controller.jobs.status === "paused", { timeout: 30_000 });
    controller.follow(engine, experiment, true);
    controller.jobs.stop();
    return controller.results;
  };
  const first = new ExperimentController(NO_ELEMENT, "entrantRun");
  first.follow(engine, experiment, true);
  first.jobs.set("stepping");
  const before = await untilPaused(first);
  expect(before.map(({ curve }) => curve.at(-1).step)).toEqual([4, 4]);
  expect(first.result).toBeUndefined();

  const second = new ExperimentController(NO_ELEMENT, "entrantRun");
  second.pauses = structuredClone(first.pauses);
  second.follow(engine, experiment, true);
  expect(await untilPaused(second)).toEqual(before);
});

test("other plans end a run, and a question that was run comes back with its prediction", () => {
  const controller = new ExperimentController(NO_ELEMENT, "entrantRun");
  const [positions, layout] = [lab({ question: "positions" }), lab({ question: "layout" })];
  const running = { run: "yes", prediction: "b" };
  const ended = { run: "no", prediction: "none" };
  expect(
    controller.switchTo(lab({ question: "positions", view: "table" }), positions, running),
  ).toBeUndefined();
  expect(
    controller.switchTo(lab({ question: "positions", seed: "7" }), positions, running),
  ).toEqual(ended);
  expect(controller.switchTo(layout, positions, running)).toEqual(ended);
  expect(controller.switchTo(positions, layout, ended)).toEqual(running);
});
