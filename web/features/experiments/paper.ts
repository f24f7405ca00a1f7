import { html, nothing, render, type TemplateResult } from "lit";
import type { Locale } from "../../content/locale.ts";
import { escapeMarkup } from "../../support/markup.ts";
import type { Appearance } from "../../ui/elements/element.ts";
import { addressOf, svgOf } from "../../ui/export/picture.ts";
import { chartOf } from "../../ui/export/plots.ts";
import { palettes } from "../../ui/styles/palette.ts";
import type { ComparisonExperiment, ComparisonResult, Fact } from "./comparison.ts";
import { measuredCharts, scoreTable } from "./results-view.ts";

// Files that are printed or handed in. They are light whatever the page is.

const { ink, muted, line, accent } = palettes.light;

const STYLES = `body{max-width:52em;margin:2em auto;padding:0 1em;color:${ink};background:#fff;font:1em/1.5 system-ui,sans-serif;overflow-wrap:anywhere}
h1{line-height:1.2}h2{margin-top:1.6em;font-size:1.15em}h3{font-size:1em}img{max-width:100%;break-inside:avoid}a{color:${accent}}
table{width:100%;margin-bottom:1em;border-collapse:collapse}caption{font-weight:600;text-align:left}li{margin-bottom:1em}li p{margin:.2em 0}
th,td{padding:.3em .6em .3em 0;border-bottom:1px solid ${line};text-align:left}th{font-weight:400}.facts th{width:50%}
.facts th,thead,small,.note{color:${muted}}svg{margin-right:.4em}.notes,.lines,code{white-space:pre-wrap}`;

export const factTable = (facts: Fact[], caption?: string): TemplateResult =>
  html`<table class="facts">${caption ? html`<caption>${caption}</caption>` : nothing}<tbody>${facts.map(([name, value]) => html`<tr><th scope="row">${name}</th><td>${value}</td></tr>`)}</tbody></table>`;

export const paperLook = (locale: Locale): Appearance => ({ locale, palette: palettes.light });

/** A run's settings, scores, verdict and charts. The experiment must be made with `paperLook`. */
export function runOnPaper(
  locale: Locale,
  { comparison: plan, facts }: ComparisonExperiment,
  { results: outcomes, verdict }: Pick<ComparisonResult, "results" | "verdict">,
  heading: (title: string) => unknown,
): TemplateResult {
  const text = locale.text.lab.report;
  const appearance = paperLook(locale);
  const results = { appearance, plan, outcomes };
  const { common, own } = facts();
  return html`${heading(text.settings)}
    ${factTable(common)} ${own.map((facts, at) => (facts.length > 0 ? factTable(facts, plan.entrants[at]?.label) : nothing))}
    ${heading(text.results)}
    ${scoreTable(results)}
    <p>${verdict?.sentences.join(" ")}</p>
    ${measuredCharts(results).map(({ chart }) => html`<img alt=${chart.title} src=${addressOf(svgOf({ ...chartOf(chart, appearance), title: chart.title }, locale))} />`)}`;
}

/** One file that needs nothing else, and has no script. Lit writes every value as text. */
export function paper({ tag }: Locale, title: string, content: unknown): string {
  const body = document.createElement("body");
  render(html`<h1>${title}</h1>${content}`, body);
  const markers = document.createNodeIterator(body, NodeFilter.SHOW_COMMENT);
  while (markers.nextNode()) (markers.referenceNode as Comment).remove();
  const head = `<meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>${escapeMarkup(title)}</title><style>${STYLES}</style>`;
  return `<!doctype html><html lang="${tag}">${head}${body.outerHTML}</html>`;
}
