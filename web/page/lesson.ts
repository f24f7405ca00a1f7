import { html, nothing, type TemplateResult } from "lit";
import { property } from "lit/decorators.js";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import { html as staticHtml, unsafeStatic } from "lit/static-html.js";
import { type Block, type Chapter, openingOf } from "../content/outline.ts";
import type { FigureSettings } from "../formats/course.ts";
import { define, PosencElement } from "../ui/elements/element.ts";
import { settingNames } from "../ui/elements/view-elements.ts";
import { Loading } from "../ui/loading/loading.ts";
import { textPart } from "../ui/loading/text-parts.ts";
import { baseStyles } from "../ui/styles/base.ts";
import { type Choice, header, tools } from "./header.ts";
import { placeholder } from "./placeholder.ts";
import { frameStyles, lessonStyles } from "./styles.ts";

/** How long a jump keeps its target in place while the figures around it take their true size. */
const SETTLE_MILLISECONDS = 600;
/** Sentences that point to a tool, which a page without them must not. */
const ABOUT_TOOLS = /<span class="tools">.*?<\/span>/g;

/** The whole lesson: its chapters, with their figures. */
export class Lesson extends PosencElement {
  static override styles = [baseStyles, frameStyles, lessonStyles];

  /** The figures' settings, from a link. */
  @property({ attribute: false }) restored: FigureSettings = {};

  /** A tool to show instead of the chapters. */
  @property() view: string | null = null;
  @property({ attribute: "no-tools", type: Boolean }) noTools = false;
  /** With 0, it ends at its first figure. See staged-start.ts. */
  @property({ attribute: false }) shownChapters = Infinity;
  readonly #laterChapters = new Loading(this, () =>
    this.shownChapters > 0 ? [textPart(this.locale.tag, "chapters")] : [],
  );
  /** A tool keeps its state once it has been opened. */
  readonly #opened = new Set<string>();
  // Attributes such as heatmap.base have no fixed list of names to observe.
  readonly #attributes = new MutationObserver(() => this.requestUpdate());

  override connectedCallback(): void {
    super.connectedCallback();
    this.#attributes.observe(this, { attributes: true });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#attributes.disconnect();
  }

  /** Hands each NAME.setting attribute down to its figure. */
  protected override updated(): void {
    for (const figure of this.renderRoot.querySelectorAll(".figure:not(posenc-check)")) {
      for (const setting of settingNames(figure)) {
        const value = this.getAttribute(`${figure.localName.replace("posenc-", "")}.${setting}`);
        if (value === null) figure.removeAttribute(setting);
        else if (value !== figure.getAttribute(setting)) figure.setAttribute(setting, value);
      }
    }
  }

  async #open(view: string, target: string): Promise<void> {
    this.shownChapters = Infinity;
    if (view !== (this.view ?? "")) this.#choose({ view });
    // If the chapters do not load, the jump is to the notice that says so.
    if (!view)
      await textPart(this.locale.tag, "chapters")
        .load()
        .catch(() => undefined);
    await this.updateComplete;
    this.#jumpTo(`#${target}, .unfinished`);
  }

  #choose(settings: Choice): void {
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

  #block(block: Block, place: string): TemplateResult {
    // Prose is the project's own, compiled from Markdown by the build.
    if (block.kind === "prose") {
      const prose = this.noTools ? block.html.replace(ABOUT_TOOLS, "") : block.html;
      return html`<div class="prose" data-place=${place}>${unsafeHTML(prose)}</div>`;
    }
    const [language, theme] = [this.locale.tag, this.shownTheme];
    if (block.kind === "check") {
      return html`<posenc-check class="figure" data-place=${place} lang=${language} theme=${theme} question=${block.id}>${placeholder("check", language, false)}</posenc-check>`;
    }
    const tag = unsafeStatic(`posenc-${block.id}`);
    const restored = this.restored[block.id];
    return staticHtml`<${tag} class="figure" data-place=${place} lang=${language} theme=${theme} .restored=${restored}>${placeholder(block.id, language, restored?.run === "yes")}</${tag}>`;
  }

  #chapter({ id, title, blocks }: Chapter, number: number): TemplateResult {
    const heading =
      number === 0
        ? html`<h1 id=${id} tabindex="-1">${title}</h1>`
        : html`<h2 id=${id} data-place=${id} tabindex="-1"><span class="number">${number}</span> ${title}</h2>`;
    return html`<section class=${number === 0 ? "opening" : "chapter"}>${heading} ${blocks.map((block, at) => this.#block(block, `${id}.${at}`))}</section>`;
  }

  #chapters(): Chapter[] {
    const { chapters } = this.locale.content;
    return this.shownChapters > 0 && this.#laterChapters.isDone
      ? chapters.slice(0, this.shownChapters)
      : chapters.slice(0, 1).map(openingOf);
  }

  #tool(id: (typeof tools)[number], isShown: boolean): TemplateResult {
    const { title, lead } = this.locale.text.lesson.tools[id];
    return html`<section class="opening" ?hidden=${!isShown}>
      <h1 id=${id} tabindex="-1">${title}</h1><div class="prose"><p>${lead}</p></div>${this.#block({ kind: "figure", id }, id)}
    </section>`;
  }

  protected override content(): TemplateResult {
    const { locale, noTools } = this;
    const tool = noTools ? undefined : tools.find((id) => id === this.view);
    if (tool) this.#opened.add(tool);
    const unfinished = this.#laterChapters.notice(locale.tag);

    return html`
      ${header({
        locale,
        language: this.wantedLanguage,
        notices: this.notices(),
        theme: this.shownTheme,
        showsTools: !noTools,
        choose: (settings) => this.#choose(settings),
        open: (view, target) => void this.#open(view, target),
      })}
      <main @posenc-review=${(event: CustomEvent<{ chapter: string }>) => this.#jumpTo(`#${event.detail.chapter}`)}>
        <div ?hidden=${Boolean(tool)}>${this.#chapters().map((chapter, number) => this.#chapter(chapter, number))}
          ${unfinished && !tool ? html`<div class="prose unfinished" tabindex="-1">${unfinished}</div>` : nothing}</div>
        ${tools.map((id) => (this.#opened.has(id) ? this.#tool(id, id === tool) : nothing))}
      </main>
    `;
  }
}

export const defineLesson = (): void => define("posenc-lesson", Lesson);
