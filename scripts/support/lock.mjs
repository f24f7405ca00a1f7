import { link, mkdir, readFile, rm, stat, utimes, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const POLL_MILLISECONDS = 500;
/** A holder touches its lock as it works, so an old one is dead even if its id was reused. */
const STALE_MILLISECONDS = 60_000;

/** @param {unknown} error */
const codeOf = (error) => /** @type {NodeJS.ErrnoException} */ (error).code;

/** @param {string} file */
async function isHeld(file) {
  try {
    process.kill(Number(await readFile(file, "utf8")), 0);
    return Date.now() - (await stat(file)).mtimeMs < STALE_MILLISECONDS;
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}

/** @param {string} file */
async function tryToTake(file) {
  // Linking makes the lock appear with its content already in it.
  const draft = `${file}.${crypto.randomUUID()}`;
  await writeFile(draft, String(process.pid));
  try {
    await link(draft, file);
    return true;
  } catch (error) {
    if (codeOf(error) !== "EEXIST") throw error;
    return false;
  } finally {
    await rm(draft);
  }
}

/**
 * Keeps two checkouts from setting up one folder at once. A dead holder's lock is taken over.
 * @param {string} file
 * @param {() => Promise<unknown>} work
 */
export async function withLock(file, work) {
  await mkdir(dirname(file), { recursive: true });
  let announced = false;
  while (!(await tryToTake(file))) {
    if (await isHeld(file)) {
      if (!announced) console.log(`▸ Waiting for another set-up to finish (${file})`);
      announced = true;
      await sleep(POLL_MILLISECONDS);
    } else {
      await rm(file, { force: true });
    }
  }
  const touch = () => utimes(file, new Date(), new Date()).catch(() => undefined);
  const heartbeat = setInterval(touch, STALE_MILLISECONDS / 10);
  try {
    await work();
  } finally {
    clearInterval(heartbeat);
    await rm(file, { force: true });
  }
}
