import * as v from "valibot";
import type { Progress } from "../progress.ts";

// Version 1 was kept in localStorage. Version 2 is in IndexedDB, and only adds fields.
const VERSION = 2;

const response = { picks: v.array(v.string()), text: v.string() };

const answer = {
  ...response,
  correct: v.optional(v.boolean()),
  first: v.optional(v.boolean()),
  credit: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1))),
  firstTry: v.optional(v.object(response)),
  at: v.optional(v.number()),
  elsewhere: v.optional(v.string()),
  otherTexts: v.optional(v.array(v.string())),
};

const SavedProgress = v.object({
  version: v.picklist([1, 2]),
  answers: v.record(
    v.string(),
    v.object({ ...answer, answers: v.optional(v.record(v.string(), v.object(answer))) }),
  ),
});

export const writeProgress = (progress: Progress): string =>
  JSON.stringify({ version: VERSION, answers: Object.fromEntries(progress) });

export function readProgress(saved: string): Progress | "damaged" | "newer" {
  try {
    const content = JSON.parse(saved);
    if (content.version > VERSION) return "newer";
    return new Map(Object.entries(v.parse(SavedProgress, content).answers));
  } catch {
    return "damaged";
  }
}
