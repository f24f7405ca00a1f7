import { strFromU8 } from "fflate";
import { outline } from "../../../content/index.ts";
import type { Course } from "../../../runtime/course.ts";
import { startsWith } from "../../../support/files/bytes.ts";
import { readText } from "../../../support/files/text.ts";
import { listZip, totalSize, unpack } from "../../../support/files/zip.ts";
import { normalized } from "../../../support/unicode.ts";
import { variedId } from "../../quiz/report-ids.ts";
import { readTasks, taskId } from "../../quiz/tasks.ts";
import type { Attempt } from "../first-tries.ts";
import { type HandIn, readHandIn } from "../hand-in.ts";
import { proseReader } from "../prose-reader.ts";
import { LARGEST_PACKAGE, readPackage } from "../read-package.ts";
import { type Report, type ReportProblem, readReportFile } from "../report/read.ts";
import { type Given, givenInHandIn, givenInReport } from "./given.ts";

/** Of an archive of hand-ins, and of all that it unpacks to. */
export const LARGEST_ARCHIVE = 400_000_000;
/** Folders, and what macOS and Windows leave in them. */
const CLUTTER = /\/$|(^|\/)(__MACOSX\/|\.|Thumbs\.db$)/;

export interface FileProblem extends Partial<Omit<ReportProblem, "code">> {
  file: string;
  code:
    | ReportProblem["code"]
    | "unknown"
    | "no_reader"
    | "damaged"
    | "newer"
    | "too_large"
    | "repeated"
    | "same_name"
    | "same_work"
    | "other_title"
    | "not_in_report"
    | "is_package";
}

type Code = FileProblem["code"] | undefined;

/** A platform writes "Silva, Ana" in a hand-in, and "Ana Silva" in its report. */
const keyOf = (name: string): string =>
  String(
    normalized(name, "NFKD")
      .replace(/\p{M}/gu, "")
      .toLowerCase()
      .split(/[\s,]+/)
      .filter(Boolean)
      .sort(),
  );

/** An answer's fields change order when a student resumes. */
const withSortedKeys = (_: string, value: unknown) =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** All that a teacher has opened. A file that cannot be used is named, and spoils no other. */
export class Collection {
  /** The teacher's own questions in each package, as text. */
  readonly questionTexts = new Set<string>();
  /** What the packages ask in each task, by its id. */
  readonly prompts = new Map<string, string>();
  /** How many files were used. */
  files = 0;
  readonly #problems: FileProblem[] = [];
  readonly #reported: (Attempt<Given> & { key: string })[] = [];
  readonly #handed: { file: string; key: string; tries: Given[] }[] = [];
  /** By a report's students, so that one opened twice counts once. */
  readonly #absent = new Map<string, number>();
  readonly #seen = new Set<string>();

  get absent(): number {
    return [...this.#absent.values()].reduce((sum, count) => sum + count, 0);
  }

  /** A student who is in a report and has handed in is one student, whose first tries the report has. */
  get merged(): { attempts: Attempt<Given>[]; problems: FileProblem[] } {
    const free = new Map(this.#reported.map(({ student, key }) => [student, key]));
    const problems = [...this.#problems];
    const handed = this.#handed.map(({ file, key, tries }, at) => {
      const [student = `${at}`] = [...free].find(([, each]) => each === key) ?? [];
      if (!free.delete(student) && this.#reported.length > 0)
        problems.push({ file, code: "not_in_report" });
      return { student, tries };
    });
    // The report judges. A hand-in adds the words of a try, and of the question as it was asked.
    const reported = this.#reported.map(({ student, tries }) => {
      const own = handed.find((each) => each.student === student)?.tries ?? [];
      const withWords = (each: Given): Given => {
        const { stem, said, why } =
          own.find(({ id, isRight }) => id === each.id && isRight === each.isRight) ?? each;
        return { ...each, stem, said, why };
      };
      return { student, tries: tries.map(withWords) };
    });
    return { attempts: [...reported, ...handed], problems };
  }

