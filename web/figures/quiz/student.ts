import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Locale } from "../../content/locale.ts";
import type { Store } from "../../quiz/progress-store.ts";
import { seedOf } from "../../quiz/variants.ts";
import { button } from "../../ui/controls/buttons.ts";

/** A typed name is saved with the answers, under this id. Its pick is the seed, once that is drawn. */
export const STUDENT = "student";

/** The course platform's student, or else the one who typed a name. */
export function studentIn({ grading, progress }: Store): { name: string; seed?: number } {
  const { text = "", picks = [] } = progress.get(STUDENT) ?? {};
  return {
    name: grading?.student.name || text.trim(),
    seed: grading?.student.seed ?? (Number(picks[0]) || undefined),
  };
}

export function nameField(locale: Locale, store: Store, submit?: () => void): TemplateResult {
  const { text = "", picks = [] } = store.progress.get(STUDENT) ?? {};
  const type = ({ target }: Event) =>
    store.change((progress) =>
      new Map(progress).set(STUDENT, { picks, text: (target as HTMLInputElement).value }),
    );
  return html`<div class="control">
    <label for="student">${locale.text.assignment.name}</label>
    <input id="student" type="text" autocomplete="name" dir="auto" .value=${live(text)} @input=${type}
      @keydown=${(event: KeyboardEvent) => event.key === "Enter" && !event.isComposing && submit?.()} />
  </div>`;
}

/** The seed is drawn once, so that mending the name later does not change the questions. */
export function askName(locale: Locale, store: Store, then: (isNamed: boolean) => void) {
  const { name } = studentIn(store);
  const start = () => {
    const answer = { text: name, picks: [String(seedOf(name))] };
    if (name) store.change((progress) => new Map(progress).set(STUDENT, answer));
    then(Boolean(name));
  };
  return html`<p>${locale.text.assignment.whyName}</p>${nameField(locale, store, start)}
    <div class="buttons">${button(locale.text.assignment.start, start, "primary")}</div>`;
}
