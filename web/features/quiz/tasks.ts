import { fingerprint } from "../../support/fingerprint.ts";
import { type Exercise, exercises } from "../checker/workbench/code.ts";
import type { OwnWords, Question, Response, Task } from "./questions.ts";

/** A figure, and after the hyphen its question; or `code`, and an exercise of the workbench. */
export const taskNames = [
  "lab-positions",
  "lab-layout",
  "lab-longer",
  "why-join",
  "why-base",
  "why-scale",
  "why-cosine",
  "why-mask",
  "why-probe",
  "grid",
  "invent",
  "lab-free",
  "implement",
  "code-sinusoids",
  "code-rope",
  "code-position-ids",
] as const;

export type TaskName = (typeof taskNames)[number];
export type TaskQuestion = OwnWords & { task: Task };

/** So many conclusions of this length fit in SCORM's saved state, beside the lesson's questions. */
export const MOST_TASKS = 5;
export const LONGEST_CONCLUSION = 800;

export const isTask = (question: Question): question is TaskQuestion => "task" in question;

/** The `tasks` setting has a line for each: its name and, after a colon, the teacher's prompt. */
export function readTasks(written: string): { prompts: Map<TaskName, string>; unknown: string[] } {
  const prompts = new Map<TaskName, string>();
  const unknown: string[] = [];
  for (const [, typed = "", prompt = ""] of written.matchAll(/^ *([^:\s][^:\n]*):? ?(.*)/gm)) {
    const name = taskNames.find((each) => each === typed.trim());
    if (name) prompts.set(name, prompt);
    else unknown.push(typed);
  }
  return { prompts, unknown };
}

export const writeTasks = (prompts: Map<TaskName, string>): string =>
  [...prompts]
    .map(([name, prompt]) => (prompt ? `${name}: ${prompt.replace(/\s/g, " ")}` : name))
    .join("\n");

/** Another prompt is another task, so two assignments in one browser do not share an answer. */
export const taskId = (name: TaskName, prompt: string): string =>
  `${name === "implement" || exerciseOf(name) ? "" : "experiment-"}${name}${prompt && `-${fingerprint(prompt, 4)}`}`;

export const taskNamedBy = (id: string): TaskName | undefined =>
  taskNames.find((name) => id.startsWith(taskId(name, "")));

/** The exercise that a task's name or id stands for, if its answer is code. */
export const exerciseOf = (id: string): Exercise | undefined =>
  exercises.find((exercise) => id.startsWith(`code-${exercise}`));

/** How far a task has come. It is stored as its answer's picks, so every store keeps it. */
export interface Work {
  /** The run reached its end, or the checker accepted the table or the code. */
  hasResult: boolean;
  /** The letter of a guess, or the student's words. For code, what its run found: see `findingOf`. */
  prediction: string;
  /** What the student set in the figure, as a query. */
  settings: string;
}

export const workOf = ({
  picks: [state, prediction = "", settings = ""],
}: Pick<Response, "picks">): Work => ({
  hasResult: state === "result",
  prediction,
  settings,
});

export const picksOf = ({ hasResult, prediction, settings }: Work): string[] => [
  hasResult ? "result" : "",
  prediction,
  settings,
];
