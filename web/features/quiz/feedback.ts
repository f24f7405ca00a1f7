import { idsAsked, type Picked } from "./question-lists.ts";
import type { Question } from "./questions.ts";

/** When a student learns what was right. */
export const feedbacks = ["immediate", "after-hand-in", "never"] as const;

export type Feedback = (typeof feedbacks)[number];

/**
 * Where a graded quiz stands. While it is open, answers are drafts. The hand-in closes it, and it
 * is marked once the student may see what was right.
 */
export type Stage = "open" | "closed" | "marked";

/** A quiz's settings, as values or as they are written. */
type Settings = Picked & { feedback?: string; vary?: string };

export const feedbackOf = ({ feedback = "" }: Settings): Feedback =>
  feedbacks.find((each) => each === feedback.trim().toLowerCase()) ?? "immediate";

export const isGraded = (quiz: Settings): boolean => feedbackOf(quiz) !== "immediate";

/** Beside a graded quiz, a chapter has its check only if the quiz asks that very question. */
export const showsCheck = (quiz: Settings, id: string, questions: Question[] = []): boolean =>
  !isGraded(quiz) ||
  (idsAsked(quiz).includes(id) &&
    !(quiz.vary === "yes" && questions.find((each) => each.id === id)?.kind === "numeric"));
