import { html, nothing, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import { rowOf } from "../../../engine/tables.ts";
import { FONT } from "../../../support/fonts.ts";
import type { ColourScale } from "../../../ui/drawing/colour-scale.ts";
import type { Box } from "../../../ui/drawing/projection.ts";
import { fitText, strip, textWidth } from "../../../ui/drawing/svg.ts";
import type { Appearance } from "../../../ui/elements/element.ts";
import { type Flow, type Stage, stagesOf } from "./flow.ts";
import type { Layout } from "./layout.ts";
import { LAST_STEP } from "./settings.ts";

const SIGNS = ["", "+", "="];
const HEXAGON_TIP = 22;

export interface Diagram extends Appearance {
  flow: Flow;
  layout: Layout;
  scale: ColourScale;
  step: number;
  picked?: { token: number; column: number };
  pick?(token: number, column?: number): void;
}

const middleOf = (box: Box) => box.x + box.width / 2;
const bottomOf = (box: Box) => box.y + box.height;

function edge(
  fromX: number,
  fromY: number,
  toX: number,
  toY: number,
  colour: string,
): SVGTemplateResult {
  const [end, bend] = [toY - 6, (fromY + toY) / 2];
  return svg`<path d="M${fromX} ${fromY}C${fromX} ${bend} ${toX} ${bend - 6} ${toX} ${end}" fill="none" stroke=${colour} stroke-width="1.25" />
    <path d="M${toX - 4} ${end}h8l-4 6z" fill=${colour} />`;
}

/** As many of the vector's numbers as fit, the picked one among them. */
function numbers(
  diagram: Diagram,
  values: Float32Array,
  box: Box,
  token: number,
): SVGTemplateResult {
  const { locale, palette, picked, pick } = diagram;
  const print = (value: number) =>
    locale.fixed(value, Math.abs(value) >= 100 ? 0 : Math.abs(value) >= 10 ? 1 : 2);
  const slot = textWidth("−0,00", 12) + (box.width > 110 ? 9 : 4);
  const count = Math.min(values.length, Math.max(1, Math.floor((box.width - 20) / slot)));
  const column = picked?.column ?? 0;
  const first = Math.min(column - (column % count), values.length - count);
  const [before, after] = [first > 0, first + count < values.length];
  const left = middleOf(box) - (count * slot) / 2 + (Number(before) - Number(after)) * 5;
  const y = box.y + 38;
  const dots = (x: number) =>
    svg`<text x=${x} y=${y} font-size="10" fill=${palette.muted}>…</text>`;
  return svg`${before ? dots(left - 4) : nothing}
    ${Array.from(values.subarray(first, first + count), (value, index) => {
      const isPicked = token === picked?.token && first + index === column;
      return svg`<text x=${left + (index + 0.5) * slot} y=${y} font-size="12" font-weight=${isPicked ? 700 : 400}
        fill=${isPicked ? palette.ink : palette.muted} @click=${() => pick?.(token, first + index)}>${print(value)}</text>`;
    })}
    ${after ? dots(left + count * slot + 4) : nothing}`;
}

function node(diagram: Diagram, stage: Stage, index: number, token: number): SVGTemplateResult {
  const { layout, palette, scale, picked, pick } = diagram;
  const box = layout.node(index, token);
  const values = rowOf(stage.table, token);
  const isPicked = token === picked?.token;
  // The takeaway is about the picked token or, with none, about the step just taken.
  const isLatest = !picked && index === diagram.step - 1 && token === layout.tokens.at(-1);
  const subject = isPicked && index === 0 ? "" : isLatest ? "line" : nothing;
  const cells = { x: box.x + 7, y: bottomOf(box) - 18, width: box.width - 14, height: 11 };
  return svg`<g class="node ${stage.concept}" cursor="pointer" data-highlight=${token} data-subject=${subject} @click=${() => pick?.(token)}>
    <title>${fitText(stage.nodeTitle(token), 600, 13)}</title>
    <rect x=${box.x} y=${box.y} width=${box.width} height=${box.height} rx="7" fill=${palette.card}
      stroke=${palette[stage.concept]} stroke-opacity=${isPicked ? 1 : 0.4} stroke-width=${isPicked ? 2.25 : 1} />
    <text x=${middleOf(box)} y=${box.y + 20} font-size="13.5" font-weight="600" fill=${palette.ink}>${fitText(stage.nodeTitle(token), box.width - 8, 13.5, 600)}</text>
    ${numbers(diagram, values, box, token)} ${strip(values, cells, scale, (column) => pick?.(token, column))}
  </g>`;
}

function edgeInto(diagram: Diagram, index: number, token: number): SVGTemplateResult {
  const { layout, palette } = diagram;
  const x = middleOf(layout.node(index, token));
  const top = layout.group(index).y;
  const colour = token === diagram.picked?.token ? palette.ink : palette.outline;
  if (index === 0) return edge(x, bottomOf(layout.input), x, top, colour);
  return svg`${edge(x, bottomOf(layout.node(index - 1, token)), x, top, colour)}
    <circle cx=${x} cy=${top - 19} r="9" fill=${palette.card} stroke=${colour} />
    <text x=${x} y=${top - 14} font-size="14" font-weight="700" fill=${palette.ink}>${SIGNS[index]}</text>`;
}

function group(diagram: Diagram, stage: Stage, index: number): SVGTemplateResult {
  const { layout, palette } = diagram;
  const box = layout.group(index);
  const colour = palette[stage.concept];
  const isReached = diagram.step > index;
  return svg`<rect x=${box.x} y=${box.y} width=${box.width} height=${box.height} rx="11" fill=${colour}
      fill-opacity=${isReached ? 0.08 : 0} stroke=${colour} stroke-opacity="0.45" stroke-dasharray=${isReached ? "none" : "4 4"} />
    <text x=${box.x + 11} y=${box.y + 18} text-anchor="start" font-size="12.5" font-weight="600" fill=${colour}>${fitText(stage.title, box.width - 16, 12.5, 600)}</text>
    ${isReached ? layout.tokens.map((token) => [edgeInto(diagram, index, token), node(diagram, stage, index, token)]) : nothing}`;
}

function block({ layout, palette, locale, step, picked, pick }: Diagram): SVGTemplateResult {
  const { x, y, width, height } = layout.block;
  const isReached = step === LAST_STEP;
  const flat = width - 2 * HEXAGON_TIP;
  const arrive = (token: number, order: number) => {
    const from = layout.node(2, token);
    const toX = x + HEXAGON_TIP + ((order + 0.5) / layout.tokens.length) * flat;
    return edge(
      middleOf(from),
      bottomOf(from),
      toX,
      y,
      token === picked?.token ? palette.ink : palette.outline,
    );
  };
  const { groups, blockNote } = locale.text.pipeline;
  return svg`${isReached ? layout.tokens.map(arrive) : nothing}
    <path class="block" ?data-subject=${Boolean(pick) && isReached && !picked} d="M${x} ${y + height / 2}L${x + HEXAGON_TIP} ${y}h${flat}L${x + width} ${y + height / 2}L${x + width - HEXAGON_TIP} ${y + height}h${-flat}z"
      fill=${isReached ? palette.card : "none"} stroke=${isReached ? palette.ink : palette.outline} stroke-width="1.25" stroke-dasharray=${isReached ? "none" : "4 4"} />
    <text x=${x + width / 2} y=${y + 24} font-size="13.5" font-weight="600" fill=${palette.ink}>${groups.block}</text>
    <text x=${x + width / 2} y=${y + 41} font-size="12" fill=${palette.muted}>${fitText(blockNote, width - 30, 12)}</text>`;
}

/** Styled by attributes alone, so that the same drawing serves as a file. */
export function drawDiagram(diagram: Diagram): TemplateResult {
  const { flow, layout, palette, locale } = diagram;
  const { input, width, height } = layout;
  return html`<svg class="diagram" role="img" aria-label=${locale.text.pipeline.diagram} width=${width} height=${height}
    viewBox="0 0 ${width} ${height}" font-family=${FONT} text-anchor="middle">
    <rect width=${width} height=${height} fill=${palette.page} />
    <rect x=${input.x} y=${input.y} width=${input.width} height=${input.height} rx=${input.height / 2} fill=${palette.card} stroke=${palette.outline} />
    <text x=${middleOf(input)} y=${input.y + 23.5} font-size="14" fill=${palette.ink}>${fitText(`${locale.text.pipeline.input}: ${flow.sentence}`, input.width - 28, 14)}</text>
    ${stagesOf(flow, locale).map((stage, index) => group(diagram, stage, index))} ${block(diagram)}
  </svg>`;
}
