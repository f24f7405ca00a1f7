import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import type { Locale } from "../../content/locale.ts";
import { symbolButton } from "../../ui/controls/buttons.ts";

/** The chapters that students get, in the teacher's order. */
export function chapterList(
  locale: Locale,
  ids: string[],
  set: (ids: string[]) => void,
): TemplateResult {
  const text = locale.text.builder.chapters;
  const { chapters } = locale.content;
  const row = (id: string, at: number) => {
    const title = chapters.find((each) => each.id === id)?.title ?? id;
    const others = ids.filter((each) => each !== id);
    const move = (symbol: string, label: string, to: number) =>
      symbolButton(symbol, `${label}: ${title}`, to in ids, () => {
        set([...others.slice(0, to), id, ...others.slice(to)]);
      });
    return html`<li><span>${title}</span>${move("↑", text.earlier, at - 1)}${move("↓", text.later, at + 1)}${symbolButton("✕", `${text.remove}: ${title}`, others.length > 0, () => set(others))}</li>`;
  };
  // The quiz stays last, unless the teacher has moved it.
  const add = ({ target }: Event) => {
    const at = ids.length - Number(ids.at(-1) === "quiz");
    set([...ids.slice(0, at), (target as HTMLSelectElement).value, ...ids.slice(at)]);
  };
  // A row that is moved in the document loses the focus.
  const refocus = ({ target }: Event) =>
    requestAnimationFrame(() => (target as HTMLElement).focus());
  return html`<ol class="ordered" @click=${refocus}>${repeat(ids, (id) => id, row)}</ol>
    <select aria-label=${text.add} .value=${live("")} @change=${add}>
      <option value="">${text.add}</option>
      ${chapters.map(({ id, title }) => html`<option value=${id} ?disabled=${ids.includes(id)}>${title}</option>`)}
    </select>`;
}
