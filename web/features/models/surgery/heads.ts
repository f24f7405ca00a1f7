import { css, html, nothing, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Locale } from "../../../content/locale.ts";
import { clamp } from "../../../support/ranges.ts";
import { inForm } from "../../../ui/controls/chips.ts";
import { largest } from "../../../ui/drawing/bars.ts";
import { fitText, textWidth } from "../../../ui/drawing/svg.ts";
import { attentionOf, type Habit, type Head } from "../decoder/studies.ts";
import {
  barPair,
  type Canvas,
  coloursOf,
  fontSizeOf,
  framed,
  labelsOf,
  type Operated,
  visible,
} from "./picture.ts";
import type { Values } from "./settings.ts";

/** A fainter arc is left out. */
const LEAST_WEIGHT = 0.04;
/** The width that a finger needs, by WCAG. The layers' labels give way to it. */
const LEAST_TARGET = 24;

export const headStyles = css`
  .heads { position: relative; }
  .heads [role="radiogroup"] { position: absolute; display: grid; }
  .heads input { width: 100%; height: 100%; margin: 0; border-radius: 4px; appearance: none; cursor: pointer; }
`;

/** The one that the reader has tapped, or else the one of this rank before the operation. */
function pickedHead({ before }: Operated, { habit, rank, layer, head }: Values): Head {
  const layers = before.habits[habit];
  if (layers[layer - 1]?.[head - 1] !== undefined) return { layer: layer - 1, head: head - 1 };
  const heads = layers[0]?.length ?? 1;
  const index = largest(layers.flat(), rank).at(-1) ?? 0;
  return { layer: Math.floor(index / heads), head: index % heads };
}

const nameOf = (locale: Locale, { layer, head }: Head) =>
  locale.fill(locale.text.surgery.head, { layer: layer + 1, head: head + 1 });

const sharesOf = ({ before, after }: Operated, habit: Habit, { layer, head }: Head) =>
  [before, after].map((side) => side?.habits[habit][layer]?.[head]);

/** One head's attention as arcs back to earlier tokens: over the sentence before, and under it after. */
function drawArcs(canvas: Canvas, operated: Operated, picked: Head, top: number) {
  const { appearance, width, isLarge } = canvas;
  const { locale, palette } = appearance;
  const labels = labelsOf(operated.before.tokens);
  const wide = width / labels.length;
  const size = Math.min(fontSizeOf(canvas), wide);
  const isUpright = labels.some((label) => textWidth(label, size) > wide + 2);
  const [rise, band] = [isLarge ? 70 : 42, isUpright ? 5 * size : size + 8];
  const line = top + 8 + rise;
  const xOf = (at: number) => (at + 0.5) * wide;
  const arcs = (side: keyof Operated, y: number, way: number) => {
    const rows = operated[side] && attentionOf(operated[side], picked);
    const colour = coloursOf(appearance)[side];
    const arc = (query: number) => (weight: number, key: number) => {
      if (weight < LEAST_WEIGHT) return nothing;
      if (key === query)
        return svg`<circle cx=${xOf(key)} cy=${y + 3 * way} r=${1 + 3 * weight} fill=${colour} stroke="none" />`;
      const bend = y + way * rise * (0.4 + (0.9 * (query - key)) / labels.length);
      const [from, to] = [xOf(query) - 2, xOf(key) + 2];
      return svg`<path d="M${from} ${y}C${from} ${bend} ${to} ${bend} ${to} ${y}" stroke-width=${0.4 + 0.3 * size * weight} stroke-opacity=${0.3 + 0.7 * weight} />`;
    };
    return svg`<g class="arcs" fill="none" stroke=${colour}>${rows?.map((row, query) => row.map(arc(query)))}</g>`;
  };
  const label = (token: string, at: number) =>
    svg`<text transform="translate(${xOf(at)} ${line + band / 2}) rotate(${isUpright ? -90 : 0})" y=${size / 3}>${fitText(token, isUpright ? band - 4 : wide + 2, size)}</text>`;
  return {
    bottom: line + band + (operated.after ? rise : 0),
    content: svg`<text y=${top} font-size=${fontSizeOf(canvas) + 1} font-weight="650">${nameOf(locale, picked)}</text>
      ${arcs("before", line, -1)}${arcs("after", line + band, 1)}
      <g text-anchor="middle" font-size=${size} fill=${palette.meaning}>${labels.map(label)}</g>`,
  };
}

