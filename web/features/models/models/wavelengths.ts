import { html } from "lit";
import type { Engine } from "../../../engine/engine.ts";
import { type Rope, ropeFromConfig } from "../../../engine/rope.ts";
import { type Problem, problemOf } from "../../../engine/wasm/errors.ts";
import { chart } from "../../../ui/chart/chart.ts";
import { pointsOf, type Series } from "../../../ui/chart/spec.ts";
import { notice } from "../../../ui/controls/messages.ts";
import { vacancy } from "../../../ui/controls/waiting.ts";
import type { Appearance } from "../../../ui/elements/element.ts";
import type { Drawing } from "../../../ui/elements/figure.ts";
import { schemeSeries } from "../../../ui/styles/schemes.ts";

/** The engine's own arguments, by the config's key that they come from. */
const KEYS: Record<string, string> = {
  rotaryDimensions: "head_dim",
  sequenceLength: "max_position_embeddings",
};

/** At the full context, since two of the scalings act only on long input. */
function ropeOf(engine: Engine, config: string): Rope {
  const rope = ropeFromConfig(engine.call, config);
  return rope.context > 0
    ? ropeFromConfig(engine.call, config, rope.type === "dynamic" ? 2 * rope.context : rope.context)
    : rope;
}

/** A pair that never turns has no wavelength to draw. */
const turning = (wavelengths: Rope["wavelengths"]) => wavelengths.filter(Number.isFinite);

function explain(locale: Appearance["locale"], problem: Problem): string {
  const text = locale.text.models;
  const { code, found, range, argument = "" } = problem;
  if (code === "no_rope") return found ? locale.fill(text.noRope, { found }) : text.noSettings;
  if (code === "unsupported_rope" && found?.endsWith(": null"))
    return locale.fill(text.incomplete, { found: found.replace(": null", "") });
  if (code === "unsupported_rope") return locale.fill(text.unsupported, { found: found ?? "" });
  return `${range ? `${KEYS[argument] ?? argument}: ` : ""}${locale.explain(problem)}`;
}

export function drawWavelengths(
  engine: Engine,
  appearance: Appearance,
  json: string,
  height: number,
): Drawing {
  const { locale, palette } = appearance;
  const text = locale.text.models;
  let rope: Rope;
  try {
    rope = ropeOf(engine, json);
  } catch (error) {
    return { body: vacancy(height + 50, notice(explain(locale, problemOf(error)))) };
  }
  const { context, originalContext, type, attentionFactor } = rope;
  const [wavelengths, unscaledWavelengths] = [
    turning(rope.wavelengths),
    turning(rope.unscaledWavelengths),
  ];
  const still = rope.wavelengths.length - wavelengths.length;
  const slidingRope = rope.layerTypes?.sliding_attention;
  const sliding = slidingRope && turning(slidingRope.wavelengths);
  const widest = sliding && sliding.length > wavelengths.length ? sliding : wavelengths;
  const unturned = rope.layersWithoutRope?.length ?? 0;
  const level = (label: string, length: number, dash: number[]): Series[] =>
    length > 0
      ? [
          {
            label: locale.fill(label, { length }),
            colour: palette.muted,
            dash,
            points: pointsOf(widest.map(() => length)),
          },
        ]
      : [];
  const stretched = wavelengths.filter(
    (length, pair) => length > 1.001 * (unscaledWavelengths[pair] ?? 0),
  ).length;
  const isScaled = type === "proportional" ? stretched > 0 : type !== "default";
  const facts = {
    type,
    still,
    unturned,
    slowest: Math.round(wavelengths.at(-1) ?? 0),
    slowestSliding: Math.round(sliding?.at(-1) ?? 0),
    stretched,
    pairs: wavelengths.length,
    factor: attentionFactor,
    slow: unscaledWavelengths.filter((length) => length > originalContext).length,
  };
  return {
    body: html`<div class="stack tight">
      ${chart(appearance, {
        title: text.wavelengths,
        height,
        // The first pair that does not complete a turn.
        subject: pointsOf(unscaledWavelengths).find(
          ({ y }) => originalContext > 0 && y > originalContext,
        ),
        x: {
          title: locale.text.waves.pair,
          min: 0,
          max: Math.max(1, widest.length - 1),
          whole: true,
        },
        y: { title: text.wavelength, logarithmic: true },
        series: [
          ...(!isScaled && sliding
            ? []
            : [
                {
                  label: text.before,
                  colour: palette.position,
                  points: pointsOf(unscaledWavelengths),
                },
              ]),
          {
            ...schemeSeries(appearance, "rope"),
            label: sliding ? text.fullLayers : text.after,
            points: pointsOf(wavelengths),
          },
          ...(sliding
            ? [
                {
                  label: text.slidingLayers,
                  colour: palette.ink,
                  dash: [6, 3],
                  points: pointsOf(sliding),
                },
              ]
            : []),
          ...level(text.context, context, [8, 4]),
          ...(originalContext === context
            ? []
            : level(text.originalContext, originalContext, [2, 3])),
        ],
      })}</div>`,
    caption: locale.sentences(
      [
        sliding && text.layersDiffer,
        originalContext > 0 && text.slowPairs,
        still > 0 && text.still,
        isScaled ? text.scaled : text.unscaled,
        type === "dynamic" && text.dynamic,
        unturned > 0 && text.unturned,
        rope.isMultimodal && text.multimodal,
        rope.followsKeys && text.followsKeys,
      ],
      facts,
    ),
  };
}
