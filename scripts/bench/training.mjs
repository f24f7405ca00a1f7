import { copyFile } from "node:fs/promises";
import { join } from "node:path";
import { moduleOf } from "../build/bundle.mjs";
import { ensureEnvironment } from "../setup/environment.mjs";
import { run } from "../support/commands.mjs";
import { fromRoot } from "../support/paths.mjs";
import { median, milliseconds, speedUp } from "./measure.mjs";
import { ensurePeerPackages } from "./peer-packages.mjs";

const TORCH = ["pytorch-cpu=2.14.1", "numpy", "python=3.13"];
const TENSORFLOW = ["@tensorflow/tfjs@4.22.0", "@tensorflow/tfjs-backend-wasm@4.22.0"];
const TURNS = 5;
const STEPS = 1000;

async function torchPeer() {
  const prefix = await ensureEnvironment("pytorch", TORCH, "PyTorch, for the benchmark");
  return () =>
    run(join(prefix, "bin/python"), ["scripts/bench/peers/lab_torch.py", "speed"], { quiet: true });
}

async function tensorflowPeer() {
  const folder = await ensurePeerPackages("tensorflow-js", TENSORFLOW);
  const script = join(folder, "lab_tfjs.cjs");
  await copyFile(fromRoot("scripts/bench/peers/lab_tfjs.cjs"), script);
  return () => run(process.execPath, [script, "wasm"], { quiet: true });
}

/** The page's engine, which also has the functions that the library leaves out. */
async function loadPageEngine() {
  const code = Buffer.from(await moduleOf("web/engine/load.ts")).toString("base64");
  /** @type {typeof import("../../web/engine/load.ts")} */
  const { loadEngine } = await import(`data:text/javascript;base64,${code}`);
  return loadEngine();
}

/** @type {import("./measure.mjs").Benchmark} */
export async function benchTraining(library) {
  const engine = await library.loadEngine();
  const ownRate = async () => {
    const experiment = engine.experiment({ scheme: "learned", task: "previous" });
    experiment.train(100);
    const taken = milliseconds(() => experiment.train(STEPS));
    experiment.dispose();
    return String((1000 * STEPS) / taken);
  };
  const rivals = [ownRate, await torchPeer(), await tensorflowPeer()];
  const rates = rivals.map(() => /** @type {number[]} */ ([]));
  for (let turn = 0; turn < TURNS; turn++) {
    for (const [index, rival] of rivals.entries())
      rates[index]?.push(Number((await rival()).trim().split("\n").at(-1)));
  }
  const [ours = 0, torch = 0, tensorflow = 0] = rates.map(median);
  const megabytes = (await loadPageEngine()).experimentBytes({ scheme: "learned" }) / 2 ** 20;
  return [
    speedUp(
      `${ours.toFixed(0)} steps a second against native PyTorch's ${torch}`,
      ours / torch,
      1.25,
    ),
    speedUp(`Against TensorFlow.js on WebAssembly, at ${tensorflow}`, ours / tensorflow, 10),
    {
      text: `A default model takes at most ${megabytes.toFixed(1)} MB`,
      target: "under 32",
      met: megabytes < 32,
    },
  ];
}
