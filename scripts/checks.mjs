import { buildPreset } from "./build/cmake.mjs";
import { checkTypes } from "./build/site.mjs";
import { cppFiles } from "./lint/cpp-files.mjs";
import { checkLayers } from "./lint/layers.mjs";
import { tidy } from "./lint/tidy.mjs";
import { ensureBrowser, ensureQuickBrowser } from "./setup/browser.mjs";
import { requireEmscriptenPlatform } from "./setup/platform.mjs";
import { CLANG_FORMAT, ensureNativeToolchain, ensurePageToolchain } from "./setup/toolchain.mjs";
import { run, runPackage, step } from "./support/commands.mjs";

/**
 * @typedef {object} Suite
 * @property {string} title
 * @property {"engine" | "site"} [needs] What must be built first.
 * @property {(args: string[]) => Promise<unknown>} run
 */

/**
 * @param {string[]} args
 * @param {string} folder Of tests/.
 * @param {NodeJS.ProcessEnv} [env]
 */
const vitest = (args, folder, env) =>
  runPackage("vitest", ["run", "--config", "scripts/config/vitest.mjs", ...args], {
    env: { ...process.env, ...env, POSENC_TESTS: folder },
  });

/**
 * @param {string} browser A name among the drivers of tests/smoke/.
 * @param {string} path
 * @param {string[]} [args]
 */
export const smokeTest = (browser, path, args = []) =>
  vitest(args, "smoke", { POSENC_SMOKE: browser, POSENC_BROWSER: path });

/** @type {Record<string, Suite>} */
export const suites = {
  lint: {
    title: "Biome, tsc, clang-format, the direction of imports, and unused code",
    needs: "engine",
    async run() {
      await checkTypes();
      await runPackage("biome", ["check", "--error-on-warnings"]);
      await checkLayers();
      await runPackage("knip", ["--config", "scripts/config/knip.json"]);
      await runPackage("tsc", ["--project", "scripts"]);
      const { env } = await ensureNativeToolchain();
      await run(CLANG_FORMAT, ["--dry-run", "--Werror", ...(await cppFiles())], { env });
    },
  },
  core: {
    title: "Catch2 under ASan and UBSan",
    async run(args) {
      const toolchain = await ensureNativeToolchain();
      await step("Compiling the native tests", () => buildPreset("native", toolchain));
      const flags = ["--preset", "native", "--parallel", "2", "--progress"];
      await run("ctest", [...flags, ...args], { env: toolchain.env });
    },
  },
  unit: {
    title: "Unit tests on the WebAssembly build",
    needs: "engine",
    run: (args) => vitest(args, "web"),
  },
  browser: {
    title: "Browser tests on the built page",
    needs: "site",
    async run(args) {
      const env = { ...process.env, POSENC_BROWSER: await ensureQuickBrowser() };
      const config = ["--config", "scripts/config/playwright.mjs"];
      await runPackage("playwright", ["test", ...config, ...args], { env });
    },
  },
  smoke: {
    title: "Smoke tests in Chromium (`npm run browsers` adds Firefox and WebKit)",
    needs: "site",
    run: async (args) => smokeTest("chromium", await ensureBrowser(), args),
  },
  package: {
    title: "The package, installed in an empty folder",
    needs: "site",
    run: (args) => vitest(args, "package"),
  },
  tidy: {
    title: "clang-tidy (a few minutes the first time, then changed files only)",
    async run() {
      requireEmscriptenPlatform(); // the bindings include its headers
      await tidy(await ensureNativeToolchain(), await ensurePageToolchain());
    },
  },
};
