import type { TemplateResult } from "lit";
import type { Locale } from "../../../content/locale.ts";
import { limits } from "../../../engine/wasm/generated/catalog.ts";
import { chart } from "../../../ui/chart/chart.ts";
import type { Appearance } from "../../../ui/elements/element.ts";
import { schemeSeries, variantSeries } from "../../../ui/styles/schemes.ts";
import {
  BLOCK_TOKENS,
  type LengthFindings,
  type LengthStudy,
  type ModelFacts,
} from "../decoder/studies.ts";

/** Perplexity past the trained length may be this many times that within it, and still be said to hold. */
const HOLDS = 1.5;

export type Curve = LengthStudy & LengthFindings;

const labelOf = (locale: Locale, { scaling, factor }: Curve) =>
  locale.fill(locale.text.surgery.scalings[scaling ?? "none"], { factor });

/** The first curve is the model's own, with no scaling. */
export function drawLength(
  appearance: Appearance,
  curves: [Curve, ...Curve[]],
  { hasRope, context }: ModelFacts,
  height: number,
): TemplateResult {
  const { locale } = appearance;
  const text = locale.text.surgery;
  const [{ tokens }] = curves;
  return chart(appearance, {
    title: locale.fill(text.lengthChart, { count: BLOCK_TOKENS }),
    height,
    x: { title: locale.text.common.position, min: 0, max: tokens, whole: true },
    y: { title: locale.text.lab.loss, min: 0 },
    marker:
      context < tokens
        ? {
            x: context,
            label: locale.fill(hasRope ? locale.text.lab.trainedOn : text.tableEnd, {
              length: context,
            }),
          }
        : undefined,
    series: curves.map((curve, index) => ({
      ...(index === 0
        ? schemeSeries(appearance, hasRope ? "rope" : "learned")
        : variantSeries(appearance, index - 1)),
      label: labelOf(locale, curve),
      shape: "line and dots",
      points: curve.losses.map((y, block) => ({
        x: Math.min(curve.read, (block + 1) * BLOCK_TOKENS),
        y,
      })),
    })),
  });
}

export function lengthVerdict(
  locale: Locale,
  [plain, ...scaled]: [Curve, ...Curve[]],
  { context }: ModelFacts,
): string {
  const text = locale.text.surgery.lengthVerdicts;
  const { tokens, read, within, past } = plain;
  const rounded = (perplexity = 0) => locale.number(perplexity, 2);
  if (past === undefined)
    return locale.fill(
      read < tokens
        ? text.ends
        : context + BLOCK_TOKENS < limits.modelTokens.max
          ? text.short
          : text.outOfReach,
      { context, tokens },
    );
  const [best] = scaled.toSorted((a, b) => (a.past ?? 0) - (b.past ?? 0));
  const mending = best && ((best.past ?? 0) < past ? text.best : text.noHelp);
  return locale.sentences([past > HOLDS * within ? text.breaks : text.holds, mending], {
    context,
    within: rounded(within),
    past: rounded(past),
    name: best ? labelOf(locale, best) : "",
    mended: rounded(best?.past),
    cost: rounded(best?.within),
  });
}
