import type { Question } from "../features/quiz/questions.ts";
import type { Strings } from "./generated/strings.ts";

/** Every chapter, in the order of reading. Each is a file NAME.LANGUAGE.md in a text/ folder. */
export const CHAPTERS = [
  "who",
  "attention",
  "order",
  "parallel",
  "pipeline",
  "words",
  "inside",
  "attempts",
  "clocks",
  "heatmap",
  "waves",
  "worked",
  "distance",
  "learned",
  "rotary",
  "workbench",
  "stretch",
  "surgery",
  "recap",
  "quiz",
  "why",
  "invent",
  "grid",
  "reference",
];

export type Block =
  { kind: "prose"; html: string } | { kind: "figure" | "check" | "trips"; id: string };

/** The lesson, the RoPE path, or neither: a side trip. */
export type Path = "lesson" | "rope" | "side";

export interface Chapter {
  id: string;
  title: string;
  blocks: Block[];
  path: Path;
  /** What a card that leads here shows. The lesson's own chapters have none. */
  card?: { teaser: string; svg: string };
}

export interface Content {
  strings: Strings;
  chapters: Chapter[];
  /** The whole bank. */
  questions: Question[];
}

export interface LanguageOutline {
  name: string;
  title: string;
  loading: Strings["loading"];
}

/** What the page knows of the content before it has loaded a language. */
export interface Outline {
  languages: Record<string, LanguageOutline>;
  chapters: { id: string; path: Path; figures: string[] }[];
  /** The lesson's figures, in its order. */
  figures: string[];
  questionIds: string[];
}

export const figuresIn = ({ blocks }: Chapter): string[] =>
  blocks.flatMap((block) => (block.kind === "figure" ? block.id : []));

/** The ids in a teacher's list of chapters. */
export const chaptersIn = (written?: string | null): string[] => [
  ...new Set(written?.match(/[^\s,]+/g)),
];

export function outlineOf(contents: Record<string, Content>): Outline {
  const { chapters, questions } = contents.en as Content;
  return {
    languages: Object.fromEntries(
      Object.entries(contents).map(([tag, { strings }]) => [
        tag,
        {
          name: strings.lesson.languageName,
          title: strings.lesson.title,
          loading: strings.loading,
        },
      ]),
    ),
    chapters: chapters.map((chapter) => ({
      id: chapter.id,
      path: chapter.path,
      figures: figuresIn(chapter),
    })),
    figures: chapters.flatMap(figuresIn),
    questionIds: questions.map(({ id }) => id),
  };
}

/** The page loads a language in these parts, in this order. */
export const SECTIONS = ["opening", "chapters", "rest"] as const;

export type Section = (typeof SECTIONS)[number];

/** What the first screen reads of the strings: whole files, or one key. The build names any that is missing. */
export const OPENING_STRINGS = ["common", "lesson", "problems", "questionFiles.atLine", "who"];
/** The problems that the first figure can meet. The wording of the others comes with the rest. */
const OPENING_PROBLEMS = [
  "out_of_range",
  "not_whole_in_range",
  "unknown_choice",
  "too_many_characters",
  "wrong_type",
  "diverged",
  "disposed",
  "worker_died",
  "out_of_memory",
  "part_missing",
  "wasm_blocked",
  "wasm_unsupported",
  "wasm_miscalculates",
  "cancelled",
  "unexpected",
] as const;
/** The lab and Ask hold the first three in every language, the outline the next, and only Node needs the last. */
const STRINGS_IN_NO_SECTION = ["samples", "answers", "searching", "loading", "command"];

/** The opening has every chapter's title, and the blocks down to the first figure. */
export function sectionsOf({ strings, chapters, questions }: Content): Record<Section, object> {
  const opening: Record<string, object> = {};
  for (const [file = "", key] of OPENING_STRINGS.map((path) => path.split("."))) {
    const whole = Reflect.get(strings, file);
    opening[file] = key ? { ...opening[file], [key]: whole[key] } : whole;
  }
  const { problems } = strings;
  opening.problems = Object.fromEntries(OPENING_PROBLEMS.map((code) => [code, problems[code]]));
  const later = Object.entries(strings).filter(
    ([file]) => ![...OPENING_STRINGS, ...STRINGS_IN_NO_SECTION].includes(file),
  );
  return {
    opening: { strings: opening, chapters: chapters.map(openingOf) },
    chapters: { chapters },
    rest: { strings: { ...Object.fromEntries(later), problems }, questions },
  };
}

export function openingOf({ blocks, card: _, ...chapter }: Chapter, number: number): Chapter {
  const end = number === 0 ? blocks.findIndex(({ kind }) => kind === "figure") + 1 : 0;
  return { ...chapter, blocks: blocks.slice(0, end) };
}
