import { html, nothing, type ReactiveController, type ReactiveControllerHost } from "lit";
import type { Locale } from "../../../content/locale.ts";
import { visit } from "../../../runtime/host/visit.ts";
import { button } from "../../../ui/controls/buttons.ts";
import { notice } from "../../../ui/controls/messages.ts";
import { type Feedback, isGraded, type Stage } from "../feedback.ts";
import { answerTo, newlyChecked, type Progress } from "../progress.ts";
import type { Question } from "../questions.ts";
import { type Assignment, assignmentOf, openWork, practiceNamed } from "./assignments.ts";
import { MemoryStore } from "./device-store.ts";
import { asDrafts, handedIn, judged, withHandIn } from "./handed-in.ts";
import { deskFor, signInForm } from "./sign-in.ts";
import type { Store } from "./store.ts";

let onlyStore: Store | undefined;

/** Inside an LMS, every element uses the attempt's store. */
export function useOnly(store: Store): void {
  onlyStore = store;
}

const trials = new WeakMap<Element, Store>();

/** Answers given anywhere inside this element, such as a teacher's preview, are never saved. */
export function keepApart(element: Element | undefined): void {
  if (element && !trials.has(element)) trials.set(element, new MemoryStore());
}

/** The node and all that is around it, through shadow roots. */
const lineageOf = (node: Node | null): Node[] =>
  node ? [node, ...lineageOf(node instanceof ShadowRoot ? node.host : node.parentNode)] : [];

/** In a host's page, an assignment is in the attributes of its quiz or its lesson. */
function quizAttributes(lineage: Node[]): Record<string, string> {
  const holder = lineage.findLast(({ nodeName }) => /^POSENC-(QUIZ|LESSON)$/.test(nodeName));
  const prefix = holder?.nodeName === "POSENC-LESSON" ? "quiz." : "";
  const attributes = [...((holder as Element | undefined)?.attributes ?? [])];
  return Object.fromEntries(
    attributes.flatMap(({ name, value }) =>
      name.startsWith(prefix) ? [[name.slice(prefix.length), value]] : [],
    ),
  );
}

/** Working out an id reads all of a teacher's questions, which is too slow for every redraw. */
const assignments = new WeakMap<Element, { from: string[]; assignment?: Assignment }>();

function assignmentAround(element: Element, lineage: Node[]): Assignment | undefined {
  const settings = visit.quiz?.settings ?? quizAttributes(lineage);
  const from = Object.values(settings);
  const known = assignments.get(element);
  if (known?.from.length === from.length && from.every((each, at) => each === known.from[at]))
    return known.assignment;
  const page = visit.quiz ? (visit.quiz.isTeachers ? "teachersPage" : "page") : "host";
  const assignment = assignmentOf(settings, page);
  assignments.set(element, { from, assignment });
  return assignment;
}

/** The work that an element shows. Unless a teacher set it, it is the practice with this name. */
function workOf(element: Element, name: string): { store: Store; assignment?: Assignment } {
  const lineage = lineageOf(element);
  const store = lineage.flatMap((node) => trials.get(node as Element) ?? [])[0] ?? onlyStore;
  if (store) return { store };
  const assignment = assignmentAround(element, lineage) ?? practiceNamed(name);
  return { assignment, store: assignment.asksName ? deskFor(assignment) : openWork(assignment) };
}

/** Calls back with the ids of the questions that have had a first attempt, or a draft if they are graded. */
export function answeredIn(element: Element, then: (ids: Set<string>) => void): void {
  const { store } = workOf(element, "");
  const stop = store.subscribe(report);
  function report(): void {
    if (!store.isReady) return;
    stop();
    const takesDrafts = isGraded(visit.quiz?.settings ?? {});
    const answered = [...store.progress].filter(
      ([, { first, picks, text }]) =>
        first !== undefined || (takesDrafts && (picks.length > 0 || text.trim())),
    );
    then(new Set(answered.map(([id]) => id)));
  }
  report();
}

interface Owner {
  /** Elements with one name share their practice. */
  name?(): string;
  questions?(): readonly Question[];
  feedback?(): Feedback;
}

/** Keeps an element in step with the student's saved work, and announces each new answer. */
export class SavedWork implements ReactiveController {
  #watched?: { store: Store; stop(): void };

