import { sentences } from "../../../engine/sentences.ts";
import { cellOf, readColumn, readRows, rowOf, sourceOf } from "../../../engine/tables.ts";
import type { Table } from "../../../engine/types.ts";
import { EngineError } from "../../../engine/wasm/errors.ts";
import { type Pieces, phase } from "../../../support/pieces.ts";
import type { LanguageModel } from "./model.ts";
import {
  BLOCK_TOKENS,
  type HeadFinding,
  type LengthFindings,
  type LengthStudy,
  LONG_TEXT,
  type ModelFacts,
  RANKED_HEADS,
  SENTENCE_TOKENS,
  type SentenceFindings,
  type SentenceStudy,
  type Study,
} from "./studies.ts";

const GUESSES = 3;
const upTo = (count: number) => Array.from({ length: count }, (_, at) => at);

/** Carries out studies on one model. */
export class Surgeon {
  /** Those of the last sentence, with its positions intact. */
  #intact?: { sentence: string; findings: SentenceFindings };

  constructor(private readonly model: LanguageModel) {}

  get facts(): ModelFacts {
    const { rope, context } = this.model.settings;
    return { hasRope: rope !== undefined, context };
  }

  *study(study: Study): Pieces<SentenceFindings | LengthFindings> {
    if (!("sentence" in study)) return yield* this.#readLong(study);
    const { sentence, operation } = study;
    if (this.#intact?.sentence !== sentence)
      this.#intact = {
        sentence,
        findings: yield* phase(0, operation ? 0.5 : 1, this.#readSentence({ sentence })),
      };
    return operation
      ? yield* this.#readSentence(study, this.#intact.findings.heads)
      : this.#intact.findings;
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

  *#readSentence(
    study: SentenceStudy,
    ranked?: SentenceFindings["heads"],
  ): Pieces<SentenceFindings> {
    const { call, subwords } = this.model;
    const tokens = subwords.encode(study.sentence);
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
      heads: this.#heads(attention, ranked),
    };
  }

  #heads(attention: Table, ranked?: SentenceFindings["heads"]): SentenceFindings["heads"] {
    const { heads } = this.model.settings.request;
    const habits: Table = this.model.call((native) => native.headHabits(attention));
    const count = attention.columns;
    const findingOf = (index: number): HeadFinding => {
      const map = readRows(sourceOf(attention), index * count, count);
      return {
        layer: Math.floor(index / heads),
        head: index % heads,
        previous: cellOf(habits, index, 0),
        first: cellOf(habits, index, 1),
        weights: upTo(count).flatMap((query) => [...rowOf(map, query).subarray(0, query + 1)]),
      };
    };
    const best = (column: number, known?: HeadFinding[]) =>
      known?.map(({ layer, head }) => layer * heads + head) ??
      upTo(habits.rows)
        .sort((a, b) => cellOf(habits, b, column) - cellOf(habits, a, column))
        .slice(0, RANKED_HEADS);
    return {
      previous: best(0, ranked?.previous).map(findingOf),
      first: best(1, ranked?.first).map(findingOf),
    };
  }

  *#readLong({ text, scaling }: LengthStudy): Pieces<LengthFindings> {
    const { hasRope, context } = this.facts;
    const all = this.model.subwords.encode(text || LONG_TEXT);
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
