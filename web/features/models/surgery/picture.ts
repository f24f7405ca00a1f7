import { html, nothing, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import { FONT } from "../../../support/fonts.ts";
import { fitText, textWidth } from "../../../ui/drawing/svg.ts";
import type { Appearance } from "../../../ui/elements/element.ts";
import type { SentenceFindings } from "../decoder/studies.ts";

// What the pictures of guesses and of heads share: grey is before the operation, and blue after.

export interface Operated {
  before: SentenceFindings;
  /** Absent if nothing was done, or if its result is not known. */
  after?: SentenceFindings;
}

export interface Canvas {
  appearance: Appearance;
  width: number;
  isLarge: boolean;
  /** Names the model, and says whether it is a recording. */
  origin: string;
}

export const fontSizeOf = ({ isLarge }: Canvas): number => (isLarge ? 14 : 11);

export const coloursOf = ({ palette }: Appearance) => ({
  before: palette.outline,
  after: palette.accent,
});

/** A token with its spaces and line ends in sight. */
export const visible = (token: string): string => token.replaceAll(" ", "␣").replaceAll("\n", "↵");

/** The tokens as the words of a sentence. A dot marks one that goes on with the word before it. */
export const labelsOf = (tokens: string[]): string[] =>
  tokens.map((token, at) =>
    /^[\p{L}\p{N}]/u.test(token) && /[\p{L}\p{N}]$/u.test(tokens[at - 1] ?? "")
      ? `·${token}`
      : token.trim() || visible(token),
  );

/** A bar for before and one for after, on one scale. Each is a share of the full height. */
export function barPair(
  appearance: Appearance,
  [before, after]: (number | undefined)[],
  { middle, base, wide, tall }: Record<"middle" | "base" | "wide" | "tall", number>,
): SVGTemplateResult {
  const bar = (side: "before" | "after", x: number, share?: number) =>
    share === undefined
      ? nothing
      : svg`<rect class=${side} x=${x} y=${base - share * tall} width=${wide} height=${share * tall} rx="1" fill=${coloursOf(appearance)[side]} />`;
  return svg`${bar("before", middle - (after === undefined ? wide / 2 : wide + 0.5), before)}${bar("after", middle + 0.5, after)}`;
}

interface Frame {
  title: string;
  height: number;
  hasAfter: boolean;
  hasPositions?: boolean;
}

/** The picture, under its title and key, and over its origin. */
export function framed(
  canvas: Canvas,
  { title, height, hasAfter, hasPositions }: Frame,
  content: SVGTemplateResult,
): TemplateResult {
  const { appearance, width, origin } = canvas;
  const { locale, palette } = appearance;
  const size = fontSizeOf(canvas) + 1;
  const { surgery, common } = locale.text;
  const { before, after } = coloursOf(appearance);
  const named = [
    hasPositions && { name: common.position, colour: palette.position },
    hasAfter && { name: surgery.after, colour: after },
    hasAfter && { name: surgery.before, colour: before },
  ];
  let left = width;
  const keys = named.map((key) => {
    if (!key) return nothing;
    left -= textWidth(key.name, size - 1) + 21;
    return svg`<rect x=${left + 8} y=${size - 9} width="9" height="9" rx="1" fill=${key.colour} /><text x=${left + 20} y=${size}>${key.name}</text>`;
  });
  const whole = height + size + 6;
  return html`<svg role="img" aria-label="${title}. ${origin}" width=${width} height=${whole} viewBox="0 0 ${width} ${whole}" font-family=${FONT} font-size=${size - 1} fill=${palette.ink}>
    <text y=${size} font-size=${size} font-weight="650">${fitText(title, left, size, 650)}</text>${keys}
    ${content}
    <text class="origin" y=${whole - 3} fill=${palette.muted}>${fitText(origin, width, size - 1)}</text>
  </svg>`;
}
