import { spawn } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:fs";
import { mkdir, open } from "node:fs/promises";
import { dirname } from "node:path";
import { Failure } from "./commands.mjs";

/** From macOS's fcntl.h: `open` waits for the file's lock, and takes it. */
const O_EXLOCK = 0x20;
const PATIENCE_MILLISECONDS = 1000;

/**
 * Node has no flock(2). The lock belongs to the open file, so it outlives the program that takes it.
 * @param {number} descriptor
 */
async function flock(descriptor) {
  const child = spawn("flock", ["3"], { stdio: ["ignore", "ignore", "inherit", descriptor] });
  const [code] = await once(child, "exit").catch(() => []);
  if (code !== 0) throw new Failure("Could not lock the cache folder with util-linux's flock.");
}

/**
 * Keeps two checkouts from setting up one folder at once. The kernel frees the lock when its holder
 * dies, so none is ever stale. The file stays: else a waiter and a newcomer would lock different ones.
 * @param {string} path
 * @param {() => Promise<unknown>} work
 */
export async function withLock(path, work) {
  await mkdir(dirname(path), { recursive: true });
  const isMac = process.platform === "darwin";
  const notice = setTimeout(
    () => console.log(`▸ Waiting for another set-up to finish (${path})`),
    PATIENCE_MILLISECONDS,
  ).unref();
  const file = await open(path, constants.O_RDWR | constants.O_CREAT | (isMac ? O_EXLOCK : 0));
  try {
    if (!isMac) await flock(file.fd);
    clearTimeout(notice);
    await work();
  } finally {
    await file.close();
  }
}
