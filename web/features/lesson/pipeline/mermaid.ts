import type { Locale } from "../../../content/locale.ts";
import { rowOf } from "../../../engine/tables.ts";
import { palettes } from "../../../ui/styles/palette.ts";
import { type Flow, stagesOf } from "./flow.ts";

/** Mermaid stops at 500 edges and 50,000 characters. */
export const MERMAID_WORDS = 60;
const LONGEST_NODE_TITLE = 32;
const LONGEST_SENTENCE = 160;
const NUMBERS_SHOWN = 3;
const ARROWS = ["-->", '-->|"+"|', '-->|"="|'];

/** Text that Mermaid shows as it is: all but letters, digits and spaces become entity codes. */
function escaped(text: string, longest = Infinity): string {
  const characters = [...text.replace(/[\s\p{Cc}\p{Cs}]+/gu, " ").trim()];
  const kept = characters.length > longest ? [...characters.slice(0, longest), "…"] : characters;
  return (
    kept
      .map((character) =>
        /[\p{L}\p{N}\p{M} ,…·]/u.test(character) ? character : `#${character.codePointAt(0)};`,
      )
      .join("")
      // Mermaid takes any line that holds "direction TB" for that statement, even within quotes.
      .replaceAll("direction ", "direction#32;")
  );
}

export function mermaidSource(flow: Flow, locale: Locale): string {
  const text = locale.text.pipeline;
  const tokens = flow.words.slice(0, MERMAID_WORDS).map((_, token) => token);
  const stages = stagesOf(flow, locale);
  const isCut = flow.words.length > MERMAID_WORDS;
  const cutNote = isCut
    ? `<br/>${escaped(locale.fill(text.firstWords, { count: MERMAID_WORDS }))}`
    : "";
  const vector = (values: Float32Array) => {
    const shown = Array.from(values.subarray(0, NUMBERS_SHOWN), (value) => locale.fixed(value));
    return [...shown, ...(values.length > NUMBERS_SHOWN ? ["…"] : [])].join(" ");
  };
  const lines = [
    `input(["${escaped(`${text.input}: ${flow.sentence}`, LONGEST_SENTENCE)}${cutNote}"])`,
    ...stages.flatMap(({ concept, title, table, nodeTitle }) => [
      `subgraph ${concept}s["${escaped(title)}"]`,
      ...tokens.map(
        (token) =>
          `  ${concept}${token}["${escaped(nodeTitle(token), LONGEST_NODE_TITLE)}<br/>(${vector(rowOf(table, token))})"]:::${concept}`,
      ),
      "end",
      `classDef ${concept} stroke:${palettes.light[concept]},stroke-width:2px`,
    ]),
    `transformer{{"${escaped(text.groups.block)}"}}`,
    ...tokens.map(
      (token) =>
        `input ${stages.map(({ concept }, index) => `${ARROWS[index]} ${concept}${token}`).join(" ")} --> transformer`,
    ),
  ];
  return `flowchart TB\n${lines.map((line) => `  ${line}\n`).join("")}`;
}
