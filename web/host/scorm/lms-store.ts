import { answerTo, newlyChecked, type Progress } from "../../quiz/progress.ts";
import type { Store, StoreProblem } from "../../quiz/progress-store.ts";
import type { Question } from "../../quiz/questions.ts";
import { resultOf } from "../../quiz/score.ts";
import { interaction } from "./interactions.ts";
import type { Lms } from "./lms.ts";
import { readSuspendData, writeSuspendData } from "./suspend-data.ts";

export interface Assignment {
  /** The quiz, which makes the grade; empty if the package has none. */
  graded: readonly Question[];
  /** Every question that the page can ask, the chapters' checks included. */
  all: readonly Question[];
  pass: number;
}

/** Progress that comes from the LMS alone, and goes back to it with each answer. */
export class LmsStore implements Store {
  readonly canErase = false;
  progress: Progress = new Map();
  problem?: StoreProblem;
  readonly #listeners = new Set<() => void>();
  /** Why nothing is written during this visit, if that is so. */
  readonly #silence?: StoreProblem;
  /** What the LMS held at launch. Lost state never lowers it. */
  readonly #earned: { score: number; hasPassed: boolean };
  #interactions: number;

  constructor(
    private readonly lms: Lms,
    private readonly assignment: Assignment,
  ) {
    const status = lms.get("cmi.core.lesson_status");
    const saved = lms.get("cmi.suspend_data");
    this.#earned = {
      score: Number(lms.get("cmi.core.score.raw")) || 0,
      hasPassed: status === "passed",
    };
    this.#interactions = Number(lms.get("cmi.interactions._count")) || 0;
    if (saved || lms.get("cmi.core.entry") === "resume") {
      const { progress, problem } = readSuspendData(
        saved,
        assignment.all.map(({ id }) => id),
      );
      [this.progress, this.problem] = [progress, problem];
    }
    const isForCredit = !["review", "browse"].includes(lms.get("cmi.core.lesson_mode"));
    this.#silence = !lms.isOpen
      ? "disconnected"
      : !isForCredit
        ? "review"
        : this.problem === "newer"
          ? "newer"
          : undefined;
    this.problem = this.#silence ?? this.problem;
    if (this.#silence) return;
    // Left unset, Moodle records "completed" when the student leaves.
    if (["", "not attempted"].includes(status))
      lms.set({
        "cmi.core.lesson_status": assignment.graded.length > 0 ? "incomplete" : "completed",
      });
    lms.set({
      "cmi.core.exit": "suspend",
      ...(saved ? {} : { "cmi.suspend_data": writeSuspendData(this.progress).data }),
    });
    if (!lms.commit()) this.problem = "uncommitted";
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  change(update: (progress: Progress) => Progress): void {
    const before = this.progress;
    this.progress = update(before);
    this.#report(newlyChecked(this.assignment.all, before, this.progress), false);
  }

  /** Sends everything again, after a failed commit. */
  recover(): void {
    this.#report([], true);
  }

  leave(): void {
    if (!this.#silence) this.lms.commit();
    this.lms.finish();
  }

  #grade(): Record<string, string> {
    const { percent, isComplete, passed } = resultOf(
      this.assignment.graded,
      this.progress,
      this.assignment.pass,
    );
    if (percent === undefined) return isComplete ? { "cmi.core.lesson_status": "completed" } : {};
    return {
      "cmi.core.score.min": "0",
      "cmi.core.score.max": "100",
      "cmi.core.score.raw": String(Math.max(percent, this.#earned.score)),
      "cmi.core.lesson_status": this.#earned.hasPassed
        ? "passed"
        : !isComplete
          ? "incomplete"
          : passed
            ? "passed"
            : "failed",
    };
  }

  #report(checked: Question[], isRetry: boolean): void {
    if (!this.#silence) {
      const { data, isWhole } = writeSuspendData(this.progress);
      const isSet = this.lms.set({ "cmi.suspend_data": data });
      for (const question of checked)
        this.lms.set(
          interaction(this.#interactions++, question, answerTo(this.progress, question)),
        );
      // A draft is only handed over: a commit for each key pressed would flood the server.
      if (checked.length > 0 || isRetry) {
        const isGraded = this.lms.set(this.#grade());
        const isSaved = this.lms.commit() && isSet && isGraded;
        this.problem = !isSaved ? "uncommitted" : isWhole ? undefined : "shortened";
      }
    }
    for (const listener of this.#listeners) listener();
  }
}
