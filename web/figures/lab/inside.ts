import { html, nothing, type TemplateResult } from "lit";
import type { Engine } from "../../engine/engine.ts";
import { readRows, sourceOf } from "../../engine/tables.ts";
import type { Table } from "../../engine/types.ts";
import type { Look } from "../../ui/elements/element.ts";
import type { HeatmapSpec } from "../../ui/heatmap/spec.ts";
import { positionTitles, tableMap } from "../../ui/heatmap/table-map.ts";
import type { LabPlan } from "./plan.ts";

// Views into the models themselves, all of the first seed.

export function tablesView(
  engine: Engine,
  look: Look,
  learned: Table,
  { length: trainedRows, base }: LabPlan["shared"],
): TemplateResult {
  const { lab, schemes } = look.locale.text;
  const shown = readRows(sourceOf(learned), 0, 2 * trainedRows);
  const waves = engine.table({
    scheme: "sinusoidal",
    positions: shown.rows,
    dimensions: shown.columns,
    base,
  });
  const titles = { ...positionTitles(look.locale), values: "" };
  const map = (title: string, table: Table, hatched?: HeatmapSpec["hatched"]) =>
    html`<div>${tableMap(look, table, { title, titles, height: 280, hatched })}</div>`;
  return html`<div class="pair">
      ${map(schemes.names.learned, shown, { fromRow: trainedRows, label: schemes.trained.untrained })} ${map(schemes.names.sinusoidal, waves)}
    </div>
    <p class="note">${lab.tableNote}</p>`;
}

export function attentionView(look: Look, weights: Table): TemplateResult {
  const { attention } = look.locale.text.lab;
  return html`${tableMap(look, weights, { description: attention.note, titles: attention.titles, height: 290 })}
    <p class="note">${attention.note}</p>`;
}

export interface Answers {
  label: string;
  answers: string[];
  targets: (string | undefined)[];
}

const visible = (symbol = "·") => ({ " ": "␣", "\n": "↵", "\t": "→" })[symbol] ?? symbol;

/** Each model's answers under the sequence. Long ones wrap alike, and so stay in columns. */
export function answersView(
  { locale }: Look,
  sequence: string,
  predictions: Answers[],
): TemplateResult {
  const text = locale.text.lab.answers;
  const targets = predictions[0]?.targets ?? [];
  const row = (title: unknown, symbols: (string | undefined)[], isWrong = (_: number) => false) =>
    html`<tr><th scope="row">${title}</th><td>${symbols.map((symbol, at) => html`<span>${isWrong(at) ? html`<del>${visible(symbol)}</del>` : visible(symbol)}</span>`)}</td></tr>`;
  const modelRow = ({ label, answers }: Answers) => {
    const isWrong = (at: number) => targets[at] !== undefined && answers[at] !== targets[at];
    const total = targets.filter((target) => target !== undefined).length;
    const right = total - answers.filter((_, at) => isWrong(at)).length;
    return row(html`${label} <small>${right}/${total}</small>`, answers, isWrong);
  };
  return html`<table class="answers" aria-label=${text.title}>${row(text.input, [...sequence])} ${row(text.expected, targets)} ${predictions.map(modelRow)}</table>
    ${predictions.length > 0 ? html`<p class="note">${text.note}</p>` : nothing}`;
}
