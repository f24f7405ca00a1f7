import { html, nothing, type TemplateResult } from "lit";

export interface Bar {
  label: unknown;
  /** From 0 to 1. */
  share: number;
  value: string;
  /** Its `data-highlight`. */
  highlight?: string | number;
}

/** A short ranking. */
export const bars = (rows: Bar[]): TemplateResult =>
  html`<ul class="bars">
    ${rows.map(
      ({ label, share, value, highlight }) =>
        html`<li><span data-highlight=${highlight ?? nothing}>${label}</span><span class="bar" style="width:${Math.max(0, share) * 100}%"></span><span>${value}</span></li>`,
    )}
  </ul>`;

/** The indices of the largest values, largest first. */
export const largest = (values: ArrayLike<number>, count: number): number[] =>
  Array.from(values, (_, index) => index)
    .sort((a, b) => (values[b] as number) - (values[a] as number))
    .slice(0, count);
