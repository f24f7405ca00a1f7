import { html, nothing, type TemplateResult } from "lit";
import type { Locale } from "../../../content/locale.ts";
import type { Spread } from "../../../engine/types.ts";
import { swatch } from "../../../ui/chart/legend.ts";
import type { Comparison } from "../comparison.ts";
import type { Outcome } from "../outcomes.ts";
import type { Results } from "./charts.ts";

interface Column {
  title: string;
  of(outcome: Outcome): Spread | undefined;
  print(value: number): string;
}

function columnsOf(locale: Locale, { shared }: Comparison): Column[] {
  const text = locale.text.lab;
  const percent = (value: number) => locale.percent(value);
  const accuracy: Column = {
    title: text.accuracy,
    of: ({ curve }) => curve.at(-1)?.accuracy,
    print: percent,
  };
  if (shared.task === "text") {
    const print = (value: number) => locale.fixed(value);
    const last: Column = { title: text.loss, of: ({ curve }) => curve.at(-1)?.loss, print };
    return [{ title: text.lowestLoss, of: ({ lowestLoss }) => lowestLoss, print }, last, accuracy];
  }
  const steps: Column = {
    title: text.stepsToSolve,
    of: ({ solvedAt }) => solvedAt,
    print: (value) => (value < Infinity ? locale.number(value) : "—"),
  };
  const unseen: Column = {
    title: text.unseen,
    of: (outcome) => outcome.unseen?.accuracy,
    print: percent,
  };
  return shared.task === "previous" ? [accuracy, steps, unseen] : [accuracy, steps];
}

export function scoreTable(
  { look, plan, outcomes }: Results,
  showsUnseen: boolean,
): TemplateResult {
  const { locale } = look;
  const text = locale.text.lab;
  const columns = columnsOf(locale, plan).slice(0, showsUnseen ? 3 : 2);
  const cell = (outcome: Outcome, { of, print }: Column) => {
    const spread = of(outcome);
    const [low, high] = spread ? [print(spread.min), print(spread.max)] : [];
    // Some models can never be scored on longer input.
    const missing = outcome.byLength.length > 0 ? "—" : "…";
    return html`<td>${spread ? print(spread.median) : missing}${low === high ? nothing : html` <small>${locale.fill(text.range, { low: low ?? "", high: high ?? "" })}</small>`}</td>`;
  };
  const row = (outcome: Outcome) => {
    const { entrant } = outcome;
    const cells =
      outcome.divergedAt === undefined
        ? columns.map((column) => cell(outcome, column))
        : html`<td colspan=${columns.length}>${text.diverged}</td>`;
    return html`<tr><th scope="row"><span class="keyed">${swatch(entrant)}${entrant.label}</span></th>${cells}</tr>`;
  };
  return html`<table class="scores">
      <thead><tr><th scope="col">${text.model}</th>${columns.map(({ title }) => html`<th scope="col">${title}</th>`)}</tr></thead>
      <tbody>${outcomes.map(row)}</tbody>
    </table>
    ${plan.seeds.length > 1 ? html`<p class="note">${locale.fill(text.spread, { count: plan.seeds.length })}</p>` : nothing}`;
}
