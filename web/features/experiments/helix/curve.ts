import { html, nothing, svg, type TemplateResult } from "lit";
import type { Engine } from "../../../engine/engine.ts";
import { rowOf, tableOf, zeros } from "../../../engine/tables.ts";
import type { Components } from "../../../engine/types.ts";
import { clamp } from "../../../support/ranges.ts";
import { onScreen } from "../../../ui/drawing/camera.ts";
import { LabelRoom } from "../../../ui/drawing/label-room.ts";
import { textWidth } from "../../../ui/drawing/svg.ts";
import type { Appearance } from "../../../ui/elements/element.ts";
import recording from "./gpt2.json";

const TILT = 38;
const MOST_POINTS = 256;
const MARGIN = 14;
/** The line darkens in this many steps, from the first position to the last. */
const SHADES = 16;

/** A table's rows along its main axes: every row, or one in `step`. */
export interface Curve extends Components {
  step?: number;
}

/** GPT-2's, from scripts/models/helix.mjs. */
export const recorded = {
  ...recording,
  explained: Float64Array.from(recording.explained),
  coordinates: {
    rows: recording.hundredths.length / 3,
    columns: 3,
    values: Float32Array.from(recording.hundredths, (value) => value / 100),
  },
};

interface Placing {
  title: string;
  width: number;
  height: number;
  turn: number;
  isSubject: boolean;
  /** The side of a grid of patches, which is drawn as a net. */
  side?: number;
  /** For a beginner: a dot for each row, more positions named, and no axes. */
  isPlain?: boolean;
}

type Spot = { x: number; y: number };
const through = (spots: Spot[]) => `M${spots.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`)}`;

export function drawHelix(
  engine: Engine,
  { locale, palette }: Appearance,
  { coordinates, explained, step = 1 }: Curve,
  { title, width, height, turn, isSubject, side, isPlain }: Placing,
): TemplateResult {
  const points = tableOf(
    Array.from({ length: coordinates.rows }, (_, row) => {
      const [first = 0, second = 0, third = 0] = rowOf(coordinates, row);
      return [first, second, third];
    }),
  );
  // Every turn must fit, so the scale comes from the farthest point.
  const reach =
    Math.max(
      ...engine.compareRows({ first: points, second: zeros(1, 3), measure: "distance" }).values,
    ) || 1;
  const unit = (Math.min(width, height) / 2 - MARGIN) / reach;
  const camera = { turn, tilt: TILT, x: width / 2, y: height / 2, unit };
  const spots = onScreen(engine, camera, points);
  const tips = onScreen(
    engine,
    camera,
    tableOf([0, 1, 2].map((axis) => [0, 1, 2].map((at) => (at === axis ? reach : 0)))),
  ).slice(0, isPlain ? 0 : explained.length);
  const run = side ?? Math.ceil(spots.length / SHADES);
  const runs = Array.from({ length: Math.ceil(spots.length / run) }, (_, at) =>
    spots.slice(at * run, (at + 1) * run + (side ? 0 : 1)),
  );
  const across = side ? runs.map((_, column) => spots.filter((_, at) => at % side === column)) : [];
  const between = isPlain
    ? [1, 2, 3].map((quarter) => Math.floor((quarter * spots.length) / 4))
    : [];
  const ends = [...new Set([0, spots.length - 1, ...between])];
  const room = new LabelRoom(
    { x: 0, y: 0, width, height },
    spots.filter((_, at) => at % Math.ceil(spots.length / MOST_POINTS) === 0),
  );
  const name = (at: Spot, label: string, colour: string) => {
    const wide = textWidth(label, 13, 500);
    // Among many dots, a name must stay right by its own.
    const box = isPlain
      ? { x: clamp(at.x - wide / 2, { min: 0, max: width - wide }), y: Math.max(0, at.y - 20) }
      : room.claim(at, wide, 4);
    return box
      ? svg`<text x=${box.x} y=${box.y + 11} fill=${colour} stroke=${palette.page} stroke-width="3" paint-order="stroke">${label}</text>`
      : nothing;
  };
  const marks = ends.map((row) => {
    const { x, y } = spots[row] ?? camera;
    const [noun, number] = [
      side ? locale.text.grid.patch : locale.text.common.position,
      locale.number(row * step),
    ];
    const label = isPlain && row > 0 ? number : `${noun} ${number}`;
    return svg`<circle data-subject=${isSubject && row === spots.length - 1 ? "" : nothing} cx=${x} cy=${y} r="4" fill=${isPlain ? palette.ink : palette.position} />${name({ x, y }, label, palette.ink)}`;
  });
  return html`<svg role="img" aria-label=${title} width=${width} height=${height} viewBox="0 0 ${width} ${height}" font-size="13" font-weight="500">
      <path d=${tips.map((tip) => through([camera, tip])).join("")} stroke=${palette.outline} stroke-dasharray="2 3" />
      <g fill="none" stroke=${palette.position} stroke-linejoin="round">
        <path d=${across.map(through).join("")} stroke-opacity="0.4" />
        ${runs.map((each, at) => svg`<path class="curve" d=${through(each)} stroke-width=${side || isPlain ? 1.5 : 3} stroke-opacity=${0.4 + (0.6 * (at + 1)) / runs.length} />`)}
      </g>
      ${isPlain ? spots.map(({ x, y }, at) => svg`<circle cx=${x} cy=${y} r="2.4" fill=${palette.position} fill-opacity=${0.45 + (0.55 * at) / spots.length} />`) : nothing}
      ${marks}
      ${tips.map((tip, axis) => name(tip, axisName(locale, explained, axis), palette.muted))}
    </svg>`;
}

export const axisName = (
  locale: Appearance["locale"],
  explained: Float64Array,
  axis: number,
): string =>
  locale.fill(locale.text.helix.axis, {
    number: axis + 1,
    share: locale.percent(explained[axis] ?? 0),
  });
