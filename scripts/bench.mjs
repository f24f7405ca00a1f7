import { buildAll } from "./build/all.mjs";
import { main, run } from "./support/commands.mjs";

await main(async () => {
  await buildAll("tests");
  // A process of its own: the bundler leaves this one's heap in a state that slows allocation.
  await run(process.execPath, ["scripts/bench/index.mjs", ...process.argv.slice(2)]);
});
