import { html, nothing, svg, type TemplateResult } from "lit";
import type { Palette } from "../styles/palette.ts";

/** A hand points at (x, y), within the unit circle. For a wave, x is its sine and y its cosine. */
interface Hand {
  x: number;
  y: number;
  colour: string;
  dash?: readonly number[];
  /** Its `data-highlight`. */
  highlight?: string | number;
}

interface Clock {
  hands: Hand[];
  size: number;
  palette: Palette;
  /** Without one, the clock is hidden from screen readers. */
  description?: string;
}

export function clock({ hands, size, palette, description }: Clock): TemplateResult {
  const radius = size / 2 - 4;
  const isLarge = size > 80;
  return html`<svg width=${size} height=${size} viewBox="${-size / 2} ${-size / 2} ${size} ${size}"
    role=${description ? "img" : nothing} aria-label=${description ?? nothing} aria-hidden=${description ? nothing : "true"}>
    <circle r=${radius} fill=${palette.card} stroke=${palette.outline} />
    ${isLarge ? svg`<path d="M${-radius} 0H${radius}M0 ${-radius}V${radius}" stroke=${palette.line} />` : nothing}
    ${hands.map(
      ({
        x,
        y,
        colour,
        dash = [],
        highlight,
      }) => svg`<g data-highlight=${highlight ?? nothing}><path d="M0 0L${x * radius} ${-y * radius}" stroke=${colour} stroke-width=${isLarge ? 2.5 : 1.75} stroke-dasharray=${dash.join(" ") || nothing} />
        <circle cx=${x * radius} cy=${-y * radius} r=${isLarge ? 4 : 2} fill=${colour} /></g>`,
    )}
  </svg>`;
}
