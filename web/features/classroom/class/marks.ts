// The class list: each student's points, status and what is missing.

import { fingerprint } from "../../../support/fingerprint.ts";
import { clamp } from "../../../support/ranges.ts";
import type { Answer } from "./answers.ts";
import type { Asked, Item } from "./items.ts";
import type { Mark, Marking } from "./marking.ts";
import type { Student } from "./students.ts";

/** In the order in which they need the teacher. A student has the first that applies. */
export type Status =
  "unreadable" | "undecided" | "unlisted" | "unmarked" | "drafts" | "nothing" | "partial" | "done";

export interface Row {
  student: Student;
  /** Both are absent if the student's file could not be read, which is no reason for a 0. */
  points?: number;
  percent?: number;
  total: number;
  status: Status;
  missing: Item[];
  unmarked: Item[];
  comments: [Item, string][];
  /** The platform's score, if the answers do not add up to it. */
  platformScore?: number;
}

/** The platform's score has two decimals of a percent. */
const SCORE_ROUNDING = 0.0001;

const sum = (values: number[]) => values.reduce((all, each) => all + each, 0);
export const toHundredths = (value: number): number => Math.round(100 * value + 1e-9) / 100;

export const weightOf = ({ ids, weight }: Item, { weights }: Marking): number =>
  ids.map((id) => weights[id]).find((each) => each !== undefined) ?? weight;

/** A mark belongs to the text that was read, so a changed text waits for a new one. A report loses line breaks. */
export const markKey = ({ id, response = "", student }: Answer, author = student.chosen?.author) =>
  `${author} ${id} ${fingerprint(response.replace(/\s/g, ""), 8)}`;

/** A table that the checker accepted has full marks until the teacher says otherwise. */
export function markOf(answer: Answer, { marks }: Marking): Mark {
  const { chosen, attempts, handIns } = answer.student;
  const given = [chosen, ...attempts, ...handIns]
    .map((each) => marks[markKey(answer, each?.author)])
    .find(Boolean);
  return { ...given, share: given?.share ?? (answer.isRight ? 1 : undefined) };
}

/** `answers` has each student's own. */
export function rowsOf(
  answers: ReadonlyMap<Student, Answer[]>,
  { items, hasPackage }: Asked,
  marking: Marking,
): Row[] {
  const weights = new Map(items.map((item) => [item, weightOf(item, marking)]));
  const weigh = (item: Item) => weights.get(item) ?? 0;
  const total = sum([...weights.values()]);
  const automatic = items.filter(({ isWritten }) => !isWritten);
  const hasList = [...answers.keys()].some(({ isListed }) => isListed);
  return Array.from(answers, ([student, own]) => {
    const judged = own.filter(({ isByHand }) => !isByHand);
    const written = own
      .filter(({ isByHand }) => isByHand)
      .map((each) => ({ item: each.item, ...markOf(each, marking) }));
    // A report hides partial credit and weights. Without the package, its score makes up for them.
    const score = student.chosen?.score;
    const explained =
      sum(judged.map(({ item, original }) => item.weight * original)) /
      sum(automatic.map(({ weight }) => weight));
    const gap =
      score === undefined || !(Math.abs(score / 100 - explained) > SCORE_ROUNDING)
        ? 0
        : score / 100 - explained;
    const earned = sum([...judged, ...written].map(({ item, share = 0 }) => weigh(item) * share));
    const points = clamp(earned + (hasPackage ? 0 : gap * sum(automatic.map(weigh))), {
      min: 0,
      max: total,
    });
    const answered = new Set(own.map(({ item }) => item));
    const missing = items.filter((item) => item.number && !answered.has(item));
    const unmarked = written
      .filter(({ item, share }) => share === undefined && weigh(item) > 0)
      .map(({ item }) => item);
    const applies: Record<Status, unknown> = {
      unreadable: student.hasSubmitted && !student.chosen,
      undecided: student.isUndecided,
      unlisted: hasList && !student.isListed,
      drafts: own.some(({ item, isRight }) => !item.isWritten && isRight === undefined),
      unmarked: unmarked.length > 0,
      nothing: own.length === 0,
      partial: missing.length > 0,
      done: true,
    };
    const status = (Object.keys(applies) as Status[]).find((each) => applies[each]) ?? "done";
    return {
      ...{ student, status, missing, unmarked, total: toHundredths(total) },
      ...(status !== "unreadable" && {
        points: toHundredths(points),
        percent: total > 0 ? toHundredths((100 * points) / total) : 0,
      }),
      comments: written.flatMap(({ item, comment = "" }): Row["comments"] =>
        comment.trim() ? [[item, comment.trim()]] : [],
      ),
      platformScore:
        hasPackage && gap && judged.every((each) => each.byKey === each.original)
          ? score
          : undefined,
    };
  });
}
