// Who is in the class, and which work is whose. Moodle's report and worksheet list students. A hand-in
// joins one of them by its participant number, its e-mail or, if only one student fits, its name.

import { outline } from "../../../content/index.ts";
import { fingerprint } from "../../../support/fingerprint.ts";
import { normalized } from "../../../support/unicode.ts";
import { variedId } from "../../quiz/report-ids.ts";
import type { HandIn } from "../hand-in.ts";
import type { Person } from "../report/table.ts";
import { type Given, givenInHandIn, givenInReport } from "./given.ts";
import type { Marking } from "./marking.ts";
import { type FileProblem, ofKind, type Source } from "./sources.ts";

/** A hand-in, or one attempt in a report. */
export interface Submission {
  id: string;
  file: string;
  /** Whose it is by its own file, so that opening other files does not change it. */
  author: string;
  tries: Given[];
  handIn?: HandIn;
  /** The percentage that the platform has. */
  score?: number;
  /** Only a name ties it to its student, so the teacher may say otherwise. */
  isByName?: boolean;
}

export interface Student extends Person {
  key: string;
  /** A report or a worksheet has this student. */
  isListed: boolean;
  /** Something was submitted, whether or not it could be read. */
  hasSubmitted?: boolean;
  attempts: Submission[];
  handIns: Submission[];
  /** The one that counts. */
  chosen?: Submission;
  /** There are several hand-ins, and the teacher has picked none. */
  isUndecided?: boolean;
}

