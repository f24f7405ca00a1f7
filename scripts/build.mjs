import { ensureEngine } from "./build/all.mjs";
import { buildSite, checkTypes } from "./build/site.mjs";
import { main } from "./support/commands.mjs";

await main(async () => {
  await ensureEngine();
  await checkTypes();
  await buildSite();
});
