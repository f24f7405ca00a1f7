import type { Choice, OwnWords, Question } from "../features/quiz/questions.ts";

/** One stem, asked as multiple choice and again for the student's own words. */
export function bothWays({
  model,
  keyPoints,
  options,
  ...shared
}: Omit<Choice & Pick<OwnWords, "model" | "keyPoints">, "kind">): Question[] {
  return [
    { kind: "single", ...shared, options },
    { kind: "essay", ...shared, id: `${shared.id}-words`, twin: shared.id, model, keyPoints },
  ];
}
