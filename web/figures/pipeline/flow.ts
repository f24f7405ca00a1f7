import type { Engine } from "../../engine/engine.ts";
import { EngineError } from "../../engine/errors.ts";
import { readRows, sourceOf } from "../../engine/tables.ts";
import type { SentenceTrace, Table } from "../../engine/types.ts";
import { splitWords } from "../../engine/words.ts";
import type { Locale } from "../../ui/locale.ts";
import { type AddedScheme, positionVectors } from "../../ui/position-choices.ts";
import { wholeRange } from "../../ui/settings.ts";
import type { TrainedTable } from "../../ui/trained-table.ts";
import { type Values, widthOf } from "./settings.ts";

/** A sentence at every stage of the pipeline. */
export interface Flow extends SentenceTrace {
  sentence: string;
  words: string[];
  embeddings: Table;
  positions: Table;
  /** Where the position vectors come from, if the student trained them. */
  trained?: TrainedTable;
}

export function flowOf(
  engine: Engine,
  values: Values,
  trained: TrainedTable | undefined,
): Flow | undefined {
  const { sentence, scheme } = values;
  const words = splitWords(sentence);
  if (words.length === 0) return undefined;
  const embeddings = engine.embed({ words, dimensions: widthOf(values) });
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
    { concept: "meaning", title: groups.embeddings, table: flow.embeddings, nodeTitle: word },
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
