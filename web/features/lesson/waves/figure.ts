import { css, html, nothing, type TemplateResult } from "lit";
import type { Engine } from "../../../engine/engine.ts";
import { cellOf, rowOf, tableOf } from "../../../engine/tables.ts";
import { splitWords } from "../../../engine/tokens/words.ts";
import type { Table } from "../../../engine/types.ts";
import { clamp } from "../../../support/ranges.ts";
import { chart } from "../../../ui/chart/chart.ts";
import { legend } from "../../../ui/chart/legend.ts";
import type { Series } from "../../../ui/chart/spec.ts";
import { notice } from "../../../ui/controls/messages.ts";
import { clock } from "../../../ui/drawing/clock.ts";
import { type Drawing, Figure } from "../../../ui/elements/figure.ts";
import { vectorRows } from "../../../ui/export/rows.ts";
import { captionOf } from "./caption.ts";
import { definition, type Values } from "./settings.ts";

const MARKS = ["word", "near", "far"] as const;
/** Hands whose tips are closer than this, on a clock of radius 1, look like one. */
const ALIKE = 0.25;

/** One of the three words that are compared. */
interface Marked extends Omit<Series, "points"> {
  position: number;
  highlight: number;
}

export default class Waves extends Figure<Values> {
  static override definition = definition;
  static override styles = [
    Figure.styles,
    css`
      .clocks { display: grid; grid-template-columns: repeat(auto-fill, minmax(60px, 1fr)); gap: 2px 0; }
      .face { display: grid; justify-items: center; border-radius: 6px; color: var(--muted); font-size: 0.75em; line-height: 1.1; cursor: pointer; }
      .face.picked { box-shadow: 0 0 0 2px var(--accent); color: var(--ink); font-weight: 700; }
      td, thead th:not(:first-child) { text-align: right; }
    `,
  ];

  protected override draw(engine: Engine): Drawing {
    const { locale, appearance } = this;
    const { waves: text, common } = locale.text;
    const { sentence, dimensions, pair, word, near, far } = this.values;
    const words = splitWords(sentence);
    if (words.length < 3) return { body: notice(text.tooShort) };
    const table = engine.table({ scheme: "sinusoidal", positions: words.length, dimensions });
    const colours = [appearance.palette.ink, appearance.palette.accent, appearance.palette.bad];
    const marked = [word, near, far].map((position, index) => ({
      position,
      highlight: position,
      label: words[position] ?? "",
      colour: colours[index] ?? "",
      dash: [[], [5, 2], [2, 2]][index],
    }));
    const gapsOf = (rows: ArrayLike<number>[]) =>
      rowOf(engine.compareRows({ first: tableOf(rows), measure: "distance" }), 0);
    const heights = marked.map(({ position }) => cellOf(table, position, 2 * pair));
    const onWave = gapsOf(heights.map((height) => [height]));
    const whole = gapsOf(marked.map(({ position }) => rowOf(table, position)));
    const row = ({ label, position }: Marked, index: number) => html`<tr data-highlight=${position}>
      <th scope="row"><bdi>${label}</bdi> <small>${position}</small></th>
      <td>${locale.fixed(heights[index] ?? 0)}</td>
      ${[onWave, whole].map((gaps) => html`<td>${index === 0 ? "—" : locale.fixed(gaps[index] ?? 0)}</td>`)}
    </tr>`;
    return {
      body: html`<div class="stack tight">${this.#wave(engine, words, table, marked)}</div>`,
      caption: captionOf(locale, marked, onWave, whole, dimensions),
      folds: [
        { title: text.clocks, draw: () => this.#clocks(table, marked, gapsOf) },
        {
          title: locale.fill(text.comparison, { word: words[word] ?? "" }),
          draw: () =>
            html`<table><thead><tr>${text.columns.map((title) => html`<th scope="col">${title}</th>`)}</tr></thead><tbody>${marked.map(row)}</tbody></table>`,
        },
      ],
      exports: {
        data: () =>
          vectorRows(
            [common.exports.word, common.position],
            words.map((each, at) => [each, at, rowOf(table, at)]),
          ),
      },
    };
  }

  /** The marked word that is nearest to a press goes there, and so follows a drag. */
  #moveNearest(position: number): void {
    const gapTo = (name: (typeof MARKS)[number]) => Math.abs(this.values[name] - position);
    const [nearest = "far"] = MARKS.toSorted((first, second) => gapTo(first) - gapTo(second));
    if (gapTo(nearest) > 0) this.change({ [nearest]: position });
  }

