import type { Locale } from "../../../content/locale.ts";
import type { Engine } from "../../../engine/engine.ts";
import { angleOf, CLOCKS, ENCODING } from "./dial.ts";
import { WORKED_CLOCK } from "./faces.ts";
import type { Values } from "./settings.ts";

export function captionOf(engine: Engine, locale: Locale, { stage, position }: Values): string {
  const cell = (column: number) => engine.explainSinusoid({ ...ENCODING, position, column });
  const [sine, cosine] = [cell(2 * WORKED_CLOCK), cell(2 * WORKED_CLOCK + 1)];
  return locale.fill(locale.text.clocks.captions[stage], {
    position,
    clock: WORKED_CLOCK,
    speed: angleOf(engine, WORKED_CLOCK, 1),
    angle: sine.angle,
    sine: locale.fixed(sine.value),
    cosine: locale.fixed(cosine.value),
    bits: engine.vector({ scheme: "binary", position, dimensions: CLOCKS.length }).join(" "),
    fastest: locale.number(cell(0).wavelength, 2),
    slowest: locale.number(cell(ENCODING.dimensions - 1).wavelength, 2),
    vector: locale.vector(engine.vector({ ...ENCODING, position }), 1),
  });
}
