import { buildAll } from "./build/all.mjs";
import { realModel } from "./models/download.mjs";
import { ensureBrowser } from "./setup/browser.mjs";
import { ensureFirefox, ensureWebKit } from "./setup/other-browsers.mjs";
import { Failure, main, runVitest, step } from "./support/commands.mjs";

const BROWSERS = { chromium: ensureBrowser, firefox: ensureFirefox, webkit: ensureWebKit };

await main(async () => {
  const asked = process.argv.slice(2);
  if (asked.some((name) => !Object.hasOwn(BROWSERS, name)))
    throw new Failure(`Choose from: ${Object.keys(BROWSERS).join(", ")}.`);
  await buildAll("tests");
  process.env.POSENC_PYTHIA = (await realModel("EleutherAI/pythia-14m")).folder;
  const outcomes = [];
  for (const [name, ensure] of Object.entries(BROWSERS)) {
    const test = (/** @type {string} */ path) =>
      step(`Smoke tests in ${name}`, () =>
        runVitest("smoke", [], { POSENC_SMOKE: name, POSENC_BROWSER: path }),
      ).then(
        () => "passed",
        () => "FAILED",
      );
    const isAsked = asked.length === 0 || asked.includes(name);
    const outcome = isAsked
      ? await ensure().then(test, (error) => `NOT RUN. ${error.message}`)
      : "not asked for";
    outcomes.push(`${name}: ${outcome}`);
    if (isAsked && outcome !== "passed") process.exitCode = 1;
  }
  console.log(`\n${outcomes.join("\n")}`);
});
