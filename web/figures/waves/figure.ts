import { css, html, type TemplateResult } from "lit";
import type { Engine } from "../../engine/engine.ts";
import { cellOf, rowOf, tableOf } from "../../engine/tables.ts";
import type { Table } from "../../engine/types.ts";
import { splitWords } from "../../text/words.ts";
import { chart } from "../../ui/chart/chart.ts";
import { legend } from "../../ui/chart/legend.ts";
import type { Series } from "../../ui/chart/spec.ts";
import { notice } from "../../ui/controls/messages.ts";
import { clock } from "../../ui/drawing/clock.ts";
import { type Drawing, Figure } from "../../ui/elements/figure.ts";
import { definition, type Values } from "./settings.ts";

/** One of the three words that are compared. */
interface Marked extends Omit<Series, "points"> {
  position: number;
}

export default class Waves extends Figure<Values> {
  static override definition = definition;
  static override styles = [
    Figure.styles,
    css`
      .clocks { display: grid; grid-template-columns: repeat(auto-fill, minmax(40px, 1fr)); gap: 2px 0; }
      .face { display: grid; justify-items: center; border-radius: 6px; color: var(--muted); font-size: 0.75em; line-height: 1.1; cursor: pointer; }
      .face.picked { box-shadow: 0 0 0 2px var(--accent); color: var(--ink); font-weight: 700; }
      td, thead th:not(:first-child) { text-align: right; }
    `,
  ];

  protected override draw(engine: Engine): Drawing {
    const { locale, look } = this;
    const text = locale.text.waves;
    const { sentence, dimensions, pair, word, near, far } = this.values;
    const words = splitWords(sentence);
    const controls = html`<div class="controls">${this.control("pair")} ${this.control("dimensions")}</div>`;
    if (words.length < 3) return { body: notice(text.tooShort) };
    const table = engine.table({ scheme: "sinusoidal", positions: words.length, dimensions });
    const colours = [look.palette.ink, look.palette.accent, look.palette.bad];
    const marked = [word, near, far].map((position, index) => ({
      position,
      label: words[position] ?? "",
      colour: colours[index] ?? "",
      dash: [[], [5, 2], [2, 2]][index],
    }));
    const gapsOf = (rows: ArrayLike<number>[]) =>
      rowOf(engine.compareRows({ first: tableOf(rows), measure: "distance" }), 0);
    const heights = marked.map(({ position }) => cellOf(table, position, 2 * pair));
    const onWave = gapsOf(heights.map((height) => [height]));
    const whole = gapsOf(marked.map(({ position }) => rowOf(table, position)));
    const row = ({ label, position }: Marked, index: number) => html`<tr>
      <th scope="row"><bdi>${label}</bdi> <small>${position}</small></th>
      <td>${locale.fixed(heights[index] ?? 0)}</td>
      ${[onWave, whole].map((gaps) => html`<td>${index === 0 ? "—" : locale.fixed(gaps[index] ?? 0)}</td>`)}
    </tr>`;
    return {
      body: html`${controls}
        <div class="card stack tight">${this.#wave(engine, words, table, marked)}</div>
        <div class="columns">
          <div class="card stack tight">
            <p class="subtitle">${locale.fill(text.comparison, { word: words[word] ?? "" })}</p>
            <table><thead><tr>${text.columns.map((title) => html`<th scope="col">${title}</th>`)}</tr></thead><tbody>${marked.map(row)}</tbody></table>
          </div>
          <div class="card stack tight">${this.#clocks(table, marked)}</div>
        </div>`,
      caption: this.#caption(marked, onWave, whole),
    };
  }

  #wave(engine: Engine, words: string[], table: Table, marked: Marked[]): TemplateResult {
    const { locale, look } = this;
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
    return chart(look, {
      title,
      height: 240,
      hideLegend: true,
      x: { title: locale.text.common.position, min: -0.4, max: until + 0.4, whole: true },
      y: { title: locale.text.waves.columns[1] ?? "", min: -1.35, max: 1.35 },
      series: [
        ...marked.map(
          ({ label, colour, position }): Series => ({
            label,
            colour,
            shape: "dots",
            strong: true,
            points: [at(position)],
          }),
        ),
        {
          label: locale.text.words.word,
          colour: look.palette.muted,
          shape: "dots",
          points: others.map(at),
        },
        {
          label: locale.text.common.sine,
          colour: look.palette.position,
          points: Array.from({ length: wave.rows }, (_, row) => ({
            x: cellOf(wave, row, 0),
            y: cellOf(wave, row, 1),
          })),
        },
      ],
    });
  }

  #clocks(table: Table, marked: Marked[]): TemplateResult {
    const text = this.locale.text.waves;
    const face = (pair: number) => {
      const hands = marked.map(({ position, colour, dash }) => ({
        x: cellOf(table, position, 2 * pair),
        y: cellOf(table, position, 2 * pair + 1),
        colour,
        dash,
      }));
      return html`<div class="face ${pair === this.values.pair ? "picked" : ""}" @click=${() => this.change({ pair })}>
        ${clock({ hands, size: 40, palette: this.look.palette })}${pair}
      </div>`;
    };
    return html`<p class="subtitle">${text.clocks}</p>${legend(marked)}
      <div class="clocks" role="img" aria-label=${text.clocksDescription}>${Array.from({ length: table.columns >> 1 }, (_, pair) => face(pair))}</div>`;
  }

  #caption(marked: Marked[], onWave: Float32Array, whole: Float32Array): string {
    const { captions } = this.locale.text.waves;
    const apart = marked.map(({ position }) => Math.abs(position - this.values.word));
    if (apart[1] === apart[2]) return captions.equal;
    const [near, far] = (apart[1] ?? 0) < (apart[2] ?? 0) ? [1, 2] : [2, 1];
    const isFaithful = (gaps: Float32Array) => (gaps[near] ?? 0) < (gaps[far] ?? 0);
    const sentences = [
      this.locale.fixed(onWave[near] ?? 0) === this.locale.fixed(onWave[far] ?? 0)
        ? captions.waveLevel
        : isFaithful(onWave)
          ? captions.waveRight
          : captions.waveWrong,
      isFaithful(whole) ? captions.wholeRight : captions.wholeWrong,
    ];
    const [word = "", nearWord = "", farWord = ""] = [0, near, far].map(
      (index) => marked[index]?.label,
    );
    return this.locale.sentences(sentences, {
      word,
      near: nearWord,
      far: farWord,
      dimensions: this.values.dimensions,
    });
  }
}
