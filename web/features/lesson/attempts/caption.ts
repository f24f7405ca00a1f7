import type { Locale } from "../../../content/locale.ts";
import type { Engine } from "../../../engine/engine.ts";
import type { Scorecard } from "../../../engine/types.ts";
import type { Values, Wish } from "./settings.ts";

/** What was measured for one wish, and whether it holds. */
export function wordsFor(
  engine: Engine,
  locale: Locale,
  { scheme, words, dimensions }: Values,
  card: Scorecard,
  wish: Wish,
): { measure: string; verdict: string } {
  const { holds, ...measured } = card[wish];
  const lastIn = (length: number) =>
    engine.vector({ scheme, dimensions, length, position: words - 1 })[0] ?? 0;
  const [least, most] = holds
    ? [locale.number(measured.least, 3), locale.number(measured.most, 3)]
    : locale.apart(measured.least, measured.most, 3);
  const [here, there] = locale.apart(lastIn(words), lastIn(2 * words), 2);
  const facts = {
    name: locale.text.schemes.names[scheme],
    least,
    most,
    words,
    twice: 2 * words,
    last: words - 1,
    offset: card.offset,
    here,
    there,
  };
  const text = locale.text.attempts.wishes[wish];
  return {
    measure: locale.fill(text.measure, facts),
    verdict: locale.fill(holds ? text.holds : text.fails, facts),
  };
}
