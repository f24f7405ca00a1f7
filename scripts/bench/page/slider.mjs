import { median, under } from "../measure.mjs";
import { inChromium, LAPTOP } from "./visit.mjs";

/**
 * Runs in the page. Each move is made as a frame begins, as input is, and timed until that frame's
 * script, layout and paint are done.
 * @param {HTMLInputElement} slider
 */
async function drag(slider) {
  const MOVES = 120;
  const start = slider.valueAsNumber;
  const times = [];
  for (let move = 1; move <= MOVES; move++) {
    await new Promise((resume) => setTimeout(resume, 40));
    await new Promise(requestAnimationFrame);
    const began = performance.now();
    slider.valueAsNumber = start - (move % 8);
    slider.dispatchEvent(new Event("input", { bubbles: true }));
    await new Promise((resume) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resume;
      port2.postMessage(null);
    });
    times.push(performance.now() - began);
  }
  return times;
}

export const benchSlider = inChromium((visit) =>
  visit(LAPTOP, async ({ page, devtools, go }) => {
    await go("heatmap.positions=512&heatmap.dimensions=512");
    const figure = page.locator("posenc-heatmap");
    await figure.scrollIntoViewIfNeeded();
    await figure.getByText("More options").click();
    await figure.evaluate((element) => element.scrollIntoView());
    await devtools.send("Performance.enable");
    const busySeconds = async () =>
      (await devtools.send("Performance.getMetrics")).metrics.find(
        ({ name }) => name === "TaskDuration",
      )?.value ?? Number.NaN;
    const before = await busySeconds();
    // The base changes every cell, and leaves the size as it is.
    const times = await figure.getByRole("slider", { name: "Base" }).evaluate(drag);
    const mean = (1000 * ((await busySeconds()) - before)) / times.length;
    return [
      under("From a slider's move to the 512 × 512 heatmap, median", median(times), 16, " ms"),
      {
        text: `All the work of a move: ${mean.toFixed(1)} ms on average`,
      },
    ];
  }),
);
