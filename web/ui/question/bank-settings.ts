import type { Strings } from "../../content/generated/strings.ts";
import { LARGEST_QUESTION_FILE } from "../../formats/questions/entry.ts";
import { wholeRange } from "../../support/ranges.ts";
import { banks, DEFAULT_PASS } from "./bank.ts";

/** The builder hands these to the quiz, so both must accept the same values. */
export const bankSettings = {
  questions: { kind: "text", longest: LARGEST_QUESTION_FILE, default: "", place: "own" },
  bank: {
    kind: "choice",
    label: (text: Strings) => text.quiz.bank,
    choices: banks,
    default: "own",
    place: "own",
  },
  pass: {
    kind: "number",
    label: (text: Strings) => text.quiz.pass,
    range: wholeRange(0, 100),
    default: DEFAULT_PASS,
    place: "own",
  },
} as const;
