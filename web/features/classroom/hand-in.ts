import { strFromU8, strToU8 } from "fflate";
import * as v from "valibot";
import type { ExperimentOptions } from "../../engine/types.ts";
import { decodeBase64, encodeBase64Url } from "../../support/base64.ts";
import type { Answer } from "../quiz/progress.ts";
import type { Question } from "../quiz/questions.ts";

const VERSION = 1;
const OPENING = '<script type="application/json" id="posenc-hand-in">';

interface Written {
  /** The points that it is worth. Files of release 0.1.0 have none, which stands for 1. */
  weight?: number;
  /** Something was written, on another device than the one that made this file. */
  isElsewhere?: boolean;
}

/**
 * One question of the assignment. `first` is absent if it was never answered. The response that
 * counts is `firstTryOf` it, which in graded mode is the one that was handed in.
 */
export interface HandedAnswer extends Written, Omit<Answer, "at" | "elsewhere" | "otherTexts"> {
  id: string;
  kind: Question["kind"];
  /** Empty for a teacher's own question. */
  chapter: string;
  /** As this student was asked it, with any TeX and HTML: never to be trusted as markup. */
  stem: string;
  /** The first try as plain text, and the feedback that is for this very answer. */
  said?: string;
  why?: string;
  /** What the picks refer to, so that they can be graded again by a corrected key. */
  options?: { id: string; text: string }[];
  pairs?: { prompt: string; match: string }[];
}

/** Where a model's training ended. */
export interface Final {
  step: number;
  accuracy: number;
  loss: number;
}

/** One entrant on one seed. An `entrantRun` job with this plan ends on the same numbers. */
export interface HandedRun {
  label: string;
  plan: { options: ExperimentOptions & { length: number }; steps: number };
  final: Final;
}

export interface HandedExperiment extends Written {
  id: string;
  stem: string;
  /** The figure that ran it, and its settings as in a link. */
  figure: string;
  settings: Record<string, string>;
  /** In words. `guess` is its letter, where it was one of the figure's three. */
  prediction: string;
  guess?: string;
  conclusion: string;
  isDone: boolean;
  /** Empty if it was not run to the end. */
  runs: HandedRun[];
}

export interface HandedImplementation extends Written {
  id: string;
  stem: string;
  /** What the checker said of the last table or of the code, in words. Empty if there was none. */
  verdict: string;
  /** For an exercise of the workbench: untrusted code, and what its run found, as `findingOf` gives it. */
  code?: string;
  finding?: string;
  isDone: boolean;
}

export interface HandIn {
  title: string;
  language: string;
  /** ISO 8601, by the student's clock. */
  time: string;
  /** `seed` is there if the assignment differs by student. */
  student: { name: string; email?: string; seed?: number };
  /** The weighted points of the questions that the page grades, which essays and tasks are not. */
  score: { points: number; total: number };
  answers: HandedAnswer[];
  experiments: HandedExperiment[];
  implementations: HandedImplementation[];
}

export type HandInProblem = "not_hand_in" | "damaged" | "newer";

const [text, number, flag] = [v.string(), v.number(), v.boolean()];
const response = { picks: v.array(text), text };
const weight = v.optional(v.pipe(number, v.gtValue(0)));
const task = { weight, id: text, stem: text, isDone: flag };

const HandInSchema = v.object({
  title: text,
  language: text,
  time: text,
  student: v.object({ name: text, email: v.optional(text), seed: v.optional(number) }),
  score: v.object({ points: number, total: number }),
  answers: v.array(
    v.object({
      ...response,
      id: text,
      kind: text,
      chapter: text,
      stem: text,
      said: v.optional(text),
      why: v.optional(text),
      weight,
      options: v.optional(v.array(v.object({ id: text, text }))),
      pairs: v.optional(v.array(v.object({ prompt: text, match: text }))),
      first: v.optional(flag),
      correct: v.optional(flag),
      credit: v.optional(number),
      firstTry: v.optional(v.object(response)),
    }),
  ),
  experiments: v.array(
    v.object({
      ...task,
      figure: text,
      settings: v.record(text, text),
      prediction: text,
      guess: v.optional(text),
      conclusion: text,
      runs: v.array(
        v.object({
          label: text,
          plan: v.object({ options: v.object({ scheme: text, length: number }), steps: number }),
          final: v.object({ step: number, accuracy: number, loss: number }),
        }),
      ),
    }),
  ),
  implementations: v.array(
    v.object({ ...task, verdict: text, code: v.optional(text), finding: v.optional(text) }),
  ),
});

/** The numbers that a hand-in keeps of an `entrantRun` job's last snapshot. */
export function finalOf({ curve }: { curve: readonly Final[] }): Final {
  const { step = 0, accuracy = 0, loss = 0 } = curve.at(-1) ?? {};
  return { step, accuracy, loss };
}

/**
 * `page` is the HTML that a person reads. The data joins it as JSON, which no browser runs or shows.
 * If it `isSealed`, the marks cannot be read in the file's text either. That is no encryption.
 */
export function writeHandIn(handIn: HandIn, page: string, isSealed = false): string {
  const content = isSealed ? { sealed: encodeBase64Url(strToU8(JSON.stringify(handIn))) } : handIn;
  const data = JSON.stringify({ version: VERSION, ...content }).replace(
    /[<\x7f-\uffff]/g,
    (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  return page.replace(/(<\/body>\s*<\/html>\s*)?$/, (end) => `${OPENING}${data}</script>${end}`);
}

export function readHandIn(file: string): HandIn | HandInProblem {
  // posenc's own script holds the opening too, but with no data after it.
  const start = file.lastIndexOf(`${OPENING}{`);
  if (start < 0) return "not_hand_in";
  try {
    const data = file.slice(start + OPENING.length, file.indexOf("</script>", start));
    const { version, sealed, ...open } = JSON.parse(data);
    if (version > VERSION) return "newer";
    const handIn = sealed ? JSON.parse(strFromU8(decodeBase64(sealed))) : open;
    return version === VERSION && v.is(HandInSchema, handIn) ? (handIn as HandIn) : "damaged";
  } catch {
    return "damaged";
  }
}
