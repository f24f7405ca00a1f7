import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterEach, beforeEach, expect, test } from "vitest";
import { withLock } from "../../scripts/support/lock.mjs";
import { fromRoot } from "../../scripts/support/paths.mjs";

let folder = "";
let children = [];

/** A process that does this under the lock, and what it says first. */
function contender(work) {
  const program = `
    import { appendFile } from "node:fs/promises";
    import { withLock } from "${pathToFileURL(fromRoot("scripts/support/lock.mjs"))}";
    await withLock("lock", async () => { ${work} });`;
  const child = spawn(process.execPath, ["--input-type=module", "--eval", program], {
    cwd: folder,
  });
  children.push(child);
  return { child, said: once(child.stdout, "data").then(String), exit: once(child, "exit") };
}

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "posenc-"));
  children = [];
});

afterEach(() => {
  for (const child of children) child.kill();
  rmSync(folder, { recursive: true });
});

test("when the holder is killed, its waiters take the lock one at a time", async () => {
  const log = join(folder, "log");
  writeFileSync(log, "");
  const holder = contender(`console.error("held"); for await (const _ of process.stdin);`);
  await once(holder.child.stderr, "data");

  const names = [..."abcdef"];
  const waiters = names.map((name) =>
    contender(
      `console.log("entered"); for (let i = 0; i < 200; i++) await appendFile("log", "${name}");`,
    ),
  );
  for (const { said } of waiters) expect(await said).toContain("Waiting");
  expect(readFileSync(log, "utf8")).toBe("");

  holder.child.kill("SIGKILL");
  for (const { exit } of waiters) expect(await exit).toEqual([0, null]);
  const turns = readFileSync(log, "utf8").match(/(.)\1*/g);
  expect(turns.sort()).toEqual(names.map((name) => name.repeat(200)));
});

test("work that fails gives the lock back", async () => {
  const path = join(folder, "lock");
  await expect(withLock(path, () => Promise.reject(new Error("failed")))).rejects.toThrow("failed");
  expect(await contender("").exit).toEqual([0, null]);
});
