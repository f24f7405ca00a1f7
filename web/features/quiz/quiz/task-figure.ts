import type { LitElement } from "lit";
import type { Diagnosis } from "../../../engine/diagnosis.ts";
import type { Judgement } from "../../checker/workbench/judge.ts";
import type { ComparisonResult } from "../../experiments/comparison.ts";
import type { Task } from "../questions.ts";
import type { Work } from "../tasks.ts";

export type JudgedCode = Judgement & { code: string };

/** A figure that compares entrants, the checker, or the workbench. */
export type TaskFigure = LitElement & {
  result?: ComparisonResult;
  judged?: { diagnosis: Diagnosis; table: { rows: number; columns: number } } | JudgedCode;
};

export const settingsIn = ({ settings }: Work): Record<string, string> =>
  Object.fromEntries(new URLSearchParams(settings));

/** The student chooses what to run, and in the free lab predicts in writing. */
export const isFreeLab = ({ settings }: Task): boolean => settings.question === "free";

/** The figure of a task, as the student left it. Its element must be defined. */
export function figureOf(
  task: Task,
  restored: Record<string, string>,
  onUpdate: (figure: TaskFigure) => void,
): TaskFigure {
  const figure = document.createElement(`posenc-${task.figure}`) as TaskFigure;
  // Its styles then hide the choice of question. With nothing else to choose,
  // there is no way to take a prediction back either.
  figure.dataset.task = isFreeLab(task) || task.figure === "invent" ? "open" : "fixed";
  for (const [name, value] of Object.entries(task.settings)) figure.setAttribute(name, value);
  figure.addController({ hostUpdated: () => onUpdate(figure) });
  // Its settings are not those of the lesson's own copy of the figure.
  figure.addEventListener("posenc-change", (event) => event.stopPropagation());
  return Object.assign(figure, { restored });
}

/** The last run of each experiment that has ended during this visit, so that handing in need not repeat it. */
export const finishedRuns = new Map<string, ComparisonResult>();