/** Where each token looks most, for readers who cannot see the arcs. */
function arcsInWords(locale: Locale, operated: Operated, picked: Head): unknown {
  return (["before", "after"] as const).map((side) => {
    const { tokens } = operated.before;
    const rows = operated[side] && attentionOf(operated[side], picked);
    const looks = rows?.map((row, query) => {
      const [key = 0] = largest(row, 1);
      return `${visible(tokens[query] ?? "")} → ${visible(tokens[key] ?? "")} ${locale.percent(row[key] ?? 0)}`;
    });
    return looks && html`<p class="unseen">${locale.text.surgery[side]}: ${looks.join("; ")}</p>`;
  });
}

/** Every head by its habit, before and after, and then the picked one's attention. */
export function drawHeads(
  canvas: Canvas,
  operated: Operated,
  values: Values,
  pick: (head: Head) => void,
): TemplateResult {
  const { appearance, width, isLarge } = canvas;
  const { locale, palette } = appearance;
  const text = locale.text.surgery;
  const size = fontSizeOf(canvas);
  const picked = pickedHead(operated, values);
  const layers = operated.before.habits[values.habit];
  const heads = layers[0]?.length ?? 1;
  const left = clamp(width - LEAST_TARGET * heads, { min: 2 * size, max: 2.8 * size });
  const top = 2 * size + 14;
  const [wide, tall] = [(width - left) / heads, isLarge && layers.length <= 8 ? 38 : 25];
  const all = layers.flatMap((row, layer) => row.map((_, head): Head => ({ layer, head })));
  const isPicked = ({ layer, head }: Head) => layer === picked.layer && head === picked.head;
  const cell = (each: Head): SVGTemplateResult => {
    const [x, y] = [left + each.head * wide, top + each.layer * tall];
    return svg`<rect x=${x + 1} y=${y + 1} width=${wide - 2} height=${tall - 2} rx="3" fill=${palette.panel} stroke=${isPicked(each) ? palette.ink : palette.line} stroke-width=${isPicked(each) ? 1.5 : 0.5} />
      ${barPair(appearance, sharesOf(operated, values.habit, each), { middle: x + wide / 2, base: y + tall - 2, wide: 0.38 * wide, tall: tall - 4 })}`;
  };
  const axes = svg`<g text-anchor="middle" font-size=${size - 1} fill=${palette.muted}>
    ${layers[0]?.map((_, head) => svg`<text x=${left + (head + 0.5) * wide} y=${top - 3}>${wide > 6 * size ? locale.text.lab.head : nothing} ${head + 1}</text>`)}
    ${layers.map((_, layer) => svg`<text x=${0.7 * left} y=${top + (layer + 0.5) * tall + size / 3}>${layer + 1}</text>`)}
    <text transform="translate(${size - 1} ${top + (layers.length * tall) / 2}) rotate(-90)">${text.layer}</text></g>`;
  const radio = (each: Head) => {
    const shares = sharesOf(operated, values.habit, each).flatMap((share) =>
      share === undefined ? [] : locale.percent(share),
    );
    const name = `${nameOf(locale, each)}: ${shares.join(" → ")}`;
    return html`<input type="radio" name="head" aria-label=${name} title=${name} .checked=${live(isPicked(each))} @change=${() => pick(each)} />`;
  };
  const arcs = drawArcs(canvas, operated, picked, top + layers.length * tall + size + 10);
  const frame = { title: text.everyHead, height: arcs.bottom, hasAfter: Boolean(operated.after) };
  return html`<div class="heads">
    ${framed(canvas, frame, svg`${axes}${all.map(cell)}${arcs.content}`)}
    ${inForm(html`<div role="radiogroup" aria-label=${text.everyHead} style="top:${top}px;left:${left}px;grid-template:repeat(${layers.length}, ${tall}px) / repeat(${heads}, ${wide}px)">${all.map(radio)}</div>`)}
    ${arcsInWords(locale, operated, picked)}
  </div>`;
}

export function headsVerdict(locale: Locale, operated: Operated, values: Values): string {
  const text = locale.text.surgery;
  const picked = pickedHead(operated, values);
  const [before = 0, after] = sharesOf(operated, values.habit, picked);
  return locale.sentences(
    [text.habitVerdicts[values.habit], after !== undefined && text.habitAfter, text.tapHead],
    {
      head: nameOf(locale, picked),
      before: locale.percent(before),
      after: locale.percent(after ?? 0),
    },
  );
}
