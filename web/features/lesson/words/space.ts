import { html, nothing, svg } from "lit";
import type { Engine } from "../../../engine/engine.ts";
import { cellOf, rowOf, tableOf } from "../../../engine/tables.ts";
import type { Table } from "../../../engine/types.ts";
import { clamp } from "../../../support/ranges.ts";
import { legend } from "../../../ui/chart/legend.ts";
import { onScreen } from "../../../ui/drawing/camera.ts";
import { LabelRoom } from "../../../ui/drawing/label-room.ts";
import { textWidth } from "../../../ui/drawing/svg.ts";
import type { Appearance } from "../../../ui/elements/element.ts";
import type { Drawing } from "../../../ui/elements/figure.ts";
import { type Vector, vectorRows } from "../../../ui/export/rows.ts";
import { inOrder } from "../../../ui/tiles/order.ts";
import { LAST_POSITION, type Values } from "./settings.ts";

const KING = [0.21, 0.45, 0.67];
const EMBEDDINGS = tableOf([KING, [0.24, 0.41, 0.62], [0.97, 0.72, 0.36]]);
const AXES = tableOf([
  [0, 0, 0],
  [1.5, 0, 0],
  [0, 1.6, 0],
  [0, 0, 1.3],
]);
/** The view turns about this point, and reaches this far from it. */
const CENTRE = tableOf([[0.5, 0.5, 0.5]]);
const REACH = 1.4;
const TILT = 40;
const LABEL_RINGS = 6;
const MARKS_ON_AN_ARROW = 16;

function scene(
  engine: Engine,
  { locale, palette }: Appearance,
  turn: number,
  sums: Table,
  width: number,
) {
  const text = locale.text.words;
  const unit = Math.min(width / (2 * REACH), 190);
  const height = Math.round(2.3 * unit) + 30;
  const [centreX = 0, centreY = 0] = engine.viewFrom({ points: CENTRE, turn, tilt: TILT }).values;
  const [x, y] = [width / 2 - unit * centreX, height / 2 + unit * centreY];
  const place = (points: Table) => onScreen(engine, { turn, tilt: TILT, x, y, unit }, points);
  const stops = engine.table({ scheme: "sinusoidal", positions: LAST_POSITION + 1, dimensions: 3 });
  const path = place(
    engine.trace({ embeddings: tableOf(Array(stops.rows).fill(KING)), positions: stops }).sums,
  );
  const [origin = { x: 0, y: 0 }, ...tips] = place(AXES);
  const [points, moved] = [place(EMBEDDINGS), place(sums)];
  // Labels keep off the arrows too.
  const arrows = points.flatMap((from, word) => {
    const to = moved[word] ?? from;
    return inOrder(MARKS_ON_AN_ARROW + 1)
      .map((mark) => mark / MARKS_ON_AN_ARROW)
      .map((share) => ({
        x: from.x + share * (to.x - from.x),
        y: from.y + share * (to.y - from.y),
      }));
  });
  const room = new LabelRoom({ x: 0, y: 0, width, height }, arrows);
  // A label that had to move away keeps a thread to its point.
  const name = (at: { x: number; y: number }, label: string, colour: string, weight = 600) => {
    const box = room.claim(at, textWidth(label, 13, weight), LABEL_RINGS);
    if (!box) return nothing;
    const edge = {
      x: clamp(at.x, { min: box.x, max: box.x + box.width }),
      y: clamp(at.y, { min: box.y, max: box.y + box.height }),
    };
    return svg`<path d="M${at.x} ${at.y}L${edge.x} ${edge.y}" stroke=${colour} stroke-opacity="0.6" />
      <text x=${box.x} y=${box.y + 11} font-weight=${weight} fill=${colour} stroke=${palette.page} stroke-width="3" paint-order="stroke">${label}</text>`;
  };
  return html`<svg role="img" aria-label=${text.space} width=${width} height=${height} viewBox="0 0 ${width} ${height}" font-size="13">
    <marker id="tip" viewBox="0 0 8 8" refX="12" refY="4" markerWidth="6" markerHeight="6" orient="auto"><path d="M0 0l8 4l-8 4z" fill=${palette.position} /></marker>
    ${tips.map(({ x, y }) => svg`<path d="M${origin.x} ${origin.y}L${x} ${y}" stroke=${palette.outline} />`)}
    ${path.map(({ x, y }) => svg`<circle cx=${x} cy=${y} r="2" fill=${palette.outline} />`)}
    ${points.map(({ x, y }, word) => {
      const to = moved[word] ?? origin;
      return svg`<g data-highlight=${word}><path d="M${x} ${y}L${to.x} ${to.y}" stroke=${palette.position} stroke-width="1.5" marker-end="url(#tip)" />
        <circle cx=${x} cy=${y} r="4" fill=${palette.meaning} /><rect data-subject=${word === 0 ? "line" : nothing} x=${to.x - 4} y=${to.y - 4} width="8" height="8" fill=${palette.sum} /></g>`;
    })}
    ${text.trio.map((word, at) => svg`<g data-highlight=${at}>${name(points[at] ?? origin, word, palette.meaning)}${name(moved[at] ?? origin, word, palette.sum)}</g>`)}
    ${tips.map((tip, column) => name(tip, locale.fill(text.axis, { column }), palette.muted, 400))}
  </svg>`;
}

