import { sentences } from "../../../engine/sentences.ts";
import { cellOf, readColumn, rowOf, sourceOf } from "../../../engine/tables.ts";
import type { Table } from "../../../engine/types.ts";
import { EngineError } from "../../../engine/wasm/errors.ts";
import type { Pieces } from "../../../support/pieces.ts";
import type { LanguageModel } from "./model.ts";
import {
  BLOCK_TOKENS,
  type LengthFindings,
  type LengthStudy,
  LONG_TEXT,
  type ModelFacts,
  SENTENCE_TOKENS,
  type SentenceFindings,
  type SentenceStudy,
  type Study,
} from "./studies.ts";

const GUESSES = 3;
const upTo = (count: number) => Array.from({ length: count }, (_, at) => at);

/** Carries out studies on one model. */
export class Surgeon {
  constructor(private readonly model: LanguageModel) {}

  get facts(): ModelFacts {
    const { rope, context } = this.model.settings;
    return { hasRope: rope !== undefined, context };
  }

  *study(study: Study): Pieces<SentenceFindings | LengthFindings> {
    return yield* "sentence" in study ? this.#readSentence(study) : this.#readLong(study);
  }

  #tokensOf(text: string): number[] {
    const { start, encode } = this.model.subwords;
    const tokens = encode(text);
    // A reader may have typed the opening token too.
    return start.every((token, at) => token === tokens[at]) ? tokens : [...start, ...tokens];
  }

  #positionsOf({ operation, amount = 0, token }: SentenceStudy, count: number): number[] {
    if (operation === "shuffle")
      return sentences(this.model.call).shuffle({ count, seed: amount, mustMove: true });
    const moved = (at: number) => (at === token ? amount : at);
    return upTo(count).map((at) =>
      operation ? { same: 0, shift: at + amount, double: 2 * at, move: moved(at) }[operation] : at,
    );
  }

  #perplexity(losses: Float64Array): number {
    return cellOf(
      this.model.call((native) => native.blockLosses(losses, losses.length)),
      0,
      1,
    );
  }

  *#readSentence(study: SentenceStudy): Pieces<SentenceFindings> {
    const { call, subwords } = this.model;
    const tokens = this.#tokensOf(study.sentence);
    if (tokens.length < SENTENCE_TOKENS.min || tokens.length > SENTENCE_TOKENS.max)
      throw new EngineError({
        code: "sentence_tokens",
        range: SENTENCE_TOKENS,
        found: String(tokens.length),
      });
    const positions = this.#positionsOf(study, tokens.length);
    const { losses, logits, attention } = yield* this.model.running({ tokens, positions }, true);
    const likeliest: Table = call((native) =>
      native.likeliestSymbols({ rows: 1, columns: logits.length, values: logits }, GUESSES),
    );
    return {
      tokens: tokens.map(subwords.spell),
      positions,
      losses: [...losses],
      perplexity: this.#perplexity(losses),
      guesses: upTo(GUESSES).map((rank) => [
        subwords.spell(cellOf(likeliest, rank, 0)),
        cellOf(likeliest, rank, 1),
      ]),
      ...this.#heads(attention),
    };
  }

  #heads(maps: Table): Pick<SentenceFindings, "habits" | "attention"> {
    const { layers, heads } = this.model.settings.request;
    const habits: Table = this.model.call((native) => native.headHabits(maps));
    const byLayer = (column: number) =>
      upTo(layers).map((layer) =>
        upTo(heads).map((head) => cellOf(habits, layer * heads + head, column)),
      );
    return {
      habits: { previous: byLayer(0), first: byLayer(1) },
      attention: Float32Array.from(
        upTo(maps.rows).flatMap((row) => [
          ...rowOf(maps, row).subarray(0, (row % maps.columns) + 1),
        ]),
      ),
    };
  }

  *#readLong({ text, scaling }: LengthStudy): Pieces<LengthFindings> {
    const { hasRope, context } = this.facts;
    const all = this.#tokensOf(text || LONG_TEXT);
    if (all.length < 2) throw new EngineError({ code: "nothing_to_score" });
    const tokens = hasRope ? all : all.slice(0, context);
    const factor = Math.max(2, Math.ceil(tokens.length / context));
    const { losses } = yield* this.model.running({
      tokens,
      ropeScaling: scaling && { type: scaling, factor },
    });
    const blocks: Table = this.model.call((native) => native.blockLosses(losses, BLOCK_TOKENS));
    const block = Math.min(BLOCK_TOKENS, context);
    return {
      tokens: all.length,
      read: tokens.length,
      factor,
      losses: [...readColumn(sourceOf(blocks), 0)],
      within: this.#perplexity(losses.subarray(0, context).subarray(-block)),
      past:
        losses.length >= context + block ? this.#perplexity(losses.subarray(-block)) : undefined,
    };
  }
}
