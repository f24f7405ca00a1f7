import { html, nothing, type TemplateResult } from "lit";
import type { Locale } from "../../content/locale.ts";
import { notice } from "../controls/messages.ts";
import { control } from "../settings/controls.ts";
import { type Name, type Setting, settingsOf } from "../settings/settings.ts";
import type { SettingsState } from "../settings/state.ts";

interface Owner<Values> {
  locale(): Locale;
  /** As shown, which while a film plays is not as set. */
  values(): Values;
  change(name: Name<Values>, written: string): void;
  redraw(): void;
}

/** A figure's controls: where each one goes, and what is being typed in them. */
export class FigureControls<Values> {
  /** Number fields keep what is being typed, such as "0,", until they lose focus. */
  readonly typing = new Map<string, { typed: string; before: string }>();
  /** The settings whose controls are on screen. */
  readonly #placed = new Set<string>();

  constructor(
    private readonly settings: SettingsState<Values>,
    private readonly owner: Owner<Values>,
  ) {}

  beginDrawing(): void {
    this.#placed.clear();
  }

  one(name: Name<Values>): TemplateResult {
    const { settings, typing, owner } = this;
    const problem = settings.problems.get(name);
    this.#placed.add(name);
    return control(settings.schema[name] as Setting<Values>, {
      name,
      values: owner.values(),
      value: owner.values()[name],
      typed: typing.get(name)?.typed ?? (problem && settings.written(name)),
      problem,
      locale: owner.locale(),
      set: (written, typed) => this.#set(name, written, typed),
      leave: () => typing.delete(name) && owner.redraw(),
    });
  }

  row(place: "top" | "main" | "more"): unknown {
    const { values, problems } = this.settings;
    // A hidden control keeps its slot, so that the others keep their focus.
    const slots = this.#at(place).map(([name, setting]) =>
      (setting.when?.(values) ?? true) || problems.has(name) ? this.one(name) : nothing,
    );
    return slots.some((slot) => slot !== nothing)
      ? html`<div class="controls">${slots}</div>`
      : nothing;
  }

  hasProblemAt(place: "more"): boolean {
    return this.#at(place).some(([name]) => this.settings.problems.has(name));
  }

  /** A refused setting that has no control on screen still needs its message. */
  strayProblems(): TemplateResult[] {
    const locale = this.owner.locale();
    return settingsOf(this.settings.schema).flatMap(([name, setting]) => {
      const problem = !this.#placed.has(name) && this.settings.problems.get(name);
      return problem ? [notice(`${setting.label(locale.text)}: ${locale.explain(problem)}`)] : [];
    });
  }

  #at(place: Setting<Values>["place"]) {
    return settingsOf(this.settings.schema).filter(([, each]) => (each.place ?? "more") === place);
  }

  #set(name: Name<Values>, written: string, typed?: string): void {
    const before = this.typing.get(name)?.before ?? String(this.settings.values[name]);
    this.owner.change(name, written);
    if (typed === undefined) return;
    // Refused, "20000" falls back on the value from before the typing, not on its own prefix.
    if (this.settings.problems.has(name))
      for (const text of [before, written]) this.owner.change(name, text);
    this.typing.set(name, { typed, before });
  }
}
