import { html, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import type { Locale } from "../../content/locale.ts";
import { FONT } from "../../support/fonts.ts";
import type { ColourScale } from "./colour-scale.ts";
import type { Box } from "./projection.ts";

let ruler: CanvasRenderingContext2D | null | undefined;

export function textWidth(text: string, size: number, weight = 400): number {
  ruler ??= document.createElement("canvas").getContext("2d");
  if (!ruler) return text.length * size * 0.6;
  ruler.font = `${weight} ${size}px ${FONT}`;
  return ruler.measureText(text).width;
}

/** The text on one line, cut short with an ellipsis if it is wider than this. */
export function fitText(text: string, width: number, size: number, weight = 400): string {
  // Control characters and lone surrogates would make an exported SVG unreadable.
  const line = text.replace(/[\s\p{Cc}\p{Cs}\ufffe\uffff]+/gu, " ").trim();
  if (textWidth(line, size, weight) <= width) return line;
  let kept = "";
  for (const { segment } of new Intl.Segmenter().segment(line)) {
    if (textWidth(`${kept}${segment}…`, size, weight) > width) break;
    kept += segment;
  }
  return `${kept.trimEnd()}…`;
}

/** A vector as a row of coloured cells. */
export function strip(
  values: ArrayLike<number>,
  box: Box,
  scale: ColourScale,
  pick?: (index: number) => void,
): SVGTemplateResult {
  const width = box.width / values.length;
  return svg`<g shape-rendering="crispEdges">${Array.from(
    values,
    (value, index) =>
      svg`<rect x=${(box.x + index * width).toFixed(2)} y=${box.y} width=${width.toFixed(2)} height=${box.height}
        fill=${scale.css(value)} @click=${() => pick?.(index)} />`,
  )}</g>`;
}

/** The legend of the strips. */
export const stripLegend = (locale: Locale, { bound }: ColourScale): TemplateResult =>
  html`<span>${locale.text.common.value} ${locale.number(-bound)}<span class="ramp"></span>${locale.number(bound)}</span>`;
