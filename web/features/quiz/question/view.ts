import type { Locale } from "../../../content/locale.ts";
import type { Answer } from "../progress.ts";
import type { Question, Response } from "../questions.ts";

/** For the order of options. */
export const DEFAULT_SEED = 1;

/** All that the view of one question needs. */
export interface QuestionView<Kind extends Question = Question> {
  question: Kind;
  answer: Answer;
  locale: Locale;
  /** Its model answer would give away a question that is still to be scored. */
  withholdsModel: boolean;
  /** The same items, in this question's seeded order. */
  shuffled<T>(items: readonly T[]): T[];
  respond(change: Partial<Response>): void;
  submit(): void;
}

export const toggled = (picks: readonly string[], id: string): string[] =>
  picks.includes(id) ? picks.filter((pick) => pick !== id) : [...picks, id];
