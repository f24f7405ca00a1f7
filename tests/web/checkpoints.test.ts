import { createServer } from "node:http";
import fc from "fast-check";
import { afterAll, beforeAll, expect, test } from "vitest";
import {
  listMatrices,
  positionTableIn,
  readMatrix,
} from "../../web/features/checker/array-files/safetensors.ts";
import { hubRanges } from "../../web/features/models/hub.ts";
import { EngineError, readTable } from "../../web/library.ts";
import { dataFile, problemIn } from "./helpers.ts";

function safetensors(entries, data = Buffer.alloc(0)) {
  const header = Buffer.from(JSON.stringify(entries));
  const prefix = Buffer.alloc(8);
  prefix.writeBigUInt64LE(BigInt(header.length));
  return Buffer.concat([prefix, header, data]);
}

const floats = (...values) => Buffer.from(Float32Array.from(values).buffer);
const npy = dataFile("saved-by-numpy.npy");
const edited = (from, to) => Buffer.from(npy.toString("latin1").replace(from, to), "latin1");

test.each([
  [
    "big-endian .npy",
    Buffer.concat([edited("<f4", ">f4").subarray(0, 128), Buffer.from(npy.subarray(128)).swap32()]),
  ],
  [
    "UTF-16 with tabs",
    Buffer.from("\ufeffp\ta\tb\tc\r\npos0\t0\t1\t-0,5\r\n\r\npos1\t0,25\t2\t3\r\n", "utf16le"),
  ],
  ["quoted decimal commas", '"0,0","1,0","-0,5"\n"0,25","2,0","3,0"'],
  [
    "a print with its shape and type",
    "torch.Size([1, 2, 3])\ntensor([[[0., 1., -0.5],\n [0.25, 2., 3.]]], dtype=torch.float64)",
  ],
  ["a list on each line", "[0, 1, −0.5]\n[0.25, 2, 3]"],
])("%s is read", (_, input) => {
  expect(readTable(input)).toEqual({
    rows: 2,
    columns: 3,
    values: Float32Array.of(0, 1, -0.5, 0.25, 2, 3),
  });
});

test.each([
  ["0,1,0,1\n0.8,0.5,0.1\n0.9,0.4,0.2,0.9", { code: "ragged", line: 2 }],
  ["0,1,0,1\n0.8,nan,0.1,1", { code: "not_finite", line: 2 }],
  ["0,1,0,1\n0.8,,0.1,1", { code: "empty_cell", line: 2 }],
  ["0,1,0,1\n0.8,O.5,0.1,1", { code: "not_a_number", line: 2, found: "O.5" }],
  ["#DIV/0!,1,0,1\n0.8,0.5,0.1,1\n0.9,0.4,0.2,1", { code: "not_a_number", line: 1 }],
  [",1,0,1\n0.8,0.5,0.1,1\n0.9,0.4,0.2,1", { code: "ragged", line: 1 }],
  ["[[0, 1],\n[0.8, 0.5", { code: "cut_text", line: 2 }],
  ["[[[0,1],[2,3]],[[4,5],[6,7]]]", { code: "not_a_matrix", found: "(2, 2, 2)" }],
  [Buffer.from("\x80\x04\x95 pickled", "latin1"), { code: "pickle" }],
  [Buffer.from("PK\x03\x04 archive/data.pkl"), { code: "bad_archive" }],
  [npy.subarray(0, 140), { code: "wrong_size" }],
  [edited("(2, 3)", "(9, 9)"), { code: "wrong_size" }],
  [
    Buffer.concat([npy.subarray(0, -4), floats(Number.NaN)]),
    { code: "not_finite", found: "[1, 2]" },
  ],
  [
    safetensors({ pe: { dtype: "F32", shape: [1e9, 1e3], data_offsets: [0, 4e12] } }),
    { code: "cut_file" },
  ],
  [Buffer.alloc(2 ** 26 + 1, "1"), { code: "table_too_large" }],
])("refusal %#", (input, problem) => {
  expect(problemIn(() => readTable(input))).toMatchObject(problem);
});

