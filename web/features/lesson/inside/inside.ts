import { css, html, nothing, type TemplateResult } from "lit";
import type { Experiment } from "../../../engine/experiments.ts";
import { sharedTrainer } from "../../../engine/load.ts";
import { cellOf } from "../../../engine/tables.ts";
import { grammarLanguageOf } from "../../../engine/tokens/grammar.ts";
import type { Trainer } from "../../../engine/trainer.ts";
import { memoize } from "../../../support/same.ts";
import { button } from "../../../ui/controls/buttons.ts";
import { notice } from "../../../ui/controls/messages.ts";
import { type Changes, type Drawing, Figure } from "../../../ui/elements/figure.ts";
import { inOrder } from "../../../ui/tiles/order.ts";
import { TrainedLink } from "../../trained/trained-link.ts";
import { type WhoPair, whoPair } from "../../trained/who.ts";
import { modelExports } from "../model-picture/exports.ts";
import { modelPicture } from "../model-picture/picture.ts";
import { HEADS, LAYERS, weightsIn } from "../model-picture/reading.ts";
import { pictureStyles } from "../model-picture/styles.ts";
import { LAST_POSITION, type Values } from "./settings.ts";
import { captionOf, flipOf, lastTrainedPosition, readWith, sentenceFor } from "./story.ts";

const BLOCK_HEIGHTS = { full: [72, 94], compact: [58, 78] };

/** The model with sinusoids, from words to answer: the figures `inside` and `recap`. */
export abstract class InsideFigure extends Figure<Values, Trainer> {
  static override styles = [
    Figure.styles,
    pictureStyles,
    css`
      .scene:not(.two), .scene:not(.two) > .side { gap: 0.55em; }
      .takeaway { margin-top: 0; }
      .note { line-height: 1.3; }
    `,
  ];

  readonly #link = new TrainedLink<WhoPair>(this);
  /** Measured again only for new weights. */
  readonly #heads = memoize((model: Experiment, _weights: unknown) => {
    const table = model.clearestHeads();
    return inOrder(LAYERS).map((layer) => cellOf(table, layer, 0));
  });
  readonly #flip = memoize((pair: WhoPair, voice: Values["voice"], biter: Values["biter"]) =>
    flipOf(pair.models.sinusoidal, sentenceFor(this.#language, { voice, biter })),
  );

  get #language() {
    return grammarLanguageOf(this.locale.tag);
  }

  protected override loadEngine(): Promise<Trainer> {
    return sharedTrainer();
  }

  protected override followSettings(engine: Trainer): void {
    if (this.isConnected)
      this.#link.hold(whoPair(engine, { language: this.#language, seed: this.values.seed }));
  }

  protected override draw(): Drawing {
    const { locale, values } = this;
    const pair = this.#link.held;
    if (!pair) return { body: nothing };
    if (pair.run.problem) return { body: notice(locale.explain(pair.run.problem)) };
    const model = pair.models.sinusoidal;
    const isCompact = values.compact === "yes";
    const sentence = sentenceFor(this.#language, values);
    const { words, nouns, candidates } = sentence;
    // The passive is a word shorter in Portuguese.
    const place = Math.min(values.word, words.length - 1);
    const move = values.position === place ? undefined : { place, position: values.position };
    const { positions, reading, reply } = readWith(model, sentence, move);
    const blocks = this.#heads(model, pair.weightsOf("sinusoidal")).map((head, layer) => ({
      title: locale.fill(locale.text.picture.block, { block: layer + 1 }),
      height: BLOCK_HEIGHTS[isCompact ? "compact" : "full"][layer] ?? 0,
      weights: weightsIn(reading, layer, head),
      // In the last block, only what the question fetches can reach the answer.
      showsAll: layer < LAYERS - 1,
    }));
    const lastTrained = lastTrainedPosition(this.#language);
    const flip =
      pair.isTrained && !move && !isCompact
        ? this.#flip(pair, values.voice, values.biter)
        : undefined;
    const ruler = {
      last: LAST_POSITION,
      lastTrained,
      active: (move ?? flip)?.place,
      move: (word: number, position: number) => this.change({ word, position }),
    };
    const moved = move && {
      ...move,
      before: readWith(model, sentence).reply,
      isUntrained: move.position > lastTrained,
    };
    return {
      body: modelPicture({
        locale,
        width: this.width,
        words,
        marked: nouns,
        added: positions,
        ruler: isCompact ? undefined : ruler,
        blocks,
        answer: { reply, candidates },
      }),
      caption: pair.isTrained
        ? captionOf(locale, {
            words,
            candidates,
            reply,
            weights: blocks.at(-1)?.weights.at(-1) ?? [],
            moved,
            flip,
          })
        : locale.text.common.training.underWay,
      below: html`${this.#buttons()}
        ${isCompact ? nothing : html`<p class="note">${locale.fill(locale.text.inside.leftOut, { heads: HEADS })}</p>`}`,
      exports: modelExports(locale, values.seed, words, blocks),
    };
  }

  #buttons(): TemplateResult {
    const text = this.locale.text.who.buttons;
    const { voice, biter } = this.values;
    const other = voice === "active" ? "passive" : "active";
    const rewrite = (changes: Changes<Values>) => () =>
      this.change({ ...changes, word: 1, position: 1 });
    return html`<div class="buttons">
      ${button(text.swap, rewrite({ biter: biter === "dog" ? "man" : "dog" }), "primary")}
      ${button(text[other], rewrite({ voice: other }))}
    </div>`;
  }
}
