import type { Strings } from "../content/strings.ts";
import type { Problem } from "../engine/errors.ts";
import { clamp, defaultOf, type Name, read, type Schema, settingsOf } from "./settings.ts";

/** One figure's settings: what was written for each, and the valid values that follow from it. */
export class SettingsState<Values> {
  values = {} as Values;
  problems = new Map<string, Problem>();
  /** From attributes. Reset goes back to these. */
  readonly #starting = new Map<string, string>();
  /** From the reader, or from the reader's link. */
  readonly #changed = new Map<string, string>();
  #text: Strings;

  constructor(
    readonly schema: Schema<Values>,
    text: Strings,
  ) {
    this.#text = text;
    this.#resolve();
  }

  written(name: string): string | undefined {
    return this.#changed.get(name) ?? this.#starting.get(name);
  }

  /** Some defaults depend on the language. */
  useText(text: Strings): void {
    if (text === this.#text) return;
    this.#text = text;
    this.#resolve();
  }

  start(name: string, written: string | null): void {
    if (written === null) this.#starting.delete(name);
    else this.#starting.set(name, written);
    this.#changed.delete(name);
    this.#resolve();
  }

  /** Settings that these changes push out of range, such as a picked row, follow them quietly. */
  change(changes: Partial<Record<Name<Values>, string>>): void {
    const before = { values: this.values, problems: this.problems };
    for (const [name, written] of Object.entries<string | undefined>(changes)) {
      if (written !== undefined) this.#changed.set(name, written);
    }
    this.#resolve();
    for (const [name, setting] of settingsOf(this.schema)) {
      const range = this.problems.get(name)?.range;
      if (setting.kind !== "number" || !range || name in changes || before.problems.has(name))
        continue;
      this.#changed.set(name, String(clamp(before.values[name] as number, range)));
      this.#resolve();
    }
  }

  forget(names: readonly string[]): void {
    for (const name of names) this.#changed.delete(name);
    this.#resolve();
  }

  reset(): void {
    this.#changed.clear();
    this.values = {} as Values;
    this.#resolve();
  }

  /** What a link needs to reproduce the view: the values that are not the default. */
  forLink(): Record<string, string> {
    const differing = settingsOf(this.schema).filter(
      ([name, setting]) =>
        String(this.values[name]) !== String(defaultOf(setting, this.values, this.#text)),
    );
    return Object.fromEntries(differing.map(([name]) => [name, String(this.values[name])]));
  }

  // A setting that is not valid keeps its last good value, so the figure goes on working.
  #resolve(): void {
    const values = {} as Values;
    this.problems = new Map();
    for (const [name, setting] of settingsOf(this.schema)) {
      const written = this.written(name);
      let reading = written === undefined ? undefined : read(setting, written, values, this.#text);
      if (reading && "problem" in reading) {
        this.problems.set(name, reading.problem);
        const last = this.values[name];
        reading = last === undefined ? undefined : read(setting, String(last), values, this.#text);
      }
      const value =
        reading && "value" in reading ? reading.value : defaultOf(setting, values, this.#text);
      values[name] = value as Values[Name<Values>];
    }
    this.values = values;
  }
}
