import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, test } from "vitest";
import { fromRoot, root } from "../../scripts/support/paths.mjs";
import { PIECES } from "../../web/features/checker/python/pieces.ts";
import { snippetsOf } from "../snippets.ts";

const PROGRAM = `import { loadEngine, readQuestions } from "posenc";
loadEngine().then((engine) => {
  const vector = engine.vector({ scheme: "sinusoidal", position: 3, dimensions: 3 });
  console.log(vector[0]?.toFixed(5), readQuestions(new TextEncoder().encode("q {T}")).questions[0]?.kind);
});
`;

const folder = mkdtempSync(join(tmpdir(), "posenc-"));
const command = join(folder, "node_modules/.bin/posenc");
const inFolder = (program, ...args) =>
  execFileSync(program, args, { cwd: folder, encoding: "utf8", stdio: "pipe" });
const tool = (name) => fromRoot("node_modules/.bin", name);

/** The tarball by default. POSENC_INSTALL=git installs the last commit instead, which builds it. */
beforeAll(() => {
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  const pack = () =>
    inFolder("npm", "pack", "--ignore-scripts", "--silent", root).trim().split("\n").at(-1);
  const source =
    process.env.POSENC_INSTALL === "git" ? `git+${pathToFileURL(root)}` : `./${pack()}`;
  inFolder("npm", "install", "--no-audit", source);
  writeFileSync(join(folder, "main.js"), PROGRAM);
}, 900_000);

afterAll(() => rmSync(folder, { recursive: true }));

test("the library works in Node, and when bundled by Vite", () => {
  expect(inFolder(process.execPath, "main.js")).toBe("0.14112 truefalse\n");
  writeFileSync(join(folder, "index.html"), '<script type="module" src="./main.js"></script>');
  writeFileSync(
    join(folder, "vite.config.js"),
    'export default { build: { modulePreload: false, rolldownOptions: { output: { entryFileNames: "app.js" } } } };',
  );
  inFolder(tool("vite"), "build");
  expect(inFolder(process.execPath, "dist/app.js")).toBe("0.14112 truefalse\n");
});

test("the snippets of docs/library.md run", () => {
  const program = `${snippetsOf("library", "js").join("")} console.log(run.parameterCount > 0);`;
  expect(inFolder(process.execPath, "--input-type=module", "--eval", program)).toBe("true\n");
});

test.each(["nodenext", "preserve"])(
  "its types hold under --module %s, and catch a wrong scheme",
  (module) => {
    const errorsIn = (source) => {
      writeFileSync(join(folder, "main.ts"), source);
      return spawnSync(
        tool("tsc"),
        ["--strict", "--noEmit", "--target", "es2022", "--module", module, "main.ts"],
        { cwd: folder, encoding: "utf8" },
      ).stdout;
    };
    expect(errorsIn(PROGRAM)).toBe("");
    expect(errorsIn(PROGRAM.replace("sinusoidal", "sine"))).toContain('"sine"');
  },
);

test("posenc serves the lesson and its Python on loopback, and nothing else", async () => {
  const server = spawn(command, ["--port", "0", "--lang", "en"]);
  try {
    const [address] = String((await once(server.stdout, "data"))[0]).match(
      /http:\/\/127\.0\.0\.1:\d+\//,
    );
    const page = await (await fetch(`${address}?lang=en`)).text();
    const part = await fetch(address + page.match(/src="(parts\/[^"]+)"/)[1]);
    expect([part.status, part.headers.get("Content-Type")]).toEqual([200, "text/javascript"]);
    const parts = readdirSync(join(folder, "node_modules/posenc/dist/parts"));
    for (const name of ["posenc.js", ...PIECES, ...parts.map((each) => `parts/${each}`)])
      expect((await fetch(address + name, { method: "HEAD" })).status, name).toBe(200);
    expect((await fetch(`${address}lib/command.js`)).status).toBe(404);
  } finally {
    server.kill();
  }
});

