import { css, html, nothing, type TemplateResult } from "lit";
import type { Engine } from "../../../engine/engine.ts";
import { rowOf } from "../../../engine/tables.ts";
import { button, stepButtons } from "../../../ui/controls/buttons.ts";
import { chips } from "../../../ui/controls/chips.ts";
import { fileNamed } from "../../../ui/controls/exports.ts";
import { notice } from "../../../ui/controls/messages.ts";
import type { Appearance } from "../../../ui/elements/element.ts";
import { type Drawing, Figure } from "../../../ui/elements/figure.ts";
import { type Vector, vectorRows } from "../../../ui/export/rows.ts";
import type { Exports } from "../../../ui/export/spec.ts";
import { Playback } from "../../../ui/motion/playback.ts";
import { describeTable, trainedTable } from "../../trained/table.ts";
import { TrainedLink } from "../../trained/trained-link.ts";
import { trainedWords } from "../../trained/words.ts";
import { cellArithmetic } from "../heatmap/cell-arithmetic.ts";
import { attentionBars, captionOf, stepCaption, sumArithmetic, vectorChart } from "./details.ts";
import { drawDiagram } from "./diagram.ts";
import { type Flow, firstTwins, flowOf, markedWord, twinOf } from "./flow.ts";
import { layOut, widthForAll } from "./layout.ts";
import { MERMAID_WORDS, mermaidSource } from "./mermaid.ts";
import { definition, LAST_STEP, type Values } from "./settings.ts";

/** The room for the sentence, above the diagram in a file. */
const HEADING_HEIGHT = 32;

export default class Pipeline extends Figure<Values> {
  static override definition = definition;
  static override styles = [
    Figure.styles,
    css`
      .inside, .scene, .scene > .side { row-gap: 0.5em; }
      .scene:not(.two) label[for="sentence"] { position: absolute; clip-path: inset(50%); }
      .stepper { flex-wrap: wrap; gap: 0.3em; }
      .stepper .link { margin-left: auto; font-size: 0.875em; }
      .takeaway { min-height: 5.1em; }
      @media screen and (prefers-reduced-motion: no-preference) { .stage { transition: opacity 0.6s; } }
      .addition { font-size: 1.0625em; }
    `,
  ];

  constructor() {
    super();
    new TrainedLink(this, trainedTable, () => this.values.scheme === "learned" && this.change({}));
    new TrainedLink(this, trainedWords);
  }

  protected override readonly playback: Playback<Values> = new Playback<Values>(this, {
    span: () => [1, LAST_STEP],
    perSecond: 0.3,
    rest: () => this.values.step,
    settingsAt: (time) => ({ step: Math.floor(time) }),
    settle: (settings) => this.change(settings),
    startsAlone: () => this.isFresh,
  });

  protected override draw(engine: Engine): Drawing {
    const { locale, values } = this;
    if (values.scheme === "learned" && !trainedTable.latest)
      return { body: trainedTable.offer(engine, locale) };
    if (values.embeddings === "trained" && !trainedWords.latest)
      return { body: trainedWords.offer(engine, locale) };
    const flow = flowOf(engine, values);
    if (!flow) return { body: notice(locale.text.common.noWords) };
    const text = locale.text.pipeline;
    const { token, column, step, sentence } = values;
    const isPicked = this.isSet("token", "column");
    const marked = isPicked
      ? [token, twinOf(flow, token)].filter((at) => at >= 0)
      : firstTwins(flow);
    const count = flow.words.length;
    const layout = layOut(count, marked, this.width);
    const pick = (token: number) => this.change({ token });
    const shown = { positions: locale.list(layout.tokens.map(String)), count };
    const other = text.examples[sentence === text.examples.story ? "short" : "story"];
    return {
      body: html`<div class="stack tight">
        ${layout.tokens.length < count ? html`<p class="legend">${locale.fill(text.window, shown)}</p>` : nothing}
        ${drawDiagram({ ...this.appearance, flow, layout, step, marked, pick, column: isPicked ? column : undefined })}
      </div>`,
      caption:
        isPicked && step === LAST_STEP
          ? captionOf(locale, flow, token)
          : stepCaption(locale, flow, step),
      below: html`<div class="stepper">
        ${this.playback.button(locale)}
        ${stepButtons(locale, step, { min: 0, max: LAST_STEP }, (to) => this.change({ step: to }))}
        ${button(`“${other}”`, () => this.#useSentence(other), "link")}
      </div>`,
      folds: [
        {
          title: text.numbers,
          settings: ["token", "column"],
          draw: () =>
            html`${chips({
              name: "token",
              legend: text.token,
              labels: flow.words.map((_, token) => markedWord(flow, token)),
              picked: token,
              numbered: true,
              pick,
            })} ${this.#details(engine, flow)}`,
        },
      ],
      exports: this.#exports(flow),
    };
  }

  /** What the reader had typed can be brought back. */
  #useSentence(sentence: string): void {
    const before = this.values.sentence;
    this.change({ sentence });
    if (!Object.values(this.locale.text.pipeline.examples).includes(before))
      this.offerUndo(() => this.change({ sentence: before }));
  }

  #details(engine: Engine, flow: Flow): TemplateResult {
    const { locale, values } = this;
    const { scheme, token: position, column } = values;
    const cell = { position, column, dimensions: flow.sums.columns, length: flow.words.length };
    return html`<div class="columns">
      <div class="stack tight">
        ${vectorChart(this.appearance, flow, values, (picked) => this.change({ column: picked }))}
        ${this.control("column")} ${sumArithmetic(locale, flow, values)}
        ${flow.trained ? html`<p class="note">${describeTable(locale, flow.trained)}</p>` : nothing}
        ${scheme === "none" || scheme === "learned" ? nothing : cellArithmetic(engine, locale, { scheme, ...cell })}
      </div>
      ${values.step === LAST_STEP ? html`<div class="stack tight">${attentionBars(locale, flow, position)}</div>` : nothing}
    </div>`;
  }

  #exports(flow: Flow): Exports {
    const { locale } = this;
    const count = flow.words.length;
    const { shortName, input } = locale.text.pipeline;
    const picture = (appearance: Appearance) =>
      drawDiagram({
        ...appearance,
        flow,
        marked: [],
        heading: `${input}: ${flow.sentence}`,
        layout: layOut(count, [], widthForAll(count), HEADING_HEIGHT),
        step: LAST_STEP,
      });
    const { concepts, exports, position } = locale.text.common;
    const vectors = { meaning: flow.embeddings, position: flow.positions, sum: flow.sums };
    const data = () =>
      vectorRows(
        [exports.word, position, exports.series],
        flow.words.flatMap((word, at) =>
          (["meaning", "position", "sum"] as const).map(
            (kind): Vector => [word, at, concepts[kind], rowOf(vectors[kind], at)],
          ),
        ),
      );
    return {
      picture,
      data,
      files: [
        {
          group: exports.whole,
          label: "Mermaid",
          fileName: fileNamed(shortName, "mmd"),
          make: () => new Blob([mermaidSource(flow, locale)], { type: "text/vnd.mermaid" }),
          remark:
            count > MERMAID_WORDS
              ? locale.fill(locale.text.pipeline.mermaidLimit, { count: MERMAID_WORDS })
              : "",
        },
      ],
    };
  }
}
