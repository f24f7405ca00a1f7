import { parseNumber, valuesMeantBy } from "../../support/numbers.ts";

const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";
const LONGEST_ANSWER = 400;
/** Some right answers are float32, and exact to about this. */
const FLOAT_ERROR = 1e-7;

/** 10^-4, 10**-4, 10⁻⁴ and 3 × 10^-4, as 1e-4 and 3e-4. */
const withExponent = (text: string): string =>
  text
    .replace(
      /[⁻⁰¹²³⁴-⁹]+\s*$/,
      (raised) =>
        `^${[...raised.trim()].map((each) => (each === "⁻" ? "-" : SUPERSCRIPTS.indexOf(each))).join("")}`,
    )
    .replace(/[−–]/g, "-")
    .replace(
      /^\s*(-?)(?:([\d.,]+)\s*[x×*·]\s*)?10\s*(?:\^|\*\*)\s*[({]?([+-]?\d+)[)}]?\s*$/i,
      (_, sign, digits = "1", power) => `${sign}${digits}e${power}`,
    );

/** Every number that a student's answer can mean. It may be a fraction or a power of ten. */
export function answersMeantBy(text: string): number[] {
  if (text.length > LONGEST_ANSWER) return [];
  const [above = [], below, extra] = text
    .split(/[/÷]/)
    .map((part) => valuesMeantBy(withExponent(part)));
  if (!below || extra) return extra ? [] : above;
  return above.flatMap((top) => below.map((bottom) => top / bottom)).filter(Number.isFinite);
}

/** How many decimals were typed. A fraction is exact, so it has as many as its value. */
function decimalsOf(text: string, value: number): number {
  const plain = withExponent(text).trim();
  const digits = parseNumber(plain) === value ? plain : value.toExponential();
  const [, decimals = "", exponent = "0"] = /(?:[.,](\d*))?(?:e([+-]?\d+))?$/i.exec(digits) ?? [];
  return decimals.length - Number(exponent);
}

/** Whether a text is the target, rounded or cut short, to at least this many decimals. */
export const isRoundingOf = (text: string, target: number, leastDecimals: number): boolean =>
  answersMeantBy(text).some((value) => {
    const typed = decimalsOf(text, value);
    const unit = 10 ** -Math.max(leastDecimals, typed);
    // A rounding's trailing zeros go without saying: 1 is 0.99998 to two decimals.
    const isRounded = Math.abs(target - value) <= unit / 2 + FLOAT_ERROR;
    const cutOff = Math.sign(target) * (target - value);
    return isRounded || (typed >= leastDecimals && cutOff > 0 && cutOff < unit - FLOAT_ERROR);
  });
