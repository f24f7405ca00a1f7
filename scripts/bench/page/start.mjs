import { median, repeat, under } from "../measure.mjs";
import { inChromium, LAPTOP, PHONE } from "./visit.mjs";

const LOADS = 7;
const SLOWDOWN = 4;

/**
 * Runs in the page, before its script. The pipeline is usable once its field, and its diagram with
 * the engine's numbers, are painted.
 */
function watchStart() {
  const seen = { text: 0, usable: 0, whole: 0, shift: 0 };
  Object.assign(window, { seen });
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) seen.shift += Reflect.get(entry, "value");
  }).observe({ type: "layout-shift" });
  new PerformanceObserver((list) => {
    seen.text ||= list.getEntriesByName("first-contentful-paint")[0]?.startTime ?? 0;
  }).observe({ type: "paint" });
  const lesson = () => document.querySelector("posenc-lesson")?.shadowRoot;
  const pipeline = () => lesson()?.querySelector("posenc-pipeline")?.shadowRoot;
  /** @type {(moment: "usable" | "whole", isThere: () => unknown) => void} */
  const watch = (moment, isThere) =>
    void requestAnimationFrame(() =>
      isThere() ? setTimeout(() => (seen[moment] = performance.now())) : watch(moment, isThere),
    );
  watch(
    "usable",
    () => pipeline()?.querySelector("textarea") && pipeline()?.querySelector(".node"),
  );
  watch("whole", () => pipeline()?.querySelector("canvas[width]"));
}

export const benchStart = inChromium(async (visit) => {
  const findings = [];
  for (const [name, screen] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
    const loads = await repeat(LOADS, () =>
      visit(screen, async ({ page, devtools, go }) => {
        await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
        await page.addInitScript(watchStart);
        await go("");
        // Asking any sooner would take time from the page.
        await new Promise((resume) => setTimeout(resume, 3000));
        await page.waitForFunction("seen.whole");
        return page.evaluate(() => Reflect.get(window, "seen"));
      }),
    );
    const usable = median(loads.map((load) => load.usable));
    const shift = Math.max(...loads.map((load) => load.shift));
    findings.push(
      under(`Usable pipeline, ${name} screen, CPU slowed ${SLOWDOWN} times`, usable, 1000, " ms"),
      {
        text: `Its title and opening text: ${median(loads.map((load) => load.text)).toFixed(0)} ms`,
      },
      { text: `With its chart: ${median(loads.map((load) => load.whole)).toFixed(0)} ms` },
      under("Its layout shift, at worst", shift, 0.1, ""),
    );
  }
  return findings;
});
