import { median, repeat, under } from "../measure.mjs";
import { inChromium, LAPTOP } from "./visit.mjs";

const RUNS = 7;

/**
 * Runs in the page: from a press of Run until its verdict is painted.
 * @param {HTMLElement} button
 * @returns {Promise<number>}
 */
const timeRun = (button) =>
  new Promise((done) => {
    const began = performance.now();
    const afterPaint = () =>
      requestAnimationFrame(() => setTimeout(() => done(performance.now() - began)));
    document.addEventListener("posenc-checked", afterPaint, { once: true });
    button.click();
  });

export const benchWorkbench = inChromium((visit) =>
  visit(LAPTOP, async ({ page, go }) => {
    await go("embed=workbench");
    const run = () => page.getByRole("button", { name: "Run", exact: true }).evaluate(timeRun);
    /** @type {import("../measure.mjs").Finding[]} */
    const findings = [{ text: `The first run, which loads Python: ${Math.round(await run())} ms` }];
    for (const name of ["Sinusoids", "RoPE", "Position ids"]) {
      await page.getByRole("radio", { name }).check();
      const wrong = median(await repeat(RUNS, run));
      await page.getByText("Show a solution").click();
      const solution = await page
        .getByRole("group", { name: "Show a solution" })
        .last()
        .textContent();
      await page.getByRole("textbox", { name: "Your code" }).fill(solution ?? "");
      const right = median(await repeat(RUNS, run));
      await page.getByText("Correct:").waitFor();
      findings.push(
        under(`${name}, the starter's verdict`, wrong, 300, " ms"),
        under(`${name}, the solution's verdict`, right, 300, " ms"),
      );
    }
    return findings;
  }),
);
