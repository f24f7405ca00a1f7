import { strFromU8, strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { listZip, MOST_ZIP_ENTRIES, unpack } from "../../web/support/files/zip.ts";

const TEXTS = ["first ", "second ", "third "].map((word) => word.repeat(50));
const zipOf = () =>
  Buffer.from(zipSync(Object.fromEntries(TEXTS.map((text, at) => [`${at}.txt`, strToU8(text)]))));
const textsIn = (zip) => unpack(zip, listZip(zip)).map((bytes) => bytes && strFromU8(bytes));

test("entries with one name are listed with their sizes, and each is unpacked", () => {
  const zip = Buffer.from(zipOf().toString("latin1").replaceAll("2.txt", "0.txt"), "latin1");
  expect(listZip(zip).map(({ name, size }) => `${name} ${size}`)).toEqual([
    "0.txt 300",
    "1.txt 350",
    "0.txt 300",
  ]);
  expect(textsIn(zip)).toEqual(TEXTS);
});

test("a damaged entry spoils no other", () => {
  const zip = zipOf();
  zip[zip.indexOf("1.txt") + "1.txt".length] = 0xff; // no such kind of block
  expect(textsIn(zip)).toEqual([TEXTS[0], undefined, TEXTS[2]]);
});

test("a directory that is cut off or too long is refused", () => {
  expect(listZip(zipOf().subarray(0, 100))).toBe("damaged");
  const many = (length) =>
    zipSync(Object.fromEntries(Array.from({ length }, (_, at) => [at, new Uint8Array()])), {
      level: 0,
    });
  expect(listZip(many(MOST_ZIP_ENTRIES))).toHaveLength(MOST_ZIP_ENTRIES);
  expect(listZip(many(MOST_ZIP_ENTRIES + 1))).toBe("too_large");
});
