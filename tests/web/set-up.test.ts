import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ensureToolchain } from "../../scripts/setup/toolchain.mjs";

// Stands in for micromamba: logs its call, makes the prefix, and fails once if told to.
const INSTALLER = `#!/bin/sh
here=$(dirname "$0")
echo "$@" >> "$here/calls"
mkdir -p "$4"
if [ -e "$here/interrupt" ]; then rm "$here/interrupt"; touch "$4/half-written"; exit 130; fi
`;

let cache = "";
let where = {};
let release = {};
const server = createServer((request, response) => {
  const body = request.url.endsWith(".sha256") ? release.digest : release.program;
  response.writeHead(body ? 200 : 404).end(body);
});

const calls = (folder = cache) => readFileSync(join(folder, "calls"), "utf8").trim().split("\n");

beforeEach(async () => {
  vi.spyOn(console, "log").mockImplementation(() => {});
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  cache = mkdtempSync(join(tmpdir(), "posenc-"));
  where = { cache, searchPath: "", release: `http://127.0.0.1:${server.address().port}` };
  release = {
    program: INSTALLER,
    digest: `${createHash("sha256").update(INSTALLER).digest("hex")}\n`,
  };
});

afterEach(async () => {
  rmSync(cache, { recursive: true });
  server.closeAllConnections();
  await new Promise((closed) => server.close(closed));
});

test("with no installer on PATH, micromamba is fetched, and the environment is made once", async () => {
  const [{ prefix }] = await Promise.all([ensureToolchain(where), ensureToolchain(where)]);
  expect(calls()).toHaveLength(1);
  expect(calls()[0]).toContain(
    `--prefix ${prefix} --override-channels --channel conda-forge emscripten=3.1.58`,
  );
});

test.each(["micromamba", "mamba", "conda"])(
  "%s on PATH is used, and nothing is fetched",
  async (name) => {
    const folder = join(cache, "bin");
    mkdirSync(folder);
    writeFileSync(join(folder, name), INSTALLER, { mode: 0o755 });
    await ensureToolchain({ ...where, searchPath: folder });
    expect(calls(folder)).toHaveLength(1);
    expect(existsSync(join(cache, "micromamba"))).toBe(false);
  },
);

test.each([
  [{ program: `${INSTALLER}# tampered` }, /does not match its published SHA-256/],
  [{ digest: undefined }, /answered 404/],
])("a bad download is not kept, and the message says what to install", async (fault, cause) => {
  Object.assign(release, fault);
  const { message } = await ensureToolchain(where).catch((error) => error);
  expect(message).toMatch(cause);
  expect(message).toContain("Install micromamba, mamba or conda");
  expect(readdirSync(cache)).toEqual([]);
});

test("an interrupted set-up, with its lock left behind, starts clean on the next run", async () => {
  writeFileSync(join(cache, "interrupt"), "");
  await expect(ensureToolchain(where)).rejects.toThrow("exit code 130");
  const half = readdirSync(cache).find((name) => name.startsWith("toolchain-"));
  writeFileSync(join(cache, `${half}.lock`), String(2 ** 30));
  const { prefix } = await ensureToolchain(where);
  expect(readdirSync(prefix)).toEqual([".complete"]);
});
