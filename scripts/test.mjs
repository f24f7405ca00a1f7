// `npm test` runs each suite's quick tests. `npm run test:full` passes --full, and runs only what
// those leave out. Either takes the name of one suite, and then arguments for its runner.
import { availableParallelism } from "node:os";
import { buildPreset } from "./build/cmake.mjs";
import { buildEngine } from "./build/engine.mjs";
import { buildSite, checkTypes } from "./build/site.mjs";
import { checkBrowsers } from "./lint/browsers.mjs";
import { clangFormat, tidy } from "./lint/cpp.mjs";
import { checkLayers } from "./lint/layers.mjs";
import { ensureBrowser, ensureQuickBrowser } from "./setup/browser.mjs";
import { ensureDependencies } from "./setup/dependencies.mjs";
import { setUp } from "./setup/index.mjs";
import { requireEmscriptenPlatform } from "./setup/platform.mjs";
import { ensureNativeToolchain, ensurePageToolchain } from "./setup/toolchain.mjs";
import { Failure, main, run, runPackage, runVitest, step } from "./support/commands.mjs";

/**
 * @typedef {object} Suite
 * @property {string} title
 * @property {"engine" | "site"} [needs] What must be built first.
 * @property {(args: string[]) => Promise<unknown>} run
 */

/** @param {string[]} args */
async function runPlaywright(args) {
  const env = { ...process.env, POSENC_BROWSER: await ensureQuickBrowser() };
  const config = ["--config", "scripts/config/playwright.mjs"];
  await runPackage("playwright", ["test", ...args, ...config], { env });
}

/** @param {string[]} args */
const runSmoke = async (args) =>
  runVitest("smoke", args, { POSENC_SMOKE: "chromium", POSENC_BROWSER: await ensureBrowser() });

/** @type {Record<string, Suite>} */
const QUICK = {
  lint: {
    title:
      "Biome, tsc, clang-format, the direction of imports, unused code, and the oldest browsers",
    needs: "site",
    async run() {
      await checkTypes();
      await runPackage("biome", ["check", "--error-on-warnings"]);
      await checkLayers();
      checkBrowsers();
      await runPackage("knip", ["--config", "scripts/config/knip.json"]);
      await runPackage("tsc", ["--project", "scripts"]);
      await clangFormat("--dry-run", "--Werror");
    },
  },
  core: {
    title: "Catch2 under ASan and UBSan",
    async run(args) {
      const toolchain = await ensureNativeToolchain();
      await step("Compiling the native tests", () => buildPreset("native", toolchain));
      const flags = [
        "--preset",
        "native",
        "--parallel",
        String(availableParallelism()),
        "--progress",
      ];
      await run("ctest", [...flags, ...args], { env: toolchain.env });
    },
  },
  unit: {
    title: "Unit tests on the WebAssembly build",
    needs: "engine",
    run: (args) => runVitest("web", ["--tagsFilter=!full", ...args]),
  },
  browser: {
    title: "Browser tests on the built page",
    needs: "site",
    run: (args) => runPlaywright([...args, "--project=quick"]),
  },
  smoke: {
    title: "Smoke tests in Chromium (`npm run browsers` adds Firefox and WebKit)",
    needs: "site",
    run: (args) => runSmoke(["--tagsFilter=!full", ...args]),
  },
  package: {
    title: "The package, installed in an empty folder",
    needs: "site",
    run: (args) => runVitest("package", args),
  },
};

/** @type {Record<string, Suite>} */
const FULL = {
  unit: {
    title: "The lesson's findings with further seeds, and the long random tests",
    needs: "engine",
    run: (args) => runVitest("web", ["--tagsFilter=full", ...args]),
  },
  browser: {
    title: "The long walks, the failures, and every state in each language, theme and width",
    needs: "site",
    run: (args) => runPlaywright([...args, "--project=walk", "--project=full"]),
  },
  smoke: {
    title: "Smoke tests on dist/ opened as a folder, and on the offline file",
    needs: "site",
    run: (args) => runSmoke(["--tagsFilter=full", ...args]),
  },
  tidy: {
    title: "clang-tidy (a few minutes the first time, then changed files only)",
    async run() {
      requireEmscriptenPlatform(); // the bindings include its headers
      await tidy(await ensureNativeToolchain(), await ensurePageToolchain());
    },
  },
};

await main(async () => {
  const isFull = process.argv[2] === "--full";
  const [suites, command] = isFull ? [FULL, "npm run test:full"] : [QUICK, "npm test"];
  const [only, ...args] = process.argv.slice(isFull ? 3 : 2);
  const chosen = Object.entries(suites).filter(([name]) => !only || name === only);
  if (chosen.length === 0) {
    const names = (/** @type {object} */ all) => Object.keys(all).join(", ");
    throw new Failure(
      `${command} has no suite named "${only}".\n` +
        `npm test has: ${names(QUICK)}.\nnpm run test:full has: ${names(FULL)}.`,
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
    throw new Failure(failed.map((name) => `Failed: ${command} -- ${name}`).join("\n"));
  }
});
