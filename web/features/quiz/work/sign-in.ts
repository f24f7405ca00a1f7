// An assignment outside an LMS has no login, and a computer may be shared. So each visit begins by
// asking for a name, and shows only the work that is kept under it.

import { html, nothing, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import type { Locale } from "../../../content/locale.ts";
import { SIGNED_IN, visit } from "../../../runtime/host/visit.ts";
import { button } from "../../../ui/controls/buttons.ts";
import { define, InnerElement } from "../../../ui/elements/element.ts";
import type { Progress } from "../progress.ts";
import { nameKey, seedOf } from "../variants.ts";
import {
  type Assignment,
  emailIn,
  hasUnclaimedWork,
  nameIn,
  openWorkOf,
  STUDENT,
} from "./assignments.ts";
import { MemoryStore } from "./device-store.ts";
import type { Store } from "./store.ts";

/** A reload or Back does not ask again, unless the student has been away this long. */
const AWAY_MILLISECONDS = 60 * 60_000;

interface Remembered {
  assignment: string;
  name: string;
  email?: string;
  at: number;
}

/** One assignment in this page. It shows the work of whoever has signed in, and none until then. */
class Desk extends MemoryStore {
  override isReady = false;
  isVacant = true;
  hasUnclaimedWork = false;
  #student?: { name: string; work: Store; stopWatching(): void };

  constructor(private readonly assignment: Assignment) {
    super();
    const last = visit.recall<Remembered>(SIGNED_IN);
    if (last?.assignment === assignment.id && Date.now() - last.at < AWAY_MILLISECONDS)
      void this.signIn(last.name, false, last.email);
    else void this.#lookForUnclaimedWork();
  }

  get name(): string {
    return nameIn(this.progress);
  }

  async signIn(name: string, claimsUnnamedWork = false, email = ""): Promise<void> {
    this.isVacant = false;
    const work = await openWorkOf(this.assignment, name, claimsUnnamedWork, email);
    // The seed is drawn once, so that mending the name later does not change the questions.
    const { text = "", picks: [seed, known] = [] } = work.progress.get(STUDENT) ?? {};
    if (!seed || !text.trim() || (email && !known)) {
      const picks = [seed ?? String(seedOf(name)), ...(email ? [email] : [])];
      const student = { text: text.trim() || name, picks };
      work.change((progress) => new Map(progress).set(STUDENT, student));
    }
    this.#student?.stopWatching();
    this.#student = { name, work, stopWatching: work.subscribe(() => this.#follow()) };
    this.#follow();
  }

  leave(): void {
    this.#student?.stopWatching();
    this.#student = undefined;
    this.isVacant = true;
    this.#follow();
    void this.#lookForUnclaimedWork();
  }

  override change(update: (progress: Progress) => Progress): void {
    this.#student?.work.change(update);
  }

  #follow(): void {
    const { name, work } = this.#student ?? {};
    this.isReady = work !== undefined;
    this.key = work?.key ?? "";
    this.progress = work?.progress ?? new Map();
    this.problem = work?.problem;
    const email = emailIn(this.progress);
    visit.keep(SIGNED_IN, name && { assignment: this.assignment.id, name, email, at: Date.now() });
    this.notify();
  }

  async #lookForUnclaimedWork(): Promise<void> {
    this.hasUnclaimedWork = await hasUnclaimedWork(this.assignment);
    this.notify();
  }
}

const desks = new Map<string, Desk>();

export function deskFor(assignment: Assignment): Desk {
  const desk = desks.get(assignment.id) ?? new Desk(assignment);
  desks.set(assignment.id, desk);
  return desk;
}

class SignInForm extends InnerElement {
  @property({ attribute: false }) locale!: Locale;
  @property({ attribute: false }) desk!: Desk;
  @property({ attribute: false }) offersClaim = false;
  @state() private problem?: "needName" | "badEmail";

  // Not a form's submit, which never fires in a sandbox.
  async #start(): Promise<void> {
    const field = this.querySelector("#student") as HTMLInputElement;
    const root = this.getRootNode() as ShadowRoot;
    const emailField = this.querySelector("#email") as HTMLInputElement;
    const email = emailField.value.trim().toLowerCase();
    const isEmail = /^([^\s@]+@[^\s@]+)?$/.test(email);
    this.problem = nameKey(field.value) === "" ? "needName" : isEmail ? undefined : "badEmail";
    if (this.problem) return (this.problem === "needName" ? field : emailField).focus();
    await this.desk.signIn(field.value.trim(), this.querySelector(":checked") !== null, email);
    await new Promise(requestAnimationFrame);
    root.querySelector<HTMLElement>(".stem, .score, #notes")?.focus();
  }

  protected override render(): TemplateResult {
    const text = this.locale.text.assignment;
    const onKey = (event: KeyboardEvent) =>
      event.key === "Enter" && !event.isComposing && void this.#start();
    // The browser would offer the last student's name.
    return html`<p>${text.whyName}</p>
      <div class="control">
        <label for="student">${text.name}</label>
        <input id="student" type="text" autocomplete="off" maxlength="200" dir="auto" @keydown=${onKey} />
      </div>
      <div class="control">
        <label for="email">${text.email}</label>
        <input id="email" type="text" inputmode="email" autocomplete="off" autocapitalize="off" maxlength="200" aria-describedby="why-email" @keydown=${onKey} />
        <p class="note" id="why-email">${text.whyEmail}</p>
      </div>
      ${this.offersClaim ? html`<label class="claim"><input type="checkbox" /> ${text.claim}</label>` : nothing}
      <div class="buttons">
        ${button(text.start, () => void this.#start(), "primary")}
        <p class="problem" role="status">${this.problem ? text[this.problem] : nothing}</p>
      </div>`;
  }
}

define("posenc-ui-sign-in", SignInForm);

export const signInForm = (locale: Locale, desk: Desk): TemplateResult =>
  html`<posenc-ui-sign-in class="stack" .locale=${locale} .desk=${desk} .offersClaim=${desk.hasUnclaimedWork}></posenc-ui-sign-in>`;
