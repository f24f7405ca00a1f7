// What the views of a class share.

import { css, html, type TemplateResult } from "lit";
import type { Locale } from "../../../content/locale.ts";
import { parseNumber } from "../../../support/numbers.ts";
import type { Fold } from "../../../ui/elements/figure.ts";
import type { Marking } from "./marking.ts";
import type { Student } from "./students.ts";

export interface View {
  locale: Locale;
  marking: Marking;
  change(changes: Partial<Marking>): void;
  fold(key: string, fold: Fold): TemplateResult;
}

export const classStyles = css`
  section, .files, summary { overflow-wrap: anywhere; }
  section { margin-top: 0.6em; }
  .section-title { padding-bottom: 0.2em; border-bottom: 2px solid var(--ink); font-size: 1.0625em; font-weight: 650; }
  .who small { display: block; color: var(--muted); font-weight: 400; }
  .roster { position: relative; max-height: min(26em, 65vh); margin-bottom: 0.4em; overflow-y: auto; border-bottom: 1px solid var(--outline); }
  .roster thead th { position: sticky; top: 0; z-index: 1; background: var(--page); }
  .roster :is(th, td) { vertical-align: top; }
  .roster .who { width: 42%; }
  .roster .grade { padding-right: 1.2em; text-align: right; white-space: nowrap; }
  .roster td small { display: block; color: var(--muted); }
  .roster .needs { color: var(--bad); font-weight: 600; }
  .roster .several > * { border-bottom: 0; }
  .submission { display: flex; flex-wrap: wrap; gap: 0.2em 0.8em; align-items: center; padding: 0.2em 0 0.2em 0.8em; border-left: 2px solid var(--line); }
  .submission > :first-child { display: flex; flex: 1 1 14em; gap: 0.5em; align-items: center; }
  .submission select { flex: 0 1 16em; }
  .answer { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.4em 1.5em; padding-top: 0.7em; border-top: 1px solid var(--line); align-items: start; }
  .said { white-space: pre-wrap; }
  .answer :is(pre, code) { font-family: ui-monospace, Menlo, Consolas, monospace; font-size: 0.8125em; }
  .answer pre { max-height: 24em; margin: 0; padding: 0.5em 0.75em; overflow: auto; border-radius: 8px; background: var(--panel); }
  .slips :is(th, td) { text-align: left; vertical-align: top; }
  .slips :is(th, td):nth-child(2) { white-space: nowrap; }
  .marking { display: grid; grid-template-columns: 6.5em minmax(0, 1fr); gap: 0.6em; align-items: start; }
  .marking .control { max-width: none; }
  .keyed-item { display: grid; grid-template-columns: minmax(0, 1fr) 4.5em; gap: 0 1em; padding-top: 0.5em; border-top: 1px solid var(--line); align-items: start; font-size: 0.9375em; }
  .accepts { display: flex; gap: 0.6em; align-items: center; }
  .accepts input, .submission input { flex: none; width: 24px; height: 24px; margin: 0; }
  .accepts .note { flex: none; margin-left: auto; }
  input:invalid { border-color: var(--bad); box-shadow: 0 0 0 1px var(--bad); }
  @media (min-width: 800px) { .answer { grid-template-columns: minmax(0, 3fr) minmax(0, 2fr); } }
`;

/** What tells namesakes apart. */
export const detailOf = ({ text }: Locale, { email, idNumber, participant }: Student): string =>
  email ?? idNumber ?? (participant ? `${text.class.participant} ${participant}` : "");

export const who = (locale: Locale, student: Student): TemplateResult =>
  html`<bdi>${student.name}</bdi> <small>${detailOf(locale, student)}</small>`;

interface NumberBox {
  label: string;
  value?: number;
  max: number;
  /** Undefined for an emptied box. */
  take(value?: number): void;
}

/** A number is taken on leaving the box. Enter goes on to the next box in the same list, and Shift+Enter back. */
export function numberBox(locale: Locale, { label, value, max, take }: NumberBox): TemplateResult {
  const read = ({ target }: Event) => {
    const box = target as HTMLInputElement;
    const typed = box.value.trim() ? parseNumber(box.value) : undefined;
    const isValid = typed === undefined || (typed >= 0 && typed <= max);
    box.setCustomValidity(isValid ? "" : locale.fill(locale.text.class.range, { max }));
    if (box.reportValidity()) take(typed);
  };
  const clear = ({ target }: Event) => (target as HTMLInputElement).setCustomValidity("");
  const step = (event: KeyboardEvent) => {
    if (event.key !== "Enter") return;
    read(event);
    if ((event.target as HTMLInputElement).validity.valid) moveOn(event);
  };
  return html`<input class="stop" type="text" inputmode="decimal" enterkeyhint="next" autocomplete="off" aria-label=${label}
    .value=${value === undefined ? "" : locale.editable(value)} @input=${clear} @change=${read} @keydown=${step} />`;
}

/** Puts the focus on the number box of the next row, or with Shift of the one before. */
export function moveOn(event: KeyboardEvent): void {
  event.preventDefault();
  const row = (event.target as Element).closest(".answer, .keyed-item");
  const next = event.shiftKey ? row?.previousElementSibling : row?.nextElementSibling;
  const box = next?.querySelector<HTMLInputElement>(".stop, textarea");
  // After the last row comes the next question.
  const after = event.shiftKey ? undefined : row?.closest("details")?.nextElementSibling;
  (box ?? after?.querySelector("summary"))?.focus({ preventScroll: Boolean(box) });
  box?.select();
  if (box) next?.scrollIntoView({ block: "center" });
}
