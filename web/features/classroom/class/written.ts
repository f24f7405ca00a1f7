import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { Engine } from "../../../engine/engine.ts";
import { defaults } from "../../../engine/wasm/generated/catalog.ts";
import { button } from "../../../ui/controls/buttons.ts";
import { notice, status } from "../../../ui/controls/messages.ts";
import { rich } from "../../quiz/question/rich-text.ts";
import { exerciseOf } from "../../quiz/tasks.ts";
import type { Final, HandedExperiment } from "../hand-in.ts";
import type { Answer } from "./answers.ts";
import { drawCode, drawSlips, type Reruns } from "./code.ts";
import type { Mark } from "./marking.ts";
import { markKey, markOf, toHundredths, weightOf } from "./marks.ts";
import { agree, type Replay } from "./replay.ts";
import type { Answered } from "./results.ts";
import { plainStem } from "./sheets.ts";
import { moveOn, numberBox, type View, who } from "./view.ts";

interface Context extends View {
  engine: Engine;
  replay: Replay;
  reruns: Reruns;
}

function replayed({ engine, locale, replay }: Context, experiment: HandedExperiment): unknown {
  const text = locale.text.class;
  const { runs } = experiment;
  if (runs.length === 0) return html`<p class="note">${text.notRun}</p>`;
  const found = replay.found.get(experiment);
  const isThis = replay.experiment === experiment;
  const isRunning = isThis && replay.jobs.status === "running";
  const holds = runs.map(({ final }, at) => found?.[at] && agree(final, found[at]));
  const numbers = (final?: Final) =>
    final && `${locale.percent(final.accuracy, 1)} · ${locale.fixed(final.loss, 4)}`;
  const verdict = found && (holds.every(Boolean) ? text.confirmed : text.differs);
  // What was trained is read from the plan, since a label can say anything.
  const rows = runs.map(
    ({ label, plan: { options, steps }, final }, at) =>
      html`<tr><th scope="row">${label} <small>${options.scheme}, ${options.task ?? defaults.experiment.task}, ${locale.fill(text.plan, { steps, seed: String(options.seed) })}</small></th>
        <td>${numbers(final)}</td><td>${numbers(found?.[at])} ${holds[at] ? "✓" : "✗"}</td></tr>`,
  );
  return html`<div class="buttons">
      ${isRunning ? button(text.stop, () => replay.jobs.stop()) : button(text.replay, () => replay.start(engine, experiment))}
      ${status(locale, "caption", isRunning ? locale.text.common.training.underWay : verdict)}
    </div>
    ${isThis && replay.problem ? notice(`${text.unplayable} ${locale.explain(replay.problem)}`) : nothing}
    ${found ? html`<table><thead><tr>${text.replayColumns.map((name) => html`<th>${name}</th>`)}</tr></thead><tbody>${rows}</tbody></table>` : nothing}`;
}

/** What the student handed in. It is only ever shown as text. A kind of task with more to show adds its view here. */
function drawWork(context: Context, answer: Answer): TemplateResult {
  const { text } = context.locale;
  const { response, prediction, isRight, isElsewhere, experiment } = answer;
  if (response && exerciseOf(answer.id)) return drawCode(context, answer);
  return html`${prediction ? html`<p><b>${text.class.prediction}:</b> ${prediction}</p>` : nothing}
    ${isElsewhere && !response ? html`<p class="note">${text.assignment.file.elsewhere}</p>` : html`<p class="said" dir="auto">${isRight === undefined ? nothing : isRight ? "✓ " : "✗ "}${response}</p>`}
    ${experiment ? replayed(context, experiment) : nothing}`;
}

function drawMark({ locale, marking, change }: View, answer: Answer): TemplateResult {
  const text = locale.text.class;
  const max = weightOf(answer.item, marking);
  const mark = markOf(answer, marking);
  const give = (part: Mark) => change({ marks: { [markKey(answer)]: { ...mark, ...part } } });
  const points = locale.fill(text.pointsOf, { max });
  const box = numberBox(locale, {
    label: `${points}: ${answer.student.name}`,
    value: mark.share === undefined ? undefined : toHundredths(mark.share * max),
    max,
    take: (typed) => give({ share: typed === undefined ? undefined : typed / max }),
  });
  const type = ({ target }: Event) => give({ comment: (target as HTMLTextAreaElement).value });
  const step = (event: KeyboardEvent) =>
    event.key === "Enter" && !event.shiftKey && !event.isComposing && moveOn(event);
  return html`<div class="marking">
    ${max > 0 ? html`<label class="control"><span class="label">${points}</span>${box}</label>` : html`<p class="note">${text.noPoints}</p>`}
    <label class="control"><span class="label">${text.comment}</span>
      <textarea rows="1" dir="auto" aria-label="${text.comment}: ${answer.student.name}" .value=${mark.comment ?? ""} @input=${type} @keydown=${step}></textarea></label>
  </div>`;
}

/** One essay or task, down the class. */
export function drawWritten(context: Context, item: Answered): TemplateResult {
  const { locale, marking, fold } = context;
  const text = locale.text.class;
  const { ids, number, question, answers } = item;
  const marked = answers.filter((each) => markOf(each, marking).share !== undefined).length;
  const count =
    weightOf(item, marking) > 0
      ? locale.fill(text.marked, { marked, count: answers.length })
      : answers.length;
  const model = question?.kind === "essay" && question.model;
  const drawAnswer = (answer: Answer) => html`<div class="answer">
    <div class="stack tight"><p class="subtitle who">${who(locale, answer.student)}</p>${drawWork(context, answer)}</div>
    ${drawMark(context, answer)}
  </div>`;
  return fold(`written ${ids[0]}`, {
    title: `${number ? `${number}. ` : ""}${plainStem(item)} (${count})`,
    draw: () => html`${model ? html`<p class="note"><b>${text.model}:</b> ${rich(model, question)}</p>` : nothing}
      ${exerciseOf(ids[0] ?? "") ? drawSlips(context, answers) : nothing}
      ${repeat(answers, (answer) => `${answer.student.key} ${markKey(answer)}`, drawAnswer)}`,
  });
}
