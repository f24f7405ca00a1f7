import { median, repeat, under } from "../measure.mjs";
import { inChromium, LAPTOP, PHONE } from "./visit.mjs";

const LOADS = 7;
const SLOWDOWN = 4;

/**
 * Runs in the page, before its script. The pipeline is usable once its diagram and its chart are
 * painted and the last long task is over, since a task in progress would hold up a key press.
 */
function watchStart() {
  const seen = { usable: 0, isPainted: false, shift: 0 };
  Object.assign(window, { seen });
  const observe = (/** @type {string} */ type, /** @type {(entry: any) => void} */ take) =>
    new PerformanceObserver((list) => list.getEntries().forEach(take)).observe({ type });
  observe("layout-shift", ({ value }) => (seen.shift += value));
  observe("longtask", ({ startTime, duration }) => {
    seen.usable = Math.max(seen.usable, startTime + duration);
  });
  const look = () => {
    const lesson = document.querySelector("posenc-lesson")?.shadowRoot;
    const pipeline = lesson?.querySelector("posenc-pipeline")?.shadowRoot;
    if (!pipeline?.querySelector(".node") || !pipeline.querySelector("canvas[width]"))
      return void requestAnimationFrame(look);
    setTimeout(() => Object.assign(seen, { usable: performance.now(), isPainted: true }));
  };
  requestAnimationFrame(look);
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
        await new Promise((resume) => setTimeout(resume, 2000));
        await page.waitForFunction("seen.isPainted");
        return page.evaluate(() => Reflect.get(window, "seen"));
      }),
    );
    const usable = median(loads.map((load) => load.usable));
    const shift = Math.max(...loads.map((load) => load.shift));
    findings.push(
      under(`Usable pipeline, ${name} screen, CPU slowed ${SLOWDOWN} times`, usable, 1000, " ms"),
      under("Its layout shift, at worst", shift, 0.1, ""),
    );
  }
  return findings;
});
