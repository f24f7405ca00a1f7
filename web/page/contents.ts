import { html, nothing, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import type { Locale } from "../content/locale.ts";
import { type Chapter, figuresIn, type Path } from "../content/outline.ts";
import { showsCheck } from "../features/quiz/feedback.ts";
import { idsAsked } from "../features/quiz/question-lists.ts";
import { visit } from "../runtime/host/visit.ts";
import { define, InnerElement } from "../ui/elements/element.ts";

/** Figures that have a view of their own, to keep the lesson short. */
export const tools = ["checker", "models", "builder", "class"] as const;

export interface Guide {
  locale: Locale;
  showsTools: boolean;
  /** The part of the site that is on show. */
  section: Path | "tools";
  /** A teacher's chapters, which are then the only ones. */
  chosen: Chapter[];
  /** The id of the chapter or tool on screen. */
  here(): string | undefined;
  isSet(figure: string): boolean;
  /** Goes to a chapter or a tool, or to "main", "rope" or "all". */
  open(id: string): void;
}

/** The menu of chapters, with where the reader is and what they have done. */
class Contents extends InnerElement {
  @property({ attribute: false }) guide!: Guide;
  @state() private here?: string;
  @state() private answered = new Set<string>();

  async #refresh(): Promise<void> {
    this.here = this.guide.here();
    // Without this part the menu only lacks its ticks.
    const saved = await import("../features/quiz/work/saved-work.ts").catch(() => undefined);
    saved?.answeredIn(this, (ids) => (this.answered = ids));
  }

  /** By its check, or by the whole quiz, or else by playing with its figure. */
  #isDone(chapter: Chapter): boolean {
    const figures = figuresIn(chapter);
    const { questions = [] } = this.guide.locale.content;
    const isEssay = (id: string) => questions.find((each) => each.id === id)?.kind === "essay";
    const quiz = visit.quiz?.settings ?? {};
    const asked = figures.includes("quiz")
      ? idsAsked(quiz).filter((id) => !isEssay(id))
      : chapter.blocks.flatMap((block) =>
          block.kind === "check" && showsCheck(quiz, block.id, questions) ? block.id : [],
        );
    return asked.length > 0
      ? asked.every((id) => this.answered.has(id))
      : figures.some(this.guide.isSet);
  }

  #entry(id: string, title: string, number?: number, isDone = false): TemplateResult {
    const { locale, open } = this.guide;
    return html`<button type="button" aria-current=${id === this.here ? "location" : nothing} @click=${() => open(id)}>
      <span class="number">${number || nothing}</span>${title}
      ${isDone ? html`<span class="done" role="img" aria-label=${locale.text.lesson.done}>✓</span>` : nothing}
    </button>`;
  }

  protected override render(): TemplateResult {
    const { locale, showsTools, chosen, section } = this.guide;
    const text = locale.text.lesson;
    const menuOf = (event: Event) => event.currentTarget as HTMLDetailsElement;
    const closeOnEscape = (event: KeyboardEvent) => {
      if (event.key !== "Escape") return;
      menuOf(event).open = false;
      menuOf(event).querySelector("summary")?.focus();
    };
    const closeOnLeaving = (event: FocusEvent) => {
      if (event.relatedTarget && !menuOf(event).contains(event.relatedTarget as Node))
        menuOf(event).open = false;
    };
    const close = ({ target }: Event) =>
      (target as Element).closest("button")?.closest(".contents")?.removeAttribute("open");
    const numbered = (chapters: Chapter[], first?: number) =>
      chapters.map((chapter, at) =>
        this.#entry(
          chapter.id,
          chapter.title,
          first === undefined ? 0 : first + at,
          this.#isDone(chapter),
        ),
      );
    const on = (path: Path) => locale.content.chapters.filter((each) => each.path === path);
    // Only the group that the reader is in stands open, which keeps the menu short.
    const group = (name: Guide["section"], entries: TemplateResult[]) =>
      html`<details name="group" ?open=${name === section}><summary>${text.groups[name]}</summary>${entries}</details>`;
    const groups = () => [
      group("lesson", numbered(on("lesson"), 0)),
      group("rope", numbered(on("rope"), 1)),
      group("side", [...numbered(on("side")), this.#entry("all", text.everything)]),
    ];
    return html`<details class="contents" @toggle=${this.#refresh} @keydown=${closeOnEscape} @focusout=${closeOnLeaving}>
      <summary><svg width="18" height="18" aria-hidden="true"><path d="M1 4h16M1 9h16M1 14h16" stroke="currentColor" stroke-width="1.6" /></svg><span>${text.contents}</span></summary>
      <nav aria-label=${text.contents} @click=${close}>
        ${chosen.length > 0 ? numbered(chosen, 1) : groups()}
        ${showsTools ? group("tools", [...tools.map((id) => this.#entry(id, text.tools[id].title)), this.#entry("present", text.present)]) : nothing}
      </nav>
    </details>`;
  }
}

define("posenc-ui-contents", Contents);

export const contents = (guide: Guide): TemplateResult =>
  html`<posenc-ui-contents .guide=${guide}></posenc-ui-contents>`;
