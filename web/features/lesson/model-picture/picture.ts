import { html, nothing, type PropertyValues, svg, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { classMap } from "lit/directives/class-map.js";
import { repeat } from "lit/directives/repeat.js";
import { clamp } from "../../../support/ranges.ts";
import { memoize } from "../../../support/same.ts";
import { define, InnerElement } from "../../../ui/elements/element.ts";
import { announceSubject } from "../../../ui/elements/subject.ts";
import { follow } from "../../../ui/motion/drag.ts";
import { TWEEN_MILLISECONDS, Tween } from "../../../ui/motion/tween.ts";
import { drawBlock } from "./block.ts";
import { centredAt, type Layout, layOut } from "./layout.ts";
import { drawRuler } from "./ruler.ts";
import type { ModelPicture } from "./spec.ts";

/** A press that moves less than this is a tap. */
const DRAG_PIXELS = 6;

const keysOf = ({ keys, words }: ModelPicture): string[] =>
  keys ??
  words.map(
    (word, place) => `${word} ${words.slice(0, place).filter((each) => each === word).length}`,
  );

class ModelView extends InnerElement {
  @property({ attribute: false }) spec!: ModelPicture;
  /** The token whose numbers the reader has asked for. */
  @state() private asked?: string;
  @state() private held?: { key: string; x: number };
  readonly #tween = new Tween(this);
  #layout!: Layout;
  #keys: string[] = [];
  /** When words move, their arcs first go with them. Only then do the weights change. */
  #delay = 0;

  protected override update(changed: PropertyValues): void {
    const focused = this.querySelector<HTMLElement>(":focus");
    if (changed.has("spec")) {
      const keys = keysOf(this.spec);
      this.#delay = String(keys) === String(this.#keys) ? 0 : 1.3 * TWEEN_MILLISECONDS;
      this.#keys = keys;
      this.#layout = layOut(this.spec);
    }
    super.update(changed);
    // Moving an element in the tree takes the focus from it.
    if (focused && !focused.matches(":focus")) focused.focus({ preventScroll: true });
    if (!changed.has("spec") && !this.#tween.isMoving) announceSubject(this);
  }

  #pick(key: string): void {
    this.asked = this.asked === key ? undefined : key;
    this.spec.pick?.(this.#keys.indexOf(key));
  }

  #moveWord(key: string, to: number): void {
    const from = this.#keys.indexOf(key);
    const place = clamp(to, { min: 0, max: this.#keys.length - 2 });
    if (place !== from) this.spec.moveWord?.(from, place);
  }

  /** The picture follows the pointer, as a word that changes places would lose it. */
  #drag(start: PointerEvent): void {
    const key = (start.target as Element).closest<HTMLElement>(".loose")?.dataset.key;
    if (key === undefined) return;
    let origin: number | undefined;
    follow(
      start,
      (spot) => {
        origin ??= spot.x;
        if (!this.held && Math.abs(spot.x - origin) < DRAG_PIXELS) return;
        const { zoom, columns, width } = this.#layout;
        const x = clamp(spot.x / zoom, { min: 16, max: width - 16 });
        this.held = { key, x };
        // A word gives way once the pointer is past its middle, so that two never trade back and forth.
        const from = this.#keys.indexOf(key);
        this.#moveWord(
          key,
          columns.filter(
            (column, place) => place !== from && column.x < x + 8 * Math.sign(place - from),
          ).length,
        );
      },
      (wasCancelled) => {
        if (!this.held && !wasCancelled) this.#pick(key);
        this.held = undefined;
      },
    );
  }

  #word(key: string, place: number, x: number, looker: number): TemplateResult {
    const { words, marked, moveWord, blocks } = this.spec;
    const layout = this.#layout;
    const { zoom, font, columns, tiles } = layout;
    const isLoose = Boolean(moveWord) && place < words.length - 1;
    const hasArcs = blocks.some(({ weights }) => weights);
    const style = `${centredAt(layout, x, (tiles.top + tiles.bottom) / 2)};width:${zoom * (columns[place]?.width ?? 0)}px;font-size:${zoom * font}px`;
    const classes = classMap({
      word: true,
      marked: Boolean(marked?.includes(place)),
      looks: hasArcs && place === looker,
      loose: isLoose,
      held: key === this.held?.key,
    });
    if (!hasArcs) return html`<span class=${classes} style=${style}>${words[place]}</span>`;
    const press = (event: KeyboardEvent) => {
      const by = isLoose && { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (!by) return;
      event.preventDefault();
      this.#moveWord(key, place + by);
    };
    return html`<button type="button" class=${classes} style=${style} data-key=${key} ?data-subject=${place === this.spec.subject} aria-pressed=${key === this.asked}
      @click=${({ detail }: MouseEvent) => (!isLoose || detail === 0) && this.#pick(key)} @keydown=${press}>${words[place]}</button>`;
  }

  #answer(): unknown {
    const { locale, answer } = this.spec;
    if (!answer) return nothing;
    const { reply, candidates, isWrong } = answer;
    const odds = candidates.map((word, at) => {
      const share = reply.shares[at] ?? 0;
      return html`<span>${word}</span><i style="--share:${(100 * this.#tween.to(`share ${at}`, share)).toFixed(1)}%"></i><span>${locale.percent(share, 1)}</span>`;
    });
    return html`<div class="outcome">
      <p class="odds">${odds}</p>
      <p class="answer ${reply.isGuess ? "guess" : ""}"><small>${locale.text.picture[isWrong ? "wrongAnswer" : "answer"]}</small> <b>${reply.isGuess ? locale.text.who.guessing : reply.word}</b></p>
    </div>`;
  }

  /** What the drawing shows, in words. */
  readonly #description = memoize(
    ({ locale, words, blocks }: ModelPicture, looker: number, asked: number) => {
      const text = locale.text.picture;
      return blocks
        .map(({ title, weights, showsAll, marks = [], link }) => {
          const query = showsAll && asked >= 0 ? asked : looker;
          const shares = weights?.[query]?.map(
            (weight, key) => `${words[key]} ${locale.percent(weight)}`,
          );
          const entries = [
            ...marks.map(({ place, label }) => `${words[place]} ${label}`),
            link?.label ?? "",
          ];
          return shares
            ? locale.fill(text.weights, {
                title,
                word: words[query] ?? "",
                shares: shares.join("; "),
              })
            : `${title}: ${entries.filter(Boolean).join("; ") || text.nothingEnters}.`;
        })
        .join(" ");
    },
  );

  protected override render(): TemplateResult {
    const { spec, held } = this;
    const { locale, words, blocks, added, ruler, answer } = spec;
    const [layout, keys, tween] = [this.#layout, this.#keys, this.#tween];
    const { width, height, zoom, columns, tops, tiles } = layout;
    const text = locale.text.picture;
    const asked = keys.indexOf(this.asked ?? "");
    const looker = spec.looker ?? words.length - 1;
    // As shares of the width, so that a word is never left outside a picture that has shrunk.
    const xOf = (key: string, x: number, milliseconds: number) =>
      width * tween.to(key, x / width, { milliseconds });
    const xs = keys.map((key, place) =>
      key === held?.key
        ? xOf(key, held.x, 0)
        : xOf(key, columns[place]?.x ?? 0, held ? 180 : TWEEN_MILLISECONDS),
    );
    const timing = { delay: this.#delay, milliseconds: this.#delay ? TWEEN_MILLISECONDS : 200 };
    const drawn = blocks.map((block, layer) => {
      const own = block.showsAll ? asked : looker;
      const numbers = asked >= 0 || spec.showsNumbers ? block.weights?.[own] : undefined;
      const isFarFromWords = layer > 0 && block.weights;
      return drawBlock({
        block,
        top: tops[layer] ?? 0,
        width,
        xs,
        looker: own < 0 ? undefined : own,
        labels:
          numbers?.map((weight) => locale.percent(weight)) ?? (isFarFromWords ? words : undefined),
        weightOf: (query, key) =>
          tween.to(
            `${layer} ${keys[query]} ${keys[key]}`,
            block.weights?.[query]?.[key] ?? 0,
            timing,
          ),
      });
    });
    const line = ruler && drawRuler({ spec, ruler, layout, tween });
    const lastFloor = (tops.at(-1) ?? 0) + (blocks.at(-1)?.height ?? 0) - (answer ? 22 : 13);
    const plus = (position: number | undefined, place: number) =>
      position === undefined
        ? nothing
        : html`<span class="plus ${ruler ? "" : "numbered"}" aria-hidden=${ruler ? "true" : nothing} style=${centredAt(layout, columns[place]?.x ?? 0, tiles.bottom + (ruler ? 2 : 6))}>${ruler ? "+" : html`<span>+p<sub>${position}</sub></span>`}</span>`;
    return html`<div class="model ${added ? "summed" : ""}" style="--unit:${zoom}px;max-width:${zoom * width}px" @pointerdown=${this.#drag}>
      <svg viewBox="0 0 ${width} ${height}" role="img" aria-label=${this.#description(spec, looker, asked)}>
        ${blocks.map((block, layer) => svg`<rect class="slab" x="0.5" y=${(tops[layer] ?? 0) + 0.5} width=${width - 1} height=${block.height - 1} rx="12" />`)}
        ${xs.map((x) => svg`<path class="stream" d="M${x} ${tiles.top}V${lastFloor}" />`)}
        ${answer ? svg`<path class="stream onward" d="M${xs.at(-1)} ${lastFloor}V45" />` : nothing}
        ${drawn} ${line?.drawing}
      </svg>
      <div role="group" aria-label=${text.words} aria-description=${spec.moveWord ? text.keys : nothing}>
        ${repeat(
          keys,
          (key) => key,
          (key, place) => this.#word(key, place, xs[place] ?? 0, looker),
        )}
      </div>
      ${added?.map(plus)} ${line?.sliders} ${this.#answer()}
    </div>`;
  }
}

define("posenc-ui-model", ModelView);

/** Its figure needs `pictureStyles`. */
export const modelPicture = (spec: ModelPicture): TemplateResult =>
  html`<posenc-ui-model .spec=${spec}></posenc-ui-model>`;
