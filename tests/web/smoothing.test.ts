import { expect, test } from "vitest";
import { sourceOf } from "../../web/engine/tables.ts";
import { smoothed } from "../../web/ui/heatmap/smoothing.ts";

/** A list of values as one row and as one column, each drawn in this many pixels. */
function drawn(count, pixels, valueAt) {
  const values = Float32Array.from({ length: count }, (_, at) => valueAt(at));
  return [
    [1, count],
    [count, 1],
  ].map(([rows, columns]) => [
    ...smoothed(
      sourceOf({ rows, columns, values }),
      { top: 0, left: 0, rows, columns },
      pixels,
      pixels,
    ).values,
  ]);
}

test("cells with room are drawn as they are", () => {
  for (const bins of drawn(64, 128, (at) => at)) expect(bins).toEqual([...Array(64).keys()]);
});

test("stripes too fine for the screen turn into their mean, with no bands", () => {
  for (const count of [140, 277, 300, 555, 1000, 4096])
    for (const bins of drawn(count, 277, (at) => at % 2))
      for (const value of bins.slice(2, -2)) expect(Math.abs(value - 0.5)).toBeLessThan(0.02);
});

test("a wave that turns within a pixel fades, and a slow one keeps its height", () => {
  const peak = (bins) => Math.max(...bins.slice(2, -2).map(Math.abs));
  for (const count of [1500, 2000, 2500, 8192]) {
    for (const bins of drawn(count, 220, Math.sin)) expect(peak(bins)).toBeLessThan(0.02);
    for (const bins of drawn(count, 220, (at) => Math.sin((20 * at) / count)))
      expect(peak(bins)).toBeGreaterThan(0.99);
  }
});
