import type { Locale } from "../../../content/locale.ts";
import type { Exports } from "../../../ui/export/spec.ts";
import type { Block } from "./spec.ts";

/** A picture of the lesson's trained model comes with its blocks' weights, a row for each query. */
export function modelExports(
  locale: Locale,
  seed: number,
  words: string[],
  blocks: Block[],
): Exports {
  const { exports, seed: seedName } = locale.text.common;
  return {
    facts: () => [
      [exports.task, exports.who],
      [seedName, String(seed)],
    ],
    data: () => [
      [exports.series, exports.word, ...words],
      ...blocks.flatMap(({ title, weights = [] }) =>
        weights.map((row, query) => [title, words[query] ?? "", ...row]),
      ),
    ],
  };
}
