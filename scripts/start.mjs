import { buildAll } from "./build/all.mjs";
import { main } from "./support/commands.mjs";
import { serveSite } from "./support/serve.mjs";

await main(async () => {
  await buildAll();
  await serveSite();
});
