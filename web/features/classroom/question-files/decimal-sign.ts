import { parseNumber, type Separator, valuesMeantBy } from "../../../support/numbers.ts";

/** The thousands separator of a file, if the numbers that can mean only one thing agree on it. */
export function thousandsOf(numbers: readonly string[]): Separator | undefined {
  const shown = new Set(
    numbers.flatMap((text) => {
      const signs: string[] = valuesMeantBy(text).length === 1 ? (text.match(/[.,]/g) ?? []) : [];
      const last = signs.at(-1);
      if (!last) return [];
      // A decimal sign comes last, and only once.
      return signs.indexOf(last) < signs.length - 1 ? [last] : [last === "," ? "." : ","];
    }),
  );
  return shown.size === 1 ? ([...shown][0] as Separator) : undefined;
}

/** None, one, or for "10,000" in a file that does not show its separator, two: 10 comes first. */
export function valuesIn(text: string, thousands: Separator | undefined): number[] {
  const values = valuesMeantBy(text);
  return values.length > 1 && thousands ? [parseNumber(text, thousands)] : values;
}

/** Both values of such a number, written so that neither can be misread. */
export const bothReadings = (text: string): [string, string] => {
  const [decimal = 0, whole] = valuesMeantBy(text);
  const sign = text.includes(",") ? "," : ".";
  return [
    Number.isInteger(decimal) ? `${decimal}` : decimal.toFixed(4).replace(".", sign),
    `${whole}`,
  ];
};
