import { copyFile, mkdir, readFile, writeFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { inspect } from "node:util";

import { step } from "../support/commands.mjs";
import { fromRoot } from "../support/paths.mjs";
import { onceFor, sha256 } from "../support/stamp.mjs";
import { buildPreset } from "./cmake.mjs";

const built = (/** @type {string} */ name) => fromRoot("build/wasm", name);
const generated = (name = "") => fromRoot("web/engine/wasm/generated", name);

async function catalogSource() {
  const binary = await readFile(built("typings.wasm"));
  // The query keeps a long-running `npm run dev` from reusing the glue of an earlier build.
  const glue = await import(`${pathToFileURL(built("typings.js"))}?${sha256(binary)}`);
  const native = await glue.default({
    /** @type {(imports: WebAssembly.Imports, receive: (instance: unknown) => void) => object} */
    instantiateWasm(imports, receive) {
      WebAssembly.instantiate(binary, imports).then(({ instance }) => receive(instance));
      return {};
    },
  });
  const print = (/** @type {unknown} */ value) =>
    inspect(value, { depth: null }).replaceAll("Float64Array(0) []", "new Float64Array()");
  return Object.entries(native.catalog())
    .map(([name, value]) => `export const ${name} = ${print(value)} as const;\n`)
    .join("");
}

/**
 * Base64 of the raw binary would gzip a third worse than base64 of the deflated one.
 * @param {string} file
 * @param {Buffer} binary
 */
async function writeBinary(file, binary) {
  const { deflateAsync } = await import("@gfx/zopfli");
  const packed = Buffer.from(await deflateAsync(binary, { numiterations: 15 })).toString("base64");
  await writeFile(file, `export default "${packed}" as string;\n`);
}

/**
 * One of the modules of core/bindings/CMakeLists.txt, as its glue and its binary.
 * @param {string} name
 */
async function packageModule(name) {
  await copyFile(built(`${name}.js`), generated(`${name}.js`));
  await writeFile(generated(`${name}.d.ts`), `export { default } from "./native.js";\n`);
  const binary = await readFile(built(`${name}.wasm`));
  await onceFor(generated(`.${name}`), sha256(binary), () =>
    writeBinary(generated(`${name}-binary.ts`), binary),
  );
}

/** Turns the linker's output into the modules that web/engine imports. */
export async function packageEngine() {
  await mkdir(generated(), { recursive: true });
  await packageModule("training");
  await packageModule("main");
  // Embind also takes byte arrays for a string, but only ever returns strings.
  const typings = await readFile(built("native.d.ts"), "utf8");
  await writeFile(
    generated("native.d.ts"),
    typings.replace(/(type EmbindString =).*/, "$1 string;"),
  );
  await writeFile(generated("catalog.ts"), await catalogSource());
}

/** @param {import("../setup/toolchain.mjs").Toolchain} toolchain */
export async function buildEngine(toolchain) {
  await step("Compiling the engine to WebAssembly (about a minute the first time)", () =>
    buildPreset("wasm", toolchain),
  );
  await packageEngine();
}
