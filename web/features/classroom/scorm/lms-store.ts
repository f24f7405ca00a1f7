import { isSame } from "../../../support/same.ts";
import type { Feedback } from "../../quiz/feedback.ts";
import {
  type Answer,
  answerTo,
  check,
  firstTryOf,
  isChecked,
  newlyChecked,
  type Progress,
} from "../../quiz/progress.ts";
import type { Question } from "../../quiz/questions.ts";
import { resultOf, scoreOf } from "../../quiz/score.ts";
import { NOTES } from "../../quiz/work/assignments.ts";
import { MemoryStore } from "../../quiz/work/device-store.ts";
import { HANDED_IN, handedIn, judged, withHandIn } from "../../quiz/work/handed-in.ts";
import { merge, withTextsFrom } from "../../quiz/work/merge.ts";
import type { Grading, Store, StoreProblem } from "../../quiz/work/store.ts";
import type { Attempt } from "./attempts.ts";
import { Delivery, STATE, STATUS, UNSTARTED } from "./delivery.ts";
import { interactionsFor, LONGEST_TEXT, latestInteractions } from "./interactions.ts";
import type { Lms } from "./lms.ts";
import { objectivesOf } from "./objectives.ts";
import type { Player } from "./player.ts";
import { type DatedView, type readSuspendData, writeSuspendData } from "./suspend-data.ts";

export interface Package {
  /** The quiz, which makes the grade; undefined if the package has none. */
  graded?: readonly Question[];
  /** Every question that the page can ask, the chapters' checks included. */
  all: readonly Question[];
  pass: number;
  feedback: Feedback;
  student: Grading["student"];
}

/** In a graded quiz, a typed answer is sent once the student has paused this long. */
const PAUSE_MILLISECONDS = 1500;

const answersIn = (work: Progress): Progress =>
  new Map([...work].filter(([id]) => id !== HANDED_IN && !id.startsWith(NOTES)));

/** The checks of an answer that the LMS's report lacks, if it has those of `reported`. */
function unreportedTries(question: Question, reported: Answer, answer: Answer): Answer[] {
  const isEssay = question.kind === "essay";
  const said = ({ picks, text }: Answer) => (isEssay ? [text] : [text, picks]);
  const tries: Answer[] = [];
  if (reported.first === undefined && answer.first !== undefined)
    tries.push({ ...((!isEssay && firstTryOf(answer)) || answer), correct: answer.first });
  const last = tries[0] ?? reported;
  const isNew = !isChecked(last) || !isSame(said(last), said(answer));
  return isChecked(answer) && isNew && !answer.elsewhere ? [...tries, answer] : tries;
}

/** An attempt in an LMS. The device has the whole work, and the LMS is one more copy of it. */
export class LmsStore extends MemoryStore implements Store, Grading {
  readonly grading = this;
  readonly longestText = LONGEST_TEXT;
  /** Absent if nothing is written during this visit. */
  readonly delivery?: Delivery;
  /** Where the student is, and how the figures are set. */
  view?: DatedView;
  /** What the LMS held at launch. Lost state never lowers it. */
  readonly #earned: { score: number; status: string };
  readonly #mode?: "preview" | "review";
  /** The answers that the LMS's report has, or has been sent. */
  #reported: Progress;
  readonly #interactions: Record<string, string> = {};
  #interactionCount: number;
  /** Set once the attempt is closed. `progress` is then only practice. */
  recorded?: Progress;
  #stateProblem?: StoreProblem;
  /** How far the hand-in has got on its way to the LMS. */
  #receipt?: "sent" | "arrived";
  #pause?: ReturnType<typeof setTimeout>;

