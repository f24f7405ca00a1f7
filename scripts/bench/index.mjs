import { cpus } from "node:os";
import { pathToFileURL } from "node:url";
import { Failure, main, step } from "../support/commands.mjs";
import { fromRoot } from "../support/paths.mjs";
import { benchDecoder } from "./decoder.mjs";
import { benchDownload } from "./download.mjs";
import { benchClass } from "./page/class.mjs";
import { benchGrowth } from "./page/growth.mjs";
import { benchInside } from "./page/inside.mjs";
import { benchLab } from "./page/lab.mjs";
import { benchLargeTables } from "./page/large-tables.mjs";
import { benchPool } from "./page/pool.mjs";
import { benchSlider } from "./page/slider.mjs";
import { benchStart } from "./page/start.mjs";
import { benchWorkbench } from "./page/workbench.mjs";
import { benchProduct } from "./product.mjs";
import { benchTable } from "./table.mjs";
import { benchTraining } from "./training.mjs";

/** @type {Record<string, import("./measure.mjs").Benchmark>} */
const benchmarks = {
  download: benchDownload,
  start: benchStart,
  slider: benchSlider,
  inside: benchInside,
  workbench: benchWorkbench,
  lab: benchLab,
  pool: benchPool,
  growth: benchGrowth,
  class: benchClass,
  table: benchTable,
  large: benchLargeTables,
  product: benchProduct,
  training: benchTraining,
  decoder: benchDecoder,
};

await main(async () => {
  const asked = process.argv.slice(2);
  const chosen = Object.entries(benchmarks).filter(
    ([name]) => asked.length === 0 || asked.includes(name),
  );
  if (chosen.length < asked.length)
    throw new Failure(`Choose from: ${Object.keys(benchmarks).join(", ")}.`);
  const library = await import(pathToFileURL(fromRoot("dist/lib/posenc.js")).href);
  console.log(`\n${cpus()[0]?.model}, Node ${process.versions.node}\n`);

  let missed = 0;
  for (const [name, benchmark] of chosen) {
    const findings = await step(`Measuring: ${name}`, () => benchmark(library));
    for (const { text, target, met } of findings) {
      console.log(`  ${text}${target ? ` (target: ${target}; ${met ? "met" : "MISSED"})` : ""}`);
      missed += Number(met === false);
    }
  }
  if (missed > 0) throw new Failure(`Targets missed: ${missed}.`);
});
