import { copyFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { realModel } from "../models/download.mjs";
import { largestGap } from "../models/reference.mjs";
import { ensurePython } from "../setup/python.mjs";
import { Failure, run, step } from "../support/commands.mjs";
import { cacheFolder, fromRoot } from "../support/paths.mjs";
import { onceFor } from "../support/stamp.mjs";
import { median, milliseconds, repeat, speedUp, under } from "./measure.mjs";
import { ensurePeerPackages } from "./peer-packages.mjs";

/** On Linux a process's peak memory starts at its parent's size, so a small one stands between. */
const RELAY = `child_process.execFileSync(process.execPath, process.argv.slice(1), { stdio: "inherit" })`;

const [GPT2, PYTHIA] = ["distilbert/distilgpt2", "EleutherAI/pythia-14m"];
const EXPORTERS = ["transformers==5.27.1", "onnxscript==0.7.2"];
const ONNX_RUNTIME = ["onnxruntime-web@1.31.1"];
const [TOKENS, TURNS] = [128, 7];

const firstTokens = (/** @type {number} */ length) => Array.from({ length }, (_, at) => at);
const lastLine = (/** @type {string} */ output) => output.trim().split("\n").at(-1) ?? "";

/** @param {string} folder Of the model. */
async function peersOf(folder) {
  const python = await ensurePython();
  const packages = join(cacheFolder(), "transformers");
  await onceFor(join(packages, ".complete"), EXPORTERS.join(), () =>
    step("Installing Transformers, for the benchmark", () =>
      run(python, ["-m", "pip", "install", "--upgrade", "--target", packages, ...EXPORTERS], {
        quiet: true,
      }),
    ),
  );
  const torch = (/** @type {string[]} */ ...args) =>
    run(python, ["scripts/bench/peers/decoder_torch.py", folder, String(TOKENS), ...args], {
      quiet: true,
      env: { ...process.env, PYTHONPATH: packages },
    });
  const exported = join(folder, "model.onnx");
  await onceFor(`${exported}.complete`, EXPORTERS.join(), () =>
    step("Exporting the model to ONNX", () => torch(exported)),
  );
  const script = join(await ensurePeerPackages("onnx-runtime", ONNX_RUNTIME), "decoder_onnx.mjs");
  await copyFile(fromRoot("scripts/bench/peers/decoder_onnx.mjs"), script);
  /** @type {(tokens: number[]) => Promise<Float32Array>} */
  const onnx = await (await import(pathToFileURL(script).href)).open(exported);
  return { onnx, torchMilliseconds: async () => Number(/^[\d.]+$/m.exec(await torch())?.[0]) };
}

/**
 * @param {string} name
 * @param {number} tokens
 * @returns {Promise<{ megabytes: number, seconds: number }>}
 */
const inOwnProcess = async (name, tokens) =>
  JSON.parse(
    lastLine(
      await run(
        process.execPath,
        ["-e", RELAY, "scripts/bench/decoder-memory.mjs", name, String(tokens)],
        { quiet: true },
      ),
    ),
  );

/** @type {import("./measure.mjs").Benchmark} */
export async function benchDecoder({ loadModel }) {
  const { folder, files } = await realModel(GPT2);
  const [large, { onnx, torchMilliseconds }] = [await loadModel(files), await peersOf(folder)];
  const tokens = firstTokens(TOKENS);
  // This also warms both up.
  const { logits } = large.run({ tokens });
  const theirs = (await onnx(tokens)).subarray(-logits.length);
  if (!(largestGap(logits.subarray(0, 1000), [...theirs.subarray(0, 1000)]) < 0.02))
    throw new Failure("The two engines disagree.");
  const turns = await repeat(TURNS, async () => {
    const ours = milliseconds(() => large.run({ tokens }));
    const began = performance.now();
    await onnx(tokens);
    return { ours, onnx: performance.now() - began };
  });
  const [ours, runtime] = [
    median(turns.map((turn) => turn.ours)),
    median(turns.map((turn) => turn.onnx)),
  ];

  const small = await loadModel((await realModel(PYTHIA)).files);
  const prompt = median(
    await repeat(21, async () => milliseconds(() => small.run({ tokens: firstTokens(32) }))),
  );
  const long = await repeat(3, () => inOwnProcess(PYTHIA, 4096));
  return [
    speedUp(
      `distilgpt2, ${TOKENS} tokens, ${ours.toFixed(0)} ms against ONNX Runtime Web's ${runtime.toFixed(0)}`,
      runtime / ours,
      1,
    ),
    { text: `Native PyTorch, for scale: ${(await torchMilliseconds()).toFixed(0)} ms` },
    under(
      "distilgpt2 loaded and run, the process's peak",
      (await inOwnProcess(GPT2, TOKENS)).megabytes,
      600,
      " MB",
    ),
    under("pythia-14m, 32 tokens", prompt, 100, " ms"),
    under("pythia-14m, 4,096 tokens", median(long.map(({ seconds }) => seconds)), 10, " s"),
    under("Its process's peak", Math.max(...long.map(({ megabytes }) => megabytes)), 400, " MB"),
  ];
}
