import { localeFor } from "../../../content/locale.ts";
import { chaptersIn } from "../../../content/outline.ts";
import { sharedEngine } from "../../../engine/load.ts";
import type { Course, View } from "../../../runtime/course.ts";
import { visit } from "../../../runtime/host/visit.ts";
import type { PosencElement } from "../../../ui/elements/element.ts";
import { embeddedIn } from "../../../ui/elements/view-elements.ts";
import { textPart } from "../../../ui/loading/text-parts.ts";
import { questionsOf } from "../../quiz/assigned.ts";
import { feedbackOf } from "../../quiz/feedback.ts";
import { DEFAULT_PASS, partsToRead, teachersQuestions } from "../../quiz/teachers-questions.ts";
import { seedOf } from "../../quiz/variants.ts";
import { assignmentOf, STUDENT } from "../../quiz/work/assignments.ts";
import { MemoryStore } from "../../quiz/work/device-store.ts";
import { useOnly } from "../../quiz/work/saved-work.ts";
import { type Bookmark, openAttempt } from "./attempts.ts";
import { banner } from "./banner.ts";
import { STATE, STATUS, UNSTARTED } from "./delivery.ts";
import { findPlayer, Lms } from "./lms.ts";
import { LmsStore, type Package } from "./lms-store.ts";
import { Player } from "./player.ts";
import { readSuspendData } from "./suspend-data.ts";

/** Where the student is matters only on another device, so it is sent at most this often. */
const VIEW_MILLISECONDS = 60_000;

/** The page's side of a visit from an LMS. */
export interface LmsVisit {
  /** To show above all else. */
  banner?: PosencElement;
  /** Where the student was, and what the figures had kept. */
  bookmark?: Bookmark;
  /** Has the view saved with the answers from now on. */
  keep?(currentView: () => View): void;
}

/** The page stays on its splash until the new player replaces it. */
const awaitNewPlayer = () => new Promise<never>(() => {});

/** Loads all that the questions need, and gives them for the student that the LMS will name. */
async function loadPackage(course: Course, language: string): Promise<(lms: Lms) => Package> {
  const { quiz = {}, assignment } = course.figures;
  const parts = [textPart(language, "rest"), ...partsToRead(quiz.questions ?? "")];
  await Promise.all(parts.map((part) => part.load()));
  const engine = quiz.vary === "yes" ? await sharedEngine() : undefined;
  const locale = localeFor(language);
  const shown = [...embeddedIn(course), ...chaptersIn(assignment?.chapters)];
  return (lms) => {
    const name = lms.get("cmi.core.student_name");
    const seed = seedOf(lms.get("cmi.core.student_id") || name);
    const asked = questionsOf(locale, quiz, engine && { engine, seed });
    const all = [
      ...locale.content.questions,
      ...teachersQuestions(quiz.questions ?? "").questions,
      ...asked,
    ];
    return {
      graded: shown.length === 0 || shown.includes("quiz") ? asked : undefined,
      all: [...new Map(all.map((question) => [question.id, question])).values()],
      pass: Number(quiz.pass ?? DEFAULT_PASS),
      feedback: feedbackOf(quiz),
      student: { name, seed },
    };
  };
}

export async function connectToLms(course: Course, language: string): Promise<LmsVisit> {
  // If this fails, the visit never starts, and what the LMS holds is left alone.
  const packageFor = await loadPackage(course, language);
  const playerWindow = findPlayer();
  const player = playerWindow && new Player(playerWindow);
  if (player?.wasUsed && player.ownState !== undefined && player.reload()) await awaitNewPlayer();
  const lms = new Lms(playerWindow?.API);
  if (!player || !lms.isOpen) {
    useOnly(Object.assign(new MemoryStore(), { problem: "disconnected" as const }));
    return {};
  }
  const [status, state] = [lms.get(STATUS), lms.get(STATE)];
  const isBlank = !state && UNSTARTED.includes(status);
  const found = await player.look(false);
  const isReadable = typeof found !== "string" && found.state !== undefined;
  const isCurrent = isReadable ? found.state === player.ownState : !player.isFromHistory;
  if (isReadable && !isCurrent && player.reload()) await awaitNewPlayer();

  const contents = packageFor(lms);
  const hasState = state || (lms.get("cmi.core.entry") === "resume" && !isBlank);
  const held: ReturnType<typeof readSuspendData> = hasState
    ? readSuspendData(state, [STUDENT, ...contents.all.map(({ id }) => id)])
    : { progress: new Map() };
  const attempt = await openAttempt({
    assignment: `${assignmentOf(course.figures.quiz ?? {}, "teachersPage")?.id}:${location.pathname}`,
    student: lms.get("cmi.core.student_id") || contents.student.name,
    attempt: held.attempt,
    isBlank: isBlank && isCurrent,
  });
  const store = new LmsStore(lms, player, attempt, contents, held);
  const { delivery, closedBy } = store;
  const isFromHere = (attempt.bookmark?.view.at ?? -1) >= (held.view?.at ?? 0);
  const view = isFromHere ? attempt.bookmark?.view : held.view;
  store.view = held.view;
  useOnly(store);
  // Brought back from the browser's cache, the page would be talking to a visit that has ended.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

  if (!delivery) {
    // Left unset, Moodle records "completed" when the reader leaves, and the attempt is spent.
    if (closedBy && UNSTARTED.includes(status)) lms.set({ [STATUS]: "browsed" });
    // Sent on leaving, this could replace what has been earned elsewhere in the meantime.
    if (isCurrent) lms.commit();
    addEventListener("pagehide", () => isCurrent && lms.finish());
    return {
      banner: closedBy === "preview" || closedBy === "review" ? banner(closedBy) : undefined,
      // A preview or a review starts at the top, where its banner is.
      bookmark: view && { view: { ...view, place: undefined }, work: {} },
    };
  }

  visit.largeWork = attempt.largeWork;
  delivery.start(found);
  addEventListener("pagehide", () => delivery.close());
  // A phone may drop a hidden page with no further event. One that is shown again may be stale.
  document.addEventListener("visibilitychange", () => delivery.send());
  addEventListener("beforeunload", (event) => delivery.isUrgent && event.preventDefault());
  return {
    bookmark: view && { view, work: attempt.bookmark?.work ?? {} },
    keep(currentView) {
      function keepPlace(): void {
        store.view = { ...currentView(), at: Date.now() };
        attempt.keep({ view: store.view, work: visit.work });
        delivery?.sendWithin(VIEW_MILLISECONDS);
      }
      visit.onWork = keepPlace;
      visit.onLargeWork = () => attempt.keepLarge(visit.largeWork);
      addEventListener("scroll", keepPlace, { passive: true });
      // The page's own listener, on the body, has taken the change in by then.
      document.addEventListener("posenc-change", keepPlace);
    },
  };
}
