import type { Locale } from "../../../content/locale.ts";
import type { Engine } from "../../../engine/engine.ts";
import { cellOf, readRows, rowOf, sourceOf } from "../../../engine/tables.ts";
import { splitWords, wordKey } from "../../../engine/tokens/words.ts";
import type { SentenceTrace, Table } from "../../../engine/types.ts";
import { EngineError } from "../../../engine/wasm/errors.ts";
import { wholeRange } from "../../../support/ranges.ts";
import { type TrainedTable, trainedTable } from "../../trained/table.ts";
import { trainedWords } from "../../trained/words.ts";
import { type AddedScheme, positionVectors } from "../position-choices.ts";
import type { WordVectors } from "../words/job.ts";
import { type Values, widthOf } from "./settings.ts";

/** A sentence at every stage of the pipeline. */
export interface Flow extends SentenceTrace {
  sentence: string;
  words: string[];
  embeddings: Table;
  positions: Table;
  /** Where the position vectors come from, if the student trained them. */
  trained?: TrainedTable;
  /** With trained embeddings: the tokens that have none. */
  unknown?: Set<number>;
}

/** Trained vectors for the words that have one. The others keep their untrained vectors. */
function lookUp(
  words: string[],
  embeddings: Table,
  { vocabulary, vectors }: WordVectors,
): Set<number> {
  if (vectors.columns !== embeddings.columns) {
    throw new EngineError({
      code: "widths_differ",
      range: wholeRange(vectors.columns, embeddings.columns),
    });
  }
  const ids = new Map(vocabulary.map((word, id) => [word, id]));
  const unknown = new Set<number>();
  for (const [token, word] of words.entries()) {
    const id = ids.get(wordKey(word));
    if (id === undefined) unknown.add(token);
    else rowOf(embeddings, token).set(rowOf(vectors, id));
  }
  return unknown;
}

export const markedWord = ({ words, unknown }: Flow, token: number): string =>
  `${words[token]}${unknown?.has(token) ? " (?)" : ""}`;

/** Another copy of a token's word, or −1. */
export function twinOf({ words }: Flow, token: number): number {
  const key = wordKey(words[token] ?? "");
  return words.findIndex((other, index) => index !== token && wordKey(other) === key);
}

/** The first two copies of the first word to be repeated, if there is one. */
export function firstTwins({ words }: Flow): number[] {
  const seen = new Map<string, number>();
  for (const [token, word] of words.entries()) {
    const first = seen.get(wordKey(word));
    if (first !== undefined) return [first, token];
    seen.set(wordKey(word), token);
  }
  return [];
}

export const rowsMatch = (table: Table, [first = 0, second = 0]: number[]): boolean =>
  rowOf(table, first).every((value, column) => value === cellOf(table, second, column));

export function flowOf(engine: Engine, values: Values): Flow | undefined {
  const { sentence, scheme } = values;
  const words = splitWords(sentence);
  if (words.length === 0) return undefined;
  const embeddings = engine.embed({ words, dimensions: widthOf(values) });
  const known = values.embeddings === "trained" ? trainedWords.latest : undefined;
  const unknown = known && lookUp(words, embeddings, known);
  const trained = scheme === "learned" ? trainedTable.latest : undefined;
  if (trained && words.length > trained.table.rows) {
    throw new EngineError({ code: "table_ends", range: wholeRange(1, trained.table.rows) });
  }
  const positions = trained
    ? readRows(sourceOf(trained.table), 0, words.length)
    : positionVectors(engine, scheme as AddedScheme, words.length, embeddings.columns);
  return {
    sentence,
    words,
    embeddings,
    positions,
    trained,
    unknown,
    ...engine.trace({ embeddings, positions }),
  };
}

/** One of the three groups of vectors, as the diagram, the chart and the Mermaid source name it. */
export interface Stage {
  concept: "meaning" | "position" | "sum";
  title: string;
  table: Table;
  nodeTitle(token: number): string;
}

export function stagesOf(flow: Flow, locale: Locale): Stage[] {
  const { groups, positionNode, untrainedNode } = locale.text.pipeline;
  const trainedRows = flow.trained?.trainedRows ?? Infinity;
  const word = (token: number) => flow.words[token] ?? "";
  return [
    {
      concept: "meaning",
      title: flow.unknown ? groups.trainedEmbeddings : groups.embeddings,
      table: flow.embeddings,
      nodeTitle: (token) => markedWord(flow, token),
    },
    {
      concept: "position",
      title: groups.positions,
      table: flow.positions,
      nodeTitle: (position) =>
        locale.fill(position < trainedRows ? positionNode : untrainedNode, { position }),
    },
    {
      concept: "sum",
      title: groups.sums,
      table: flow.sums,
      nodeTitle: (token) => `${word(token)} + p${token}`,
    },
  ];
}
