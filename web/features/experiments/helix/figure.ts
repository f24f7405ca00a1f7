import { css, html } from "lit";
import type { Engine } from "../../../engine/engine.ts";
import { turnableStyles, turning } from "../../../ui/drawing/camera.ts";
import { type Drawing, Figure } from "../../../ui/elements/figure.ts";
import { inOrder } from "../../../ui/tiles/order.ts";
import { drawHelix, recorded } from "./curve.ts";
import { definition, type Values } from "./settings.ts";

export default class Helix extends Figure<Values> {
  static override definition = definition;
  static override styles = [
    Figure.styles,
    turnableStyles,
    css`.turnable svg { margin-inline: auto; }`,
  ];

  protected override draw(engine: Engine): Drawing {
    const { locale, width } = this;
    const { helix: text, common } = locale.text;
    const drag = turning(
      () => this.values.turn,
      (turn) => this.change({ turn }),
    );
    const helix = drawHelix(engine, this.appearance, recorded, {
      title: text.picture,
      width,
      height: Math.min(width, this.hasSide ? 480 : 360),
      turn: this.values.turn,
      isSubject: false,
      isPlain: true,
    });
    return {
      body: html`<div class="turnable" @pointermove=${drag}>${helix}</div>`,
      caption: locale.fill(text.caption, {
        step: recorded.step,
        share: locale.percent(recorded.explained.reduce((sum, share) => sum + share)),
      }),
      exports: {
        facts: () => [[common.exports.model, recorded.model]],
        data: () => [
          [common.position, "PC1", "PC2", "PC3"],
          ...inOrder(recorded.hundredths.length / 3).map((dot) => [
            dot * recorded.step,
            ...recorded.hundredths.slice(3 * dot, 3 * dot + 3).map((each) => each / 100),
          ]),
        ],
      },
    };
  }
}
