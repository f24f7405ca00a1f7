// SCORM has no call that reads the server. Moodle writes a student's state into the player's page
// and never reads it again, so a page that was left open, or that Back brought from the cache, has
// an old state and would write it over newer work. But that same page can be fetched, and then it
// shows what the server holds now.

import { tab } from "../../../runtime/storage/device.ts";
import type { PlayerWindow } from "./lms.ts";
import { STATE_PATTERN } from "./suspend-data.ts";

const PATIENCE_MILLISECONDS = 10_000;
/** No attempt is finished elsewhere between two looks this close. */
const SAME_MOMENT_MILLISECONDS = 3000;
const MOODLE_PLAYER = /\/mod\/scorm\/player\.php$/;
const HOLDS_STATE = /lesson_mode|suspend_data/;
const LAUNCHED = Symbol.for("posenc.launched");

export type Unreachable = "offline" | "signedOut" | "uncommitted";

/** The server answered. `state` is its `suspend_data`, if it can be read there. */
export interface Sighting {
  state?: string;
  /** The attempt was finished elsewhere, and Moodle would now start another. */
  isOver?: boolean;
}

const stateIn = (page: string): string | undefined =>
  HOLDS_STATE.test(page) ? (STATE_PATTERN.exec(page)?.[0] ?? "") : undefined;

/** The LMS's page around the package. */
export class Player {
  /** The state that was written into this page, if the LMS works that way. */
  readonly ownState: string | undefined;
  /** The package has run in this page before. Moodle cannot start a second visit in one. */
  readonly wasUsed: boolean;
  readonly isMoodle: boolean;
  /** Undefined until Moodle has been asked. */
  #forcesNewAttempt?: boolean;
  #askedAt = 0;
  /** The server no longer gives this page, as after Moodle's "Lock after final attempt". */
  #isLocked = false;
  #mayPing?: Promise<boolean>;

  constructor(private readonly window: PlayerWindow) {
    this.ownState = stateIn([...window.document.scripts].map(({ text }) => text).join("\n"));
    this.isMoodle = MOODLE_PLAYER.test(window.location.pathname);
    this.wasUsed = LAUNCHED in window;
    Reflect.set(window, LAUNCHED, true);
    // An attempt that has a state was resumed, and not forced.
    if (!this.isMoodle || this.ownState) this.#forcesNewAttempt = false;
  }

  get isFromHistory(): boolean {
    const [entry] = this.window.performance.getEntriesByType("navigation");
    return (entry as PerformanceNavigationTiming | undefined)?.type === "back_forward";
  }

  /** Whether a reload is known to return to this attempt. */
  get resumes(): boolean {
    return this.ownState !== undefined && this.#forcesNewAttempt === false;
  }

  /** Whether Moodle is known to refuse the next entry, or to start another attempt with it. */
  get isLastVisit(): boolean {
    return this.isMoodle && (this.#isLocked || this.#forcesNewAttempt === true);
  }

  /** Asks the server what it holds. Moodle may force a new attempt once this one `isFinished`. */
  async look(isFinished: boolean): Promise<Sighting | Unreachable> {
    if (!navigator.onLine) return "offline";
    if (this.isMoodle && (isFinished || Date.now() - this.#askedAt > SAME_MOMENT_MILLISECONDS)) {
      // Where Moodle starts an attempt at each entry, fetching the player would spend one.
      const entry = await this.#fetch(this.#moodleAddress("view.php", { preventskip: "1" }));
      if (typeof entry === "string") return entry;
      const hasResumed = this.resumes;
      this.#forcesNewAttempt = /type="hidden" name="newattempt"/.test(entry.page);
      this.#askedAt = Date.now();
      if (hasResumed && !this.resumes && !isFinished) return { isOver: true };
    }
    if (!this.resumes) return this.#ping();
    const answer = await this.#fetch(this.#address({ mode: "browse" }));
    if (typeof answer === "string") return answer;
    const state = stateIn(answer.page);
    this.#isLocked = state === undefined;
    return { state };
  }

  /** Loads the player afresh, and tells whether it did. The limit keeps that from becoming a loop. */
  reload(mostInAMinute = 6): boolean {
    if (this.#isLocked && mostInAMinute < Infinity) return false;
    const now = Date.now();
    const times = (tab.read("reloads") ?? "").split(",").map(Number);
    const recent = [...times.filter((time) => now - time < 60_000), now];
    const isCounted = recent.length <= mostInAMinute && tab.write("reloads", String(recent));
    if (!isCounted && mostInAMinute < Infinity) return false;
    if (this.isMoodle) this.window.location.replace(this.#address({}));
    else this.window.location.reload();
    return true;
  }

  #address(forMoodle: Record<string, string>): string {
    // In a window of its own, Moodle's player must be told so, or it opens another.
    const isPopup = this.window.document.body.classList.contains("pagelayout-embedded");
    return this.isMoodle
      ? this.#moodleAddress("player.php", { ...forMoodle, ...(isPopup && { display: "popup" }) })
      : this.window.location.href;
  }

  /** Moodle's player is entered by a form, so its own address names no activity. The frame's does. */
  #moodleAddress(script: string, more: Record<string, string>): string {
    const { document, location } = this.window;
    const frame = document.querySelector<HTMLIFrameElement>("iframe[src*='loadSCO.php']");
    const known = [...new URL(frame?.src ?? location.href).searchParams].filter(([name]) =>
      ["a", "cm", "scoid", "currentorg"].includes(name),
    );
    const query = new URLSearchParams([...known, ...Object.entries(more)]);
    return new URL(`${script}?${query}`, location.href).href;
  }

  /** Some hosts forbid this request, which must not look like a lost connection. */
  async #ping(): Promise<Sighting | Unreachable> {
    const answer = this.#fetch(location.href, "HEAD");
    this.#mayPing ??= answer.then((first) => typeof first !== "string");
    const [mayPing, result] = await Promise.all([this.#mayPing, answer]);
    return mayPing && typeof result === "string" ? result : {};
  }

  async #fetch(address: string, method = "GET"): Promise<{ page: string } | Unreachable> {
    try {
      const signal = AbortSignal.timeout(PATIENCE_MILLISECONDS);
      const answer = await fetch(address, {
        method,
        signal,
        cache: "no-store",
        redirect: "manual",
      });
      if (answer.type === "opaqueredirect" || answer.status === 401) return "signedOut";
      return answer.status >= 500 && answer.status !== 501
        ? "uncommitted"
        : { page: await answer.text() };
    } catch {
      return navigator.onLine ? "uncommitted" : "offline";
    }
  }
}
