import { css, html, type TemplateResult } from "lit";
import type { Engine } from "../../../engine/engine.ts";
import { cellOf, rowOf } from "../../../engine/tables.ts";
import { clamp } from "../../../support/ranges.ts";
import { chart } from "../../../ui/chart/chart.ts";
import { legend } from "../../../ui/chart/legend.ts";
import { pointsOf } from "../../../ui/chart/spec.ts";
import { clock } from "../../../ui/drawing/clock.ts";
import { projection } from "../../../ui/drawing/projection.ts";
import { type Drawing, Figure } from "../../../ui/elements/figure.ts";
import { tableMap } from "../../../ui/heatmap/table-map.ts";
import { follow } from "../../../ui/motion/drag.ts";
import { schemeSeries } from "../../../ui/styles/schemes.ts";
import { definition, FARTHEST, LAST_POSITION, type Values } from "./settings.ts";

const trackStyles = css`
  .track { position: relative; height: 5.2em; margin-inline: 2.4em; cursor: grab; touch-action: pan-y; user-select: none; }
  .track::before { content: ""; position: absolute; inset: calc(50% - 3px) -1px; background: repeating-linear-gradient(90deg, var(--outline) 0 1px, transparent 1px var(--pitch)); }
  .token { position: absolute; padding: 0.15em 0.5em; border: 2px solid; border-radius: 8px; background: var(--card); font-size: 0.875em; font-weight: 650; white-space: nowrap; translate: -50%; }
  .token::after { content: ""; position: absolute; left: calc(50% - 1px); height: 0.85em; border-left: 2px solid; }
  .token.key { top: 0; }
  .token.key::after { top: 100%; }
  .token.query { bottom: 0; color: var(--accent); }
  .token.query::after { bottom: 100%; }
  .token small { color: var(--position); font-size: 1em; }
`;

interface Track {
  last: number;
  key: { word: string; position: number };
  query: { word: string; position: number };
  /** Gets how many places the pair has been dragged. */
  slide(places: number): void;
}

/** Two tokens on a line of positions, which are dragged together. The sliders are its keyboard equal. */
function track({ last, key, query, slide }: Track): TemplateResult {
  const drag = (start: PointerEvent) =>
    follow(start, ({ x }, box) =>
      slide(Math.round(((box.x + x - start.clientX / projection.scale) / box.width) * last)),
    );
  const token = (kind: string, { word, position }: Track["key"]) =>
    html`<span class="token ${kind}" data-highlight=${kind} style="left:${(100 * position) / last}%">${word} <small>${position}</small></span>`;
  return html`<div class="track" aria-hidden="true" style="--pitch:calc((100% - 1px) / ${last})" @pointerdown=${drag}>${token("key", key)} ${token("query", query)}</div>`;
}

const DIMENSIONS = 8;
/** Untrained embeddings are within ±1, so no pair of them is longer than this. */
const LONGEST_PAIR = Math.SQRT2;

export default class Rotary extends Figure<Values> {
  static override definition = definition;
  static override styles = [
    Figure.styles,
    trackStyles,
    css`
      .pairs { display: grid; grid-template-columns: repeat(4, minmax(0, 1fr)); gap: 0.2em; justify-items: center; text-align: center; }
      .map { width: min(100%, 38em); margin-inline: auto; }
    `,
  ];

  protected override draw(engine: Engine): Drawing {
    return this.values.scheme === "rope" ? this.#drawRope(engine) : this.#drawBias(engine);
  }

