import { html, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import type { Strings } from "../../../content/generated/strings.ts";
import type { Engine } from "../../../engine/engine.ts";
import { rowOf } from "../../../engine/tables.ts";
import { splitWords, wordKey } from "../../../engine/tokens/words.ts";
import type { OrderComparison } from "../../../engine/types.ts";
import { ROUNDING } from "../../../support/same.ts";
import type { ColourScale } from "../../../ui/drawing/colour-scale.ts";
import { fitText, strip } from "../../../ui/drawing/svg.ts";
import type { Appearance } from "../../../ui/elements/element.ts";
import { readOrder } from "../../../ui/tiles/order.ts";
import type { Values } from "./settings.ts";

/** A sentence and a reordering of it, whose place p holds token `order[p]`. */
export interface Pair {
  words: string[];
  reordered: string[];
  order: number[];
}

/** Each word of the second sentence takes the first unused copy of it in the first. */
function matchWords(first: string[], second: string[]): number[] {
  const unused: (string | undefined)[] = first.map(wordKey);
  return second.map((word) => {
    const token = unused.indexOf(wordKey(word));
    unused[token] = undefined;
    return token;
  });
}

/** The reader's own order, or else a shuffle, or else the one that the preset comes with. */
export function pairOf(engine: Engine, values: Values, text: Strings): Pair {
  const { preset, sentence, shuffle } = values;
  const [first = "", second] = preset === "own" ? [sentence] : text.order.pairs[preset];
  const words = splitWords(first);
  const dragged = words.length > 0 ? readOrder(values.order, words.length) : [];
  if (second && shuffle === 0 && !dragged) {
    const reordered = splitWords(second);
    return { words, reordered, order: matchWords(words, reordered) };
  }
  const order = dragged ?? engine.shuffle({ count: words.length, seed: shuffle, mustMove: true });
  return { words, reordered: order.map((token) => words[token] ?? ""), order };
}

export const ROWS_SHOWN = 60;
const HEADER = 24;

interface Diagram extends Appearance {
  pair: Pair;
  comparison: OrderComparison;
  scale: ColourScale;
  width: number;
}

export function drawDiagram({
  pair,
  comparison,
  scale,
  width,
  locale,
  palette,
}: Diagram): TemplateResult {
  const text = locale.text.order;
  const isNarrow = width < 620;
  const [pitch, changeWidth, linkWidth] = isNarrow ? [42, 52, 38] : [36, 90, width * 0.16];
  const side = (width - changeWidth - linkWidth) / 2;
  const right = side + linkWidth;
  const rows = Math.min(pair.words.length, ROWS_SHOWN);
  const topOf = (row: number) => HEADER + row * pitch;
  const middleOf = (row: number) => topOf(row) + (pitch - 6) / 2;
  const pooledTop = topOf(rows) + 10;

  const node = (
    x: number,
    y: number,
    label: string,
    values: Float32Array,
    weight = 400,
  ): SVGTemplateResult => {
    const labelWidth = isNarrow ? side - 12 : 104;
    const cells = isNarrow
      ? { x: x + 6, y: y + 22, width: side - 12, height: 11 }
      : { x: x + labelWidth + 12, y: y + 7, width: side - labelWidth - 20, height: 16 };
    return svg`<rect x=${x + 0.5} y=${y} width=${side - 1} height=${pitch - 6} rx="6" fill=${palette.card} stroke=${palette.line} />
      <text x=${x + 8} y=${y + (isNarrow ? 16 : 20)} font-size="14" font-weight=${weight} fill=${palette.ink}>${fitText(label, labelWidth, 14, weight)}</text>
      ${strip(values, cells, scale)}`;
  };
  const change = (y: number, difference: number): SVGTemplateResult => {
    const isSame = difference < ROUNDING;
    return svg`<text class="change" x=${width - 2} y=${y + (pitch - 6) / 2 + 5} text-anchor="end" font-size="14" font-weight=${isSame ? 400 : 700}
      fill=${isSame ? palette.muted : palette.ink}>${isSame ? "0" : locale.number(difference, 2)}</text>`;
  };
  const link = (token: number, place: number): SVGTemplateResult => {
    const [from, to, bend] = [
      middleOf(Math.min(token, rows - 0.4)),
      middleOf(place),
      side + linkWidth / 2,
    ];
    return svg`<path d="M${side} ${from}C${bend} ${from} ${bend} ${to} ${right} ${to}" fill="none" stroke=${palette.outline} stroke-width="1.25" />`;
  };
  const heading = (x: number, label: string, anchor = "start") =>
    svg`<text x=${x} y="14" text-anchor=${anchor} font-size="12.5" font-weight="600" fill=${palette.muted}>${label}</text>`;

  return html`<svg role="img" aria-label=${text.diagram} width=${width} height=${pooledTop + pitch - 4} viewBox="0 0 ${width} ${pooledTop + pitch - 4}">
    ${heading(2, text.original)} ${heading(right + 2, text.reordered)} ${heading(width - 2, text.change, "end")}
    ${pair.order.slice(0, rows).map(
      (
        token,
        place,
      ) => svg`<g data-highlight=${place}>${node(0, topOf(place), pair.words[place] ?? "", rowOf(comparison.outputs, place))}</g>
        <g data-highlight=${token}>${link(token, place)}
        ${node(right, topOf(place), pair.reordered[place] ?? "", rowOf(comparison.reorderedOutputs, place))}
        ${change(topOf(place), comparison.wordDifferences[place] ?? 0)}</g>`,
    )}
    <path d="M0 ${pooledTop - 8}h${width}" stroke=${palette.outline} stroke-dasharray="3 3" />
    ${[0, right].map((x, row) => node(x, pooledTop, text.mean, rowOf(comparison.pooled, row), 700))}
    <g data-subject>${change(pooledTop, comparison.pooledDifference)}</g>
  </svg>`;
}
