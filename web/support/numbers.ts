const LONGEST_NUMBER = 400;
const PLAIN = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
const GROUPED = {
  ".": /^[+-]?[1-9]\d{0,2}(\.\d{3})+(,\d+)?$/,
  ",": /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/,
};
const SPACED = /^[+-]?[1-9]\d{0,2}( \d{3})+([.,]\d+)?$/;

export type Separator = "." | ",";

/**
 * A number as people type it, with a decimal point or comma and any minus sign; NaN if it is none.
 * Given the reader's thousands separator, "10.000" is ten thousand in Portuguese and ten in English.
 */
export function parseNumber(text: string, thousands?: Separator): number {
  if (text.length > LONGEST_NUMBER) return Number.NaN;
  let digits = text.normalize("NFKC").trim().replace(/[−–]/g, "-");
  if (/[²³¹⁰-⁹]/.test(text)) return Number.NaN; // NFKC would turn 10² into 102
  if (SPACED.test(digits)) digits = digits.replaceAll(" ", "");
  if (thousands && GROUPED[thousands].test(digits)) digits = digits.replaceAll(thousands, "");
  digits = digits.replace(",", ".");
  const value = PLAIN.test(digits) ? Number(digits) + 0 : Number.NaN;
  return Number.isFinite(value) ? value : Number.NaN;
}

/** "40.000" may be forty or forty thousand: every number that a text can mean, in any language. */
export const valuesMeantBy = (text: string): number[] => [
  ...new Set(
    [parseNumber(text), parseNumber(text, "."), parseNumber(text, ",")].filter(
      (value) => !Number.isNaN(value),
    ),
  ),
];
