import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Locale } from "../../content/locale.ts";
import type { Problem } from "../../engine/wasm/errors.ts";
import { parseNumber } from "../../support/numbers.ts";
import type { Range } from "../../support/ranges.ts";
import { clamp } from "../../support/ranges.ts";
import { chips } from "../controls/chips.ts";
import { textArea } from "../controls/text-area.ts";
import {
  type ChoiceSetting,
  type ChoicesSetting,
  evaluate,
  type NumberSetting,
  type Setting,
  yesOrNo,
} from "./settings.ts";

/** A setting, and all that its control shows and does. */
export interface Binding<Values> {
  name: string;
  values: Values;
  value: unknown;
  /** What the field holds instead of the value: text being typed, or text that was refused. */
  typed: string | undefined;
  problem: Problem | undefined;
  locale: Locale;
  set(written: string, typed?: string): void;
  leave(): void;
}

const targetValue = (event: Event) => (event.target as HTMLInputElement).value;

/** Round numbers spread over every order of magnitude, and the present value among them. */
function logarithmicStops(range: Range, value: number, inTwos: boolean): number[] {
  const stops = new Set([range.min, range.max, value]);
  if (inTwos) {
    for (let power = 1; power < range.max; power *= 2) {
      for (const part of [1, 1.25, 1.5, 1.75]) stops.add(Math.round(power * part));
    }
  } else {
    for (let exponent = -6; exponent < 16; exponent++) {
      for (const digit of [1, 2, 5]) stops.add(Number(`${digit}e${exponent}`));
    }
  }
  return [...stops].filter((stop) => stop === clamp(stop, range)).sort((a, b) => a - b);
}

function slider<Values>(setting: NumberSetting<Values>, binding: Binding<Values>): TemplateResult {
  const { locale } = binding;
  const value = binding.value as number;
  const range = evaluate(setting.range, binding.values, locale.text);
  const stops =
    setting.slider === "linear"
      ? undefined
      : logarithmicStops(range, value, range.whole && setting.slider === "logarithmic");
  const move = (event: Event) =>
    binding.set(String(stops?.[Number(targetValue(event))] ?? targetValue(event)));
  return html`<input
    type="range"
    aria-label=${setting.label(locale.text)}
    aria-valuetext=${locale.number(value)}
    min=${stops ? 0 : range.min}
    max=${stops ? stops.length - 1 : range.max}
    step=${stops || range.whole ? 1 : (range.max - range.min) / 100}
    .value=${live(String(stops ? stops.indexOf(value) : value))}
    @input=${move}
  />`;
}

/** A round number that is too long for the field is written as 1e15. */
function inField(locale: Locale, value: number): string {
  const short = value.toExponential().replace("+", "");
  return value >= 1e7 && /^\de/.test(short) ? short : locale.editable(value);
}

function numberBox<Values>(
  setting: NumberSetting<Values>,
  binding: Binding<Values>,
): TemplateResult {
  const { locale, name } = binding;
  const range = evaluate(setting.range, binding.values, locale.text);
  const type = (event: Event) => {
    const typed = targetValue(event);
    const value = parseNumber(typed, locale.thousands);
    binding.set(Number.isNaN(value) ? typed : String(value), typed);
  };
  const nudge = (event: KeyboardEvent) => {
    const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!by || !range.whole) return;
    event.preventDefault();
    binding.set(String(clamp((binding.value as number) + by, range)));
  };
  const shown = binding.typed ?? inField(locale, binding.value as number);
  // A phone's decimal keypad has no minus sign.
  return html`<input
    id=${name}
    type="text"
    inputmode=${range.min < 0 ? "text" : "decimal"}
    autocomplete="off"
    style="--digits:${shown.length}"
    aria-invalid=${Boolean(binding.problem)}
    aria-describedby="${name}-problem"
    .value=${live(shown)}
    @input=${type}
    @keydown=${nudge}
    @blur=${binding.leave}
  />`;
}

