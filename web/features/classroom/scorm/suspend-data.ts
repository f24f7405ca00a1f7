import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import type { View } from "../../../runtime/course.ts";
import { decodeBase64, encodeBase64Url } from "../../../support/base64.ts";
import { fingerprint } from "../../../support/fingerprint.ts";
import type { Answer, Progress } from "../../quiz/progress.ts";
import type { Response } from "../../quiz/questions.ts";
import { ANY_TEXT, fingerprintOf, standInFor } from "../../quiz/work/merge.ts";

// "P3:", then parts that each end in "~". A record is five characters for a question's id and one
// for its verdicts. Verdicts and marks come first and are never worked out again, so a cut or a
// rounded number cannot turn a right answer wrong. docs/formats.md describes each part.

const VERSION = 3;
const PARTS = {
  1: ["records", "responses"],
  2: ["records", "marks", "responses", "view"],
  3: ["attempt", "records", "marks", "responses", "dates", "view"],
} as const;

type Part = (typeof PARTS)[typeof VERSION][number];

const LONGEST = 4096;
const KEY_LENGTH = 5;
/** Up to this long, a pick is an id or a prediction. A longer one is a task's settings, and may give way. */
const LONGEST_PICK = 250;
/** A shorter text takes less room than its fingerprint. */
const SHORTEST_TEXT = 9;
const VERDICTS = [undefined, false, true];

/** With the lesson's own, the records of this many questions still fit. */
export const MOST_SCORM_QUESTIONS = 500;

/** Finds a state among other text. */
export const STATE_PATTERN = /\bP\d+:[\w-]*~[\w~.-]*/;

/** A view, and when the student had it. */
export type DatedView = View & { at?: number };

/** What is kept besides the answers. */
export interface Extras {
  /** Names the device's copy of this attempt. */
  attempt?: string;
  isHandedIn?: boolean;
  view?: DatedView;
}

interface Marks {
  isHandedIn?: boolean;
  /** Partial credit, one for each record. */
  credits?: number[];
}

const keyOf = (id: string) => fingerprint(id, KEY_LENGTH);

const recordOf = ([id, { first, correct }]: [string, Answer]) =>
  keyOf(id) + (3 * VERDICTS.indexOf(first) + VERDICTS.indexOf(correct));

const pack = (content: unknown) => encodeBase64Url(deflateSync(strToU8(JSON.stringify(content))));

/** `empty` for a part that is empty, and undefined for one that is damaged. */
function unpack<Content>(packed: string, empty: Content): Content | undefined {
  try {
    return packed ? JSON.parse(strFromU8(inflateSync(decodeBase64(packed)))) : empty;
  } catch {
    return undefined;
  }
}

/**
 * Packs as many of the items whole as fit, the smallest first. `form` gets those that are left out.
 * Undefined if there is no room even without any.
 */
function fitted<Item>(
  room: number,
  items: Item[],
  sizeOf: (item: Item) => number,
  form: (leftOut: Set<Item>) => unknown,
): { packed: string; leftOut: Set<Item> } | undefined {
  const bySize = items.toSorted((a, b) => sizeOf(a) - sizeOf(b));
  // No text compresses to a fiftieth, and trying would only be slow.
  let [fewest, most] = [0, bySize.filter((item) => sizeOf(item) < 50 * LONGEST).length];
  let best: ReturnType<typeof fitted<Item>>;
  for (let count = most; fewest <= most; count = Math.ceil((fewest + most) / 2)) {
    const leftOut = new Set(bySize.slice(count));
    const packed = pack(form(leftOut));
    if (packed.length > room) most = count - 1;
    else [best, fewest] = [{ packed, leftOut }, count + 1];
  }
  return best;
}

/** A figure with a setting that is too long is left out whole, since the others may depend on it. */
function packView(room: number, view: DatedView): string {
  const figures = Object.entries(view.figures);
  const form = (leftOut: Set<unknown>) => ({
    ...view,
    figures: Object.fromEntries(figures.filter((each) => !leftOut.has(each))),
  });
  return fitted(room, figures, (each) => JSON.stringify(each).length, form)?.packed ?? "";
}

/** The texts of an answer that may have to be left out. */
const textsOf = ({ text, picks, firstTry }: Answer): string[] => [
  ...[text, firstTry?.text ?? ""].filter(({ length }) => length >= SHORTEST_TEXT),
  ...picks.filter(({ length }) => length > LONGEST_PICK),
];

