import { css, html, nothing, type TemplateResult } from "lit";
import { sharedTrainer } from "../../../engine/load.ts";
import { grammarLanguageOf, slotsOf } from "../../../engine/tokens/grammar.ts";
import type { Trainer } from "../../../engine/trainer.ts";
import { button } from "../../../ui/controls/buttons.ts";
import { notice } from "../../../ui/controls/messages.ts";
import { type Drawing, Figure } from "../../../ui/elements/figure.ts";
import { inOrder, writeOrder } from "../../../ui/tiles/order.ts";
import { tileStyles, tiles } from "../../../ui/tiles/tiles.ts";
import { TrainedLink } from "../../trained/trained-link.ts";
import { replyFrom, type WhoPair, whoPair } from "../../trained/who.ts";
import { WHO_CHECKPOINTS, WHO_STEPS_IN_A_CHECKPOINT } from "./job.ts";
import { panel, panelStyles } from "./panel.ts";
import { read, type Sentence, sentenceOf } from "./sentence.ts";
import { definition, type Values } from "./settings.ts";
import { captionOf } from "./verdict.ts";

export default class Who extends Figure<Values, Trainer> {
  static override definition = definition;
  static override styles = [
    Figure.styles,
    tileStyles,
    panelStyles,
    css`
      .inside { gap: 0.65em; }
      .question { font-size: 1.125em; font-weight: 650; text-align: center; }
      .question small { display: block; color: var(--bad); font-size: 0.75em; font-weight: 500; }
      .buttons { justify-content: center; gap: 0.4em; }
      .buttons button { padding-inline: 0.7em; }
      .retrain { align-items: end; }
      .retrain .buttons { margin-bottom: 0.3em; }
      .offer button { min-height: 2em; margin-top: 0.2em; }
      .takeaway { min-height: 3.6em; margin-top: 0.2em; }
      @media (max-width: 520px) { .takeaway { min-height: 4.95em; } .buttons button { padding-inline: 0.5em; font-size: 0.875em; } }
    `,
  ];

  readonly #link = new TrainedLink<WhoPair>(this);

  get #language() {
    return grammarLanguageOf(this.locale.tag);
  }

  /** The lesson opens with this figure, which must not wait for the rest of the engine. */
  protected override loadEngine(): Promise<Trainer> {
    return sharedTrainer();
  }

  protected override followSettings(engine: Trainer): void {
    if (this.isConnected)
      this.#link.hold(whoPair(engine, { language: this.#language, seed: this.values.seed }));
  }

  protected override draw(): Drawing {
    const { locale } = this;
    const pair = this.#link.held;
    if (!pair) return { body: nothing };
    const { who: text, common } = locale.text;
    const sentence = sentenceOf(this.#language, this.values);
    const { words, order, candidates } = sentence;
    const repliesTo = (each: number[]) => ({
      without: replyFrom(pair.models.none.answer(read(sentence, each)), candidates),
      with: replyFrom(pair.models.sinusoidal.answer(read(sentence, each)), candidates),
    });
    const now = repliesTo(order);
    const written = inOrder(words.length);
    const before =
      read(sentence, order) === read(sentence, written) ? undefined : repliesTo(written);
    const isAboutWinning = this.values.pattern === "won";
    const verb = slotsOf(this.#language, "active")[2]?.[this.values.verb] ?? "";
    const shared = { ...this.appearance, words, candidates };
    const { problem } = pair.run;
    return {
      body: html`
        ${tiles({
          locale,
          words,
          order,
          marked: sentence.deciding,
          reorder: (next) => this.#reorder(next),
          offer: (token, done) => this.#replacements(sentence, token, done),
        })}
        <p class="question">${isAboutWinning ? text.didTheyWin : locale.fill(text.whoDid, { verb })}
          ${now.with.right ? nothing : html`<small class="unfamiliar">${text.unfamiliar}</small>`}</p>
        <div class="models">
          ${panel({ ...shared, scheme: "none", isSubject: before !== undefined, reply: now.without, accuracies: pair.accuraciesOf("none") })}
          ${panel({ ...shared, scheme: "sinusoidal", isSubject: before === undefined, reply: now.with, accuracies: pair.accuraciesOf("sinusoidal") })}
        </div>
        ${problem ? html`${notice(locale.explain(problem))}<div class="buttons">${button(locale.text.common.training.restart, () => pair.train())}</div>` : nothing}
      `,
      caption: pair.isTrained
        ? captionOf(locale, now, before, isAboutWinning)
        : !problem && text.captions.training,
      below: this.#buttons(sentence),
      folds: [{ title: text.how, settings: ["seed"], draw: () => this.#training(pair) }],
      exports: {
        facts: () => [
          [common.exports.task, common.exports.who],
          [common.seed, String(this.values.seed)],
        ],
        data: () => [
          [common.scheme, common.sentence, common.exports.word, common.exports.probability],
          ...(
            [
              ["none", now.without],
              ["sinusoidal", now.with],
            ] as const
          ).flatMap(([scheme, { shares }]) =>
            shares.map((share, at) => [
              text.names[scheme],
              read(sentence, order),
              candidates[at] ?? "",
              share,
            ]),
          ),
        ],
      },
    };
  }

  #reorder(order: number[]): void {
    const isAsWritten = order.every((token, place) => token === place);
    this.change({ order: isAsWritten ? "" : writeOrder(order) });
  }

  #replacements({ choices, words }: Sentence, token: number, done: () => void): unknown {
    const choice = choices.get(token);
    if (!choice) return nothing;
    const { setting, words: all } = choice;
    const replace = (word: string) => {
      const by = all.indexOf(word) - all.indexOf(words[token] ?? "");
      this.change({ [setting]: (this.values[setting] + by + all.length) % all.length });
      done();
    };
    return html`<div class="buttons" role="group" aria-label=${this.locale.text.who.replace}>
      ${all.filter((word) => !words.includes(word)).map((word) => button(word, () => replace(word)))}
    </div>`;
  }

  #buttons(sentence: Sentence): TemplateResult {
    const text = this.locale.text.who.buttons;
    const { pattern, doer, other } = this.values;
    const [first = 0, second = 0] = sentence.deciding.map((token) => sentence.order.indexOf(token));
    // The other voice says the same as the sentence in view, even after a swap.
    const roles = pattern !== "won" && first > second ? { doer: other, other: doer } : {};
    const turnTo = (next: Values["pattern"]) => () =>
      this.change({ ...roles, pattern: next, order: "" });
    return html`<div class="buttons">
      ${button(pattern === "won" ? text.move : text.swap, () => this.#reorder(sentence.twinOrder), "primary")}
      ${pattern === "won" ? nothing : pattern === "active" ? button(text.passive, turnTo("passive")) : button(text.active, turnTo("active"))}
      ${button(pattern === "won" ? text.who : text.won, turnTo(pattern === "won" ? "active" : "won"))}
    </div>`;
  }

  #training(pair: WhoPair): TemplateResult {
    const { locale } = this;
    return html`<p class="note">${locale.fill(locale.text.who.method, { steps: WHO_CHECKPOINTS * WHO_STEPS_IN_A_CHECKPOINT })}</p>
      <div class="controls retrain">${this.control("seed")} <div class="buttons">${button(locale.text.common.training.again, () => pair.train())}</div></div>`;
  }
}
