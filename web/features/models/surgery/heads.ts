import { html, nothing, svg, type TemplateResult } from "lit";
import type { Locale } from "../../../content/locale.ts";
import { chips } from "../../../ui/controls/chips.ts";
import { fitText } from "../../../ui/drawing/svg.ts";
import type { Appearance } from "../../../ui/elements/element.ts";
import type { Habit, HeadFinding } from "../decoder/studies.ts";
import { type Operated, visible } from "./words.ts";

const [LABELS, GAP, TOP, LARGEST_CELL] = [54, 10, 18, 30];

const nameOf = (locale: Locale, { layer, head }: HeadFinding) =>
  locale.fill(locale.text.surgery.head, { layer: layer + 1, head: head + 1 });

/** The ranking, and one head's attention before and after. */
export function drawHeads(
  { locale, palette }: Appearance,
  { before, after }: Operated,
  { habit, rank, width }: { habit: Habit; rank: number; width: number },
  pick: (rank: number) => void,
): TemplateResult {
  const text = locale.text.surgery;
  const { tokens } = before;
  const cell = Math.min(LARGEST_CELL, (width - LABELS - GAP) / 2 / tokens.length);
  const side = cell * tokens.length;
  const map = (title: string, left: number, head?: HeadFinding) =>
    svg`<g transform="translate(${left} ${TOP})"><text y="-5" font-weight="600">${title}</text>
      <path d="M0 0H${side}V${side}H0z" fill="none" stroke=${palette.line} />
      ${tokens.map((_, query) =>
        head?.weights
          .slice((query * (query + 1)) / 2, ((query + 1) * (query + 2)) / 2)
          .map((weight, key) =>
            weight < 0.01
              ? nothing
              : svg`<rect x=${key * cell} y=${query * cell} width=${cell} height=${cell} fill=${palette.diverging.at(-1)} opacity=${weight} />`,
          ),
      )}</g>`;
  const label = (token: string, row: number) =>
    svg`<text x=${LABELS - 4} y=${TOP + (row + 0.5) * cell + 4} text-anchor="end" font-size=${Math.min(11, cell - 1)} fill=${palette.meaning}>${fitText(token.trim() || visible(token), LABELS - 6, 11)}</text>`;
  const [whole, height] = [LABELS + GAP + 2 * side, TOP + side + 1];
  const ranked = before.heads[habit];
  return html`${chips({
    name: "rank",
    legend: text.ranking,
    labels: ranked.map((head) => `${nameOf(locale, head)} · ${locale.percent(head[habit])}`),
    picked: rank - 1,
    pick: (index) => pick(index + 1),
  })}
    <svg role="img" aria-label=${text.maps} width=${whole} height=${height} viewBox="0 0 ${whole} ${height}" font-size="11" fill=${palette.ink}>
      ${cell >= 10 ? tokens.map(label) : nothing}
      ${map(text.before, LABELS, ranked[rank - 1])} ${map(text.after, LABELS + GAP + side, after?.heads[habit][rank - 1])}
    </svg>
    <p class="note">${text.maps}</p>`;
}

export function headsVerdict(
  locale: Locale,
  { before, after }: Operated,
  habit: Habit,
  rank: number,
): string | undefined {
  const [was, is] = [before, after].map((findings) => findings?.heads[habit][rank - 1]);
  const text = locale.text.surgery;
  return (
    was &&
    is &&
    locale.fill(text.habitVerdicts[habit], {
      head: nameOf(locale, was),
      before: locale.percent(was[habit]),
      after: locale.percent(is[habit]),
    })
  );
}
