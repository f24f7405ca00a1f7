import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { rich } from "../../quiz/question/rich-text.ts";
import { WEIGHTS } from "../../quiz/weights.ts";
import { type Answer, grouped } from "./answers.ts";
import { answerKey } from "./given.ts";
import { weightOf } from "./marks.ts";
import { stemOf } from "./rates.ts";
import { type Answered, saidIn } from "./results.ts";
import { numberBox, type View } from "./view.ts";

/** One answer that students gave, and whether it counts as right. */
function drawGroup({ locale, change }: View, group: Answer[]): TemplateResult {
  const first = group[0] as Answer;
  const { words, item, share, byKey } = first;
  const correct = ({ target }: Event) => {
    const { checked } = target as HTMLInputElement;
    const earns = (each: Answer) => (checked === (each.byKey === 1) ? null : Number(checked));
    change({ keys: Object.fromEntries(group.map((each) => [answerKey(each), earns(each)])) });
  };
  const text = locale.text.class;
  const facts = [
    share !== byKey && text.corrected,
    share > 0 && share < 1 && locale.percent(share),
    locale.fill(text.students, { count: group.length }),
  ];
  return html`<label class="accepts"><input type="checkbox" .checked=${live(share === 1)} @change=${correct} />
    <span>${words?.isRich ? rich(words.text, item.question) : saidIn(locale, first)}</span>
    <span class="note">${facts.filter(Boolean).join(" · ")}</span></label>`;
}

/** Each question's weight, and the answers given to it. */
export function drawAnswerKey(view: View, items: Answered[]): TemplateResult {
  const { locale, marking, change, fold } = view;
  const text = locale.text.class;
  const drawItem = (item: Answered) => {
    const { ids, number, answers } = item;
    const take = (weight = item.weight) =>
      change({ weights: Object.fromEntries(ids.map((id) => [id, weight])) });
    const name = number ? `${text.question} ${number}` : text.extra;
    // With each student's own numbers, no answer is right for all.
    const groups = grouped(answers.filter(({ isVaried, isByHand }) => !isVaried && !isByHand));
    const draw = () =>
      html`<div class="stack tight">${groups.map((group) => drawGroup(view, group))}</div>`;
    return html`<div class="keyed-item">
      <div><p><b>${number ?? text.extra}.</b> ${stemOf(item)}</p>${groups.length > 0 ? fold(`key ${ids[0]}`, { title: text.accepted, draw }) : nothing}</div>
      ${numberBox(locale, { label: `${text.weight}: ${name}`, value: weightOf(item, marking), max: WEIGHTS.max, take })}
    </div>`;
  };
  return html`<p class="note">${text.keyHint}</p>
    <div class="stack tight">${items.filter(({ number, answers }) => number || answers.length > 0).map(drawItem)}</div>`;
}
