import { css, html, nothing } from "lit";
import type { Engine } from "../../../engine/engine.ts";
import { clamp } from "../../../support/ranges.ts";
import { chips } from "../../../ui/controls/chips.ts";
import { ColourScale } from "../../../ui/drawing/colour-scale.ts";
import { stripLegend } from "../../../ui/drawing/svg.ts";
import { type Drawing, Figure } from "../../../ui/elements/figure.ts";
import { vectorRows } from "../../../ui/export/rows.ts";
import { Playback } from "../../../ui/motion/playback.ts";
import { inOrder } from "../../../ui/tiles/order.ts";
import { captionOf } from "./caption.ts";
import { drawFaces } from "./faces.ts";
import { type Frame, frameAt, SMOOTHED_AT, SMOOTHS_AT, spanOf, timeOf } from "./film.ts";
import { drawPicture, pictureStyles } from "./picture.ts";
import { definition, POSITIONS, stages, type Values } from "./settings.ts";

export default class Clocks extends Figure<Values> {
  static override definition = definition;
  static override styles = [
    Figure.styles,
    pictureStyles,
    css`
      .scene, .scene > :is(.picture, .side) { row-gap: 0.55em; }
      legend { position: absolute; clip-path: inset(50%); }
      .chips { justify-content: center; }
      .chip { padding-inline: 0.6em; }
    `,
  ];

  protected override readonly playback: Playback<Values> = new Playback(this, {
    span: () => spanOf(this.values),
    perSecond: 1.25,
    rest: () => timeOf(this.values),
    settingsAt: (time) => settingsOf(frameAt(time)),
    settle: (settings) => this.change(settings),
    keepsFrame: true,
    startsAlone: () => false,
  });

  protected override draw(engine: Engine): Drawing {
    const { locale, appearance } = this;
    const text = locale.text.clocks;
    const frame = frameAt(this.playback.time ?? timeOf(this.values));
    const moveTo = (position: number) =>
      this.change({ position: clamp(Math.round(position), { min: 0, max: POSITIONS - 1 }) });
    const description = text.descriptions[frame.stage];
    return {
      body: html`${chips({
        name: "stage",
        legend: text.stage,
        labels: stages.map((stage) => text.stages[stage]),
        picked: stages.indexOf(frame.stage),
        pick: (at) => this.#show(stages[at] ?? "clocks"),
      })}
      ${(frame.stage === "clocks" ? drawFaces : drawPicture)({ ...appearance, engine, frame, width: this.width, description, moveTo })}`,
      // While the film plays, numbers would change too fast to read.
      caption: this.playback.isPlaying ? description : captionOf(engine, locale, this.values),
      below: html`<div class="stepper">${this.playback.button(locale)} ${this.control("position")}</div>
        ${frame.stage === "table" ? html`<div class="legend">${stripLegend(locale, new ColourScale(appearance.palette, 1))}</div>` : nothing}`,
      exports: {
        data: () =>
          vectorRows(
            [locale.text.common.position],
            inOrder(POSITIONS).map((at) => [at, engine.clockHands(at).values]),
          ),
      },
    };
  }

  /** Between bits and waves, the one turns into the other. */
  #show(stage: Values["stage"]): void {
    const wasBits = this.values.stage === "bits";
    if (wasBits && stage === "waves") this.playback.play(SMOOTHS_AT, SMOOTHED_AT);
    else this.change({ stage });
  }
}

const settingsOf = ({ stage, position }: Frame): Values => ({
  stage,
  position: Math.round(position),
});
