import type { View } from "../../formats/course.ts";
import { answerTo, check, isChecked, newlyChecked, type Progress } from "../../quiz/progress.ts";
import type { Grading, Store, StoreProblem } from "../../quiz/progress-store.ts";
import type { Question } from "../../quiz/questions.ts";
import { resultOf, scoreOf } from "../../quiz/score.ts";
import { interactionsFor, LONGEST_TEXT } from "./interactions.ts";
import type { Lms } from "./lms.ts";
import { objectivesOf } from "./objectives.ts";
import { Outbox } from "./outbox.ts";
import { readSuspendData, writeSuspendData } from "./suspend-data.ts";

export interface Assignment {
  /** The quiz, which makes the grade; undefined if the package has none. */
  graded?: readonly Question[];
  /** Every question that the page can ask, the chapters' checks included. */
  all: readonly Question[];
  pass: number;
  student: Grading["student"];
}

const STATUS = "cmi.core.lesson_status";
const UNSTARTED = ["", "not attempted", "browsed"];

/** Progress that comes from the LMS alone, and goes back to it with each answer. */
export class LmsStore implements Store, Grading {
  readonly grading = this;
  readonly longestText = LONGEST_TEXT;
  progress: Progress = new Map();
  /** Where the student was, and how the figures were set. The page keeps `currentView` up to date. */
  readonly savedView?: View;
  currentView: () => View | undefined = () => this.savedView;
  readonly #listeners = new Set<() => void>();
  /** Absent if nothing is written during this visit. */
  readonly #outbox?: Outbox;
  /** What the LMS held at launch. Lost state never lowers it. */
  readonly #earned: { score: number; status: string };
  readonly #mode?: "preview" | "review";
  /** The answers as they were handed in. Later ones are only practice. */
  #handedIn?: Progress;
  /** The answers as the LMS gave them. */
  readonly #resumed: Progress;
  #problem?: StoreProblem;
  #interactions: number;

  constructor(
    private readonly lms: Lms,
    private readonly assignment: Assignment,
  ) {
    const [status, saved] = [lms.get(STATUS), lms.get("cmi.suspend_data")];
    this.#earned = { score: Number(lms.get("cmi.core.score.raw")) || 0, status };
    this.#interactions = Number(lms.get("cmi.interactions._count")) || 0;
    if (saved || (lms.get("cmi.core.entry") === "resume" && !UNSTARTED.includes(status))) {
      const ids = assignment.all.map(({ id }) => id);
      const { progress, problem, isHandedIn, view } = readSuspendData(saved, ids);
      [this.progress, this.#problem, this.savedView] = [progress, problem, view];
      if (isHandedIn) this.#handedIn = progress;
    }
    this.#resumed = this.progress;
    const mode = lms.get("cmi.core.lesson_mode");
    if (!lms.isOpen) this.#problem = "disconnected";
    else if (mode === "browse" || mode === "review") {
      this.#mode = mode === "browse" ? "preview" : "review";
      // Left unset, Moodle records "completed" when the reader leaves, and the attempt is spent.
      if (UNSTARTED.includes(status)) lms.set({ [STATUS]: "browsed" });
    } else if (this.#problem !== "newer") {
      this.#outbox = new Outbox(lms, () => this.#notify());
      this.#outbox.put({ "cmi.core.exit": "suspend" });
      // The grade goes out again too, in case the last visit's state arrived without it.
      this.#send();
    }
  }

  get problem(): StoreProblem | undefined {
    return this.#outbox?.problem ?? this.#problem;
  }

  get closedBy(): Grading["closedBy"] {
    return this.#mode ?? (this.#handedIn && "handedIn");
  }

  get student(): Grading["student"] {
    return this.assignment.student;
  }

  get recorded(): Progress | undefined {
    return this.#handedIn ?? (this.#mode === "review" ? this.#resumed : undefined);
  }

  counts({ id }: Question): boolean {
    return this.assignment.graded?.some((each) => each.id === id && each.kind !== "essay") ?? false;
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  change(update: (progress: Progress) => Progress): void {
    const before = this.progress;
    this.progress = update(before);
    const checked = this.closedBy ? [] : newlyChecked(this.assignment.all, before, this.progress);
    this.#record(checked);
    // A draft waits: a commit for each key pressed would flood the server.
    if (checked.length > 0) {
      if (this.#problem === "cut") this.#problem = undefined;
      this.#send();
    }
    this.#notify();
  }

  /** Ends the attempt as it stands. What has been written for an essay goes in with it. */
  handIn(): void {
    const drafts = (this.assignment.graded ?? []).filter((question) => {
      const answer = answerTo(this.progress, question);
      return question.kind === "essay" && answer.text.trim() && !isChecked(answer);
    });
    this.progress = drafts.reduce(check, this.progress);
    this.#record(drafts);
    this.#handedIn = this.progress;
    this.#send();
  }

  /** Sends what is owed: after a failed commit, and when a phone may be about to drop the page. */
  recover(): void {
    this.#send();
  }

  leave(): void {
    // A changed state is sent even if the LMS believes, wrongly, that the last one arrived.
    this.#putState("~");
    this.#outbox?.close();
    this.lms.finish();
  }

  #status(progress: Progress): string {
    const { graded, pass } = this.assignment;
    const { status } = this.#earned;
    if (!graded || status === "passed") return graded ? status : "completed";
    const { percent, isComplete, passed } = resultOf(graded, progress, pass);
    const wasClosed = status === "failed" || status === "completed";
    const isWritten = wasClosed || scoreOf(graded, progress).unwritten === 0;
    if (!this.#handedIn && !(isComplete && isWritten && graded.length > 0))
      return wasClosed ? status : "incomplete";
    return percent === undefined ? "completed" : passed ? "passed" : "failed";
  }

  #grade(progress: Progress): Record<string, string> {
    const { graded = [], pass } = this.assignment;
    const { percent } = resultOf(graded, progress, pass);
    const hasScore =
      percent !== undefined && (this.#handedIn || scoreOf(graded, progress).answered > 0);
    return {
      ...(hasScore && {
        "cmi.core.score.min": "0",
        "cmi.core.score.max": "100",
        "cmi.core.score.raw": String(Math.max(percent, this.#earned.score)),
      }),
      [STATUS]: this.#status(progress),
      ...objectivesOf(graded, progress, pass, Boolean(this.#handedIn)),
    };
  }

  #record(checked: readonly Question[]): void {
    for (const question of checked) {
      const entries = interactionsFor(
        this.#interactions,
        question,
        answerTo(this.progress, question),
      );
      this.#interactions += entries.length;
      for (const fields of entries) this.#outbox?.put(fields);
    }
  }

  #putState(padding = ""): void {
    if (!this.#outbox) return;
    const progress = this.#handedIn ?? this.progress;
    const { data, isWhole } = writeSuspendData(progress, {
      isHandedIn: Boolean(this.#handedIn),
      view: this.currentView(),
    });
    if (this.#problem !== "cut") this.#problem = isWhole ? undefined : "shortened";
    this.#outbox.put({ "cmi.suspend_data": data + padding, ...this.#grade(progress) });
  }

  #send(): void {
    if (!this.lms.isOpen) return;
    this.#putState();
    this.#outbox?.send();
  }

  #notify(): void {
    for (const listener of this.#listeners) listener();
  }
}
