import {
  html,
  type ReactiveController,
  type ReactiveControllerHost,
  type TemplateResult,
} from "lit";
import { outline } from "../../content/index.ts";
import type { LanguageOutline } from "../../content/outline.ts";
import { Lazy } from "../../support/lazy.ts";
import { isPrinting } from "../elements/printing.ts";

const retries = new Set<() => void>();

/** One dropped connection fails many parts, so one press tries them all again. */
export function retryLoading(): void {
  for (const retry of retries) retry();
}

/** These words are there even if their language is the part that failed. */
export const loadingWords = (language: string) =>
  (outline.languages[language] as LanguageOutline).loading;

export const underWay = (language: string): TemplateResult =>
  html`<p class="underway">${loadingWords(language).underWay}</p>`;

/** A failed download has its notice. Any other failure is a bug, and must also reach the console. */
function reportBug(error: unknown): void {
  if (!(error instanceof DOMException && error.name === "NetworkError")) reportError(error);
}

/** Loads the parts that an element needs at present, and redraws it as they arrive or fail. */
export class Loading implements ReactiveController {
  #asked: Lazy[] = [];
  /** Their states when the host last drew. */
  #drawn = "";

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly needed: () => Lazy[],
  ) {
    host.addController(this);
  }

  get isDone(): boolean {
    return this.needed().every(({ state }) => state === "loaded");
  }

  /** Says that a part failed, with a button to try again, or that paper lacks it. */
  notice(language: string): TemplateResult | undefined {
    if (this.isDone) return undefined;
    const words = loadingWords(language);
    if (isPrinting()) return html`<p class="notice">${words.notOnPaper}</p>`;
    if (!this.needed().some(({ state }) => state === "failed")) return undefined;
    return html`<p class="notice remedied" role="alert" lang=${language}><span>${posencLoader.script.addresses ? words.partFailed : words.partAbsent}</span> <button type="button" class="retry" @click=${retryLoading}>${words.retry}</button></p>`;
  }

  readonly #states = () => String(this.#asked.map(({ state }) => state));

  readonly #follow = () => {
    if (this.#states() !== this.#drawn) this.host.requestUpdate();
  };

  readonly #retry = () => {
    for (const part of this.#asked) if (part.state === "failed") part.load().catch(reportBug);
  };

  hostConnected(): void {
    Lazy.listeners.add(this.#follow);
    retries.add(this.#retry);
    addEventListener("online", this.#retry);
    this.#follow();
  }

  hostDisconnected(): void {
    Lazy.listeners.delete(this.#follow);
    retries.delete(this.#retry);
    removeEventListener("online", this.#retry);
  }

  hostUpdate(): void {
    const needed = this.needed();
    for (const part of needed) if (!this.#asked.includes(part)) part.load().catch(reportBug);
    this.#asked = needed;
    this.#drawn = this.#states();
  }
}
