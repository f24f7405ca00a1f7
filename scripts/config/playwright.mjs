import { defineConfig } from "@playwright/test";
import { environmentWithFont } from "../setup/fonts.mjs";
import { fromRoot } from "../support/paths.mjs";

export const launchOptions = {
  executablePath: process.env.POSENC_BROWSER ?? "",
  args: ["--disable-quic", "--disable-background-networking", "--disable-component-update"],
  env: environmentWithFont("DejaVu Sans"),
};

/** Slow tests, and the files that go through every figure, or every way in which something can fail. */
const FULL =
  /@full|\b(exports|showing|notebook|python|recovery|kept-work|work-in-lms|work-on-device)\.spec/;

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
  // `npm test` runs the first project, and `npm run test:full` the other two.
  // The walk is one long test, so it starts before the rest and runs beside them.
  projects: [
    { name: "quick", grepInvert: FULL },
    { name: "walk", testMatch: "**/browser/walk.spec.ts" },
    { name: "full", grep: FULL, testIgnore: "**/browser/walk.spec.ts" },
  ],
  reporter: "dot",
  use: { launchOptions, viewport: { width: 1280, height: 900 }, actionTimeout: 15_000 },
});
