import { css, html, nothing, type TemplateResult } from "lit";
import type { Locale } from "../../../content/locale.ts";
import type { Engine } from "../../../engine/engine.ts";
import { rowOf, tableOf } from "../../../engine/tables.ts";
import type { Table } from "../../../engine/types.ts";
import { vacancy } from "../../../ui/controls/waiting.ts";
import { boundOf } from "../../../ui/drawing/colour-scale.ts";
import type { Appearance } from "../../../ui/elements/element.ts";
import { positionTitles, tableMap } from "../../../ui/heatmap/table-map.ts";
import { COLUMNS, type Decoded } from "./decoding.ts";
import type { Judgement } from "./judge.ts";
import { PROMPTS, queryAndKey, SHOWN_TABLE } from "./trials.ts";

export const pictureStyles = css`
  .pair { display: grid; grid-template-columns: 1fr 1fr; gap: 0.5em; }
  .pair > div { min-width: 0; }
  .pair .vacancy { margin-top: 6px; padding: 0.5em; }
  .batch { display: grid; grid-template-columns: repeat(${COLUMNS}, 1fr); gap: 3px 1px; margin-top: 0.2em; text-align: center; }
  .batch > span { display: grid; min-width: 0; height: 2.2em; border-radius: 3px; align-content: center; font-family: ui-monospace, Menlo, Consolas, monospace; line-height: 1.1; white-space: pre; }
  .batch small { min-height: 1.1em; color: var(--position); font-size: 0.6875em; overflow: hidden; }
  .batch .written { font-weight: 700; }
  .batch .wrong { color: var(--bad); text-decoration: underline; }
  .cached { background: var(--panel); box-shadow: inset 0 0 0 1px var(--line); }
  .fresh { box-shadow: inset 0 0 0 1.5px var(--position); }
  .padding { background: repeating-linear-gradient(135deg, var(--line) 0 1.5px, transparent 0 5px); }
  .legend i { width: 0.9em; height: 0.9em; border-radius: 3px; }
  .tally { float: right; font-weight: 500; }
  @media (prefers-reduced-motion: no-preference) { .batch.yours .written { animation: appear calc(var(--step) * 110ms) step-end; } }
`;

/** The scores that the paper's RoPE gives the exercise's query and key. */
function rightScores(engine: Engine, pairing: "adjacent" | "half_split"): Table {
  const [first, second] = queryAndKey(engine).map((x) =>
    tableOf(
      Array.from({ length: x.rows }, (_, position) =>
        engine.rotate({ vector: rowOf(x, position), position, pairing }),
      ),
    ),
  ) as [Table, Table];
  return engine.compareRows({ first, second, measure: "dot" });
}

/** The student's table or scores, beside the paper's. */
export function drawMaps(
  appearance: Appearance,
  engine: Engine,
  exercise: "sinusoids" | "rope",
  judgement: Judgement | undefined,
  height: number,
): TemplateResult {
  const { locale } = appearance;
  const { maps, awaited } = locale.text.workbench;
  const isRope = exercise === "rope";
  const own = isRope ? judgement?.scores?.scores : judgement?.results[0];
  const papers = isRope
    ? rightScores(engine, judgement?.kinds.includes("half-split") ? "half_split" : "adjacent")
    : engine.table({ scheme: "sinusoidal", ...SHOWN_TABLE });
  const titles = isRope ? maps.axes : positionTitles(locale);
  const map = (title: string, table: Table) => {
    const bound = boundOf(table.values, papers.values);
    return tableMap(appearance, table, { title, height, titles, range: [-bound, bound] });
  };
  const { yours, paper } = maps[exercise];
  return html`<div class="pair">
    <div>${own ? map(yours, own) : html`<p class="subtitle">${yours}</p>${vacancy(height - 12, html`<p class="note">${awaited}</p>`)}`}</div>
    <div>${map(paper, papers)}</div>
  </div>`;
}

/** A batch as it stands at one step of decoding: each letter over the id that it was read at. */
export function drawBatch(
  locale: Locale,
  whose: "naive" | "yours",
  rows: Decoded[],
  sentences: string[],
  step: number,
): TemplateResult {
  const text = locale.text.workbench.decoding;
  const read = PROMPTS.width + step - 1;
  const cached = step === 1 ? 0 : read - 1;
  const cell = ({ letters, ids }: Decoded, row: number, column: number) => {
    const at = column - (PROMPTS.padding[row] ?? 0);
    if (at < 0) return html`<span class="padding"></span>`;
    const letter = letters[at];
    if (column > read || letter === undefined) return html`<span></span>`;
    const id = column < read ? ids[at] : undefined;
    const place = column < cached ? "cached" : column < read ? "fresh" : "";
    const written = column - PROMPTS.width + 1;
    const isWrong = letter !== [...(sentences[row] ?? "")][at];
    return html`<span class="${place} ${written > 0 ? "written" : ""}" style="--step:${written}"><span class=${isWrong ? "wrong" : ""}>${letter === "\n" ? "↵" : letter}</span><small>${id === undefined ? nothing : locale.number(id, 2)}</small></span>`;
  };
  const description = rows.map(({ letters, ids }, row) => {
    const length = read - (PROMPTS.padding[row] ?? 0);
    const sentence = letters.slice(0, length + 1).join("");
    return locale.fill(text.row, { sentence, ids: ids.slice(0, length).join(", ") });
  });
  const count = rows.filter(({ isRight }) => isRight).length;
  return html`<div>
    <p class="subtitle">${text[whose]} <span class="tally ${count === rows.length ? "met" : "unmet"}">${locale.fill(text.tally, { right: count, all: rows.length })}</span></p>
    <div class="batch ${whose}" role="img" aria-label=${description.join(" ")}>
      ${rows.map((each, row) => Array.from({ length: COLUMNS }, (_, column) => cell(each, row, column)))}
    </div>
  </div>`;
}

export function batchLegend({ text }: Locale): TemplateResult {
  const { legend } = text.workbench.decoding;
  return html`<p class="legend">${Object.entries(legend).map(([kind, name]) => html`<span><i class=${kind}></i>${name}</span>`)}</p>`;
}
