import { type Progress, readProgress, writeProgress } from "./progress.ts";
import type { Question } from "./questions.ts";

/** A place that holds one text. Any call but `watch` may throw. */
export interface Slot {
  read(): string | null;
  write(text: string): void;
  /** Keeps this text somewhere safe, and empties the slot. */
  setAside(text: string): void;
  /** Reports changes made by another tab, until the returned function is called. */
  watch(onChange: () => void): () => void;
}

/** Lasts as long as the page. */
export function memorySlot(): Slot {
  let held: string | null = null;
  return {
    read: () => held,
    write(text) {
      held = text;
    },
    setAside() {
      held = null;
    },
    watch: () => () => {},
  };
}

export type StoreProblem =
  | "damaged"
  | "newer"
  | "unavailable"
  | "cut"
  | "uncommitted"
  | "shortened"
  | "offline"
  | "disconnected";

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
  /** Whether its first try is part of the grade. */
  counts(question: Question): boolean;
  handIn(): void;
}

/** Where a student's answers are kept: in the browser, or in an LMS. */
export interface Store {
  readonly progress: Progress;
  readonly problem?: StoreProblem;
  /** Where it is set, answers cannot be erased. */
  readonly grading?: Grading;
  subscribe(listener: () => void): () => void;
  change(update: (progress: Progress) => Progress): void;
  /** Does what can be done about the problem. */
  recover(): void;
}

/**
 * Progress that is saved as it changes. Every change starts from what is saved at that moment, so
 * two tabs add to each other. While there is a problem, answers live in memory and nothing is written.
 */
export class ProgressStore implements Store {
  progress: Progress = new Map();
  problem?: StoreProblem;
  readonly #listeners = new Set<() => void>();
  #stopWatching?: () => void;

  constructor(private readonly slot: Slot) {}

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    this.#stopWatching ??= this.slot.watch(() => this.#refresh());
    this.#load();
    return () => {
      this.#listeners.delete(listener);
      if (this.#listeners.size > 0) return;
      this.#stopWatching?.();
      this.#stopWatching = undefined;
    };
  }

  change(update: (progress: Progress) => Progress): void {
    this.#load();
    this.progress = update(this.progress);
    this.#attempt(() => this.slot.write(writeProgress(this.progress)));
    this.#notify();
  }

  /** Moves an unreadable save out of the way, and saves the present answers instead. */
  recover(): void {
    this.problem = undefined;
    this.#attempt(() => {
      this.slot.setAside(this.slot.read() ?? "");
      this.slot.write(writeProgress(this.progress));
    });
    this.#notify();
  }

  #load(): void {
    this.#attempt(() => {
      const saved = this.slot.read();
      const read = saved === null ? new Map() : readProgress(saved);
      if (typeof read === "string") this.problem = read;
      else this.progress = read;
    });
  }

  #attempt(work: () => void): void {
    try {
      if (!this.problem) work();
    } catch {
      this.problem = "unavailable";
    }
  }

  #refresh(): void {
    this.#load();
    this.#notify();
  }

  #notify(): void {
    for (const listener of this.#listeners) listener();
  }
}
