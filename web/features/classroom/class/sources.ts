// Reads the files that a teacher opens into plain values. A file that cannot be used is named, and
// spoils no other.

import { strFromU8 } from "fflate";
import { outline } from "../../../content/index.ts";
import { startsWith } from "../../../support/files/bytes.ts";
import { readText } from "../../../support/files/text.ts";
import {
  checksumTest,
  listZip,
  unpack,
  withoutImpossibleEntries,
} from "../../../support/files/zip.ts";
import { type HandIn, readHandIn } from "../hand-in.ts";
import { proseReader } from "../prose-reader.ts";
import { LARGEST_PACKAGE, readPackage } from "../read-package.ts";
import { type Report, type ReportProblem, readReportFile } from "../report/read.ts";
import type { Person } from "../report/table.ts";
import { readWorksheet, type Worksheet, type WorksheetProblem } from "../report/worksheet.ts";
import { readMarking, type SavedMarking } from "./marking.ts";

/** Of an archive of hand-ins, and of all that it unpacks to. */
export const LARGEST_ARCHIVE = 400_000_000;
/** The platform's ZIP, a teacher's around it, and a student's inside it. */
const DEEPEST = 3;
/** Folders, and what macOS and Windows leave in them. */
const CLUTTER = /\/$|(^|\/)(__MACOSX\/|\.|Thumbs\.db$)/;
/** How Moodle names a student's folder or file in “Download all submissions”. */
const SUBMISSION = /(?:^|\/)([^/_]*)_(\d+)_assignsubmission_/;
const PAGE_OR_ZIP = /\.(html?|zip)$/i;

export interface FileProblem {
  file: string;
  line?: number;
  found?: string;
  code:
    | ReportProblem["code"]
    | WorksheetProblem["code"]
    | "unknown"
    | "no_reader"
    | "not_hand_in"
    | "damaged"
    | "newer"
    | "too_large"
    | "repeated"
    | "same_work"
    | "other_title"
    | "other_marking"
    | "is_package";
}

/** `file` is a path through any ZIPs. `sender` is whose submission Moodle says that it is. */
export type Source = { file: string; sender?: Person } & (
  | { kind: "handIn"; handIn: HandIn }
  | { kind: "report"; report: Report }
  | { kind: "worksheet"; worksheet: Worksheet }
  | { kind: "package"; quiz: Record<string, string> }
  | { kind: "marking"; saved: SavedMarking }
  | ({ kind: "problem" } & FileProblem)
);

export const ofKind = <Kind extends Source["kind"]>(sources: readonly Source[], kind: Kind) =>
  sources.filter((each): each is Source & { kind: Kind } => each.kind === kind);

function placed(file: string): Pick<Source, "file" | "sender"> {
  const [, name = "", participant] = SUBMISSION.exec(file) ?? [];
  return participant ? { file, sender: { name, participant } } : { file };
}

export const refused = (file: string, code: FileProblem["code"]): Source[] => [
  { ...placed(file), kind: "problem", code },
];

/** Moodle and Canvas download all the submissions as one ZIP. */
function readArchive(file: string, archive: Uint8Array, depth: number, room: { bytes: number }) {
  const zip = listZip(archive) === "damaged" ? withoutImpossibleEntries(archive) : archive;
  const listed = listZip(zip);
  if (typeof listed === "string") return refused(file, listed);
  const entries = listed.filter(({ name }) => !CLUTTER.test(name));
  // A document or a spreadsheet is a ZIP too, and its parts mean nothing to a teacher.
  if (
    depth === DEEPEST ||
    !entries.some(({ name }) => PAGE_OR_ZIP.test(name) || SUBMISSION.test(name))
  )
    return refused(file, depth > 0 ? "not_hand_in" : "unknown");
  // The smallest go first, so a huge entry takes no other's room.
  const fitting = entries
    .toSorted((a, b) => a.size - b.size)
    .filter(({ size }) => {
      const fits = size <= Math.min(room.bytes, LARGEST_PACKAGE);
      if (fits) room.bytes -= size;
      return fits;
    });
  const contents = new Map(unpack(zip, fitting).map((bytes, at) => [fitting[at], bytes]));
  const isIntact = checksumTest(zip, listed);
  return entries.flatMap((entry) => {
    const [path, bytes] = [`${file}/${entry.name}`, contents.get(entry)];
    if (bytes && isIntact(entry, bytes)) return readSources(path, bytes, depth + 1, room);
    return refused(path, contents.has(entry) ? "damaged" : "too_large");
  });
}

function readTable(file: string, bytes: Uint8Array): Source[] | undefined {
  const named = (problems: Omit<FileProblem, "file">[]) =>
    problems.map((problem): Source => ({ file, kind: "problem", ...problem }));
  if (!proseReader.value && !startsWith(bytes, "PK")) return refused(file, "no_reader");
  const readProse = proseReader.value ?? readText;
  // The worksheet goes first: a report is known only by numbered headers, which a row can resemble.
  const { worksheet, problems } = readWorksheet(bytes, readProse) ?? {};
  if (problems)
    return worksheet
      ? [{ file, kind: "worksheet", worksheet }, ...named(problems)]
      : named(problems);
  const report = readReportFile(bytes, outline.questionIds, readProse);
  const codes = report.problems.map(({ code }) => code);
  if (codes.includes("not_report")) return undefined;
  if (codes.includes("no_ids") || codes.includes("no_results")) return named(report.problems);
  return [{ file, kind: "report", report }, ...named(report.problems)];
}

export function readSources(
  file: string,
  bytes: Uint8Array,
  depth = 0,
  room = { bytes: LARGEST_ARCHIVE },
): Source[] {
  const isZip = startsWith(bytes, "PK");
  if (!isZip && bytes.length > LARGEST_PACKAGE) return refused(file, "too_large");
  const text = isZip ? "" : strFromU8(bytes);
  const handIn = readHandIn(text);
  if (typeof handIn !== "string") return [{ ...placed(file), kind: "handIn", handIn }];
  if (handIn !== "not_hand_in") return refused(file, handIn);
  const course = bytes.length > LARGEST_PACKAGE ? "not_package" : readPackage(bytes);
  // What is in an archive came from students, so it never sets a key or a mark.
  if (typeof course !== "string")
    return depth > 0
      ? refused(file, "is_package")
      : [{ file, kind: "package", quiz: course.figures.quiz ?? {} }];
  if (course === "newer" || (course === "damaged" && !isZip)) return refused(file, course);
  if (depth > 0)
    return isZip ? readArchive(file, bytes, depth, room) : refused(file, "not_hand_in");
  const saved = readMarking(text);
  if (typeof saved !== "string") return [{ file, kind: "marking", saved }];
  if (saved !== "unknown") return refused(file, saved);
  return (
    readTable(file, bytes) ?? (isZip ? readArchive(file, bytes, 0, room) : refused(file, saved))
  );
}
