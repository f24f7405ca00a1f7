import { css, html, type TemplateResult } from "lit";
import type { Locale } from "../../../content/locale.ts";
import type { Engine } from "../../../engine/engine.ts";
import { cellOf, tableOf } from "../../../engine/tables.ts";
import type { CellArithmetic, Slips } from "../../../engine/types.ts";
import { answersMeantBy, isRoundingOf } from "../../quiz/rounding.ts";

export const steps = ["divisor", "angle", "value", "sum"] as const;

export type Step = (typeof steps)[number];

export interface Column extends CellArithmetic {
  embedding: number;
  sum: number;
  /** Of the value as it is printed, so that the shown addition holds to its last digit. */
  shownSum: number;
}

// Illustrative: the example has one word at position 0, and another at every later position.
const FIRST_WORD = [0.21, 0.45, 0.67, 0.12, 0.83, 0.39, 0.58, 0.94];
const LATER_WORD = [0.78, 0.64, 0.56, 0.31, 0.17, 0.92, 0.48, 0.25];

export function columnsOf(
  engine: Engine,
  position: number,
  dimensions: number,
  slips: Slips,
): Column[] {
  const embedding = (position === 0 ? FIRST_WORD : LATER_WORD).slice(0, dimensions);
  const cells = embedding.map((_, column) =>
    engine.explainSinusoid({ position, dimensions, column, ...slips }),
  );
  const values = cells.map(({ value }) => value);
  const { sums } = engine.trace({
    embeddings: tableOf([embedding, embedding]),
    positions: tableOf([values, values.map((value) => Number(value.toFixed(5)))]),
  });
  return cells.map((cell, column) => ({
    ...cell,
    embedding: embedding[column] ?? 0,
    sum: cellOf(sums, 0, column),
    shownSum: cellOf(sums, 1, column),
  }));
}

export type Judgement =
  | "right"
  | "digits"
  | "unclear"
  | "degrees"
  | "exponent"
  | "either"
  | "both"
  | "wrong"
  | "unreadable";

const DECIMALS = 2;
/** A slip that moves a value by less cannot be seen in the five decimals that the figure shows. */
const LEAST_SLIP = 2e-5;
const EXPONENT_SLIPS: Slips[] = [{ exponent: "column" }, { exponent: "unpaired" }];
const DOUBLE_SLIPS = EXPONENT_SLIPS.map((slip) => ({ ...slip, degrees: true }));

/** Whether an entry is right and, if not, which slip would give it. */
export function judge(typed: string, valueWith: (slips: Slips) => number): Judgement {
  if (answersMeantBy(typed).length === 0) return "unreadable";
  const fits = (slips: Slips) => isRoundingOf(typed, valueWith(slips), DECIMALS);
  const isFrom = (slips: Slips) =>
    fits(slips) && Math.abs(valueWith(slips) - valueWith({})) >= LEAST_SLIP;
  const degrees = isFrom({ degrees: true });
  const exponent = EXPONENT_SLIPS.some(isFrom);
  const both = DOUBLE_SLIPS.some(isFrom);
  if (fits({})) return degrees || exponent || both ? "unclear" : "right";
  if (degrees || exponent) return degrees && exponent ? "either" : degrees ? "degrees" : "exponent";
  if (both) return "both";
  const isGuess = answersMeantBy(typed).every((value) => Math.abs(value) <= 1 && value % 1 === 0);
  return !isGuess && isRoundingOf(typed, valueWith({}), 0) ? "digits" : "wrong";
}

export const outcomeStyles = css`
  .outcome { max-width: 32em; font-size: 0.9375em; }
  @media (max-width: 420px) { .outcome { font-size: 0.8125em; } }
  .outcome tbody th { color: var(--muted); white-space: nowrap; }
  .outcome :is(td, thead th:not(:first-child)) { padding-inline: 0.25em; text-align: right; }
  .outcome td { font-weight: 600; }
`;

/** Where the steps lead: a row for each dimension. The takeaway points at the first slipped value. */
export function drawOutcome(locale: Locale, shown: Column[], right: Column[]): TemplateResult {
  const { concepts } = locale.text.common;
  const print = (value = 0) => locale.fixed(value, 5);
  const slipped = shown.map(({ value }, at) => print(value) !== print(right[at]?.value));
  const subject = Math.max(0, slipped.indexOf(true));
  const row = ({ embedding, value, shownSum }: Column, at: number) => html`<tr>
    <th scope="row">${locale.fill(locale.text.worked.row, { column: at })}</th>
    <td class="meaning" data-highlight="${at} embedding">${locale.fixed(embedding)}</td>
    <td class=${slipped[at] ? "slipped" : "position"} data-highlight="${at} value" ?data-subject=${at === subject}>${print(value)}</td>
    <td class=${slipped[at] ? "slipped" : "sum"} data-highlight="${at} sum">${print(shownSum)}</td>
  </tr>`;
  return html`<table class="outcome">
    <thead><tr><td></td>${[concepts.meaning, `+\u00a0${concepts.position}`, `=\u00a0${concepts.sum}`].map((title) => html`<th scope="col">${title}</th>`)}</tr></thead>
    <tbody>${shown.map(row)}</tbody>
  </table>`;
}
