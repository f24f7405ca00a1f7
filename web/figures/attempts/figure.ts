import { css, html, type TemplateResult } from "lit";
import type { Engine } from "../../engine/engine.ts";
import type { Scorecard } from "../../engine/types.ts";
import { chart } from "../../ui/chart/chart.ts";
import { pointsOf, type Series } from "../../ui/chart/spec.ts";
import { boundOf } from "../../ui/drawing/colour-scale.ts";
import { type Changes, type Drawing, Figure } from "../../ui/elements/figure.ts";
import { schemeSeries } from "../../ui/styles/schemes.ts";
import { fixedSchemes } from "../../wasm/generated/catalog.ts";
import { criteria, definition, type Values, type Wish } from "./settings.ts";

export default class Attempts extends Figure<Values> {
  static override definition = definition;
  static override styles = [
    Figure.styles,
    css`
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

  protected override draw(engine: Engine): Drawing {
    const { locale } = this;
    const { scheme, words, dimensions, criterion } = this.values;
    const cards = fixedSchemes.map((each) => engine.scorecard({ scheme: each, words, dimensions }));
    const card = cards[fixedSchemes.indexOf(scheme)] as Scorecard;
    const wish =
      criterion === "flaw" ? (criteria.find((each) => !card[each].holds) ?? "relative") : criterion;
    const { least, most, holds } = card[wish];
    const lastIn = (length: number) =>
      engine.vector({ scheme, dimensions, length, position: words - 1 })[0] ?? 0;
    const facts = {
      name: locale.text.schemes.names[scheme],
      least: locale.number(least, 3),
      most: locale.number(most, 3),
      words,
      twice: 2 * words,
      last: words - 1,
      offset: card.offset,
      here: locale.number(lastIn(words), 2),
      there: locale.number(lastIn(2 * words), 2),
    };
    const text = locale.text.attempts.wishes[wish];
    return {
      body: html`<div class="columns">
        <div class="card stack tight">${this.#chart(card, wish, locale.fill(text.measure, facts))}</div>
        <div class="card stack tight">${this.#scorecard(cards, wish)}</div>
      </div>`,
      caption: locale.fill(holds ? text.holds : text.fails, facts),
    };
  }

  /** A newly chosen scheme opens on its own flaw. */
  protected override change(changes: Changes<Values>): void {
    super.change("scheme" in changes ? { criterion: "flaw", ...changes } : changes);
  }

  #chart(card: Scorecard, wish: Wish, title: string): TemplateResult {
    const { look, locale } = this;
    const { curve } = card[wish];
    const series: Series[] = [
      {
        ...schemeSeries(look, this.values.scheme),
        shape: curve.length <= 40 ? "line and dots" : "line",
        points: pointsOf(curve),
      },
    ];
    if (wish === "bounded") {
      series.push({
        label: locale.text.attempts.embeddingSize,
        colour: look.palette.meaning,
        dash: [6, 3],
        points: pointsOf(curve.map(() => 1)),
      });
    }
    const isSigned = curve.some((value) => value < 0);
    const top = boundOf(curve.map((value) => value * 1.05));
    return chart(look, {
      title,
      series,
      height: 230,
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