/** A platform writes "Silva, Ana" in a hand-in, "Ana Silva" in its report, and no apostrophe in a file's name. */
const nameKey = (name: string): string =>
  normalized(name, "NFKD")
    .replace(/[\p{M}'’]/gu, "")
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean)
    .sort()
    .join(" ");

const emailKey = ({ email }: Person) => email?.trim().toLowerCase();
const keyOf = (person: Person) =>
  person.participant ? `#${person.participant}` : emailKey(person) || nameKey(person.name);

/** An answer's fields change order when a student resumes. */
const withSortedKeys = (_: string, value: unknown) =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

const digest = (...facts: unknown[]) => fingerprint(JSON.stringify(facts, withSortedKeys), 12);

/** An untitled assignment has the lesson's title, in each student's own language. */
function sharedTitle(title: string): string {
  const stem = title.replace(/ \([^()]+\)$/, "");
  const isLessons = Object.values(outline.languages).some((each) => each.title === stem);
  return isLessons ? title.replace(stem, "posenc") : title;
}

/** The title that most of the students' files have. Undefined until there is such a file. */
export function titleOf(sources: readonly Source[]): string | undefined {
  const [{ report } = {}] = ofKind(sources, "report");
  if (report) return sharedTitle(report.title);
  const counts = new Map<string, number>();
  for (const { handIn } of ofKind(sources, "handIn")) {
    const title = sharedTitle(handIn.title);
    counts.set(title, (counts.get(title) ?? 0) + 1);
  }
  const [commonest] = [...counts].sort(
    ([a, first], [b, second]) => second - first || (a < b ? -1 : 1),
  );
  return commonest?.[0];
}

/** The one student that a person can be. A number or an address that differs rules a student out. */
function match(students: readonly Student[], person: Person): Student | undefined {
  const { participant } = person;
  const [email, name] = [emailKey(person), nameKey(person.name)];
  const numbered = participant && students.find((each) => each.participant === participant);
  if (numbered) return numbered;
  const possible = students.filter((each) => !(participant && each.participant));
  const addressed = email && possible.find((each) => emailKey(each) === email);
  if (addressed) return addressed;
  const named = possible.filter((each) => !(email && each.email) && nameKey(each.name) === name);
  return name && named.length === 1 ? named[0] : undefined;
}

class Roster {
  readonly students: Student[] = [];

  add({ name, email, idNumber, participant }: Person, isListed: boolean, key?: string): Student {
    const person = { name, email, idNumber, participant };
    const own = key ?? keyOf(person);
    const earlier = this.students.filter((each) => each.key.split("\n")[0] === own).length;
    const unique = earlier ? `${own}\n${earlier}` : own;
    const student = { ...person, key: unique, isListed, attempts: [], handIns: [] };
    this.students.push(student);
    return student;
  }

  /** A list's own rows are different students, so each may only be one from an earlier list. */
  list(people: Person[]): Student[] {
    const free = new Set(this.students);
    return people.map((person) => {
      const earlier = [...free];
      const known = match(earlier, person) ?? earlier.find((each) => keyOf(each) === keyOf(person));
      if (!known) return this.add(person, true);
      free.delete(known);
      known.email ??= person.email;
      known.idNumber ??= person.idNumber;
      return known;
    });
  }
}

function addReport(roster: Roster, { file, report }: Source & { kind: "report" }): void {
  const people = new Map(report.attempts.map((attempt) => [attempt.student, attempt]));
  const listed = roster.list([...people.values(), ...report.absent]);
  // Where a question has each student's own numbers, its chapter's check is only practice.
  const ids = new Set(report.attempts.flatMap(({ tries }) => tries.map(({ id }) => id)));
  for (const [at, row] of [...people.keys()].entries()) {
    const student = listed[at] as Student;
    const author = student.email ?? student.key;
    // A later report replaces what an earlier one said of this student.
    student.attempts = report.attempts
      .filter((attempt) => attempt.student === row)
      .map(({ tries, score }, number) => ({
        ...{ id: digest(author, number), file, author, score },
        tries: givenInReport(tries.filter(({ id }) => !ids.has(variedId(id)))),
      }));
  }
}

/** The report judges. A hand-in adds the words of a try and of its question, and an experiment's runs. */
function withWords(attempt: Submission, handed: Submission): Submission {
  const tries = attempt.tries.map((each) => {
    const own = handed.tries.find(({ id, isRight }) => id === each.id && isRight === each.isRight);
    const { stem, said, why, experiment } = own ?? each;
    return { ...each, stem, said, why, experiment };
  });
  return { ...attempt, tries };
}

/** Until the teacher picks, the first attempt counts, since a later one may follow the key; or the last hand-in. */
function choose(student: Student, { picked }: Pick<Marking, "picked">): void {
  const lastPicked = (some: Submission[]) =>
    some
      .filter(({ id }) => picked[id])
      .sort((a, b) => Number(picked[b.id]) - Number(picked[a.id]))[0];
  student.handIns.sort((a, b) => String(a.handIn?.time).localeCompare(String(b.handIn?.time)));
  const { attempts, handIns } = student;
  const handed = lastPicked(handIns) ?? handIns.at(-1);
  const attempt = lastPicked(attempts) ?? attempts.find(({ tries }) => tries.length > 0);
  student.chosen = attempt
    ? handed
      ? withWords(attempt, handed)
      : attempt
    : (handed ?? attempts[0]);
  student.isUndecided = !attempt && handIns.length > 1 && !lastPicked(handIns);
}

export function studentsOf(
  sources: readonly Source[],
  marking: Pick<Marking, "picked" | "removed" | "owners">,
): { students: Student[]; removed: Submission[]; problems: FileProblem[] } {
  const roster = new Roster();
  const { students } = roster;
  const problems: FileProblem[] = ofKind(sources, "problem");
  const rows = ofKind(sources, "worksheet").at(-1)?.worksheet.rows ?? [];
  for (const [at, student] of roster.list(rows).entries())
    student.hasSubmitted = rows[at]?.hasSubmitted;
  for (const source of ofKind(sources, "report")) addReport(roster, source);

  const handIns = ofKind(sources, "handIn");
  const title = titleOf(handIns);
  const seen = new Set<string>();
  const repeats = (fact: string) => seen.size === seen.add(fact).size;
  const removed: Submission[] = [];
  const moved: [Submission, Person, string][] = [];
  // Those that say most of their student come first, so the order of opening makes no difference.
  const certainty = ({ sender, handIn }: (typeof handIns)[number]) =>
    sender ? 2 : Number(Boolean(handIn.student.email));
  for (const { file, sender, handIn } of handIns.toSorted((a, b) => certainty(b) - certainty(a))) {
    const { name, email, seed } = handIn.student;
    // Moodle knows who submitted, and a typed name can say anything. Anonymous marking has no name.
    const person = {
      name: sender?.name || name.trim() || file,
      email,
      participant: sender?.participant,
    };
    const author = keyOf(person);
    const id = digest(author, { ...handIn, time: "" });
    const isByName = !sender && !email;
    const submission = { id, file, author, handIn, isByName, tries: givenInHandIn(handIn) };
    if (repeats(id)) problems.push({ file, code: "repeated" });
    else if (marking.removed[id]) removed.push(submission);
    else {
      if (sharedTitle(handIn.title) !== title)
        problems.push({ file, code: "other_title", found: handIn.title });
      if (seed && repeats(`${seed} ${handIn.time}`)) problems.push({ file, code: "same_work" });
      const owner = marking.owners[id];
      if (owner) moved.push([submission, person, owner]);
      else {
        const student =
          match(students, person) ??
          students.find((each) => !each.isListed && each.key === author) ??
          roster.add(person, false);
        student.participant ??= person.participant;
        student.handIns.push(submission);
      }
    }
  }
  for (const [submission, person, owner] of moved)
    (students.find(({ key }) => key === owner) ?? roster.add(person, false, owner)).handIns.push(
      submission,
    );
  for (const { sender } of ofKind(sources, "problem"))
    if (sender) (match(students, sender) ?? roster.add(sender, false)).hasSubmitted = true;
  for (const student of students) choose(student, marking);
  students.sort((a, b) => a.name.localeCompare(b.name) || a.key.localeCompare(b.key));
  return { students, removed, problems };
}
