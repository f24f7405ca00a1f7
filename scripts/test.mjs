import { buildEngine } from "./build/engine.mjs";
import { buildSite } from "./build/site.mjs";
import { suites } from "./checks.mjs";
import { ensureDependencies } from "./setup/dependencies.mjs";
import { setUp } from "./setup/index.mjs";
import { Failure, main, step } from "./support/commands.mjs";

await main(async () => {
  const [only, ...args] = process.argv.slice(2);
  const chosen = Object.entries(suites).filter(([name]) => !only || name === only);
  if (chosen.length === 0) {
    throw new Failure(
      `No suite is named "${only}". Choose from: ${Object.keys(suites).join(", ")}.`,
    );
  }
  if (chosen.some(([, suite]) => suite.needs)) await buildEngine(await setUp("tests"));
  else await ensureDependencies("tests");
  if (chosen.some(([, suite]) => suite.needs === "site")) await buildSite();

  /** @type {string[]} */
  const failed = [];
  for (const [name, suite] of chosen) {
    const began = performance.now();
    await step(suite.title, () => suite.run(args)).catch((error) => {
      console.error(error instanceof Failure ? error.message : error);
      failed.push(name);
    });
    console.log(`  ${name} took ${Math.round((performance.now() - began) / 1000)} s`);
  }
  console.log(`\nsuites: ${chosen.length - failed.length} passed, ${failed.length} failed`);
  if (failed.length > 0) {
    throw new Failure(failed.map((name) => `Failed: npm test -- ${name}`).join("\n"));
  }
});
