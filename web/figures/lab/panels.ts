import { html, nothing, type TemplateResult } from "lit";
import type { Engine } from "../../engine/engine.ts";
import { chips } from "../../ui/controls/chips.ts";
import { notice } from "../../ui/controls/messages.ts";
import type { Changes } from "../../ui/elements/figure.ts";
import { lengthChart, positionChart, type Results } from "../../ui/race/charts.ts";
import type { ComparisonRun } from "../../workers/comparison-run.ts";
import { answersView, attentionView, tablesView } from "./inside.ts";
import type { LabPlan } from "./plan.ts";
import { attendingIn, inspected, sequenceOf } from "./probes.ts";
import { type Values, views } from "./values.ts";

export interface Panels extends Results {
  engine: Engine;
  plan: LabPlan;
  values: Values;
  run: ComparisonRun;
  control(name: keyof Values): TemplateResult;
  change(changes: Changes<Values>): void;
}

function probed(panels: Panels): TemplateResult {
  const { look, plan, values, run, control, change } = panels;
  const { lab } = look.locale.text;
  const sequence = sequenceOf(plan, values);
  const reply = sequence ? run.probed : undefined;
  const answers = reply && "value" in reply ? reply.value : undefined;
  const problem = sequence
    ? reply && "problem" in reply && look.locale.explain(reply.problem)
    : lab.noSequence;
  const message = problem ? notice(problem) : nothing;
  if (values.view === "answers") {
    const predictions = plan.entrants.flatMap(({ id, label }) => {
      const answer = answers?.get(id);
      return answer ? [{ label, ...answer }] : [];
    });
    return html`${control("sequence")} ${message} ${answers ? answersView(look, sequence, predictions) : nothing}`;
  }
  const [attending, shown] = [attendingIn(plan), inspected(plan, values)];
  if (!shown) return notice(lab.attention.none);
  const attention = answers?.get(shown.id)?.attention;
  return html`
    ${chips({ name: "model", legend: lab.model, labels: attending.map(({ label }) => label), picked: attending.indexOf(shown), pick: (index) => change({ model: attending[index]?.id }) })}
    <div class="controls">${plan.shared.layers > 1 ? control("layer") : nothing} ${control("head")} ${control("sequence")}</div>
    ${message} ${attention ? attentionView(look, attention) : nothing}
  `;
}

function chosenView(panels: Panels): TemplateResult {
  const { engine, look, plan, values, run, outcomes } = panels;
  const text = look.locale.text.lab;
  const later = run.jobs.status === "done" ? nothing : html`<p class="note">${text.later}</p>`;
  if (values.view === "position") return html`${positionChart(panels)} ${later}`;
  if (values.view === "length") return html`${lengthChart(panels)} ${later}`;
  if (values.view !== "table") return probed(panels);
  const table = outcomes.find((outcome) => outcome.table)?.table;
  return table
    ? tablesView(engine, look, table, plan.shared)
    : html`<p class="note">${text.noTable}</p>`;
}

/** One view inside the models, of the reader's choice. */
export function closerLook(panels: Panels): TemplateResult {
  const { look, values, change } = panels;
  const text = look.locale.text.lab;
  return html`${chips({ name: "view", legend: text.view, labels: views.map((view) => text.views[view]), picked: views.indexOf(values.view), pick: (index) => change({ view: views[index] }) })}
    <div class="stack tight">${chosenView(panels)}</div>`;
}
