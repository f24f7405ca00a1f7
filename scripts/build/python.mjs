// Packs Pyodide and NumPy for the workbench. web/features/checker/python/pieces.ts has the format.

import { existsSync } from "node:fs";
import { mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { ensureNumpyWheel } from "../setup/numpy.mjs";
import { Failure, step } from "../support/commands.mjs";
import { cacheFolder, fromRoot } from "../support/paths.mjs";
import { sha256 } from "../support/stamp.mjs";
import { importSource } from "./bundle.mjs";

const PIN = "web/features/checker/python/pack.json";
/** Of NumPy's wheel: what no program imports. */
const UNUSED = /\/tests\/|^numpy\/(f2py|_pyinstaller|_core\/(include|lib))\/|\.(pyi|pxd|a)$|\/$/;

/** @param {string} name */
const fromPyodide = (name) => readFile(fromRoot("node_modules/pyodide", name));

/** Pyodide's two scripts as one classic one, since a sandbox starts no module worker. */
async function classicScript() {
  const runtime = String(await fromPyodide("pyodide.asm.mjs"))
    .replaceAll("import.meta.url", '"pack:/"')
    .replace("export default _createPyodideModule;", "");
  const loader = String(await fromPyodide("pyodide.js")).replace(/\/\/# sourceMappingURL.*/, "");
  // Pyodide refuses a worker in which importScripts works.
  return Buffer.from(`"use strict";self.importScripts=undefined;\n${runtime}\n${loader}`);
}

/** fflate writes the same bytes everywhere, which Node's zlib does not. */
async function makePack() {
  const { gzipSync, unzipSync, zipSync } = await import("fflate");
  const wheel = unzipSync(await ensureNumpyWheel(), { filter: ({ name }) => !UNUSED.test(name) });
  const entries = Object.entries(wheel);
  const { info } = JSON.parse(String(await fromPyodide("pyodide-lock.json")));
  const licences = entries
    .filter(([name]) => name.includes(".dist-info/licenses/"))
    .map(([name, text]) => `== ${name} ==\n${Buffer.from(text)}`);
  const notice = await readFile(fromRoot("scripts/build/python-licences.txt"), "utf8");
  const files = {
    "LICENSES.txt": Buffer.from([notice, ...licences].join("\n")),
    "pyodide.js": await classicScript(),
    "pyodide.asm.wasm": await fromPyodide("pyodide.asm.wasm"),
    "python_stdlib.zip": await fromPyodide("python_stdlib.zip"),
    "pyodide-lock.json": Buffer.from(JSON.stringify({ info, packages: {} })),
    ...Object.fromEntries(entries.filter(([name]) => name.startsWith("numpy/"))),
  };
  return gzipSync(zipSync(files, { level: 0, mtime: new Date(2026, 0, 1) }), { mtime: 0 });
}

/** @param {{ sha256: string }} pin */
async function ensurePack(pin) {
  const path = join(cacheFolder(), `python-${pin.sha256.slice(0, 8)}.zip.gz`);
  const cached = existsSync(path) && (await readFile(path));
  if (cached && sha256(cached) === pin.sha256) return cached;
  const pack = await step("Packing Python for the workbench (once)", makePack);
  if (sha256(pack) !== pin.sha256)
    throw new Failure(
      `Python's pack does not match its checksum. If you changed what goes into it, write in ${PIN}:\n` +
        `  "sha256": "${sha256(pack)}", "bytes": ${pack.length}`,
    );
  await writeFile(`${path}.${process.pid}`, pack);
  await rename(`${path}.${process.pid}`, path);
  return Buffer.from(pack);
}

/** Writes dist/python/. */
export async function writePython() {
  const { unzipSync } = await import("fflate");
  const { PIECES, pieceFiles } =
    /** @type {typeof import("../../web/features/checker/python/pieces.ts")} */ (
      await importSource("web/features/checker/python/pieces.ts")
    );
  const pin = JSON.parse(await readFile(fromRoot(PIN), "utf8"));
  const pack = await ensurePack(pin);
  const pieces = PIECES.map((_, index) =>
    pack.toString("base64", index * pin.pieceBytes, (index + 1) * pin.pieceBytes),
  );
  await rm(fromRoot("dist/python"), { recursive: true, force: true });
  await mkdir(fromRoot("dist/python"), { recursive: true });
  for (const [name, text] of Object.entries(pieceFiles(pieces)))
    await writeFile(fromRoot("dist", name), text);
  const name = "LICENSES.txt";
  const licences = unzipSync(gunzipSync(pack), { filter: (file) => file.name === name });
  await writeFile(fromRoot("dist/python", name), licences[name] ?? "");
}
