import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import type { View } from "../../formats/course.ts";
import type { Answer, Progress } from "../../quiz/progress.ts";
import type { Response } from "../../quiz/questions.ts";
import { decodeBase64, encodeBase64Url } from "../../support/base64.ts";
import { fingerprint } from "../../support/fingerprint.ts";

// "P2:", then four parts that each end in "~": records, marks, responses and the view. A record is
// five characters for a question's id and one for its verdicts. Verdicts and marks come first and
// are never worked out again, so a cut or a rounded number cannot turn a right answer wrong.
// Version 1 has only records and responses.

const PREFIX = "P2:";
/** Of 4,096. The rest is for the padding that makes an LMS send the same state again. */
const LONGEST = 4094;
const KEY_LENGTH = 5;
/** Up to this long, a pick is an id. A longer one is a task's text, and may have to give way. */
const LONGEST_ID = 40;
const VERDICTS = [undefined, false, true];

/** With the lesson's own, the records of this many questions still fit. */
export const MOST_SCORM_QUESTIONS = 500;

const keyOf = (id: string) => fingerprint(id, KEY_LENGTH);

const recordOf = ([id, { first, correct }]: [string, Answer]) =>
  keyOf(id) + (3 * VERDICTS.indexOf(first) + VERDICTS.indexOf(correct));

/** What is kept besides the answers. */
interface Extras {
  isHandedIn?: boolean;
  view?: View;
}

interface Marks {
  isHandedIn?: boolean;
  /** Partial credit, one for each record. */
  credits?: number[];
}

const pack = (content: unknown) => encodeBase64Url(deflateSync(strToU8(JSON.stringify(content))));

/** `empty` for a part that is empty, and undefined for one that is damaged. */
function unpack<Content>(packed: string, empty: Content): Content | undefined {
  try {
    return packed ? JSON.parse(strFromU8(inflateSync(decodeBase64(packed)))) : empty;
  } catch {
    return undefined;
  }
}

/** The first that fits of ever shorter forms, each made without its texts that are too long. */
function fitted(room: number, texts: string[], form: (allowed: number) => unknown) {
  const longest = Math.max(0, ...texts.map(({ length }) => length));
  // No text compresses to a fiftieth, and trying would only be slow.
  let allowed = Math.min(longest, 50 * LONGEST);
  for (; allowed >= 0; allowed = Math.min(allowed - 1, Math.floor(allowed * 0.7))) {
    const packed = pack(form(allowed));
    if (packed.length <= room) return { packed, isWhole: allowed === longest };
  }
  return { packed: "", isWhole: false };
}

/** A figure with a setting that is too long is left out whole, since the others may depend on it. */
function packView(room: number, view: View): string {
  const figures = Object.entries(view.figures);
  const texts = figures.map(([, settings]) => JSON.stringify(settings));
  return fitted(room, texts, (allowed) => ({
    ...view,
    figures: Object.fromEntries(figures.filter((_, at) => (texts[at]?.length ?? 0) <= allowed)),
  })).packed;
}

const listed = ({ text, picks }: Response, allowed: number) => [
  text.length > allowed ? "" : text,
  ...picks.map((pick) => (pick.length > Math.max(allowed, LONGEST_ID) ? "" : pick)),
];

function unlisted(list: unknown[]): Response {
  const [text = "", ...picks] = list.map(String);
  return { picks, text };
}

/** Where the answers do not fit, the longest typed texts are left out, and `isWhole` is false. */
export function writeSuspendData(
  progress: Progress,
  { isHandedIn, view }: Extras = {},
): { data: string; isWhole: boolean } {
  const answers = [...progress.values()];
  const credits = answers.map(({ credit = 0 }) => credit);
  const marks: Marks = { isHandedIn, credits };
  const grades = `${PREFIX}${[...progress].map(recordOf).join("")}~${isHandedIn || credits.some(Boolean) ? pack(marks) : ""}~`;
  const room = LONGEST - grades.length - "~~".length;
  const { packed, isWhole } = fitted(
    room,
    answers.flatMap(({ text, picks, firstTry }) => [text, ...picks, firstTry?.text ?? ""]),
    (allowed) =>
      answers.map(({ firstTry, ...answer }) => [
        ...listed(answer, allowed),
        ...(firstTry ? [listed(firstTry, allowed)] : []),
      ]),
  );
  const data = `${grades}${packed}~${view ? packView(room - packed.length, view) : ""}~`;
  return { data: data.slice(0, LONGEST), isWhole };
}

/** All that can be recovered for the questions with these ids. */
export function readSuspendData(
  data: string,
  ids: readonly string[],
): Extras & { progress: Progress; problem?: "cut" | "newer" } {
  const version = Number(/^P(\d+):/.exec(data)?.[1]);
  if (version !== 1 && version !== 2)
    return { progress: new Map(), problem: version > 2 ? "newer" : "cut" };
  const parts = data.slice(PREFIX.length).split("~");
  if (version === 1) parts.splice(1, 0, "");
  // A part is whole only if its closing sign came back.
  const part = <Content>(at: number, empty: Content) =>
    at + 1 < parts.length ? unpack(parts[at] ?? "", empty) : undefined;
  const marks = part<Marks>(1, {});
  const responses = part<unknown[][]>(2, []);
  const view = part<View | undefined>(3, undefined);
  const idOf = new Map(ids.map((id) => [keyOf(id), id]));
  const progress = new Map<string, Answer>();
  for (const [index, record] of (parts[0]?.match(/.{6}/g) ?? []).entries()) {
    const [id, verdicts] = [idOf.get(record.slice(0, KEY_LENGTH)), Number(record[KEY_LENGTH])];
    const response = [responses?.[index] ?? []].flat();
    const firstTry = Array.isArray(response.at(-1)) ? unlisted(response.pop() as []) : undefined;
    if (id && verdicts < 9)
      progress.set(id, {
        ...unlisted(response),
        firstTry,
        first: VERDICTS[Math.floor(verdicts / 3)],
        correct: VERDICTS[verdicts % 3],
        credit: Number(marks?.credits?.[index]) || undefined,
      });
  }
  return {
    progress,
    isHandedIn: marks?.isHandedIn || undefined,
    view: view?.page && view.figures ? view : undefined,
    problem: marks && responses ? undefined : "cut",
  };
}
