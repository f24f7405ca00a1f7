// What a teacher decides about a class's work. docs/formats.md describes the saved file.

import * as v from "valibot";
import { WEIGHTS } from "../../quiz/weights.ts";

const FORMAT = "posenc-marking";
const VERSION = 1;

const share = v.pipe(v.number(), v.minValue(0), v.maxValue(1));

const MarkingSchema = v.object({
  /** By `markKey`. `share` is of the question's weight, so it follows a change of weight. */
  marks: v.record(
    v.string(),
    v.object({ share: v.optional(share), comment: v.optional(v.string()) }),
  ),
  /** By question id. */
  weights: v.record(v.string(), v.pipe(v.number(), v.minValue(0), v.maxValue(WEIGHTS.max))),
  /** By `answerKey`: the share that this answer earns, whatever the key says. Null leaves it to the key. */
  keys: v.record(v.string(), v.nullable(share)),
  /** By submission id: when the teacher picked it. A student's last pick counts. */
  picked: v.record(v.string(), v.number()),
  removed: v.record(v.string(), v.boolean()),
  /** By submission id: the key of the student whose it is, where names do not settle that. */
  owners: v.record(v.string(), v.string()),
});
const SavedSchema = v.object({ title: v.string(), ...MarkingSchema.entries });

export type Marking = v.InferOutput<typeof MarkingSchema>;
export type SavedMarking = v.InferOutput<typeof SavedSchema>;
export type Mark = Marking["marks"][string];

export const NO_MARKING: Marking = {
  marks: {},
  weights: {},
  keys: {},
  picked: {},
  removed: {},
  owners: {},
};

/** Entries are only ever replaced, so two tabs can each write theirs. An untouched table keeps its identity. */
export const merged = (marking: Marking, changes: Partial<Marking>): Marking =>
  Object.fromEntries(
    (Object.keys(NO_MARKING) as (keyof Marking)[]).map((name) => [
      name,
      changes[name] ? { ...marking[name], ...changes[name] } : marking[name],
    ]),
  ) as Marking;

export const writeMarking = (title: string, marking: Marking): string =>
  JSON.stringify({ format: FORMAT, version: VERSION, title, ...marking }, null, 1);

export function readMarking(text: string): SavedMarking | "unknown" | "damaged" | "newer" {
  if (!text.includes(`"${FORMAT}"`)) return "unknown";
  try {
    const { version, ...saved } = JSON.parse(text.trim());
    if (version > VERSION) return "newer";
    return version === VERSION ? v.parse(SavedSchema, saved) : "damaged";
  } catch {
    return "damaged";
  }
}
