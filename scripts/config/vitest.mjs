import { defineConfig } from "vitest/config";
import { chapters } from "../build/chapters.mjs";
import { root } from "../support/paths.mjs";

export default defineConfig({
  root,
  plugins: [chapters()],
  test: {
    include: [`tests/${process.env.POSENC_TESTS ?? "web"}/**/*.test.ts`],
    setupFiles: ["tests/web/setup.ts"],
    tags: [{ name: "full", description: "Left out of npm test, and run by npm run test:full." }],
    testTimeout: 120_000,
    // The default leaves a core idle, which on two cores is half of them.
    maxWorkers: "100%",
  },
});
