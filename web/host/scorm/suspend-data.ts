import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import type { Answer, Progress } from "../../quiz/progress.ts";
import { decodeBase64, encodeBase64Url } from "../../support/base64.ts";
import { fingerprint } from "../../support/fingerprint.ts";

// "P1:", a record for each question touched, "~", the responses, "~". A record is five characters
// for the question's id and one for its verdicts. Verdicts come first and are never worked out
// again, so a cut or a rounded number cannot turn a right answer wrong.

const PREFIX = "P1:";
const LONGEST = 4096;
const KEY_LENGTH = 5;
const VERDICTS = [undefined, false, true];

/** With the lesson's own, the records of this many questions still fit. */
export const MOST_SCORM_QUESTIONS = 500;

const keyOf = (id: string) => fingerprint(id, KEY_LENGTH);

const recordOf = ([id, { first, correct }]: [string, Answer]) =>
  keyOf(id) + (3 * VERDICTS.indexOf(first) + VERDICTS.indexOf(correct));

/** Where all does not fit, the longest typed texts are left out, and `isWhole` is false. */
export function writeSuspendData(progress: Progress): { data: string; isWhole: boolean } {
  const records = PREFIX + [...progress].map(recordOf).join("");
  const answers = [...progress.values()];
  const longest = Math.max(0, ...answers.map(({ text }) => text.length));
  for (
    let allowed = longest;
    allowed >= 0;
    allowed = Math.min(allowed - 1, Math.floor(allowed * 0.7))
  ) {
    const responses = answers.map(({ picks, text }) => [
      text.length > allowed ? "" : text,
      ...picks,
    ]);
    const data = `${records}~${encodeBase64Url(deflateSync(strToU8(JSON.stringify(responses))))}~`;
    if (data.length <= LONGEST) return { data, isWhole: allowed === longest };
  }
  return { data: `${records.slice(0, LONGEST - 2)}~~`, isWhole: false };
}

function responsesIn(packed: string): string[][] | undefined {
  try {
    const responses = packed ? JSON.parse(strFromU8(inflateSync(decodeBase64(packed)))) : [];
    return responses.map((response: unknown[]) => response.map(String));
  } catch {
    return undefined;
  }
}

/** All that can be recovered for the questions with these ids. */
export function readSuspendData(
  data: string,
  ids: readonly string[],
): { progress: Progress; problem?: "cut" | "newer" } {
  if (!data.startsWith(PREFIX))
    return { progress: new Map(), problem: /^P\d+:/.test(data) ? "newer" : "cut" };
  const [records = "", packed = "", end] = data.slice(PREFIX.length).split("~");
  const responses = end === undefined ? undefined : responsesIn(packed);
  const idOf = new Map(ids.map((id) => [keyOf(id), id]));
  const progress = new Map<string, Answer>();
  for (const [index, record] of (records.match(/.{6}/g) ?? []).entries()) {
    const [id, verdicts] = [idOf.get(record.slice(0, KEY_LENGTH)), Number(record[KEY_LENGTH])];
    const [text = "", ...picks] = responses?.[index] ?? [];
    if (id && verdicts < 9)
      progress.set(id, {
        picks,
        text,
        first: VERDICTS[Math.floor(verdicts / 3)],
        correct: VERDICTS[verdicts % 3],
      });
  }
  return { progress, problem: responses ? undefined : "cut" };
}