  #wave(engine: Engine, words: string[], table: Table, marked: Marked[]): TemplateResult {
    const { locale, appearance } = this;
    const { dimensions, pair } = this.values;
    const until = words.length - 1;
    const wave = engine.sampledWave({
      dimensions,
      pair,
      until,
      samples: Math.min(2000, 16 * words.length),
    });
    const { wavelength } = engine.explainSinusoid({ dimensions, position: 0, column: 2 * pair });
    const title = locale.fill(locale.text.waves.wave, {
      pair,
      wavelength: locale.number(wavelength, 3),
    });
    const at = (position: number) => ({
      x: position,
      y: cellOf(table, position, 2 * pair),
      label: words[position],
    });
    const others = [...words.keys()].filter((position) =>
      marked.every((each) => each.position !== position),
    );
    return chart(appearance, {
      title,
      height: this.hasSide ? 340 : 240,
      hideLegend: true,
      subject: at(this.values.word),
      pick: (x) => this.#moveNearest(clamp(Math.round(x), { min: 0, max: until })),
      x: { title: locale.text.common.position, min: -0.4, max: until + 0.4, whole: true },
      y: { title: locale.text.waves.columns[1] ?? "", min: -1.35, max: 1.35 },
      series: [
        ...marked.map(
          ({ label, colour, position }): Series => ({
            label,
            colour,
            shape: "dots",
            strong: true,
            points: [{ ...at(position), highlight: position }],
          }),
        ),
        {
          label: locale.text.words.word,
          colour: appearance.palette.muted,
          shape: "dots",
          points: others.map(at),
        },
        {
          label: locale.text.common.sine,
          colour: appearance.palette.position,
          points: Array.from({ length: wave.rows }, (_, row) => ({
            x: cellOf(wave, row, 0),
            y: cellOf(wave, row, 1),
          })),
        },
      ],
    });
  }

  #clocks(
    table: Table,
    marked: Marked[],
    gapsOf: (rows: ArrayLike<number>[]) => Float32Array,
  ): TemplateResult {
    const text = this.locale.text.waves;
    const face = (pair: number) => {
      const hands = marked.map(({ position, colour, dash, highlight }) => ({
        highlight,
        x: cellOf(table, position, 2 * pair),
        y: cellOf(table, position, 2 * pair + 1),
        colour,
        dash,
      }));
      return html`<div class="face ${pair === this.values.pair ? "picked" : ""}" @click=${() => this.change({ pair })}>
        ${clock({ hands, size: 56, palette: this.palette })}${pair}
      </div>`;
    };
    const pairs = Array.from({ length: table.columns >> 1 }, (_, pair) => pair);
    const spreadOf = (pair: number) =>
      Math.max(
        ...gapsOf(
          marked.map(({ position }) => rowOf(table, position).subarray(2 * pair, 2 * pair + 2)),
        ),
      );
    const shown =
      1 +
      Math.max(
        this.values.pair,
        pairs.findLastIndex((pair) => spreadOf(pair) > ALIKE),
      );
    return html`${legend(marked)}
      <div class="clocks" role="img" aria-label=${text.clocksDescription}>${pairs.slice(0, shown).map(face)}</div>
      ${shown < pairs.length ? html`<p class="note">${this.locale.fill(text.slower, { count: pairs.length - shown })}</p>` : nothing}`;
  }
}
