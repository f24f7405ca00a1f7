import { chromium } from "@playwright/test";
import { launchOptions } from "../../config/playwright.mjs";
import { ensureQuickBrowser } from "../../setup/browser.mjs";
import { startServer } from "../../support/serve.mjs";

/**
 * @typedef {object} Visit
 * @property {import("@playwright/test").Page} page
 * @property {import("@playwright/test").CDPSession} devtools
 * @property {(query: string) => Promise<unknown>} go
 */

/** @typedef {import("@playwright/test").BrowserContextOptions} Screen */
/** @typedef {<T>(screen: Screen, work: (visit: Visit) => Promise<T>) => Promise<T>} Visitor */

export const LAPTOP = { viewport: { width: 1280, height: 900 }, deviceScaleFactor: 2 };
export const PHONE = {
  viewport: { width: 360, height: 740 },
  deviceScaleFactor: 3,
  isMobile: true,
};

/**
 * A benchmark of the built page in Chromium. Each visit starts with an empty cache.
 * @param {(visit: Visitor) => Promise<import("../measure.mjs").Finding[]>} measure
 * @returns {import("../measure.mjs").Benchmark}
 */
export const inChromium = (measure) => async () => {
  const browser = await chromium.launch({
    ...launchOptions,
    executablePath: await ensureQuickBrowser(),
  });
  const server = await startServer();
  try {
    return await measure(async (screen, work) => {
      const context = await browser.newContext({ ...screen, locale: "en" });
      const page = await context.newPage();
      // A new renderer process is still starting up, which is no part of the page's time.
      await page.waitForTimeout(500);
      const go = (/** @type {string} */ query) => page.goto(`${server.address}?${query}`);
      const result = await work({ page, go, devtools: await context.newCDPSession(page) });
      await context.close();
      return result;
    });
  } finally {
    await browser.close();
    await server.close();
  }
};
