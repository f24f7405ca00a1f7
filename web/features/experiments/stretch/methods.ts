import { css, html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Locale } from "../../../content/locale.ts";
import { swatch } from "../../../ui/chart/legend.ts";
import type { Series } from "../../../ui/chart/spec.ts";
import { inForm } from "../../../ui/controls/chips.ts";
import type { Appearance } from "../../../ui/elements/element.ts";
import { schemeSeries, variantSeries } from "../../../ui/styles/schemes.ts";
import type { Method } from "./experiment.ts";
import { type Scaling, scalings } from "./job.ts";

export const methods: Method[] = [...scalings, "alibi"];

/** As core/encoding/rope_scaling.cpp computes them. The note under the list names the letters. */
const formulasIn = (locale: Locale): Record<Method, TemplateResult> => ({
  none: html`θ = b<sup>−2i/d</sup>`,
  linear: html`θ → θ / s`,
  ntk: html`b → b · s<sup>d/(d−2)</sup>`,
  yarn: html`<span>θ → θ · (1 − r + r/s);</span> <span>q, k × (1 + ${locale.number(0.1)} ln s)</span>`,
  alibi: html`q · k / √d − m · |Δ|`,
});

export const methodStyles = css`
  .methods legend { position: absolute; clip-path: inset(50%); }
  .method { position: relative; display: grid; grid-template-columns: 24px minmax(0, 1fr) auto; gap: 0 0.5em; align-items: center; margin-bottom: 2px; padding: 0.2em 0.5em; border: 1px solid transparent; border-radius: 8px; font-size: 0.875em; line-height: 1.25; }
  label.method { border-color: var(--line); }
  label.method:hover { border-color: var(--accent); }
  .method input { position: absolute; inset: 0; width: 100%; height: 100%; margin: 0; opacity: 0; cursor: pointer; }
  .method:has(:checked) { border-color: var(--accent); background: color-mix(in srgb, var(--accent) 9%, var(--card)); }
  .method:has(:focus-visible) { outline: 2px solid var(--ink); }
  .method > span { display: flex; flex-wrap: wrap; gap: 0 0.7em; justify-content: space-between; align-items: baseline; }
  .method var { flex: 1 1 0; color: var(--muted); font-size: 0.93em; font-style: normal; text-align: right; }
  .method var, .method var span { white-space: nowrap; }
  .method var:has(span) { white-space: normal; }
  .method sup { line-height: 0; }
  .method b { min-width: 2.9em; font-variant-numeric: tabular-nums; text-align: right; }
  .two .method { padding-block: 0.4em; font-size: 1em; }
  .two .method > span { display: grid; grid-template-columns: 14em 1fr; }
  .two .method var { color: inherit; text-align: left; }
`;

export function lookOf(
  appearance: Appearance,
  method: Method,
): Required<Pick<Series, "label" | "colour" | "dash">> {
  if (method === "alibi") return schemeSeries(appearance, "alibi");
  const looks = {
    none: { ...schemeSeries(appearance, "rope"), dash: [] },
    linear: variantSeries(appearance, 3),
    ntk: variantSeries(appearance, 2),
    yarn: schemeSeries(appearance, "learned"),
  };
  return { ...looks[method], label: appearance.locale.text.stretch.scalings[method] };
}

/** The chart's legend, with each method's formula and score. A tap picks a repair. */
export function drawMethods(
  appearance: Appearance,
  scoreOf: (method: Method) => number | undefined,
  picked: Scaling,
  pick: (scaling: Scaling) => void,
): TemplateResult {
  const { locale } = appearance;
  const row = (method: Method) => {
    const [look, score] = [lookOf(appearance, method), scoreOf(method)];
    const cells = html`${swatch(look)}<span>${look.label} <var>${formulasIn(locale)[method]}</var></span> <b>${score === undefined ? nothing : locale.percent(score)}</b>`;
    return method === "alibi"
      ? html`<p class="method">${cells}</p>`
      : html`<label class="method"><input type="radio" name="scaling" .checked=${live(method === picked)} @change=${() => pick(method)} />${cells}</label>`;
  };
  return inForm(
    html`<fieldset class="methods"><legend>${locale.text.stretch.scaling}</legend>${methods.map(row)}</fieldset>`,
  );
}