export function drawSpace(
  engine: Engine,
  appearance: Appearance,
  { position, turn }: Values,
  room: number,
  drag: (event: PointerEvent) => void,
): Drawing {
  const { locale, palette } = appearance;
  const { words: text, common } = locale.text;
  const vector = engine.vector({ scheme: "sinusoidal", position, dimensions: 3 });
  const { sums } = engine.trace({
    embeddings: EMBEDDINGS,
    positions: tableOf([vector, vector, vector]),
  });
  const distances = engine.compareRows({ first: sums, measure: "distance" });
  const [first = "", second = "", third = ""] = text.trio;
  const keys = [
    { label: common.concepts.meaning, colour: palette.meaning, shape: "dots" as const },
    { label: common.concepts.position, colour: palette.position },
    { label: common.concepts.sum, colour: palette.sum, shape: "dots" as const },
    {
      label: locale.fill(text.path, { word: first, last: LAST_POSITION }),
      colour: palette.outline,
      dash: [2, 5],
    },
  ];
  const row = (word: string, index: number) =>
    html`<tr data-highlight=${index}><th scope="row">${word}</th><td class="meaning">${locale.vector(rowOf(EMBEDDINGS, index))}</td><td class="sum">${locale.vector(rowOf(sums, index))}</td></tr>`;
  return {
    body: html`<div class="stack tight turnable" @pointermove=${drag}>${legend(keys)} ${scene(engine, appearance, turn, sums, room)}</div>`,
    below: html`<p class="note">${text.illustrative}</p>`,
    exports: {
      data: () =>
        vectorRows(
          [text.word, common.exports.series],
          text.trio.flatMap((word, at): Vector[] => [
            [word, common.concepts.meaning, rowOf(EMBEDDINGS, at)],
            [word, common.concepts.sum, rowOf(sums, at)],
          ]),
        ),
    },
    folds: [
      {
        title: text.numbers,
        draw: () => html`<table>
          <thead><tr><th scope="col">${text.word}</th><th scope="col">${common.concepts.meaning}</th><th scope="col">${common.concepts.sum}</th></tr></thead>
          <tbody>${text.trio.map(row)}</tbody>
        </table>`,
      },
    ],
    caption: locale.fill(text.spaceCaption, {
      position,
      first,
      second,
      third,
      vector: locale.vector(vector),
      near: locale.fixed(cellOf(distances, 0, 1)),
      far: locale.fixed(cellOf(distances, 0, 2)),
    }),
  };
}
