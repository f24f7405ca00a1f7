// What the assignment asks. A teacher's question gets a new id when its key is corrected, and may come in
// versions, so one item can have several ids.

import type { Locale } from "../../../content/locale.ts";
import { questionsOf, taskTitle } from "../../quiz/assigned.ts";
import type { Question } from "../../quiz/questions.ts";
import { readReportId, reportIdOf } from "../../quiz/report-ids.ts";
import { readTasks, taskId, taskNamedBy } from "../../quiz/tasks.ts";
import { teachersQuestions } from "../../quiz/teachers-questions.ts";
import { isWritten } from "./given.ts";
import type { Student } from "./students.ts";

export interface Item {
  /** The first is the package's. */
  ids: string[];
  /** Absent for a task, and for a teacher's question until its package is opened. */
  question?: Question;
  stem: string;
  /** As the assignment has it. It is 0 for an extra, and for what only some were asked. */
  weight: number;
  /** Its place in the quiz, from 1. Absent if the quiz does not ask it. */
  number?: number;
  isWritten: boolean;
  /** Its answers are numbers. */
  isNumeric: boolean;
}

export interface Asked {
  items: Item[];
  /** By each id: its item, the question as it was asked, and the one whose key now decides. */
  byId: Map<string, { item: Item; asked?: Question; key?: Question }>;
  hasPackage: boolean;
}

/** What a package or a student's file says of a question. */
interface Sighting {
  id: string;
  stem?: string;
  weight?: number;
  isWritten: boolean;
  kind?: Question["kind"];
  /** One of several that differ only in their numbers. */
  isVersion?: boolean;
}

const withoutNumbers = (stem = "") => stem.replace(/\d+(?:[.,]\d+)?/g, "#");
const firstWords = (question: Question) => readReportId(reportIdOf(question)).stem;
const only = <Each>(some: Each[]) => (some.length === 1 ? some[0] : undefined);

/** Each question of the chosen submissions, with how many of them have it. */
function sightingsIn(students: readonly Student[]): (Sighting & { count: number })[] {
  const seen = new Map<string, Sighting & { count: number }>();
  for (const { chosen, attempts, handIns } of students) {
    // A hand-in lists what was left blank too.
    const { handIn } = handIns.find(({ id }) => id === chosen?.id) ?? handIns.at(-1) ?? {};
    const { answers = [], experiments = [], implementations = [], student } = handIn ?? {};
    const own: Sighting[] = [
      ...answers.map(({ id, stem, weight, kind, chapter }) => ({
        ...{ id: readReportId(id).id, stem, weight, kind, isWritten: kind === "essay" },
        isVersion: kind === "numeric" && !chapter && Boolean(student?.seed),
      })),
      ...[...experiments, ...implementations].map(({ id, stem, weight }) => ({
        id,
        stem,
        weight,
        isWritten: true,
      })),
      ...attempts
        .flatMap(({ tries }) => tries)
        .map((each) => ({ id: each.id, stem: each.stem, isWritten: isWritten(each) })),
    ];
    for (const each of own) {
      const first = seen.get(each.id) ?? { ...each, count: 0 };
      // In a report, a draft looks like an essay. Any student's verdict shows that it is none.
      seen.set(each.id, {
        ...first,
        stem: first.stem ?? each.stem,
        isWritten: first.isWritten && each.isWritten,
      });
    }
    for (const id of new Set(own.map((each) => each.id)))
      (seen.get(id) as { count: number }).count++;
  }
  return [...seen.values()];
}

/** `quizzes` are the settings of each package opened. The last one has the key. */
export function askedOf(
  locale: Locale,
  students: readonly Student[],
  quizzes: readonly Record<string, string>[],
): Asked {
  const quiz = quizzes.at(-1);
  const current = quiz ? questionsOf(locale, quiz) : [];
  const own = quizzes.flatMap(({ questions = "" }) => teachersQuestions(questions).questions);
  const known = new Map([...locale.content.questions, ...own].map((each) => [each.id, each]));
  const prompts = new Map(
    quizzes.flatMap(({ tasks = "" }) =>
      [...readTasks(tasks).prompts].map(([name, prompt]) => [taskId(name, prompt.trim()), prompt]),
    ),
  );
  const items: Item[] = [];
  const byId: Asked["byId"] = new Map();
  const counts = new Map<Item, number>();
  const versions = new Map<string, Item>();

  function stemOf({ id, stem }: Sighting): string {
    const task = taskNamedBy(id);
    const title = task && [prompts.get(id), taskTitle(locale, task)].filter(Boolean).join(" · ");
    // Without the package, only a hand-in has the words of a teacher's task.
    const hasTitle = task && (prompts.has(id) || id === taskId(task, ""));
    return known.get(id)?.stem ?? (hasTitle ? title : stem) ?? title ?? id;
  }

  function add(sighting: Sighting, count: number, corrected?: Question): void {
    const { id, stem, weight = 1, isVersion } = sighting;
    const question = known.get(id);
    const isWritten = question ? question.kind === "essay" : sighting.isWritten;
    const same = corrected
      ? byId.get(corrected.id)?.item
      : isVersion && versions.get(withoutNumbers(stem));
    const item = same || {
      ids: [],
      question,
      stem: stemOf(sighting),
      weight,
      isWritten,
      isNumeric: (question ?? sighting).kind === "numeric",
    };
    if (!same) items.push(item);
    if (isVersion) versions.set(withoutNumbers(stem), item);
    item.ids.push(id);
    counts.set(item, (counts.get(item) ?? 0) + count);
    byId.set(id, { item, asked: question, key: corrected ?? question });
  }

  for (const { id, stem, weight, kind, chapter } of current) {
    const isVersion = quiz?.vary === "yes" && kind === "numeric" && !chapter;
    add({ id, stem, weight, isVersion, isWritten: kind === "essay" }, 0);
  }
  const inPackage = new Set(items);
  const sightings = sightingsIn(students);
  const answered = new Set(sightings.map(({ id }) => id));
  for (const sighting of sightings.filter(({ id }) => !byId.has(id))) {
    const stem = known.get(sighting.id)?.stem ?? sighting.stem;
    const alike = current.filter(
      (each) =>
        !each.chapter &&
        (each.kind !== "essay" || sighting.isWritten) &&
        stem &&
        !taskNamedBy(sighting.id) &&
        [each.stem, firstWords(each)].includes(stem),
    );
    add(sighting, sighting.count, only(alike) ?? only(alike.filter(({ id }) => !answered.has(id))));
  }

  // Without the package, a report says only what was answered. Hand-ins say what most were asked.
  const handed = students.filter(({ handIns }) => handIns.length > 0).length;
  const hasReport = students.some(({ attempts }) => attempts.length > 0);
  let number = 0;
  for (const item of items) {
    const isExtra = item.question?.kind === "essay" && item.question.twin;
    const isSet = quiz ? inPackage.has(item) : hasReport || 2 * (counts.get(item) ?? 0) >= handed;
    if (isSet && !isExtra) item.number = ++number;
    else item.weight = 0;
  }

  return { items, byId, hasPackage: Boolean(quiz) };
}
