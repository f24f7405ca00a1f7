import { css, html, type TemplateResult } from "lit";
import type { Locale } from "../../../content/locale.ts";
import type { Look } from "../../../ui/elements/element.ts";
import type { Comparison } from "../comparison.ts";
import { presetEntrant } from "../entrants.ts";
import type { Outcome } from "../outcomes.ts";
import { seedsOf, type Verdict } from "../race/prediction.ts";
import { accuracyOf, finderOf } from "../race/standings.ts";
import { BASE, PATCHES, SIDE, type Values } from "./settings.ts";

const ON_A_LINE = ["learned", "sinusoidal", "rope"] as const;
const ON_A_GRID = ["sinusoidal2d", "rope2d"] as const;
const LARGER_SIDE = 7;
const CARRIES_OVER = 0.5;

export const sizeStyles = css`
  .sizes td { width: 34%; }
  .sizes td > span { display: grid; grid-template-columns: 3.2em 1fr; gap: 0.4em; align-items: center; text-align: right; white-space: nowrap; }
  .sizes .bar { display: block; }
`;

export const planOf = (look: Look, values: Values): Comparison => ({
  entrants: (["none", ...ON_A_LINE, ...ON_A_GRID] as const).map((scheme) => ({
    ...presetEntrant(look, scheme),
    reportsTable: false,
  })),
  seeds: seedsOf(values),
  steps: 300,
  shared: { task: "above", length: PATCHES, base: BASE },
});

const onLarger = ({ byLength }: Outcome): number | undefined =>
  byLength.find(({ length }) => length === LARGER_SIDE * LARGER_SIDE)?.accuracy.median;

export function sizeTable(locale: Locale, outcomes: Outcome[]): TemplateResult {
  const text = locale.text.grid;
  const cell = ({ entrant }: Outcome, accuracy?: number) =>
    html`<td><span>${accuracy === undefined ? "…" : locale.percent(accuracy)}<span class="bar" style="width:${100 * (accuracy ?? 0)}%;background:${entrant.colour}"></span></span></td>`;
  return html`<table class="sizes">
    <thead><tr><th scope="col">${locale.text.lab.model}</th><th scope="col">${locale.fill(text.trainedOn, { side: SIDE })}</th><th scope="col">${locale.fill(text.testedOn, { side: LARGER_SIDE })}</th></tr></thead>
    <tbody>${outcomes.map((each) => html`<tr><th scope="row">${each.entrant.label}</th>${cell(each, accuracyOf(each))}${cell(each, onLarger(each))}</tr>`)}</tbody>
  </table>`;
}

export function verdictOf(locale: Locale, outcomes: Outcome[]): Verdict {
  const text = locale.text.grid.verdicts;
  const best = (schemes: readonly string[]) =>
    Math.max(...schemes.map((scheme) => onLarger(finderOf(outcomes)(scheme)) ?? 0));
  const [line, grid] = [best(ON_A_LINE), best(ON_A_GRID)];
  const borneOut = line >= CARRIES_OVER ? "a" : grid >= CARRIES_OVER ? "b" : "c";
  const facts = {
    side: LARGER_SIDE,
    trained: SIDE,
    line: locale.percent(line),
    grid: locale.percent(grid),
  };
  const sentences = [text[borneOut], text.numbers, ...(borneOut === "a" ? [] : [text.reason])];
  return { borneOut, sentences: sentences.map((sentence) => locale.fill(sentence, facts)) };
}
