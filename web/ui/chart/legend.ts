import { html, nothing, type TemplateResult } from "lit";
import type { Point, Series } from "./spec.ts";

export const swatch = ({
  colour,
  dash = [],
  shape,
}: Pick<Series, "colour" | "dash" | "shape">): TemplateResult =>
  html`<svg width="24" height="8" aria-hidden="true">
    <path d=${shape === "dots" ? "M12 4h0" : "M0 4h24"} stroke=${colour} stroke-width=${shape === "dots" || shape === "bars" ? 6 : 2.5}
      stroke-linecap=${shape === "dots" ? "round" : "butt"} stroke-dasharray=${dash.join(" ") || nothing} />
  </svg>`;

export const legend = (
  keys: (Omit<Series, "points"> & Pick<Point, "highlight">)[],
): TemplateResult =>
  html`<div class="legend">${keys.map((key) => html`<span data-highlight=${key.highlight ?? nothing}>${swatch(key)}<bdi>${key.label}</bdi></span>`)}</div>`;
