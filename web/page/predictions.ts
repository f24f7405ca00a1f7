import type { LitElement, ReactiveController } from "lit";
import { visit } from "../runtime/host/visit.ts";

const NAME = "predictions";

/** Keeps the choices made in the prose's `:::predict` blocks, whose markup each language replaces. */
export class Predictions implements ReactiveController {
  /** The option picked, by the block's chapter and its number there. */
  #picked?: Record<string, number>;

  constructor(private readonly lesson: LitElement) {
    lesson.addController(this);
  }

  /** The lesson in the builder's preview is not the page's own. */
  get #isOnPage(): boolean {
    return this.lesson.getRootNode() === document;
  }

  hostUpdated(): void {
    this.#picked ??= (this.#isOnPage && visit.recall(NAME)) || {};
    for (const section of this.lesson.renderRoot.querySelectorAll("section:has(.predict)")) {
      const chapter = section.querySelector("h1, h2")?.id;
      for (const [at, form] of section.querySelectorAll("form.predict").entries())
        this.#follow(`${chapter}.${at}`, form as HTMLFormElement);
    }
  }

  #follow(block: string, form: HTMLFormElement): void {
    const options = [...form.querySelectorAll("input")];
    const picked = options[this.#picked?.[block] ?? -1];
    if (picked) picked.checked = true;
    form.onchange = () => {
      this.#picked = { ...this.#picked, [block]: options.findIndex(({ checked }) => checked) };
      if (this.#isOnPage) visit.keep(NAME, this.#picked);
    };
  }
}
