import { median, repeat, under } from "../measure.mjs";
import { inChromium, LAPTOP, PHONE } from "./visit.mjs";

const LOADS = 7;
const SLOWDOWN = 4;

/**
 * Runs in the page, before its script. The first figure is usable once its tiles and its models'
 * answers are painted, and whole once their training has ended.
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
  const who = () => lesson()?.querySelector("posenc-who")?.shadowRoot;
  /** @type {(moment: "usable" | "whole", isThere: () => unknown) => void} */
  const watch = (moment, isThere) =>
    void requestAnimationFrame(() =>
      isThere() ? setTimeout(() => (seen[moment] = performance.now())) : watch(moment, isThere),
    );
  watch("usable", () => who()?.querySelector(".tile") && who()?.querySelector(".reply"));
  watch("whole", () => who()?.querySelector(".caption")?.textContent?.includes("swap"));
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
      under(
        `Usable first figure, ${name} screen, CPU slowed ${SLOWDOWN} times`,
        usable,
        1000,
        " ms",
      ),
      {
        text: `Its title and opening text: ${median(loads.map((load) => load.text)).toFixed(0)} ms`,
      },
      { text: `With its models trained: ${median(loads.map((load) => load.whole)).toFixed(0)} ms` },
      under("Its layout shift, at worst", shift, 0.1, ""),
    );
  }
  const trained = await repeat(LOADS, () =>
    visit(LAPTOP, async ({ page, go }) => {
      await page.addInitScript(watchStart);
      await go("");
      await page.waitForFunction("seen.whole");
      return page.evaluate(() => Reflect.get(window, "seen").whole);
    }),
  );
  return [...findings, under("Both models trained, at full speed", median(trained), 2000, " ms")];
});
