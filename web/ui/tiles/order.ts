import type { Strings } from "../../content/generated/strings.ts";
import { limits } from "../../engine/wasm/generated/catalog.ts";

// An order lists, for each place, the token that stands there. In a link it is written 0-4-2-3-1.

export const orderSetting = {
  kind: "text",
  label: (text: Strings) => text.common.order,
  longest: 5 * limits.tokens.max,
  default: "",
  place: "own",
} as const;

export const inOrder = (count: number): number[] => Array.from({ length: count }, (_, at) => at);

/** Undefined unless it is an order of this many tokens. */
export function readOrder(written: string, count: number): number[] | undefined {
  const order = (written.match(/\d+/g) ?? []).map(Number);
  const isWhole = order.length === count && inOrder(count).every((at) => order.includes(at));
  return isWhole ? order : undefined;
}

export const writeOrder = (order: readonly number[]): string => order.join("-");

export const swapped = (order: readonly number[], first: number, second: number): number[] =>
  order.map((token) => (token === first ? second : token === second ? first : token));

export const moved = (order: readonly number[], token: number, place: number): number[] =>
  order.filter((other) => other !== token).toSpliced(place, 0, token);
