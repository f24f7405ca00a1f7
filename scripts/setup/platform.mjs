import { Failure } from "../support/commands.mjs";

/** @typedef {{ platform: string, arch: string }} Host */

/** @type {Record<string, string>} */
const CONDA_NAMES = {
  "linux-x64": "linux-64",
  "linux-arm64": "linux-aarch64",
  "darwin-x64": "osx-64",
  "darwin-arm64": "osx-arm64",
};
const WITH_EMSCRIPTEN = ["linux-64", "osx-64", "osx-arm64"];

/**
 * @param {string} what
 * @param {Host} host
 */
function unsupported(what, { platform, arch }) {
  if (platform === "win32") return new Failure("On Windows, run this command inside WSL.");
  return new Failure(
    `conda-forge has no ${what} for ${platform} ${arch}.\n` +
      'Build the engine as "With your own emsdk" in docs/development.md says, and then run:\n' +
      "  npm start -- --own-toolchain",
  );
}

/**
 * conda-forge's name for this platform.
 * @param {Host} [host]
 */
export function condaPlatform(host = process) {
  const name = CONDA_NAMES[`${host.platform}-${host.arch}`];
  if (!name) throw unsupported("toolchain", host);
  return name;
}

/**
 * Called before anything is installed, so that nobody waits to be told no.
 * @param {Host} [host]
 */
export function requireEmscriptenPlatform(host = process) {
  if (!WITH_EMSCRIPTEN.includes(condaPlatform(host))) throw unsupported("Emscripten", host);
}

export function requireRecentNode() {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (major > 20 || (major === 20 && minor >= 19)) return;
  throw new Failure(`posenc needs Node 20.19 or later; this is ${process.versions.node}.`);
}
