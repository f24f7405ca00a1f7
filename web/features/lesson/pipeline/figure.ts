import { css, html, nothing, type TemplateResult } from "lit";
import type { Engine } from "../../../engine/engine.ts";
import { stepButtons } from "../../../ui/controls/buttons.ts";
import { chips } from "../../../ui/controls/chips.ts";
import { exportButtons, fileNamed } from "../../../ui/controls/exports.ts";
import { notice } from "../../../ui/controls/messages.ts";
import { boundOf, ColourScale } from "../../../ui/drawing/colour-scale.ts";
import { stripLegend, svgFile } from "../../../ui/drawing/svg.ts";
import { type Drawing, Figure } from "../../../ui/elements/figure.ts";
import { isPrinting } from "../../../ui/elements/printing.ts";
import { Playback } from "../../../ui/motion/playback.ts";
import { describeTable, trainedTable } from "../../trained/table.ts";
import { TrainedLink } from "../../trained/trained-link.ts";
import { trainedWords } from "../../trained/words.ts";
import { cellArithmetic } from "../heatmap/cell-arithmetic.ts";
import { attentionBars, captionOf, sumArithmetic, vectorChart } from "./details.ts";
import { drawDiagram } from "./diagram.ts";
import { type Flow, flowOf, markedWord } from "./flow.ts";
import { layOut, widthForAll } from "./layout.ts";
import { MERMAID_WORDS, mermaidSource } from "./mermaid.ts";
import { definition, LAST_STEP, type Values } from "./settings.ts";

const SIDE_BY_SIDE = 820;
const DETAILS_WIDTH = 360;
const GAP = 20;

export default class Pipeline extends Figure<Values> {
  static override definition = definition;
  static override styles = [
    Figure.styles,
    css`
      .panels { display: grid; grid-template-columns: minmax(0, 1fr); gap: ${GAP}px; align-items: start; }
      .panels.wide { grid-template-columns: minmax(0, 1fr) ${DETAILS_WIDTH}px; }
      .stepper { gap: 0.3em; }
      .stepper p { display: grid; align-items: center; min-height: 3.9em; margin-left: 0.4em; font-size: 0.875em; line-height: 1.3; }
      @media (max-width: 520px) { .stepper { flex-wrap: wrap; } .takeaway { min-height: 5.1em; } .stepper p { flex-basis: 100%; order: -1; min-height: 2.6em; margin: 0; } }
      @media (prefers-reduced-motion: no-preference) { .node { animation: arrive 0.5s ease-out; } }
      @keyframes arrive { from { opacity: 0; translate: 0 -24px; } }
      @media print { .node { animation: none; } }
      .addition { font-size: 1.0625em; }
    `,
  ];

  constructor() {
    super();
    new TrainedLink(this, trainedTable, () => this.values.scheme === "learned" && this.change({}));
    new TrainedLink(this, trainedWords);
  }

  protected override readonly playback: Playback<Values> = new Playback<Values>(this, {
    span: () => [0, LAST_STEP],
    perSecond: 0.6,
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
    const scale = new ColourScale(
      this.palette,
      boundOf(flow.embeddings.values, flow.positions.values, flow.sums.values),
    );
    // It opens as the diagram alone.
    const isPicked = this.isSet("token", "column") || isPrinting();
    const isWide = isPicked && this.width >= SIDE_BY_SIDE;
    const details = isPicked ? this.#details(engine, flow) : nothing;
    return {
      body: html`<div class="panels ${isWide ? "wide" : ""}">
        ${this.#diagram(flow, scale, isWide ? this.width - DETAILS_WIDTH - GAP : this.width, isPicked)}
        ${details}
      </div>`,
      exports: this.#exports(flow, scale),
    };
  }

  #diagram(flow: Flow, scale: ColourScale, width: number, isPicked: boolean): TemplateResult {
    const { locale } = this;
    const text = locale.text.pipeline;
    const { token, column, step } = this.values;
    const count = flow.words.length;
    const layout = layOut(count, isPicked ? token : 0, width);
    const pick = (token: number, column = this.values.column) => this.change({ token, column });
    const picked = isPicked ? { token, column } : undefined;
    const shown = { first: layout.tokens[0] ?? 0, last: layout.tokens.at(-1) ?? 0, count };
    return html`<div class="stack tight">
      ${layout.tokens.length < count ? html`<p class="legend">${locale.fill(text.window, shown)}</p>` : nothing}
      ${drawDiagram({ ...this.appearance, flow, layout, scale, step, picked, pick })}
      ${this.takeaway(isPicked ? captionOf(locale, flow, token) : text.steps[step])}
      <div class="stepper">
        ${this.playback.button(locale)}
        ${stepButtons(locale, step, { min: 0, max: LAST_STEP }, (to) => this.change({ step: to }))}
        ${isPicked ? html`<p role=${this.playback.isPlaying ? nothing : "status"}>${text.steps[step]}</p>` : nothing}
      </div>
      <div class="legend">${stripLegend(locale, scale)}</div>
      ${chips({
        name: "token",
        legend: text.token,
        labels: flow.words.map((_, token) => markedWord(flow, token)),
        picked: isPicked ? token : -1,
        numbered: true,
        pick: (token) => this.change({ token }),
      })}
    </div>`;
  }

  #details(engine: Engine, flow: Flow): TemplateResult {
    const { locale, values } = this;
    const { scheme, token: position, column } = values;
    const cell = { position, column, dimensions: flow.sums.columns, length: flow.words.length };
    return html`<div class="stack">
      <div class="stack tight">
        ${vectorChart(this.appearance, flow, values, (picked) => this.change({ column: picked }))}
        ${this.control("column")} ${sumArithmetic(locale, flow, values)}
        ${flow.trained ? html`<p class="note">${describeTable(locale, flow.trained)}</p>` : nothing}
        ${scheme === "none" || scheme === "learned" ? nothing : cellArithmetic(engine, locale, { scheme, ...cell })}
      </div>
      ${values.step === LAST_STEP ? html`<div class="stack tight">${attentionBars(locale, flow, position)}</div>` : nothing}
    </div>`;
  }

  #exports(flow: Flow, scale: ColourScale): TemplateResult {
    const { locale } = this;
    const count = flow.words.length;
    const { shortName } = locale.text.pipeline;
    const whole = () =>
      drawDiagram({
        ...this.appearance,
        flow,
        scale,
        layout: layOut(count, 0, widthForAll(count)),
        step: LAST_STEP,
      });
    return exportButtons(locale, [
      { label: "SVG", fileName: fileNamed(shortName, "svg"), make: () => svgFile(whole()) },
      {
        label: "Mermaid",
        fileName: fileNamed(shortName, "mmd"),
        make: () => new Blob([mermaidSource(flow, locale)], { type: "text/vnd.mermaid" }),
        remark:
          count > MERMAID_WORDS
            ? locale.fill(locale.text.pipeline.mermaidLimit, { count: MERMAID_WORDS })
            : "",
      },
    ]);
  }
}
