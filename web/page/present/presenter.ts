import { generate } from "lean-qr/nano";
import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import type { Chapter } from "../../content/outline.ts";
import { keepApart } from "../../features/quiz/work/saved-work.ts";
import type { FigureSettings } from "../../runtime/course.ts";
import { queryOf, viewOf } from "../../runtime/host/plain-link.ts";
import { visit } from "../../runtime/host/visit.ts";
import { stepButtons, symbolButton } from "../../ui/controls/buttons.ts";
import { projection } from "../../ui/drawing/projection.ts";
import { define, PosencElement } from "../../ui/elements/element.ts";
import { figurePart } from "../../ui/loading/figure-parts.ts";
import { Loading, underWay } from "../../ui/loading/loading.ts";
import { baseStyles } from "../../ui/styles/base.ts";
import { proseStyles } from "../prose-styles.ts";
import { type Slide, slidesOf } from "./slides.ts";
import { presenterStyles, SLIDE_WIDTH, slideStyles } from "./styles.ts";

/** One pixel a module, black on white in either theme. Undefined if the address is too long for one. */
function qrCode(address: string): HTMLCanvasElement | undefined {
  const canvas = document.createElement("canvas");
  try {
    generate(address).toCanvas(canvas, { off: [255, 255, 255] });
  } catch {
    return undefined;
  }
  return Object.assign(canvas, { ariaHidden: "true" });
}

const KEYS: Record<string, number> = {
  ArrowRight: 1,
  ArrowDown: 1,
  PageDown: 1,
  " ": 1,
  ArrowLeft: -1,
  ArrowUp: -1,
  PageUp: -1,
  Home: -Infinity,
  End: Infinity,
};

/** A slide is fitted anew once it has shrunk to this share of its height. */
const SLACK = 0.88;

type Shown = PosencElement & { restored?: object };

/** The lesson for a projector: one figure at a time, as large as the screen allows. */
class Presenter extends PosencElement {
  static override styles = [baseStyles, proseStyles, presenterStyles];

