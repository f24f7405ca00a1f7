import { expect, test } from "vitest";
import { contents } from "../../web/content/index.ts";
import { readTable } from "../../web/features/checker/array-files/read.ts";
import { readQuestions } from "../../web/library.ts";
import { readProse } from "../../web/support/files/prose.heavy.ts";

const SHORT = ["É? {T}", "Qual é?", "Não {F}"];
const wide = (text) => [Buffer.from(text, "utf16le"), Buffer.from(text, "utf16le").swap16()];

test.each(SHORT)("%s reads the same in every encoding", (text) => {
  const marked = `\ufeff${text}`;
  const files = [
    Buffer.from(text),
    Buffer.from(marked),
    ...wide(marked),
    Buffer.from(text, "latin1"),
  ];
  for (const bytes of files) expect(readProse(bytes)).toBe(text);
});

test.each(SHORT.slice(1))("%s reads the same in UTF-16 with no mark", (text) => {
  for (const bytes of wide(text)) expect(readProse(bytes)).toBe(text);
});

// jschardet picks the byte order that gives more letters, and swapped signs are Chinese ones.
test("UTF-16 with no mark and hardly a letter is refused", () => {
  for (const bytes of wide("É? {T}"))
    expect(readQuestions(bytes)).toMatchObject({ questions: [], problems: [{ line: 1 }] });
});

test("the lesson's accented sentences read the same in each encoding", () => {
  const sentences = JSON.stringify(contents["pt-BR"].questions)
    .split(/"|(?<=[.?]) /)
    .filter((text) => /^[ -~À-ÿ]{20,}$/.test(text) && /[À-ÿ]/.test(text));
  expect(sentences.length).toBeGreaterThan(100);
  const misread = sentences.filter((text) =>
    [
      Buffer.from(text),
      Buffer.from(text, "latin1"),
      Buffer.from(`\ufeff${text}`, "utf16le"),
      Buffer.from(text, "utf16le"),
    ].some((bytes) => readProse(bytes) !== text),
  );
  expect(misread).toEqual([]);
});

test.each(["utf8", "latin1"])("in %s, a first accent on the last line is read", (encoding) => {
  const text = `${"Plain words. {T}\n\n".repeat(20_000)}Não é. {F}`;
  expect(readProse(Buffer.from(text, encoding)).slice(-10)).toBe("Não é. {F}");
});

test("Windows-1252 keeps the signs that Latin-1 lacks", () => {
  expect(readProse(Uint8Array.of(0x93, 0x80, 0x35, 0x94, 0x96, 0xe9))).toBe("“€5”–é");
});

test.each([
  ["only where a comma needs it", '0,1,0\n"0,5","-0,25",1\n"0,75","0,125","0,5"'],
  ["between spaces", '"0"  "1" "0"\n"0.5" "-0.25" "1"\n"0.75" "0.125"  "0.5"'],
])("a table's cells may be quoted %s", (_, text) => {
  expect([...readTable(text).values]).toEqual([0, 1, 0, 0.5, -0.25, 1, 0.75, 0.125, 0.5]);
});

test("a stray quote in a table's last row is refused, not dropped", () => {
  expect(() => readTable('0.1,0.2,0.3\n0.4,0.5,0.6\n0.7,0.8,"0.9')).toThrow(/at line 3/);
});
