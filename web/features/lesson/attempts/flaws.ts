// What each attempt's picture measures, and the sentence that says it.

import type { Locale } from "../../../content/locale.ts";
import type { Engine } from "../../../engine/engine.ts";
import { cellOf, rowOf, tableOf } from "../../../engine/tables.ts";
import { inOrder } from "../../../ui/tiles/order.ts";
import { storyOf } from "../story.ts";
import type { Values } from "./settings.ts";

/** Vectors with a cosine of at least this are said to be hard to tell apart. */
const ALIKE = 0.9;

/** Two words, alone and with the same count added to each. */
export function drowningOf(engine: Engine, locale: Locale, { dimensions, position }: Values) {
  const { nouns } = storyOf(locale);
  const embeddings = engine.embed({ words: nouns, dimensions });
  const count = engine.vector({ scheme: "index", dimensions, position });
  const { sums } = engine.trace({ embeddings, positions: tableOf([count, count]) });
  const [before = 0, after = 0] = [embeddings, sums].map((first) =>
    cellOf(engine.compareRows({ first, measure: "cosine" }), 0, 1),
  );
  const { drowned, afloat } = locale.text.attempts.count;
  const caption = locale.fill(after >= ALIKE && after > before ? drowned : afloat, {
    position,
    first: nouns[0],
    second: nouns[1],
    before: locale.fixed(before),
    after: locale.fixed(after),
  });
  return { nouns, embeddings, sums, before, after, caption };
}

/** The values of the lesson's sentence, alone and as the start of a longer text. */
export function fractionsOf(engine: Engine, locale: Locale, { words: length }: Values) {
  const { words } = storyOf(locale);
  const valuesIn = (positions: number) =>
    engine.table({ scheme: "fraction", positions, dimensions: 1 }).values;
  const [short, long] = [valuesIn(words.length), valuesIn(length)];
  const position = words.length - 1;
  const caption = locale.fill(locale.text.attempts.fraction.caption, {
    word: words[position] ?? "",
    position,
    length,
    here: locale.number(short[position] ?? 0, 2),
    there: locale.number(long[position] ?? 0, 2),
  });
  return { words, short, long, position, caption };
}

/** A position's bits, beside those of the one before and of the far one that is most like it. */
export function jumpOf(engine: Engine, locale: Locale, { words, dimensions, position }: Values) {
  const text = locale.text.attempts.bits;
  const bits = Math.min(dimensions, (words - 1).toString(2).length);
  const table = engine.table({ scheme: "binary", positions: words, dimensions: bits });
  const flipsTo = (other: number) =>
    rowOf(table, other).filter((value, bit) => value !== cellOf(table, position, bit)).length;
  const gapTo = (other: number) => Math.abs(other - position);
  const [far = 0] = inOrder(words)
    .filter((other) => gapTo(other) > 1)
    .sort((a, b) => flipsTo(a) - flipsTo(b) || gapTo(b) - gapTo(a));
  const before = position - 1;
  const caption = locale.fill(flipsTo(before) > flipsTo(far) ? text.jumps : text.steps, {
    before,
    position,
    far,
    gap: gapTo(far),
    near: locale.fill(text.differ, { count: flipsTo(before) }),
    distant: locale.fill(text.differ, { count: flipsTo(far) }),
  });
  return { table, position, far, flipsTo, caption };
}
