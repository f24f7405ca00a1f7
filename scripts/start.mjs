import { ensureEngine } from "./build/all.mjs";
import { buildPage } from "./build/site.mjs";
import { main, step } from "./support/commands.mjs";
import { serveSite } from "./support/serve.mjs";

await main(async () => {
  await ensureEngine();
  await step("Building the page into dist/", () => buildPage());
  await serveSite();
});
