import { css, html, type TemplateResult } from "lit";
import type { Engine } from "../../../engine/engine.ts";
import { cellOf } from "../../../engine/tables.ts";
import type { Decay, Table } from "../../../engine/types.ts";
import { clamp } from "../../../support/ranges.ts";
import { chart } from "../../../ui/chart/chart.ts";
import { legend } from "../../../ui/chart/legend.ts";
import { pointsOf } from "../../../ui/chart/spec.ts";
import { clock } from "../../../ui/drawing/clock.ts";
import { type Drawing, Figure } from "../../../ui/elements/figure.ts";
import { tableMap } from "../../../ui/heatmap/table-map.ts";
import { angleOf, CLOCKS } from "../clocks/dial.ts";
import { captionOf, trendOf } from "./caption.ts";
import { drawPair, pairStyles } from "./pair.ts";
import { definition, type Values } from "./settings.ts";

export default class Distance extends Figure<Values> {
  static override definition = definition;
  static override styles = [
    Figure.styles,
    pairStyles,
    css`
      .rotation { display: grid; grid-template-columns: auto 1fr; gap: 0.8em; align-items: center; }
      .scene, .scene > .side, .inside { row-gap: 0.55em; }
      .product,      .trend { font-size: 0.9375em; }
    `,
  ];

  protected override draw(engine: Engine): Drawing {
    const { locale, appearance, values, width } = this;
    const { positions, offset } = values;
    const { common } = locale.text;
    const starts = { min: Math.max(0, -offset), max: positions - 1 - Math.max(0, offset) };
    const moveTo = (position: number) => this.change({ position: clamp(position, starts) });
    return {
      body: drawPair({ ...appearance, engine, values, width, moveTo }),
      caption: captionOf(locale, values),
      folds: [
        {
          title: locale.text.distance.fading,
          settings: ["positions", "dimensions", "pair"],
          draw: () => this.#similarity(engine),
        },
      ],
      exports: {
        data: () => [
          [common.exports.pair, common.position, common.exports.angle],
          ...CLOCKS.flatMap((clock) =>
            [values.position, values.position + offset].map((at) => [
              clock,
              at,
              angleOf(engine, clock, at),
            ]),
          ),
        ],
      },
    };
  }

  /** The same idea in the paper's table, at any size. */
  #similarity(engine: Engine): TemplateResult {
    const { locale, appearance } = this;
    const text = locale.text.distance;
    const { positions, dimensions, position, offset } = this.values;
    const encoding = { scheme: "sinusoidal", dimensions } as const;
    const table = engine.table({ ...encoding, positions });
    const products = engine.compareRows({ first: table, measure: "dot" });
    const decay = engine.decay({ ...encoding, offsets: positions });
    const facts = {
      position,
      other: position + offset,
      offset,
      product: locale.fixed(cellOf(products, position, position + offset)),
    };
    return html`<p class="note">${locale.fill(text.papers, { dimensions })}</p>
      <div class="columns">
        <div class="stack tight">
          ${tableMap(appearance, products, {
            title: text.map,
            titles: { rows: text.position, columns: text.other, values: text.product },
            height: this.isOnPhone ? 290 : 360,
            picked: { row: position, column: position + offset },
            pick: ({ row, column }) => this.change({ position: row, offset: column - row }),
          })}
          <p class="product">${locale.fill(dimensions % 2 === 0 ? text.captions.even : text.captions.odd, facts)}</p>
        </div>
        <div class="stack tight">
          ${this.#decay(decay)}<p class="trend">${trendOf(locale, decay)}</p>${this.#rotation(engine, table)}
        </div>
      </div>
      <div class="controls">${this.control("positions")} ${this.control("dimensions")} ${this.control("pair")}</div>`;
  }

  #decay({ products, rises, firstRise }: Decay): TemplateResult {
    const { locale, appearance } = this;
    const text = locale.text.distance;
    const { positions, position, offset } = this.values;

    return chart(appearance, {
      title: text.curve,
      height: 190,
      x: { title: text.offset, min: 0, max: positions - 1, whole: true },
      y: { title: text.product },
      marker: { x: Math.abs(offset) },
      pick: (x) => this.change({ offset: Math.min(x, positions - 1 - position) }),
      series: [
        {
          label: text.rises,
          colour: appearance.palette.ink,
          shape: "dots",
          points: Array.from(rises, (x) => ({
            x,
            y: products[x] ?? 0,
            label: x === firstRise ? `k = ${firstRise}` : undefined,
          })),
        },
        { label: "PE(0) · PE(k)", colour: appearance.palette.position, points: pointsOf(products) },
      ],
    });
  }

  #rotation(engine: Engine, table: Table): TemplateResult {
    const { locale, appearance } = this;
    const text = locale.text.distance;
    const { dimensions, position, offset, pair } = this.values;
    const { angle } = engine.explainSinusoid({
      dimensions,
      position: Math.abs(offset),
      column: 2 * pair,
    });
    const hands = [position, position + offset].map((at, index) => ({
      label: `${locale.text.common.position} ${at}`,
      highlight: index,
      x: cellOf(table, at, 2 * pair),
      y: cellOf(table, at, 2 * pair + 1),
      colour: index === 0 ? appearance.palette.ink : appearance.palette.position,
      dash: index === 0 ? [] : [5, 2],
    }));
    const description = locale.fill(text.turn, { pair, offset, angle: locale.number(angle, 3) });
    return html`<div class="rotation">
      ${clock({ hands, size: 104, palette: appearance.palette })}
      <div class="stack tight">${legend(hands)}<p class="note">${description}</p></div>
    </div>`;
  }
}
