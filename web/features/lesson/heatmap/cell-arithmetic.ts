import { html, type TemplateResult } from "lit";
import type { Locale } from "../../../content/locale.ts";
import type { Engine } from "../../../engine/engine.ts";
import type { CellArithmetic, FixedScheme, VectorOptions } from "../../../engine/types.ts";
import { defaults } from "../../../engine/wasm/generated/catalog.ts";
import { shownSteps } from "../worked/shown-steps.ts";

// Each step is a formula of its own, so that a narrow screen can break the line between them.
function sinusoidSteps(
  locale: Locale,
  cell: CellArithmetic,
  position: number,
  base: number,
): TemplateResult {
  const wave = cell.wave === "sin" ? locale.text.common.sine : cell.wave;
  const { angle, value } = shownSteps(locale, cell);
  return html`
    <math displaystyle="true"><mi>${wave}</mi><mspace width="0.2em"></mspace><mfrac>
      <mn>${position}</mn>
      <msup><mn>${locale.editable(base)}</mn><mn>${cell.numerator}/${cell.denominator}</mn></msup>
    </mfrac></math>
    <math><mo>=</mo><mi>${wave}</mi><mtext>(${angle} rad)</mtext></math>
    <math><mo>=</mo><mn class="position">${value}</mn></math>
  `;
}

/** How one number of a fixed scheme comes about. */
export function cellArithmetic(
  engine: Engine,
  locale: Locale,
  options: VectorOptions & { scheme: FixedScheme; column: number },
): TemplateResult {
  const { scheme, position, column, length = 1, base = defaults.table.encoding.base } = options;
  const { arithmetic, padding, otherColumn } = locale.text.schemes;
  const sentence = (text: string) => html`<p class="arithmetic">${text}</p>`;
  if (scheme === "sinusoidal") {
    const cell = engine.explainSinusoid(options);
    if (cell.wave === "padding") return sentence(padding);
    return html`<p class="arithmetic">
      <math><mtext class="position">PE(${position}, ${column})</mtext><mo>=</mo></math>
      ${sinusoidSteps(locale, cell, position, base)}
    </p>`;
  }
  if (column > 0 && (scheme === "index" || scheme === "fraction")) return sentence(otherColumn);
  const value = engine.vector(options)[column] ?? 0;
  return sentence(
    locale.fill(arithmetic[scheme], {
      position,
      column,
      length,
      value,
      bits: position.toString(2),
    }),
  );
}