  #drawRope(engine: Engine): Drawing {
    const { locale, appearance } = this;
    const text = locale.text.rotary;
    const { position, distance } = this.values;
    const [keyWord = "", queryWord = ""] = locale.text.words.trio;
    const embeddings = engine.embed({ words: [queryWord, keyWord], dimensions: DIMENSIONS });
    const [query, key] = [rowOf(embeddings, 0), rowOf(embeddings, 1)];
    const { withRope, withSinusoids } = engine.slidingScores({
      query,
      key,
      distance,
      positions: LAST_POSITION + 1,
    });
    const tokens = [
      {
        highlight: "key",
        vector: key,
        position,
        label: locale.fill(text.key, { word: keyWord, position }),
        colour: appearance.palette.ink,
        dash: [],
      },
      {
        highlight: "query",
        vector: query,
        position: position + distance,
        label: locale.fill(text.query, { word: queryWord, position: position + distance }),
        colour: appearance.palette.accent,
        dash: [5, 2],
      },
    ].map((token) => ({
      ...token,
      turned: engine.rotate(token).map((value) => value / LONGEST_PAIR),
    }));
    const face = (pair: number) => {
      const hands = tokens.map(({ turned, colour, dash, highlight }) => ({
        highlight,
        x: turned[2 * pair] ?? 0,
        y: turned[2 * pair + 1] ?? 0,
        colour,
        dash,
      }));
      return html`<div>${clock({ hands, size: this.isOnPhone ? 76 : 100, palette: appearance.palette })}<span class="note">${locale.fill(text.pair, { pair })}</span></div>`;
    };
    return {
      body: html`${track({
        last: LAST_POSITION + FARTHEST,
        key: { word: keyWord, position },
        query: { word: queryWord, position: position + distance },
        slide: (places) =>
          this.change({ position: clamp(position + places, { min: 0, max: LAST_POSITION }) }),
      })}
      <div class="columns">
        <div class="stack tight">
          ${legend(tokens)}
          <div class="pairs" role="img" aria-label=${text.turningNote}>${Array.from({ length: DIMENSIONS / 2 }, (_, pair) => face(pair))}</div>
          <p class="note">${text.turningNote}</p>
        </div>
        <div class="stack tight">
          ${chart(appearance, {
            height: 150,
            title: text.scores,
            x: { title: text.keyPosition, min: 0, max: LAST_POSITION, whole: true },
            y: { title: text.score },
            marker: { x: position },
            subject: { x: position, y: withRope[position] ?? 0 },
            pick: (x) => this.change({ position: x }),
            series: [
              {
                ...schemeSeries(appearance, "sinusoidal"),
                label: text.added,
                points: pointsOf(withSinusoids),
              },
              { ...schemeSeries(appearance, "rope"), points: pointsOf(withRope) },
            ],
          })}
        </div>
      </div>`,
      caption: locale.fill(text.captions.rope, {
        distance,
        position,
        rope: locale.fixed(withRope[position] ?? 0, 3),
        added: locale.fixed(withSinusoids[position] ?? 0, 3),
        least: locale.fixed(Math.min(...withSinusoids)),
        most: locale.fixed(Math.max(...withSinusoids)),
      }),
    };
  }

  #drawBias(engine: Engine): Drawing {
    const { locale, appearance } = this;
    const text = locale.text.rotary;
    const { position, distance, heads, head } = this.values;
    const scheme = this.values.scheme === "alibi" ? "alibi" : "t5";
    const positions = LAST_POSITION + FARTHEST + 1;
    const map =
      scheme === "alibi"
        ? engine.alibiMap({ positions, heads, head: head - 1 })
        : engine.bucketMap(positions);

    const facts = {
      head,
      heads,
      distance,
      value: cellOf(map, position + distance, position),
      slope: engine.alibiSlopes(heads)[head - 1] ?? 0,
    };
    const title = locale.fill(text.maps[scheme].title, facts);
    return {
      body: html`<div class="stack tight map">
        ${tableMap(appearance, map, {
          title,
          titles: {
            rows: text.queryPosition,
            columns: text.keyPosition,
            values: text.maps[scheme].values,
          },
          height: this.isOnPhone ? 310 : 400,
          isSubject: true,
          picked: { row: position + distance, column: position },
          pick: ({ row, column }) => {
            const key = Math.min(column, LAST_POSITION);
            this.change({ position: key, distance: clamp(row - key, { min: 0, max: FARTHEST }) });
          },
        })}
      </div>`,
      caption: locale.fill(text.captions[scheme], facts),
    };
  }
}
