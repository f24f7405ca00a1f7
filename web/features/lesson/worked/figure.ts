import { css, html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Engine } from "../../../engine/engine.ts";
import type { Slips } from "../../../engine/types.ts";
import { visit } from "../../../runtime/host/visit.ts";
import { type Drawing, Figure } from "../../../ui/elements/figure.ts";
import { isPrinting } from "../../../ui/elements/printing.ts";
import { definition, type Values } from "./settings.ts";
import { shownSteps } from "./shown-steps.ts";
import {
  type Column,
  columnsOf,
  drawOutcome,
  judge,
  outcomeStyles,
  type Step,
  steps,
} from "./steps.ts";

export default class Worked extends Figure<Values> {
  static override definition = definition;
  static override styles = [
    Figure.styles,
    outcomeStyles,
    css`
      .sheet { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 15em), 1fr)); gap: 1em 1.5em; align-items: start; }
      .step { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 0.1em 0.5em; align-items: center; padding-top: 0.35em; border-top: 1px solid var(--line); }
      .step .label, .step .judgement { flex-basis: 100%; }
      .step input[type="text"] { width: 6.5em; }
      .result { font-weight: 600; font-variant-numeric: tabular-nums; }
      .slipped { color: var(--bad); text-decoration-line: underline; text-decoration-style: wavy; }
      .judgement { color: var(--bad); font-size: 0.8125em; }
      .judgement.right { color: var(--good); }
      .slips { display: flex; flex-wrap: wrap; gap: 0 1.5em; }
    `,
  ];

  /** What the student typed, by position, width, column and step: going back to a case keeps it. */
  #entries = new Map<string, string>();

  protected override get isChanged(): boolean {
    return super.isChanged || this.#entries.size > 0;
  }

  protected override firstUpdated(): void {
    if (this.isOnPage) this.#entries = visit.recall("worked") ?? this.#entries;
  }

  #setEntries(entries: Map<string, string>): void {
    this.#entries = entries;
    if (this.isOnPage) visit.keep("worked", entries);
    this.requestUpdate();
  }

  protected override draw(engine: Engine): Drawing {
    const { locale } = this;
    const text = locale.text.worked;
    const { mode, position, dimensions, degrees, unpaired } = this.values;
    const isFilling = mode === "fill";
    const slips: Slips = isFilling
      ? {}
      : { degrees: degrees === "yes", exponent: unpaired === "yes" ? "column" : "pair" };
    const right = columnsOf(engine, position, dimensions, {});
    const shown = columnsOf(engine, position, dimensions, slips);
    const vector = (columns: Column[], step: "value" | "shownSum") =>
      locale.vector(
        columns.map((column) => column[step]),
        5,
      );
    const isSlipped = vector(shown, "value") !== vector(right, "value");
    const facts = {
      position,
      vector: vector(right, "value"),
      sum: vector(right, "shownSum"),
      slipped: vector(shown, "value"),
    };
    return {
      body: isFilling ? nothing : drawOutcome(locale, shown, right),
      below: html`${isFilling ? nothing : html`<fieldset><legend class="label">${text.slips}</legend><div class="slips">${this.control("degrees")} ${this.control("unpaired")}</div></fieldset>`}
        <div class="sheet">${shown.map((column, index) => this.#card(engine, column, right[index] ?? column, index, slips))}</div>
        <p class="note">${isFilling ? text.fillNote : nothing} ${text.illustrative}</p>`,
      caption: !isFilling && locale.fill(isSlipped ? text.slippedCaption : text.caption, facts),
      // While the reader fills in the steps, their numbers would give the answers away.
      exports: isFilling
        ? undefined
        : {
            data: () => [
              [locale.text.common.dimension, ...steps.map((step) => text.names[step])],
              ...shown.map((column, at) => [at, ...steps.map((step) => column[step])]),
            ],
          },
    };
  }

  protected override reset(): void {
    const [entries, values] = [this.#entries, this.values];
    this.#setEntries(new Map());
    super.reset();
    if (entries.size === 0) return;
    this.offerUndo(() => {
      this.#setEntries(entries);
      this.change(values);
    });
  }

  #card(
    engine: Engine,
    column: Column,
    right: Column,
    index: number,
    slips: Slips,
  ): TemplateResult {
    const { locale } = this;
    const text = locale.text.worked;
    const { position, mode } = this.values;
    const isFilling = mode === "fill";
    const print = (step: Step, from = column) =>
      step === "sum" ? locale.fixed(from.shownSum, 5) : shownSteps(locale, from)[step];
    const earlier = (step: Step) => (isFilling ? text.names[step] : print(step));
    const wave = column.wave === "sin" ? locale.text.common.sine : "cos";
    const exponent = isFilling ? "2i/d" : `${column.numerator}/${column.denominator}`;
    const added = !isFilling && column.value < 0 ? `(${print("value")})` : earlier("value");
    const formulas: Record<Step, TemplateResult> = {
      divisor: html`<math><msup><mn>10000</mn><mtext>${exponent}</mtext></msup></math>`,
      angle: html`<math><mn>${position}</mn><mo>÷</mo><mtext data-highlight="${index} divisor">${earlier("divisor")}</mtext></math>`,
      value: html`<math><mi>${wave}</mi><mtext data-highlight="${index} angle">(${earlier("angle")}${slips.degrees ? "°" : ""})</mtext></math>`,
      sum: html`<math><mn class="meaning" data-highlight="${index} embedding">${locale.fixed(column.embedding)}</mn><mo>+</mo><mtext class="position" data-highlight="${index} value">${added}</mtext></math>`,
    };
    const tint = (step: Step) =>
      print(step) !== print(step, right)
        ? "slipped"
        : { value: "position", sum: "sum" }[step as string];
    const row = (step: Step) => html`<div class="step">
      <span class="label">${text.steps[step]}</span>${formulas[step]}
      ${isFilling ? keyed(`${position} ${this.values.dimensions}`, this.#entry(engine, index, step)) : html`<span>= <span class="result ${tint(step)}" data-highlight="${index} ${step}">${print(step)}</span></span>`}
    </div>`;
    const title = locale.fill(text.dimension, {
      column: index,
      pair: right.pair,
      wave: text.waves[column.wave === "sin" ? "sine" : "cosine"],
    });
    return html`<div class="stack tight"><p class="subtitle">${title}</p>${steps.map(row)}</div>`;
  }

  #entry(engine: Engine, column: number, step: Step): TemplateResult {
    const { worked: text, common } = this.locale.text;
    const { position, dimensions } = this.values;
    const key = [position, dimensions, column, step].join("-");
    const typed = (!isPrinting() && this.#entries.get(key)) || "";
    const judgement =
      typed.trim() &&
      judge(typed, (slips) => columnsOf(engine, position, dimensions, slips)[column]?.[step] ?? 0);
    const enter = (event: Event) =>
      this.#setEntries(new Map(this.#entries).set(key, (event.target as HTMLInputElement).value));
    // Judged on leaving the field or on Enter, not at every digit.
    return html`<input type="text" autocomplete="off" aria-label="${common.dimension} ${column}: ${text.names[step]}"
        aria-describedby="judgement-${key}" .value=${typed} @change=${enter} />
      <p class="judgement ${judgement}" id="judgement-${key}" role="status">${judgement ? text.judgements[judgement] : nothing}</p>`;
  }
}
