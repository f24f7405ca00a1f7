import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import type { Locale } from "../../../content/locale.ts";
import { button, symbolButton } from "../../../ui/controls/buttons.ts";
import { textArea } from "../../../ui/controls/text-area.ts";
import { taskTitle } from "../../quiz/assigned.ts";
import { bare } from "../../quiz/question/rich-text.ts";
import { toggled } from "../../quiz/question/view.ts";
import type { Question } from "../../quiz/questions.ts";
import { itemsOf } from "../../quiz/score.ts";
import { MOST_TASKS, readTasks, type TaskName, taskNames, writeTasks } from "../../quiz/tasks.ts";
import { readWeights, WEIGHTS, weightOf, writeWeights } from "../../quiz/weights.ts";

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

const tick = (label: string, isOn: boolean, toggle: () => void, isOff = false) =>
  html`<label class="tick"><input type="checkbox" .checked=${live(isOn)} ?disabled=${isOff} @change=${toggle} /><span>${label}</span></label>`;

/** Every question of the lesson, by chapter. */
export function questionPicker(
  locale: Locale,
  picked: string[],
  set: (ids: string[]) => void,
): TemplateResult {
  const text = locale.text.builder.pick;
  const all = itemsOf(locale.content.questions).map(({ question }) => question);
  const chapter = ({ id, title }: { id: string; title: string }) => {
    const own = all.filter((question) => question.chapter === id);
    const count = own.filter((question) => picked.includes(question.id)).length;
    return own.length === 0
      ? nothing
      : html`<details><summary>${title} <b>${count}/${own.length}</b></summary>
          ${own.map((each) => tick(each.stem, picked.includes(each.id), () => set(toggled(picked, each.id))))}
        </details>`;
  };
  return html`<div class="buttons">${button(text.all, () => set(all.map(({ id }) => id)))} ${button(text.none, () => set([]))}</div>
    <div>${locale.content.chapters.map(chapter)}</div>`;
}

/** A task that is ticked gets a field for the teacher's own prompt. */
export function taskPicker(
  locale: Locale,
  written: string,
  set: (written: string) => void,
): TemplateResult {
  const text = locale.text.builder.pick;
  const { prompts } = readTasks(written);
  const write = (name: TaskName, prompt: string) => set(writeTasks(prompts.set(name, prompt)));
  const task = (name: TaskName) => {
    const prompt = prompts.get(name);
    const isOn = prompt !== undefined;
    const toggle = () => (prompts.delete(name) ? set(writeTasks(prompts)) : write(name, ""));
    return html`${tick(taskTitle(locale, name), isOn, toggle, !isOn && prompts.size >= MOST_TASKS)}
      ${isOn ? html`<div class="control text prompt"><label for=${name}>${text.prompt}</label>${textArea({ id: name, locale, text: prompt, set: (typed) => write(name, typed) })}</div>` : nothing}`;
  };
  return html`<p class="note">${locale.fill(text.tasks, { count: MOST_TASKS })}</p><div>${taskNames.map(task)}</div>`;
}

/** A longer list takes its weights from the question file. */
const MOST_WEIGHED = 200;

/** The points of each question and task. An empty field gives back those of the file, or 1. */
export function weightPicker(
  locale: Locale,
  asked: Question[],
  written: string,
  set: (written: string) => void,
): TemplateResult {
  const text = locale.text.builder.weights;
  const { weights } = readWeights(written);
  const row = (question: Question) => {
    const type = ({ target }: Event) => {
      const field = target as HTMLInputElement;
      const weight = Number(field.value.replace(",", "."));
      const isValid = weight >= WEIGHTS.min && weight <= WEIGHTS.max;
      field.setCustomValidity(
        isValid || !field.value.trim() ? "" : locale.fill(text.range, WEIGHTS),
      );
      if (!field.reportValidity()) return;
      if (isValid) weights.set(question.id, weight);
      else weights.delete(question.id);
      set(writeWeights(weights));
    };
    return html`<label class="weight"><span>${bare(question.stem, question)}</span>
      <input type="text" inputmode="decimal" .value=${live(locale.editable(weightOf(question)))} @change=${type} /></label>`;
  };
  return html`<p class="note">${text.note}</p><div>${asked.slice(0, MOST_WEIGHED).map(row)}</div>
    ${asked.length > MOST_WEIGHED ? html`<p class="note">${locale.fill(text.more, { count: MOST_WEIGHED })}</p>` : nothing}`;
}
