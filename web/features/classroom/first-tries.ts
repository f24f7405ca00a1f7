/** One check of an answer, as a report or a hand-in tells it. */
export interface Try {
  id: string;
  /** Absent for what nobody grades, such as an essay. */
  isRight?: boolean;
}

/** One go of a student at the assignment, with its tries in the order that they were made. */
export interface Attempt<Each extends Try> {
  /** The same in all of a student's attempts. */
  student: string;
  tries: Each[];
}

/** By question, each student's earliest try. A student's attempts must come in their own order. */
export function firstTries<Each extends Try>(
  attempts: readonly Attempt<Each>[],
): Map<string, (Each & { student: string })[]> {
  const byQuestion = new Map<string, Map<string, Each & { student: string }>>();
  for (const { student, tries } of attempts) {
    for (const each of tries) {
      const students = byQuestion.get(each.id) ?? new Map();
      if (!students.has(student)) students.set(student, { ...each, student });
      byQuestion.set(each.id, students);
    }
  }
  return new Map([...byQuestion].map(([id, students]) => [id, [...students.values()]]));
}