  @property({ attribute: false }) chapters: Chapter[] = [];
  /** Its attributes name the chapter to start at, and hold a teacher's settings. */
  @property({ attribute: false }) lesson!: HTMLElement;
  /** How the reader has set the lesson's figures. */
  @property({ attribute: false }) settings: FigureSettings = {};
  @state() private at = 0;
  @state() private code?: { address: string; picture: HTMLElement };
  #slides: Slide[] = [];
  /** A copy of its own, so that the lesson's answered predictions give nothing away. */
  #figure?: Shown;
  /** The figures' settings in the lesson, and as they have been changed here. */
  #set: FigureSettings = {};
  readonly #changed: FigureSettings = {};
  /** The height that the slide is fitted for. It is provisional until the figure has drawn. */
  #height = 0;
  #isProvisional = true;
  #listening?: AbortController;
  readonly #size = new ResizeObserver(() => this.#fit());
  readonly #loading = new Loading(this, () =>
    this.#slides
      .slice(this.at, this.at + 1)
      .map((each) => figurePart(each.figure, this.locale.tag)),
  );

  #part<Found extends HTMLElement>(selector: string): Found {
    return this.renderRoot.querySelector(selector) as Found;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // Each class starts with a clean quiz, and its answers are not the teacher's own.
    keepApart(this);
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    // A clicker sends the page keys. They work even from a slider, which keeps the arrows.
    const onKey = (isClicker: boolean) => (event: KeyboardEvent) => {
      const by = KEYS[event.key];
      if (!by || event.key.startsWith("Page") !== isClicker) return;
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      event.stopPropagation();
      this.#go(this.at + (event.shiftKey ? -by : by));
    };
    addEventListener("keydown", onKey(true), { signal, capture: true });
    addEventListener("keydown", onKey(false), { signal });
    projection.density = Math.max(1, Math.max(screen.width, innerWidth) / SLIDE_WIDTH);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#listening?.abort();
    this.#size.disconnect();
    projection.scale = projection.density = 1;
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    const isFirst = !this.hasUpdated;
    if (isFirst) {
      this.#set = viewOf([
        ...[...this.lesson.attributes].map(({ name, value }): [string, string] => [name, value]),
        ...queryOf(this.settings),
      ]).figures;
    }
    // Unless a teacher has chosen an order, the RoPE path follows the lesson, and then the side trips.
    const rank = ({ path }: Chapter) =>
      this.#set.assignment?.chapters ? 0 : ["lesson", "rope", "side"].indexOf(path);
    const chapters = this.chapters.toSorted((a, b) => rank(a) - rank(b));
    this.#slides = slidesOf(chapters, this.#set);
    const start = this.lesson.getAttribute("chapter");
    if (isFirst) this.#go(this.#slides.findIndex(({ chapter }) => chapter.id === start));
  }

  protected override firstUpdated(): void {
    this.#part<HTMLDialogElement>("dialog").showModal();
    this.#size.observe(this.#part(".stage"));
    this.#size.observe(this.#part(".slide"));
  }

  protected override updated(changed: PropertyValues): void {
    if (changed.has("at")) this.#part(".stage").focus();
    const answer = this.#part<HTMLInputElement>(".predict label:last-child input");
    if (answer) answer.checked = !this.#slides[this.at]?.asks;
    const root = this.#figure?.shadowRoot;
    const sheet = slideStyles.styleSheet as CSSStyleSheet;
    if (!root || root.adoptedStyleSheets.includes(sheet)) return;
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  }

  #fit(): void {
    const [stage, slide] = [this.#part(".stage"), this.#part(".slide")];
    const { clientWidth, clientHeight } = stage;
    // A caption that loses a line must not move the control that is being dragged.
    const height = slide.offsetHeight;
    const isNew = this.#isProvisional;
    this.#isProvisional = !this.#figure?.shadowRoot?.querySelector(".side");
    if (isNew || height > this.#height || height < SLACK * this.#height) this.#height = height;
    projection.scale = Math.min(clientWidth / SLIDE_WIDTH, clientHeight / this.#height);
    slide.style.scale = String(projection.scale);
    slide.style.top = `${(clientHeight - projection.scale * this.#height) / 2}px`;
  }

  /** `isSet` says that the figure has gone to that step by itself. */
  #go(to: number, isSet = false): void {
    const at = Math.max(0, Math.min(to, this.#slides.length - 1));
    const slide = this.#slides[at];
    if (!slide || (at === this.at && this.#figure)) return;
    const { figure, asks, chapter } = slide;
    const tag = `posenc-${figure}`;
    if (this.#figure?.localName !== tag) this.#figure = document.createElement(tag) as Shown;
    const { run, prediction, ...kept } = this.#changed[figure] ?? this.#set[figure] ?? {};
    const settings = { ...kept, ...slide.settings };
    if (!isSet) this.#figure.restored = settings;
    this.#figure.setAttribute("presented", asks ? "asks" : "figure");
    this.at = at;
    this.code = undefined;
    this.#isProvisional = true;
    // A reload comes back to this chapter.
    if (this.hasUpdated)
      this.lesson.dispatchEvent(
        new CustomEvent("posenc-change", {
          detail: { figure: "lesson", settings: { chapter: chapter.id } },
          bubbles: true,
        }),
      );
    if (asks && location.protocol.startsWith("http")) void this.#makeCode(figure, settings);
  }

  async #makeCode(figure: string, settings: Record<string, string>): Promise<void> {
    const { at } = this;
    const link = await visit.linkTo?.({ figure, settings });
    const picture = link && at === this.at && qrCode(link.address);
    if (picture) this.code = { address: link.address, picture };
  }

  /** Its settings are not those of the lesson's copy. Pressing the class's guess starts the run. */
  #follow(event: CustomEvent<{ figure: string; settings: Record<string, string> }>): void {
    event.stopPropagation();
    const { figure, settings } = event.detail;
    this.#changed[figure] = settings;
    if (this.#slides[this.at]?.asks && settings.run === "yes") this.#go(this.at + 1, true);
  }

  #body({ prediction, asks }: Slide): unknown {
    const { tag } = this.locale;
    this.#figure?.setAttribute("lang", tag);
    this.#figure?.setAttribute("theme", this.shownTheme);
    const reveal = () => asks && this.#go(this.at + 1);
    // A new form for each step, so that going back hides the answer again.
    if (prediction)
      return keyed(this.at, html`<div @change=${reveal}>${unsafeHTML(prediction)}</div>`);
    return this.#loading.isDone ? this.#figure : (this.#loading.notice(tag) ?? underWay(tag));
  }

  protected override content(): TemplateResult {
    const { locale, at, code } = this;
    const [text, slides] = [locale.text.presenting, this.#slides];
    const slide = slides[at];
    const starts = slides.flatMap(({ chapter }, index) =>
      chapter === slides[index - 1]?.chapter ? [] : [{ chapter, index }],
    );
    const leave = () => this.emit("posenc-review", { chapter: slide?.chapter.id ?? "main" });
    return html`<dialog aria-label=${locale.text.lesson.present} @close=${leave}>
      <nav>
        <select aria-label=${locale.text.lesson.contents} @change=${({ target }: Event) => this.#go(Number((target as HTMLSelectElement).value))}>
          ${starts.map(({ chapter, index }) => html`<option value=${index} .selected=${chapter === slide?.chapter}>${chapter.title}</option>`)}
        </select>
        <span role="status">${at + 1} / ${slides.length}</span>
        ${stepButtons(locale, at, { min: 0, max: slides.length - 1 }, (to) => this.#go(to))}
        ${symbolButton("✕", text.leave, true, leave)}
      </nav>
      <div class="stage" tabindex="-1"><div class="slide ${slide?.asks ? "asks" : ""}" @posenc-change=${this.#follow}>
        ${slide && this.#body(slide)} ${code ? html`<a href=${code.address} target="_blank">${code.picture}${text.scan}</a>` : nothing}
      </div></div>
    </dialog>`;
  }
}

define("posenc-ui-presenter", Presenter);
