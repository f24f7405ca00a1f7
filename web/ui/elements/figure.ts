import { type CSSResultGroup, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import type { Locale } from "../../content/locale.ts";
import type { Engine } from "../../engine/engine.ts";
import { sharedEngine } from "../../engine/shared.ts";
import { afterPaint } from "../../host/tasks.ts";
import type { Lazy } from "../../support/lazy.ts";
import { EngineError, type Problem, problemOf } from "../../wasm/errors.ts";
import { notice, status } from "../controls/messages.ts";
import { Loading } from "../loading/loading.ts";
import { control } from "../settings/controls.ts";
import { type Name, type Schema, type Setting, settingsOf } from "../settings/settings.ts";
import { SettingsState } from "../settings/state.ts";
import { baseStyles } from "../styles/base.ts";
import { controlStyles } from "../styles/controls.ts";
import { figureStyles } from "../styles/figure.ts";
import { PosencElement } from "./element.ts";
import { Viewport } from "./viewport.ts";

export interface FigureDefinition<Values> {
  /** The element is `<posenc-NAME>`, and its settings in a link are `NAME.setting`. */
  name: string;
  title: (text: Locale["text"]) => string;
  settings: Schema<Values>;
  /** Roughly how tall it is, in pixels: the room kept for it until it is reached. */
  height: number;
}

export interface Drawing {
  body: unknown;
  /** What the present numbers show. */
  caption?: unknown;
  /** Buttons that save the figure; see ui/exports.ts. */
  exports?: unknown;
}

export type Changes<Values> = Partial<Record<Name<Values>, string | number>>;

const PHONE_WIDTH = 520;

/** The plumbing of every figure: control → validated settings → engine → view. */
export abstract class Figure<Values> extends PosencElement {
  static override styles: CSSResultGroup = [baseStyles, controlStyles, figureStyles];
  static definition: { name: string; settings: object };

  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: `this` is the subclass being defined
    return [...super.observedAttributes, ...Object.keys(this.definition.settings)];
  }

  /** Settings from a link. Unlike attributes, Reset drops them. */
  @property({ attribute: false }) restored?: Record<string, string>;
  @state() private engine?: Engine;
  @state() private failure?: Problem;

  readonly #definition = (this.constructor as typeof Figure).definition as FigureDefinition<Values>;
  readonly #settings = new SettingsState(this.#definition.settings, this.locale.text);
  readonly #viewport = new Viewport(this, () => this.#load());
  readonly #loading = new Loading(this, () => this.parts());
  /** Number fields keep what is being typed, such as "0,", until they lose focus. */
  readonly #typing = new Map<string, { typed: string; before: string }>();
  /** The settings whose controls are on screen. */
  readonly #placed = new Set<string>();

  /** Only reads: it starts and stops nothing. */
  protected abstract draw(engine: Engine): Drawing;

  /** Starts or stops the figure's jobs to match its settings, whatever changed them. */
  protected followSettings(_engine: Engine): void {}

  /** What the present settings need loaded. `draw` waits for it. */
  protected parts(): Lazy[] {
    return [];
  }

  protected get hasParts(): boolean {
    return this.#loading.isDone;
  }

  protected get values(): Values {
    return this.#settings.values;
  }

  /** The room that the body has, in pixels. */
  protected get width(): number {
    return this.#viewport.width;
  }

  protected get isOnPhone(): boolean {
    return this.width < PHONE_WIDTH;
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    if (!Object.hasOwn(this.#definition.settings, name)) return;
    this.#typing.delete(name);
    this.#settings.start(name, value);
    this.requestUpdate();
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    this.#settings.useText(this.locale.text);
    if (changed.has("restored") && this.restored) {
      this.#typing.clear();
      this.#settings.reset();
      this.#settings.change(this.restored as Partial<Record<Name<Values>, string>>);
      // A link's training run starts even off screen, because other figures may show its result.
      if (this.restored.run === "yes") void this.updateComplete.then(this.#viewport.reach);
    }
    if (this.engine) this.followSettings(this.engine);
  }

  /** When the control that has the focus goes, and nothing takes over, the title does. */
  protected override update(changed: PropertyValues): void {
    const focused = this.shadowRoot?.activeElement;
    super.update(changed);
    if (!focused || focused.isConnected) return;
    void afterPaint().then(() => {
      if (document.activeElement === document.body)
        this.shadowRoot?.getElementById("title")?.focus({ preventScroll: true });
    });
  }

  protected change(changes: Changes<Values>): void {
    const entries = Object.entries(changes).map(([name, value]) => [name, String(value)] as const);
    for (const [name] of entries) this.#typing.delete(name);
    this.#settings.change(Object.fromEntries(entries) as Partial<Record<Name<Values>, string>>);
    this.#announce();
  }

  /** Returns some settings to where they started. */
  protected forget(...names: Name<Values>[]): void {
    this.#settings.forget(names);
    this.#announce();
  }

  protected reset(): void {
    this.#typing.clear();
    this.#settings.reset();
    this.#announce();
  }

  /** The control of one setting, for those that the figure places itself. */
  protected control(name: Name<Values>): TemplateResult {
    this.#placed.add(name);
    const problem = this.#settings.problems.get(name);
    return control(this.#definition.settings[name] as Setting<Values>, {
      name,
      values: this.values,
      value: this.values[name],
      typed: this.#typing.get(name)?.typed ?? (problem && this.#settings.written(name)),
      problem,
      locale: this.locale,
      set: (written, typed) => this.#set(name, written, typed),
      leave: () => this.#typing.delete(name) && this.requestUpdate(),
    });
  }

  #set(name: Name<Values>, written: string, typed?: string): void {
    const before = this.#typing.get(name)?.before ?? String(this.values[name]);
    const changeTo = (text: string) => this.change({ [name]: text } as Changes<Values>);
    changeTo(written);
    if (typed === undefined) return;
    // Refused, "20000" falls back on the value from before the typing, not on its own prefix.
    if (this.#settings.problems.has(name)) for (const text of [before, written]) changeTo(text);
    this.#typing.set(name, { typed, before });
  }

  #announce(): void {
    this.requestUpdate();
    this.emit("posenc-change", {
      figure: this.#definition.name,
      settings: this.#settings.forLink(),
    });
  }

  #load(): void {
    sharedEngine().then(
      (engine) => (this.engine = engine),
      (error) => (this.failure = problemOf(error)),
    );
  }

  #controls(place: "main" | "more"): TemplateResult[] | undefined {
    const here = settingsOf(this.#definition.settings).filter(
      ([, setting]) => (setting.place ?? "more") === place,
    );
    const shown = ([name, setting]: (typeof here)[number]) =>
      (setting.when?.(this.values) ?? true) || this.#settings.problems.has(name);
    // A hidden control keeps its slot, so that the others keep their focus.
    return here.some(shown)
      ? here.map((entry) => (shown(entry) ? this.control(entry[0]) : html``))
      : undefined;
  }

  /** A refused setting that has no control on screen still needs its message. */
  #strayProblems(): TemplateResult[] {
    return settingsOf(this.#definition.settings).flatMap(([name, setting]) => {
      const problem = !this.#placed.has(name) && this.#settings.problems.get(name);
      return problem
        ? [notice(`${setting.label(this.locale.text)}: ${this.locale.explain(problem)}`)]
        : [];
    });
  }

  #drawSafely(engine: Engine): Drawing {
    try {
      return this.draw(engine);
    } catch (error) {
      if (!(error instanceof EngineError)) throw error;
      return { body: notice(this.locale.explain(error)) };
    }
  }

  #inside(engine: Engine): TemplateResult {
    const { common } = this.locale.text;
    this.#placed.clear();
    const { body, caption, exports } = this.#drawSafely(engine);
    const [main, more] = [this.#controls("main"), this.#controls("more")];
    const hasProblem = settingsOf(this.#definition.settings).some(
      ([name, { place = "more" }]) => place === "more" && this.#settings.problems.has(name),
    );
    if (hasProblem)
      this.updateComplete.then(
        () => this.renderRoot.querySelector(".more")?.setAttribute("open", ""),
        reportError,
      );
    return html`
      ${this.notices()} ${this.#strayProblems()}
      ${main ? html`<div class="controls">${main}</div>` : nothing} ${body}
      ${status(this.locale, "caption", caption)}
      <div class="drawers">
        ${more ? html`<details class="more"><summary>${common.more}</summary><div class="controls">${more}</div></details>` : nothing}
        ${exports ? html`<details><summary>${common.export}</summary>${exports}</details>` : nothing}
      </div>
    `;
  }

  protected override content(): TemplateResult {
    const { locale, engine, failure } = this;
    const waiting = html`<div class="waiting" style="height:${this.#definition.height}px">${this.#loading.notice(locale.tag)}</div>`;
    const inside = engine && this.width > 0 && this.hasParts ? this.#inside(engine) : waiting;
    // Focus wakes a figure too, for a reader who arrives by keyboard.
    return html`<figure aria-labelledby="title" @focusin=${() => this.#viewport.reach()}>
      <div class="heading">
        <p id="title" tabindex="-1">${this.#definition.title(locale.text)}</p>
        <button type="button" class="quiet" @click=${() => this.reset()}>${locale.text.common.reset}</button>
      </div>
      <div class="inside">${failure ? notice(locale.explain(failure)) : inside}</div>
    </figure>`;
  }
}
