import { html, type ReactiveController, type ReactiveElement, type TemplateResult } from "lit";
import type { Locale } from "../../content/locale.ts";
import { prefersReducedMotion } from "../../runtime/host/timing.ts";
import { isPrinting } from "../elements/printing.ts";

export interface Film<Values> {
  /** Its first and last time, in units of the figure's own. */
  span(): [first: number, last: number];
  perSecond: number;
  /** The time that the figure's settings stand for. */
  rest(): number;
  /** The settings that stand for a time. */
  settingsAt(time: number): Partial<Values>;
  /** Sets them, when the film is paused or ends. */
  settle(settings: Partial<Values>): void;
  /** Whether a change by the reader keeps the frame on show. Otherwise the settings return. */
  keepsFrame?: boolean;
  /** The time that paper shows, if not that of the settings. */
  printed?: number;
  /** Whether it plays by itself, once, when the reader gets to it. */
  startsAlone(): boolean;
}

/** Plays a figure's motion. While it does, the figure draws `time`, and its settings wait. */
export class Playback<Values> implements ReactiveController {
  #time?: number;
  #frame?: number;
  /** A figure counts as reached when it crosses the middle of the screen. */
  readonly #arrival = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && this.#arrive(),
    { rootMargin: "-40% 0px -55%" },
  );

  constructor(
    private readonly host: ReactiveElement,
    private readonly film: Film<Values>,
  ) {
    host.addController(this);
  }

  get isPlaying(): boolean {
    return this.#frame !== undefined;
  }

  get time(): number | undefined {
    return isPrinting() ? this.film.printed : this.#time;
  }

  /** The settings that the film overrides at present. */
  get shown(): Partial<Values> | undefined {
    return this.time === undefined ? undefined : this.film.settingsAt(this.time);
  }

  /** Stops for a change by the reader, and gives the settings that go with that change. */
  interrupt(): Partial<Values> | undefined {
    const kept = this.film.keepsFrame ? this.shown : undefined;
    this.stop();
    return kept;
  }

  hostConnected(): void {
    this.#arrival.observe(this.host);
  }

  hostDisconnected(): void {
    this.#arrival.disconnect();
    this.stop();
  }

  /** Ends the motion, and gives the figure back to its settings. */
  stop(): void {
    cancelAnimationFrame(this.#frame ?? 0);
    this.#frame = this.#time = undefined;
    this.host.requestUpdate();
  }

  /** Under reduced motion it jumps to the end. */
  play(from: number, until: number, onEnd = () => this.#settle(until)): void {
    this.stop();
    if (prefersReducedMotion()) {
      onEnd();
      return;
    }
    let began: number | undefined;
    const advance = (now: number) => {
      began ??= now;
      const passed = ((now - began) / 1000) * this.film.perSecond;
      const isOver = passed >= Math.abs(until - from);
      const time = isOver ? until : from + Math.sign(until - from) * passed;
      this.#frame = isOver ? undefined : requestAnimationFrame(advance);
      this.#time = time;
      this.host.requestUpdate();
      if (isOver) onEnd();
    };
    this.#time = from;
    this.#frame = requestAnimationFrame(advance);
  }

  button({ text }: Locale): TemplateResult {
    const { play, pause, nextStep } = text.common;
    const label = this.isPlaying ? pause : prefersReducedMotion() ? nextStep : play;
    return html`<button type="button" class="square play" aria-label=${label} title=${label} @click=${() => this.#toggle()}>
      <svg width="14" height="14" viewBox="0 0 14 14" aria-hidden="true" fill="currentColor"><path d=${this.isPlaying ? "M2 1h3.5v12H2zM8.5 1H12v12H8.5z" : "M3 1l10 6l-10 6z"} /></svg>
    </button>`;
  }

  #toggle(): void {
    const [first, last] = this.film.span();
    const now = this.#time ?? this.film.rest();
    if (this.isPlaying) this.#settle(now);
    else if (prefersReducedMotion()) this.#settle(now >= last ? first : now + 1);
    else this.play(now >= last ? first : now, last);
  }

  #settle(time: number): void {
    this.stop();
    this.film.settle(this.film.settingsAt(time));
  }

  /** It then stays on its last frame, which is no change of the reader's. */
  #arrive(): void {
    this.#arrival.disconnect();
    if (this.film.startsAlone()) this.play(...this.film.span(), () => undefined);
  }
}
