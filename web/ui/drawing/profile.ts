import { type SVGTemplateResult, svg } from "lit";
import type { Box } from "./projection.ts";

/** A vector as bars that rise or fall from a line, so that two vectors can be compared by shape. */
export function profile(
  values: ArrayLike<number>,
  box: Box,
  [low, high]: readonly [number, number],
  colour: string,
): SVGTemplateResult {
  const pitch = box.width / values.length;
  const width = pitch > 3 ? Math.min(pitch * 0.75, 16) : pitch;
  const unit = box.height / (high - low || 1);
  const zero = box.y + high * unit;
  const bars = Array.from(values, (value, index) => {
    const x = box.x + (index + 0.5) * pitch - width / 2;
    return `M${x.toFixed(1)} ${zero.toFixed(1)}v${(-value * unit).toFixed(1)}h${width.toFixed(1)}V${zero.toFixed(1)}z`;
  });
  return svg`<path d="M${box.x} ${zero}h${box.width}" stroke=${colour} stroke-opacity="0.4" />
    <path class="profile" d=${bars.join("")} fill=${colour} />`;
}

/** The lowest and the highest of some values, and zero. */
export function extentOf(...lists: ArrayLike<number>[]): [low: number, high: number] {
  let [low, high] = [0, 0];
  for (const list of lists) {
    for (let i = 0; i < list.length; i++) {
      low = Math.min(low, list[i] as number);
      high = Math.max(high, list[i] as number);
    }
  }
  return [low, high];
}