test("damaged files give a table or a named cause, never another error", () => {
  const names = fc.constantFrom(
    "column-major.npy",
    "bfloat16.safetensors",
    "torch-print.txt",
    "excel-brasil.csv",
  );
  fc.assert(
    fc.property(
      names,
      fc.array(fc.tuple(fc.nat(140), fc.nat(255)), { maxLength: 4 }),
      fc.nat(2000),
      (name, edits, length) => {
        const bytes = dataFile(`tables/${name}`).subarray(0, length);
        for (const [at, byte] of edits) bytes[at] = byte;
        try {
          const { rows, columns, values } = readTable(bytes);
          return values.length === rows * columns && values.every(Number.isFinite);
        } catch (error) {
          return error instanceof EngineError;
        }
      },
    ),
    { numRuns: 5000 },
  );
});

test("a tensor past 4 GB is read by its range, without RoBERTa's two reserved rows", async () => {
  const name = "roberta.embeddings.position_embeddings.weight";
  const start = safetensors({
    ids: { dtype: "I64", shape: [1, 4], data_offsets: [0, 32] },
    [name]: { dtype: "F32", shape: [4, 2], data_offsets: [2 ** 33, 2 ** 33 + 32] },
  });
  const read = async (begin, end) =>
    begin === start.length + 2 ** 33 + 16 ? floats(1, 2, 3, 4) : start.subarray(begin, end);
  expect(await readMatrix(read, positionTableIn(await listMatrices(read)))).toEqual({
    rows: 2,
    columns: 2,
    values: Float32Array.of(1, 2, 3, 4),
  });
});

const MODEL = safetensors(
  { "wpe.weight": { dtype: "F32", shape: [2, 2], data_offsets: [0, 16] } },
  floats(1, 2, 3, 4),
);
const server = createServer((request, response) => {
  const habit = request.url.split("/")[1];
  const [begin, last] = request.headers.range.match(/\d+/g).map(Number);
  if (habit === "redirects") response.writeHead(302, { Location: "/cdn" }).end();
  else if (habit === "ignores") response.end(MODEL);
  else if (habit === "drops")
    response.writeHead(206, { "Content-Length": 8 }).write("abc", () => response.destroy());
  else if (habit === "cdn") response.writeHead(206).end(MODEL.subarray(begin, last + 1));
  else if (habit !== "hangs") response.writeHead(Number(habit)).end();
});
const fromHub = (name, options) =>
  hubRanges(name, { hub: `http://127.0.0.1:${server.address().port}`, ...options });

beforeAll(() => new Promise((listening) => server.listen(0, "127.0.0.1", listening)));
afterAll(() => server.close().closeAllConnections());

test("a table is fetched through a redirect, with progress", async () => {
  const shares = [];
  const read = fromHub("redirects/model", { onProgress: (share) => shares.push(share) });
  expect([...(await readMatrix(read, positionTableIn(await listMatrices(read)))).values]).toEqual([
    1, 2, 3, 4,
  ]);
  expect(shares.at(-1)).toBe(1);
});

test.each([
  ["ignores", "hub_no_ranges"],
  ["404", "hub_missing"],
  ["429", "hub_busy"],
  ["drops", "download_cut"],
])("a server that answers %s gives %s", async (name, code) => {
  await expect(listMatrices(fromHub(name))).rejects.toMatchObject({ code });
});

test("a fetch can be cancelled, and a name cannot leave its path", async () => {
  await expect(
    listMatrices(fromHub("hangs", { signal: AbortSignal.timeout(50) })),
  ).rejects.toMatchObject({ code: "cancelled" });
  expect(problemIn(() => fromHub("../api?x")).code).toBe("bad_model_name");
});
