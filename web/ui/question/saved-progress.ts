import { html, nothing, type ReactiveController, type ReactiveControllerHost } from "lit";
import { storageSlot } from "../../host/storage.ts";
import type { Progress } from "../../quiz/progress.ts";
import { ProgressStore } from "../../quiz/progress-store.ts";
import { button } from "../buttons.ts";
import { notice } from "../element.ts";
import type { Locale } from "../locale.ts";

const store = new ProgressStore(storageSlot("posenc.progress"));

/** Keeps an element in step with the student's saved answers. */
export class SavedProgress implements ReactiveController {
  #unsubscribe?: () => void;

  constructor(private readonly host: ReactiveControllerHost) {
    host.addController(this);
  }

  get progress(): Progress {
    return store.progress;
  }

  readonly change = (update: (progress: Progress) => Progress): void => store.change(update);

  hostConnected(): void {
    this.#unsubscribe = store.subscribe(() => this.host.requestUpdate());
  }

  hostDisconnected(): void {
    this.#unsubscribe?.();
  }

  notice(locale: Locale): unknown {
    const { trouble } = store;
    if (!trouble) return nothing;
    const { troubles, startAfresh } = locale.text.quiz;
    return html`${notice(troubles[trouble])}
      ${trouble === "unavailable" ? nothing : html`<div class="buttons">${button(startAfresh, () => store.startAfresh())}</div>`}`;
  }
}
