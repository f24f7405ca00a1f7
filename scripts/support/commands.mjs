import { spawn } from "node:child_process";
import { accessSync, constants, statSync } from "node:fs";
import { basename, delimiter, join } from "node:path";
import { fromRoot, root } from "./paths.mjs";

const HEARTBEAT_SECONDS = 30;

/** A failure whose message is all that the user needs: no stack trace is printed. */
export class Failure extends Error {}

/**
 * Announces a piece of work, and keeps saying so while it lasts.
 * @template T
 * @param {string} title
 * @param {() => Promise<T>} work
 */
export async function step(title, work) {
  console.log(`▸ ${title}`);
  let seconds = 0;
  const heartbeat = setInterval(() => {
    seconds += HEARTBEAT_SECONDS;
    console.log(`  still working (${seconds} s): ${title}`);
  }, HEARTBEAT_SECONDS * 1000);
  try {
    return await work();
  } finally {
    clearInterval(heartbeat);
  }
}

/**
 * @typedef {object} RunOptions
 * @property {NodeJS.ProcessEnv} [env]
 * @property {string} [cwd]
 * @property {boolean} [quiet] Hold the output back, and show it only on failure.
 */

/**
 * @param {string} command
 * @param {string[]} args
 * @param {RunOptions} [options]
 * @returns {Promise<string>} What a quiet command wrote to standard output.
 */
export function run(command, args, { env = process.env, cwd = root, quiet = false } = {}) {
  return new Promise((resolve, reject) => {
    const stream = quiet ? "pipe" : "inherit";
    const child = spawn(command, args, { cwd, env, stdio: ["ignore", stream, stream] });
    let [output, errors] = ["", ""];
    child.stdout?.on("data", (chunk) => (output += chunk));
    child.stderr?.on("data", (chunk) => (errors += chunk));
    child.on("error", (error) => reject(new Failure(`Cannot run ${command}: ${error.message}`)));
    child.on("close", (code, signal) => {
      if (code === 0) return resolve(output);
      const line = [basename(command), ...args.slice(0, 6)].join(" ");
      reject(new Failure(`${output}${errors}"${line}" failed (${signal ?? `exit code ${code}`}).`));
    });
  });
}

/**
 * Runs a program that an npm dependency installed.
 * @param {string} name
 * @param {string[]} args
 * @param {RunOptions} [options]
 */
export const runPackage = (name, args, options) =>
  run(fromRoot("node_modules/.bin", name), args, options);

/**
 * @param {"web" | "smoke" | "package"} folder Of tests/.
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
export const runVitest = (folder, args, env) =>
  runPackage("vitest", ["run", "--config", "scripts/config/vitest.mjs", ...args], {
    env: { ...process.env, ...env, POSENC_TESTS: folder },
  });

/** @param {string} path */
function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/**
 * The path of the first of these programs that is on PATH.
 * @param {string[]} names
 */
export function findProgram(names, searchPath = process.env.PATH ?? "") {
  const folders = searchPath.split(delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(isProgram);
}

/** @param {() => Promise<unknown>} work */
export async function main(work) {
  try {
    await work();
  } catch (error) {
    console.error(error instanceof Failure ? `\n${error.message}` : error);
    process.exit(1);
  }
}
