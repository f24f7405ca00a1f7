import { html, nothing, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import type { Scheme } from "../../../engine/types.ts";
import { swatch } from "../../../ui/chart/legend.ts";
import { button } from "../../../ui/controls/buttons.ts";
import { type Appearance, define, InnerElement } from "../../../ui/elements/element.ts";
import { control } from "../../../ui/settings/controls.ts";
import type { Setting } from "../../../ui/settings/settings.ts";
import { schemeSetting } from "../../../ui/settings/shared-settings.ts";
import type { Entrant } from "../comparison.ts";
import { type Entry, entrantSchemes, listOf, MOST_ENTRANTS, writeEntries } from "./entrant-list.ts";
import { type Resolved, resolve, settingOf } from "./entrants.ts";
import type { OptionName } from "./options.ts";
import type { Values } from "./values.ts";

interface Editing {
  appearance: Appearance;
  values: Values;
  entrants: readonly Entrant[];
  set(written: string): void;
  /** A change that Undo can take back. */
  drop(written: string): void;
}

const SCHEME: Setting<Values> = { ...schemeSetting, choices: entrantSchemes, default: "rope" };

/** The list of entrants. One at a time unfolds its options. */
class EntrantEditor extends InnerElement {
  @property({ attribute: false }) editing!: Editing;
  @state() private opened?: number;
  /** A number field keeps what is being typed, such as "0,", until it loses focus. */
  @state() private typing?: { name: string; typed: string };

  get #entries(): Entry[] {
    return listOf(this.editing.values).entries;
  }

  async #focus(selector: string): Promise<void> {
    // The figure redraws first, and hands the list its new entrants.
    await ((this.getRootNode() as ShadowRoot).host as InnerElement).updateComplete;
    await this.updateComplete;
    this.querySelector<HTMLElement>(selector)?.focus();
  }

  #insert(at: number, entry: Entry): void {
    this.opened = at;
    this.editing.set(writeEntries(this.#entries.toSpliced(at, 0, entry)));
    void this.#focus("#entrant-scheme");
  }

  #remove(at: number): void {
    this.opened = undefined;
    this.editing.drop(writeEntries(this.#entries.toSpliced(at, 1)));
    void this.#focus(".add");
  }

  #replace(at: number, entry: Entry): void {
    this.editing.set(writeEntries(this.#entries.with(at, entry)));
  }

  #fields(at: number, entry: Resolved): TemplateResult {
    const { scheme, own, values, used, problems } = entry;
    const { locale } = this.editing.appearance;
    const common = { values, locale, leave: () => (this.typing = undefined) } as const;
    const field = (name: OptionName) => {
      const problem = problems.get(name);
      const refused = problem && own[name];
      return control(settingOf(name), {
        ...common,
        name: `entrant-${name}`,
        value: values[name],
        typed: this.typing?.name === name ? this.typing.typed : refused,
        problem,
        set: (written, typed) => {
          this.typing = typed === undefined ? undefined : { name, typed };
          this.#replace(at, { scheme, own: { ...own, [name]: written } });
        },
      });
    };
    const schemeField = control(SCHEME, {
      ...common,
      name: "entrant-scheme",
      value: scheme,
      typed: undefined,
      problem: undefined,
      set: (written) => this.#replace(at, { scheme: written as Scheme, own }),
    });
    const inherit = () => {
      this.editing.drop(writeEntries(this.#entries.with(at, { scheme, own: {} })));
      void this.#focus("#entrant-scheme");
    };
    // What only this scheme has comes first, and the model's shape after it.
    const general = resolve({ scheme: "none", own: {} }, values, locale.text).used;
    const particular = used.filter((name) => !general.includes(name));
    return html`<div class="fields stack tight">
      <div class="controls">${schemeField} ${particular.map(field)}</div>
      <div class="controls">${general.map(field)}</div>
      <p class="note">${locale.text.lab.editor.inherits}</p>
      ${Object.keys(own).length > 0 ? html`<div class="buttons">${button(locale.text.lab.editor.inherit, inherit, "quiet")}</div>` : nothing}
    </div>`;
  }

  #row(entry: Entry, at: number, count: number): unknown {
    const { appearance, values, entrants } = this.editing;
    const text = appearance.locale.text.lab.editor;
    const entrant = entrants[at];
    if (!entrant) return nothing;
    const isOpen = this.opened === at;
    const action = (label: string, isOffered: boolean, act: () => void, expanded?: boolean) =>
      html`<button type="button" class="quiet" aria-label="${label}: ${entrant.label}" aria-disabled=${!isOffered}
        aria-expanded=${expanded ?? nothing} @click=${() => isOffered && act()}>${label}</button>`;
    return html`<li>
      <div class="entrant">
        <span class="keyed">${swatch(entrant)}<bdi>${entrant.label}</bdi></span>
        <span class="actions">
          ${action(text.edit, true, () => (this.opened = isOpen ? undefined : at), isOpen)}
          ${action(text.copy, count < MOST_ENTRANTS, () => this.#insert(at + 1, entry))}
          ${action(text.remove, count > 1, () => this.#remove(at))}
        </span>
      </div>
      ${isOpen ? this.#fields(at, resolve(entry, values, appearance.locale.text)) : nothing}
    </li>`;
  }

  protected override render(): TemplateResult {
    const { entrants: title, editor: text } = this.editing.appearance.locale.text.lab;
    const entries = this.#entries;
    const isFull = entries.length === MOST_ENTRANTS;
    const scheme = entrantSchemes.find((each) => !entries.some((entry) => entry.scheme === each));
    const add = () =>
      !isFull && this.#insert(entries.length, { scheme: scheme ?? "rope", own: {} });
    return html`<p class="label" id="entrants-title">${title}</p>
      <ul class="plain entrants" aria-labelledby="entrants-title">${entries.map((entry, at) => this.#row(entry, at, entries.length))}</ul>
      <div class="buttons">
        <button type="button" class="add" aria-disabled=${isFull} @click=${add}>${text.add}</button>
        ${button(text.back, () => this.editing.drop(""), "quiet")}
      </div>`;
  }
}

define("posenc-ui-entrants", EntrantEditor);

export const entrantEditor = (editing: Editing): TemplateResult =>
  html`<posenc-ui-entrants class="stack tight" .editing=${editing}></posenc-ui-entrants>`;
