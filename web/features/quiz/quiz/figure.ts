import { css, html, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import type { Engine } from "../../../engine/engine.ts";
import { visit } from "../../../runtime/host/visit.ts";
import { tab } from "../../../runtime/storage/device.ts";
import type { Lazy } from "../../../support/lazy.ts";
import { isSame } from "../../../support/same.ts";
import { chips } from "../../../ui/controls/chips.ts";
import { notice } from "../../../ui/controls/messages.ts";
import { type Drawing, Figure } from "../../../ui/elements/figure.ts";
import { isPrinting } from "../../../ui/elements/printing.ts";
import { questionsOf, titleOfAssignment } from "../assigned.ts";
import { isGraded } from "../feedback.ts";
import { answerTo, forget, type Progress, reopen } from "../progress.ts";
import { type Asking, ask } from "../question/question.ts";
import { rich } from "../question/rich-text.ts";
import { questionStyles } from "../question/styles.ts";
import { listsOf, QUESTION_LISTS, UNPICKED } from "../question-lists.ts";
import type { Question } from "../questions.ts";
import { type Item, itemsOf, nextOpen, nextOwed, resultOf, retriedWay, scoreOf } from "../score.ts";
import { exerciseOf, isTask } from "../tasks.ts";
import { partsToRead } from "../teachers-questions.ts";
import { emailIn, nameIn, STUDENT } from "../work/assignments.ts";
import { handedIn, isAnswered } from "../work/handed-in.ts";
import { SavedWork } from "../work/saved-work.ts";
import { type Bar, barOf, handInPanel, standing } from "./hand-in.ts";
import { leftOut, warnAuthor } from "./left-out.ts";
import { type Confirmed, confirmation, navigation } from "./navigation.ts";
import { drawPractice, morePractice } from "./practice.ts";
import { definition, type Values } from "./settings.ts";
import { summary } from "./summary.ts";
import { setTask } from "./task.ts";

const MOST_PRINTED_FROM_BANK = 5;
const MOST_PRINTED_FROM_TEACHER = 200;

/** The quiz on paper, unanswered: the lesson's core questions or all that were picked, and the teacher's own. */
function handout(
  items: Item[],
  isPicked: boolean,
  asking: Pick<Asking, "appearance" | "engine" | "seed">,
): TemplateResult {
  const { locale } = asking.appearance;
  const printed = [
    ...items
      .filter(({ question }) => question.chapter)
      .slice(0, isPicked ? Infinity : MOST_PRINTED_FROM_BANK),
    ...items.filter(({ question }) => !question.chapter).slice(0, MOST_PRINTED_FROM_TEACHER),
  ];
  const note = locale.fill(locale.text.quiz.partlyPrinted, {
    printed: printed.length,
    total: items.length,
  });
  return html`${printed.map(({ question }) => (isTask(question) ? html`<p class="stem">${rich(question.stem)}</p>` : ask({ ...asking, question, progress: new Map(), change() {} })))}
    ${printed.length < items.length ? html`<p class="note">${note}</p>` : nothing}`;
}

const quizStyles = css`
  .chip:is(.right, .partial, .wrong):not(:has(:checked)) { border-color: var(--verdict); color: var(--verdict); }
  .chip.answered:not(:has(:checked)) { border-color: var(--accent); color: var(--accent); }
  .chapters td { white-space: nowrap; }
  .chapters .link { min-height: 1.8em; }
  @media print { figure { break-inside: auto; } posenc-ui-question { break-inside: avoid; } }
  .chips { max-height: none; }
  .takeaway { padding: 0; }
  .hand-in, .further { margin-top: 0.5em; padding-top: 0.8em; border-top: 1px solid var(--line); }
  .score { font-size: 1.5em; font-weight: 650; line-height: 1.25; }
`;

export default class Quiz extends Figure<Values> {
  static override definition = definition;
  static override styles = [Figure.styles, questionStyles, quizStyles];

  /** The item in view; one past the last is the summary. Until the reader moves, the first open one. */
  @state() private place?: number;
  @state() private inOwnWords = false;
  @state() private confirming?: Confirmed;
  @state() private lacksName = false;
  /** Practice lasts for the visit, and is no part of the score. */
  @state() private practised: Progress = new Map();
  readonly #saved = new SavedWork(this, {
    name: () => this.values.name || this.#turn,
    questions: () => this.#questions,
    feedback: () => this.values.feedback,
  });
  /** With no name, a page's second quiz saves under "2", and so on: each has its own answers. */
  #turn = "";
  #wasComplete?: boolean;
  #warnedOf = "";
  /** The key of the saved work that `place` refers to. */
  #placeKey?: string;
  /** How often the answers were erased. A task's figure starts over each time. */
  #erasures = 0;
  #engine?: Engine;
  #asked?: { from: unknown[]; questions: Question[] };

  /** Undefined where all students get the same. A teacher's preview has no student, and takes 1. */
  get #seed(): number | undefined {
    const { grading, progress } = this.#saved.store;
    if (this.values.vary !== "yes") return undefined;
    return grading?.student.seed ?? (Number(progress.get(STUDENT)?.picks[0]) || 1);
  }

  get #name(): string {
    const { grading, progress } = this.#saved.store;
    return grading?.student.name || nameIn(progress);
  }

  get #questions(): Question[] {
    const [{ locale, values, hasParts }, engine, seed] = [this, this.#engine, this.#seed];
    const student = engine && seed ? { engine, seed } : undefined;
    if (values.vary === "yes" && !student) return [];
    const from = [locale.tag, values, hasParts, seed];
    if (!this.#asked || !isSame(from, this.#asked.from))
      this.#asked = { from, questions: questionsOf(locale, values, student) };
    return this.#asked.questions;
  }

  get #lesson(): Element | undefined {
    const { host } = this.getRootNode() as ShadowRoot;
    return host?.localName === "posenc-lesson" ? host : undefined;
  }

  get #asksCore(): boolean {
    return String(listsOf(this.values)) === "core";
  }

  get #hasAnswers(): boolean {
    const { progress } = this.#saved;
    return this.#questions.some(({ id }) => progress.has(id));
  }

  protected override followSettings(engine: Engine): void {
    this.#engine = engine;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.hasUpdated) return;
    const earlier = [...document.querySelectorAll(this.localName)].indexOf(this);
    this.#turn = earlier > 0 ? String(earlier + 1) : "";
  }

  protected override firstUpdated(): void {
    const kept = this.isOnPage && visit.recall<Progress>("practice");
    if (kept) queueMicrotask(() => (this.practised = kept));
  }

  protected override get isChanged(): boolean {
    if (isGraded(this.values)) return false;
    return super.isChanged || this.#hasAnswers || this.practised.size > 0;
  }

  #practise(progress: Progress): void {
    this.practised = progress;
    if (this.isOnPage) visit.keep("practice", progress);
  }

  protected override parts(): Lazy[] {
    return partsToRead(this.values.questions);
  }

  // Also off screen, because the last answer may be given in a chapter's check.
  protected override updated(): void {
    const { isReady, key } = this.#saved.store;
    if (!isReady) this.#wasComplete = undefined;
    if (!this.hasParts || !isReady) return;
    if (key && key === this.#placeKey)
      tab.write(`question:${key}`, `${this.place} ${this.inOwnWords ? "words" : ""}`);
    if (this.values.questions !== this.#warnedOf) warnAuthor(this.locale, this.values.questions);
    this.#warnedOf = this.values.questions;
    const questions = this.#questions;
    const { progress, stage } = this.#saved;
    const { isComplete: isFull, ...result } = resultOf(questions, progress, this.values.pass);
    const isComplete = stage ? stage === "marked" : isFull;
    if (isComplete && this.#wasComplete === false && questions.length > 0)
      this.emit("posenc-complete", result);
    this.#wasComplete = questions.length > 0 ? isComplete : undefined;
  }

  protected override draw(engine: Engine): Drawing {
    const basics = { appearance: this.appearance, engine, seed: this.values.seed };
    const { stage } = this.#saved;
    const { locale } = this;
    if (this.values.mode === "practice" && !stage) {
      const change: Asking["change"] = (update) => this.#practise(update(this.practised));
      return drawPractice(
        { ...basics, progress: isPrinting() ? new Map() : this.practised, change },
        this.values.round,
        (round) => {
          this.change({ round });
          void this.#focusOnContent();
        },
      );
    }
    const standIn = !isPrinting() && this.#saved.standIn(locale);
    if (standIn) return { body: standIn };
    const items = itemsOf(this.#questions);
    const unknown = leftOut(locale, this.values);
    if (items.length === 0) return { body: html`${unknown}<p>${locale.text.quiz.empty}</p>` };
    const score = scoreOf(this.#questions, this.#saved.progress);
    if (isPrinting())
      return {
        body: handout(items, Boolean(stage) || !this.values.ask.includes(UNPICKED), basics),
      };
    this.#returnToPlace();
    this.place = Math.min(this.place ?? this.#firstOpen(items), items.length);
    const item = items[this.place];
    return {
      body: html`${unknown} ${this.#saved.byline(locale)} ${this.#saved.notice(locale)}
        ${this.#confirmation()} ${item ? this.#item(engine, item, items) : [this.#summary(items), stage ? nothing : this.#morePractice()]}
        ${navigation(locale, items, this.#saved, this.place, (place) => void this.#turnTo(place))}
        ${this.#remarks(item)}`,
      caption:
        item &&
        !stage &&
        score.answered > 0 &&
        this.locale.fill(this.locale.text.quiz.scoreSoFar, {
          right: score.possible === score.total ? score.points : score.right,
          answered: score.answered,
        }),
    };
  }

  /** One past the last if nothing waits for an answer. */
  #firstOpen(items: Item[]): number {
    const { progress, stage } = this.#saved;
    if (!stage) return nextOpen(items, progress, 0);
    const found = items.findIndex(
      ({ question }) => !isAnswered(question, answerTo(progress, question)),
    );
    return stage === "open" && found >= 0 ? found : items.length;
  }

  get #bar(): Bar | undefined {
    return barOf(this.#saved.store, this.hasAttribute("presented"));
  }

  #standing(isSummary: boolean): unknown {
    const items = itemsOf(this.#questions);
    return standing({
      locale: this.locale,
      store: this.#saved.store,
      stage: this.#saved.stage,
      feedback: this.values.feedback,
      isBarred: Boolean(this.#bar),
      isSummary,
      toHandIn:
        this.#firstOpen(items) < items.length ? undefined : () => void this.#go(items.length),
    });
  }

  /** After a reload, the question that was in view, with its feedback. */
  #returnToPlace(): void {
    const { key } = this.#saved.store;
    if (key === this.#placeKey) return;
    this.#placeKey = key;
    const [place, way] = tab.read(`question:${key}`)?.split(" ") ?? [];
    const inHistory = this.isOnPage ? visit.recall<number>("question") : undefined;
    this.place = place ? Number(place) : inHistory;
    this.inOwnWords = way === "words";
  }

  protected override reset(): void {
    const wasPractising = this.values.mode === "practice";
    super.reset();
    this.#practise(new Map());
    this.confirming = !wasPractising && this.#hasAnswers ? "erase" : undefined;
  }

  /** These depend on whose questions are asked and where, so the chapter's prose cannot say them. */
  #remarks(item: Item | undefined): unknown {
    if (this.#saved.stage) return item && this.#standing(false);
    if (this.hasAttribute("presented")) return nothing;
    const text = this.locale.text.quiz;
    const { grading, problem } = this.#saved.store;
    const keeping = grading?.closedBy
      ? item && text.closed[grading.closedBy]
      : grading
        ? text.sentToPlatform
        : text.keptInBrowser;
    return html`<p class="note">${this.#lesson && item?.question.chapter && !this.#asksCore ? text.checksCount : nothing} ${problem ? nothing : keeping}</p>`;
  }

  #confirmation(): unknown {
    const { confirming } = this;
    if (!confirming) return nothing;
    const text = this.locale.text.quiz;
    const { grading } = this.#saved.store;
    if (confirming === "erase" && !this.#saved.canErase)
      return notice(text.cannotErase[grading ? "platform" : "file"]);
    const { progress, stage } = this.#saved;
    const count = this.#questions.filter(
      (each) => !isAnswered(each, answerTo(progress, each)),
    ).length;
    const words = text.confirm[confirming];
    const question = stage ? this.locale.fill(text.graded.confirm, { count }) : words.question;
    return confirmation({ ...words, question }, (isSure) => {
      const erases = isSure && confirming === "erase";
      if (erases) {
        this.#saved.change((progress) => forget(progress, this.#questions));
        this.#erasures++;
      }
      void (isSure && !erases ? this.#handIn() : this.#go(erases ? 0 : (this.place ?? 0)));
    });
  }

  #needName(): void {
    this.lacksName = true;
    this.renderRoot.querySelector<HTMLElement>("#student")?.focus();
  }

  async #handIn(): Promise<void> {
    this.#saved.handIn();
    this.requestUpdate();
    await this.#go(itemsOf(this.#questions).length);
    // The platform has the answers of a graded quiz, so its file is only offered.
    if (this.#saved.stage && this.#saved.store.grading) return;
    this.renderRoot.querySelector<HTMLElement>(".hand-in posenc-ui-exports button")?.click();
  }

  /** A reader of the lesson itself has nobody to hand in to. */
  #handInPanel(): unknown {
    const { locale, values } = this;
    const { store, stage } = this.#saved;
    const isLessons =
      this.#lesson?.hasAttribute("no-tools") === false && !values.tasks && !values.heading;
    if (stage ? this.#bar && !handedIn(store.progress) : isLessons || this.#bar === "slide")
      return nothing;
    return handInPanel({
      locale,
      store,
      stage,
      title: titleOfAssignment(locale.text.lesson.title, values),
      student: { name: this.#name, email: emailIn(store.progress), seed: this.#seed },
      questions: this.#questions,
      close: () => this.#askToHandIn(),
      needName: () => this.#needName(),
      lacksName: this.lacksName && !this.#name,
    });
  }

  async #askToHandIn(): Promise<void> {
    const { progress, stage, store } = this.#saved;
    const { total, answered, unwritten } = scoreOf(this.#questions, progress);
    const most = store.grading?.longestText ?? Infinity;
    const tooLong = this.#questions.findIndex(
      // Code goes to an LMS as far as it fits, and whole into the file.
      (each) => !exerciseOf(each.id) && answerTo(progress, each).text.length > most,
    );
    if (stage && tooLong >= 0) return this.#go(tooLong);
    if (!stage && answered === total && unwritten === 0) return this.#handIn();
    this.confirming = "handIn";
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>(".notice.stack button:last-child")?.focus();
  }

  /** Shows an item, in the form that is being retried if one is. */
  async #go(place: number): Promise<void> {
    this.confirming = undefined;
    this.place = place;
    const item = itemsOf(this.#questions)[place];
    const retried = item && retriedWay(this.#saved.progress, item);
    this.inOwnWords = retried !== undefined && retried === item?.twin;
    await this.#focusOnContent();
  }

  /** The arrow keys stay among the numbers. After a tap, the question may be above the screen. */
  async #turnTo(place: number): Promise<void> {
    [this.place, this.inOwnWords] = [place, false];
    await new Promise(requestAnimationFrame);
    if (!this.renderRoot.querySelector(":focus-visible")) await this.#focusOnContent();
  }

  async #focusOnContent(): Promise<void> {
    await new Promise(requestAnimationFrame);
    this.renderRoot.querySelector<HTMLElement>(".stem, .score")?.focus();
  }

  #item(engine: Engine, { question, twin }: Item, items: Item[]): TemplateResult {
    const text = this.locale.text.quiz;
    const [{ progress, store, stage }, place] = [this.#saved, this.place ?? 0];
    const isExtra = this.inOwnWords && twin !== undefined;
    // From the own-words form, Next leads to the same question's graded form while that is owed.
    const following = stage ? place + 1 : nextOwed(items, progress, isExtra ? place : place + 1);
    const onward = following === place ? text.toChoice : text.next;
    const ways = {
      name: "way",
      legend: text.way,
      labels: [text.byChoice, text.inOwnWords],
      picked: Number(this.inOwnWords),
      pick: (way: number) => (this.inOwnWords = way === 1),
    };
    const asking = {
      appearance: this.appearance,
      engine,
      seed: this.#seed ?? this.values.seed,
      progress,
      change: this.#saved.change,
      stage,
      longestText: store.grading?.longestText,
      next: {
        label: following < items.length ? onward : text.seeSummary,
        go: () => this.#go(following),
        skip: () => this.#go(stage ? following : nextOpen(items, progress, place + 1)),
      },
    };
    if (isTask(question))
      return html`${setTask({ ...asking, question }, `${store.key} ${this.#erasures}`)}`;
    return html`${ask({ ...asking, question: (this.inOwnWords && twin) || question })}
      ${twin ? chips(ways) : nothing} ${isExtra ? html`<p class="note">${text.extra}</p>` : nothing}`;
  }

  /** A teacher's list is not extended, since that would change what the score is out of. */
  #morePractice(): TemplateResult {
    const isAssigned =
      this.#saved.store.grading ||
      this.isSet("ask", "set", "questions", "tasks", "pass", "heading", "assignment") ||
      this.#lesson?.hasAttribute("no-tools");
    const askAll = () => {
      this.change({ set: "standard" });
      const items = itemsOf(this.#questions);
      void this.#go(nextOpen(items, this.#saved.progress, QUESTION_LISTS.core.length));
    };
    const practise = () => {
      this.change({ mode: "practice" });
      void this.#focusOnContent();
    };
    const canExtend = !isAssigned && this.values.set === "core";
    return morePractice(this.locale, practise, canExtend ? askAll : undefined);
  }

  #summary(items: Item[]): TemplateResult {
    const { store, progress, stage } = this.#saved;
    return summary({
      locale: this.locale,
      questions: this.#questions,
      progress: stage ? progress : (store.grading?.recorded ?? progress),
      stage,
      standing: stage && this.#standing(true),
      pass: this.values.pass,
      grading: store.grading,
      resume: () => this.#go(this.#firstOpen(items)),
      handIn: this.#handInPanel(),
      hasChapter: (chapter) => Boolean(this.#lesson?.shadowRoot?.getElementById(chapter)),
      review: (chapter) => this.emit("posenc-review", { chapter }),
      retry: (missed) => {
        this.#saved.change((progress) => reopen(progress, missed));
        void this.#go(items.findIndex(({ question }) => missed.includes(question)));
      },
    });
  }
}
