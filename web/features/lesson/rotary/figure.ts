import { css, html } from "lit";
import type { Engine } from "../../../engine/engine.ts";
import { cellOf, rowOf } from "../../../engine/tables.ts";
import { grammarLanguageOf } from "../../../engine/tokens/grammar.ts";
import type { RotaryOptions } from "../../../engine/types.ts";
import { clamp } from "../../../support/ranges.ts";
import { chart } from "../../../ui/chart/chart.ts";
import { pointsOf } from "../../../ui/chart/spec.ts";
import { type Drawing, Figure } from "../../../ui/elements/figure.ts";
import { vectorRows } from "../../../ui/export/rows.ts";
import type { Exports } from "../../../ui/export/spec.ts";
import { tableMap } from "../../../ui/heatmap/table-map.ts";
import { followTurn } from "../../../ui/motion/drag.ts";
import { schemeSeries } from "../../../ui/styles/schemes.ts";
import { inOrder } from "../../../ui/tiles/order.ts";
import { modelPicture } from "../model-picture/picture.ts";
import { LAYERS, lessonSentence } from "../model-picture/reading.ts";
import { pictureStyles } from "../model-picture/styles.ts";
import { dialStyles, drawTurning } from "./dials.ts";
import { definition, FARTHEST, LAST_POSITION, type Values } from "./settings.ts";

/** Three pairs fit a phone, and with this base even the slowest is seen to turn. */
const DIMENSIONS = 6;
const BASE = 100;
/** The picture is drawn no wider than this, to leave the height to the dials. */
const WIDEST_PICTURE = 672;

/** What one scheme puts under the picture of the model. */
interface View {
  /** Unless a chart or a map holds the numbers. */
  data?: Exports["data"];
  detail: unknown;
  caption: string;
  /** What it adds to the two tokens' score, in every block. */
  bias?: string;
}

export default class Rotary extends Figure<Values> {
  static override definition = definition;
  static override styles = [
    Figure.styles,
    pictureStyles,
    dialStyles,
    css`
      .scene:not(.two), .scene > :is(.picture, .side) { gap: 0.6em; }
      .controls { row-gap: 0; }
      .control > .switch { min-height: 2em; font-size: 0.875em; }
      .detail { width: min(100%, 42em); margin-inline: auto; }
    `,
  ];

