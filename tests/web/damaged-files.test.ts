// Fuzzes the readers of what teachers and students keep: each real sample, cut, spliced and overwritten.

import fc from "fast-check";
import { expect, test } from "vitest";
import { findAnswers } from "../../web/features/lesson/ask/search.ts";
import { open, packageOf, zipOf } from "./class-files.ts";
import { dataFile } from "./helpers.ts";

const handIn = dataFile("released/hand-in-v1.html");
const samples = {
  "hand-in": handIn,
  "sealed hand-in": dataFile("released/hand-in-v1-sealed.html"),
  marking: dataFile("released/marking-v1.json"),
  worksheet: dataFile("reports/moodle-worksheet.csv"),
  "text report": dataFile("reports/moodle-all-columns.txt"),
  "ODS report": dataFile("reports/moodle.ods"),
  "XLSX report": dataFile("reports/openpyxl.xlsx"),
  package: Buffer.from(packageOf({ questions: "Sum? {#2:0.5}\n\nTrue? {T}" })),
  archive: Buffer.from(zipOf({ "Ana_7_assignsubmission_file/a.html": handIn }, { level: 0 })),
};

const inserts = fc.oneof(
  fc.constantFrom("", '"', ",", "\t", "\n", "0", "-1", "1e999", "null", "[]", "{}", "__proto__"),
  fc.uint8Array({ maxLength: 4 }),
);

/** Replaces up to four stretches of the file, each of up to a dozen bytes. */
const damaged = (file) =>
  fc
    .array(fc.tuple(fc.noBias(fc.nat(file.length)), fc.nat(12), inserts), { maxLength: 4 })
    .map((edits) =>
      edits.reduce(
        (bytes, [at, length, insert]) =>
          Buffer.concat([bytes.subarray(0, at), Buffer.from(insert), bytes.subarray(at + length)]),
        file,
      ),
    );

test.each(Object.keys(samples))("a damaged %s is read or named, and gives no odd mark", (name) => {
  fc.assert(
    fc.property(damaged(samples[name]), (file) => {
      const { sources, rows } = open({ file, "ana.html": handIn });
      expect(sources.some((source) => source.file.startsWith("file"))).toBe(true);
      for (const { points = 0, total = 0 } of rows) {
        expect(points).toBeGreaterThanOrEqual(0);
        expect(total).toBeLessThan(Infinity);
      }
    }),
  );
});

test("Ask takes any text, and never gives an answer twice", () => {
  const words = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.constantFrom("rope", "__proto__", "constructor", "√d", "10.000", "(", "\\", "posição"),
  );
  fc.assert(
    fc.property(fc.array(words), (typed) => {
      const found = findAnswers(typed.join(" "));
      expect(found).toEqual([...new Set(found)]);
    }),
  );
});
