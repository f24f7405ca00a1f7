import { html, nothing, render } from "lit";
import { visit } from "../../host/visit.ts";
import { escapeMarkup } from "../../support/markup.ts";
import { chartAsCanvas } from "../../ui/chart/png.ts";
import { measuredCharts } from "../../ui/race/charts.ts";
import { scoreTable } from "../../ui/race/scores.ts";
import { palettes } from "../../ui/styles/palette.ts";
import type { LabRun } from "./notebook.ts";
import { planOf } from "./plan.ts";
import { replaySettings } from "./replay.ts";
import { verdictOf } from "./verdicts.ts";
import { type Fact, factsOf } from "./wording.ts";

const { ink, muted, line, accent } = palettes.light;

const STYLES = `body{max-width:52em;margin:2em auto;padding:0 1em;color:${ink};background:#fff;font:1em/1.5 system-ui,sans-serif;overflow-wrap:anywhere}
h1{line-height:1.2}h2{margin-top:1.6em;font-size:1.15em}img{width:100%;break-inside:avoid}a{color:${accent}}
table{width:100%;margin-bottom:1em;border-collapse:collapse}caption{font-weight:600;text-align:left}
th,td{padding:.3em .6em .3em 0;border-bottom:1px solid ${line};text-align:left}th{font-weight:400}.facts th{width:50%}
.facts th,thead,small,.note{color:${muted}}svg{margin-right:.4em}.notes,code{white-space:pre-wrap}`;

const factTable = (facts: Fact[], caption?: string) =>
  html`<table class="facts">${caption ? html`<caption>${caption}</caption>` : nothing}<tbody>${facts.map(([name, value]) => html`<tr><th scope="row">${name}</th><td>${value}</td></tr>`)}</tbody></table>`;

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

/** A report is printed or handed in, so it is light whatever the page is. */
function onPaper({ look: { locale }, values, outcomes }: LabRun): LabRun {
  const look = { locale, palette: palettes.light };
  const plan = planOf(look, values);
  const recoloured = outcomes.map((outcome, at) => ({
    ...outcome,
    entrant: plan.entrants[at] ?? outcome.entrant,
  }));
  return { look, values, plan, outcomes: recoloured };
}

/** One file that needs nothing else, and has no script. Lit writes every value as text. */
export async function reportOf(shown: LabRun, notes: string): Promise<Blob> {
  const run = onPaper(shown);
  const { look, plan, values, outcomes } = run;
  const { locale } = look;
  const { report: text, guided, notes: notesText } = locale.text.lab;
  const { question } = values;
  const { common, own } = factsOf(locale, plan);
  const body = document.createElement("body");
  render(
    html`<h1>${text.title}</h1>
      ${question === "free" ? nothing : html`<p><b>${guided[question].ask}</b> ${guided[question].brief}</p>`}
      <h2>${text.settings}</h2>
      ${factTable(common)} ${own.map((facts, at) => (facts.length > 0 ? factTable(facts, plan.entrants[at]?.label) : nothing))}
      <h2>${text.results}</h2>
      ${scoreTable(run, true)}
      <p>${verdictOf(locale, question, plan, outcomes).sentences.join(" ")}</p>
      ${measuredCharts(run).map(([, spec]) => html`<img alt=${spec.title} src=${chartAsCanvas(spec, look).toDataURL()} />`)}
      ${notes.trim() ? html`<h2>${notesText.label}</h2><p class="notes" dir="auto">${notes}</p>` : nothing}
      <h2>${text.replay}</h2>
      ${await replayOf(run)}`,
    body,
  );
  const markers = document.createNodeIterator(body, NodeFilter.SHOW_COMMENT);
  while (markers.nextNode()) (markers.referenceNode as Comment).remove();
  const head = `<meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>${escapeMarkup(text.title)}</title><style>${STYLES}</style>`;
  return new Blob([`<!doctype html><html lang="${locale.tag}">${head}${body.outerHTML}</html>`], {
    type: "text/html",
  });
}
