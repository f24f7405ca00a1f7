import { expect, test } from "vitest";
import { Locale, localeFor } from "../../web/content/locale.ts";
import { parseNumber } from "../../web/support/numbers.ts";

const [en, pt] = [localeFor("en"), localeFor("pt")];

test("a count picks its plural form, and 0 never reads as a singular", () => {
  const forms = (template) => [0, 1, 2, 1e6].map((count) => pt.fill(template, { count }));
  expect(forms(pt.text.builder.read)).toEqual([
    "Nenhuma questão foi lida.",
    "1 questão foi lida.",
    "2 questões foram lidas.",
    "1.000.000 questões foram lidas.",
  ]);
  expect(forms(pt.text.lab.stepBy)).toEqual([
    "+0 passos",
    "+1 passo",
    "+2 passos",
    "+1.000.000 passos",
  ]);
});

test("separators and sizes are the language's own", () => {
  expect([en.decimal, en.thousands, pt.decimal, pt.thousands]).toEqual([".", ",", ",", "."]);
  const sizes = (locale) =>
    [64, 1000, 67_108_864, 4e12].map((count) => locale.bytes(count).replace(/\s/, " "));
  expect(sizes(en)).toEqual(["64 bytes", "1 kB", "67.1 MB", "4 TB"]);
  expect(sizes(pt)).toEqual(["64 bytes", "1 kB", "67,1 MB", "4 TB"]);
});

test("a language that groups digits with spaces, or has digits of its own, reads numbers", () => {
  const [french, arabic] = [new Locale("fr"), new Locale("ar-EG")];
  expect(parseNumber(french.fixed(10000.5), french.thousands)).toBe(10000.5);
  expect(parseNumber(arabic.fixed(10000.5), arabic.thousands)).toBe(10000.5);
});
