import { rm } from "node:fs/promises";
import { delimiter, join } from "node:path";
import { Failure, findProgram, run, step } from "../support/commands.mjs";
import { withLock } from "../support/lock.mjs";
import { cacheFolder } from "../support/paths.mjs";
import { onceFor, sha256 } from "../support/stamp.mjs";
import { fetchMicromamba } from "./micromamba.mjs";

// conda-forge's Emscripten 4.0.9 comes with a Binaryen that is too old for it, and fails at -O3.
const EMSCRIPTEN = "3.1.58";
const PACKAGES = [
  `emscripten=${EMSCRIPTEN}`,
  "catch2=3.16.0",
  "eigen=5.0.1",
  "nlohmann_json=3.12.0",
  "cmake=4.4",
  "ninja=1.13",
  "clang-tools=19.1.7",
  "cxx-compiler=2.0",
  "python=3.13",
];

/** Settings of the user's own compilers, which must not leak into the pinned ones. */
const FOREIGN_SETTINGS = /^(EMSDK.*|EM_.*|EMCC_.*|CC|CXX|C(XX|PP)?FLAGS|LDFLAGS)$/;

/**
 * @typedef {object} Toolchain
 * @property {string} prefix The environment's folder.
 * @property {NodeJS.ProcessEnv} env Variables under which its programs come first.
 */

/** @typedef {{ cache?: string, searchPath?: string, release?: string }} Where */

/**
 * The folder of a conda-forge environment with these packages, made if need be.
 * @param {string} name
 * @param {string[]} packages
 * @param {string} description
 * @param {Where} [where]
 */
export async function ensureEnvironment(
  name,
  packages,
  description,
  { cache = cacheFolder(), searchPath, release } = {},
) {
  if (process.platform === "win32") throw new Failure("On Windows, run this command inside WSL.");
  const pins = packages.join(" ");
  const prefix = join(cache, `${name}-${sha256(pins).slice(0, 8)}`);
  async function create() {
    const installer =
      findProgram(["micromamba", "mamba", "conda"], searchPath) ??
      (await fetchMicromamba(cache, release));
    await rm(prefix, { recursive: true, force: true });
    const channel = ["--override-channels", "--channel", "conda-forge"];
    await step(`Installing ${description}, in ${prefix}`, () =>
      run(installer, ["create", "--yes", "--prefix", prefix, ...channel, ...packages], {
        env: { MAMBA_ROOT_PREFIX: join(cache, "mamba"), ...process.env },
        quiet: true,
      }),
    );
  }
  await withLock(`${prefix}.lock`, () => onceFor(join(prefix, ".complete"), pins, create));
  return prefix;
}

/**
 * @param {Where} [where]
 * @returns {Promise<Toolchain>}
 */
export async function ensureToolchain(where) {
  const prefix = await ensureEnvironment(
    "toolchain",
    PACKAGES,
    "the C++ toolchain (about 2 GB, once)",
    where,
  );
  const inherited = Object.entries(process.env).filter(([name]) => !FOREIGN_SETTINGS.test(name));
  // Emscripten writes typings with the first tsc on PATH, and needs its own older one.
  const emscriptenTools = join(prefix, `lib/emscripten-${EMSCRIPTEN}/node_modules/.bin`);
  const env = {
    ...Object.fromEntries(inherited),
    PATH: [join(prefix, "bin"), emscriptenTools, process.env.PATH].join(delimiter),
    CONDA_PREFIX: prefix,
    CMAKE_PREFIX_PATH: prefix,
  };
  return { prefix, env };
}
