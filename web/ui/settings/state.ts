import type { Strings } from "../../content/generated/strings.ts";
import type { Problem } from "../../engine/wasm/errors.ts";
import { parseNumber } from "../../support/numbers.ts";
import { clamp } from "../../support/ranges.ts";
import { defaultOf, type Name, read, type Schema, type Setting, settingsOf } from "./settings.ts";

/** One figure's settings: what was written for each, and the valid values that follow from it. */
export class SettingsState<Values> {
  values = {} as Values;
  problems = new Map<string, Problem>();
  /** From attributes. Reset goes back to these. */
  readonly #starting = new Map<string, string>();
  /** From the reader, or from the reader's link. */
  readonly #changed = new Map<string, string>();
  /**
   * Settings that were valid as written. If another setting then narrows their range, as a smaller
   * table does to a picked row, they give way quietly, and come back when there is room again.
   */
  readonly #accepted = new Set<string>();
  /** Settings at their default. While a value is refused they stay on it, and it may depend on the language. */
  readonly #atDefault = new Set<string>();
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

  /** Whether an attribute, a link or the reader has set it. */
  isSet(name: string): boolean {
    return this.#changed.has(name) || this.#starting.has(name);
  }

  /** What Reset would drop, as it was written. */
  resettable(): Record<string, string> {
    const kept = settingsOf(this.schema).flatMap(([name, { lasting }]) => (lasting ? name : []));
    const isDropped = (name: string) =>
      !kept.includes(name as Name<Values>) && (this.#differs(name) || this.problems.has(name));
    return Object.fromEntries([...this.#changed].filter(([name]) => isDropped(name)));
  }

  /** Gives a way back to the settings as they stand. */
  remember(): () => void {
    const changed = Object.fromEntries(this.#changed);
    return () => this.change(changed as Partial<Record<Name<Values>, string>>);
  }

  restore(settings: Record<string, string>): void {
    this.reset();
    this.change(settings as Partial<Record<Name<Values>, string>>);
  }

  /** Some defaults depend on the language. A text that equals its default is in no link, so it changes too. */
  useText(text: Strings): void {
    if (text === this.#text) return;
    for (const [name, { kind }] of settingsOf(this.schema)) {
      const isText = kind === "text" || kind === "sentence";
      if (isText && !this.#differs(name) && !this.problems.has(name)) this.#changed.delete(name);
    }
    this.#text = text;
    this.#resolve();
  }

  start(name: string, written: string | null): void {
    if (written === null) this.#starting.delete(name);
    else this.#starting.set(name, written);
    this.#changed.delete(name);
    this.#accepted.delete(name);
    this.#resolve();
  }

  change(changes: Partial<Record<Name<Values>, string>>): void {
    for (const [name, written] of Object.entries<string | undefined>(changes)) {
      if (written === undefined) continue;
      this.#changed.set(name, written);
      this.#accepted.delete(name);
    }
    this.#resolve();
  }

  forget(names: readonly string[]): void {
    for (const name of names) {
      this.#changed.delete(name);
      this.#accepted.delete(name);
    }
    this.#resolve();
  }

  reset(): void {
    for (const [name, { lasting }] of settingsOf(this.schema)) {
      if (!lasting) this.#changed.delete(name);
    }
    this.#accepted.clear();
    this.values = {} as Values;
    this.#resolve();
  }

  /** What a link needs to reproduce the view: the values that are not where they started. */
  forLink(): Record<string, string> {
    const names = Object.keys(this.schema) as Name<Values>[];
    const needed = names.filter((name) => this.#differs(name));
    return Object.fromEntries(needed.map((name) => [name, String(this.values[name])]));
  }

  #differs(name: string): boolean {
    const setting = this.schema[name as Name<Values>] as Setting<Values> | undefined;
    if (!setting || !this.#changed.has(name)) return false;
    if (setting.opensView) return true;
    const start = this.#starting.get(name) ?? defaultOf(setting, this.values, this.#text);
    return String(this.values[name as Name<Values>]) !== String(start);
  }

  // A setting that is not valid keeps its last good value, so the figure goes on working.
  #resolve(): void {
    const values = {} as Values;
    this.problems = new Map();
    for (const [name, setting] of settingsOf(this.schema)) {
      const written = this.written(name);
      let parsed = written === undefined ? undefined : read(setting, written, values, this.#text);
      if (parsed && "value" in parsed) this.#accepted.add(name);
      else if (parsed?.problem.range && setting.kind === "number" && this.#accepted.has(name)) {
        parsed = { value: clamp(parseNumber(written ?? ""), parsed.problem.range) };
      } else if (parsed) {
        this.problems.set(name, parsed.problem);
        const last = this.#atDefault.has(name) ? undefined : this.values[name];
        parsed = last === undefined ? undefined : read(setting, String(last), values, this.#text);
      }
      const value =
        parsed && "value" in parsed ? parsed.value : defaultOf(setting, values, this.#text);
      if (parsed && "value" in parsed) this.#atDefault.delete(name);
      else this.#atDefault.add(name);
      values[name] = value as Values[Name<Values>];
    }
    this.values = values;
  }
}
