import { html, nothing } from "lit";
import type { Engine } from "../../../engine/engine.ts";
import { constants } from "../../../engine/wasm/generated/catalog.ts";
import { clamp } from "../../../support/ranges.ts";
import { chips } from "../../../ui/controls/chips.ts";
import { ColourScale } from "../../../ui/drawing/colour-scale.ts";
import { stripLegend } from "../../../ui/drawing/svg.ts";
import { type Drawing, Figure } from "../../../ui/elements/figure.ts";
import { Playback } from "../../../ui/motion/playback.ts";
import { END, type Frame, frameAt, SMOOTHED_AT, SMOOTHS_AT, timeOf } from "./film.ts";
import { drawPicture, ENCODING, pictureStyles } from "./picture.ts";
import { definition, POSITIONS, stages, type Values } from "./settings.ts";

export default class Clocks extends Figure<Values> {
  static override definition = definition;
  static override styles = [Figure.styles, pictureStyles];

  protected override readonly playback: Playback<Values> = new Playback(this, {
    span: () => [0, END],
    perSecond: 4,
    rest: () => timeOf(this.values),
    settingsAt: (time) => settingsOf(frameAt(time)),
    settle: (settings) => this.change(settings),
    keepsFrame: true,
    printed: END,
    startsAlone: () => this.isFresh,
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
        pick: (at) => this.#show(stages[at] ?? "bits"),
      })}
      ${drawPicture({ ...appearance, engine, frame, width: this.width, description, moveTo })}`,
      // While the film plays, numbers would change too fast to read.
      caption: this.playback.isPlaying ? description : this.#caption(engine),
      below: html`<div class="stepper">${this.playback.button(locale)} ${this.control("position")}</div>
        ${frame.stage === "table" ? html`<div class="legend">${stripLegend(locale, new ColourScale(appearance.palette, 1))}</div>` : nothing}`,
    };
  }

  /** Between bits and waves, the one turns into the other. */
  #show(stage: Values["stage"]): void {
    const wasBits = this.values.stage === "bits";
    if (wasBits && stage === "waves") this.playback.play(SMOOTHS_AT, SMOOTHED_AT);
    else this.change({ stage });
  }

  #caption(engine: Engine): string {
    const { locale } = this;
    const { stage, position } = this.values;
    const bits = engine.vector({ scheme: "binary", position, dimensions: constants.clockCount });
    const turnOf = (column: number) =>
      locale.number(engine.explainSinusoid({ ...ENCODING, position, column }).wavelength, 2);
    return locale.fill(locale.text.clocks.captions[stage], {
      position,
      bits: bits.join(" "),
      fastest: turnOf(0),
      slowest: turnOf(ENCODING.dimensions - 1),
      vector: locale.vector(engine.vector({ ...ENCODING, position }), 1),
    });
  }
}

const settingsOf = ({ stage, position }: Frame): Values => ({
  stage,
  position: Math.round(position),
});
