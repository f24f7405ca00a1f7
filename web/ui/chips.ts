import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";

export interface Chips {
  /** Unique within the figure. */
  name: string;
  legend: string;
  labels: readonly string[];
  classes?: readonly (string | undefined)[];
  picked: number;
  /** Show each chip's position before its label. */
  numbered?: boolean;
  pick(index: number): void;
}

/** A row of choices. They are radio buttons: one tab stop, and arrow keys move the choice. */
export const chips = ({
  name,
  legend,
  labels,
  classes,
  picked,
  numbered,
  pick,
}: Chips): TemplateResult =>
  html`<fieldset>
    <legend class="label">${legend}</legend>
    <div class="chips">
      ${labels.map(
        (label, index) => html`<label class="chip ${classes?.[index]}">
          <input type="radio" name=${name} .checked=${live(index === picked)} @change=${() => pick(index)} />
          ${numbered ? html`<small>${index}</small>` : nothing}<bdi>${label}</bdi>
        </label>`,
      )}
    </div>
  </fieldset>`;
