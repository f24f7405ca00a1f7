import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { loadEngine } from "../../web/engine/load.ts";
import { nextTask } from "../../web/runtime/host/timing.ts";
import { JobRun } from "../../web/runtime/jobs/job-run.ts";
import { installWorkers } from "./fake-workers.ts";

// An address that has been refused is never tried again, so each start gets a new one.
vi.mock("../../web/runtime/parts/own-script.ts", () => ({
  workerAddresses: vi.fn(async () => [crypto.randomUUID()]),
}));

const planOf = (scheme, steps = 40) => ({ options: { scheme, length: 6, width: 8 }, steps });
const PLANS = ["none", "learned", "rope", "t5", "lstm"].map((scheme) => planOf(scheme));
const ENDLESS = planOf("rope", 100_000);
const until = (condition) => vi.waitUntil(condition, { timeout: 60_000, interval: 2 });
const alive = (workers) => workers.filter(({ isAlive }) => isAlive);
const stepsOf = ({ snapshots }) => snapshots.map((run) => run?.curve.at(-1).step);

/** Real messages travel between one second and the next. */
async function passSeconds(count) {
  for (let second = 0; second < count; second++) {
    await vi.advanceTimersByTimeAsync(1000);
    await nextTask();
  }
}

const runs = [];
function newRun(onDone) {
  runs.push(
    new JobRun({ isConnected: true, addController() {}, requestUpdate() {} }, "entrantRun", onDone),
  );
  return runs.at(-1);
}

/** A page of its own: an engine, and so a pool. */
async function openPage(machine) {
  return { workers: installWorkers(machine), engine: await loadEngine(), run: newRun() };
}

async function finished(run, engine, plans) {
  run.start(engine, ...plans);
  await until(() => run.status !== "running");
  expect([run.status, run.problem]).toEqual(["done", undefined]);
  return run.snapshots;
}

beforeEach(() => vi.stubGlobal("document", { hidden: true })); // nothing paints here
afterEach(() => {
  for (const run of runs.splice(0)) run.stop();
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("the numbers are the same on 1, 2 and 4 workers and on none, and there is no fifth", async () => {
  const results = [];
  for (const [cores, count] of [
    [1, 1],
    [2, 2],
    [16, 4],
  ]) {
    const { workers, engine, run } = await openPage({ cores });
    results.push(await finished(run, engine, PLANS));
    expect(workers).toHaveLength(count);
    const modules = new Set(workers.map(({ received }) => received[0].training));
    expect([...modules]).toEqual([expect.any(WebAssembly.Module)]);
  }
  const { engine, run } = await openPage({ cores: 2 });
  vi.stubGlobal("Worker", undefined);
  const inPage = await finished(run, engine, PLANS);
  expect(stepsOf(run)).toEqual([40, 40, 40, 40, 40]);
  for (const result of results) expect(result).toEqual(inPage);
});

test.each([true, false])("a slow worker is waited for (locks: %s)", async (hasLocks) => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "setInterval", "clearInterval"] });
  const { workers, engine, run } = await openPage({ cores: 1, hasLocks });
  run.start(engine, PLANS[0]);
  run.set("stepping");
  await until(() => run.status === "paused");
  const resume = workers[0].stall();
  run.set("running");
  await until(() => workers[0].isWaitedFor);
  await passSeconds(3600);
  expect([run.status, workers[0].isAlive]).toEqual(["running", true]);
  resume();
  await until(() => run.status === "done");
});

test("a worker that never starts is given up, and the page does the work", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  const { workers, engine, run } = await openPage({ cores: 1 });
  const Silent = class extends Worker {
    postMessage() {}
  };
  vi.stubGlobal("Worker", Silent);
  run.start(engine, PLANS[0]);
  await until(() => workers.length > 0);
  await vi.advanceTimersByTimeAsync(10_000);
  await until(() => run.status === "done");
  expect(alive(workers)).toEqual([]);
});

test.each([
  ["in silence", (worker) => worker.terminate()],
  ["in silence, with no locks", (worker) => worker.terminate(), false],
  ["with an error", (worker) => worker.dispatchEvent(new Event("error"))],
])("a worker that dies %s fails the run, which can be restarted", async (_, kill, hasLocks) => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  const { workers, engine, run } = await openPage({ cores: 2, hasLocks });
  run.start(engine, ENDLESS, ENDLESS);
  await until(() => run.snapshots.filter(Boolean).length === 2);
  kill(workers[1]);
  if (hasLocks === false) await passSeconds(10);
  await until(() => run.status === "failed");
  expect(run.problem).toEqual({ code: "worker_died" });
  await until(() => alive(workers).length === 0);
  await finished(run, engine, PLANS);
  expect(alive(workers)).toHaveLength(2);
});

test("cancelling ends a worker in the middle of a call, and nothing more is heard of it", async () => {
  const { workers, engine } = await openPage({ cores: 1 });
  const onDone = vi.fn();
  const run = newRun(onDone);
  run.start(engine, ENDLESS);
  await until(() => run.snapshot);
  workers[0].stall();
  await until(() => workers[0].isWaitedFor);
  run.stop();
  await until(() => !workers[0].isAlive);
  expect([run.status, run.snapshot, run.problem]).toEqual(["idle", undefined, undefined]);
  expect(onDone).not.toHaveBeenCalled();
});

test("cancelling one figure's run leaves another's, in the same worker, able to answer", async () => {
  const { workers, engine, run } = await openPage({ cores: 1 });
  const other = newRun();
  other.start(engine, ENDLESS);
  await finished(run, engine, [PLANS[1]]);
  other.stop();
  const { value } = await run.ask(0, "probe", { sequence: "123" });
  expect([value.targets, workers.length]).toEqual([[undefined, "1", "2"], 1]);
  expect(workers[0].received).toContainEqual({ action: "stop" });
});

test("a restart drops the old run's results, and gives a fresh run's", async () => {
  const { engine, run } = await openPage({ cores: 2 });
  const fresh = await finished(run, engine, PLANS);
  run.start(engine, ENDLESS, ENDLESS);
  await until(() => run.snapshot);
  expect(await finished(run, engine, PLANS)).toEqual(fresh);
});

test("a step takes every job to the same checkpoint, and none runs far ahead of a stalled one", async () => {
  const { workers, engine, run } = await openPage({ cores: 2 });
  run.start(engine, planOf("rope", 500), planOf("lstm", 500));
  for (const step of [10, 20]) {
    run.set("stepping");
    await until(() => run.status === "paused");
    expect(stepsOf(run)).toEqual([step, step]);
  }
  const resume = workers[0].stall();
  run.set("running");
  await until(() => stepsOf(run)[1] > 20);
  run.set("paused");
  const [, ahead] = stepsOf(run);
  expect(ahead).toBeLessThanOrEqual(20 + 5 * 10);
  resume();
  await until(() => stepsOf(run)[0] >= ahead - 10);
});

test("a plan that the engine refuses fails the run with its reason, and frees the worker", async () => {
  const { workers, engine, run } = await openPage({ cores: 1 });
  run.start(engine, planOf("gru"));
  await until(() => run.status === "failed");
  expect(run.problem).toMatchObject({ code: "unknown_choice", argument: "scheme" });
  await until(() => alive(workers).length === 0);
});
