// A student's work has several copies: one in each open tab, one on each device and one in the
// LMS. No copy is ever written over another. They are merged, and a merge only adds.

import { fingerprint } from "../../../support/fingerprint.ts";
import { isSame } from "../../../support/same.ts";
import { type Answer, firstTryOf, type Progress } from "../progress.ts";

/** Stands for a text of which not even the fingerprint came back. */
export const ANY_TEXT = "?";

export const fingerprintOf = (text: string): string => fingerprint(text, 5);

/** For a task's settings that an LMS had no room for. As a query, it sets nothing. */
export const standInFor = (pick: string): string => `elsewhere=${fingerprintOf(pick)}`;

/** The answer, with the texts that an LMS had no room for, if the other copy has them. */
export function withTextsFrom(answer: Answer, other: Answer | undefined): Answer {
  if (!other) return answer;
  const { elsewhere, first, firstTry } = answer;
  const isBare = elsewhere === ANY_TEXT && !other.elsewhere;
  const found = [other.text, ...(other.otherTexts ?? [])].find(
    (text) => isBare || elsewhere === fingerprintOf(text),
  );
  const picks = answer.picks.map(
    (pick) => other.picks.find((own) => standInFor(own) === pick) ?? pick,
  );
  return {
    ...answer,
    ...(found !== undefined && { text: found, elsewhere: undefined }),
    picks: isBare ? other.picks : picks,
    firstTry: firstTry ?? (first === other.first ? other.firstTry : undefined),
  };
}

function mergeAnswer(recordedCopy: Answer, otherCopy: Answer): Answer {
  // Of two hand-ins, the one that was recorded first stands whole.
  if (recordedCopy.answers) return recordedCopy;
  const recorded = withTextsFrom(recordedCopy, otherCopy);
  const other = withTextsFrom(otherCopy, recordedCopy);
  const isOtherLater = (other.at ?? 0) > (recorded.at ?? 0);
  const [latest, replaced] = isOtherLater ? [other, recorded] : [recorded, other];
  const tried = recorded.first === undefined ? other : recorded;
  const { picks = [], text = "" } = firstTryOf(tried) ?? {};
  const hasMovedOn =
    tried.first !== undefined &&
    (picks.length > 0 || text !== "") &&
    !isSame([picks, text, tried.first], [latest.picks, latest.text, latest.correct]);
  const otherTexts = [
    ...new Set([...(recorded.otherTexts ?? []), ...(other.otherTexts ?? []), replaced.text]),
  ].filter((each) => !latest.text.includes(each.trim()));
  return {
    ...latest,
    first: tried.first,
    credit: tried.credit,
    firstTry: hasMovedOn ? { picks, text } : tried.firstTry,
    otherTexts: otherTexts.length > 0 ? otherTexts : undefined,
  };
}

/**
 * Both copies' work. Where both have a first try at a question, the one already `recorded` stands.
 * The later response is shown, and a text that it replaces is kept beside it.
 */
export function merge(recorded: Progress, other: Progress): Progress {
  const merged = new Map(recorded);
  for (const [id, answer] of other) {
    const known = recorded.get(id);
    merged.set(id, known ? mergeAnswer(known, answer) : answer);
  }
  return merged;
}

/** The same for two copies that both began as `base`. What only one of them changed is no conflict. */
export function mergeChanges(base: Progress, recorded: Progress, other: Progress): Progress {
  const merged = new Map<string, Answer>();
  for (const id of new Set([...recorded.keys(), ...other.keys()])) {
    const [was, theirs, ours] = [base.get(id), recorded.get(id), other.get(id)];
    const both = () => (theirs && ours ? mergeAnswer(theirs, ours) : (theirs ?? ours));
    const answer = isSame(theirs, was) ? ours : isSame(ours, was) ? theirs : both();
    if (answer) merged.set(id, answer);
  }
  return merged;
}

/** Dates the answers that changed. An answer's date never goes back, even if the clock does. */
export function dated(before: Progress, after: Progress, now: number): Progress {
  return new Map(
    [...after].map(([id, answer]) => {
      const was = before.get(id);
      return [id, answer === was ? answer : { ...answer, at: Math.max(now, (was?.at ?? 0) + 1) }];
    }),
  );
}
