import { html, nothing, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import { html as staticHtml, unsafeStatic } from "lit/static-html.js";
import { type Block, type Chapter, chaptersIn, openingOf } from "../content/outline.ts";
import { feedbackOf, isGraded, showsCheck } from "../features/quiz/feedback.ts";
import type { FigureSettings } from "../runtime/course.ts";
import { Lazy } from "../support/lazy.ts";
import { copyLink } from "../ui/controls/copy-link.ts";
import { define, PosencElement } from "../ui/elements/element.ts";
import { isPrinting } from "../ui/elements/printing.ts";
import { settingNames } from "../ui/elements/view-elements.ts";
import { frameStyles } from "../ui/frame/styles.ts";
import { figureOutline } from "../ui/loading/figure-parts.ts";
import { Loading } from "../ui/loading/loading.ts";
import { textPart } from "../ui/loading/text-parts.ts";
import { baseStyles } from "../ui/styles/base.ts";
import { tools } from "./contents.ts";
import { header } from "./header.ts";
import { anchorOf, chapterOffering, chaptersShown, pathShown } from "./paths.ts";
import { placeholder } from "./placeholder.ts";
import { Predictions } from "./predictions.ts";
import { proseStyles } from "./prose-styles.ts";
import { lessonStyles } from "./styles.ts";

/** How long a jump keeps its target in place while the figures around it take their true size. */
const SETTLE_MILLISECONDS = 600;
/** The figures at the heart of the lesson, which the first screen leads to. */
const CORE = ["pipeline", "heatmap", "quiz"] as const;

const presenter = new Lazy(() => import("./present/presenter.ts"));

/** The whole lesson: its chapters, with their figures. */
export class Lesson extends PosencElement {
  static override styles = [baseStyles, frameStyles, lessonStyles, proseStyles];

  /** The figures' settings, from a link. */
  @property({ attribute: false }) restored: FigureSettings = {};

  /** A tool to show instead of the chapters, or "present". */
  @property() view: string | null = null;
  /** See paths.ts. */
  @property() chapter: string | null = null;
  @property() path: string | null = null;
  @property({ attribute: "no-tools", type: Boolean }) noTools = false;
  @state() private question = "";
  /** With 0, it ends at its first figure. See mount.ts. */
  @property({ attribute: false }) shownChapters = Infinity;
  readonly #laterChapters = new Loading(this, () =>
    this.view === "present"
      ? [presenter, textPart(this.locale.tag, "rest")]
      : this.shownChapters > 0
        ? [textPart(this.locale.tag, "chapters")]
        : [],
  );
  /** A tool keeps its state once it has been opened. */
  readonly #opened = new Set<string>();
  /** The figures that the reader has changed, with their settings. */
  readonly #played: FigureSettings = {};
  // Attributes such as heatmap.base have no fixed list of names to observe.
  readonly #attributes = new MutationObserver(() => this.requestUpdate());

  constructor() {
    super();
    new Predictions(this);
  }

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

  /** Whether a teacher's title stands above the chapters. */
  get #isAssigned(): boolean {
    return this.#isFixed("assignment") || Boolean(this.restored.assignment);
  }

  /** The chapters that a teacher chose, in their order. None stands for the whole lesson. */
  get #chosen(): Chapter[] {
    const written = this.getAttribute("assignment.chapters") ?? this.restored.assignment?.chapters;
    const { chapters } = this.locale.content;
    return chaptersIn(written).flatMap((id) => chapters.filter((each) => each.id === id));
  }

  /** The quiz's settings, as they are written. */
  get #quiz(): Record<string, string> {
    const fixed = [...this.attributes].filter(({ name }) => name.startsWith("quiz."));
    return {
      ...Object.fromEntries(fixed.map(({ name, value }) => [name.slice("quiz.".length), value])),
      ...this.restored.quiz,
    };
  }

  #isFixed(figure: string): boolean {
    return this.getAttributeNames().some((name) => name.startsWith(`${figure}.`));
  }

  /** Shows a chapter or a tool, and goes to its heading or to a block in it. */
  async #open(id: string, block?: string): Promise<void> {
    const isTool = tools.some((tool) => tool === id);
    this.shownChapters = Infinity;
    if (id === "present")
      return this.#choose({ view: id, chapter: (!this.view && this.#here()) || "" });
    const staysOnOnePage = this.chapter === "all" && id !== "main";
    if (isTool) this.#choose({ view: id });
    else if (id === "rope") this.#choose({ view: "", path: id, chapter: "" });
    else this.#choose({ view: "", path: "", chapter: staysOnOnePage ? "all" : id });
    // If the chapters do not load, the jump is to the notice that says so.
    if (!isTool)
      await textPart(this.locale.tag, "chapters")
        .load()
        .catch(() => undefined);
    await this.updateComplete;
    const heading = ["main", "all"].includes(id)
      ? ":not([hidden]) > h1, posenc-assignment"
      : `#${id}`;
    this.#jumpTo(`${block ? `[data-place="${block}"]` : heading}, .unfinished`);
  }

  /** Where a teacher has left the tools out, Ask goes with them unless she has allowed it. */
  get #offersAsk(): boolean {
    return !this.noTools || this.getAttribute("quiz.search") === "yes";
  }

  #ask(question: string): void {
    this.question = question;
    if (this.view === "ask") return;
    this.shownChapters = Infinity;
    this.#choose({ view: "ask" });
    this.scrollIntoView();
  }

  #askView(isShown: boolean): TemplateResult {
    const language = this.locale.tag;
    return html`<section class="opening wide" ?hidden=${!isShown}>
      <h1 id="ask" class="unseen" tabindex="-1">${this.locale.text.lesson.ask}</h1>
      <posenc-ask class="figure" data-place="figure-ask" lang=${language} theme=${this.shownTheme} .restored=${this.restored.ask}
        .hasOwnBox=${false} .typed=${this.question || undefined}>${placeholder("ask", language, true)}</posenc-ask>
    </section>`;
  }

  #here(): string | undefined {
    const headings = [
      ...this.renderRoot.querySelectorAll("section:not([hidden]) :is(h1, h2):not(#rope)"),
    ];
    const passed = headings.filter((each) => each.getBoundingClientRect().top < innerHeight / 2);
    return (passed.at(-1) ?? headings[0])?.id;
  }

  #choose(settings: Record<string, string>): void {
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
    if (block.kind === "prose")
      return html`<div class="prose" data-place=${place}>${unsafeHTML(block.html)}</div>`;
    if (block.kind === "trips")
      return this.#chosen.length > 0 ? html`` : this.#trips(block.id.split(" "), place);
    const [language, theme] = [this.locale.tag, this.shownTheme];
    if (block.kind === "check") {
      const quiz = this.#quiz;
      if (!showsCheck(quiz, block.id, this.locale.content.questions)) return html``;
      return html`<posenc-check class="figure" data-place=${place} lang=${language} theme=${theme} question=${block.id} feedback=${feedbackOf(quiz)}>${placeholder("check", language, false)}</posenc-check>`;
    }
    const tag = unsafeStatic(`posenc-${block.id}`);
    const restored = this.restored[block.id];
    const width = figureOutline(block.id)?.controlsBeside ? "broad" : "";
    return staticHtml`<${tag} class="figure ${width}" data-place=${anchorOf(block.id)} lang=${language} theme=${theme} .restored=${restored}>${placeholder(block.id, language, restored?.run === "yes")}</${tag}>`;
  }

  #trips(ids: string[], place: string): TemplateResult {
    const { text, content } = this.locale;
    // The pictures are the project's own files.
    const card = ({ id, title, path, card }: Chapter) =>
      html`<button type="button" @click=${() => this.#open(path === "rope" ? path : id)}>${unsafeHTML(card?.svg)} <b>${path === "rope" ? text.lesson.groups.rope : title}</b> <span>${card?.teaser}</span></button>`;
    const trips = content.chapters.filter(({ id }) => ids.includes(id));
    return html`<div class="trips" data-place=${place}>${trips.some(({ path }) => path === "side") ? html`<p>${text.lesson.optional}</p>` : nothing}${trips.map(card)}</div>`;
  }

  #ropeOpening(): TemplateResult {
    const { title, lead } = this.locale.text.lesson.rope;
    return html`<section class="opening"><h1 id="rope" tabindex="-1">${title}</h1><div class="prose"><p>${lead}</p></div></section>`;
  }

  #shortcuts(): TemplateResult {
    const { skipTo, core } = this.locale.text.lesson;
    return html`<p class="shortcuts">${skipTo} ${CORE.map((id) => html`<button type="button" @click=${() => this.#open(id)}>${core[id]}</button>`)}</p>`;
  }

  #wayBack(trip: Chapter): TemplateResult {
    const from = chapterOffering(this.locale.content.chapters, trip.id);
    const back = () =>
      this.#open(from?.id ?? "main", from && `${from.id}.${from.blocks.length - 1}`);
    return html`<p class="way-back"><button type="button" class="primary" @click=${back}>← ${this.locale.text.lesson.back}</button></p>`;
  }

  /** A chapter that is not on show is only hidden, so that its figures keep what the reader did. */
  #chapter(chapter: Chapter, shown: Chapter[]): TemplateResult {
    const { id, title, blocks, path } = chapter;
    const { locale } = this;
    const chosen = this.#chosen;
    const isChosen = chosen.length > 0;
    const isSideTrip = path === "side" && !isChosen;
    const sequence = isChosen
      ? chosen
      : locale.content.chapters.filter((each) => each.path === path);
    // The lesson's opening is its chapter 0. A chapter that has joined another path has no number.
    const isNumbered =
      isChosen || path === "lesson" || (path === "rope" && shown[0]?.path === path);
    const number = isNumbered
      ? sequence.findIndex((each) => each.id === id) + Number(isChosen || path === "rope")
      : -1;
    const isAlone = isSideTrip && shown.length === 1;
    const isOpening = number === 0 && !this.#isAssigned;
    const link = copyLink(locale, title, () => ({ chapter: id }));
    const heading =
      isOpening || (isAlone && !this.#isAssigned)
        ? html`<h1 id=${id} data-place=${isSideTrip ? nothing : id} tabindex="-1">${title}</h1>`
        : html`<div class="title" data-place=${id}><h2 id=${id} tabindex="-1">${number < 1 ? nothing : html`<span class="number">${number}</span>`} ${title}</h2>${link}</div>`;
    // The shortcuts come with the rest of the chapter, once the figure above them has its height.
    const drawn = blocks.map((block, at) => {
      // The quiz's prose is about the lesson's own choice of questions, and its first tries.
      const quiz = id === "quiz" && block.kind === "prose" ? this.#quiz : {};
      if (quiz.ask || quiz.set || quiz.questions || isGraded(quiz)) return nothing;
      const leadsOn = number === 0 && block.kind === "figure" && at < blocks.length - 1;
      return [this.#block(block, `${id}.${at}`), leadsOn ? this.#shortcuts() : nothing];
    });
    return html`<section class=${isOpening ? "opening" : "chapter"} ?hidden=${!shown.some((each) => each.id === id)}>
      ${isSideTrip ? html`<p class="tag" data-place=${isAlone && !this.#isAssigned ? id : nothing}>${locale.text.lesson.sideTrip}</p>` : nothing}
      ${heading} ${drawn} ${isAlone ? this.#wayBack(chapter) : nothing}
    </section>`;
  }

  #chapters(): Chapter[] {
    const { chapters } = this.locale.content;
    // Not `#laterChapters`: while the presenter loads, the figures must stay, with what was set in them.
    return this.shownChapters > 0 && textPart(this.locale.tag, "chapters").state === "loaded"
      ? chapters.slice(0, this.shownChapters)
      : chapters.slice(0, 1).map(openingOf);
  }

  #tool(id: (typeof tools)[number], isShown: boolean): TemplateResult {
    const text = this.locale.text.lesson;
    const { title, lead } = text.tools[id];
    const also = Object.entries({ class: text.tools.class.title, present: text.present });
    return html`<section class="opening wide" ?hidden=${!isShown}>
      <h1 id=${id} tabindex="-1">${title}</h1><div class="prose"><p>${lead}</p>${id === "builder" ? html`<p class="shortcuts">${also.map(([to, label]) => html`<button type="button" @click=${() => this.#open(to)}>${label}</button>`)}</p>` : nothing}</div>${this.#block({ kind: "figure", id }, id)}
    </section>`;
  }

  protected override content(): TemplateResult {
    const { locale, noTools } = this;
    const isAsking = this.view === "ask" && this.#offersAsk;
    const tool = isAsking ? "ask" : tools.find((id) => id === this.view && !noTools);
    if (tool) this.#opened.add(tool);
    const unfinished = this.#laterChapters.notice(locale.tag);
    const own = this.#chosen;
    const chapters = own.length > 0 ? own : this.#chapters();
    // Paper has what was chosen, and every chapter if nothing was.
    const isWhole = own.length > 0 || (isPrinting() && !this.chapter && !this.path);
    const choice = { path: this.path, chapter: isWhole ? "all" : this.chapter };
    const sources = {
      isFixed: (figure: string) => this.#isFixed(figure),
      isLinked: (figure: string) => Boolean(this.restored[figure]),
    };
    const isPresenting = this.view === "present" && this.#laterChapters.isDone && !isPrinting();
    const shown = tool || isPresenting ? [] : chaptersShown(chapters, choice, sources);
    const section = tool ? "tools" : pathShown(choice);

    return html`
      ${header({
        locale,
        language: this.wantedLanguage,
        notices: this.notices(),
        theme: this.shownTheme,
        showsTools: !noTools,
        section,
        question: this.#offersAsk ? this.question : undefined,
        isAsking,
        ask: (question) => this.#ask(question),
        chosen: own,
        choose: (settings) => this.#choose(settings),
        open: (id) => void this.#open(id),
        here: () => this.#here(),
        isSet: (figure) => Boolean(this.#played[figure] ?? this.restored[figure]),
      })}
      <main @posenc-review=${(event: CustomEvent<{ chapter: string }>) => this.#open(event.detail.chapter)}
        @posenc-change=${({ detail }: CustomEvent) => (this.#played[detail.figure] = detail.settings)}>
        <div>${this.#isAssigned && !tool && !isPresenting ? html`<section class="opening">${this.#block({ kind: "figure", id: "assignment" }, "")}</section>` : nothing}
          ${section === "rope" && !isPresenting ? this.#ropeOpening() : nothing}
          ${chapters.map((chapter) => this.#chapter(chapter, shown))}
          ${unfinished && !tool ? html`<div class="prose unfinished" tabindex="-1">${unfinished}</div>` : nothing}</div>
        ${tools.map((id) => (this.#opened.has(id) ? this.#tool(id, id === tool) : nothing))}
        ${this.#opened.has("ask") ? this.#askView(isAsking) : nothing}
        ${isPresenting ? html`<posenc-ui-presenter lang=${locale.tag} theme=${this.shownTheme} .lesson=${this} .chapters=${chapters} .settings=${{ ...this.restored, ...this.#played }}></posenc-ui-presenter>` : nothing}
      </main>
    `;
  }
}

export const defineLesson = (): void => define("posenc-lesson", Lesson);
