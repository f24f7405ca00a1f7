import { median, under } from "../measure.mjs";
import { inChromium, PHONE } from "./visit.mjs";

const SLOWING = 4;

/**
 * Runs in the page. Acts on a control every so many frames, and times each frame from its start
 * until its script, layout and paint are done.
 * @param {HTMLElement} control A button to press, or a position to move by a place.
 * @param {number} every
 */
async function frameTimes(control, every) {
  const FRAMES = 180;
  /** @type {number[]} */
  const times = [];
  for (let frame = 0; frame < FRAMES; frame++) {
    const began = await new Promise((resume) =>
      requestAnimationFrame(() => resume(performance.now())),
    );
    if (frame % every === 0) {
      const key = Math.floor(frame / every / 10) % 2 ? "ArrowLeft" : "ArrowRight";
      if (control.localName === "button") control.click();
      else control.dispatchEvent(new KeyboardEvent("keydown", { key }));
    }
    // The next frame is asked for first, so that its timing starts before the picture's own work.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => times.push(performance.now() - began);
    port2.postMessage(null);
  }
  return times;
}

export const benchInside = inChromium((visit) =>
  visit(PHONE, async ({ page, devtools, go }) => {
    await go("embed=inside");
    const figure = page.locator("posenc-inside");
    await figure.getByText("until the answer flips").waitFor();
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWING });
    const dragging = await figure.getByRole("slider", { name: "“dog”" }).evaluate(frameTimes, 4);
    const swapping = await figure.getByRole("button", { name: "Swap" }).evaluate(frameTimes, 45);
    return Object.entries({
      "a position is dragged": dragging,
      "the nouns swap": swapping,
    }).flatMap(([what, times]) => [
      under(`A frame while ${what}, CPU slowed ${SLOWING} times, median`, median(times), 16, " ms"),
      {
        text: `  19 in 20 frames take under ${times.toSorted((a, b) => a - b)[Math.floor(0.95 * times.length)]?.toFixed(1)} ms`,
      },
    ]);
  }),
);
