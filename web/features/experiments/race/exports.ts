import { type Export, fileNamed } from "../../../ui/controls/exports.ts";
import { measuredCharts, type Results } from "./charts.ts";

/** A PNG for each chart that has something to show. */
export function chartExports(results: Results): Export[] {
  const { look } = results;
  return measuredCharts(results).map(([name, spec]) => ({
    label: `${name} (PNG)`,
    fileName: fileNamed(spec.title, "png"),
    make: async () => (await import("../../../ui/chart/png.ts")).chartAsPng(spec, look),
  }));
}
