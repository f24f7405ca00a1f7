import { html, nothing, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import { rowOf } from "../../../engine/tables.ts";
import { FONT } from "../../../support/fonts.ts";
import { extentOf, profile } from "../../../ui/drawing/profile.ts";
import type { Box } from "../../../ui/drawing/projection.ts";
import { fitText, textWidth } from "../../../ui/drawing/svg.ts";
import type { Appearance } from "../../../ui/elements/element.ts";
import { type Flow, markedWord, rowsMatch, type Stage, stagesOf } from "./flow.ts";
import type { Layout } from "./layout.ts";
import { LAST_STEP } from "./settings.ts";

const SIGNS = ["", "+", "="];
const HEXAGON_TIP = 14;
/** Of the steps that are still to come. */
const FAINT = 0.16;

export interface Diagram extends Appearance {
  flow: Flow;
  layout: Layout;
  step: number;
  /** The tokens that stand out: one, or two copies of a word. */
  marked: number[];
  /** The dimension whose number is in bold. */
  column?: number;
  /** Written above it, in a file. */
  heading?: string;
  pick?(token: number): void;
}

const middleOf = (box: Box) => box.x + box.width / 2;

/** What leads from the row above into a box: an arrow, or the sign of the sum. */
function edge({ layout, palette, marked }: Diagram, token: number, into: Box, sign = "") {
  const x = middleOf(layout.word(token));
  const { y, height } = layout.word(token);
  const length = layout.group(0).y - y - height;
  const colour = marked.includes(token) ? palette.ink : palette.muted;
  return sign
    ? svg`<text x=${x} y=${into.y - length / 2 + 5} font-size="16" font-weight="700" fill=${colour}>${sign}</text>`
    : svg`<path d="M${x} ${into.y - length + 2}V${into.y - 2}m-3.5 -4l3.5 4l3.5 -4" fill="none" stroke=${colour} stroke-width="1.25" />`;
}

/** As many of the vector's numbers as fit, the picked one among them. */
function numbers(diagram: Diagram, values: Float32Array, box: Box, token: number) {
  const { locale, palette, marked, column } = diagram;
  const print = (value: number) =>
    locale.fixed(value, Math.abs(value) >= 100 ? 0 : Math.abs(value) >= 10 ? 1 : 2);
  const slot = textWidth("−0,00", 11) + 5;
  const count = Math.min(values.length, Math.max(1, Math.floor((box.width - 14) / slot)));
  const first = Math.min((column ?? 0) - ((column ?? 0) % count), values.length - count);
  const shown = Array.from(values.subarray(first, first + count), (value, index) => {
    const isPicked = token === marked[0] && first + index === column;
    return svg`<tspan dx=${index ? 5 : 0} font-weight=${isPicked ? 700 : 400}>${print(value)}</tspan>`;
  });
  return svg`<text x=${middleOf(box)} y=${box.y + box.height - 4} font-size="11" fill=${palette.muted}>${first > 0 ? "…" : ""}${shown}${first + count < values.length ? "…" : ""}</text>`;
}

function word(diagram: Diagram, token: number): SVGTemplateResult {
  const { layout, palette, flow, marked, step, pick } = diagram;
  const box = layout.word(token);
  const isMarked = marked.includes(token);
  const label = markedWord(flow, token);
  const size = textWidth(label, 14, 600) <= box.width - 4 ? 14 : 12;
  return svg`<g class="word" cursor="pointer" data-highlight=${token} ?data-subject=${step === 0 && token === layout.tokens[0]} @click=${() => pick?.(token)}>
    <rect x=${box.x} y=${box.y} width=${box.width} height=${box.height} rx="7" fill=${palette.card} stroke=${isMarked ? palette.ink : palette.line} stroke-width=${isMarked ? 1.75 : 1} />
    <text x=${middleOf(box)} y=${box.y + 17.5} font-size=${size} font-weight="600" fill=${palette.ink}>${fitText(label, box.width - 2, size, 600)}</text>
  </g>`;
}

function group(diagram: Diagram, stage: Stage, index: number): SVGTemplateResult {
  const { layout, palette, locale, flow, marked, step, pick } = diagram;
  const box = layout.group(index);
  const colour = palette[stage.concept];
  const isReached = step > index;
  // One scale for all three stages, so that the bars add up.
  const extent = extentOf(
    ...[flow.embeddings, flow.positions, flow.sums].flatMap((table) =>
      layout.tokens.map((token) => rowOf(table, token)),
    ),
  );
  const subject = index === Math.min(step - 1, 2) && (marked.at(-1) ?? layout.tokens[0]);
  const node = (token: number) => {
    const at = layout.node(index, token);
    const values = rowOf(stage.table, token);
    const isMarked = marked.includes(token);
    const bars = { x: at.x + 5, y: at.y + 3, width: at.width - 10, height: at.height - 18 };
    return svg`${isReached ? edge(diagram, token, box, SIGNS[index]) : nothing}
      <g class=${isReached ? `node ${stage.concept}` : ""} cursor="pointer" data-highlight=${token} ?data-subject=${token === subject} @click=${() => pick?.(token)}>
        <title>${fitText(stage.nodeTitle(token), 600, 13)}</title>
        <rect x=${at.x} y=${at.y} width=${at.width} height=${at.height} rx="6" fill=${palette.card} stroke=${isMarked ? colour : "none"} stroke-width="1.75" />
        ${profile(values, bars, extent, colour)}
        ${isReached ? (stage.concept === "position" ? place(diagram, stage, token, at) : numbers(diagram, values, at, token)) : nothing}
      </g>`;
  };
  const { same, different } = locale.text.pipeline.twins;
  const verdict = marked.length > 1 ? (rowsMatch(stage.table, marked) ? same : different) : "";
  const room = box.width - 24 - textWidth(verdict, 12, 700);
  return svg`<g class="stage" opacity=${isReached ? 1 : FAINT}>
    <rect x=${box.x} y=${box.y} width=${box.width} height=${box.height} rx="9" fill=${colour} fill-opacity="0.09" />
    ${
      isReached
        ? svg`<text x="8" y=${box.y + 14.5} text-anchor="start" font-size="12" font-weight="600" fill=${colour}>${fitText(stage.title, room, 12, 600)}</text>
          <text class="twins" x=${box.width - 8} y=${box.y + 14.5} text-anchor="end" font-size="12" font-weight="700" fill=${palette.ink}>${verdict}</text>`
        : nothing
    }
    ${layout.tokens.map(node)}
  </g>`;
}

/** A position's vector is named by its position. */
function place(diagram: Diagram, stage: Stage, token: number, box: Box) {
  const { palette, locale, flow } = diagram;
  const isUntrained = token >= (flow.trained?.trainedRows ?? Infinity);
  const name = stage.nodeTitle(token);
  const short = `${locale.fill(locale.text.pipeline.positionShort, { position: token })}${isUntrained ? "?" : ""}`;
  const label = textWidth(name, 11, 600) <= box.width - 4 ? name : short;
  return svg`<text x=${middleOf(box)} y=${box.y + box.height - 4} font-size="11" font-weight="600" fill=${palette.position}>${label}</text>`;
}

function block(diagram: Diagram): SVGTemplateResult {
  const { layout, palette, locale, step } = diagram;
  const { x, y, width, height } = layout.block;
  const isReached = step === LAST_STEP;
  const flat = width - 2 * HEXAGON_TIP;
  return svg`<g class="stage" opacity=${isReached ? 1 : FAINT}>
    <path class="block" d="M${x} ${y + height / 2}L${x + HEXAGON_TIP} ${y}h${flat}L${x + width} ${y + height / 2}L${x + width - HEXAGON_TIP} ${y + height}h${-flat}z"
      fill=${palette.card} stroke=${palette.ink} stroke-width="1.25" />
    ${
      isReached
        ? svg`${layout.tokens.map((token) => edge(diagram, token, layout.block))}
          <text x=${x + width / 2} y=${y + height / 2 + 4.5} font-size="13" font-weight="600" fill=${palette.ink}>${locale.text.pipeline.groups.block}</text>`
        : nothing
    }
  </g>`;
}

/** Styled by attributes alone, so that the same drawing serves as a file. */
export function drawDiagram(diagram: Diagram): TemplateResult {
  const { flow, layout, palette, locale, heading } = diagram;
  const { width, height } = layout;
  return html`<svg class="diagram" role="img" aria-label=${locale.text.pipeline.diagram} width=${width} height=${height}
    viewBox="0 0 ${width} ${height}" font-family=${FONT} text-anchor="middle">
    <rect width=${width} height=${height} fill=${palette.page} />
    ${heading ? svg`<text x=${width / 2} y="20" font-size="14" fill=${palette.ink}>${fitText(heading, width - 16, 14)}</text>` : nothing}
    ${layout.tokens.map((token) => word(diagram, token))}
    ${stagesOf(flow, locale).map((stage, index) => group(diagram, stage, index))} ${block(diagram)}
  </svg>`;
}
