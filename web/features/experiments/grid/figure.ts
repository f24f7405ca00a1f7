import type { Engine } from "../../../engine/engine.ts";
import { defaults } from "../../../engine/wasm/generated/catalog.ts";
import type { Look } from "../../../ui/elements/element.ts";
import type { Drawing } from "../../../ui/elements/figure.ts";
import { Glide } from "../../../ui/motion/glide.ts";
import type { Comparison } from "../comparison.ts";
import { RaceFigure } from "../race/race-figure.ts";
import { drawPatches, patchStyles } from "./patches.ts";
import { planOf, sizeStyles, sizeTable, verdictOf } from "./race.ts";
import { BASE, definition, PATCHES, SIDE, type Values } from "./settings.ts";
import { drawSimilarity, similarityStyles } from "./similarity.ts";

export default class Grid extends RaceFigure<Values> {
  static override definition = definition;
  static override styles = [RaceFigure.styles, patchStyles, similarityStyles, sizeStyles];

  constructor() {
    super();
    new Glide(this);
  }

  protected override planIn(look: Look, values: Values): Comparison {
    return planOf(look, values);
  }

  protected override draw(engine: Engine): Drawing {
    const { locale } = this;
    const { part, shuffle, patch } = this.values;
    if (part === "race") {
      return {
        body: this.race(
          engine,
          locale.text.grid.asked,
          (outcomes) => verdictOf(locale, outcomes),
          (outcomes) => sizeTable(locale, outcomes),
        ),
      };
    }
    const { width } = defaults.experiment;
    const waves = { scheme: "sinusoidal", positions: PATCHES, base: BASE } as const;
    const square = engine.internals.gridTable({ ...waves, dimensions: width / 2 }, SIDE);
    if (part === "patches")
      return drawPatches(engine, locale, square, shuffle, (seed) => this.change({ shuffle: seed }));
    const line = engine.table({ ...waves, dimensions: width });
    return drawSimilarity(engine, locale, { line, square }, patch, (picked) =>
      this.change({ patch: picked }),
    );
  }
}
