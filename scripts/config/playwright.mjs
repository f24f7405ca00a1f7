import { defineConfig } from "@playwright/test";
import { fromRoot } from "../support/paths.mjs";

export const launchOptions = {
  executablePath: process.env.POSENC_BROWSER ?? "",
  args: ["--disable-quic", "--disable-background-networking", "--disable-component-update"],
};

export default defineConfig({
  testDir: fromRoot("tests/browser"),
  outputDir: fromRoot("build/browser-results"),
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  // A page that does not start would otherwise wait out every test's timeout.
  maxFailures: 6,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  // The walk is one long test, so it starts first, beside all the others.
  projects: [
    { name: "walk", testMatch: "walk.spec.ts" },
    { name: "rest", testIgnore: "walk.spec.ts" },
  ],
  reporter: "dot",
  use: { launchOptions, viewport: { width: 1280, height: 900 }, actionTimeout: 15_000 },
});
