import puppeteer from "puppeteer-core";
import { launchOptions } from "../../scripts/config/playwright.mjs";

const OPTIONS = {
  chromium: {
    browser: "chrome",
    args: [...launchOptions.args, ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])],
  },
  // Automation relaxes this rule by default, and then file:// tests pass falsely.
  firefox: {
    browser: "firefox",
    extraPrefsFirefox: { "security.fileuri.strict_origin_policy": true },
  },
};

export async function startPuppeteer(name, executablePath) {
  const browser = await puppeteer.launch({
    ...OPTIONS[name],
    executablePath,
    env: launchOptions.env,
    defaultViewport: { width: 1280, height: 900 },
  });
  const page = await browser.newPage();
  return {
    version: await browser.version(),
    goto: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    click: async (expression) => (await page.evaluateHandle(expression)).click(),
    type: async (expression, text) => (await page.evaluateHandle(expression)).type(text),
    close: () => browser.close(),
  };
}
