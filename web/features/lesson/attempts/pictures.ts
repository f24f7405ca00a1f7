import { html, nothing, svg, type TemplateResult } from "lit";
import { rowOf } from "../../../engine/tables.ts";
import type { Table } from "../../../engine/types.ts";
import { clamp } from "../../../support/ranges.ts";
import { extentOf, profile } from "../../../ui/drawing/profile.ts";
import { textWidth } from "../../../ui/drawing/svg.ts";
import type { Appearance } from "../../../ui/elements/element.ts";
import type { drowningOf, fractionsOf } from "./flaws.ts";

const WIDE = 560;

/** Each row is drawn to its own scale, as a model's normalization would see it. */
export function drawDrowning(
  { locale, palette }: Appearance,
  { nouns, embeddings, sums, before, after }: ReturnType<typeof drowningOf>,
  position: number,
  width: number,
): TemplateResult {
  const text = locale.text.attempts.count;
  const tall = width < WIDE ? 72 : 130;
  const pitch = tall + 54;
  const lane = width * 0.35;
  const meter = { x: 2 * lane + (width - 2 * lane) / 2, width: width - 2 * lane - 16 };
  const row = (index: number, title: string, table: Table, cosine: number, colour: string) => {
    const top = index * pitch + 24;
    const extent = extentOf(table.values);
    const word = (noun: string, at: number) => {
      const box = { x: at * lane, y: top, width: lane - 18, height: tall };
      const largest = locale.fixed(rowOf(table, at)[0] ?? 0, 1);
      return svg`${profile(rowOf(table, at), box, extent, colour)}
        ${index === 1 && position > 1 ? svg`<text x=${box.x + box.width / table.columns + 4} y=${top + 14} text-anchor="start" font-size="12" fill=${colour}>${largest}</text>` : nothing}
        <text x=${box.x + box.width / 2} y=${top + tall + 16} font-weight="600" fill=${palette.ink}>${noun}</text>`;
    };
    const middle = top + tall / 2;
    const left = meter.x - meter.width / 2;
    return svg`<text y=${top - 9} text-anchor="start" font-weight="600" fill=${colour}>${title}</text>
      ${nouns.map(word)}
      <text x=${meter.x} y=${middle - 18} font-size="12" fill=${palette.muted}>${text.similarity}</text>
      <text ?data-subject=${index === 1} x=${meter.x} y=${middle + 8} font-size="24" font-weight="700" fill=${colour}>${locale.fixed(cosine)}</text>
      <rect x=${left} y=${middle + 17} width=${meter.width} height="7" rx="3.5" fill=${palette.line} />
      <rect x=${left} y=${middle + 17} width=${meter.width * Math.max(0, cosine)} height="7" rx="3.5" fill=${colour} />`;
  };
  const height = 2 * pitch - 8;
  return html`<svg role="img" aria-label=${text.description} width=${width} height=${height} viewBox="0 0 ${width} ${height}" text-anchor="middle" font-size="13.5">
    ${row(0, text.alone, embeddings, before, palette.meaning)}
    ${row(1, locale.fill(text.added, { position }), sums, after, palette.sum)}
  </svg>`;
}

/** Two rulers from 0 to 1. A line joins each word's place on the one to its place on the other. */
export function drawFractions(
  { locale, palette }: Appearance,
  { words, short, long, position }: ReturnType<typeof fractionsOf>,
  width: number,
): TemplateResult {
  const text = locale.text.attempts.fraction;
  const margin = textWidth(words[position] ?? "", 14, 700) / 2 + 2;
  const xOf = (value = 0) => margin + value * (width - 2 * margin);
  const [upper, lower] = [72, width < WIDE ? 170 : 260];
  const height = lower + 52;
  const colourOf = (at: number) => (at === position ? palette.position : palette.outline);
  const ruler = (values: Float32Array, y: number) =>
    svg`<path d="M${xOf(0)} ${y}H${xOf(1)}" stroke=${palette.line} stroke-width="2" />
      ${Array.from(values, (value, at) => svg`<circle cx=${xOf(value)} cy=${y} r=${at === position ? 6 : clamp(width / values.length / 3, { min: 0.8, max: 3.5 })} fill=${colourOf(at)} />`)}`;
  const word = (label: string, at: number) =>
    svg`<path d="M${xOf(short[at])} ${upper}L${xOf(long[at])} ${lower}" stroke=${colourOf(at)} stroke-width=${at === position ? 2.5 : 1} />
      <g font-weight=${at === position ? 700 : 400}>
        <text x=${xOf(short[at])} y=${upper - 30} font-size="14" fill=${palette.ink}>${label}</text>
        <text x=${xOf(short[at])} y=${upper - 12} fill=${palette.position}>${locale.number(short[at] ?? 0, 2)}</text>
      </g>`;
  const title = (count: number, y: number) =>
    svg`<text x=${width} y=${y} text-anchor="end" font-weight="600" fill=${palette.muted}>${locale.fill(text.length, { length: count })}</text>`;
  return html`<svg role="img" aria-label=${text.description} width=${width} height=${height} viewBox="0 0 ${width} ${height}" text-anchor="middle" font-size="13">
    ${title(short.length, 14)} ${words.map(word)} ${ruler(short, upper)} ${ruler(long, lower)}
    <text x=${xOf(long[position])} y=${lower + 22} font-weight="700" fill=${palette.position}>${locale.number(long[position] ?? 0, 2)}</text>
    <text data-subject x=${xOf(long[position])} y=${lower + 40} font-size="14" font-weight="700" fill=${palette.ink}>${words[position]}</text>
    <text x=${xOf(1)} y=${lower + 22} fill=${palette.position}>1</text>
    ${title(long.length, lower - 12)}
  </svg>`;
}