  /** The second noun looks back at the first. */
  get #sentence() {
    const { words, nouns } = lessonSentence(grammarLanguageOf(this.locale.tag));
    const [key = 0, query = 0] = nouns;
    return { words: words.slice(0, -1), key, query };
  }

  protected override draw(engine: Engine): Drawing {
    const { locale } = this;
    const { scheme, position, distance, values } = this.values;
    const { words, key, query } = this.#sentence;
    const { detail, caption, bias, data }: View =
      scheme === "rope"
        ? this.#rope(engine)
        : scheme === "sinusoidal"
          ? this.#table(engine)
          : this.#bias(engine, scheme);
    const positions = new Map([
      [key, position],
      [query, position + distance],
    ]);
    const marks = [...positions].map(([place, at]) => ({
      place,
      label: `${place === query ? "q" : values === "yes" ? "k, v" : "k"} ↺ ${at}`,
    }));
    const picture = modelPicture({
      locale,
      width: Math.min(this.width, WIDEST_PICTURE),
      words,
      marked: [key, query],
      added: scheme === "sinusoidal" ? words.map((_, place) => positions.get(place)) : undefined,
      blocks: inOrder(LAYERS).map((layer) => ({
        title: locale.fill(locale.text.picture.block, { block: layer + 1 }),
        height: 48,
        marks: scheme === "rope" ? marks : [],
        link: { from: query, to: key, label: bias },
      })),
    });
    return {
      body: html`${picture} ${detail}`,
      caption,
      exports: { data },
    };
  }

  /** Untrained vectors, the same in each language, and their score as both move. */
  #vectors(engine: Engine) {
    const { halves, distance } = this.values;
    const table = engine.embed({ words: ["man q", "dog k", "dog v"], dimensions: DIMENSIONS });
    const rotary: RotaryOptions = {
      base: BASE,
      pairing: halves === "yes" ? "half_split" : "adjacent",
    };
    const pair = { ...rotary, query: rowOf(table, 0), key: rowOf(table, 1) };
    const scores = engine.slidingScores({ ...pair, distance, positions: LAST_POSITION + 1 });
    return { rotary, pair, value: rowOf(table, 2), ...scores };
  }

  #rope(engine: Engine): View {
    const { locale } = this;
    const { position, distance, halves } = this.values;
    const { captions } = locale.text.rotary;
    const turnsValues = this.values.values === "yes";
    const { rotary, pair, value, withRope } = this.#vectors(engine);
    const turned = (vector: Float32Array, at: number) =>
      engine.rotate({ ...rotary, vector, position: at });
    const dials = engine.rotaryDials({
      ...pair,
      queryPosition: position + distance,
      keyPosition: position,
    });
    const turn = (dial: number, start: PointerEvent) =>
      followTurn(engine, start, (clockwise) => {
        const places = (-clockwise * 180) / Math.PI / (dials.degreesPerPosition[dial] ?? 1);
        this.change({
          position: clamp(position + Math.round(places), { min: 0, max: LAST_POSITION }),
        });
      });
    const rows = [
      {
        name: "value" as const,
        numbers: turnsValues ? turned(value, position) : value,
        isTurned: turnsValues,
      },
      { name: "key" as const, numbers: turned(pair.key, position), isTurned: true },
      { name: "query" as const, numbers: turned(pair.query, position + distance), isTurned: true },
    ];
    const { common } = locale.text;
    return {
      detail: drawTurning({ locale, dials, turn, rows }),
      data: () =>
        vectorRows(
          [common.exports.series, common.position],
          rows.map(({ name, numbers }) => [
            name,
            name === "query" ? position + distance : position,
            numbers,
          ]),
        ),
      caption: locale.fill(
        captions[turnsValues ? "values" : halves === "yes" ? "halves" : "rope"],
        {
          score: locale.fixed(withRope[position] ?? 0, 3),
        },
      ),
    };
  }

  #table(engine: Engine): View {
    const { locale, appearance } = this;
    const text = locale.text.rotary;
    const { position } = this.values;
    const { withRope, withSinusoids } = this.#vectors(engine);
    return {
      detail: html`<div class="stack tight detail">${chart(appearance, {
        height: 170,
        title: text.scores,
        x: { title: text.keyPosition, min: 0, max: LAST_POSITION, whole: true },
        y: { title: text.score },
        marker: { x: position },
        subject: { x: position, y: withSinusoids[position] ?? 0 },
        pick: (x) => this.change({ position: x }),
        series: [
          {
            ...schemeSeries(appearance, "sinusoidal"),
            label: text.added,
            points: pointsOf(withSinusoids),
          },
          { ...schemeSeries(appearance, "rope"), points: pointsOf(withRope) },
        ],
      })}</div>`,
      caption: locale.fill(text.captions.sinusoidal, {
        score: locale.fixed(withSinusoids[position] ?? 0),
        least: locale.fixed(Math.min(...withSinusoids)),
        most: locale.fixed(Math.max(...withSinusoids)),
      }),
    };
  }

  #bias(engine: Engine, scheme: "alibi" | "t5"): View {
    const { locale, appearance } = this;
    const text = locale.text.rotary;
    const { position, distance, heads, head } = this.values;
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
    return {
      detail: html`<div class="stack tight detail">
        ${tableMap(appearance, map, {
          title: locale.fill(text.maps[scheme].title, facts),
          titles: {
            rows: text.queryPosition,
            columns: text.keyPosition,
            values: text.maps[scheme].values,
          },
          height: this.isOnPhone ? 230 : 320,
          isSubject: true,
          picked: { row: position + distance, column: position },
          pick: ({ row, column }) => {
            const key = Math.min(column, LAST_POSITION);
            this.change({ position: key, distance: clamp(row - key, { min: 0, max: FARTHEST }) });
          },
        })}
      </div>`,
      caption: locale.fill(text.captions[scheme], facts),
      bias: locale.fill(text.maps[scheme].mark, facts),
    };
  }
}
