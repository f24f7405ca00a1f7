// When work goes to the LMS. Each write has a look at the server before it and another after it.
//
// A player is stale once the server holds a state that it did not write. It is no use after a lost
// commit either: Moodle sends only values that have changed, and counts a failed send as sent. In
// both cases nothing more is written. The player is loaded afresh, and the device's copy is sent.

import type { Lms } from "./lms.ts";
import type { Player, Sighting, Unreachable } from "./player.ts";

export const STATE = "cmi.suspend_data";
export const STATUS = "cmi.core.lesson_status";
export const UNSTARTED = ["", "not attempted", "browsed"];
const FINISHED = ["passed", "failed", "completed"];

const RETRY_MILLISECONDS = 20_000;
/** Drafts and settings wait this long, or each key pressed would be a commit. */
const DRAFT_MILLISECONDS = 15_000;
/** A closing page has no time to look, so it writes only if it has looked this recently. */
const JUST_LOOKED_MILLISECONDS = 3000;
/** Where the server cannot be read, the student may have worked elsewhere in a pause this long. */
const LONG_PAUSE_MILLISECONDS = 15 * 60_000;
/** A reload that nobody asked for waits until the student has stopped typing. */
const TYPING_MILLISECONDS = 3000;

export interface Sender {
  /** Brings in what other tabs have saved. Tells whether another tab has launched since this one. */
  prepare(): Promise<boolean>;
  /** All that the LMS should hold. */
  values(): Record<string, string>;
  /** Tells whether the work will outlast a reload. */
  keepForReload(): boolean;
  onArrival(): void;
  onProblem(): void;
}

export class Delivery {
  problem?: Unreachable | "stale";
  /** What the player has been given, and what the server is known to hold. */
  readonly #given: Record<string, string>;
  /** The state that this player began with, and each that it has written. */
  readonly #ownStates: Set<string>;
  /** The last commit, until it is known to have arrived. */
  #unconfirmed?: { state: string; wasRefused: boolean; isOverdue: boolean };
  /** A page that has never shown a write of ours may be a copy that never will. */
  #showsWrites: boolean;
  #isStale = false;
  /** After a login, Moodle goes to the last address that it refused, which must be the new player's. */
  #isReplaced = false;
  #isWanted = false;
  #isUrgent = false;
  #running?: Promise<void>;
  #timer?: ReturnType<typeof setTimeout>;
  #lookedAt = 0;
  #changedAt = Date.now();

  constructor(
    private readonly lms: Lms,
    private readonly player: Player,
    private readonly sender: Sender,
  ) {
    this.#given = { [STATE]: lms.get(STATE), [STATUS]: lms.get(STATUS) };
    this.#ownStates = new Set([player.ownState ?? ""]);
    this.#showsWrites = player.isMoodle;
  }

  /** Whether a checked answer or a hand-in has yet to arrive. */
  get isUrgent(): boolean {
    return this.#isUrgent;
  }

