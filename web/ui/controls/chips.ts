import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { ref } from "lit/directives/ref.js";
import { repeat } from "lit/directives/repeat.js";

export interface Chips {
  /** Unique within the figure. */
  name: string;
  legend: string;
  labels: readonly string[];
  /** Where the chips shift as one is picked, these keep the focus with its chip. */
  keys?: readonly number[];
  classes?: readonly (string | undefined)[];
  picked: number;
  /** Show each chip's position before its label. */
  numbered?: boolean;
  pick(index: number): void;
}

/** Many chips scroll within their box. Unlike scrollIntoView, this never moves the page. */
function showPicked(row: Element | undefined): void {
  if (!row || row.childElementCount < 10) return;
  requestAnimationFrame(() => {
    const [box, chip] = [row, row.querySelector(":checked")].map((each) =>
      each?.getBoundingClientRect(),
    );
    if (box && chip && (chip.top < box.top || chip.bottom > box.bottom))
      row.scrollTop += chip.top - box.top - chip.height;
  });
}

/** Chromium never frees a radio button that leaves a shadow tree, unless a form owns it. */
export const inForm = (radios: TemplateResult): TemplateResult =>
  html`<form @submit=${(event: Event) => event.preventDefault()}>${radios}</form>`;

/** A row of choices. They are radio buttons: one tab stop, and arrow keys move the choice. */
export const chips = ({
  name,
  legend,
  labels,
  keys,
  classes,
  picked,
  numbered,
  pick,
}: Chips): TemplateResult =>
  inForm(html`<fieldset>
    <legend class="label">${legend}</legend>
    <div class="chips" ${ref((row) => showPicked(row))}>
      ${repeat(
        labels,
        (_, index) => keys?.[index] ?? index,
        (label, index) => html`<label class="chip ${classes?.[index]}">
          <input type="radio" name=${name} .checked=${live(index === picked)} @change=${() => pick(index)} />
          ${numbered ? html`<small>${index}</small> ` : nothing}<bdi>${label}</bdi>
        </label>`,
      )}
    </div>
  </fieldset>`);
