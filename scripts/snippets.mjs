import { ensureEngine } from "./build/all.mjs";
import { checkSnippets } from "./snippets/check.mjs";
import { main } from "./support/commands.mjs";

await main(async () => {
  await ensureEngine();
  await checkSnippets();
});
