import { foreseenFor, isCorrect, isMatched, numberMeant } from "./grading.ts";
import type { OwnWords, Question, Response } from "./questions.ts";

export interface Worded {
  text: string;
  /** `text` is the question's own, with its TeX and HTML. Otherwise it is a student's. */
  isRich?: boolean;
  /** The misconception behind it. */
  why?: string;
  /** `why` is about this very answer, and not the question's feedback to all. */
  isForeseen?: boolean;
}

/** An answer to a graded question, in words. */
export function answerWords(
  question: Exclude<Question, OwnWords>,
  given: Response,
  truths: Record<string, string>,
): Worded | undefined {
  const { picks, text } = given;
  const why = question.feedback;
  const isRight = isCorrect(question, given);
  switch (question.kind) {
    case "truefalse":
      return { text: truths[picks[0] ?? ""] ?? "", why: question.ifWrong ?? why };
    case "numeric":
    case "short": {
      const value = question.kind === "numeric" ? numberMeant(question, text) : undefined;
      const own = foreseenFor(question, text)?.feedback;
      return { text: String(value ?? text.trim()), why: own ?? why, isForeseen: Boolean(own) };
    }
    case "matching": {
      const { pairs } = question;
      const shown = pairs.flatMap(({ prompt }, at) =>
        prompt && (isRight || !isMatched(question, picks, at))
          ? `${prompt} → ${pairs[Number(picks[at])]?.match ?? "?"}`
          : [],
      );
      return { text: shown.join("; "), isRich: true, why };
    }
    default: {
      const picked = question.options.filter(({ id }) => picks.includes(id));
      // With no wrong option among them, the mistake is the right one that was left out.
      const telling =
        picked.find(({ correct }) => !correct) ??
        question.options.find((option) => option.correct && !picked.includes(option));
      const text = picked.map((option) => option.text).join(" + ");
      return text ? { text, isRich: true, why: telling?.feedback ?? why } : undefined;
    }
  }
}
