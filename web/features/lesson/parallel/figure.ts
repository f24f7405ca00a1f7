import { css, html, nothing, type TemplateResult } from "lit";
import type { Engine } from "../../../engine/engine.ts";
import { splitWords } from "../../../engine/tokens/words.ts";
import type { ReadingCosts } from "../../../engine/types.ts";
import { stepButtons } from "../../../ui/controls/buttons.ts";
import { notice } from "../../../ui/controls/messages.ts";
import { type Drawing, Figure } from "../../../ui/elements/figure.ts";
import { Playback } from "../../../ui/motion/playback.ts";
import { definition, type Values } from "./settings.ts";

type Role = "current" | "context" | "unread";

export default class Parallel extends Figure<Values> {
  static override definition = definition;
  static override styles = [
    Figure.styles,
    css`
      .lane { display: flex; flex-wrap: wrap; gap: 0.35em; }
      .token { z-index: 1; max-width: 100%; background: var(--page); padding: 0.25em 0.6em; border: 1px dashed var(--outline); border-radius: 6px; color: var(--muted); }
      .token.context { border: 1px solid var(--meaning); background: color-mix(in srgb, var(--meaning) 12%, var(--card)); color: var(--ink); }
      .token.current { border: 1px solid var(--accent); background: var(--accent); color: var(--onAccent); }
      .legend .token { width: 1.2em; height: 1.2em; padding: 0; }
      .lane + .note { min-height: 3em; }
      @media (max-width: 520px) { .takeaway { min-height: 5.1em; } }
      .costs td, .costs thead th { text-align: right; }
    `,
  ];

  protected override readonly playback: Playback<Values> = new Playback<Values>(this, {
    span: () => [1, Math.max(1, splitWords(this.values.sentence).length)],
    perSecond: 1.2,
    rest: () => this.values.step,
    settingsAt: (time) => ({ step: Math.floor(time) }),
    settle: (settings) => this.change(settings),
    startsAlone: () => this.isFresh,
  });

  protected override draw(engine: Engine): Drawing {
    const { locale } = this;
    const { parallel: text, common } = locale.text;
    const { sentence, step, tokens } = this.values;
    const words = splitWords(sentence);
    if (words.length === 0) return { body: notice(common.noWords) };
    const facts = { step, total: words.length, word: words[step - 1] ?? "" };
    const lane = (title: string, roleOf: (index: number) => Role, subject?: number) =>
      html`<p class="subtitle">${title}</p>
        <div class="lane">${words.map((word, index) => html`<bdi class="token ${roleOf(index)}" data-highlight=${index} data-subject=${index === subject ? "line" : nothing}>${word}</bdi>`)}</div>`;
    return {
      body: html`
        <div class="stack tight">
          ${lane(text.recurrent, (index) => (index === step - 1 ? "current" : index < step ? "context" : "unread"), step - 1)}
          ${this.takeaway(locale.fill(step === 1 ? text.recurrentFirst : text.recurrentLater, facts))}
        </div>
        <div class="stack tight">
          ${lane(text.transformer, () => (step === 1 ? "current" : "context"))}
          <p class="note" role=${this.playback.isPlaying ? nothing : "status"}>${locale.fill(words.length === 1 ? text.transformerAlone : step === 1 ? text.transformerFirst : text.transformerLater, facts)}</p>
        </div>
        <div class="legend">${(["current", "context", "unread"] as const).map((role) => html`<span><span class="token ${role}"></span>${text.roles[role]}</span>`)}</div>
      `,
      below: html`<div class="stepper">
        ${this.playback.button(locale)}
        ${stepButtons(locale, step, { min: 1, max: words.length }, (to) => this.change({ step: to }))} ${this.control("step")}
      </div>`,
      folds: [
        {
          title: text.price,
          settings: ["tokens"],
          draw: () => this.#costs(engine.readingCosts(tokens)),
        },
      ],
      exports: {
        data: () => {
          const costs = engine.readingCosts(tokens);
          const row = (model: "recurrent" | "transformer") => [
            text[model],
            tokens,
            costs[model].steps,
            costs[model].work,
          ];
          return [
            [common.exports.model, text.tokens, text.steps, text.work],
            row("recurrent"),
            row("transformer"),
          ];
        },
      },
    };
  }

  #costs({ recurrent, transformer, scoreBytes }: ReadingCosts): TemplateResult {
    const { locale } = this;
    const text = locale.text.parallel;
    const row = (measure: "steps" | "work") =>
      html`<tr><th scope="row">${text[measure]}</th><td>${locale.compact(recurrent[measure])}</td><td>${locale.compact(transformer[measure])}</td></tr>`;
    return html`<div class="columns costs">
      ${this.control("tokens")}
      <table>
        <thead><tr><td></td><th scope="col">RNN</th><th scope="col">Transformer</th></tr></thead>
        <tbody>${row("steps")} ${row("work")}</tbody>
      </table>
    </div>
    <p class="caption" role="status">${locale.fill(text.caption, { tokens: this.values.tokens, steps: recurrent.steps, pairs: transformer.work, memory: locale.bytes(scoreBytes) })}</p>`;
  }
}
