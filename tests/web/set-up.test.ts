import { spawnSync } from "node:child_process";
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
import { condaPlatform, requireEmscriptenPlatform } from "../../scripts/setup/platform.mjs";
import { ensurePageToolchain, nativePackages } from "../../scripts/setup/toolchain.mjs";
import { fromRoot } from "../../scripts/support/paths.mjs";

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
  const [{ prefix }] = await Promise.all([ensurePageToolchain(where), ensurePageToolchain(where)]);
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
    await ensurePageToolchain({ ...where, searchPath: folder });
    expect(calls(folder)).toHaveLength(1);
    expect(existsSync(join(cache, "micromamba"))).toBe(false);
  },
);

test.each([
  [{ program: `${INSTALLER}# tampered` }, /does not match its published SHA-256/],
  [{ digest: undefined }, /answered 404/],
])("a bad download is not kept, and the message says what to install", async (fault, cause) => {
  Object.assign(release, fault);
  const { message } = await ensurePageToolchain(where).catch((error) => error);
  expect(message).toMatch(cause);
  expect(message).toContain("Install micromamba, mamba or conda");
  expect(readdirSync(cache)).toEqual([expect.stringMatching(/\.lock$/)]);
});

test("an interrupted set-up starts clean on the next run", async () => {
  writeFileSync(join(cache, "interrupt"), "");
  await expect(ensurePageToolchain(where)).rejects.toThrow("exit code 130");
  const { prefix } = await ensurePageToolchain(where);
  expect(readdirSync(prefix)).toEqual([".complete"]);
});

test("the page's environment has nothing that only tests need", async () => {
  await ensurePageToolchain(where);
  expect(calls()[0]).not.toMatch(/compiler|catch2|nlohmann|clang/);
});

test.each([
  ["linux", "x64", true],
  ["darwin", "x64", false],
  ["darwin", "arm64", false],
])("%s %s is supported; with cxx-compiler: %s", (platform, arch, hasIt) => {
  requireEmscriptenPlatform({ platform, arch });
  expect(nativePackages(condaPlatform({ platform, arch })).includes("cxx-compiler=2.0")).toBe(
    hasIt,
  );
});

test.each([
  ["linux", "arm64", /no Emscripten for linux arm64.*--own-toolchain/s],
  ["freebsd", "x64", /no toolchain for freebsd x64.*--own-toolchain/s],
  ["win32", "x64", /inside WSL/],
])("npm start on %s %s says what to do, and installs nothing", (platform, arch, advice) => {
  const disguise = `Object.defineProperties(process, ${JSON.stringify({
    platform: { value: platform },
    arch: { value: arch },
  })})`;
  // The installer is a stand-in that fails, so a start that goes ahead downloads nothing.
  writeFileSync(join(cache, "micromamba"), "#!/bin/sh\nexit 1\n", { mode: 0o755 });
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ["--import", `data:text/javascript,${disguise}`, fromRoot("scripts/start.mjs")],
    { encoding: "utf8", env: { POSENC_CACHE: cache, PATH: "" } },
  );
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  expect(stderr).toMatch(advice);
  expect(readdirSync(cache)).toEqual(["micromamba"]);
});
