import { type CSSResultGroup, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import type { Locale } from "../../content/locale.ts";
import type { Engine } from "../../engine/engine.ts";
import { sharedEngine } from "../../engine/load.ts";
import { EngineError, type Problem, problemOf } from "../../engine/wasm/errors.ts";
import { afterPaint } from "../../runtime/host/timing.ts";
import { visit } from "../../runtime/host/visit.ts";
import { Lazy } from "../../support/lazy.ts";
import { isSame } from "../../support/same.ts";
import { copyLink, type LeftOut } from "../controls/copy-link.ts";
import { notice, status } from "../controls/messages.ts";
import type { Exports } from "../export/spec.ts";
import { Loading } from "../loading/loading.ts";
import type { Playback } from "../motion/playback.ts";
import { type Name, type Schema, settingsOf } from "../settings/settings.ts";
import { SettingsState } from "../settings/state.ts";
import { baseStyles } from "../styles/base.ts";
import { controlStyles } from "../styles/controls.ts";
import { figureStyles } from "../styles/figure.ts";
import { PosencElement } from "./element.ts";
import { FigureControls } from "./figure-controls.ts";
import { isPrinting } from "./printing.ts";
import { highlightPointed, pointAtSubject } from "./subject.ts";
import { Viewport } from "./viewport.ts";

export interface FigureDefinition<Values> {
  /** The element is `<posenc-NAME>`, and its settings in a link are `NAME.setting`. */
  name: string;
  title: (text: Locale["text"]) => string;
  /** To change a default, add a row to `FORMER_DEFAULTS` in runtime/host/plain-link.ts. */
  settings: Schema<Values>;
  /** Roughly how tall it is, in pixels: the room kept for it until it is reached. */
  height: number;
  /** Where there is room, its takeaway and controls stand beside the picture, and not under it. */
  controlsBeside?: boolean;
  /** What each press of a presenter's clicker sets, if it takes more than one slide. */
  slides?: Record<string, string>[];
}

/** A further view, which is drawn once the reader asks for it or one of its settings is set. */
export interface Fold {
  title: string;
  settings?: string[];
  draw(): unknown;
}

/** The picture comes first, with its takeaway. Controls and further views follow. */
export interface Drawing {
  body: unknown;
  /** What the present numbers show. It points at the mark that has `data-subject`. */
  caption?: unknown;
  /** Under the caption: controls of the figure's own. */
  below?: unknown;
  /** One that is missing keeps its place, so that the others stay open or shut. */
  folds?: (Fold | undefined)[];
  /** With this, the heading has a button that saves the picture and its numbers. */
  exports?: Exports;
}

/** Work that is no setting, as plain data. What `save` has returned must not be changed in place. */
export interface Keeper<Work> {
  /** Whether it may run past a few kilobytes. */
  isLarge?: boolean;
  save(): Work | undefined;
  restore(work: Work): void;
}

export type Changes<Values> = Partial<Record<Name<Values>, string | number>>;

const exporting = new Lazy(() => import("../export/panel.ts"));

const PHONE_WIDTH = 520;
/** From this width on, a figure has room for a column of controls. */
const TWO_COLUMN_WIDTH = 820;
/** That column and the gap before it, as in ui/styles/figure.ts. */
const SIDE_WIDTH = 300 + 32;
/** Larger text would be cut off in that column. */
const LARGEST_SIDE_FONT = 24;

/** The plumbing of every figure: control → validated settings → engine → view. */
export abstract class Figure<Values, Needed = Engine> extends PosencElement {
  static override styles: CSSResultGroup = [baseStyles, controlStyles, figureStyles];
  static definition: { name: string; settings: object };

  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: `this` is the subclass being defined
    return [...super.observedAttributes, ...Object.keys(this.definition.settings)];
  }

  /** Settings from a link. Unlike attributes, Reset drops them. */
  @property({ attribute: false }) restored?: Record<string, string>;
  @state() private engine?: Needed;
  @state() private failure?: Problem;
  /** Brings back the text that Reset has just dropped. */
  @state() private undo?: () => void;
  @state() private isExportOpen = false;

  readonly #definition = (this.constructor as typeof Figure).definition as FigureDefinition<Values>;
  readonly #settings = new SettingsState(this.#definition.settings, this.locale.text);
  readonly #viewport = new Viewport(this, () => this.#load());
  readonly #loading = new Loading(this, () => this.parts());
  readonly #loadingExports = new Loading(this, () => (this.isExportOpen ? [exporting] : []));
  /** Those of the last drawing. */
  #exports?: Exports;
  readonly #controls: FigureControls<Values> = new FigureControls(this.#settings, {
    locale: () => this.locale,
    values: () => this.values,
    change: (name, written) => this.change({ [name]: written } as Changes<Values>),
    redraw: () => this.requestUpdate(),
  });
  /** Whether each fold is open, by its place or its key, once the reader has said. */
  readonly #unfolded = new Map<number | string, boolean>();
  #hasPlacedTakeaway = false;
  readonly #point = () => pointAtSubject(this.renderRoot);

  /** Its film, if it has one. `values` follows the film, and a change or Reset stops it. */
  protected readonly playback?: Playback<Values>;

  /** Only reads: it starts and stops nothing. */
  protected abstract draw(engine: Needed): Drawing;

  /** A figure that needs less than the whole engine overrides this, and names that as `Needed`. */
  protected loadEngine(): Promise<Needed> {
    return sharedEngine() as Promise<Needed>;
  }

  /** Starts or stops the figure's jobs to match its settings, whatever changed them. */
  protected followSettings(_engine: Needed): void {}

  /** For a family of figures: the exports of one whose drawing names none. */
  protected exports(): Exports | undefined {
    return undefined;
  }

  /** What the present settings need loaded. `draw` waits for it. */
  protected parts(): Lazy[] {
    return [];
  }

  protected get hasParts(): boolean {
    return this.#loading.isDone;
  }

  protected get values(): Values {
    const shown = this.playback?.shown;
    return shown ? { ...this.#settings.values, ...shown } : this.#settings.values;
  }

  /** The room that the body has, in pixels. */
  protected get width(): number {
    return this.#viewport.width - (this.hasSide ? SIDE_WIDTH : 0);
  }

  /** Whether its controls stand beside the picture at present. */
  protected get hasSide(): boolean {
    const { width, fontSize } = this.#viewport;
    const fits = width >= TWO_COLUMN_WIDTH && fontSize <= LARGEST_SIDE_FONT;
    return Boolean(this.#definition.controlsBeside) && fits;
  }

  protected get isOnPhone(): boolean {
    return this.#viewport.width < PHONE_WIDTH;
  }

  /** Whether it is the page's own copy of its figure, and not one inside a question or a preview. */
  protected get isOnPage(): boolean {
    const host = (this.getRootNode() as ShadowRoot).host;
    return this.hasAttribute("data-place") && (host ?? this).getRootNode() === document;
  }

  /** Whether it was opened from a question, or is in a task or on a slide. What it trains must not replace the reader's own. */
  protected get isAside(): boolean {
    return this.closest("posenc-ui-figure-link, [presented], [data-task]") !== null;
  }

  /** Whether the reader has come to it in the lesson, with nothing set. */
  protected get isFresh(): boolean {
    const names = Object.keys(this.#definition.settings) as Name<Values>[];
    return this.classList.contains("figure") && !this.isSet(...names);
  }

  /** Whether Reset has anything to do. */
  protected get isChanged(): boolean {
    return Object.keys(this.#settings.resettable()).length > 0;
  }

  /** The settings whose fields show something that was refused, and not the value in use. */
  protected get refusedFields(): string[] {
    return settingsOf(this.#definition.settings).flatMap(([name, { kind }]) =>
      this.#settings.problems.has(name) && !kind.startsWith("choice") ? name : [],
    );
  }

  /** What Reset sets, once the settings are back where they started. */
  protected get afterReset(): Partial<Record<Name<Values>, string>> {
    return {};
  }

  /** The settings as a link or the address carries them. */
  protected get linked(): Record<string, string> {
    return this.#settings.forLink();
  }

  /** What is on show that a link cannot carry. The reader is told on copying one. */
  protected get leftOut(): LeftOut[] {
    return [];
  }

  /** Has some work outlast a reload and Back. It is restored before the figure runs anything. */
  protected keep<Work>(what: string, keeper: Keeper<Work>): void {
    const name = `${this.#definition.name}.${what}`;
    this.addController({
      hostUpdate: () => {
        const work = !this.hasUpdated && this.isOnPage && visit.recall<Work>(name);
        if (work) keeper.restore(work);
      },
      hostUpdated: () => {
        const work = keeper.save();
        if (this.isOnPage && !isSame(work, visit.recall(name))) visit.keep(name, work, keeper);
      },
    });
  }

  protected isSet(...names: Name<Values>[]): boolean {
    return names.some((name) => this.#settings.isSet(name));
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    if (!Object.hasOwn(this.#definition.settings, name)) return;
    this.#controls.typing.delete(name);
    this.#settings.start(name, value);
    this.requestUpdate();
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    this.#settings.useText(this.locale.text);
    if (changed.has("restored") && this.restored) {
      this.#controls.typing.clear();
      this.#settings.restore(this.restored);
      // A link's training run starts even off screen, because other figures may show its result.
      if (this.restored.run === "yes") void this.updateComplete.then(this.#viewport.reach);
    }
    if (this.engine) this.followSettings(this.engine);
  }

  /** When the control that has the focus goes, and nothing takes over, the title does. */
  protected override update(changed: PropertyValues): void {
    const focused = this.shadowRoot?.activeElement;
    super.update(changed);
    requestAnimationFrame(this.#point);
    if (!focused || focused.isConnected) return;
    void afterPaint().then(() => {
      if (document.activeElement === document.body)
        this.shadowRoot?.getElementById("title")?.focus({ preventScroll: true });
    });
  }

  protected change(changes: Changes<Values>): void {
    const all = { ...this.playback?.interrupt(), ...changes };
    const entries = Object.entries(all).map(([name, value]) => [name, String(value)] as const);
    for (const [name] of entries) this.#controls.typing.delete(name);
    this.#settings.change(Object.fromEntries(entries) as Partial<Record<Name<Values>, string>>);
    this.#announce();
  }

  /** Returns some settings to where they started. */
  protected forget(...names: Name<Values>[]): void {
    this.#settings.forget(names);
    this.#announce();
  }

  /** `restore` brings back work that is no setting, should the reader press Undo. */
  protected reset(restore?: () => void): void {
    this.playback?.stop();
    const dropped = this.#settings.resettable();
    const goBack = this.#settings.remember();
    const losesText = settingsOf(this.#definition.settings).some(
      ([name, { kind }]) =>
        (kind === "text" || kind === "sentence") && /\p{L}/u.test(dropped[name] ?? ""),
    );
    this.#controls.typing.clear();
    this.#unfolded.clear();
    this.#settings.reset();
    this.#settings.change(this.afterReset);
    this.#announce();
    if (!losesText && !restore) return;
    this.offerUndo(() => {
      restore?.();
      goBack();
      this.#announce();
    });
  }

  /** Puts Undo where Reset was, until the next change. */
  protected offerUndo(undo: () => void): void {
    this.undo = undo;
  }

  /** The control of one setting, for those that the figure places itself. */
  protected control(name: Name<Values>): TemplateResult {
    return this.#controls.one(name);
  }

  /** For a figure that places its takeaway itself, beside one of its views, and returns no caption. */
  protected takeaway(caption: unknown): TemplateResult {
    this.#hasPlacedTakeaway = true;
    return html`<div class="takeaway">${status(this.locale, "caption", caption, this.playback?.isPlaying)}</div>`;
  }

  #announce(): void {
    this.undo = undefined;
    this.requestUpdate();
    this.emit("posenc-change", {
      figure: this.#definition.name,
      settings: this.linked,
    });
  }

  #load(): void {
    this.loadEngine().then(
      (engine) => (this.engine = engine),
      (error) => (this.failure = problemOf(error)),
    );
  }

  #drawSafely(engine: Needed): Drawing {
    try {
      return this.draw(engine);
    } catch (error) {
      if (!(error instanceof EngineError)) throw error;
      return { body: notice(this.locale.explain(error)) };
    }
  }

  /** For a fold that the figure places itself. */
  protected fold(at: number | string, { title, settings = [], draw }: Fold): TemplateResult {
    const isOpen = this.#unfolded.get(at) ?? this.isSet(...(settings as Name<Values>[]));
    const toggle = ({ target }: Event) => {
      if (!isPrinting()) this.#unfolded.set(at, (target as HTMLDetailsElement).open);
      this.requestUpdate();
    };
    const isShown = isOpen || isPrinting();
    return html`<details class="fold" ?open=${isShown} @toggle=${toggle}>
      <summary>${title}</summary>${isShown ? html`<div class="stack">${draw()}</div>` : nothing}
    </details>`;
  }

  #inside(engine: Needed): TemplateResult {
    const { common } = this.locale.text;
    const controls = this.#controls;
    controls.beginDrawing();
    this.#hasPlacedTakeaway = false;
    const { body, caption, below, folds = [], exports = this.exports() } = this.#drawSafely(engine);
    this.#exports = exports;
    const [top, main] = [controls.row("top"), controls.row("main")];
    const further = folds.map((fold, at) => (fold ? this.fold(at, fold) : nothing));
    const more = controls.row("more");
    if (controls.hasProblemAt("more"))
      this.updateComplete.then(
        () => this.renderRoot.querySelector(".more")?.setAttribute("open", ""),
        reportError,
      );
    const beside = html`${this.#hasPlacedTakeaway ? nothing : this.takeaway(caption)} ${below} ${main}`;
    return html`
      ${this.notices()} ${controls.strayProblems()}
      ${this.#definition.controlsBeside ? html`<div class="scene ${this.hasSide ? "two" : ""}">${top}<div class="picture">${body}</div><div class="side">${beside}</div></div>` : html`${top} ${body} ${this.hasAttribute("presented") ? html`<div class="side">${beside}</div>` : beside}`}
      <div class="drawers">
        ${further}
        ${more === nothing ? nothing : html`<details class="more"><summary>${common.more}</summary>${more}</details>`}
      </div>
    `;
  }

  #resetButton(): unknown {
    const { reset, undo } = this.locale.text.common;
    if (!this.undo && !(this.hasParts && this.isChanged)) return nothing;
    const act = () => {
      const { undo } = this;
      this.undo = undefined;
      if (undo) undo();
      else this.reset();
    };
    return html`<button type="button" class="quiet" @click=${act}>${this.undo ? undo : reset}</button>`;
  }

  #exportButton(title: string): unknown {
    if (!this.#exports) return nothing;
    const label = this.locale.text.common.export;
    return html`<button type="button" class="quiet export" title=${label} aria-label="${label}: ${title}" aria-expanded=${this.isExportOpen}
      @click=${() => (this.isExportOpen = !this.isExportOpen)}>
      <svg width="16" height="16" aria-hidden="true" fill="none" stroke="currentColor" stroke-width="1.5" stroke-linecap="round"><path d="M8 2v8M4.5 7L8 10.5 11.5 7M2.5 14h11" /></svg>
    </button>`;
  }

  #exportPanel(title: string): unknown {
    if (!this.#exports || !this.isExportOpen) return nothing;
    const { name, settings: schema } = this.#definition;
    // Attributes and a film set things too, and whoever opens the link has neither.
    const set = { ...this.linked, ...this.playback?.shown };
    const panel = exporting.value?.exportPanel({
      figure: name,
      title,
      hasAddress: this.isOnPage,
      leftOut: this.leftOut,
      root: this.renderRoot as ShadowRoot,
      locale: this.locale,
      schema,
      values: this.values,
      set: Object.keys(schema).filter((each) => each in set || this.hasAttribute(each)),
      exports: () => this.#exports ?? {},
      setLight: (isLight) => (this.isKeptLight = isLight),
    });
    return panel ?? this.#loadingExports.notice(this.locale.tag);
  }

  protected override content(): TemplateResult {
    const { locale, engine, failure } = this;
    const { name, height } = this.#definition;
    const title = this.#definition.title(locale.text);
    const waiting = html`<div class="waiting" style="height:${height}px">${this.#loading.notice(locale.tag)}</div>`;
    const inside = engine && this.width > 0 && this.hasParts ? this.#inside(engine) : waiting;
    const target = () => ({ figure: name, settings: this.linked, leftOut: this.leftOut });
    // Focus wakes a figure too, for a reader who arrives by keyboard.
    return html`<figure aria-labelledby="title" @focusin=${() => this.#viewport.reach()} @subject-moved=${this.#point}
      @pointerover=${highlightPointed} @pointermove=${highlightPointed} @pointerleave=${highlightPointed}>
      <div class="heading">
        <p id="title" tabindex="-1">${title}</p>
        ${this.#resetButton()} ${this.#exportButton(title)} ${this.isOnPage && name !== "check" ? copyLink(locale, title, target) : nothing}
      </div>
      ${this.#exportPanel(title)}
      <div class="inside">${failure ? notice(locale.explain(failure)) : inside}</div>
    </figure>`;
  }
}