test("posenc explains itself, and a mistake", () => {
  expect(inFolder(command, "--help", "--lang", "pt")).toContain("Uso:");
  expect(
    spawnSync(command, ["--port", "http", "--lang", "en"], { encoding: "utf8" }),
  ).toMatchObject({ status: 2, stderr: expect.stringContaining("0 to 65,535") });
});

test.each([
  ["paper.csv", 0, "correct"],
  ["split.csv", 0, "convention"],
  ["degrees.csv", 1, "mistake"],
  ["random.csv", 1, "unrecognized"],
  ["numpy-print-abridged.txt", 2, "refused"],
  ["missing.csv", 2, "refused"],
])("posenc check %s exits with %d", (name, status, verdict) => {
  const check = (...flags) =>
    spawnSync(command, ["check", fromRoot("tests/data/tables", name), ...flags], {
      encoding: "utf8",
    });
  expect(JSON.parse(check("--json").stdout).verdict).toBe(verdict);
  const report = check("--lang", "pt-BR");
  expect(report.status).toBe(status);
  expect(report.stdout + report.stderr).toMatch(/tabela|arquivo/i);
});

test("posenc check gives several files a row each, and exits with the worst", () => {
  const [input, ...outputs] = ["x", "y-rope", "y-head-axis"].map((name) =>
    fromRoot(`tests/data/homework/${name}.npy`),
  );
  const flags = ["--input", input, "--time-axis", "2", "--base", "10000", "--lang", "en"];
  const { status, stdout } = spawnSync(command, ["check", ...outputs, ...flags], {
    encoding: "utf8",
  });
  expect(stdout).toMatch(/^.*y-rope.*Correct.*\n.*y-head-axis.*wrong axis.*\n$/);
  expect(status).toBe(1);
});

test("posenc check exits with 3 where it depends, until --expect settles it", () => {
  const file = fromRoot("tests/data/reported/cosine-twice.csv");
  const statuses = [[], ["--expect", "rope"], ["--expect", "table"], ["--expect", "x"]].map(
    (flags) => spawnSync(command, ["check", file, ...flags]).status,
  );
  expect(statuses).toEqual([3, 0, 1, 2]);
});

test("posenc check --json keeps the fields of version 1", () => {
  const report = inFolder(command, "check", fromRoot("tests/data/tables/split.csv"), "--json");
  const released = readFileSync(fromRoot("tests/data/released/check-v1.json"), "utf8");
  expect(JSON.parse(report)).toMatchObject(JSON.parse(released));
});

test("posenc check --json keeps the fields that it gives for a function", () => {
  const [output, input] = ["y-half-split", "x"].map((name) =>
    fromRoot(`tests/data/homework/${name}.npy`),
  );
  const report = inFolder(command, "check", output, "--input", input, "--json");
  const released = readFileSync(fromRoot("tests/data/released/check-v1-function.json"), "utf8");
  expect(JSON.parse(report)).toMatchObject(JSON.parse(released));
});

test("the package brings Python, with its licences", () => {
  const read = (name) => readFileSync(join(folder, "node_modules/posenc/dist", name), "utf8");
  for (const name of PIECES) expect(read(name)).toMatch(/^document\.currentScript/);
  expect(read("python/LICENSES.txt")).toMatch(/Pyodide.*PYTHON SOFTWARE.*NumPy Developers/s);
});

test("the script carries its dependencies' licences", () => {
  const script = readFileSync(join(folder, "node_modules/posenc/dist/posenc.js"), "utf8");
  for (const name of [
    "chart.js",
    "lit-html",
    "comlink",
    "fflate",
    "papaparse",
    "dompurify",
    "temml",
  ])
    expect(script).toMatch(new RegExp(`== .*${name} \\d.* ==`));
  expect(script).toContain("Eigen, under the Mozilla Public License");
});
