import type { Progress } from "../progress.ts";
import type { Question } from "../questions.ts";

/** Each has its words in the quiz's strings. */
export type StoreProblem =
  | "damaged"
  | "newer"
  | "unavailable"
  | "fleeting"
  | "cut"
  | "shortened"
  | "disconnected"
  | "offline"
  | "signedOut"
  | "uncommitted"
  | "stale";

/** An attempt that a course platform records. */
export interface Grading {
  /** Why answers are no longer recorded, if they are not. */
  readonly closedBy?: "preview" | "review" | "handedIn";
  /** The most characters of a typed answer that the platform is given. */
  readonly longestText: number;
  /** The name may be empty. The seed follows from the platform's id for the student. */
  readonly student: { name: string; seed: number };
  /** The answers that the platform has, once later ones are only practice. */
  readonly recorded?: Progress;
  /** The student has handed in, and the platform is not yet known to have it. */
  readonly awaitsReceipt: boolean;
  /** Unsent work ends with the page if this browser stores nothing, or if the attempt will not reopen. */
  readonly unsentWork: "kept" | "atRisk" | "lastVisit";
  /** Whether its first try is part of the grade. */
  counts(question: Question): boolean;
  handIn(): void;
  sendAgain(): void;
}

/** Where one student's work on one assignment is kept: on the device, and maybe in an LMS too. */
export interface Store {
  /** Tells this work from any other on the device. */
  readonly key: string;
  /** Until what was stored has been read, there is nothing to show. */
  readonly isReady: boolean;
  readonly progress: Progress;
  readonly problem?: StoreProblem;
  readonly grading?: Grading;
  subscribe(listener: () => void): () => void;
  change(update: (progress: Progress) => Progress): void;
}
