import { html, nothing } from "lit";
import { sharedEngine } from "../../../engine/load.ts";
import { visit } from "../../../runtime/host/visit.ts";
import { escapeMarkup } from "../../../support/markup.ts";
import { paper, paperLook, runOnPaper } from "../paper.ts";
import { experimentOf } from "./experiment.ts";
import type { LabRun } from "./notebook.ts";
import { replaySettings } from "./values.ts";

/** A host's page has no address for a figure's settings, so there the report gives the element. */
async function replayOf({ appearance, values }: LabRun): Promise<unknown> {
  const text = appearance.locale.text.lab.report;
  const settings = replaySettings(values);
  const link = await visit.linkTo?.({ figure: "lab", settings });
  if (link)
    return html`<p><a href=${link.address}>${link.address}</a></p>${link.lacksText ? html`<p>${text.lacksText}</p>` : nothing}`;
  const attributes = Object.entries(settings).map(
    ([name, value]) => `${name}="${escapeMarkup(value)}"`,
  );
  return html`<p>${text.element}</p><code>${`<posenc-lab ${attributes.join(" ")}></posenc-lab>`}</code>`;
}

export async function reportOf(run: LabRun, notes: string): Promise<Blob> {
  const { locale } = run.appearance;
  const { report: text, notes: notesText } = locale.text.lab;
  const experiment = experimentOf(paperLook(locale), run.values);
  const { asked, comparison } = experiment;
  // The outcomes on screen carry the colours of the page's theme.
  const results = run.outcomes.map((outcome, at) => ({
    ...outcome,
    entrant: comparison.entrants[at] ?? outcome.entrant,
  }));
  const verdict = experiment.verdictOf(results, await sharedEngine());
  const heading = (title: string) => html`<h2>${title}</h2>`;
  const content = html`${asked ? html`<p><b>${asked.ask}</b> ${asked.brief}</p>` : nothing}
    ${runOnPaper(locale, experiment, { results, verdict }, heading)}
    ${notes.trim() ? html`${heading(notesText.label)}<p class="notes" dir="auto">${notes}</p>` : nothing}
    ${heading(text.replay)} ${await replayOf(run)}`;
  return new Blob([paper(locale, text.title, content)], { type: "text/html" });
}
