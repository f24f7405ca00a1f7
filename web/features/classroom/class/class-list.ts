import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import type { Locale } from "../../../content/locale.ts";
import { button } from "../../../ui/controls/buttons.ts";
import { inForm } from "../../../ui/controls/chips.ts";
import type { Item } from "./items.ts";
import type { Row, Status } from "./marks.ts";
import type { Student, Submission } from "./students.ts";
import { detailOf, type View, who } from "./view.ts";

/** The teacher has to settle these before the marks are right. */
const UNSETTLED: Status[] = ["unreadable", "undecided", "unlisted"];

/** These come first. A row stays there once its hand-in is picked, so that it does not jump away. */
const needsTeacher = ({ status, student }: Row) =>
  UNSETTLED.includes(status) || student.handIns.length > 1;

/** "2–5, 9". */
function numbersOf(items: Item[]): string {
  const numbers = new Set(items.flatMap(({ number }) => number ?? []));
  return [...numbers]
    .filter((number) => !numbers.has(number - 1))
    .map((first) => {
      let last = first;
      while (numbers.has(last + 1)) last++;
      return last > first ? `${first}–${last}` : first;
    })
    .join(", ");
}

function described(locale: Locale, { file, handIn, score }: Submission, at: number): string {
  const text = locale.text.class;
  const time = new Date(handIn?.time ?? "");
  const { points = 0, total = 0 } = handIn?.score ?? {};
  const facts = handIn
    ? [
        file.split("/").at(-1),
        time.getTime() &&
          time.toLocaleString(locale.tag, { dateStyle: "short", timeStyle: "short" }),
        total && locale.fill(text.outOf, { right: points, answered: total }),
      ]
    : [
        locale.fill(text.attempt, { number: at + 1 }),
        score !== undefined && locale.percent(score / 100),
      ];
  return facts.filter(Boolean).join(" · ");
}

function ownerChoice(
  { locale, change }: View,
  students: Student[],
  student: Student,
  { id }: Submission,
) {
  const text = locale.text.class;
  const pick = ({ target }: Event) =>
    change({ owners: { [id]: (target as HTMLSelectElement).value } });
  return html`<select aria-label=${text.whose} @change=${pick}>
    ${students.map((each) => html`<option value=${each.key} .selected=${live(each === student)}>${each.name} ${detailOf(locale, each)}</option>`)}
    ${student.key === id ? nothing : html`<option value=${id}>${text.another}</option>`}
  </select>`;
}

/** Where there is a choice to make: which submission counts, whose it is, and whether it stays. */
function submissions(view: View, students: Student[], { student, status }: Row): unknown {
  const { locale, change, marking } = view;
  const text = locale.text.class;
  const { attempts, handIns, chosen, isUndecided } = student;
  const isMoved = handIns.some(({ id }) => marking.owners[id]);
  const listed = [attempts, handIns].flatMap((some) =>
    some.length > 1 || (some === handIns && (status === "unlisted" || isMoved))
      ? some.map((each, at) => ({
          each,
          at,
          isChoice: some.length > 1 && some.some(({ id }) => id === chosen?.id),
        }))
      : [],
  );
  if (listed.length === 0) return undefined;
  return inForm(
    html`${listed.map(({ each, at, isChoice }) => {
      const { id, handIn } = each;
      const words = described(locale, each, at);
      const pick = () => change({ picked: { [id]: Date.now() } });
      return html`<div class="submission">
      ${isChoice ? html`<label><input type="radio" name="counts" .checked=${live(id === chosen?.id && !isUndecided)} @change=${pick} />${words}</label>` : html`<span>${words}</span>`}
      ${handIn && (each.isByName || status === "unlisted" || isMoved) ? ownerChoice(view, students, student, each) : nothing}
      ${handIn ? button(text.remove, () => change({ removed: { [id]: true } }), "quiet") : nothing}
    </div>`;
    })}`,
  );
}

function drawRow(view: View, students: Student[], row: Row): TemplateResult {
  const { locale } = view;
  const text = locale.text.class;
  const { student, points, percent = 0, total, status, missing, platformScore } = row;
  const choices = submissions(view, students, row);
  const notes = [
    student.chosen &&
      status !== "nothing" &&
      missing.length > 0 &&
      `${text.missing}: ${numbersOf(missing)}`,
    status === "undecided" && text.lastCounts,
    platformScore !== undefined &&
      locale.fill(text.platformHas, { score: locale.percent(platformScore / 100, 1) }),
  ];
  return html`<tr class=${choices ? "several" : ""}>
      <th scope="row" class="who">${who(locale, student)}</th>
      <td class="grade">${points === undefined ? "–" : html`<b>${locale.percent(percent / 100, 1)}</b> <small>${locale.fill(text.outOf, { right: points, answered: total })}</small>`}</td>
      <td><span class=${UNSETTLED.includes(status) ? "needs" : ""}>${text.statuses[status]}</span> ${notes.map((note) => (note ? html`<small>${note}</small>` : nothing))}</td>
    </tr>
    ${choices ? html`<tr><td colspan="3">${choices}</td></tr>` : nothing}`;
}

export function drawClassList(view: View, students: Student[], rows: Row[]): TemplateResult {
  const text = view.locale.text.class;
  const [name, mark, status] = text.listColumns;
  return html`<div class="roster" tabindex="0" role="region" aria-label=${text.list}><table>
    <thead><tr><th scope="col">${name}</th><th scope="col" class="grade">${mark}</th><th scope="col">${status}</th></tr></thead>
    <tbody>${repeat(
      rows.toSorted((a, b) => Number(needsTeacher(b)) - Number(needsTeacher(a))),
      ({ student }) => student.key,
      (row) => drawRow(view, students, row),
    )}</tbody>
  </table></div>`;
}
