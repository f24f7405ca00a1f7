import { html, svg, type TemplateResult } from "lit";
import type { Locale } from "../../../content/locale.ts";
import type { Engine } from "../../../engine/engine.ts";
import { inOrder } from "../../../ui/tiles/order.ts";
import { digitAt, sourcesOf } from "../task-picture.ts";
import { LARGER_SIDE } from "./experiment.ts";
import { SCENE } from "./patches.ts";
import { PATCHES, SIDE } from "./settings.ts";

/** The task, on the picture: each patch holds a digit, and one points at the digit that it must answer. */
export function drawAbove(engine: Engine, locale: Locale): TemplateResult {
  const text = locale.text.grid;
  const square = (side: number, title: string) => {
    const [count, size] = [side * side, 100 / side];
    const asking = (count - 1) / 2;
    const source =
      sourcesOf(engine, { task: "above", length: PATCHES, tested: count })[asking] ?? 0;
    const cornerOf = (at: number) => [size * (at % side), size * Math.floor(at / side)] as const;
    // Any digits do, so long as the asking patch and its answer hold different ones.
    const digitOf = (at: number) => digitAt(at + side);
    const cell = (at: number) => {
      const [x, y] = cornerOf(at);
      const fill = at === source ? "var(--meaning)" : "var(--card)";
      return svg`<rect x=${x} y=${y} width=${size} height=${size} fill=${fill} fill-opacity=${at === source || at === asking ? 1 : 0.6} stroke="var(--page)" stroke-width="0.6" />
        <text x=${x + size / 2} y=${y + size / 2} dy="0.36em" fill=${at === source ? "var(--card)" : "var(--ink)"}>${digitOf(at)}</text>`;
    };
    const [x, y] = cornerOf(asking);
    const note = locale.fill(text.back, { digit: digitOf(source), count: asking - source });
    return html`<div class="stack tight">
      <p class="subtitle">${locale.fill(title, { side })}</p>
      <svg viewBox="0 0 100 100" role="img" aria-label=${text.task} text-anchor="middle" font-size=${0.5 * size} font-weight="600">
        ${SCENE} ${inOrder(count).map(cell)}
        <g fill="none" stroke="var(--ink)" stroke-width="1.2" stroke-linejoin="round">
          <rect x=${x} y=${y} width=${size} height=${size} /><path d="M${x + size / 2 - 2.5} ${y}l2.5 -3l2.5 3z" fill="var(--ink)" />
        </g>
      </svg>
      <p class="note">${note}</p>
    </div>`;
  };
  return html`<div class="squares above">${square(SIDE, text.trainedOn)} ${square(LARGER_SIDE, text.testedOn)}</div>`;
}
