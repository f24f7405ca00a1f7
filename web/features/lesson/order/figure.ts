import { css, html, nothing, type TemplateResult } from "lit";
import type { Engine } from "../../../engine/engine.ts";
import { rowOf } from "../../../engine/tables.ts";
import { wordKey } from "../../../engine/tokens/words.ts";
import type { OrderComparison } from "../../../engine/types.ts";
import { limits } from "../../../engine/wasm/generated/catalog.ts";
import { ROUNDING } from "../../../support/same.ts";
import { button } from "../../../ui/controls/buttons.ts";
import { notice } from "../../../ui/controls/messages.ts";
import { boundOf, ColourScale } from "../../../ui/drawing/colour-scale.ts";
import { stripLegend } from "../../../ui/drawing/svg.ts";
import { type Changes, type Drawing, Figure } from "../../../ui/elements/figure.ts";
import { type Vector, vectorRows } from "../../../ui/export/rows.ts";
import { writeOrder } from "../../../ui/tiles/order.ts";
import { tileStyles, tiles } from "../../../ui/tiles/tiles.ts";
import { positionVectors } from "../position-choices.ts";
import { drawDiagram, type Pair, pairOf, ROWS_SHOWN } from "./diagram.ts";
import { definition, type Values } from "./settings.ts";

export default class Order extends Figure<Values> {
  static override definition = definition;
  static override styles = [
    Figure.styles,
    tileStyles,
    css`
      .buttons { justify-content: space-between; }
      .tile { font-size: 1em; }
    `,
  ];

  protected override draw(engine: Engine): Drawing {
    const { locale } = this;
    const { order: text, common } = locale.text;
    const { scheme, dimensions, shuffle } = this.values;
    const pair = pairOf(engine, this.values, locale.text);
    const count = pair.words.length;
    if (count < 2) return { body: notice(text.tooShort) };
    const comparison = engine.compareOrders({
      embeddings: engine.embed({ words: pair.words, dimensions }),
      positions: positionVectors(engine, scheme, count, dimensions),
      order: pair.order,
    });
    const scale = new ColourScale(
      this.palette,
      boundOf(comparison.outputs.values, comparison.reorderedOutputs.values),
    );
    return {
      body: html`
        ${count <= ROWS_SHOWN ? tiles({ locale, words: pair.words, order: pair.order, reorder: (order) => this.change({ order: writeOrder(order) }) }) : nothing}
        ${drawDiagram({ ...this.appearance, pair, comparison, scale, width: this.width })} ${this.#spoken(pair, comparison)}
      `,
      caption: this.#caption(pair, comparison),
      below: html`<div class="buttons">
          ${button(text.shuffle, () => this.change({ shuffle: (shuffle % limits.seed.max) + 1 }))}
          <div class="legend">${stripLegend(locale, scale)}</div>
        </div>
        ${this.control("scheme")}
        <p class="note">${text.key} ${count > ROWS_SHOWN ? locale.fill(text.firstRows, { count: ROWS_SHOWN }) : nothing}</p>`,
      exports: {
        data: () =>
          vectorRows(
            [common.order, common.position, common.exports.word],
            [
              ...pair.words.map(
                (word, at): Vector => [text.original, at, word, rowOf(comparison.outputs, at)],
              ),
              ...pair.order.map(
                (token, at): Vector => [
                  text.reordered,
                  at,
                  pair.words[token] ?? "",
                  rowOf(comparison.reorderedOutputs, at),
                ],
              ),
            ],
          ),
      },
    };
  }

  /** A new example starts in its own order, and a shuffle replaces a dragged one. */
  protected override change(changes: Changes<Values>): void {
    const fresh = "preset" in changes ? { shuffle: 0 } : {};
    const dropsOrder = "preset" in changes || "shuffle" in changes || "sentence" in changes;
    super.change({ ...fresh, ...(dropsOrder ? { order: "" } : {}), ...changes });
  }

  #spoken({ reordered, order }: Pair, { wordDifferences }: OrderComparison): TemplateResult {
    const line = (word: string, to: number) => {
      const difference = wordDifferences[to] ?? 0;
      const values = {
        word,
        from: order[to] ?? 0,
        to,
        difference: difference < ROUNDING ? 0 : difference,
      };
      return html`<li>${this.locale.fill(this.locale.text.order.moved, values)}</li>`;
    };
    return html`<ul class="unseen">${reordered.slice(0, ROWS_SHOWN).map(line)}</ul>`;
  }

  #caption(
    { words, reordered }: Pair,
    { outputs, wordDifferences, pooledDifference }: OrderComparison,
  ): string {
    const { captions } = this.locale.text.order;
    const changed = wordDifferences.filter((difference) => difference >= ROUNDING).length;
    const keys = words.map(wordKey);
    if (reordered.every((word, place) => wordKey(word) === keys[place])) return captions.identical;
    const second = keys.findIndex((key, index) => keys.indexOf(key) < index);
    const copiesMatch = () => {
      const first = rowOf(outputs, keys.indexOf(keys[second] ?? ""));
      return rowOf(outputs, second).every(
        (value, column) => Math.abs(value - (first[column] ?? 0)) < ROUNDING,
      );
    };
    const sentences = [
      changed === 0 ? captions.same : captions.different,
      second >= 0 && (copiesMatch() ? captions.copiesSame : captions.copiesDifferent),
    ];
    return this.locale.sentences(sentences, {
      changed,
      total: words.length,
      pooled: this.locale.number(pooledDifference, 2),
      word: words[second] ?? "",
    });
  }
}
