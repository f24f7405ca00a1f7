import { css, html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Engine } from "../../../engine/engine.ts";
import { defaults } from "../../../engine/wasm/generated/catalog.ts";
import type { Drawing } from "../../../ui/elements/figure.ts";
import { Glide } from "../../../ui/motion/glide.ts";
import { ComparisonFigure } from "../comparison-figure.ts";
import { accuracyOf, type Outcome } from "../outcomes.ts";
import type { Results } from "../results-view.ts";
import { drawAbove } from "./above.ts";
import { experimentOf, LARGER_SIDE, onLarger } from "./experiment.ts";
import { mosaicStyles } from "./mosaic.ts";
import { drawPatches, patchStyles } from "./patches.ts";
import { BASE, definition, PATCHES, SIDE, type Values } from "./settings.ts";
import { drawSimilarity, similarityStyles } from "./similarity.ts";
import { drawVit } from "./vit.ts";

const sizeStyles = css`
  .squares.above { grid-template-columns: repeat(2, minmax(0, 16em)); }
  .sizes td { width: 34%; }
  .sizes td > span { display: grid; grid-template-columns: 3.2em 1fr; gap: 0.4em; align-items: center; text-align: right; white-space: nowrap; }
  .sizes .bar { display: block; }
`;

function sizeTable({ appearance: { locale }, outcomes }: Results): TemplateResult {
  const text = locale.text.grid;
  const cell = ({ entrant }: Outcome, accuracy?: number) =>
    html`<td><span>${accuracy === undefined ? "…" : locale.percent(accuracy)}<span class="bar" style="width:${100 * (accuracy ?? 0)}%;background:${entrant.colour}"></span></span></td>`;
  return html`<table class="sizes">
    <thead><tr><th scope="col">${locale.text.lab.model}</th><th scope="col">${locale.fill(text.trainedOn, { side: SIDE })}</th><th scope="col">${locale.fill(text.testedOn, { side: LARGER_SIDE })}</th></tr></thead>
    <tbody>${outcomes.map((each) => html`<tr><th scope="row">${each.entrant.label}</th>${cell(each, accuracyOf(each))}${cell(each, onLarger(each))}</tr>`)}</tbody>
  </table>`;
}

export default class Grid extends ComparisonFigure<Values> {
  static override definition = definition;
  static override styles = [
    ComparisonFigure.styles,
    patchStyles,
    similarityStyles,
    sizeStyles,
    mosaicStyles,
  ];

  constructor() {
    super();
    new Glide(this);
  }

  protected override experimentOf = experimentOf;
  protected override readonly viewSettings = ["shuffle", "patch"];

  protected override draw(engine: Engine): Drawing {
    const { locale } = this;
    const { part, shuffle, patch } = this.values;
    if (part === "race") {
      const task = guard([locale], () => drawAbove(engine, locale));
      return {
        body: this.drawScene(task, sizeTable),
        below: this.drawQuestion(engine, { hasScores: false }),
      };
    }
    const pick = (picked: number) => this.change({ patch: picked });
    if (part === "vit")
      return drawVit(this.appearance, Math.min(this.width, this.hasSide ? 470 : 300), patch, pick);
    const { width } = defaults.experiment;
    const waves = { scheme: "sinusoidal", positions: PATCHES, base: BASE } as const;
    const square = engine.gridTable({ ...waves, dimensions: width / 2 }, SIDE);
    if (part === "patches")
      return drawPatches(engine, locale, square, shuffle, (seed) => this.change({ shuffle: seed }));
    const line = engine.table({ ...waves, dimensions: width });
    return drawSimilarity(engine, locale, { line, square }, patch, pick);
  }
}
