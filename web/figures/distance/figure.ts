import { css, html, type TemplateResult } from "lit";
import type { Engine } from "../../engine/engine.ts";
import { cellOf } from "../../engine/tables.ts";
import type { Decay, Table } from "../../engine/types.ts";
import { chart } from "../../ui/chart/chart.ts";
import { legend } from "../../ui/chart/legend.ts";
import { pointsOf } from "../../ui/chart/spec.ts";
import { clock } from "../../ui/drawing/clock.ts";
import { type Drawing, Figure } from "../../ui/elements/figure.ts";
import { tableMap } from "../../ui/heatmap/table-map.ts";
import { definition, type Values } from "./settings.ts";

export default class Distance extends Figure<Values> {
  static override definition = definition;
  static override styles = [
    Figure.styles,
    css`
      .rotation { display: grid; grid-template-columns: auto 1fr; gap: 0.8em; align-items: center; }
      .rotation .control { max-width: 9em; }
    `,
  ];

  protected override draw(engine: Engine): Drawing {
    const { locale, look } = this;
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
      rise: decay.firstRise,
      product: locale.fixed(cellOf(products, position, position + offset)),
    };
    const sentences = [
      dimensions % 2 === 0 ? text.captions.even : text.captions.odd,
      decay.firstRise > 0 ? text.captions.rises : text.captions.falls,
    ];
    return {
      body: html`<div class="columns">
        <div class="card stack tight">
          ${tableMap(look, products, {
            title: text.map,
            titles: { rows: text.position, columns: text.other, values: text.product },
            height: this.isOnPhone ? 310 : 430,
            picked: { row: position, column: position + offset },
            pick: ({ row, column }) => this.change({ position: row, offset: column - row }),
          })}
        </div>
        <div class="stack">
          <div class="card stack tight">${this.#decay(decay)}</div>
          <div class="card stack tight">${this.#rotation(engine, table)}</div>
        </div>
      </div>`,
      caption: locale.sentences(sentences, facts),
    };
  }

  #decay({ products, rises, firstRise }: Decay): TemplateResult {
    const { locale, look } = this;
    const text = locale.text.distance;
    const { positions, position, offset } = this.values;

    return chart(look, {
      title: text.curve,
      height: 190,
      x: { title: text.offset, min: 0, max: positions - 1, whole: true },
      y: { title: text.product },
      marker: { x: Math.abs(offset) },
      pick: (x) => this.change({ offset: Math.min(x, positions - 1 - position) }),
      series: [
        {
          label: text.rises,
          colour: look.palette.ink,
          shape: "dots",
          points: Array.from(rises, (x) => ({
            x,
            y: products[x] ?? 0,
            label: x === firstRise ? `k = ${firstRise}` : undefined,
          })),
        },
        { label: "PE(0) · PE(k)", colour: look.palette.position, points: pointsOf(products) },
      ],
    });
  }

  #rotation(engine: Engine, table: Table): TemplateResult {
    const { locale, look } = this;
    const text = locale.text.distance;
    const { dimensions, position, offset, pair } = this.values;
    const { angle } = engine.explainSinusoid({
      dimensions,
      position: Math.abs(offset),
      column: 2 * pair,
    });
    const hands = [position, position + offset].map((at, index) => ({
      label: `${locale.text.common.position} ${at}`,
      x: cellOf(table, at, 2 * pair),
      y: cellOf(table, at, 2 * pair + 1),
      colour: index === 0 ? look.palette.ink : look.palette.position,
      dash: index === 0 ? [] : [5, 2],
    }));
    const description = locale.fill(text.turn, { pair, offset, angle: locale.number(angle, 3) });
    return html`<div class="rotation">
        ${clock({ hands, size: 120, palette: look.palette, description })}
        <div class="stack tight">${this.control("pair")} ${legend(hands)}</div>
      </div>
      <p class="note">${description}</p>`;
  }
}
