import { html, nothing, type TemplateResult } from "lit";
import type { Locale } from "../../content/locale.ts";
import { notice } from "../controls/messages.ts";
import { type Binding, control } from "../settings/controls.ts";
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

  /** Beside a picture, a slider stands alone. Its number box is under "More options". */
  one(name: Name<Values>, form: Binding<Values>["form"] = "slider"): TemplateResult {
    const { settings, typing, owner } = this;
    const problem = settings.problems.get(name);
    this.#placed.add(name);
    return control(settings.schema[name] as Setting<Values>, {
      name,
      form,
      values: owner.values(),
      value: owner.values()[name],
      typed: typing.get(name)?.typed ?? (problem && settings.written(name)),
      problem,
      locale: owner.locale(),
      set: (written, typed) => this.#set(name, written, typed),
      leave: () => typing.delete(name) && owner.redraw(),
    });
  }

  row(place: "top" | "main"): unknown {
    return this.#row((setting) => setting.place === place && "slider");
  }

  /** The last to be drawn, since it has a box for each slider that was. */
  more(): { row: unknown; hasProblem: boolean } | undefined {
    const formOf = (setting: Setting<Values>, name: string) =>
      (setting.place ?? "more") === "more"
        ? "whole"
        : setting.kind === "number" && Boolean(setting.slider) && this.#placed.has(name) && "box";
    const hasProblem = settingsOf(this.settings.schema).some(
      ([name, setting]) => formOf(setting, name) && this.settings.problems.has(name),
    );
    const row = this.#row(formOf);
    return row === nothing ? undefined : { row, hasProblem };
  }

  /** A refused setting that has no control on screen still needs its message. */
  strayProblems(): TemplateResult[] {
    const locale = this.owner.locale();
    return settingsOf(this.settings.schema).flatMap(([name, setting]) => {
      const problem = !this.#placed.has(name) && this.settings.problems.get(name);
      return problem ? [notice(`${setting.label(locale.text)}: ${locale.explain(problem)}`)] : [];
    });
  }

  #row(formOf: (setting: Setting<Values>, name: string) => Binding<Values>["form"] | false) {
    const { schema, values, problems } = this.settings;
    // A hidden control keeps its slot, so that the others keep their focus.
    const slots = settingsOf(schema).map(([name, setting]) => {
      const form = formOf(setting, name);
      const isShown = form && ((setting.when?.(values) ?? true) || problems.has(name));
      return isShown ? this.one(name, form) : nothing;
    });
    return slots.some((slot) => slot !== nothing)
      ? html`<div class="controls">${slots}</div>`
      : nothing;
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
