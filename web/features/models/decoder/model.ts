import { scaledRope } from "../../../engine/rope.ts";
import type { Table } from "../../../engine/types.ts";
import { asNumbers } from "../../../engine/wasm/arguments.ts";
import { type Call, owning } from "../../../engine/wasm/boundary.ts";
import { EngineError } from "../../../engine/wasm/errors.ts";
import { defaults, limits } from "../../../engine/wasm/generated/catalog.ts";
import type { Decoder } from "../../../engine/wasm/generated/native.js";
import type { Pieces } from "../../../support/pieces.ts";
import type { Entry } from "../../checker/array-files/safetensors.ts";
import { checkSettings } from "./check.ts";
import { type DecoderSettings, decoderSettings } from "./decoder-config.ts";
import { type Slice, slicesOf } from "./slices.ts";
import { type Subwords, subwordsOf } from "./tokenizer.ts";

const modelScalings = ["linear", "dynamic", "yarn"] as const;

export interface RunOptions {
  tokens: ArrayLike<number>;
  /** One for each token; 0, 1, 2… by default. */
  positions?: ArrayLike<number>;
  /** As in Transformers. It replaces any scaling in the config, for this run alone. */
  ropeScaling?: { type: (typeof modelScalings)[number]; factor: number };
}

export interface RunResult {
  /** `losses[t]` is that of token t + 1, in nats. */
  losses: Float64Array;
  /** The last token's. */
  logits: Float32Array;
}

export interface Checkpoint {
  config: unknown;
  tokenizer?: unknown;
  entries: Entry[];
  fileSize: number;
}

/** A pretrained model in an engine. It can run once each of its `slices` has been fed to it. */
export class LanguageModel {
  readonly settings: DecoderSettings;
  readonly slices: Slice[];
  readonly #subwords?: Subwords;
  readonly #decoder: ReturnType<typeof owning<Decoder>>;

  constructor(
    readonly call: Call,
    { config, tokenizer, entries, fileSize }: Checkpoint,
  ) {
    this.settings = decoderSettings(config);
    const { request } = this.settings;
    // A head that is stored may have been trained apart, whatever the config says.
    request.isTied &&= !entries.some(({ name }) => /^(lm_head|embed_out)\.weight$/.test(name));
    checkSettings(call, this.settings);
    this.slices = slicesOf(this.settings, entries, fileSize);
    if (tokenizer !== undefined)
      this.#subwords = subwordsOf(tokenizer, request.symbols, Object(config).eos_token_id);
    this.#decoder = owning(
      call,
      call((native) => native.decoder(request)),
    );
  }

  get subwords(): Subwords {
    if (!this.#subwords) throw new EngineError({ code: "bad_tokenizer", argument: "tokenizer" });
    return this.#subwords;
  }

  feed(slice: Slice, bytes: Uint8Array): void {
    try {
      for (const [placement, table] of slice.unpack(bytes))
        this.#decoder.use((decoder) => decoder.load(placement, table));
    } catch (error) {
      const isBad = error instanceof EngineError && error.code === "bad_values";
      throw isBad
        ? new EngineError({ code: "not_finite", argument: "weights", found: slice.name })
        : error;
    }
  }

  /** The attention is (layers · heads · query, key), or empty unless it is kept. */
  *running(options: RunOptions, keepsAttention = false): Pieces<RunResult & { attention: Table }> {
    const { use } = this.#decoder;
    const tokens = asNumbers("tokens", options?.tokens);
    const positions = asNumbers("positions", options.positions ?? tokens.map((_, at) => at));
    const rope = this.#rope(options.ropeScaling, positions);
    use((decoder) => decoder.begin({ tokens, positions, keepsAttention, ...rope }));
    const step = () => use((decoder) => decoder.step());
    for (let share = step(); share < 1; share = step()) yield share;
    const { losses, logits, attention } = use((decoder) => decoder.result());
    return { losses, logits: logits.values, attention };
  }

  dispose(): void {
    this.#decoder.dispose();
  }

  #rope(scaling: RunOptions["ropeScaling"], positions: Float64Array) {
    const { rope, context } = this.settings;
    if (scaling && !rope) throw new EngineError({ code: "needs_rope", argument: "ropeScaling" });
    if (!rope) return { frequencies: new Float64Array(), gain: 1 };
    const { base, rotaryDimensions } = rope.request;
    const request = scaling
      ? {
          ...defaults.rope,
          ...checkedScaling(scaling),
          base,
          rotaryDimensions,
          maxPositions: context,
          originalPositions: context,
        }
      : rope.request;
    // A position that is no whole number is refused by the run, under its own name.
    const length = positions.reduce(
      (most, at) => (at < limits.length.max && at >= most ? Math.floor(at) + 1 : most),
      1,
    );
    const scaled = scaledRope(this.call, { ...rope, request }, length);
    return { frequencies: scaled.inverseFrequencies, gain: scaled.attentionFactor };
  }
}

function checkedScaling({ type, factor }: NonNullable<RunOptions["ropeScaling"]>) {
  const range = limits.ropeFactor;
  if (!modelScalings.includes(type))
    throw new EngineError({
      code: "unknown_choice",
      argument: "ropeScaling.type",
      choices: modelScalings,
    });
  if (!(typeof factor === "number" && factor >= range.min && factor <= range.max))
    throw new EngineError({ code: "out_of_range", argument: "ropeScaling.factor", range });
  return { type, factor };
}