  /** The first write. `found` is what the launch has just seen. */
  start(found: Sighting | Unreachable): void {
    const isBlind = typeof found === "string" || found.state === undefined;
    this.#isStale = isBlind && this.player.isFromHistory && !this.player.resumes;
    this.#run(found);
    addEventListener("online", () => this.send());
    addEventListener("offline", () => this.#become("offline"));
  }

  /** After each change. A checked answer goes at once, and a draft in a while. */
  changed(isUrgent: boolean): void {
    const now = Date.now();
    if (!this.player.resumes && now - this.#changedAt > LONG_PAUSE_MILLISECONDS)
      this.#isStale = true;
    this.#changedAt = now;
    this.#isUrgent ||= isUrgent;
    if (isUrgent || (!this.problem && now - this.#lookedAt > DRAFT_MILLISECONDS)) this.send();
    else this.sendWithin(DRAFT_MILLISECONDS);
  }

  send(): void {
    this.#run();
  }

  sendWithin(milliseconds: number): void {
    this.#timer ??= setTimeout(() => this.send(), milliseconds);
  }

  /** The student has asked, so the player may be loaded afresh whatever it is. */
  sendAgain(): void {
    const needsNewPlayer = this.#isStale || this.#isSpoiled || this.problem === "signedOut";
    if (needsNewPlayer && this.sender.keepForReload()) {
      this.#isUrgent = false;
      this.#isReplaced = this.player.reload(Infinity);
    } else this.send();
  }

  close(): void {
    clearTimeout(this.#timer);
    const hasJustLooked = Date.now() - this.#lookedAt < JUST_LOOKED_MILLISECONDS;
    if (this.#isStale || this.#isReplaced || this.problem === "signedOut") return;
    if (hasJustLooked && !this.#isSpoiled) this.#commit();
    // Moodle would end an attempt that was never begun as "completed".
    if (this.#given[STATUS] && this.#given[STATUS] !== "not attempted") this.lms.finish();
  }

  get #isSpoiled(): boolean {
    const { wasRefused = false, isOverdue = false } = this.#unconfirmed ?? {};
    return this.player.ownState !== undefined && (wasRefused || isOverdue);
  }

  #run(found?: Sighting | Unreachable): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.#isReplaced) return;
    this.#isWanted = true;
    this.#running ??= this.#deliver(found).finally(() => {
      this.#running = undefined;
      if (this.problem && !this.#isStale) this.sendWithin(RETRY_MILLISECONDS);
    });
  }

  async #deliver(found?: Sighting | Unreachable): Promise<void> {
    for (let seen = found; this.lms.isOpen; seen = undefined) {
      const isWanted = this.#isWanted;
      this.#isWanted = false;
      const [sighting, hasRival] = await Promise.all([
        seen ?? this.player.look(FINISHED.includes(this.#given[STATUS] ?? "")),
        this.sender.prepare(),
      ]);
      if (!this.lms.isOpen) return;
      if (typeof sighting === "string") {
        this.#lose(sighting);
        // The connection may have returned during the look.
        if (this.#isWanted) continue;
        return;
      }
      this.#learn(sighting, hasRival);
      if (this.#isStale || this.#isSpoiled) return this.#replacePlayer(isWanted);
      this.#lookedAt = Date.now();
      const hasCommitted = isWanted && this.#commit();
      if (this.#unconfirmed?.wasRefused) return this.#become("uncommitted");
      if (hasCommitted || this.#isWanted) continue;
      this.#isUrgent = false;
      return this.#become(undefined);
    }
  }

  /** With no network, Moodle's commit still answers "true". */
  #lose(problem: Unreachable): void {
    if (this.#unconfirmed) this.#unconfirmed.wasRefused = true;
    this.#become(problem);
  }

  #learn({ state, isOver }: Sighting, hasRival: boolean): void {
    const commit = this.#unconfirmed;
    // An LMS may cut a state short.
    const isShown = (own: string) =>
      own === state || (Boolean(state) && own.startsWith(`${state}`));
    const isOvertaken = state === undefined ? hasRival : ![...this.#ownStates].some(isShown);
    if (isOver || isOvertaken) this.#isStale = true;
    if (!commit || this.#isStale) return;
    const isSeen = isShown(commit.state);
    if (isSeen || !(commit.wasRefused || (this.#showsWrites && state !== undefined))) {
      this.#showsWrites ||= isSeen;
      if (this.#showsWrites && isSeen) this.#ownStates.clear();
      this.#ownStates.add(commit.state);
      this.#unconfirmed = undefined;
      this.sender.onArrival();
    } else commit.isOverdue = true;
  }

  /** A beacon may still be on its way, so a commit that is missing gets until the next send. */
  #replacePlayer(isWanted: boolean): void {
    const isTyping = !this.#isUrgent && Date.now() - this.#changedAt < TYPING_MILLISECONDS;
    const isDue = !document.hidden && (this.#isStale || (isWanted && !isTyping));
    const { player, sender } = this;
    // A server that refuses every commit must not keep reloading the page under the student.
    const most = this.#isStale ? undefined : 1;
    if (isDue && player.resumes && sender.keepForReload() && player.reload(most)) {
      this.#isStale = true;
      this.#isUrgent = false;
    } else this.#become(this.#isStale ? "stale" : "uncommitted");
  }

  /** Tells whether there was anything to send. */
  #commit(): boolean {
    const values = this.sender.values();
    const owed = Object.entries(values).filter(([name, value]) => this.#given[name] !== value);
    if (owed.length === 0) return false;
    // An LMS need not keep interactions or objectives, so only the grade and the state must be taken.
    const taken = owed.map(
      ([name, value]) =>
        this.lms.set({ [name]: value }) || /^cmi.(interactions|objectives)/.test(name),
    );
    const wasRefused = !this.lms.commit() || taken.includes(false);
    const state = values[STATE] ?? "";
    this.#ownStates.add(state);
    this.#unconfirmed = { state, wasRefused, isOverdue: false };
    if (!wasRefused) Object.assign(this.#given, values);
    return true;
  }

  #become(problem: Delivery["problem"]): void {
    this.problem = problem;
    this.sender.onProblem();
  }
}
