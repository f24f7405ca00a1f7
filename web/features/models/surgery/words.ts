import { css, html, nothing, type TemplateResult } from "lit";
import type { Locale } from "../../../content/locale.ts";
import { clamp } from "../../../support/ranges.ts";
import { projection } from "../../../ui/drawing/projection.ts";
import { follow } from "../../../ui/motion/drag.ts";
import type { SentenceFindings } from "../decoder/studies.ts";
import { FARTHEST_MOVE, type Values } from "./settings.ts";

const PIXELS_A_POSITION = 14;
/** Losses closer than this differ by rounding alone. */
const ROUNDING = 0.002;
/** Perplexity may change by these factors, and be called hardly changed, or else merely hurt. */
const [HARDLY, HURT] = [1.25, 3];

export interface Operated {
  before: SentenceFindings;
  after?: SentenceFindings;
}

export const wordStyles = css`
  .operated { table-layout: fixed; }
  .operated :is(th, td) { padding-block: 0.15em; }
  .operated :is(th, td):nth-child(2) { padding-right: 4%; }
  .operated thead th:first-child { width: 23%; }
  .operated tbody th { overflow: hidden; text-overflow: ellipsis; }
  .piece { color: var(--meaning); font-weight: 650; white-space: pre; }
  .loss { display: grid; grid-template-columns: minmax(2.3em, auto) 1fr 2.4em; gap: 0.3em; align-items: center; text-align: right; white-space: nowrap; }
  .place { padding: 0.1em 0.2em; border: 1px solid transparent; border-radius: 5px; color: var(--position); font-weight: 650; text-align: center; }
  .place.movable { border-color: var(--position); cursor: ew-resize; touch-action: pan-y; user-select: none; }
  .loss .worse { background: var(--bad); }
  .operated tfoot :is(th, td) { padding-top: 0.5em; border: 0; vertical-align: top; }
  .operated tfoot th { color: var(--muted); }
  .operated tfoot li { display: flex; gap: 0.5em; justify-content: space-between; max-width: 11em; }
  .operated tfoot .piece { overflow: hidden; text-overflow: ellipsis; }
  .controls.sentence { align-items: end; }
  [aria-busy="true"] { opacity: 0.6; }
`;

/** A token with its spaces and line ends in sight. */
export const visible = (token: string): string => token.replaceAll(" ", "␣").replaceAll("\n", "↵");

export function drawWords(
  locale: Locale,
  { before, after }: Operated,
  values: Values,
  move: (token: number, position: number) => void,
): TemplateResult {
  const text = locale.text.surgery;
  const most = Math.max(1, ...before.losses, ...(after?.losses ?? []));
  const loss = (value: number | undefined, isWorse = false) =>
    value === undefined
      ? nothing
      : html`<span class="bar ${isWorse ? "worse" : ""}" style="width:${(100 * value) / most}%"></span><span><span class="unseen">${locale.text.lab.loss}</span> ${locale.fixed(value, 1)}</span>`;
  const row = (token: string, at: number) => {
    const moved = at === values.token ? values.position : at;
    const position = values.operation === "move" ? moved : after?.positions[at];
    const drag = (start: PointerEvent) =>
      follow(start, ({ x }, box) => {
        const by = Math.round((box.x + x - start.clientX / projection.scale) / PIXELS_A_POSITION);
        const from = values.operation === "move" ? moved : at;
        if (Math.abs(box.x + x - start.clientX / projection.scale) > 0.5)
          move(at, clamp(from + by, { min: 0, max: FARTHEST_MOVE }));
      });
    const [was, is] = [before.losses[at - 1], after?.losses[at - 1]];
    return html`<tr><th scope="row" class="piece">${visible(token)}</th>
      <td><div class="loss"><span class="place">${at}</span>${loss(was)}</div></td>
      <td><div class="loss"><span class="place movable" @pointerdown=${drag}>${position ?? "?"}</span>${loss(is, (is ?? 0) > (was ?? 0) + 1)}</div></td></tr>`;
  };
  const guesses = (findings?: SentenceFindings) =>
    html`<td><ul class="plain">${findings?.guesses.map(([token, share]) => html`<li><span class="piece">${visible(token)}</span> ${locale.percent(share)}</li>`)}</ul></td>`;
  return html`<table class="operated">
    <thead><tr><th scope="col">${text.token}</th><th scope="col">${text.before}: ${text.columns}</th><th scope="col">${text.after}: ${text.columns}</th></tr></thead>
    <tbody>${before.tokens.map(row)}</tbody>
    <tfoot><tr><th scope="row">${text.next}</th>${guesses(before)}${guesses(after)}</tr></tfoot>
  </table>`;
}

export function wordsVerdict(
  locale: Locale,
  before: SentenceFindings,
  after: SentenceFindings,
  operation: Values["operation"],
  hasRope: boolean,
): string {
  const text = locale.text.surgery.verdicts;
  const isExact = before.losses.every(
    (loss, at) => Math.abs(loss - (after.losses[at] ?? 0)) <= ROUNDING,
  );
  const ratio = after.perplexity / before.perplexity;
  const harm =
    ratio > HURT
      ? text.wrecked
      : ratio > HARDLY
        ? text.hurt
        : ratio < 1 / HARDLY
          ? text.helped
          : text.hardly;
  const [was, is] = [before, after].map(({ guesses }) =>
    visible((guesses[0]?.[0] ?? "").replace(/^ (?=\S)/, "")),
  );
  const reason = hasRope ? isExact && text.distancesHold : ratio > HARDLY && text.rowsDiffer;
  const [from, to] = locale.apart(before.perplexity, after.perplexity, 2);
  return locale.sentences(
    [
      ...(isExact ? [text.exact] : [harm, text.perplexity]),
      was !== is && text.guess,
      operation === "shift" && reason,
    ],
    { from, to, was: was ?? "", is: is ?? "" },
  );
}
