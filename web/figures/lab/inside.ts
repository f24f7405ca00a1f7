import { html, nothing, type TemplateResult } from "lit";
import type { Engine } from "../../engine/engine.ts";
import { readRows, sourceOf } from "../../engine/tables.ts";
import type { Scheme, Table } from "../../engine/types.ts";
import { boundOf } from "../../ui/colour-scale.ts";
import type { Look } from "../../ui/element.ts";
import { heatmap } from "../../ui/heatmap.ts";

// Views into the models themselves, all of the first seed.

export function tablesView(
  engine: Engine,
  look: Look,
  learned: Table,
  trainedRows: number,
): TemplateResult {
  const { common, lab, schemes } = look.locale.text;
  const shown = readRows(sourceOf(learned), 0, 2 * trainedRows);
  const waves = engine.table({
    scheme: "sinusoidal",
    positions: shown.rows,
    dimensions: shown.columns,
  });
  const map = (title: string, table: Table, hatched?: { fromRow: number; label: string }) => {
    const bound = boundOf(table.values);
    const titles = { rows: common.position, columns: common.dimension, values: "" };
    return html`<div><p class="subtitle">${title}</p>
      ${heatmap(look, { description: title, source: sourceOf(table), range: [-bound, bound], titles, height: 280, hatched })}</div>`;
  };
  return html`<div class="pair">
      ${map(schemes.names.learned, shown, { fromRow: trainedRows, label: schemes.trained.untrained })} ${map(schemes.names.sinusoidal, waves)}
    </div>
    <p class="note">${lab.tableNote}</p>`;
}

export function attentionView(look: Look, weights: Table): TemplateResult {
  const { attention } = look.locale.text.lab;
  return html`${heatmap(look, { description: attention.note, source: sourceOf(weights), range: [0, boundOf(weights.values)], titles: attention.titles, height: 290 })}
    <p class="note">${attention.note}</p>`;
}

export interface Answers {
  scheme: Scheme;
  answers: string[];
  targets: (string | undefined)[];
}

const visible = (symbol = "·") => ({ " ": "␣", "\n": "↵", "\t": "→" })[symbol] ?? symbol;

export function answersView(
  { locale }: Look,
  sequence: string,
  predictions: Answers[],
): TemplateResult {
  const text = locale.text.lab.answers;
  const targets = predictions[0]?.targets ?? [];
  const row = (title: unknown, symbols: (string | undefined)[], isWrong = (_: number) => false) =>
    html`<tr><th scope="row">${title}</th>${symbols.map((symbol, at) => html`<td>${isWrong(at) ? html`<mark>${visible(symbol)}</mark>` : visible(symbol)}</td>`)}</tr>`;
  const modelRow = ({ scheme, answers }: Answers) => {
    const isWrong = (at: number) => targets[at] !== undefined && answers[at] !== targets[at];
    const total = targets.filter((target) => target !== undefined).length;
    const right = total - answers.filter((_, at) => isWrong(at)).length;
    return row(
      html`${locale.text.schemes.names[scheme]} <small>${right}/${total}</small>`,
      answers,
      isWrong,
    );
  };
  return html`<div class="scrolls" tabindex="0" role="group" aria-label=${text.title}>
      <table class="answers">${row(text.input, [...sequence])} ${row(text.expected, targets)} ${predictions.map(modelRow)}</table>
    </div>
    ${predictions.length > 0 ? html`<p class="note">${text.note}</p>` : nothing}`;
}
