import type { Locale } from "../../../content/locale.ts";
import type { Decay } from "../../../engine/types.ts";
import { storyOf } from "../story.ts";
import type { Values } from "./settings.ts";

/** A curve that gets back to this share of its start cannot be said to fall. */
const RETURNS = 0.9;

/** What the curve of similarity against offset does, over the offsets in view. */
export function trendOf(locale: Locale, { products, firstRise }: Decay): string {
  const { captions } = locale.text.distance;
  if (firstRise <= 0) return captions.falls;
  const later = Array.from(products).slice(firstRise);
  const [start = 0, peak] = [products[0], Math.max(...later)];
  return locale.fill(peak >= RETURNS * start ? captions.returns : captions.rises, {
    rise: firstRise,
    at: firstRise + later.indexOf(peak),
    peak: locale.fixed(peak),
    start: locale.fixed(start),
  });
}

export function captionOf(locale: Locale, { offset }: Pick<Values, "offset">): string {
  const [first, second] = storyOf(locale).nouns;
  const { apart } = locale.text.distance.captions;
  return locale.fill(apart, { first, second, count: Math.abs(offset) });
}
