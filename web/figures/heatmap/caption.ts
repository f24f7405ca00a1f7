import type { Locale } from "../../content/locale.ts";
import type { Engine } from "../../engine/engine.ts";
import { readColumn, type TableSource } from "../../engine/tables.ts";
import type { Values } from "./settings.ts";

/** A wave is called slow if it is at least this many times as long as pair 0's. */
const SLOW = 10;

export function captionOf(
  engine: Engine,
  locale: Locale,
  values: Values,
  source: TableSource,
): string {
  const { captions } = locale.text.heatmap;
  const { scheme, positions, column } = values;
  const cell =
    scheme === "sinusoidal" ? engine.explainSinusoid({ ...values, position: 0 }) : undefined;
  if (!cell || cell.wave === "padding") {
    const cells = readColumn(source, column);
    return locale.fill(captions.values, {
      column,
      count: new Set(cells).size,
      positions,
      largest: Math.max(...cells),
    });
  }
  const comesRound = cell.wavelength <= positions - 1;
  const sentences = [
    captions[cell.wave === "sin" ? "sine" : "cosine"],
    comesRound ? captions.repeats : cell.divisor >= SLOW ? captions.slow : captions.short,
  ];
  const wavelength = locale.number(cell.wavelength, 3);
  return locale.sentences(sentences, { column, positions, pair: cell.pair, wavelength });
}
