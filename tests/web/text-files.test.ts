import { expect, test } from "vitest";
import { readTable } from "../../web/features/checker/array-files/read.ts";
import { readText } from "../../web/support/files/text.ts";

test.each(["É? {T}", "Qual é?", "Não {F}"])("%s reads the same in every encoding", (text) => {
  const wide = (content) => Buffer.from(content, "utf16le");
  const files = [text, `\ufeff${text}`].flatMap((content) => [
    Buffer.from(content),
    wide(content),
    wide(content).swap16(),
  ]);
  for (const bytes of [...files, Buffer.from(text, "latin1")]) expect(readText(bytes)).toBe(text);
});

test("Windows-1252 keeps the signs that Latin-1 lacks", () => {
  expect(readText(Uint8Array.of(0x93, 0x80, 0x35, 0x94, 0x96, 0xe9))).toBe("“€5”–é");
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
