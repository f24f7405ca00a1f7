import { css, html, nothing, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import type { Engine } from "../../../engine/engine.ts";
import { cellOf } from "../../../engine/tables.ts";
import type { Table } from "../../../engine/types.ts";
import { memoize } from "../../../support/same.ts";
import { ColourScale } from "../../../ui/drawing/colour-scale.ts";
import type { Appearance } from "../../../ui/elements/element.ts";
import { follow, followTurn } from "../../../ui/motion/drag.ts";
import { inOrder } from "../../../ui/tiles/order.ts";
import { CLOCKS, ENCODING } from "./dial.ts";
import type { Frame } from "./film.ts";
import { POSITIONS } from "./settings.ts";

const GUTTER = 46;
const ROW = 16;
const SAMPLES_IN_A_ROW = 16;

export const pictureStyles = css`
  .drawing { position: relative; -webkit-user-select: none; user-select: none; }
  .grip { position: absolute; cursor: grab; touch-action: none; }
  .grip.dial { border-radius: 50%; }
  .grip.rows { cursor: ns-resize; touch-action: pan-y; }
  .grip.rows.handle { touch-action: none; }
`;

export interface Picture extends Appearance {
  engine: Engine;
  frame: Frame;
  width: number;
  description: string;
  moveTo(position: number): void;
}

function layOut(width: number) {
  const lane = (width - GUTTER) / CLOCKS.length;
  const radius = Math.min(lane / 2 - 8, 44);
  const top = 2 * radius + 30;
  return {
    lane,
    radius,
    top,
    dialY: radius + 4,
    height: top + POSITIONS * ROW,
    middleOf: (clock: number) => GUTTER + (clock + 0.5) * lane,
    yOf: (position: number) => top + (position + 0.5) * ROW,
  };
}

type Layout = ReturnType<typeof layOut>;

/** They change only while the bits turn into waves. */
const tracesOf = memoize((engine: Engine, smoothness: number) =>
  engine.clockTraces(smoothness, -0.499, POSITIONS - 0.501, POSITIONS * SAMPLES_IN_A_ROW + 1),
);

/** The table's rows so far. A hand's sine and cosine lie side by side under it. */
function cells({ engine, frame, palette }: Picture, { lane, top }: Layout): SVGTemplateResult[] {
  const table = engine.table({ ...ENCODING, positions: Math.floor(frame.position) + 1 });
  const scale = new ColourScale(palette, 1);
  return Array.from(table.values, (value, at) => {
    const [row, column] = [Math.floor(at / table.columns), at % table.columns];
    return svg`<rect class="cell" x=${GUTTER + (column * lane) / 2 + (column % 2 ? 0 : 2)} y=${top + row * ROW} width=${lane / 2 - 2} height=${ROW} fill=${scale.css(value)} />`;
  });
}

function lane(
  picture: Picture,
  layout: Layout,
  clock: number,
  traces: Table,
  hands: Table,
  bits: Table,
) {
  const { frame, palette, locale } = picture;
  const { stage, position, smoothness } = frame;
  const { radius, dialY, top, yOf } = layout;
  const x = layout.middleOf(clock);
  const points = inOrder(traces.rows).map(
    (sample) =>
      `${(x + radius * cellOf(traces, sample, clock)).toFixed(1)},${(top + (sample * ROW) / SAMPLES_IN_A_ROW).toFixed(1)}`,
  );
  const reached = Math.round((position + 0.5) * SAMPLES_IN_A_ROW);
  const [penX = x, penY = top] = (points[reached] ?? "").split(",").map(Number);
  const [tipX, tipY] = [
    x + radius * cellOf(hands, clock, 0),
    dialY - radius * cellOf(hands, clock, 1),
  ];
  const isOn = cellOf(bits, Math.round(position), clock) === 1;
  const names = stage === "table" ? [locale.text.common.sine, "cos"] : [];
  return svg`<g opacity=${1 - smoothness} font-size="12" fill=${palette.muted}>
      <rect x=${x - radius * 0.7} y=${dialY - radius * 0.7} width=${radius * 1.4} height=${radius * 1.4} rx="8" fill=${isOn ? palette.position : palette.page} stroke=${palette.outline} />
      <text x=${x} y=${dialY + radius * 0.3} font-size=${radius * 0.85} font-weight="700" fill=${isOn ? palette.page : palette.muted}>${Number(isOn)}</text>
      ${smoothness < 1 ? inOrder(Math.round(position) + 1).map((row) => svg`<text x=${x} y=${yOf(row) + 4}>${cellOf(bits, row, clock)}</text>`) : nothing}
    </g>
    <g opacity=${smoothness} stroke=${palette.position}>
      <circle ?data-subject=${stage === "waves" && clock === 0} cx=${x} cy=${dialY} r=${radius} fill=${palette.page} stroke=${palette.outline} />
      <path d="M${x} ${dialY}L${tipX} ${tipY}" stroke-width="3" stroke-linecap="round" />
      <circle class="hand" cx=${tipX} cy=${tipY} r="4.5" fill=${palette.position} />
      ${stage === "waves" && smoothness === 1 ? svg`<path d="M${tipX} ${tipY}V${penY}" stroke-dasharray="2 3" />` : nothing}
    </g>
    ${names.map((name, at) => svg`<text x=${x + ((at - 0.5) * layout.lane) / 2} y=${top - 5} font-size="12" fill=${palette.muted}>${name}</text>`)}
    <g fill="none" stroke-linejoin="round">
      <polyline points=${points.slice(reached).join(" ")} stroke=${palette.line} stroke-width="1.5" />
      ${stage === "table" ? nothing : svg`<polyline points=${points.slice(0, reached + 1).join(" ")} stroke=${palette.position} stroke-width="2.25" />`}
      <circle cx=${penX} cy=${penY} r=${stage === "table" ? 0 : 4} fill=${palette.position} />
    </g>`;
}

/** SVG parts cannot keep a finger from scrolling in every browser, so plain boxes lie over them. */
function grips({ engine, frame, moveTo, width }: Picture, layout: Layout): TemplateResult {
  const { radius, dialY, top, height } = layout;
  const box = (x: number, y: number, across: number, down: number) =>
    `left:${x}px;top:${y}px;width:${across}px;height:${down}px`;
  const toRow = (y: number) => moveTo(y / ROW - 0.5);
  const drag = (event: PointerEvent) => follow(event, ({ y }) => toRow(y));
  const turn = (clock: number) => (event: PointerEvent) => {
    const { divisor } = engine.explainSinusoid({ ...ENCODING, position: 0, column: 2 * clock });
    followTurn(engine, event, (radians) => moveTo(frame.position + radians * divisor));
  };
  return html`<div class="grip rows handle" style=${box(0, top, GUTTER, height - top)} @pointerdown=${drag}></div>
    <div class="grip rows" style=${box(GUTTER, top, width - GUTTER, height - top)}
      @pointerdown=${(event: PointerEvent) => event.pointerType !== "touch" && drag(event)} @click=${({ offsetY }: MouseEvent) => toRow(offsetY)}></div>
    ${frame.stage === "bits" ? nothing : CLOCKS.map((clock) => html`<div class="grip dial" data-highlight=${clock} style=${box(layout.middleOf(clock) - radius, dialY - radius, 2 * radius, 2 * radius)} @pointerdown=${turn(clock)}></div>`)}`;
}

/** Positions run down the page, so that each hand's trace falls where its columns of the table are. */
export function drawPicture(picture: Picture): TemplateResult {
  const { engine, frame, width, palette, locale } = picture;
  const layout = layOut(width);
  const { height, top, yOf } = layout;
  const traces = tracesOf(engine, frame.smoothness);
  const hands = engine.clockHands(frame.position);
  const bits = engine.table({ scheme: "binary", positions: POSITIONS, dimensions: CLOCKS.length });
  const y = yOf(frame.position);
  return html`<div class="drawing">
    <svg role="img" aria-label=${picture.description} width=${width} height=${height} viewBox="0 0 ${width} ${height}" text-anchor="middle">
      <text x="0" y=${top - 5} text-anchor="start" font-size="11" fill=${palette.muted}>${locale.text.common.position}</text>
      ${inOrder(POSITIONS).map((row) => svg`<text x="20" y=${yOf(row) + 4} font-size="12" fill=${palette.muted}>${row}</text>`)}
      ${CLOCKS.map((clock) => svg`<g data-highlight=${clock}>${lane(picture, layout, clock, traces, hands, bits)}</g>`)}
      ${frame.stage === "table" ? svg`<g shape-rendering="crispEdges">${cells(picture, layout)}</g>` : nothing}
      <rect data-subject=${frame.stage === "waves" ? nothing : "line"} x=${GUTTER - 8} y=${y - ROW / 2} width=${width - GUTTER + 7} height=${ROW - 1} rx="4" fill="none" stroke=${palette.accent} stroke-width="1.5" />
      <rect x="1" y=${y - ROW / 2 - 1} width=${GUTTER - 8} height=${ROW + 1} rx="6" fill=${palette.accent} />
      <text x="20" y=${y + 4} font-size="13" font-weight="700" fill=${palette.onAccent}>${Math.round(frame.position)}</text>
    </svg>
    ${grips(picture, layout)}
  </div>`;
}
