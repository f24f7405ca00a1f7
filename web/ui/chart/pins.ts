import type { Plugin } from "chart.js";
import { html, nothing, render } from "lit";
import { announceSubject } from "../elements/subject.ts";
import type { ChartSource, Point } from "./spec.ts";

/** Lays an element over the subject and each marked point, so that the figure can find them. */
export const pinPlugin = (view: ChartSource): Plugin<"line"> => ({
  id: "pins",
  afterUpdate({ canvas, scales: { x, y } }) {
    const layer = canvas.parentElement?.querySelector<HTMLElement>(".pins");
    if (!layer || !x || !y) return;
    const { series, subject } = view.spec;
    const place = (point: Point) =>
      `left:${x.getPixelForValue(point.x)}px;top:${y.getPixelForValue(point.y)}px`;
    const marked = series.flatMap(({ points }) => points.filter(({ mark }) => mark !== undefined));
    render(
      html`${marked.map((point) => html`<i class="pin" data-mark=${point.mark} style=${place(point)}></i>`)}
        ${subject ? html`<i class="pin" data-subject="line" style=${place(subject)}></i>` : nothing}`,
      layer,
    );
    announceSubject(layer);
  },
});
