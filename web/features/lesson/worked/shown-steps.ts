import type { Locale } from "../../../content/locale.ts";

// A student will check a shown step on a calculator, so each number gets the digits that the next
// step needs, where a fixed count would give 7,901.5 for an angle whose sine is shown to five.

/** How far a value can move before it prints differently with this many decimals. */
function slackOf(value: number, decimals: number): number {
  return 10 ** -decimals / 2 - Math.abs(value - Number(value.toFixed(decimals)));
}

/** The fewest decimals, from `least` on, that come within `slack` of the value. */
function decimalsWithin(value: number, slack: number, least: number): number {
  let decimals = least;
  while (decimals < 20 && Math.abs(value - Number(value.toFixed(decimals))) >= slack) decimals++;
  return decimals;
}

/** A cell's divisor, angle and value, such that each follows from the one before as printed. */
export function shownSteps(
  locale: Locale,
  { divisor, angle, value }: { divisor: number; angle: number; value: number },
  decimals = 5,
): Record<"divisor" | "angle" | "value", string> {
  const print = (number: number, count: number) =>
    locale.fixed(number, Number.isInteger(number) ? 0 : count);
  // A sine moves no faster than its angle.
  const angleDecimals = decimalsWithin(angle, slackOf(value, decimals), decimals);
  const divisorSlack = (slackOf(angle, angleDecimals) * divisor) / (2 * angle);
  return {
    divisor: print(divisor, decimalsWithin(divisor, divisorSlack, 2)),
    angle: print(angle, angleDecimals),
    value: locale.fixed(value, decimals),
  };
}
