// The class's code for one exercise. A hand-in's verdict is only the student's word, so the teacher can
// have the code run again. Nothing runs unasked.

import { html, nothing, type ReactiveControllerHost, type TemplateResult } from "lit";
import type { Locale } from "../../../content/locale.ts";
import type { Engine } from "../../../engine/engine.ts";
import { type Problem, problemOf } from "../../../engine/wasm/errors.ts";
import { button } from "../../../ui/controls/buttons.ts";
import { notice, status } from "../../../ui/controls/messages.ts";
import { loadPython } from "../../checker/python/python.ts";
import { findingInWords, findingOf } from "../../checker/workbench/findings.ts";
import { judge } from "../../checker/workbench/judge.ts";
import { exerciseOf } from "../../quiz/tasks.ts";
import type { Answer } from "./answers.ts";

const keyOf = ({ id, response }: Answer) => `${exerciseOf(id)} ${response}`;
const canRun = ({ response, isCut }: Answer) => Boolean(response) && !isCut;

export class Reruns {
  readonly #host: ReactiveControllerHost;
  readonly #found = new Map<string, { finding: string; detail: string }>();
  /** The answers still to run, the present one first. */
  waiting: Answer[] = [];
  /** Of Python's download, until it has started. */
  share?: number;
  failed?: { answers: Answer[]; problem: Problem };

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  foundFor(answer: Answer) {
    return this.#found.get(keyOf(answer));
  }

  stop(): void {
    this.waiting = [];
    this.#host.requestUpdate();
  }

  async start(engine: Engine, answers: Answer[]): Promise<void> {
    const waiting = answers.filter(canRun);
    [this.waiting, this.failed] = [waiting, undefined];
    this.#host.requestUpdate();
    try {
      await loadPython((loaded, total) => {
        this.share = loaded / total;
        this.#host.requestUpdate();
      });
      this.share = undefined;
      for (let answer = waiting[0]; answer && this.waiting === waiting; answer = waiting[0]) {
        this.#host.requestUpdate();
        const exercise = exerciseOf(answer.id);
        const judged = exercise && (await judge(engine, exercise, answer.response ?? ""));
        const detail = judged?.error?.message ?? "";
        if (judged) this.#found.set(keyOf(answer), { finding: findingOf(judged), detail });
        waiting.shift();
      }
    } catch (error) {
      [this.waiting, this.failed] = [[], { answers, problem: problemOf(error) }];
    }
    this.#host.requestUpdate();
  }
}

interface Context {
  engine: Engine;
  locale: Locale;
  reruns: Reruns;
}

function runButton({ engine, locale, reruns }: Context, label: string, answers: Answer[]) {
  const text = locale.text.class;
  const { waiting, share, failed } = reruns;
  const isAmong = (some: Answer[]) =>
    some.some((one) => answers.some((each) => keyOf(each) === keyOf(one)));
  const isRunning = isAmong(waiting);
  const doing =
    share === undefined
      ? locale.text.workbench.running
      : share < 1
        ? locale.fill(text.code.loading, { share: locale.percent(share) })
        : locale.text.workbench.starting;
  const hasFailed = failed?.answers.length === answers.length && isAmong(failed.answers);
  return html`<div class="buttons">
      ${isRunning ? button(text.stop, () => reruns.stop()) : button(label, () => void reruns.start(engine, answers))}
      ${status(locale, "note", isRunning && doing)}
    </div>
    ${hasFailed ? notice(locale.explain(failed.problem)) : nothing}`;
}

/** Who made which slip, the commonest first. */
export function drawSlips(context: Context, answers: Answer[]): TemplateResult {
  const { locale, reruns } = context;
  const text = locale.text.class.code;
  const groups = new Map<string, string[]>();
  for (const answer of answers) {
    const slip = findingInWords(locale, reruns.foundFor(answer)?.finding ?? answer.finding);
    groups.set(slip, [...(groups.get(slip) ?? []), answer.student.name]);
  }
  const rows = [...groups]
    .sort(([, some], [, others]) => others.length - some.length)
    .map(
      ([slip, names]) =>
        html`<tr><th scope="row">${slip}</th><td>${names.length}</td><td>${names.map((name, at) => html`${at > 0 ? ", " : ""}<bdi>${name}</bdi>`)}</td></tr>`,
    );
  return html`<table class="slips"><thead><tr>${text.columns.map((name) => html`<th>${name}</th>`)}</tr></thead><tbody>${rows}</tbody></table>
    <p class="note">${text.claimed}</p>
    ${answers.some(canRun) ? runButton(context, text.runAll, answers) : nothing}`;
}

export function drawCode(context: Context, answer: Answer): TemplateResult {
  const { locale, reruns } = context;
  const text = locale.text.class.code;
  const found = reruns.foundFor(answer);
  const said = (label: string, finding?: string) =>
    html`<b>${label}:</b> ${finding === "correct" ? "✓" : finding && "✗"} ${findingInWords(locale, finding)}`;
  return html`<pre tabindex="0" role="group" aria-label="${text.code}: ${answer.student.name}">${answer.response}</pre>
    <p>${said(text.handedIn, answer.finding)}</p>
    ${found ? html`<p class="rerun">${said(text.found, found.finding)} <code lang="en">${found.detail}</code></p>` : nothing}
    ${answer.isRight && found && found.finding !== "correct" ? notice(text.differs) : nothing}
    ${canRun(answer) ? runButton(context, text.run, [answer]) : html`<p class="note">${text.cut}</p>`}`;
}