/** The text or its fingerprint, the picks, and then the same of a first try that was retried. */
function listed({ text, picks, firstTry, elsewhere }: Answer, leftOut: Set<string>): unknown[] {
  const absent = elsewhere ?? (leftOut.has(text) ? fingerprintOf(text) : undefined);
  return [
    absent ? { elsewhere: absent } : text,
    ...picks.map((pick) =>
      pick.length > LONGEST_PICK && leftOut.has(pick) ? standInFor(pick) : pick,
    ),
    ...(firstTry && !leftOut.has(firstTry.text) ? [listed(firstTry, leftOut)] : []),
  ];
}

function unlisted([text = "", ...picks]: unknown[]): Response & Pick<Answer, "elsewhere"> {
  const { elsewhere } = Object(text);
  return { picks: picks.map(String), text: elsewhere ? "" : String(text), elsewhere };
}

/** Where the answers do not fit, the longest texts are left out, and `isWhole` is false. */
export function writeSuspendData(
  progress: Progress,
  { attempt = "", isHandedIn, view }: Extras = {},
): { data: string; isWhole: boolean } {
  const answers = [...progress.values()];
  const credits = answers.map(({ credit = 0 }) => credit);
  const marks: Marks = { isHandedIn, credits };
  const parts: Record<Part, string> = {
    attempt,
    records: [...progress].map(recordOf).join(""),
    marks: isHandedIn || credits.some(Boolean) ? pack(marks) : "",
    // Each date is given from the one before, which takes fewer digits.
    dates: pack(answers.map(({ at = 0 }, index) => at - (answers[index - 1]?.at ?? 0))),
    responses: "",
    view: "",
  };
  const written = () => `P${VERSION}:${PARTS[VERSION].map((part) => `${parts[part]}~`).join("")}`;
  const room = () => LONGEST - written().length;
  // With hundreds of answers, their dates would take the room of the answers themselves.
  if (parts.dates.length > room() / 4) parts.dates = "";
  const responses = fitted(
    room(),
    [...new Set(answers.flatMap(textsOf))],
    ({ length }) => length,
    (leftOut) => answers.map((answer) => listed(answer, leftOut)),
  );
  parts.responses = responses?.packed ?? "";
  parts.view = view ? packView(room(), view) : "";
  return { data: written().slice(0, LONGEST), isWhole: responses?.leftOut.size === 0 };
}

/** All that can be recovered for the questions with these ids. */
export function readSuspendData(
  data: string,
  ids: readonly string[],
): Extras & { progress: Progress; problem?: "cut" | "newer" } {
  const version = Number(/^P(\d+):/.exec(data)?.[1]);
  const layout: readonly Part[] | undefined = PARTS[version as keyof typeof PARTS];
  if (!layout) return { progress: new Map(), problem: version > VERSION ? "newer" : "cut" };
  const pieces = data.slice("P3:".length).split("~");
  /** A part is whole only if its closing sign came back. One that this version lacks is empty. */
  const whole = (part: Part) => {
    const at = layout.indexOf(part);
    return at < 0 ? "" : at + 1 < pieces.length ? pieces[at] : undefined;
  };
  const unpacked = <Content>(part: Part, empty: Content) => unpack(whole(part) ?? "!", empty);
  const marks = unpacked<Marks>("marks", {});
  const responses = unpacked<unknown[][]>("responses", []);
  const dates = unpacked<number[]>("dates", []);
  const view = unpacked<DatedView | undefined>("view", undefined);
  const idOf = new Map(ids.map((id) => [keyOf(id), id]));
  const records = pieces[layout.indexOf("records")]?.match(/.{6}/g) ?? [];
  const progress = new Map<string, Answer>();
  let at = 0;
  for (const [index, record] of records.entries()) {
    const [id, verdicts] = [idOf.get(record.slice(0, KEY_LENGTH)), Number(record[KEY_LENGTH])];
    const response = [responses?.[index] ?? { elsewhere: ANY_TEXT }].flat();
    const firstTry = Array.isArray(response.at(-1)) ? unlisted(response.pop() as []) : undefined;
    at += Number(dates?.[index]) || 0;
    if (id && verdicts < 9)
      progress.set(id, {
        ...unlisted(response),
        firstTry,
        first: VERDICTS[Math.floor(verdicts / 3)],
        correct: VERDICTS[verdicts % 3],
        credit: Number(marks?.credits?.[index]) || undefined,
        at: at || undefined,
      });
  }
  return {
    progress,
    attempt: whole("attempt") || undefined,
    isHandedIn: marks?.isHandedIn || undefined,
    view: view?.page && view.figures ? view : undefined,
    problem: marks && responses ? undefined : "cut",
  };
}
