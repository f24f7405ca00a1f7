import { html, type TemplateResult } from "lit";
import { property } from "lit/decorators.js";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import { html as staticHtml, unsafeStatic } from "lit/static-html.js";
import type { Block, Chapter } from "../content/index.ts";
import type { FigureSettings } from "../host/link.ts";
import { define, PosencElement } from "../ui/element.ts";
import { baseStyles } from "../ui/styles/base.ts";
import { header } from "./header.ts";
import { lessonStyles } from "./styles.ts";

/** How long a jump keeps its target in place while the figures around it take their true size. */
const SETTLE_MILLISECONDS = 600;

/** The whole lesson: its chapters, with their figures. */
export class Lesson extends PosencElement {
  static override styles = [baseStyles, lessonStyles];

  /** The figures' settings, from a link. */
  @property({ attribute: false }) restored: FigureSettings = {};

  #choose(settings: { lang: string } | { theme: string }): void {
    for (const [name, value] of Object.entries(settings)) this.setAttribute(name, value);
    this.emit("posenc-change", { figure: "lesson", settings });
  }

  // Not a link to "#id": that cannot reach into shadow DOM, and in a srcdoc frame it loads the host.
  #jumpTo(selector: string): void {
    const target = this.renderRoot.querySelector<HTMLElement>(selector);
    if (!target) return;
    target.focus({ preventScroll: true });
    const keepInPlace = new ResizeObserver(() => target.scrollIntoView());
    keepInPlace.observe(this);
    setTimeout(() => keepInPlace.disconnect(), SETTLE_MILLISECONDS);
  }

  #block(block: Block): TemplateResult {
    // Prose is the project's own, compiled from Markdown by the build.
    if (block.kind === "prose") return html`<div class="prose">${unsafeHTML(block.html)}</div>`;
    if (block.kind === "check") {
      return html`<posenc-check class="figure" lang=${this.locale.tag} theme=${this.shownTheme} question=${block.id}></posenc-check>`;
    }
    const tag = unsafeStatic(`posenc-${block.id}`);
    return staticHtml`<${tag} class="figure" lang=${this.locale.tag} theme=${this.shownTheme} .restored=${this.restored[block.id]}></${tag}>`;
  }

  #chapter({ id, title, blocks }: Chapter, number: number): TemplateResult {
    const heading =
      number === 0
        ? html`<h1 id=${id} tabindex="-1">${title}</h1>`
        : html`<h2 id=${id} tabindex="-1"><span class="number">${number}</span> ${title}</h2>`;
    return html`<section class=${number === 0 ? "opening" : "chapter"}>${heading} ${blocks.map((block) => this.#block(block))}</section>`;
  }

  protected override content(): TemplateResult {
    const { locale } = this;
    return html`
      ${header({ locale, notices: this.notices(), theme: this.shownTheme, choose: (settings) => this.#choose(settings), jumpTo: (id) => this.#jumpTo(`#${id}`) })}
      <main @posenc-review=${(event: CustomEvent<{ chapter: string }>) => this.#jumpTo(`#${event.detail.chapter}`)}>
        ${locale.content.chapters.map((chapter, number) => this.#chapter(chapter, number))}
      </main>
    `;
  }
}

export const defineLesson = (): void => define("posenc-lesson", Lesson);
