import type { Strings } from "../../content/generated/strings.ts";
import { outline } from "../../content/index.ts";
import { wholeRange } from "../../support/ranges.ts";
import { yesOrNo } from "../../ui/settings/settings.ts";
import { LARGEST_QUESTION_FILE } from "../classroom/question-files/entry.ts";
import { feedbacks } from "./feedback.ts";
import { listNames, UNPICKED } from "./question-lists.ts";
import { banks, DEFAULT_PASS } from "./teachers-questions.ts";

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

type Id = Lowercase<string>;

const setByTeacher = (name: keyof Strings["assignment"]["settings"]) =>
  ({
    label: (text: Strings) => text.assignment.settings[name],
    place: "own",
    lasting: true,
  }) as const;

const textSetting = (name: keyof Strings["assignment"]["settings"], longest: number) =>
  ({ ...setByTeacher(name), kind: "text", longest, default: "" }) as const;

/** What a teacher sets in an assignment. Its title is `heading`, since HTML's `title` is a tooltip. */
export const assignmentSettings = {
  assignment: textSetting("assignment", 40),
  heading: textSetting("heading", 200),
  instructions: textSetting("instructions", 10_000),
  chapters: textSetting("chapters", 400),
  tasks: textSetting("tasks", 10_000),
  weights: textSetting("weights", 100_000),
  ask: {
    ...setByTeacher("ask"),
    kind: "choices",
    choices: [UNPICKED, ...listNames, ...outline.questionIds] as Id[],
    names: () => ({}),
    default: [UNPICKED] as Id[],
  },
  feedback: {
    ...setByTeacher("feedback"),
    kind: "choice",
    choices: feedbacks,
    names: (text: Strings) => text.assignment.feedbacks,
    default: "immediate",
  },
  search: { ...setByTeacher("search"), ...yesOrNo, default: "no" },
  vary: { ...setByTeacher("vary"), ...yesOrNo, default: "no" },
} as const;
