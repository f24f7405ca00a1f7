import { css, html, nothing, type TemplateResult } from "lit";
import type { Reading } from "../../../engine/experiments.ts";
import { sharedTrainer } from "../../../engine/load.ts";
import { grammarLanguageOf } from "../../../engine/tokens/grammar.ts";
import type { Trainer } from "../../../engine/trainer.ts";
import { ROUNDING } from "../../../support/same.ts";
import { button } from "../../../ui/controls/buttons.ts";
import { notice } from "../../../ui/controls/messages.ts";
import { type Drawing, Figure } from "../../../ui/elements/figure.ts";
import { isPrinting } from "../../../ui/elements/printing.ts";
import { inOrder, moved, readOrder, swapped, writeOrder } from "../../../ui/tiles/order.ts";
import { TrainedLink } from "../../trained/trained-link.ts";
import { replyFrom, type WhoPair, whoPair } from "../../trained/who.ts";
import { modelExports } from "../model-picture/exports.ts";
import { modelPicture } from "../model-picture/picture.ts";
import { HEADS, lessonSentence, weightsIn } from "../model-picture/reading.ts";
import { pictureStyles } from "../model-picture/styles.ts";
import { markOf } from "../who/verdict.ts";
import { definition, steps, TOKENS, type Values } from "./settings.ts";

/** A smaller part of the mix has no room for its word. */
const LEAST_NAMED_SHARE = 0.17;

/** The first block's head in which the question looks hardest at both nouns. */
function headOnBoth(reading: Reading, nouns: number[]): number {
  const least = inOrder(HEADS).map((head) =>
    Math.min(...nouns.map((noun) => weightsIn(reading, 0, head).at(-1)?.[noun] ?? 0)),
  );
  return least.indexOf(Math.max(...least));
}

export default class Attention extends Figure<Values, Trainer> {
  static override definition = definition;
  static override styles = [
    Figure.styles,
    pictureStyles,
    css`
      .mix { display: flex; gap: 2px; height: 1.9em; overflow: hidden; border-radius: 8px; font-size: 0.875em; font-weight: 600; line-height: 1.9; text-align: center; }
      .mix span { min-width: 0; background: color-mix(in srgb, var(--meaning) 24%, var(--page)); }
      .mix.summed span { background: color-mix(in srgb, var(--sum) 24%, var(--page)); }
    `,
  ];

  readonly #link = new TrainedLink<WhoPair>(this);

  protected override loadEngine(): Promise<Trainer> {
    return sharedTrainer();
  }

  protected override followSettings(engine: Trainer): void {
    const language = grammarLanguageOf(this.locale.tag);
    if (this.isConnected) this.#link.hold(whoPair(engine, { language, seed: this.values.seed }));
  }

  protected override draw(): Drawing {
    const { locale, values } = this;
    const pair = this.#link.held;
    if (!pair) return { body: nothing };
    if (pair.run.problem) return { body: notice(locale.explain(pair.run.problem)) };
    const text = locale.text.attention;
    const step = isPrinting() ? steps.length : values.step;
    const { words, nouns, candidates } = lessonSentence(grammarLanguageOf(locale.tag));
    const hasPositions = values.positions === "yes";
    const scheme = hasPositions ? "sinusoidal" : "none";
    const head =
      values.head > 0
        ? values.head - 1
        : headOnBoth(pair.models[scheme].answer(words.join(" ")), nouns);
    // The question stays last, where the model answers.
    const order = readOrder(values.order, TOKENS - 1) ?? inOrder(TOKENS - 1);
    const readIn = (wordOrder: number[]) => {
      const tokens = [...wordOrder, TOKENS - 1];
      const shown = tokens.map((token) => words[token] ?? "");
      const reading = pair.models[scheme].answer(shown.join(" "));
      const weights = weightsIn(reading, 0, head);
      const looker = tokens.indexOf(values.word);
      const byToken = inOrder(TOKENS).map((token) => weights[looker]?.[tokens.indexOf(token)] ?? 0);
      return { tokens, shown, reading, weights, looker, byToken };
    };
    const { tokens, shown, reading, weights, looker, byToken } = readIn(order);
    const reply = replyFrom(reading, candidates);
    const isReordered = String(shown) !== String(words);
    const reorder = (next: number[]) =>
      this.change({ order: next.every((token, place) => token === place) ? "" : writeOrder(next) });
    const [first = 0, second = 0] = nouns;
    const blocks = [{ title: text.block, height: 128, weights }];
    return {
      body: html`${modelPicture({
        locale,
        width: this.width,
        words: shown,
        keys: tokens.map(String),
        marked: nouns.map((noun) => tokens.indexOf(noun)),
        subject: step === 1 ? tokens.indexOf(first) : undefined,
        added: hasPositions ? inOrder(TOKENS) : undefined,
        blocks,
        looker,
        showsNumbers: step > 1,
        answer: { reply, candidates, isWrong: markOf(reply, scheme) === "wrong" },
        pick: (place) => this.change({ word: tokens[place] ?? 0 }),
        moveWord: (from, to) => reorder(moved(order, order[from] ?? 0, to)),
      })}
      ${step > 2 ? this.#mix(words, byToken) : nothing}`,
      caption: pair.isTrained
        ? this.#caption(
            step,
            words,
            byToken,
            isReordered ? readIn(inOrder(TOKENS - 1)).byToken : undefined,
          )
        : locale.text.common.training.underWay,
      below: html`<div class="buttons">
          ${button(locale.text.who.buttons.swap, () => reorder(swapped(order, first, second)), "primary")}
          ${step < steps.length ? button(text.next[step - 1] ?? "", () => this.change({ step: step + 1 })) : nothing}
          ${step === steps.length || hasPositions ? this.control("positions") : nothing}
        </div>
        <p class="note">${text.leftOut}</p>`,
      exports: modelExports(locale, values.seed, shown, blocks),
    };
  }

  /** The weighted average, with its parts in one order wherever their words stand. */
  #mix(words: string[], weights: number[]): TemplateResult {
    const { locale, values } = this;
    return html`<div class="stack tight">
      <p class="note">${locale.fill(locale.text.attention.mix, { word: words[values.word] ?? "" })}</p>
      <p class="mix ${values.positions === "yes" ? "summed" : ""}">${weights.map((weight, token) => html`<span style="flex:${(100 * weight).toFixed(1)}">${weight < LEAST_NAMED_SHARE ? nothing : words[token]}</span>`)}</p>
    </div>`;
  }

  /** The weights are by token. `before` is for the sentence's own order, once the reader has changed it. */
  #caption(step: number, words: string[], weights: number[], before?: number[]): string {
    const { locale } = this;
    const { captions } = locale.text.attention;
    const sizes = weights.map((weight, token) => Math.abs(weight - (before?.[token] ?? 0)));
    const most = sizes.indexOf(Math.max(...sizes));
    const compared =
      this.values.positions === "no" && (sizes[most] ?? 0) < ROUNDING ? "same" : "different";
    return locale.fill(captions[before ? compared : (steps[step - 1] ?? "arcs")], {
      word: words[this.values.word] ?? "",
      noun: words[1] ?? "",
      most: words[most] ?? "",
      weight: locale.percent(weights[most] ?? 0),
      before: locale.percent(before?.[most] ?? 0),
    });
  }
}
