import { delimiter, join } from "node:path";
import { Failure, run } from "../support/commands.mjs";
import { ensureEnvironment } from "./environment.mjs";
import { condaPlatform } from "./platform.mjs";

// Two environments: the page needs only the first, and each may have a Clang of its own.

// conda-forge's Emscripten 4.0.9 comes with a Binaryen that is too old for it, and fails at -O3.
const EMSCRIPTEN = "3.1.58";
// From version 22, clang-tidy skips system headers. Matching Eigen's took most of its time.
const CLANG = "22.1.0";

const SHARED = ["eigen=5.0.1", "cmake=4.4", "ninja=1.13"];
const PAGE = [`emscripten=${EMSCRIPTEN}`, "python=3.13", ...SHARED];
const NATIVE = [
  ...["clangxx", "compiler-rt", "clang-tools"].map((name) => `${name}=${CLANG}`),
  "clang-format-19=19.1.7",
  "catch2=3.16.0",
  "nlohmann_json=3.12.0",
  ...SHARED,
];

/** Versions of clang-format disagree, so the sources are held to one. */
export const CLANG_FORMAT = "clang-format-19";

/** Settings of the user's own compilers, which must not leak into the pinned ones. */
const FOREIGN_SETTINGS = /^(EMSDK.*|EM_.*|EMCC_.*|CC|CXX|C(XX|PP)?FLAGS|LDFLAGS)$/;

/**
 * @typedef {object} Toolchain
 * @property {string} prefix The environment's folder.
 * @property {NodeJS.ProcessEnv} env Variables under which its programs come first.
 */

/**
 * @param {string} prefix
 * @param {string[]} folders More programs.
 * @returns {NodeJS.ProcessEnv}
 */
const variablesFor = (prefix, ...folders) => ({
  ...Object.fromEntries(Object.entries(process.env).filter(([key]) => !FOREIGN_SETTINGS.test(key))),
  PATH: [join(prefix, "bin"), ...folders, process.env.PATH].join(delimiter),
  CONDA_PREFIX: prefix,
  CMAKE_PREFIX_PATH: prefix,
});

/** @param {string} prefix */
export const emscriptenFolder = (prefix) => join(prefix, `lib/emscripten-${EMSCRIPTEN}`);

/**
 * What compiles the engine to WebAssembly.
 * @param {import("./environment.mjs").Where} [where]
 * @returns {Promise<Toolchain>}
 */
export async function ensurePageToolchain(where) {
  const prefix = await ensureEnvironment("page", PAGE, "Emscripten (once)", where);
  // Emscripten writes typings with the first tsc on PATH, and needs its own older one.
  return { prefix, env: variablesFor(prefix, join(emscriptenFolder(prefix), "node_modules/.bin")) };
}

/**
 * On Linux cxx-compiler is GCC, a second opinion. On macOS it is another Clang, which would clash.
 * @param {string} platform
 */
export const nativePackages = (platform) =>
  platform.startsWith("linux") ? [...NATIVE, "cxx-compiler=2.0"] : NATIVE;

/** conda-forge's Clang does not look for Apple's headers by itself. */
async function macVariables() {
  const sdk = await run("xcrun", ["--show-sdk-path"], { quiet: true }).catch(() => {
    throw new Failure("The native tests need Apple's SDK. Run: xcode-select --install");
  });
  return { CXX: "clang++", SDKROOT: sdk.trim() };
}

/**
 * What tests, lints and fuzzes the C++.
 * @returns {Promise<Toolchain>}
 */
export async function ensureNativeToolchain() {
  const prefix = await ensureEnvironment(
    "native",
    nativePackages(condaPlatform()),
    "a C++ compiler, Catch2 and the clang tools (once)",
  );
  const own = process.platform === "darwin" ? await macVariables() : {};
  return { prefix, env: { ...variablesFor(prefix), ...own } };
}
