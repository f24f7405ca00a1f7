// From the files opened to what the class got right, by question and by chapter.

import type { Locale } from "../../../content/locale.ts";
import { type Chapter, figuresIn } from "../../../content/outline.ts";
import type { Worded } from "../../quiz/answer-words.ts";
import type { FigureLink } from "../../quiz/questions.ts";
import { type Answer, answersOf, grouped, type Vary } from "./answers.ts";
import { type Asked, askedOf, type Item } from "./items.ts";
import type { Marking } from "./marking.ts";
import { ofKind, type Source } from "./sources.ts";
import { type Student, studentsOf } from "./students.ts";

/** Of the numbers that one slip gave to different students, this many are shown. */
const SAMPLES = 3;

interface Rate {
  answered: number;
  right: number;
}

export interface Answered extends Item {
  answers: Answer[];
}

export interface Graded extends Answered, Rate {
  /** The wrong answer that most gave, and any that ties with it. Where numbers vary, the slip that most made. */
  mistakes: (Worded & { count: number })[];
  isVaried: boolean;
}

export interface Results extends ReturnType<typeof studentsOf> {
  asked: Asked;
  answers: Map<Student, Answer[]>;
  /** In the quiz's order. */
  items: Answered[];
  /** Both have the hardest first. */
  graded: Graded[];
  chapters: (Rate & { chapter: Chapter; link?: FigureLink })[];
}

export const rateOf = ({ answered, right }: Rate): number => right / answered;

/** Whether the words of its mistakes may come from hand-ins, and so may only be shown as text. */
export const isStudents = ({ question, isVaried }: Graded): boolean => !question || isVaried;

const hardestFirst = (a: Rate, b: Rate) => rateOf(a) - rateOf(b) || b.answered - a.answered;

/** An answer's words, with a number in the reader's language. */
export const saidIn = (locale: Locale, { words, item }: Answer): string =>
  (item.isNumeric
    ? words?.text.replace(/^(-?\d+)\.(?=\d+$)/, `$1${locale.decimal}`)
    : words?.text) ?? "";

function gradedOf(locale: Locale, item: Answered): Graded {
  const isVaried = item.answers.some((each) => each.isVaried);
  const wrong = item.answers.filter(({ share }) => share < 1);
  const groups = grouped(wrong, isVaried);
  const mistakes = groups
    .filter(({ length }) => length === groups[0]?.length)
    .map((group) => ({
      ...group[0]?.words,
      text: group
        .slice(0, isVaried ? SAMPLES : 1)
        .map((each) => saidIn(locale, each))
        .join("; "),
      count: group.length,
    }));
  const answered = item.answers.length;
  return { ...item, answered, right: answered - wrong.length, mistakes, isVaried };
}

export function resultsOf(
  locale: Locale,
  sources: readonly Source[],
  marking: Omit<Marking, "marks" | "weights">,
  vary?: Vary,
): Results {
  const roster = studentsOf(sources, marking);
  const asked = askedOf(
    locale,
    roster.students,
    ofKind(sources, "package").map(({ quiz }) => quiz),
  );
  const answers = new Map(
    roster.students.map((each) => [each, answersOf(locale, each, asked, marking.keys, vary)]),
  );
  const byItem = new Map(asked.items.map((item) => [item, { ...item, answers: [] as Answer[] }]));
  for (const answer of [...answers.values()].flat()) byItem.get(answer.item)?.answers.push(answer);
  const items = [...byItem.values()];
  const graded = items
    .map((item) => ({ ...item, answers: item.answers.filter(({ isByHand }) => !isByHand) }))
    .filter(({ answers }) => answers.length > 0)
    .map((item) => gradedOf(locale, item))
    .sort(hardestFirst);
  const chapters = locale.content.chapters.flatMap((chapter) => {
    const own = graded.filter(({ question }) => question?.chapter === chapter.id);
    const sum = (key: keyof Rate) => own.reduce((total, each) => total + each[key], 0);
    const [figure] = figuresIn(chapter);
    const link = own[0]?.question?.link ?? (figure ? { figure, settings: {} } : undefined);
    return own.length > 0 ? { chapter, link, answered: sum("answered"), right: sum("right") } : [];
  });
  return { ...roster, asked, answers, items, graded, chapters: chapters.sort(hardestFirst) };
}
