import { css, html, nothing, type TemplateResult } from "lit";
import type { Engine } from "../../../engine/engine.ts";
import type { Scorecard } from "../../../engine/types.ts";
import { fixedSchemes } from "../../../engine/wasm/generated/catalog.ts";
import { clamp } from "../../../support/ranges.ts";
import { chart } from "../../../ui/chart/chart.ts";
import { pointsOf, type Series } from "../../../ui/chart/spec.ts";
import { boundOf } from "../../../ui/drawing/colour-scale.ts";
import { type Changes, type Drawing, Figure } from "../../../ui/elements/figure.ts";
import { positionRows } from "../../../ui/export/rows.ts";
import { Playback } from "../../../ui/motion/playback.ts";
import { bitStyles, drawBits } from "./bits.ts";
import { wordsFor } from "./caption.ts";
import { drowningOf, fractionsOf, jumpOf } from "./flaws.ts";
import { drawDrowning, drawFractions } from "./pictures.ts";
import { criteria, definition, type Values, type Wish } from "./settings.ts";

export default class Attempts extends Figure<Values> {
  static override definition = definition;
  static override styles = [
    Figure.styles,
    bitStyles,
    css`
      .inside, .scene, .scene > .side { row-gap: 0.55em; }
      .scene:not(.two) legend { position: absolute; clip-path: inset(50%); }
      .chip { padding-inline: 0.5em; font-size: 0.875em; }
      .scorecard td, .scorecard thead th { padding: 0.2em 1px; text-align: center; }
      .scorecard thead th { padding-inline: 3px; font-size: 0.82em; }
      /* The names stand upright, so that a phone has room for more schemes than these. */
      @media (max-width: 420px) { .scorecard thead span { display: inline-block; writing-mode: vertical-rl; rotate: 180deg; } }
      .scorecard button { width: 2.5em; padding: 0; border-color: transparent; font-weight: 700; }
      .scorecard .holds { color: var(--good); }
      .scorecard .fails { color: var(--bad); background: color-mix(in srgb, var(--bad) 9%, var(--card)); }
      .scorecard [aria-pressed="true"] { border-color: var(--accent); box-shadow: 0 0 0 1px var(--accent); }
    `,
  ];

  protected override readonly playback: Playback<Values> = new Playback<Values>(this, {
    span: () => [1, this.values.words - 1],
    perSecond: 2,
    rest: () => this.values.position,
    settingsAt: (time) => ({ position: Math.floor(time) }),
    settle: (settings) => this.change(settings),
    startsAlone: () => false,
  });

  protected override draw(engine: Engine): Drawing {
    const { locale, values } = this;
    const { scheme, words, dimensions, criterion } = values;
    const card = engine.scorecard({ scheme, words, dimensions });
    const wish =
      criterion === "flaw" ? (criteria.find((each) => !card[each].holds) ?? "relative") : criterion;
    const flaw = criterion === "flaw" ? this.#flaw(engine) : undefined;
    const { measure, verdict } = wordsFor(engine, locale, values, card, wish);
    const movesPosition = flaw && scheme !== "fraction";
    const scorecard = () =>
      this.#scorecard(
        fixedSchemes.map((each) => engine.scorecard({ scheme: each, words, dimensions })),
        wish,
      );
    return {
      body: flaw?.body ?? html`<div class="stack tight">${this.#chart(card, wish, measure)}</div>`,
      caption: flaw?.caption ?? verdict,
      below: movesPosition
        ? html`<div class="stepper">${this.playback.button(locale)} ${this.control("position")}</div>`
        : this.control("words"),
      folds: [
        {
          title: locale.text.attempts.scorecard,
          settings: criterion === "flaw" ? ["dimensions"] : ["criterion"],
          draw: () => html`${scorecard()}
            <div class="controls">${movesPosition ? this.control("words") : nothing} ${this.control("dimensions")}</div>`,
        },
      ],
      exports: {
        data: () =>
          positionRows(
            locale.text.common.position,
            engine.table({ scheme, positions: words, dimensions }),
          ),
      },
    };
  }

  /** The picture of what is wrong with an attempt. */
  #flaw(engine: Engine): Drawing | undefined {
    const { appearance, locale, values, width } = this;
    if (values.scheme === "index") {
      const drowning = drowningOf(engine, locale, values);
      const body = drawDrowning(appearance, drowning, values.position, width);
      return { body, caption: drowning.caption };
    }
    if (values.scheme === "fraction") {
      const fractions = fractionsOf(engine, locale, values);
      return { body: drawFractions(appearance, fractions, width), caption: fractions.caption };
    }
    if (values.scheme !== "binary") return undefined;
    const jump = jumpOf(engine, locale, values);
    const pick = (position: number) =>
      this.change({ position: clamp(position, { min: 1, max: values.words - 1 }) });
    return { body: drawBits(appearance, jump, pick), caption: jump.caption };
  }

  /** A newly chosen scheme opens on its own flaw. */
  protected override change(changes: Changes<Values>): void {
    super.change("scheme" in changes ? { criterion: "flaw", ...changes } : changes);
  }

  #chart(card: Scorecard, wish: Wish, title: string): TemplateResult {
    const { appearance, locale } = this;
    const { curve, holds, most } = card[wish];
    const series: Series[] = [
      {
        label: locale.text.schemes.names[this.values.scheme],
        colour: appearance.palette.position,
        shape: "bars",
        points: pointsOf(curve),
      },
    ];
    if (wish === "bounded") {
      series.unshift({
        label: locale.text.attempts.embeddingSize,
        colour: appearance.palette.meaning,
        dash: [6, 3],
        points: pointsOf(curve.map(() => 1)),
      });
    }
    const isSigned = curve.some((value) => value < 0);
    const top = boundOf(curve.map((value) => value * 1.05));
    return chart(appearance, {
      title,
      series,
      height: 210,
      subject: holds ? undefined : pointsOf(curve).find(({ y }) => y === most),
      x: { title: locale.text.common.position, min: 0, max: curve.length - 1, whole: true },
      y: { title: locale.text.attempts.wishes[wish].axis, min: isSigned ? -top : 0, max: top },
    });
  }

  #scorecard(cards: Scorecard[], shown: Wish): TemplateResult {
    const { attempts: text, schemes } = this.locale.text;
    const cell = (wish: Wish, card: Scorecard, index: number) => {
      const scheme = fixedSchemes[index] ?? "index";
      const verdict = card[wish].holds ? "holds" : "fails";
      return html`<td><button type="button" class=${verdict} aria-pressed=${scheme === this.values.scheme && wish === shown}
        aria-label="${schemes.names[scheme]}, ${text.wishes[wish].name}: ${text.verdicts[verdict]}"
        @click=${() => this.change({ scheme, criterion: wish })}>${card[wish].holds ? "✓" : "✗"}</button></td>`;
    };
    return html`<table class="scorecard">
        <thead><tr><td></td>${fixedSchemes.map((scheme) => html`<th scope="col"><span>${schemes.names[scheme]}</span></th>`)}</tr></thead>
        <tbody>${criteria.map((wish) => html`<tr><th scope="row">${text.wishes[wish].name}</th>${cards.map((card, index) => cell(wish, card, index))}</tr>`)}</tbody>
      </table>
      <p class="note">${text.hint}</p>`;
  }
}