function choiceField<Values>(
  setting: ChoiceSetting<string, Values>,
  binding: Binding<Values>,
): TemplateResult {
  const names = setting.names?.(binding.locale.text);
  return html`<select
    id=${binding.name}
    aria-invalid=${Boolean(binding.problem)}
    aria-describedby="${binding.name}-problem"
    @change=${(event: Event) => binding.set(targetValue(event))}
  >
    ${setting.choices.map(
      (choice) =>
        html`<option value=${choice} .selected=${live(choice === binding.value)}>${names?.[choice] ?? choice}</option>`,
    )}
  </select>`;
}

function choicesField<Values>(
  setting: ChoicesSetting<string, Values>,
  binding: Binding<Values>,
): TemplateResult {
  const names = setting.names(binding.locale.text);
  const chosen = binding.value as string[];
  const toggle = (choice: string) =>
    binding.set(
      String(
        chosen.includes(choice) ? chosen.filter((each) => each !== choice) : [...chosen, choice],
      ),
    );
  return html`<div class="chips" role="group" aria-labelledby="${binding.name}-label" aria-describedby="${binding.name}-problem">
    ${setting.choices.map(
      (choice) => html`<label class="chip">
        <input type="checkbox" .checked=${live(chosen.includes(choice))} @change=${() => toggle(choice)} />${names[choice]}
      </label>`,
    )}
  </div>`;
}

function textField<Values>(
  { name, locale, typed, value, problem, set }: Binding<Values>,
  isVerbatim?: boolean,
): TemplateResult {
  return textArea({
    id: name,
    locale,
    text: typed ?? String(value),
    set,
    isInvalid: Boolean(problem),
    isVerbatim,
  });
}

function field<Values>(setting: Setting<Values>, binding: Binding<Values>): TemplateResult {
  if (setting.kind === "number")
    return html`${numberBox(setting, binding)}${setting.slider ? slider(setting, binding) : nothing}`;
  if (setting.kind === "choices") return choicesField(setting, binding);
  return setting.kind === "choice"
    ? choiceField(setting, binding)
    : textField(binding, setting.isVerbatim);
}

function switchField(label: string, { name, value, set }: Binding<never>): TemplateResult {
  return html`<label class="switch"><input id=${name} type="checkbox" .checked=${live(value === "yes")} @change=${() => set(value === "yes" ? "no" : "yes")} />${label}</label>`;
}

function labelled<Values>(setting: Setting<Values>, binding: Binding<Values>): TemplateResult {
  const { name, locale } = binding;
  const label = setting.label(locale.text);
  if (setting.kind === "choice" && setting.choices === yesOrNo.choices)
    return switchField(label, binding as Binding<never>);
  if (setting.kind === "choice" && setting.asChips) {
    const { choices } = setting;
    const labels = choices.map((choice) => setting.names?.(locale.text)[choice] ?? choice);
    return chips({
      name,
      legend: label,
      labels,
      picked: choices.indexOf(String(binding.value)),
      pick: (index) => binding.set(choices[index] ?? ""),
    });
  }
  return html`<label id="${name}-label" for=${setting.kind === "choices" ? nothing : name}>${label}</label>${field(setting, binding)}`;
}

function shapeOf<Values>(setting: Setting<Values>): string {
  if (setting.kind === "choice" && (setting.asChips || setting.choices === yesOrNo.choices))
    return "snug";
  return setting.kind === "number" && setting.slider ? "slider" : setting.kind;
}

/** A labelled control, with its problem, if it has one, beside it. */
export function control<Values>(
  setting: Setting<Values>,
  binding: Binding<Values>,
): TemplateResult {
  const { name, problem, locale } = binding;
  return html`<div class="control ${shapeOf(setting)}">
    ${labelled(setting, binding)}
    <p class="problem" id="${name}-problem" aria-live="polite">${problem ? locale.explain(problem) : nothing}</p>
  </div>`;
}
