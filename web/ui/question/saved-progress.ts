import { html, nothing, type ReactiveController, type ReactiveControllerHost } from "lit";
import type { Locale } from "../../content/locale.ts";
import { storageSlot } from "../../host/storage.ts";
import { visit } from "../../host/visit.ts";
import { answerTo, newlyChecked, type Progress } from "../../quiz/progress.ts";
import { memorySlot, ProgressStore, type Store } from "../../quiz/progress-store.ts";
import type { Question } from "../../quiz/questions.ts";
import { button } from "../controls/buttons.ts";
import { notice } from "../controls/messages.ts";

const stores = new Map<string, Store>();
let onlyStore: Store | undefined;

/** Inside an LMS, every element uses its store, and none touches the browser's. */
export function useOnly(store: Store): void {
  onlyStore = store;
}

const trials = new WeakMap<Element, Store>();

/** Answers given anywhere inside this element, such as a teacher's preview, are never saved. */
export function keepApart(element: Element | undefined): void {
  if (element && !trials.has(element)) trials.set(element, new ProgressStore(memorySlot()));
}

function trialAround(node: Node | null): Store | undefined {
  if (!node) return undefined;
  const parent = node instanceof ShadowRoot ? node.host : node.parentNode;
  return trials.get(node as Element) ?? trialAround(parent);
}

function storeNamed(given: string): Store {
  const name = given || visit.assignment;
  const store =
    onlyStore ??
    stores.get(name) ??
    new ProgressStore(storageSlot(name ? `posenc.progress:${name}` : "posenc.progress"));
  stores.set(name, store);
  return store;
}

/** The ids of the lesson's questions that have had a first attempt. */
export function answeredIn(element: Element): Set<string> {
  const { progress } = trialAround(element) ?? storeNamed("");
  return new Set([...progress].flatMap(([id, { first }]) => (first === undefined ? [] : id)));
}

interface Owner {
  /** Elements with one name share their answers. */
  name(): string;
  questions(): readonly Question[];
}

/** Keeps an element in step with the student's saved answers, and announces each new one. */
export class SavedProgress implements ReactiveController {
  #watched?: { store: Store; stop(): void };

  constructor(
    private readonly host: ReactiveControllerHost & HTMLElement,
    private readonly owner: Owner,
  ) {
    host.addController(this);
  }

  get store(): Store {
    const store = trialAround(this.host) ?? storeNamed(this.owner.name());
    if (store !== this.#watched?.store && this.host.isConnected) {
      this.#watched?.stop();
      this.#watched = { store, stop: store.subscribe(() => this.host.requestUpdate()) };
    }
    return store;
  }

  get progress(): Progress {
    return this.store.progress;
  }

  readonly change = (update: (progress: Progress) => Progress): void => {
    const before = this.progress;
    this.store.change(update);
    for (const question of newlyChecked(this.owner.questions(), before, this.progress)) {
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

  notice(locale: Locale): unknown {
    const { store } = this;
    if (!store.problem) return nothing;
    const { problems, startAfresh, sendAgain } = locale.text.quiz;
    const isUnreadable = !store.grading && store.problem !== "unavailable";
    const remedy = isUnreadable ? startAfresh : store.problem === "uncommitted" && sendAgain;
    return html`${notice(problems[store.problem])} ${remedy ? html`<div class="buttons">${button(remedy, () => store.recover())}</div>` : nothing}`;
  }
}
