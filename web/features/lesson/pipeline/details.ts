import { html, type TemplateResult } from "lit";
import type { Locale } from "../../../content/locale.ts";
import { cellOf, rowOf } from "../../../engine/tables.ts";
import { chart } from "../../../ui/chart/chart.ts";
import { pointsOf } from "../../../ui/chart/spec.ts";
import { bars, largest } from "../../../ui/drawing/bars.ts";
import type { Appearance } from "../../../ui/elements/element.ts";
import { type Flow, firstTwins, rowsMatch, stagesOf, twinOf } from "./flow.ts";
import { LAST_STEP, type Values } from "./settings.ts";

const STRONGEST_SHOWN = 4;
/** A position vector this many times as long as the embedding is said to drown it. */
const DROWNS = 3;

export function vectorChart(
  appearance: Appearance,
  flow: Flow,
  { token, column }: Values,
  pick: (column: number) => void,
): TemplateResult {
  const { locale, palette } = appearance;
  const { common, pipeline } = locale.text;
  const title = locale.fill(pipeline.threeVectors, {
    word: flow.words[token] ?? "",
    position: token,
  });
  const last = flow.sums.columns - 1;
  return chart(appearance, {
    title,
    series: stagesOf(flow, locale).map(({ concept, table }) => ({
      label: common.concepts[concept],
      colour: palette[concept],
      shape: "bars",
      points: pointsOf(rowOf(table, token)),
    })),
    x: { title: common.dimension, min: 0, max: last, whole: true },
    y: { title: common.value },
    marker: { x: column },
    pick,
  });
}

export function sumArithmetic(
  locale: Locale,
  flow: Flow,
  { token, column }: Values,
): TemplateResult {
  const [meaning, position, sum] = stagesOf(flow, locale).map(({ concept, table }) => {
    const value = cellOf(table, token, column);
    const printed = locale.fixed(value, 3);
    return html`<b class=${concept}>${concept === "position" && value < 0 ? `(${printed})` : printed}</b>`;
  });
  // Three rounded numbers need not add up, and a student will check.
  const [first = 0, second = 0, total] = [flow.embeddings, flow.positions, flow.sums].map((table) =>
    Math.round(cellOf(table, token, column) * 1000),
  );
  const sign = first + second === total ? "=" : "≈";
  return html`<p class="arithmetic addition" role="status">${meaning} + ${position} ${sign} ${sum}</p>`;
}

export function attentionBars(locale: Locale, flow: Flow, token: number): TemplateResult {
  const weights = rowOf(flow.attention, token);
  const bar = (key: number) => ({
    label: html`<small>${key}</small> <bdi>${flow.words[key]}</bdi>`,
    highlight: key,
    share: weights[key] ?? 0,
    value: locale.percent(weights[key] ?? 0),
  });
  return html`<p class="subtitle">${locale.fill(locale.text.pipeline.attention, { word: flow.words[token] ?? "" })}</p>
    ${bars(largest(weights, STRONGEST_SHOWN).map(bar))}
    <p class="note">${locale.text.pipeline.attentionNote}</p>`;
}

export function captionOf(locale: Locale, flow: Flow, token: number): string {
  const { captions } = locale.text.pipeline;
  const word = flow.words[token] ?? "";
  const [meaning = 0, position = 0] = [flow.embeddingLengths[token], flow.positionLengths[token]];
  const twin = twinOf(flow, token);
  // Values within ±1 are not too large: it is the embedding that is small.
  const hasUnitValues = rowOf(flow.positions, token).every((value) => Math.abs(value) <= 1);
  const sentences = [
    position === 0 ? captions.nothingAdded : captions.lengths,
    flow.unknown?.has(token) && captions.unknown,
    position > DROWNS * meaning && (hasUnitValues ? captions.outweighed : captions.drowned),
    twin >= 0 && (rowsMatch(flow.sums, [token, twin]) ? captions.twinSame : captions.twinDifferent),
  ];
  const values = {
    word,
    token,
    twin,
    meaning: locale.fixed(meaning),
    position: locale.fixed(position),
  };
  return locale.sentences(sentences, values);
}

/** The step just taken. The last one ends on a repeated word, if the sentence has one. */
export function stepCaption(locale: Locale, flow: Flow, step: number): string {
  const { steps, captions } = locale.text.pipeline;
  const twins = firstTwins(flow);
  if (step < LAST_STEP || twins.length === 0) return steps[step] ?? "";
  const word = flow.words[twins[0] ?? 0] ?? "";
  return locale.fill(rowsMatch(flow.sums, twins) ? captions.alike : captions.apart, { word });
}