  add(file: string, bytes: Uint8Array, isUnpacked = false): void {
    this.refuse(file, this.#read(file, bytes, isUnpacked));
  }

  refuse(file: string, code: Code, found?: string): void {
    if (code) this.#problems.push({ file, code, found });
  }

  #read(file: string, bytes: Uint8Array, isUnpacked: boolean): Code {
    const isZip = startsWith(bytes, "PK");
    if (!isZip && bytes.length > LARGEST_PACKAGE) return "too_large";
    const handIn = isZip ? "not_hand_in" : readHandIn(strFromU8(bytes));
    if (typeof handIn !== "string") return this.#addHandIn(file, handIn);
    if (handIn !== "not_hand_in") return handIn;
    const course = bytes.length > LARGEST_PACKAGE ? "not_package" : readPackage(bytes);
    if (typeof course !== "string") return this.#addPackage(course, isUnpacked);
    if (course !== "not_package") return course;
    const readProse = proseReader.value;
    if (!readProse && !isZip) return "no_reader";
    const report = readReportFile(bytes, outline.questionIds, readProse ?? readText);
    if (report.problems[0]?.code !== "not_report") return this.#addReport(file, report);
    return isZip && !isUnpacked ? this.#unpack(file, bytes) : "unknown";
  }

  /** Whether these facts have come up before. */
  #repeats(...facts: unknown[]): boolean {
    const { size } = this.#seen;
    return this.#seen.add(JSON.stringify(facts, withSortedKeys)).size === size;
  }

  /** Among submissions, or a second time, it is a student's who uploaded the wrong file. */
  #addPackage({ figures }: Course, isUnpacked: boolean): Code {
    const { questions = "", tasks = "" } = figures.quiz ?? {};
    this.questionTexts.add(questions);
    for (const [name, prompt] of readTasks(tasks).prompts)
      this.prompts.set(taskId(name, prompt.trim()), prompt);
    this.files++;
    return this.#repeats(figures) || isUnpacked ? "is_package" : undefined;
  }

  #addReport(file: string, { attempts, absent, problems }: Report): undefined {
    for (const problem of problems) this.#problems.push({ file, ...problem });
    if (problems.some(({ code }) => code === "no_ids" || code === "no_results")) return;
    // Where a question has each student's own numbers, its chapter's check is only practice.
    const ids = new Set(attempts.flatMap(({ tries }) => tries.map(({ id }) => id)));
    for (const { student, name, tries } of attempts) {
      const graded = tries.filter(({ id }) => !ids.has(variedId(id)));
      this.#reported.push({ student, key: keyOf(name), tries: givenInReport(graded, name) });
    }
    this.#absent.set(String(attempts.map(({ student }) => student)), absent);
    this.files++;
  }

  /** Two hand-ins under one name may be of two students, so both count, and the teacher is told. */
  #addHandIn(file: string, handIn: HandIn): Code {
    const { student, title, time } = handIn;
    const key = keyOf(student.name);
    if (this.#repeats({ ...handIn, time: key ? "" : time })) return "repeated";
    if (!this.#repeats("title", title) && this.#handed.length > 0)
      this.refuse(file, "other_title", title);
    this.#handed.push({ file, key, tries: givenInHandIn(handIn, student.name.trim() || file) });
    this.files++;
    const isCopy = student.seed && this.#repeats(student.seed, time);
    return key && this.#repeats("name", key) ? "same_name" : isCopy ? "same_work" : undefined;
  }

  /** Moodle and Canvas download all the submissions as one ZIP. */
  #unpack(file: string, zip: Uint8Array): Code {
    const listed = listZip(zip);
    if (typeof listed === "string") return listed;
    if (totalSize(listed) > LARGEST_ARCHIVE) return "too_large";
    const entries = listed.filter(({ name }) => !CLUTTER.test(name));
    // A document or a spreadsheet is a ZIP too, and its parts mean nothing to a teacher.
    if (!entries.some(({ name }) => /\.html?$/i.test(name))) return "unknown";
    const contents = unpack(zip, entries);
    for (const [at, { name }] of entries.entries()) {
      const bytes = contents[at];
      if (bytes) this.add(`${file}/${name}`, bytes, true);
      else this.refuse(`${file}/${name}`, "damaged");
    }
    return undefined;
  }
}
