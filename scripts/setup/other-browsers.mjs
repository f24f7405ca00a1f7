import { existsSync } from "node:fs";
import { Failure, findProgram } from "../support/commands.mjs";
import { installFromDebian } from "./browser.mjs";

const MAC_FIREFOX = "/Applications/Firefox.app/Contents/MacOS/firefox";

/**
 * @param {() => string | undefined} find
 * @param {string[]} packages
 */
async function ensure(find, packages) {
  if (!find()) await installFromDebian(packages);
  const path = find();
  if (!path) throw new Failure(`Not installed. On Debian: apt-get install ${packages.join(" ")}`);
  return path;
}

export const ensureFirefox = () =>
  ensure(
    () => findProgram(["firefox-esr", "firefox"]) ?? [MAC_FIREFOX].find(existsSync),
    ["firefox-esr"],
  );

/** The path of WebKitGTK's driver, which starts the browser. That needs a display, so Xvfb too. */
export const ensureWebKit = () =>
  ensure(
    () => findProgram(["Xvfb"]) && findProgram(["WebKitWebDriver"]),
    ["webkit2gtk-driver", "xvfb"],
  );
