import { html, nothing } from "lit";
import { visit } from "../../../runtime/host/visit.ts";
import { escapeMarkup } from "../../../support/markup.ts";
import type { Look } from "../../../ui/elements/element.ts";
import { paper, runOnPaper } from "../race/paper.ts";
import type { LabRun } from "./notebook.ts";
import { planOf } from "./plan.ts";
import { replaySettings } from "./replay.ts";
import { verdictOf } from "./verdicts.ts";
import { factsOf } from "./wording.ts";

/** A host's page has no address for a figure's settings, so there the report gives the element. */
async function replayOf({ look, values }: LabRun): Promise<unknown> {
  const text = look.locale.text.lab.report;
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
  const { look, plan, values, outcomes } = run;
  const { locale } = look;
  const { report: text, guided, notes: notesText } = locale.text.lab;
  const { question } = values;
  const account = {
    outcomes,
    verdict: verdictOf(locale, question, plan, outcomes),
    planIn: (other: Look) => planOf(other, values),
    facts: () => factsOf(locale, plan),
  };
  const heading = (title: string) => html`<h2>${title}</h2>`;
  const content = html`${question === "free" ? nothing : html`<p><b>${guided[question].ask}</b> ${guided[question].brief}</p>`}
    ${runOnPaper(locale, account, heading)}
    ${notes.trim() ? html`${heading(notesText.label)}<p class="notes" dir="auto">${notes}</p>` : nothing}
    ${heading(text.replay)} ${await replayOf(run)}`;
  return new Blob([paper(locale, text.title, content)], { type: "text/html" });
}
