import { html, nothing, type TemplateResult } from "lit";
import type { Engine } from "../../../engine/engine.ts";
import { readRows, sourceOf } from "../../../engine/tables.ts";
import type { Table } from "../../../engine/types.ts";
import type { Appearance } from "../../../ui/elements/element.ts";
import { figureLink } from "../../../ui/elements/figure-link.ts";
import type { HeatmapSpec } from "../../../ui/heatmap/spec.ts";
import { positionTitles, tableMap } from "../../../ui/heatmap/table-map.ts";
import { trainedTable } from "../../trained/table.ts";
import type { LabPlan } from "./experiment.ts";

// Views into the models themselves, all of the first seed.

const visible = (symbol = "·") => ({ " ": "␣", "\n": "↵", "\t": "→" })[symbol] ?? symbol;

/** In pixels: a row of an attention map, the room under its rows, and a symbol of "Try it". */
const [ROW_HEIGHT, AXIS_HEIGHT, SYMBOL_WIDTH] = [13, 72, 17];
/** Past this many, an attention map names only some rows. */
const MOST_NAMED_ROWS = 40;

export interface Learned {
  label: string;
  table: Table;
}

export function tablesView(
  engine: Engine,
  appearance: Appearance,
  learned: [Learned, ...Learned[]],
  { length: trainedRows, base }: LabPlan["shared"],
): TemplateResult {
  const { lab, schemes } = appearance.locale.text;
  const [{ table: first, label: firstLabel }] = learned;
  const shown = (table: Table) => readRows(sourceOf(table), 0, 2 * trainedRows);
  const waves = engine.table({
    scheme: "sinusoidal",
    positions: 2 * trainedRows,
    dimensions: first.columns,
    base,
  });
  const titles = { ...positionTitles(appearance.locale), values: "" };
  const hatched = { fromRow: trainedRows, label: schemes.trained.untrained };
  const map = (title: string, table: Table, hatched?: HeatmapSpec["hatched"]) =>
    html`<div>${tableMap(appearance, table, { title, titles, height: 280, hatched })}</div>`;
  const linkTo = (figure: "heatmap" | "pipeline") =>
    figureLink(appearance, appearance.locale.fill(lab.tableIn[figure], { name: firstLabel }), {
      figure,
      settings: { scheme: "learned", ...(figure === "heatmap" && { dimensions: "~64" }) },
    });
  // Those figures show the page's trained table, which is this one only once its run has ended.
  const isShared = trainedTable.latest?.table === first;
  return html`<div class="pair">
      ${learned.map(({ label, table }) => map(label, shown(table), hatched))} ${map(schemes.names.sinusoidal, waves)}
    </div>
    <p class="note">${lab.tableNote}</p>
    ${isShared ? [linkTo("heatmap"), linkTo("pipeline")] : nothing}`;
}

export function attentionView(
  appearance: Appearance,
  weights: Table,
  sequence: string,
): TemplateResult {
  const { note, titles } = appearance.locale.text.lab.attention;
  const typed = Array.from(sequence, (symbol) => visible(symbol));
  // For a moment after a key is pressed, the weights are still those of the sequence before.
  const symbols = typed.length === weights.rows ? typed : undefined;
  const height = Math.max(290, AXIS_HEIGHT + ROW_HEIGHT * Math.min(weights.rows, MOST_NAMED_ROWS));
  return html`${tableMap(appearance, weights, { description: `${note} ${typed.join(" ")}`, titles, height, symbols })}
    <p class="note">${note}</p>`;
}

export interface Answers {
  label: string;
  answers: string[];
  targets: (string | undefined)[];
}

/**
 * Each model's answers under the sequence. One too long for `room` pixels is cut into blocks, each
 * with its own input. A grid's rows, `side` symbols long, are set apart and kept whole.
 */
export function answersView(
  { locale }: Appearance,
  sequence: string,
  predictions: Answers[],
  room: number,
  side = 1,
): TemplateResult {
  const text = locale.text.lab.answers;
  const input = [...sequence];
  const targets = predictions[0]?.targets ?? [];
  const total = targets.filter((target) => target !== undefined).length;
  const perLine = side * Math.max(1, Math.floor(room / SYMBOL_WIDTH / side));
  const block = (start: number) => {
    const places = [...input.keys()].slice(start, start + perLine);
    const row = (title: unknown, symbols: (string | undefined)[], isWrong = (_: number) => false) =>
      html`<tr><th scope="row">${title}</th><td>${places.map((at) => html`<span class=${side > 1 && at % side === 0 ? "row-start" : ""}>${isWrong(at) ? html`<del>${visible(symbols[at])}</del>` : visible(symbols[at])}</span>`)}</td></tr>`;
    const modelRow = ({ label, answers }: Answers) => {
      const isWrong = (at: number) => targets[at] !== undefined && answers[at] !== targets[at];
      const right = total - answers.filter((_, at) => isWrong(at)).length;
      return row(
        html`${label} ${start === 0 ? html`<small>${right}/${total}</small>` : nothing}`,
        answers,
        isWrong,
      );
    };
    return html`<tbody>${row(text.input, input)} ${row(text.expected, targets)} ${predictions.map(modelRow)}</tbody>`;
  };
  const starts = [...input.keys()].filter((at) => at % perLine === 0);
  return html`<table class="answers" aria-label=${text.title}>${starts.map(block)}</table>
    ${predictions.length > 0 ? html`<p class="note">${text.note}</p>` : nothing}`;
}
