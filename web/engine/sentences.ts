import { wordKey } from "./tokens/words.ts";
import type { OrderComparison, SentenceOptions, SentenceTrace, Table } from "./types.ts";
import { asFlag, asNumber, asNumbers, asTable, asTexts } from "./wasm/arguments.ts";
import type { Call } from "./wasm/boundary.ts";

const tablesOf = (options: SentenceOptions): [Table, Table] => [
  asTable("embeddings", options?.embeddings),
  asTable("positions", options?.positions),
];

export const sentences = (call: Call) => ({
  /** Untrained embeddings. Words that differ only in case get the same vector. */
  embed: (options: { words: readonly string[]; dimensions: number }): Table =>
    call((native) =>
      native.embed(asTexts("words", options?.words).map(wordKey), asNumber(options?.dimensions)),
    ),

  /** The sums, and their way through one untrained Transformer block. */
  trace: (options: SentenceOptions): SentenceTrace =>
    call((native) => native.trace(...tablesOf(options))),

  /** A seeded order of `count` items. With `mustMove`, two or more never stay as they were. */
  shuffle: (options: { count: number; seed: number; mustMove?: boolean }): number[] => [
    ...call((native) =>
      native.shuffle(
        asNumber(options?.count),
        asNumber(options?.seed),
        asFlag("mustMove", options?.mustMove ?? false),
      ),
    ),
  ],

  /** A sentence beside the reordering of it whose place p holds token `order[p]`. */
  compareOrders: (options: SentenceOptions & { order: ArrayLike<number> }): OrderComparison =>
    call((native) =>
      native.compareOrders(...tablesOf(options), asNumbers("order", options?.order)),
    ),
});
