import { instantiateMain } from "../../../engine/engine.ts";
import { mainModule } from "../../../engine/load.ts";
import { readRows, sourceOf } from "../../../engine/tables.ts";
import type { Table } from "../../../engine/types.ts";
import { warningOfUnknownOptions } from "../../../engine/unknown-options.ts";
import { wrongType } from "../../../engine/wasm/arguments.ts";
import { EngineError } from "../../../engine/wasm/errors.ts";
import { asBytes, type Bytes } from "../../../support/files/bytes.ts";
import { finish } from "../../../support/pieces.ts";
import {
  exactly,
  listEntries,
  type ReadRange,
  rangesOf,
} from "../../checker/array-files/safetensors.ts";
import { LanguageModel, type RunOptions, type RunResult } from "./model.ts";

export interface ModelFiles {
  /** The parsed config.json. */
  config: unknown;
  /** model.safetensors. A Blob is read a little at a time. */
  weights: Bytes | Blob;
  /** The parsed tokenizer.json. */
  tokenizer?: unknown;
}

/** A pretrained language model. Call `dispose` when done with it. */
export interface Model {
  /** Token ids, with no special tokens added. */
  encode(text: string): number[];
  run(options: RunOptions): RunResult;
  /** (query, key) for one head, counted from 0, on up to 128 tokens. */
  attention(options: RunOptions & { layer: number; head: number }): Table;
  dispose(): void;
}

function sourceOfWeights(weights: ModelFiles["weights"]): [ReadRange, size: number] {
  if (weights instanceof Blob) return [rangesOf(weights), weights.size];
  if (!(ArrayBuffer.isView(weights) || weights instanceof ArrayBuffer)) throw wrongType("weights");
  const bytes = asBytes(weights);
  return [async (begin, end) => bytes.subarray(begin, end), bytes.length];
}

export async function openModel(files: ModelFiles): Promise<LanguageModel> {
  const [read, fileSize] = sourceOfWeights(files?.weights);
  const entries = await listEntries(read);
  // An instance of its own, whose memory goes when the model does.
  const call = await instantiateMain(await mainModule());
  const model = new LanguageModel(call, {
    config: files.config,
    tokenizer: files.tokenizer,
    entries,
    fileSize,
  });
  for (const slice of model.slices)
    model.feed(slice, await exactly(read, slice.begin, slice.end - slice.begin));
  return model;
}

function requireIndex(argument: string, index: number, count: number): void {
  if (Number.isInteger(index) && index >= 0 && index < count) return;
  throw new EngineError({
    code: "out_of_range",
    argument,
    range: { min: 0, max: count - 1, whole: true },
  });
}

/** Loads a `gpt2`, `gpt_neox` or `llama` model. */
export async function loadModel(files: ModelFiles): Promise<Model> {
  let loaded: LanguageModel | undefined = await openModel(files);
  const model = () => {
    if (!loaded) throw new EngineError({ code: "disposed" });
    return loaded;
  };
  return warningOfUnknownOptions<Model>({
    encode(text) {
      if (typeof text !== "string") throw wrongType("text");
      return model().subwords.encode(text);
    },
    run(options) {
      const { losses, logits } = finish(model().running(options));
      return { losses, logits };
    },
    attention(options) {
      const { layers, heads } = model().settings.request;
      requireIndex("layer", options?.layer, layers);
      requireIndex("head", options.head, heads);
      const { attention } = finish(model().running(options, true));
      const tokens = attention.columns;
      return readRows(sourceOf(attention), (options.layer * heads + options.head) * tokens, tokens);
    },
    dispose() {
      loaded?.dispose();
      loaded = undefined;
    },
  });
}
