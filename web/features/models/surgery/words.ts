import { css, html, nothing, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import type { Locale } from "../../../content/locale.ts";
import { clamp } from "../../../support/ranges.ts";
import { boundOf } from "../../../ui/drawing/colour-scale.ts";
import { fitText, textWidth } from "../../../ui/drawing/svg.ts";
import { follow } from "../../../ui/motion/drag.ts";
import type { SentenceFindings } from "../decoder/studies.ts";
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
import { FARTHEST_MOVE, type Values } from "./settings.ts";

const PIXELS_A_POSITION = 14;
/** Losses and probabilities closer than this differ by rounding alone. */
const ROUNDING = 0.002;
/** Perplexity may change by these factors, and be called hardly changed, or else merely hurt. */
const [HARDLY, HURT] = [1.25, 3];

export const wordStyles = css`
  .movable { cursor: ew-resize; -webkit-user-select: none; user-select: none; }
  svg:has(.movable) { touch-action: pan-y pinch-zoom; }
`;

/** Breaks columns of these widths into lines, and gives each its line and its middle. */
function laidOut(widths: number[], room: number) {
  const total = widths.reduce((sum, width) => sum + width);
  const spare = total <= room ? (room - total) / widths.length : 3;
  let [line, left] = [0, 0];
  return widths.map((needed) => {
    const wide = needed + spare;
    if (left + wide > room + 0.5) [line, left] = [line + 1, 0];
    left += wide;
    return { line, middle: left - wide / 2, wide };
  });
}

/** The likeliest next tokens, before and after, with bars on one scale. */
function drawGuesses(canvas: Canvas, operated: Operated, top: number): SVGTemplateResult {
  const { appearance, width } = canvas;
  const { locale, palette } = appearance;
  const size = fontSizeOf(canvas);
  const [half, label] = [width / 2, 6 * size];
  const most = Math.max(...[operated.before, operated.after].map((it) => it?.guesses[0]?.[1] ?? 0));
  const list = (side: keyof Operated, left: number) =>
    operated[side]?.guesses.map(([token, share], rank) => {
      const long = (share / most) * (half - label - 4.2 * size);
      return svg`<g class="guess" transform="translate(${left} ${top + (rank + 1) * (size + 4)})">
        <text fill=${palette.meaning} font-weight="600">${fitText(visible(token), label - 4, size, 600)}</text>
        <rect x=${label} y=${-0.75 * size} width=${long} height=${0.8 * size} rx="1" fill=${coloursOf(appearance)[side]} />
        <text x=${label + long + 4}>${locale.percent(share)}</text></g>`;
    });
  return svg`<text y=${top} font-size=${size + 1} font-weight="650">${locale.text.surgery.next}</text>${list("before", 0)}${list("after", half)}`;
}

/** The picture's numbers, for readers who cannot see it. */
function wordTable(locale: Locale, { before, after }: Operated): TemplateResult {
  const text = locale.text.surgery;
  const sides = after ? [before, after] : [before];
  const cell = ({ positions, losses }: SentenceFindings, at: number) =>
    html`<td>${positions[at]}${at > 0 ? `; ${locale.fixed(losses[at - 1] ?? 0, 1)}` : ""}</td>`;
  const guesses = ({ guesses }: SentenceFindings) =>
    html`<td>${guesses.map(([token, share]) => `${visible(token)} ${locale.percent(share)}`).join("; ")}</td>`;
  return html`<div class="unseen"><table class="operated">
    <thead><tr><th scope="col">${text.token}</th>${sides.map((_, at) => html`<th scope="col">${at ? text.after : text.before}: ${text.columns}</th>`)}</tr></thead>
    <tbody>${before.tokens.map((token, at) => html`<tr><th scope="row">${visible(token)}</th>${sides.map((side) => cell(side, at))}</tr>`)}</tbody>
    <tfoot><tr><th scope="row">${text.next}</th>${sides.map(guesses)}</tr></tfoot>
  </table></div>`;
}

/** The sentence, with each token's loss standing on it and its position under it. */
export function drawWords(
  canvas: Canvas,
  operated: Operated,
  values: Values,
  move: (token: number, position: number) => void,
): TemplateResult {
  const { appearance, width, isLarge } = canvas;
  const { locale, palette } = appearance;
  const { before, after } = operated;
  const size = fontSizeOf(canvas);
  const margin = 1.5 * size;
  // A dragged number follows the pointer before the model has answered.
  const positions = before.positions.map((at) => {
    if (values.operation === "move") return at === values.token ? values.position : at;
    return values.operation === "none" ? at : after?.positions[at];
  });
  const labels = labelsOf(before.tokens).map((label) => fitText(label, 8 * size, size));
  const columns = laidOut(
    labels.map((label, at) =>
      Math.max(textWidth(label, size) + 1, textWidth(`${positions[at]}`, size - 1) + 4, 2 * size),
    ),
    width - margin,
  );
  const lines = (columns.at(-1)?.line ?? 0) + 1;
  const tall = (isLarge ? 270 : 76) / Math.min(lines, 2);
  const pitch = tall + 5.2 * size + 10;
  const baseOf = (line: number) => size + 16 + tall + line * pitch;
  const bound = Math.ceil(boundOf([1], before.losses, after?.losses ?? []));
  const scale = (line: number) =>
    [0, bound].map((loss) => {
      const y = baseOf(line) - (tall * loss) / bound;
      return svg`<path d="M${margin} ${y}H${width}" stroke=${palette.line} /><text x=${margin - 2} y=${y + 3} text-anchor="end" font-size=${size - 1} fill=${palette.muted}>${loss}</text>`;
    });
  const column = ({ line, middle, wide }: (typeof columns)[number], at: number) => {
    const position = positions[at];
    const drag = (start: PointerEvent) => {
      const from = values.operation === "move" ? (position ?? at) : at;
      let first: number | undefined;
      follow(start, ({ x }) => {
        first ??= x;
        const to = from + Math.round((x - first) / PIXELS_A_POSITION);
        if (Math.abs(x - first) > 2) move(at, clamp(to, { min: 0, max: FARTHEST_MOVE }));
      });
    };
    const shares = [before, after].map((side) =>
      side && at > 0 ? (side.losses[at - 1] ?? 0) / bound : undefined,
    );
    const pill = Math.min(wide - 2, Math.max(3 * size, textWidth(`${position}`, size) + 8));
    const isMoved = position !== at;
    return svg`<g transform="translate(${margin + middle} ${baseOf(line)})" text-anchor="middle">
      ${barPair(appearance, shares, { middle: 0, base: 0, wide: 0.7 * size + (isLarge ? 6 : 0), tall })}
      <text y=${size + 3} fill=${palette.meaning}>${labels[at]}</text>
      ${isMoved ? svg`<text y=${2 * size + 6} font-size=${size - 1} fill=${palette.muted} text-decoration="line-through">${at}</text>` : nothing}
      <g class="movable" font-size=${size - 1} @pointerdown=${drag}>
        <rect x=${-pill / 2} y=${2 * size + 10} width=${pill} height=${2 * size} rx="5" fill=${isMoved ? palette.position : palette.card} stroke=${isMoved ? "none" : palette.position} />
        <text y=${3.33 * size + 10} fill=${isMoved ? palette.page : palette.position}>${position ?? "?"}</text>
      </g></g>`;
  };
  const guessesTop = baseOf(lines - 1) + 5 * size + (isLarge ? 36 : 20);
  const frame = {
    title: locale.text.surgery.surprise,
    height: guessesTop + 3 * (size + 4) + 4,
    hasAfter: after !== undefined,
    hasPositions: true,
  };
  return html`${framed(canvas, frame, svg`${Array.from({ length: lines }, (_, line) => scale(line))}${columns.map(column)}${drawGuesses(canvas, operated, guessesTop)}`)}
    ${wordTable(locale, operated)}`;
}

const areClose = (first: number[], second: number[]) =>
  first.every((value, at) => Math.abs(value - (second[at] ?? 0)) <= ROUNDING);

export function wordsVerdict(
  locale: Locale,
  before: SentenceFindings,
  after: SentenceFindings,
  operation: Values["operation"],
  hasRope: boolean,
): string {
  const text = locale.text.surgery.verdicts;
  const [was = "", is = ""] = [before, after].map(({ guesses }) =>
    visible((guesses[0]?.[0] ?? "").replace(/^ (?=\S)/, "")),
  );
  const [had = [], has = []] = [before, after].map(({ guesses }) => guesses.map(([, it]) => it));
  const [from, to] = locale.apart(before.perplexity, after.perplexity, 2);
  const say = (...sentences: (string | false)[]) =>
    locale.sentences(sentences, { from, to, was, is });
  if (operation === "none") return say(text.asTrained);
  const moved = after.positions.flatMap((position, at) => (position === at ? [] : at));
  if (moved.length === 0) return say(text.unmoved);
  const guess = was !== is && text.guess;
  // No loss depends on the last token's position: only the next guess does.
  if (moved[0] === after.positions.length - 1) return say(text.onlyNext, guess);
  const isShift = operation === "shift";
  if (isShift && hasRope && !guess && areClose(before.losses, after.losses) && areClose(had, has))
    return say(text.exact, text.distancesHold);
  const ratio = after.perplexity / before.perplexity;
  const harm = ratio > HURT ? text.wrecked : ratio > HARDLY ? text.hurt : undefined;
  return say(
    harm ?? (ratio < 1 / HARDLY ? text.helped : text.hardly),
    text.perplexity,
    guess,
    isShift && !hasRope && harm !== undefined && text.rowsDiffer,
  );
}
