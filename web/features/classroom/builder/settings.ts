import type { Strings } from "../../../content/generated/strings.ts";
import { languages, outline } from "../../../content/index.ts";
import type { FigureDefinition } from "../../../ui/elements/figure.ts";
import type { YesOrNo } from "../../../ui/settings/settings.ts";
import { assignmentSettings, bankSettings } from "../../quiz/assignment-settings.ts";
import type { Feedback } from "../../quiz/feedback.ts";
import type { Bank } from "../../quiz/teachers-questions.ts";
import { LARGEST_QUESTION_FILE } from "../question-files/entry.ts";

type Word = Uncapitalize<string>;

const figures = outline.figures as Word[];

export const DEFAULT_FIGURES: Word[] = ["pipeline", "quiz"];
export const DEFAULT_CHAPTERS = "pipeline,heatmap,quiz";

const figureNames = (text: Strings) =>
  Object.fromEntries(figures.map((name) => [name, Reflect.get(text, name)?.shortName ?? name]));

const languageNames = (text: Strings) => ({
  auto: text.builder.readersLanguage,
  ...Object.fromEntries(languages.map((tag) => [tag, outline.languages[tag]?.name])),
});

export interface Values {
  scope: "lesson" | "chapters" | "figures";
  chapters: string;
  heading: string;
  instructions: string;
  figures: Word[];
  language: Word;
  appearance: "auto" | "light" | "dark";
  questions: string;
  bank: Bank;
  pass: number;
  ask: Lowercase<string>[];
  tasks: string;
  weights: string;
  feedback: Feedback;
  vary: YesOrNo;
  search: YesOrNo;
  /** What the teacher set in the preview, as a link's query. */
  starting: string;
  address: string;
  /** The id in the file that was last saved or opened. See identity.ts for the next two. */
  assignment: string;
  issued: string;
  edition: "auto" | "same" | "new";
}

export const definition: FigureDefinition<Values> = {
  name: "builder",
  title: (text) => text.builder.title,
  height: 900,
  settings: {
    scope: {
      kind: "choice",
      label: (text) => text.builder.scope,
      choices: ["lesson", "chapters", "figures"],
      names: (text) => text.builder.scopes,
      default: "lesson",
      place: "own",
      asChips: true,
    },
    figures: {
      kind: "choices",
      label: (text) => text.builder.figures,
      choices: figures,
      names: figureNames,
      default: DEFAULT_FIGURES,
      place: "own",
    },
    language: {
      kind: "choice",
      label: (text) => text.builder.language,
      choices: ["auto", ...languages] as Word[],
      names: languageNames,
      default: "auto",
      place: "own",
    },
    appearance: {
      kind: "choice",
      label: (text) => text.builder.appearance,
      choices: ["auto", "light", "dark"],
      names: (text) => text.builder.appearances,
      default: "auto",
      place: "own",
    },
    questions: { ...bankSettings.questions, label: (text) => text.builder.paste, lasting: true },
    bank: { ...bankSettings.bank, names: (text) => text.quiz.banks },
    pass: bankSettings.pass,
    ...assignmentSettings,
    chapters: { ...assignmentSettings.chapters, default: DEFAULT_CHAPTERS, lasting: false },
    ask: { ...assignmentSettings.ask, lasting: false },
    weights: { ...assignmentSettings.weights, lasting: false },
    feedback: {
      ...assignmentSettings.feedback,
      default: "after-hand-in",
      asChips: true,
      lasting: false,
    },
    vary: { ...assignmentSettings.vary, lasting: false },
    search: { ...assignmentSettings.search, lasting: false },
    issued: {
      kind: "text",
      label: (text) => text.builder.edition.issued,
      longest: 12,
      lasting: true,
      default: "",
      place: "own",
    },
    edition: {
      kind: "choice",
      label: (text) => text.builder.edition.legend,
      choices: ["auto", "same", "new"],
      default: "auto",
      place: "own",
    },
    starting: {
      kind: "text",
      label: (text) => text.builder.starting,
      longest: 2 * LARGEST_QUESTION_FILE,
      default: "",
      place: "own",
    },
    address: {
      kind: "text",
      label: (text) => text.builder.address,
      longest: 200,
      lasting: true,
      default: "",
      place: "own",
    },
  },
};
