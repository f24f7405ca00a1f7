import { strFromU8, unzipSync } from "fflate";
import { startsWith } from "../../formats/bytes.ts";
import { type HandedExperiment, type HandIn, readHandIn } from "../../formats/hand-in.ts";
import { LARGEST_PACKAGE, readPackage } from "../../formats/read-package.ts";
import { type Interaction, type ReportProblem, readReportFile } from "../../formats/report/read.ts";
import type { Attempt } from "../../quiz/first-tries.ts";
import type { Response } from "../../quiz/questions.ts";

/** Of an archive of hand-ins, and of all that it unpacks to. */
export const LARGEST_ARCHIVE = 400_000_000;
/** Folders, and what macOS and Windows leave in them. */
const CLUTTER = /\/$|(^|\/)(__MACOSX\/|\.|Thumbs\.db$)/;

/** An answer from a report, which has only `response`, or from a hand-in. */
export interface Given extends Interaction {
  name: string;
  entered?: Response;
  /** As this student saw it. It is the student's text. */
  stem?: string;
  /** It had numbers of this student's own. */
  isVaried?: boolean;
  prediction?: string;
  experiment?: HandedExperiment;
}

export interface FileProblem extends Partial<Omit<ReportProblem, "code">> {
  file: string;
  code:
    | ReportProblem["code"]
    | "unknown"
    | "damaged"
    | "newer"
    | "too_large"
    | "repeated"
    | "same_name";
}

/** In a report, a question's id may have words before it, or `_varied` after. */
function givenIn({ id, ...interaction }: Interaction, name: string): Given {
  const isVaried = id.endsWith("_varied");
  const parts = id.split("_");
  const own = parts.at(isVaried ? -2 : -1) ?? id;
  const stem = parts.length > 1 && !isVaried ? `${parts[0]?.replaceAll("-", " ")}…` : undefined;
  return { ...interaction, id: own, name, isVaried, stem };
}

/** A report gives an experiment's prediction an entry of its own, before or after the conclusion. */
function withPredictions(tries: Given[]): Given[] {
  const latest = (id: string) => tries.findLast((each) => each.id === id)?.response;
  return tries.map((each) => {
    const id = each.id.replace(/\.prediction$/, "");
    return id.startsWith("experiment")
      ? { ...each, id, response: latest(id), prediction: latest(`${id}.prediction`) }
      : each;
  });
}

function givenBy({ answers, experiments, implementations }: HandIn, name: string) {
  const answered = answers.flatMap((answer): Given[] => {
    const { id, stem, first, firstTry, text } = answer;
    if (answer.kind === "essay") return text.trim() ? [{ id, stem, name, response: text }] : [];
    const entered = firstTry ?? (answer.correct === first ? answer : undefined);
    return first === undefined ? [] : [{ ...givenIn({ id, isRight: first }, name), stem, entered }];
  });
  const run = experiments
    .filter(({ prediction, conclusion, runs }) => prediction || conclusion || runs.length > 0)
    .map((experiment) => {
      const { id, stem, prediction, conclusion } = experiment;
      return { id, stem, name, prediction, response: conclusion, experiment };
    });
  const checked = implementations
    .filter(({ verdict }) => verdict)
    .map(({ id, stem, verdict, isDone }) => ({
      id,
      stem,
      name,
      response: verdict,
      isRight: isDone,
    }));
  return [...answered, ...run, ...checked];
}

/** All that a teacher has opened. A file that cannot be used is named, and spoils no other. */
export class Collection {
  readonly attempts: Attempt<Given>[] = [];
  readonly problems: FileProblem[] = [];
  /** The teacher's own questions in each package, as text. */
  readonly questionTexts = new Set<string>();
  /** How many files were used. */
  files = 0;
  absent = 0;
  readonly #names = new Set<string>();
  readonly #handIns = new Set<string>();

  add(file: string, bytes: Uint8Array, isUnpacked = false): void {
    const code = this.#read(file, bytes, isUnpacked);
    if (code) this.problems.push({ file, code });
  }

  #read(file: string, bytes: Uint8Array, isUnpacked: boolean): FileProblem["code"] | undefined {
    const isZip = startsWith(bytes, "PK");
    if (!isZip && bytes.length > LARGEST_PACKAGE) return "too_large";
    const handIn = isZip ? "not_hand_in" : readHandIn(strFromU8(bytes));
    if (typeof handIn !== "string") return this.#addHandIn(file, handIn);
    if (handIn !== "not_hand_in") return handIn;
    const course = bytes.length > LARGEST_PACKAGE ? "not_package" : readPackage(bytes);
    if (typeof course !== "string") {
      this.questionTexts.add(course.figures.quiz?.questions ?? "");
      this.files++;
      return undefined;
    }
    if (course !== "not_package") return course;
    const { attempts, absent, problems } = readReportFile(bytes);
    if (problems[0]?.code === "not_report")
      return isZip && !isUnpacked ? this.#unpack(file, bytes) : "unknown";
    for (const problem of problems) this.problems.push({ file, ...problem });
    if (problems.some(({ code }) => code === "no_ids" || code === "no_results")) return undefined;
    for (const { student, name, tries } of attempts) {
      this.attempts.push({
        student,
        tries: withPredictions(tries.map((each) => givenIn(each, name))),
      });
      this.#names.add(name);
    }
    this.absent += absent;
    this.files++;
    return undefined;
  }

  /** Two hand-ins under one name may be of two students, so both count, and the teacher is told. */
  #addHandIn(file: string, handIn: HandIn): FileProblem["code"] | undefined {
    const student = JSON.stringify({ ...handIn, time: handIn.student.name ? "" : handIn.time });
    const name = handIn.student.name.trim() || file;
    if (this.#handIns.has(student)) return "repeated";
    this.#handIns.add(student);
    this.attempts.push({ student: `${this.#handIns.size}`, tries: givenBy(handIn, name) });
    this.files++;
    if (handIn.student.name && this.#names.has(name)) return "same_name";
    this.#names.add(name);
    return undefined;
  }

  /** Moodle and Canvas download all the submissions as one ZIP. */
  #unpack(file: string, zip: Uint8Array): FileProblem["code"] | undefined {
    let room = LARGEST_ARCHIVE;
    try {
      const inside = unzipSync(zip, {
        filter: ({ name, originalSize }) => {
          room -= originalSize;
          return room >= 0 && !CLUTTER.test(name);
        },
      });
      if (room < 0) return "too_large";
      // A document or a spreadsheet is a ZIP too, and its parts mean nothing to a teacher.
      if (!Object.keys(inside).some((name) => /\.html?$/i.test(name))) return "unknown";
      for (const [name, bytes] of Object.entries(inside)) this.add(`${file}/${name}`, bytes, true);
    } catch {
      return "damaged";
    }
    return undefined;
  }
}
