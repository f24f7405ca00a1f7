import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { button } from "../../../ui/controls/buttons.ts";
import { chips } from "../../../ui/controls/chips.ts";
import { exportButtons } from "../../../ui/controls/exports.ts";
import type { Appearance } from "../../../ui/elements/element.ts";
import type { Fact } from "../comparison.ts";
import { curvesAndScores } from "../results-view.ts";
import { chartFiles, exportsOf } from "./exports.ts";
import type { KeptRun, LabRun } from "./notebook.ts";
import type { LabNotes } from "./notes.ts";
import { finalChart } from "./panels.ts";
import { verdictOf } from "./verdicts.ts";
import { factsOf } from "./wording.ts";

interface Earlier {
  appearance: Appearance;
  notes: LabNotes;
  runs: KeptRun[];
  shown: KeptRun | undefined;
  open(kept: KeptRun): LabRun;
  pick(kept: KeptRun | undefined): void;
  replay(kept: KeptRun): void;
}

const factList = (facts: Fact[]) =>
  facts.map(([name, value]) => html`<span>${name}: <b><bdi>${value}</bdi></b></span> `);

function keptRun(run: LabRun, notes: LabNotes, number: number, replay: () => void): TemplateResult {
  const { appearance, plan, outcomes } = run;
  const { locale } = appearance;
  const text = locale.text.lab;
  const { common, own } = factsOf(locale, plan);
  const ownFacts = plan.entrants.map(({ label }, at) =>
    own[at]?.length
      ? html`<p class="note facts"><b><bdi>${label}</bdi></b> ${factList(own[at])}</p>`
      : nothing,
  );
  return html`<section class="kept stack" data-unexported aria-labelledby="kept-title">
    <div class="stack tight">
      <p class="ask" id="kept-title">${locale.fill(text.kept.title, { number })}</p>
      <p class="note facts">${factList(common)}</p>
    </div>
    ${curvesAndScores(run)}
    <p class="brief">${verdictOf(locale, "free", plan, outcomes).sentences.join(" ")}</p>
    <div class="buttons">${button(text.kept.replay, replay)}</div>
    <details>
      <summary>${text.kept.more}</summary>
      <div class="stack">
        ${ownFacts}
        <div class="columns">${(["position", "length"] as const).map((view) => html`<div class="stack tight">${finalChart(run, view, true)}</div>`)}</div>
        ${exportButtons(locale, [...chartFiles(run), ...exportsOf(run, notes)])}
      </div>
    </details>
  </section>`;
}

/** Finished runs other than the present one. Each stands in a frame, under its own settings. */
export function earlierRuns({
  appearance,
  notes,
  runs,
  shown,
  open,
  pick,
  replay,
}: Earlier): unknown {
  if (runs.length === 0) return nothing;
  const { locale } = appearance;
  const text = locale.text.lab.kept;
  return html`${chips({
    name: "kept",
    legend: text.legend,
    labels: [...runs.map(({ number }) => locale.fill(text.name, { number })), text.hide],
    picked: shown ? runs.indexOf(shown) : runs.length,
    pick: (index) => pick(runs[index]),
  })}
    ${guard([shown, appearance], () => (shown ? keptRun(open(shown), notes, shown.number, () => replay(shown)) : nothing))}`;
}
