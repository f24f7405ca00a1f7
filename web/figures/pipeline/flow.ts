import type { Engine } from "../../engine/engine.ts";
import type { SentenceTrace, Table } from "../../engine/types.ts";
import { splitWords } from "../../engine/words.ts";
import type { Locale } from "../../ui/locale.ts";
import { positionVectors } from "../../ui/position-choices.ts";
import type { Values } from "./settings.ts";

/** A sentence at every stage of the pipeline. */
export interface Flow extends SentenceTrace {
  sentence: string;
  words: string[];
  embeddings: Table;
  positions: Table;
}

export function flowOf(engine: Engine, { sentence, scheme, dimensions }: Values): Flow | undefined {
  const words = splitWords(sentence);
  if (words.length === 0) return undefined;
  const embeddings = engine.embed({ words, dimensions });
  const positions = positionVectors(engine, scheme, words.length, dimensions);
  return { sentence, words, embeddings, positions, ...engine.trace({ embeddings, positions }) };
}

/** One of the three groups of vectors, as the diagram, the chart and the Mermaid source name it. */
export interface Stage {
  concept: "meaning" | "position" | "sum";
  title: string;
  table: Table;
  nodeTitle(token: number): string;
}

export function stagesOf(flow: Flow, locale: Locale): Stage[] {
  const { groups, positionNode } = locale.text.pipeline;
  const word = (token: number) => flow.words[token] ?? "";
  return [
    { concept: "meaning", title: groups.embeddings, table: flow.embeddings, nodeTitle: word },
    {
      concept: "position",
      title: groups.positions,
      table: flow.positions,
      nodeTitle: (position) => locale.fill(positionNode, { position }),
    },
    {
      concept: "sum",
      title: groups.sums,
      table: flow.sums,
      nodeTitle: (token) => `${word(token)} + p${token}`,
    },
  ];
}
