import { existsSync } from "node:fs";
import { Failure, findProgram, run, runPackage, step } from "../support/commands.mjs";

/** Chromium without its windows and toolbars, which runs the browser tests in half the time. */
const SHELL = "chromium-headless-shell";
const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];
const MAC_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";

const findInstalled = () => findProgram(NAMES) ?? (existsSync(MAC_CHROME) ? MAC_CHROME : undefined);

/**
 * Only root can. A failure is told, and is no error.
 * @param {string[]} packages
 */
export async function installFromDebian(packages) {
  if (process.getuid?.() !== 0 || !findProgram(["apt-get"])) return;
  const options = { env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" }, quiet: true };
  try {
    await step(`Installing Debian's ${packages.join(", ")}`, async () => {
      await run("dpkg", ["--configure", "-a"], options); // finishes an interrupted install
      await run("apt-get", ["update"], options);
      await run("apt-get", ["install", "--yes", ...packages], options);
    });
  } catch (error) {
    console.log(/** @type {Error} */ (error).message);
  }
}

async function installFromPlaywright() {
  const { chromium } = await import("@playwright/test");
  try {
    await step("Getting Playwright's Chromium", () =>
      runPackage("playwright", ["install", "--no-shell", "chromium"]),
    );
  } catch {
    throw new Failure(
      "The browser tests need Chromium or Chrome, and the download failed.\n" +
        "Install one and put it on PATH, or set POSENC_BROWSER to its full path.",
    );
  }
  return chromium.executablePath();
}

/** The path of a whole Chromium or Chrome, installed if need be. */
export async function ensureBrowser() {
  const chosen = process.env.POSENC_BROWSER;
  if (chosen && !existsSync(chosen)) throw new Failure(`POSENC_BROWSER: ${chosen} does not exist.`);
  if (!chosen && !findInstalled()) await installFromDebian(["chromium"]);
  return chosen || findInstalled() || installFromPlaywright();
}

/** The path of the headless shell where it can be had, or else of the whole browser. */
export async function ensureQuickBrowser() {
  if (process.env.POSENC_BROWSER) return ensureBrowser();
  if (!findProgram([SHELL])) await installFromDebian([SHELL]);
  return findProgram([SHELL]) ?? ensureBrowser();
}
