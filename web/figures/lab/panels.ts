import { html, nothing, type TemplateResult } from "lit";
import type { Engine } from "../../engine/engine.ts";
import type { Scheme } from "../../engine/types.ts";
import { cleanText } from "../../text/alphabet.ts";
import { chips } from "../../ui/controls/chips.ts";
import { notice } from "../../ui/controls/messages.ts";
import type { Changes } from "../../ui/elements/figure.ts";
import type { JobRun } from "../../workers/job-run.ts";
import { lengthChart, positionChart, type Results, trainingChart } from "./charts.ts";
import { answersView, attentionView, tablesView } from "./inside.ts";
import { scoreTable } from "./scores.ts";
import { type Values, views } from "./values.ts";

export interface Panels extends Results {
  engine: Engine;
  values: Values;
  training: JobRun<"comparison">;
  control(name: keyof Values): TemplateResult;
  change(changes: Changes<Values>): void;
}

function probed(panels: Panels): TemplateResult {
  const { look, plan, values, training, control, change } = panels;
  const { lab, schemes } = look.locale.text;
  const attending: Scheme[] = plan.schemes.filter((scheme) => scheme !== "lstm");
  const scheme = attending.includes(values.model) ? values.model : (attending[0] ?? "lstm");
  // Digits may be typed with spaces or commas between them.
  const sequence =
    plan.shared.task === "text"
      ? cleanText(values.sequence)
      : values.sequence.replace(/[\s,;]/g, "");
  const answer = sequence
    ? training.watch("probe", { sequence, scheme, layer: values.layer - 1, head: values.head - 1 })
    : undefined;
  const { predictions, attention } = answer && "value" in answer ? answer.value : {};
  const problem = sequence
    ? answer && "problem" in answer && look.locale.explain(answer.problem)
    : lab.noSequence;
  const message = problem ? notice(problem) : nothing;
  if (values.view === "answers") {
    return html`${control("sequence")} ${message} ${predictions ? answersView(look, sequence, predictions) : nothing}`;
  }
  if (attending.length === 0) return notice(lab.attention.none);
  return html`
    ${chips({ name: "model", legend: lab.model, labels: attending.map((each) => schemes.names[each]), picked: attending.indexOf(scheme), pick: (index) => change({ model: attending[index] }) })}
    <div class="controls">${plan.shared.layers > 1 ? control("layer") : nothing} ${control("head")} ${control("sequence")}</div>
    ${message} ${attention ? attentionView(look, attention) : nothing}
  `;
}

function chosenView(panels: Panels): TemplateResult {
  const { engine, look, plan, values, training } = panels;
  const text = look.locale.text.lab;
  const later = training.status === "done" ? nothing : html`<p class="note">${text.later}</p>`;
  if (values.view === "position") return html`${positionChart(panels)} ${later}`;
  if (values.view === "length") return html`${lengthChart(panels)} ${later}`;
  if (values.view !== "table") return probed(panels);
  const table = training.snapshot?.learnedTable;
  return table
    ? tablesView(engine, look, table, plan.shared.length)
    : html`<p class="note">${text.noTable}</p>`;
}

/** The curves and scores, and beside them one closer look of the reader's choice. */
export function resultPanels(panels: Panels): TemplateResult {
  const { look, values, change } = panels;
  const text = look.locale.text.lab;
  // The first two questions keep back the column that answers the third.
  const showsUnseen = values.question === "longer" || values.question === "free";
  return html`<div class="columns">
    <div class="card stack tight">${trainingChart(panels)} ${scoreTable(panels, showsUnseen)}</div>
    <div class="card stack">
      ${chips({ name: "view", legend: text.view, labels: views.map((view) => text.views[view]), picked: views.indexOf(values.view), pick: (index) => change({ view: views[index] }) })}
      <div class="stack tight">${chosenView(panels)}</div>
    </div>
  </div>`;
}
