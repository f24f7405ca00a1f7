import { html, nothing, type TemplateResult } from "lit";
import type { Locale } from "../../content/locale.ts";
import type { JobRun } from "../../runtime/jobs/job-run.ts";
import type { JobKind } from "../../runtime/jobs/runner.ts";
import { notice } from "./messages.ts";

interface TrainingBar {
  locale: Locale;
  training: Pick<JobRun<JobKind>, "status" | "problem" | "set">;
  done: number;
  total: number;
  /** What the progress bar says in words. */
  progress: string;
  stepLabel: string;
  start(): void;
}

/** Train, pause, resume and step. The first button changes its job in place, and so keeps the focus.
 * A screen reader hears that training began, and where it paused: never the steps between. */
export function trainingBar({
  locale,
  training,
  done,
  total,
  progress,
  stepLabel,
  start,
}: TrainingBar): TemplateResult {
  const text = locale.text.common.training;
  const { status, problem } = training;
  const isUnderWay = status === "running" || status === "stepping" || status === "paused";
  const go = (next: "running" | "stepping") => {
    if (!isUnderWay) start();
    training.set(next);
  };
  // The second click of a double click must not pause the run that the first one started.
  const toggle = ({ detail }: MouseEvent) =>
    detail < 2 && (status === "running" ? training.set("paused") : go("running"));
  const label = {
    idle: text.train,
    running: text.pause,
    stepping: text.resume,
    paused: text.resume,
    done: text.again,
    failed: text.restart,
  }[status];
  return html`<div class="training buttons">
      <button type="button" class="primary" @click=${toggle}>${label}</button>
      <button type="button" @click=${() => go("stepping")}>${status === "done" ? text.againInSteps : stepLabel}</button>
      <div class="progress">
        <progress max=${total} value=${done} aria-hidden="true"></progress>
        <span class="note">${progress}</span>
      </div>
      <p class="unseen" role="status">${status === "running" ? text.underWay : status === "paused" ? progress : nothing}</p>
    </div>
    ${problem ? notice(locale.explain(problem)) : nothing}`;
}
