import { html, nothing } from "lit";
import type { Engine } from "../../../engine/engine.ts";
import type { AttentionSteps, Experiment } from "../../../engine/experiments.ts";
import { grammarLanguageOf, slotsOf } from "../../../engine/tokens/grammar.ts";
import { defaults } from "../../../engine/wasm/generated/catalog.ts";
import { memoize, ROUNDING } from "../../../support/same.ts";
import { button, symbolButton } from "../../../ui/controls/buttons.ts";
import { notice } from "../../../ui/controls/messages.ts";
import { largest } from "../../../ui/drawing/bars.ts";
import { boundOf, ColourScale } from "../../../ui/drawing/colour-scale.ts";
import { stripLegend } from "../../../ui/drawing/svg.ts";
import { type Drawing, Figure } from "../../../ui/elements/figure.ts";
import { isPrinting } from "../../../ui/elements/printing.ts";
import { Glide } from "../../../ui/motion/glide.ts";
import { inOrder, readOrder, writeOrder } from "../../../ui/tiles/order.ts";
import { TrainedLink } from "../../trained/trained-link.ts";
import { type WhoPair, whoPair } from "../../trained/who.ts";
import { drawRows, rowStyles } from "./rows.ts";
import { definition, steps as stepNames, TOKENS, type Values } from "./settings.ts";

const NOUNS = [1, 4];

/** The head in which the question looks hardest at both nouns. It is sought again for new weights. */
const clearestHead = memoize((model: Experiment, sentence: string, _weights: unknown) => {
  const onNouns = inOrder(defaults.who.heads).map((head) => {
    const { values } = model.attentionSteps(sentence, head, TOKENS - 1).weights;
    return Math.min(...NOUNS.map((noun) => values[noun] ?? 0));
  });
  return largest(onNouns, 1)[0] ?? 0;
});

export default class Attention extends Figure<Values> {
  static override definition = definition;
  static override styles = [Figure.styles, rowStyles];

  readonly #link = new TrainedLink<WhoPair>(this);
  #shuffles = 0;

  constructor() {
    super();
    new Glide(this);
  }

  protected override followSettings(engine: Engine): void {
    if (this.isConnected)
      this.#link.hold(
        whoPair(engine, {
          language: grammarLanguageOf(this.locale.tag),
          seed: this.values.seed,
        }),
      );
  }

  protected override draw(engine: Engine): Drawing {
    const { locale, values } = this;
    const pair = this.#link.held;
    if (!pair) return { body: nothing };
    if (pair.run.problem) return { body: notice(locale.explain(pair.run.problem)) };
    const text = locale.text.attention;
    const step = isPrinting() ? stepNames.length : values.step;
    const words = slotsOf(grammarLanguageOf(locale.tag), "active").map(
      (slot, token) => slot[token === NOUNS[1] ? 1 : 0] ?? "",
    );
    // The question stays last, where the model answers.
    const order = [...(readOrder(values.order, TOKENS - 1) ?? inOrder(TOKENS - 1)), TOKENS - 1];
    const scheme = values.positions === "yes" ? "sinusoidal" : "none";
    const model = pair.models[scheme];
    const head =
      values.head > 0
        ? values.head - 1
        : clearestHead(model, words.join(" "), pair.weightsOf(scheme));
    const stepsIn = (each: number[]) =>
      model.attentionSteps(
        each.map((token) => words[token]).join(" "),
        head,
        each.indexOf(values.word),
      );
    const steps = stepsIn(order);
    const isShuffled = order.some((token, place) => words[token] !== words[place]);
    const earlier = isShuffled ? stepsIn(inOrder(TOKENS)) : undefined;
    const scale = new ColourScale(
      this.palette,
      boundOf(steps.weighted.values, steps.average.values),
    );
    const pick = (word: number) => this.change({ word });
    return {
      body: drawRows({
        ...this.appearance,
        words,
        order,
        step,
        query: values.word,
        steps,
        earlier: earlier?.average.values,
        scale,
        pick,
      }),
      caption:
        pair.run.status === "done"
          ? this.#caption(
              engine,
              step,
              order.map((token) => words[token] ?? ""),
              words[values.word] ?? "",
              steps,
              earlier,
            )
          : locale.text.common.training.underWay,
      below: html`<div class="buttons">
          ${symbolButton("←", locale.text.common.previousStep, step > 1, () => this.change({ step: step - 1 }))}
          ${step < stepNames.length ? button(text.next[step - 1] ?? "", () => this.change({ step: step + 1 }), "primary") : button(text.shuffle, () => this.#shuffle(engine), "primary")}
          ${step < stepNames.length ? nothing : this.control("positions")}
        </div>
        <div class="legend">${step < stepNames.length ? nothing : stripLegend(locale, scale)}<span>${locale.fill(text.source, { head: head + 1, heads: defaults.who.heads })}</span></div>`,
    };
  }

  #shuffle(engine: Engine): void {
    const now = readOrder(this.values.order, TOKENS - 1) ?? inOrder(TOKENS - 1);
    const places = engine.shuffle({ count: now.length, seed: ++this.#shuffles, mustMove: true });
    this.change({ order: writeOrder(places.map((place) => now[place] ?? 0)) });
  }

  #caption(
    engine: Engine,
    step: number,
    words: string[],
    word: string,
    steps: AttentionSteps,
    earlier?: AttentionSteps,
  ): string {
    const { locale } = this;
    const { captions } = locale.text.attention;
    const [best = 0] = largest(steps.scores.values, 1);
    const [gap = 0] = earlier
      ? engine.compareRows({ first: steps.average, second: earlier.average, measure: "distance" })
          .values
      : [];
    const facts = {
      word,
      best: words[best] ?? "",
      score: locale.fixed(steps.scores.values[best] ?? 0),
      weight: locale.percent(steps.weights.values[best] ?? 0),
      gap: locale.number(gap, 2),
    };
    const compared = gap < ROUNDING ? captions.same : captions.different;
    const name = stepNames[step - 1] ?? "scores";
    return locale.fill(name === "average" && earlier ? compared : captions[name], facts);
  }
}