  constructor(
    private readonly host: ReactiveControllerHost & HTMLElement,
    private readonly owner: Owner = {},
  ) {
    host.addController(this);
  }

  get #work(): ReturnType<typeof workOf> {
    return workOf(this.host, this.owner.name?.() ?? "");
  }

  get store(): Store {
    const { store } = this.#work;
    if (store !== this.#watched?.store && this.host.isConnected) {
      this.#watched?.stop();
      this.#watched = { store, stop: store.subscribe(() => this.host.requestUpdate()) };
    }
    return store;
  }

  get #questions(): readonly Question[] {
    return this.owner.questions?.() ?? [];
  }

  /** Undefined where feedback is immediate. */
  get stage(): Stage | undefined {
    const feedback = this.owner.feedback?.() ?? "immediate";
    if (feedback === "immediate") return undefined;
    const { progress, grading } = this.store;
    if (!handedIn(progress)) return grading?.closedBy === "review" ? "closed" : "open";
    // A hand-in that only this device has could still be thrown away, with the key in hand.
    return feedback === "never" || grading?.awaitsReceipt ? "closed" : "marked";
  }

  /** The work as the student may see it: in a graded quiz, it has no verdict until it is marked. */
  get progress(): Progress {
    const [{ progress }, stage] = [this.store, this.stage];
    if (!stage) return progress;
    const work = handedIn(progress) ?? progress;
    return stage === "marked" ? work : asDrafts(work, this.#questions);
  }

  /** Ends the attempt in a course platform, or closes a graded quiz. */
  handIn(): void {
    const { store } = this;
    if (store.grading) store.grading.handIn();
    else store.change((progress) => withHandIn(progress, judged(progress, this.#questions)));
  }

  /** First tries at what a teacher set are never erased. */
  get canErase(): boolean {
    return !this.store.grading && !this.#work.assignment?.isSet;
  }

  readonly change = (update: (progress: Progress) => Progress): void => {
    const { progress: before, stage } = this;
    if (stage && stage !== "open") return;
    this.store.change((progress) => update(stage ? asDrafts(progress, this.#questions) : progress));
    for (const question of newlyChecked(this.#questions, before, this.progress)) {
      // Never the response itself: it may be something that the student typed.
      const detail = {
        question: question.id,
        kind: question.kind,
        correct: question.kind === "essay" ? null : answerTo(this.progress, question).correct,
        firstAttempt: answerTo(before, question).first === undefined,
      };
      this.host.dispatchEvent(
        new CustomEvent("posenc-answer", { detail, bubbles: true, composed: true }),
      );
    }
  };

  hostDisconnected(): void {
    this.#watched?.stop();
    this.#watched = undefined;
  }

  /** To show in place of the work until it has been read, and it is known whose it is. */
  standIn(locale: Locale): unknown {
    const { assignment } = this.#work;
    if (this.store.isReady) return undefined;
    const desk = assignment?.asksName ? deskFor(assignment) : undefined;
    return desk?.isVacant ? signInForm(locale, desk) : html`<div class="waiting"></div>`;
  }

  /** Whose work this is, with the way out for somebody else. */
  byline(locale: Locale): unknown {
    const { assignment } = this.#work;
    if (!assignment?.asksName) return nothing;
    const desk = deskFor(assignment);
    const { workOf: whose, notYou } = locale.text.assignment;
    return html`<p class="note owner"><span dir="auto">${locale.fill(whose, { name: desk.name })}</span>
      <button type="button" class="link" @click=${() => desk.leave()}>${notYou}</button></p>`;
  }

  notice(locale: Locale): unknown {
    const { problem, grading } = this.store;
    if (!problem) return nothing;
    const { problems, unsent, remedies } = locale.text.quiz;
    const isUnsent = ["offline", "signedOut", "uncommitted", "stale"].includes(problem);
    const fate = isUnsent && grading ? unsent[grading.unsentWork] : nothing;
    const label: string | undefined = Reflect.get(remedies, problem);
    const isFramed = window !== top && location.protocol.startsWith("http");
    const remedy = grading
      ? label && button(label, () => grading.sendAgain())
      : label &&
        isFramed &&
        html`<a class="link" href=${location.href} target="_blank" rel="opener">${label}</a>`;
    return html`${notice(html`${problems[problem]} ${fate}`)} ${remedy ? html`<div class="buttons">${remedy}</div>` : nothing}`;
  }
}
