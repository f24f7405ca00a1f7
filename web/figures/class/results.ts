import type { Locale } from "../../content/locale.ts";
import { type Chapter, figuresIn } from "../../content/outline.ts";
import { type Attempt, firstTries } from "../../quiz/first-tries.ts";
import type { FigureLink, Question } from "../../quiz/questions.ts";
import type { Asked, Guess } from "../../ui/race/prediction.ts";
import type { Given } from "./collection.ts";
import { commonest, type Worded, wordsOf } from "./mistakes.ts";

interface Rate {
  answered: number;
  right: number;
}

export interface Item {
  id: string;
  /** Absent for a task, and for a teacher's question until its package is opened. */
  question?: Question;
  stem: string;
  answers: (Given & { student: string; words?: Worded })[];
}

export interface Graded extends Item, Rate {
  mistakes: ReturnType<typeof commonest>;
  isVaried: boolean;
}

export interface Results {
  students: number;
  /** Both have the hardest first. */
  graded: Graded[];
  chapters: (Rate & { chapter: Chapter; link?: FigureLink })[];
  /** Essays and tasks, with each student's latest. */
  written: Item[];
}

export const rateOf = ({ answered, right }: Rate): number => right / answered;

const hardestFirst = (a: Rate, b: Rate) => rateOf(a) - rateOf(b) || b.answered - a.answered;
const isWritten = ({ id, isRight }: Given) => isRight === undefined || id.startsWith("implement");

/** The question and the guesses of an experiment. A report has only its id, and a guess's letter. */
function askedBy({ lab, why, grid, invent }: Locale["text"], id: string): Asked | undefined {
  const all = { ...lab.guided, ...why.questions, grid: grid.asked, invent: invent.challenge };
  const name = /^experiment-(?:lab-|why-)?(\w+)/.exec(id)?.[1];
  return Object.entries(all).find(([key]) => key === name)?.[1];
}

/** `own` are the teacher's questions. */
export function resultsOf(
  { content, text }: Locale,
  attempts: readonly Attempt<Given>[],
  own: readonly Question[],
): Results {
  const all = [...content.questions, ...Object.values(content.sets).flat(), ...own];
  const known = new Map(all.map((question) => [question.id, question]));
  const itemsIn = (some: Attempt<Given>[]): Item[] =>
    [...firstTries(some)].map(([id, given]) => {
      const question = known.get(id);
      const asked = askedBy(text, id);
      const [, task] =
        Object.entries(text.assignment.tasks).find(([name]) =>
          id.replace("experiment-", "").startsWith(name),
        ) ?? [];
      // The key and its slips are for other numbers than a varied question's.
      const answers = given.map((each) => ({
        ...each,
        prediction: each.prediction?.replace(
          /^[abc]$/,
          (letter) => asked?.guesses[letter as Guess] ?? letter,
        ),
        words: wordsOf(each.isVaried ? undefined : question, each, text.quiz.truth),
      }));
      return {
        id,
        question,
        stem: question?.stem ?? asked?.ask ?? given.find(({ stem }) => stem)?.stem ?? task ?? id,
        answers,
      };
    });
  const keeping = (keep: (given: Given) => boolean) =>
    attempts.map(({ student, tries }) => ({ student, tries: tries.filter(keep) }));

  const graded = itemsIn(keeping((each) => !isWritten(each)))
    .map((item) => {
      const wrong = item.answers.filter(({ isRight }) => !isRight);
      return {
        ...item,
        answered: item.answers.length,
        right: item.answers.length - wrong.length,
        mistakes: commonest(wrong.map(({ words, isVaried }) => (isVaried ? undefined : words))),
        isVaried: item.answers.some(({ isVaried }) => isVaried),
      };
    })
    .sort(hardestFirst);
  const chapters = content.chapters.flatMap((chapter) => {
    const asked = graded.filter(({ question }) => question?.chapter === chapter.id);
    const sum = (key: keyof Rate) => asked.reduce((total, each) => total + each[key], 0);
    const [figure] = figuresIn(chapter);
    const link = asked[0]?.question?.link ?? (figure ? { figure, settings: {} } : undefined);
    return asked.length > 0
      ? { chapter, link, answered: sum("answered"), right: sum("right") }
      : [];
  });
  const latestFirst = keeping(isWritten)
    .map(({ student, tries }) => ({ student, tries: tries.toReversed() }))
    .reverse();
  return {
    students: new Set(attempts.map(({ student }) => student)).size,
    graded,
    chapters: chapters.sort(hardestFirst),
    written: itemsIn(latestFirst)
      .map((item) => ({ ...item, answers: item.answers.toReversed() }))
      .reverse(),
  };
}
