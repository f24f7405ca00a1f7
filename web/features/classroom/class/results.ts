import type { Locale } from "../../../content/locale.ts";
import { type Chapter, figuresIn } from "../../../content/outline.ts";
import type { Guess } from "../../experiments/run-settings.ts";
import type { Worded } from "../../quiz/answer-words.ts";
import { askedIn, taskTitle } from "../../quiz/assigned.ts";
import type { FigureLink, Question } from "../../quiz/questions.ts";
import { taskId, taskNamedBy } from "../../quiz/tasks.ts";
import { type Attempt, firstTries } from "../first-tries.ts";
import type { Given } from "./given.ts";
import { commonest, wordsOf } from "./mistakes.ts";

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

/** Whether the words of its mistakes come from hand-ins, and so may only be shown as text. */
export const isStudents = ({ question, isVaried }: Graded): boolean => !question || isVaried;

const hardestFirst = (a: Rate, b: Rate) => rateOf(a) - rateOf(b) || b.answered - a.answered;
const isWritten = ({ id, isRight }: Given) => isRight === undefined || id.startsWith("implement");

/** `own` are the teacher's questions, and `prompts` their words for each task. */
export function resultsOf(
  locale: Locale,
  attempts: readonly Attempt<Given>[],
  own: readonly Question[],
  prompts?: ReadonlyMap<string, string>,
): Results {
  const { content, text } = locale;
  const known = new Map(
    [...locale.content.questions, ...own].map((question) => [question.id, question]),
  );
  const itemsIn = (some: Attempt<Given>[]): Item[] =>
    [...firstTries(some)].map(([id, given]) => {
      const question = known.get(id);
      const task = taskNamedBy(id);
      const asked = task && askedIn(locale, ...task.split("-"));
      const title = task && [prompts?.get(id), taskTitle(locale, task)].filter(Boolean).join(" · ");
      // Without the package, only a hand-in has the words of a teacher's task.
      const hasTitle = task && (prompts?.has(id) || id === taskId(task, ""));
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
        stem:
          question?.stem ??
          (hasTitle ? title : given.find(({ stem }) => stem)?.stem) ??
          title ??
          id,
        answers,
      };
    });
  const keeping = (keep: (given: Given) => boolean) =>
    attempts.map(({ student, tries }) => ({ student, tries: tries.filter(keep) }));

  const graded = itemsIn(keeping((each) => !isWritten(each)))
    .map((item) => {
      const isVaried = item.answers.some((each) => each.isVaried);
      const wrong = item.answers.filter(({ isRight }) => !isRight);
      return {
        ...item,
        answered: item.answers.length,
        right: item.answers.length - wrong.length,
        mistakes: commonest(
          wrong.map(({ words }) => words),
          isVaried,
        ),
        isVaried,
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
