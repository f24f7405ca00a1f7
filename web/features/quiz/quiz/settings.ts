import { limits } from "../../../engine/wasm/generated/catalog.ts";
import type { FigureDefinition } from "../../../ui/elements/figure.ts";
import type { YesOrNo } from "../../../ui/settings/settings.ts";
import { assignmentSettings, bankSettings } from "../assignment-settings.ts";
import { type Feedback, isGraded } from "../feedback.ts";
import { DEFAULT_SEED } from "../question/view.ts";
import { DEFAULT_LIST, type ListName, listNames } from "../question-lists.ts";
import type { Bank } from "../teachers-questions.ts";

export interface Values {
  mode: "questions" | "practice";
  set: ListName;
  seed: number;
  round: number;
  questions: string;
  bank: Bank;
  pass: number;
  name: string;
  ask: Lowercase<string>[];
  tasks: string;
  weights: string;
  feedback: Feedback;
  vary: YesOrNo;
  search: YesOrNo;
  /** The title of what is handed in. */
  heading: string;
  /** The id under which students' work is kept. */
  assignment: string;
}

const isPractising = (values: Values) => values.mode === "practice" && !isGraded(values);

export const definition: FigureDefinition<Values> = {
  name: "quiz",
  title: (text) => text.quiz.title,
  height: 720,
  settings: {
    mode: {
      kind: "choice",
      label: (text) => text.worked.mode,
      choices: ["questions", "practice"],
      names: (text) => text.quiz.modes,
      default: "questions",
      place: "main",
      asChips: true,
      when: isPractising,
    },
    set: {
      kind: "choice",
      label: (text) => text.quiz.set,
      choices: listNames,
      default: DEFAULT_LIST,
      place: "own",
      lasting: true,
    },
    seed: {
      kind: "number",
      label: (text) => text.quiz.seed,
      range: limits.seed,
      default: DEFAULT_SEED,
      when: isPractising,
    },
    questions: {
      ...bankSettings.questions,
      label: (text) => text.quiz.teachersQuestions,
      lasting: true,
    },
    bank: { ...bankSettings.bank, lasting: true },
    pass: { ...bankSettings.pass, lasting: true },
    ask: assignmentSettings.ask,
    tasks: assignmentSettings.tasks,
    weights: assignmentSettings.weights,
    feedback: assignmentSettings.feedback,
    vary: assignmentSettings.vary,
    search: assignmentSettings.search,
    heading: assignmentSettings.heading,
    assignment: assignmentSettings.assignment,
    name: {
      kind: "text",
      label: (text) => text.quiz.name,
      longest: 100,
      default: "",
      place: "own",
      lasting: true,
    },
    round: {
      kind: "number",
      label: (text) => text.practice.round,
      range: { ...limits.seed, min: 1 },
      default: 1,
      when: isPractising,
    },
  },
};
