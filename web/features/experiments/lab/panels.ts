import { html, nothing, type TemplateResult } from "lit";
import type { Engine } from "../../../engine/engine.ts";
import { chart } from "../../../ui/chart/chart.ts";
import { chips } from "../../../ui/controls/chips.ts";
import { notice } from "../../../ui/controls/messages.ts";
import type { Changes } from "../../../ui/elements/figure.ts";
import { lengthChart, positionChart, type Results } from "../results-view.ts";
import type { LabPlan } from "./experiment.ts";
import { answersView, attentionView, tablesView } from "./inside.ts";
import type { Prober } from "./probes.ts";
import { attendingIn, inspected, sequenceOf } from "./probes.ts";
import { type Values, views } from "./values.ts";

export interface Panels extends Results {
  engine: Engine;
  plan: LabPlan;
  values: Values;
  isDone: boolean;
  answers: Prober["answers"];
  /** The pixels that a line of symbols has. */
  room: number;
  control(name: keyof Values): TemplateResult;
  change(changes: Changes<Values>): void;
}

function probed(panels: Panels): TemplateResult {
  const { appearance, plan, values, room, control, change } = panels;
  const { lab } = appearance.locale.text;
  const sequence = sequenceOf(plan, values);
  const reply = sequence ? panels.answers : undefined;
  const answers = reply && "value" in reply ? reply.value : undefined;
  const problem = sequence
    ? reply && "problem" in reply && appearance.locale.explain(reply.problem)
    : lab.noSequence;
  const message = problem ? notice(problem) : nothing;
  if (values.view === "answers") {
    const predictions = plan.entrants.flatMap(({ id, label }) => {
      const answer = answers?.get(id);
      return answer ? [{ label, ...answer }] : [];
    });
    const side = plan.shared.task === "above" ? Math.round(sequence.length ** 0.5) : 1;
    return html`${control("sequence")} ${message} ${answers ? answersView(appearance, sequence, predictions, room, side) : nothing}`;
  }
  const [attending, shown] = [attendingIn(plan), inspected(plan, values)];
  if (!shown) return notice(lab.attention.none);
  const attention = answers?.get(shown.id)?.attention;
  const pick = (index: number) => {
    const schemes = attending.slice(0, index + 1).map(({ options }) => options.scheme);
    const model = schemes[index];
    change({ model, variant: schemes.filter((scheme) => scheme === model).length });
  };
  const { layers } = { ...plan.shared, ...shown.options };
  return html`
    ${chips({ name: "model", legend: lab.model, labels: attending.map(({ label }) => label), picked: attending.indexOf(shown), pick })}
    <div class="controls">${layers > 1 ? control("layer") : nothing} ${control("head")} ${control("sequence")}</div>
    ${message} ${attention ? attentionView(appearance, attention, sequence) : nothing}
  `;
}

/** A chart of what is measured when training ends. It names the models that it cannot show. */
export function finalChart(results: Results, view: "position" | "length", isDone: boolean) {
  const { appearance, outcomes } = results;
  const { locale } = appearance;
  const text = locale.text.lab;
  const spec = (view === "position" ? positionChart : lengthChart)(results);
  const absent = outcomes
    .filter(({ divergedAt }, at) => divergedAt === undefined && !spec.series[at]?.points.length)
    .map(({ entrant }) => entrant.label);
  const unscored = absent.length > 0 && locale.fill(text.unscored, { names: locale.list(absent) });
  const note = isDone ? unscored : text.later;
  return html`${chart(appearance, spec)} ${note ? html`<p class="note">${note}</p>` : nothing}`;
}

function chosenView(panels: Panels): TemplateResult {
  const { engine, appearance, plan, values, isDone, outcomes } = panels;
  const { view } = values;
  if (view === "position" || view === "length") return finalChart(panels, view, isDone);
  if (view !== "table") return probed(panels);
  const [first, ...others] = outcomes.flatMap(({ entrant: { label }, table }) =>
    table ? [{ label, table }] : [],
  );
  return first
    ? tablesView(engine, appearance, [first, ...others], plan.shared)
    : html`<p class="note">${appearance.locale.text.lab.noTable}</p>`;
}

/** One view inside the models, of the reader's choice. */
export function closerLook(panels: Panels): TemplateResult {
  const { appearance, values, change } = panels;
  const text = appearance.locale.text.lab;
  return html`${chips({ name: "view", legend: text.view, labels: views.map((view) => text.views[view]), picked: views.indexOf(values.view), pick: (index) => change({ view: views[index] }) })}
    <div class="stack tight">${chosenView(panels)}</div>`;
}
