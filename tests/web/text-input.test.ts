import { expect, test } from "vitest";
import { localeFor } from "../../web/content/locale.ts";
import { splitWords } from "../../web/engine/tokens/words.ts";
import { parseNumber } from "../../web/support/numbers.ts";

test.each([
  ["Eu comi, antes!", ["Eu", "comi", "antes"]],
  ["na\u0303o e\u0301", ["não", "é"]],
  ["guarda-chuva dá-lo-ei a - b c- d", ["guarda-chuva", "dá-lo-ei", "a", "b", "c", "d"]],
  ["sim—não", ["sim", "não"]],
  ["don't d’água 3,14", ["don't", "d’água", "3,14"]],
  ["oi👋🏽 👨‍👩‍👧 🇧🇷", ["oi", "👋🏽", "👨‍👩‍👧", "🇧🇷"]],
  ["我喜欢猫。", ["我", "喜欢", "猫"]],
  ["<b>oi</b>", ["b", "oi", "b"]],
  ["pa\u00adlavra\r\nnova", ["palavra", "nova"]],
  [" ?! … ", []],
  ["U.S.A. fim.Início", ["U", "S", "A", "fim", "Início"]],
  ["", []],
])("%j has the words %j", (sentence, words) => {
  expect(splitWords(sentence)).toEqual(words);
});

test.each([
  ["0,14", undefined, 0.14],
  [" 0.14 ", undefined, 0.14],
  ["−0,99", undefined, -0.99],
  ["1e-4", undefined, 1e-4],
  [",5", undefined, 0.5],
  ["10 000", undefined, 10000],
  ["10.000", ".", 10000],
  ["10.000", ",", 10],
  ["10,000", ",", 10000],
  ["1.234,5", ".", 1234.5],
  ["0.125", ".", 0.125],
  ["2,5", ",", 2.5],
])("%j with thousands %j is %d", (text, thousands, value) => {
  expect(parseNumber(text, thousands)).toBe(value);
});

test.each(["", "abc", "1,2,3", "0x10", "Infinity", "1e999", "12px", "10²", "1 2", "-"])(
  "%j is not a number",
  (text) => {
    expect(parseNumber(text)).toBeNaN();
  },
);

test("the language comes from the first tag that posenc speaks", () => {
  expect(["pt", "PT-pt", "pt_BR"].map((tag) => localeFor("fr", tag).tag)).toEqual([
    "pt-BR",
    "pt-BR",
    "pt-BR",
  ]);
  expect(localeFor(null, "", "de").tag).toBe("en");
});

test("numbers and refusals follow the language", () => {
  const [pt, en] = [localeFor("pt"), localeFor("en")];
  expect([pt.fixed(0.14112), pt.fixed(-0.001), pt.number(-1234.5, 3), pt.number(2.5e-7)]).toEqual([
    "0,14",
    "0,00",
    "−1.235",
    "2,5 × 10⁻⁷",
  ]);
  const problem = { code: "out_of_range", range: { min: 1, max: 8192, whole: true } };
  expect(pt.explain(problem)).toBe("Use um número inteiro de 1 a 8.192.");
  expect(en.explain(problem)).toBe("Use a whole number from 1 to 8,192.");
  expect(en.fill("{word} {count}", { word: "{count}$&", count: 2 })).toBe("{count}$& 2");
});
