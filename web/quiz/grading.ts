import type { Question, Response } from "./questions.ts";

export function isComplete(question: Question, { picks, text }: Response): boolean {
  return question.kind === "essay" ? text.trim() !== "" : picks.length > 0;
}

export function isCorrect(question: Question, { picks }: Response): boolean {
  switch (question.kind) {
    case "single":
      return question.options.some(({ id, correct }) => correct && id === picks[0]);
    case "essay":
      return question.keyPoints.every((_, point) => picks.includes(String(point)));
  }
}
