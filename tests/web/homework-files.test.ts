import { randomBytes } from "node:crypto";
import fc from "fast-check";
import { unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { localeFor } from "../../web/content/locale.ts";
import { readingHomework } from "../../web/features/checker/array-files/submission.ts";
import { EngineError, readTable } from "../../web/library.ts";
import { finish } from "../../web/support/pieces.ts";
import { dataFile, problemIn } from "./helpers.ts";
import { angle, cells, check, npy, verdictOf, wave } from "./homework.ts";

const paper = (n, d) => cells(n, d, (p, j) => wave(j, angle(p, j >> 1, d)).toFixed(5));
const rows = paper(8, 6);
const csv = rows.join("\n");
const numbered = (each) => each.map((row, p) => `${p},${row}`).join("\n");
const lists = (wrap) => rows.map((row, p) => wrap(`[${row.join(", ")}]`, p)).join("\n");

test.each([
  ["a title and a footer", `My table\n${csv}\n\nby Ana`, [{ code: "lines", found: "1, 11" }]],
  ["a comment", `# saved by savetxt\n${csv}`, [{ code: "lines", found: "1" }]],
  [
    "a header and an index",
    `,0,1,2,3,4,5\n${numbered(rows)}`,
    [{ code: "lines", found: "1" }, { code: "index" }],
  ],
  ["an index alone", numbered(rows), [{ code: "index" }]],
  ["labels", rows.map((row, p) => `pos${p},${row}`).join("\n"), [{ code: "labels" }]],
  ["rows of tensors", lists((row) => `tensor(${row}, grad_fn=<SelectBackward0>)`), []],
  ["rows with a batch axis", lists((row) => `tensor([${row}], device='cuda:0')`), []],
  [
    "numbered rows",
    lists((row, p) => `${p} ${row}`),
    [{ code: "lines", found: "1, 2, 3, 4, 5, 6, … (8)" }],
  ],
  [
    "a prompt",
    `>>> pe[0, :]\narray([${lists((row) => `${row},`)}])`,
    [{ code: "lines", found: "1" }],
  ],
  [
    "a row after the table",
    `[${lists((row) => row)}]\n[${rows[1].join(" ")}]`,
    [{ code: "arrays", found: "#2" }],
  ],
  [
    "a batch in the middle",
    npy([8, 3, 6], rows.flatMap((row) => [row, row, row]).flat()),
    [{ code: "repeats", found: "1" }],
  ],
  [
    "other arrays",
    zipSync({ "pe.npy": npy([8, 6], rows.flat()), "w.npy": npy([1, 2], [1, 2]) }),
    [{ code: "arrays", found: "w" }],
  ],
])("with %s, the table is whole and what was left out is noted", (_, file, notes) => {
  const checked = check(file);
  expect(checked.notes).toEqual(notes);
  expect(checked.table).toEqual({ rows: 8, columns: 6, values: Float32Array.from(rows.flat()) });
});

test("a table of angles keeps its first column, and loses only a real index", () => {
  const angles = cells(8, 6, (p, j) => angle(p, j >> 1, 6).toFixed(5));
  for (const file of [
    angles.join("\n"),
    `0,1,2,3,4,5\n${angles.join("\n")}`,
    `,0,1,2,3,4,5\n${numbered(angles)}`,
  ])
    expect(check(file)).toMatchObject({ shape: [8, 6], diagnosis: { kinds: ["angles"] } });
});

test.each(["#DIV/0!", "#NÚM!", "#N/A", "Err:502", "None"])(
  "a last row of %s is refused",
  (cell) => {
    expect(problemIn(() => check(`${csv}\n${Array(6).fill(cell)}`))).toMatchObject({
      code: "not_a_number",
      line: 9,
    });
  },
);

test("a last column with a heading and no numbers is refused", () => {
  const file = `a,b,c,d,e,f,g\n${rows.map((row) => `${row},`).join("\n")}`;
  expect(problemIn(() => check(file))).toMatchObject({ code: "empty_cell", line: 2 });
});

const ends = (list, join) => [...list.slice(0, 3), "...", ...list.slice(-3)].join(join);
const abridged = (table) =>
  `[${ends(
    table.map((row) => `[${ends(row, ", ")}]`),
    ",\n",
  )}]`;

test("an abridged print is judged on the cells that show, wherever its shape stands", () => {
  const print = abridged(paper(100, 512));
  for (const text of [
    `(100, 512)\n${print}`,
    `array(${print}, shape=(100, 512))`,
    `tensor([${print}])\ntorch.Size([1, 100, 512])`,
  ])
    expect(check(text)).toMatchObject({
      table: { rows: 100, columns: 512 },
      diagnosis: { verdict: "correct" },
      notes: [{ code: "abridged" }],
    });
  const doubled = cells(50, 64, (p, j) => wave(j, angle(p, j, 64)).toFixed(5));
  expect(verdictOf(`(50, 64)\n${abridged(doubled)}`)).toEqual(["mistake", "column-as-pair"]);
  expect(verdictOf(`(101, 512)\n${print}`)).toEqual(["unrecognized"]);
  expect(problemIn(() => readTable(`(100, 512)\n${print}`)).code).toBe("abridged");
});

const frame = (name) => String(Buffer.from(dataFile(`pandas/${name}`)));

test.each(Object.entries(JSON.parse(frame("expected.json")).shapes))(
  "pandas' print in %s is read, and one wrong cell in it is seen",
  (name, [rows, columns]) => {
    const text = frame(name);
    // A notebook's table, copied from the screen, has tabs and another footer.
    const copied = text
      .replace(/\[(\d+) rows x (\d+) columns\]/, "$1 rows × $2 columns")
      .replace(/(?<=\d) +(?=[-\d])/g, "\t");
    const saved = `My table:\r\n${text.replaceAll("\n", "\r\n")}`;
    for (const each of name.includes("abridged") ? [text, saved, copied] : [text, saved])
      expect(check(each)).toMatchObject({
        table: { rows, columns },
        diagnosis: { verdict: "correct" },
      });
    expect(verdictOf(text.replace("0.909297", "0.809297"))[0]).not.toBe("correct");
  },
);

test("a wrapped frame that has lost a row, or a cell, is refused at its line", () => {
  const lines = frame("wrapped.txt").split("\n");
  const without = (at) => problemIn(() => check(lines.toSpliced(at, 1).join("\n")));
  expect(without(9)).toMatchObject({ code: "ragged", line: 10 });
  expect(without(12)).toMatchObject({ code: "ragged", line: 14 });
  const short = frame("wrapped.txt").replace("0.141120 ", "");
  expect(problemIn(() => check(short))).toMatchObject({ code: "ragged", line: 5 });
});

test("without its shape, the advice names the option of the library that printed it", () => {
  const advice = (text) => localeFor("en").explain(problemIn(() => check(text)));
  expect(advice(`tensor(${abridged(paper(50, 64))})`)).toContain("torch.set_printoptions");
  expect(advice(abridged(paper(50, 64)))).toContain("np.set_printoptions");
  expect(advice(frame("abridged.txt").replace(/\[.*/, ""))).toContain("df.to_string()");
});

/** A ZIP whose directory gives its one file this unpacked size. */
function declaring(size, bytes) {
  const zip = Buffer.from(zipSync({ "pe.npy": bytes }));
  zip.writeUInt32LE(size, zip.lastIndexOf("PK\x01\x02") + 24);
  return zip;
}

test("an archive is held to the size that it declares, and that to a limit", () => {
  const file = npy([256, 256], Array(2 ** 16).fill(0));
  expect(readTable(declaring(file.length, file)).rows).toBe(256);
  // Deflate shrinks a thousandfold at most, so only a large file can declare this much.
  const large = randomBytes(2 ** 20);
  expect(problemIn(() => readTable(declaring(2 ** 29, large))).code).toBe("archive_too_large");
  // No more is unpacked than was declared, so the array comes out short.
  expect(problemIn(() => readTable(declaring(1000, file))).code).toBe("wrong_size");
  for (const size of [file.length + 1, 2 ** 29])
    expect(problemIn(() => readTable(declaring(size, file))).code).toBe("bad_archive");
});

test("a pickle that holds anything but data is refused", () => {
  const holding = (program) =>
    zipSync({ "a/data.pkl": Buffer.from(`\x80\x02${program}.`, "latin1") });
  const call = problemIn(() => readTable(holding("cbuiltins\nprint\n)R")));
  expect(call).toMatchObject({ code: "pickle", found: "builtins.print" });
  // A list that holds itself.
  expect(problemIn(() => readTable(holding("]q\0h\0a"))).code).toBe("no_table");
  expect(problemIn(() => readTable(dataFile("pytorch/whole-module.pt"))).code).toBe("pickle");
});

test("a lazy conjugate is read as PyTorch resolves it, and an unknown flag is refused", () => {
  const values = (file) => finish(readingHomework({ file })).table.values;
  const lazy = dataFile("pytorch/conjugated.pt");
  expect(values(lazy)).toEqual(values(dataFile("pytorch/conjugated.npy")));
  const members = unzipSync(lazy);
  const pickle = Buffer.from(members["conjugated/data.pkl"]);
  pickle.write("flip", pickle.indexOf("conj"));
  const flagged = zipSync({ ...members, "conjugated/data.pkl": pickle });
  expect(problemIn(() => values(flagged))).toMatchObject({ code: "tensor_flag", found: "flip" });
});

test.each([
  ["one column", "0.5\n".repeat(3e5), "side_too_long"],
  ["one column from Windows", "1\r\n".repeat(3e6), "side_too_long"],
  ["one row", "0.5,".repeat(2e5), "side_too_long"],
  ["one flat list", `[${"0.5, ".repeat(2e5)}1]`, "side_too_long"],
  ["countless lists", `[${"[1],".repeat(2e6)}]`, "side_too_long"],
  ["words", `${"a,b,".repeat(500)}\n`.repeat(600) + csv, "no_table"],
])("a long text of %s is refused", (_, text, code) => {
  expect(problemIn(() => readTable(text)).code).toBe(code);
});

test("damaged archives and prints give a submission or a named cause, never another error", () => {
  const names = [
    "pytorch/state-dict.pt",
    "pytorch/rope-ids.npz",
    "homework/one-array.npz",
    "homework/torch-abridged.txt",
    "pandas/abridged.txt",
    "pandas/wrapped.txt",
  ];
  const edits = fc.array(fc.tuple(fc.boolean(), fc.nat(650), fc.nat(255)), { maxLength: 4 });
  fc.assert(
    fc.property(fc.constantFrom(...names.map(dataFile)), edits, (whole, changes) => {
      const file = Buffer.from(whole);
      for (const [fromEnd, at, byte] of changes) file[fromEnd ? file.length - 1 - at : at] = byte;
      try {
        const { rows, columns, values } = finish(readingHomework({ file })).table;
        return values.length === rows * columns;
      } catch (error) {
        if (error instanceof EngineError) return true;
        throw error;
      }
    }),
    { numRuns: 3000 },
  );
});
