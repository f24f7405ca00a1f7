import { html, nothing, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { live } from "lit/directives/live.js";
import { isSame } from "../../../support/same.ts";
import { button } from "../../../ui/controls/buttons.ts";
import { define, InnerElement } from "../../../ui/elements/element.ts";
import { figurePart } from "../../../ui/loading/figure-parts.ts";
import { Loading, underWay } from "../../../ui/loading/loading.ts";
import { palettes } from "../../../ui/styles/palette.ts";
import { reportOf } from "../../checker/diagnosis-report.ts";
import { findingInWords, findingOf } from "../../checker/workbench/findings.ts";
import { type Answer, answerTo, check, isChecked, reopen, respond } from "../progress.ts";
import { otherCopies } from "../question/inputs.ts";
import type { Asking } from "../question/question.ts";
import { partsToShow, rich } from "../question/rich-text.ts";
import { LONGEST_CONCLUSION, picksOf, type TaskQuestion, type Work, workOf } from "../tasks.ts";
import {
  figureOf,
  finishedRuns,
  isFreeLab,
  type JudgedCode,
  settingsIn,
  type TaskFigure,
} from "./task-figure.ts";

const LONGEST_PREDICTION = 250;

type Setting = Asking & { question: TaskQuestion };

/** One task: its figure, and what the student writes around it. */
class TaskElement extends InnerElement {
  @property({ attribute: false }) asking!: Setting;
  @state() private isRefused = false;
  /** A written prediction, until it is committed. */
  @state() private draft = "";
  #figure?: TaskFigure;
  #recordedRun?: JudgedCode;
  /** The figure has been changed since the task was finished, so its runs are not the task's. */
  #hasStrayed = false;
  readonly #loading = new Loading(this, () => {
    const { question, appearance } = this.asking;
    return [figurePart(question.task.figure, appearance.locale.tag), ...partsToShow(question)];
  });

  get #answer(): Answer {
    return answerTo(this.asking.progress, this.asking.question);
  }

  get #isHandedIn(): boolean {
    return (this.asking.stage ?? "open") !== "open";
  }

  /** A finished task stands, whatever is then done in its figure. */
  #record(changes: Partial<Work>, text?: string): void {
    const { question, change } = this.asking;
    change((progress) => {
      const answer = answerTo(progress, question);
      if (isChecked(answer)) return progress;
      const picks = picksOf({ ...workOf(answer), ...changes });
      const next = respond(progress, question, { picks, text: text ?? answer.text });
      return question.task.size && changes.hasResult ? check(next, question) : next;
    });
  }

  /** The answer is the code in the editor. Once that has passed, only other code that passes replaces it. */
  #recordCode(code: string, judged?: JudgedCode): void {
    const { question, change } = this.asking;
    const [answer, finding] = [this.#answer, judged ? findingOf(judged) : ""];
    const hasResult = finding === "correct";
    const isNew = code !== answer.text || (judged && finding !== workOf(answer).prediction);
    if (!isNew || this.#isHandedIn || (isChecked(answer) && !hasResult)) return;
    const picks = picksOf({ hasResult, prediction: finding, settings: "" });
    change((progress) => {
      const next = respond(reopen(progress, [question]), question, { picks, text: code });
      return hasResult ? check(next, question) : next;
    });
  }

  #onChange(settings: Record<string, string>): void {
    const { exercise } = this.asking.question.task.settings;
    if (exercise) {
      this.#recordCode(settings[exercise] ?? "");
      return;
    }
    this.#record({
      settings: String(new URLSearchParams(settings)),
      ...(settings.run !== "yes" && { hasResult: false }),
      ...(!isFreeLab(this.asking.question.task) && { prediction: settings.prediction ?? "" }),
    });
  }

  #onUpdate({ result, judged }: TaskFigure): void {
    const { question, appearance } = this.asking;
    const { locale } = appearance;
    const [answer, work] = [this.#answer, workOf(this.#answer)];
    if (result) {
      if (!this.#hasStrayed) finishedRuns.set(question.id, result);
      if (!work.hasResult && !isChecked(answer)) this.#record({ hasResult: true });
    }
    if (judged && "code" in judged) {
      // Only once for each run, or two tabs would each keep putting their own code back.
      if (judged !== this.#recordedRun) this.#recordCode(judged.code, judged);
      this.#recordedRun = judged;
      return;
    }
    this.#recordedRun = undefined;
    if (!judged || isChecked(answer)) return;
    const { diagnosis, table } = judged;
    const { rows, columns } = table;
    const { headline, findings } = reportOf(locale, diagnosis);
    const isRight = diagnosis.verdict === "correct";
    const hasResult = isRight && isSame([rows, columns], question.task.size);
    const verdict =
      isRight && !hasResult
        ? locale.fill(locale.text.assignment.otherSize, { rows, columns })
        : [headline, ...findings.map(({ name }) => `${name}.`)].join(" ");
    if (verdict !== answer.text || hasResult) this.#record({ hasResult }, verdict);
  }

  #shownFigure(): unknown {
    const { question, appearance } = this.asking;
    const { tag } = appearance.locale;
    if (!this.#figure && !this.#loading.isDone) return this.#loading.notice(tag) ?? underWay(tag);
    if (!this.#figure) {
      const [{ exercise }, { text }] = [question.task.settings, this.#answer];
      const restored = exercise && text ? { [exercise]: text } : settingsIn(workOf(this.#answer));
      this.#figure = figureOf(question.task, restored, (shown) => this.#onUpdate(shown));
      this.#figure.addEventListener("posenc-change", (event) => {
        this.#hasStrayed = isChecked(this.#answer);
        this.#onChange((event as CustomEvent).detail.settings);
      });
    }
    this.#figure.setAttribute("lang", tag);
    this.#figure.setAttribute("theme", appearance.palette === palettes.dark ? "dark" : "light");
    return this.#figure;
  }

  async #focusOn(selector: string): Promise<void> {
    await new Promise(requestAnimationFrame);
    this.querySelector<HTMLElement>(selector)?.focus();
  }

  /** A field, and the button that commits it. The field has no limit, since that would cut a paste in silence. */
  #writing(step: "prediction" | "conclusion", written: string, most: number) {
    const { locale } = this.asking.appearance;
    const { quiz, assignment } = locale.text;
    const isDone = isChecked(this.#answer) || this.#isHandedIn;
    const problem =
      written.length > most ? assignment.tooLong : !written.trim() && quiz.incomplete.essay;
    const type = (event: Event) => {
      const { value } = event.target as HTMLTextAreaElement;
      if (step === "prediction") this.draft = value;
      else this.#record({}, value);
    };
    const commit = () => {
      this.isRefused = Boolean(problem);
      if (problem) return;
      if (step === "prediction") this.#record({ prediction: written });
      else this.asking.change((progress) => check(progress, this.asking.question));
      void this.#focusOn("[data-result]");
    };
    return html`<div class="control text">
        <label for="written">${assignment.write[step]}</label>
        <textarea id="written" class="essay" rows="4" dir="auto" ?readonly=${isDone} .value=${live(written)} @input=${type}></textarea>
        ${isDone || most === Infinity ? nothing : html`<p class="note">${locale.fill(quiz.length, { used: written.length, most })}</p>`}
      </div>
      ${isDone ? nothing : html`<div class="buttons">${button(assignment.commit[step], commit, "primary")}<p class="problem" role="status">${(this.isRefused && problem) || nothing}</p></div>`}`;
  }

  #experiment(): TemplateResult {
    const { question, appearance, longestText } = this.asking;
    const { lab } = appearance.locale.text;
    const { prediction, hasResult } = workOf(this.#answer);
    const isFree = isFreeLab(question.task);
    if (isFree && !prediction && !hasResult)
      return this.#writing("prediction", this.draft, LONGEST_PREDICTION);
    const isDone = isChecked(this.#answer);
    return html`${isFree ? html`<p tabindex="-1" ?data-result=${!isDone}><b>${lab.prediction}:</b> ${prediction}</p>` : nothing}
      ${this.#shownFigure()}
      ${hasResult ? this.#writing("conclusion", this.#answer.text, longestText ? LONGEST_CONCLUSION : Infinity) : nothing}`;
  }

  #rewrite(): void {
    const { question, change } = this.asking;
    if (this.#hasStrayed) [this.#figure, this.#hasStrayed] = [undefined, false];
    change((progress) => reopen(progress, [question]));
    void this.#focusOn("#written");
  }

  protected override render(): TemplateResult {
    const { question, appearance, next } = this.asking;
    const { locale } = appearance;
    const { assignment: text, quiz } = locale.text;
    const [rows = 0, columns = 0] = question.task.size ?? [];
    const { exercise } = question.task.settings;
    const { correct, text: written } = this.#answer;
    const finding =
      exercise && written && `${findingInWords(locale, workOf(this.#answer).prediction)}.`;
    const verdict = rows ? written : finding;
    const steps = exercise ? text.code[correct ? "stands" : "steps"] : text.steps;
    return html`<div class="stack" data-question=${question.id}>
      <p class="stem" tabindex="-1">${rich(question.stem)}</p>
      <p class="explanation">${rows ? locale.fill(text.implement, { rows, columns }) : steps}</p>
      ${rows ? this.#shownFigure() : [exercise ? this.#shownFigure() : this.#experiment(), otherCopies(locale, question, this.#answer)]}
      <p class="verdict ${correct ? "right" : "wrong"}" role="status" tabindex="-1" ?data-result=${correct}>${correct ? html`<b>${text.done}</b>` : verdict ? html`<b>${text.notYet}</b> ${verdict}` : nothing}</p>
      <div class="buttons">
        ${next && (correct === undefined ? button(quiz.skip, next.skip ?? next.go, "quiet") : button(next.label, next.go, "primary"))}
        ${correct === undefined || rows || exercise || this.#isHandedIn ? nothing : button(quiz.rewrite, () => this.#rewrite())}
      </div>
    </div>`;
  }
}

define("posenc-ui-task", TaskElement);

/** With another `round`, the task's figure starts over. */
export const setTask = (asking: Setting, round: string): unknown =>
  keyed(
    JSON.stringify([asking.question.id, asking.question.task, round]),
    html`<posenc-ui-task class="stack" .asking=${asking}></posenc-ui-task>`,
  );