  constructor(
    lms: Lms,
    private readonly player: Player,
    private readonly attempt: Attempt,
    private readonly contents: Package,
    held: ReturnType<typeof readSuspendData>,
  ) {
    const { work } = attempt;
    super(work.key);
    this.#earned = { score: Number(lms.get("cmi.core.score.raw")) || 0, status: lms.get(STATUS) };
    this.#interactionCount = Number(lms.get("cmi.interactions._count")) || 0;
    const own = handedIn(work.progress) ?? work.progress;
    this.#reported = new Map(
      [...held.progress].map(([id, answer]) => [id, withTextsFrom(answer, own.get(id))]),
    );
    const { percent = 0 } = resultOf(contents.graded ?? [], own, contents.pass);
    const isMended =
      held.problem === "cut" && work.progress.size > 0 && percent >= this.#earned.score;
    this.#stateProblem = isMended ? undefined : held.problem;
    const mode = lms.get("cmi.core.lesson_mode");
    // With no quiz, a package is complete once it is opened, so each later visit is a "review".
    if (mode === "browse") this.#mode = "preview";
    else if (mode === "review" && contents.graded) this.#mode = "review";
    // Where the student goes in a preview is not where the attempt resumes.
    if (this.#mode === "preview") this.key = "";
    if (held.isHandedIn || this.#mode === "review")
      this.recorded = isMended ? merge(held.progress, own) : this.#reported;
    if (held.isHandedIn) this.#receipt = "arrived";
    work.add(
      held.isHandedIn && this.recorded ? withHandIn(held.progress, this.recorded) : held.progress,
      "recorded",
    );
    this.progress = work.progress;
    if (!this.#mode && held.problem !== "newer")
      this.delivery = new Delivery(lms, player, {
        prepare: async () => (await Promise.all([attempt.hasRival(), work.save()]))[0],
        values: () => this.#values(),
        keepForReload: () => work.keepInTab(),
        onArrival: () => {
          attempt.noteArrival();
          this.#receipt &&= "arrived";
        },
        onProblem: () => this.#follow(),
      });
    work.subscribe(() => this.#follow());
    this.#follow();
  }

  get closedBy(): Grading["closedBy"] {
    return this.#mode ?? (this.recorded && "handedIn");
  }

  get awaitsReceipt(): boolean {
    return this.progress.has(HANDED_IN) && this.#receipt !== "arrived";
  }

  get #isGraded(): boolean {
    return this.contents.feedback !== "immediate";
  }

  get student(): Grading["student"] {
    return this.contents.student;
  }

  get unsentWork(): Grading["unsentWork"] {
    if (this.player.isLastVisit) return "lastVisit";
    return this.#hasDeviceCopy ? "kept" : "atRisk";
  }

  get #hasDeviceCopy(): boolean {
    const { problem } = this.attempt.work;
    return problem === undefined || problem === "damaged";
  }

  counts({ id }: Question): boolean {
    return this.contents.graded?.some((each) => each.id === id && each.kind !== "essay") ?? false;
  }

  override change(update: (progress: Progress) => Progress): void {
    const before = this.progress;
    const { work } = this.attempt;
    if (this.closedBy) {
      super.change(update);
      // Notes are no answer, so they are still kept.
      const notes = [...this.progress].filter(
        ([id, note]) => id.startsWith(NOTES) && note !== before.get(id),
      );
      if (notes.length > 0) work.change((kept) => new Map([...kept, ...notes]));
      return;
    }
    work.change(update);
    const isPicked = ({ id }: Question) =>
      !isSame(before.get(id)?.picks, this.progress.get(id)?.picks);
    const isUrgent =
      newlyChecked(this.contents.all, before, this.progress).length > 0 ||
      (this.#isGraded && this.contents.all.some(isPicked));
    clearTimeout(this.#pause);
    if (this.#isGraded && !isUrgent)
      this.#pause = setTimeout(() => this.delivery?.send(), PAUSE_MILLISECONDS);
    if (isUrgent && this.#stateProblem === "cut") this.#stateProblem = undefined;
    this.delivery?.changed(isUrgent);
  }

  /** Ends the attempt as it stands. What has been written for an essay goes in with it. */
  handIn(): void {
    const { graded = [] } = this.contents;
    const drafts = graded.filter((question) => {
      const answer = answerTo(this.progress, question);
      return question.kind === "essay" && answer.text.trim() && !isChecked(answer);
    });
    this.attempt.work.change((progress) =>
      withHandIn(
        progress,
        this.#isGraded ? judged(progress, graded) : answersIn(drafts.reduce(check, progress)),
      ),
    );
    this.delivery?.changed(true);
  }

  sendAgain(): void {
    this.delivery?.sendAgain();
  }

  /** Shows the device's copy, until the attempt is closed. Another tab may have handed it in. */
  #follow(): void {
    const { progress, problem } = this.attempt.work;
    if (!this.#mode && !this.#receipt) {
      const recorded = handedIn(progress);
      if (!this.recorded || this.#isGraded)
        this.progress = new Map([...progress, ...(recorded ?? [])]);
      this.recorded = recorded;
    }
    const deviceProblem = problem === "damaged" ? problem : undefined;
    this.problem = this.delivery?.problem ?? this.#stateProblem ?? deviceProblem;
    this.notify();
  }

  #values(): Record<string, string> {
    const progress = answersIn(this.recorded ?? this.progress);
    if (this.recorded) this.#receipt ??= "sent";
    const { data, isWhole } = writeSuspendData(progress, {
      attempt: this.attempt.id,
      isHandedIn: Boolean(this.recorded),
      view: this.view,
    });
    // With a copy on the device, a text that does not fit is not lost.
    if (this.#stateProblem !== "cut")
      this.#stateProblem = isWhole || this.#hasDeviceCopy ? undefined : "shortened";
    this.#report(progress);
    return {
      "cmi.core.exit": "suspend",
      ...this.#interactions,
      [STATE]: data,
      ...this.#grade(progress),
    };
  }

  /** The report follows from the work, so tries that were made offline are in it too. */
  #report(progress: Progress): void {
    if (this.#isGraded) {
      const { graded = [] } = this.contents;
      const entries = latestInteractions(
        graded,
        progress,
        Boolean(this.recorded),
        this.#interactionCount,
      );
      this.#interactionCount = entries.length;
      Object.assign(this.#interactions, ...entries);
      return;
    }
    const dateOf = (question: Question) => answerTo(progress, question).at ?? 0;
    for (const question of this.contents.all.toSorted((a, b) => dateOf(a) - dateOf(b))) {
      const [reported, answer] = [answerTo(this.#reported, question), answerTo(progress, question)];
      for (const each of unreportedTries(question, reported, answer)) {
        const entries = interactionsFor(this.#interactionCount, question, each);
        this.#interactionCount += entries.length;
        Object.assign(this.#interactions, ...entries);
      }
    }
    this.#reported = progress;
  }

  #status(progress: Progress): string {
    const { graded, pass } = this.contents;
    const { status } = this.#earned;
    if (!graded || status === "passed") return graded ? status : "completed";
    const { percent, isComplete, passed } = resultOf(graded, progress, pass);
    const wasClosed = status === "failed" || status === "completed";
    const isWritten = wasClosed || scoreOf(graded, progress).unwritten === 0;
    if (!this.recorded && !(isComplete && isWritten && graded.length > 0))
      return wasClosed ? status : "incomplete";
    // A player shows "passed" and "failed" to the student.
    if (percent === undefined || this.contents.feedback === "never") return "completed";
    return passed ? "passed" : "failed";
  }

  #grade(progress: Progress): Record<string, string> {
    const { graded = [], pass } = this.contents;
    const { status } = this.#earned;
    if (this.#isGraded && !this.recorded)
      return { [STATUS]: UNSTARTED.includes(status) ? "incomplete" : status };
    const { percent } = resultOf(graded, progress, pass);
    const hasScore =
      percent !== undefined && (this.recorded || scoreOf(graded, progress).answered > 0);
    return {
      ...(hasScore && {
        "cmi.core.score.min": "0",
        "cmi.core.score.max": "100",
        "cmi.core.score.raw": String(Math.max(percent, this.#earned.score)),
      }),
      [STATUS]: this.#status(progress),
      ...objectivesOf(graded, progress, pass, Boolean(this.recorded)),
    };
  }
}
