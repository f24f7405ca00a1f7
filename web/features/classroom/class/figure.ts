// Files become sources (sources.ts), then students, items and answers (results.ts), and with the
// teacher's marking a class list (marks.ts). All of those are plain values, and this figure shows them.

import { html, nothing, type PropertyValues } from "lit";
import { state } from "lit/decorators.js";
import type { Locale } from "../../../content/locale.ts";
import type { Engine } from "../../../engine/engine.ts";
import type { Lazy } from "../../../support/lazy.ts";
import { memoize } from "../../../support/same.ts";
import { button } from "../../../ui/controls/buttons.ts";
import { chips } from "../../../ui/controls/chips.ts";
import { type Export, exportButtons, fileNamed } from "../../../ui/controls/exports.ts";
import { filesPicker } from "../../../ui/controls/file-picker.ts";
import { notice, status } from "../../../ui/controls/messages.ts";
import { type Drawing, Figure } from "../../../ui/elements/figure.ts";
import { questionsOf } from "../../quiz/assigned.ts";
import { partsToShow } from "../../quiz/question/rich-text.ts";
import { partsToRead, teachersQuestions } from "../../quiz/teachers-questions.ts";
import { proseReader } from "../prose-reader.ts";
import { drawAnswerKey } from "./answer-key.ts";
import { drawClassList } from "./class-list.ts";
import { Reruns } from "./code.ts";
import { exampleClass } from "./example.ts";
import { type Marking, writeMarking } from "./marking.ts";
import { MarkingStore } from "./marking-store.ts";
import { type Row, rowsOf, type Status } from "./marks.ts";
import { drawChapters, drawQuestion, rateStyles } from "./rates.ts";
import { Replay } from "./replay.ts";
import { type Results, rateOf, resultsOf } from "./results.ts";
import { definition, type Values } from "./settings.ts";
import {
  answersSheet,
  filledWorksheet,
  importable,
  listSheet,
  marksSheet,
  questionsSheet,
} from "./sheets.ts";
import {
  type FileProblem,
  LARGEST_ARCHIVE,
  ofKind,
  readSources,
  refused,
  type Source,
} from "./sources.ts";
import { titleOf } from "./students.ts";
import { classStyles, type View } from "./view.ts";
import { drawWritten } from "./written.ts";

/** How many questions and problems are on show before the rest fold away. */
const UNFOLDED = 5;

/** One file that the teacher chose, and what it held. */
interface Opened {
  name: string;
  sources: Source[];
}

const section = (title: string, inside: unknown) =>
  html`<section class="stack tight"><p class="section-title">${title}</p>${inside}</section>`;

export default class Class extends Figure<Values> {
  static override definition = definition;
  static override styles = [Figure.styles, classStyles, rateStyles];

  @state() private opened: Opened[] = [];
  @state() private reading = 0;
  /** The class list shows only students with this status. */
  @state() private only?: Status;
  readonly #store = new MarkingStore(this);
  readonly #replay = new Replay(this);
  readonly #reruns = new Reruns(this);
  readonly #sourcesOf = memoize((opened: Opened[]) => opened.flatMap(({ sources }) => sources));
  /** Giving points changes none of these arguments, so it grades nothing again. */
  readonly #resultsOf = memoize(
    (
      engine: Engine,
      locale: Locale,
      sources: Source[],
      keys: Marking["keys"],
      picked: Marking["picked"],
      removed: Marking["removed"],
      owners: Marking["owners"],
    ) =>
      resultsOf(
        locale,
        sources,
        { keys, picked, removed, owners },
        (ask, seed) => questionsOf(locale, { ask }, { engine, seed })[0],
      ),
  );

  constructor() {
    super();
    this.keep<Opened[]>("files", {
      isLarge: true,
      save: () => (this.opened.length > 0 ? this.opened : undefined),
      restore: (opened) => (this.opened = opened),
    });
  }

  get #sources(): Source[] {
    return this.#sourcesOf(this.opened);
  }

  protected override parts(): Lazy[] {
    const texts = ofKind(this.#sources, "package").map(({ quiz }) => quiz.questions ?? "");
    const readers = texts.flatMap(partsToRead);
    if (!readers.every(({ value }) => value)) return readers;
    const own = texts.flatMap((text) => teachersQuestions(text).questions);
    const lessons = this.opened.length > 0 ? this.locale.content.questions : [];
    return [...new Set([...lessons, ...own].flatMap(partsToShow))];
  }

  protected override update(changed: PropertyValues): void {
    const title = titleOf(this.#sources);
    this.#store.follow(title);
    // A saved marking waits for its class. It joins the marking once, and so never undoes later work.
    const waiting = ofKind(this.#sources, "marking").filter(({ saved }) => saved.title === title);
    for (const { saved } of waiting) this.#store.change(saved);
    if (waiting.length > 0)
      this.opened = this.opened.filter(
        ({ sources }) => !waiting.some((each) => sources.includes(each)),
      );
    super.update(changed);
  }

  async #open(files: File[]): Promise<void> {
    this.reading++;
    // Hand-ins and workbooks are read without it.
    await proseReader.load().catch(() => undefined);
    const read: Opened[] = [];
    // Of two packages that are opened together, the newer has the key.
    for (const file of files.toSorted((a, b) => a.lastModified - b.lastModified)) {
      const { name, size } = file;
      const isTooLarge = size > LARGEST_ARCHIVE;
      const bytes = isTooLarge ? undefined : await file.arrayBuffer().catch(() => undefined);
      const sources = bytes
        ? readSources(name, new Uint8Array(bytes))
        : refused(name, isTooLarge ? "too_large" : "damaged");
      read.push({ name, sources });
    }
    this.opened = [...this.opened, ...read];
    this.reading--;
  }

  protected override get isChanged(): boolean {
    return super.isChanged || this.opened.length > 0;
  }

  protected override reset(): void {
    const { opened } = this;
    this.#replay.jobs.stop();
    this.#reruns.stop();
    this.opened = [];
    super.reset(opened.length > 0 ? () => (this.opened = opened) : undefined);
  }

  #problems(problems: FileProblem[]): unknown {
    const { locale } = this;
    const { reportFiles, questionFiles, class: text } = locale.text;
    const item = ({ file, line, code, found = "" }: FileProblem) =>
      html`<li><b>${file}:</b> ${line ? locale.fill(questionFiles.atLine, { line }) : nothing} ${locale.fill({ ...reportFiles, ...text.problems }[code], { found })}</li>`;
    const list = (some: FileProblem[]) => html`<ul class="plain">${some.map(item)}</ul>`;
    const rest = problems.slice(UNFOLDED);
    const more = { title: locale.fill(text.more, { count: rest.length }), draw: () => list(rest) };
    return problems.length > 0
      ? html`<div class="notice" role="alert">${list(problems.slice(0, UNFOLDED))}${rest.length > 0 ? this.fold("problems", more) : nothing}</div>`
      : nothing;
  }

  #files({ students, problems, removed }: Results): unknown {
    const { locale, opened } = this;
    const text = locale.text.class;
    const used = this.#sources.filter(({ kind }) => kind !== "problem");
    const counts = `${locale.fill(text.files, { count: used.length })} · ${locale.fill(text.students, { count: students.length })}`;
    const strays = ofKind(students.length > 0 ? used : [], "marking").map(
      ({ file, saved }): FileProblem => ({ file, code: "other_marking", found: saved.title }),
    );
    const line = (name: string, label: string, act: () => void) =>
      html`<div class="submission"><span class="note">${name}</span>${button(label, act, "quiet")}</div>`;
    const draw = () => html`<div>
      ${opened.map((each) => line(each.name, text.remove, () => (this.opened = opened.filter((other) => other !== each))))}
      ${removed.map(({ id, file }) => line(file, text.restore, () => this.#store.change({ removed: { [id]: false } })))}
    </div>`;
    return html`<div class="stack tight files">
      ${filesPicker(text.open, text.formats, (chosen) => void this.#open(chosen))}
      ${status(locale, "note", this.reading > 0 ? text.reading : opened.length > 0 && counts)}
      ${this.#problems([...strays, ...problems])}
      ${opened.length > 0 ? this.fold("files", { title: text.opened, draw }) : nothing}
    </div>`;
  }

  #file(label: string, make: () => string, extension = "csv"): Export {
    const fileName = fileNamed(
      `${titleOf(this.#sources) ?? ""} ${label.replace(" (CSV)", "")}`,
      extension,
    );
    const type = extension === "csv" ? "text/csv" : "application/json";
    return { label, fileName, make: () => new Blob([make()], { type }) };
  }

  /** The button Marks, and what its file will lack. */
  #marks(rows: Row[]): unknown {
    const { locale } = this;
    const text = locale.text.class;
    const worksheet = ofKind(this.#sources, "worksheet").at(-1)?.worksheet;
    const listed = importable(rows);
    const lacks = {
      unmarked: rows.flatMap(({ unmarked }) => unmarked).length,
      unreadable: rows.filter(({ status }) => status === "unreadable").length,
      unlisted: rows.length - listed.length,
      noEmail: worksheet ? 0 : listed.filter(({ student }) => !student.email).length,
    };
    const warnings = Object.entries(lacks).flatMap(([name, count]) =>
      count > 0 ? locale.fill(text.lacks[name as keyof typeof lacks], { count }) : [],
    );
    const files = [
      this.#file(text.marks, () =>
        worksheet ? filledWorksheet(locale, worksheet, rows) : marksSheet(locale, rows),
      ),
    ];
    if (!worksheet && rows.some(({ comments }) => comments.length > 0))
      files.push(this.#file(text.withComments, () => marksSheet(locale, rows, true)));
    return html`<p class="note">${worksheet ? text.toWorksheet : text.toGradebook} <b>${warnings.join(" ")}</b></p>
      ${exportButtons(locale, files)}`;
  }

  #list(view: View, { students, asked, items, answers }: Results, rows: Row[]): unknown {
    const { locale } = this;
    const text = locale.text.class;
    const statuses = (Object.keys(text.statuses) as Status[]).filter((each) =>
      rows.some(({ status }) => status === each),
    );
    const having = (only?: Status) => rows.filter(({ status }) => !only || status === only);
    const choices = [undefined, ...statuses];
    const picked = Math.max(0, choices.indexOf(this.only));
    const filter = chips({
      name: "status",
      legend: text.show,
      labels: choices.map(
        (each) => `${each ? text.statuses[each] : text.all} (${having(each).length})`,
      ),
      picked,
      pick: (at) => (this.only = choices[at]),
    });
    const file = ofKind(this.#sources, "package").at(-1)?.file ?? "";
    const regraded = [...answers.values()]
      .flat()
      .filter(({ byKey, original }) => byKey !== original).length;
    const strays = items.filter(
      ({ question, number, answers }) => !number && !question?.chapter && answers.length > 0,
    ).length;
    const needsPackage = !asked.hasPackage && students.some(({ attempts }) => attempts.length > 0);
    return html`${needsPackage ? notice(text.needsPackage) : nothing}
      ${strays > 0 ? notice(locale.fill(text.strays, { count: strays })) : nothing}
      ${regraded > 0 && file ? html`<p class="note">${locale.fill(text.regraded, { count: regraded, file })}</p>` : nothing}
      ${statuses.length > 1 ? filter : nothing} ${drawClassList(view, students, having(choices[picked]))} ${this.#marks(rows)}`;
  }

  #marking(engine: Engine, view: View, { items }: Results): unknown {
    const { locale, marking } = view;
    const text = locale.text.class;
    const written = items
      .map((item) => ({ ...item, answers: item.answers.filter(({ isByHand }) => isByHand) }))
      .filter(({ answers }) => answers.length > 0);
    const context = { ...view, engine, replay: this.#replay, reruns: this.#reruns };
    const save = this.#file(
      text.save,
      () => writeMarking(titleOf(this.#sources) ?? "", marking),
      "json",
    );
    return html`${written.length > 0 ? html`<p class="note">${text.markingHint}</p>` : nothing}
      <div>${written.map((item) => drawWritten(context, item))}
        ${this.fold("key", { title: text.key, draw: () => drawAnswerKey(view, items) })}</div>
      ${this.#store.isKept ? html`<p class="note">${text.kept}</p>` : notice(text.notKept)}
      ${exportButtons(locale, [{ ...save, fileName: fileNamed(`${titleOf(this.#sources) ?? ""} ${text.marking}`, "json") }])}`;
  }

  #misunderstood(results: Results): unknown {
    const { locale, appearance } = this;
    const text = locale.text.class;
    const { graded, chapters } = results;
    const goal = this.values.goal / 100;
    const weak = chapters.filter((each) => rateOf(each) < goal);
    const facts = {
      goal: locale.percent(goal),
      list: locale.list(weak.map(({ chapter }) => `“${chapter.title}”`)),
    };
    const questions = (some: typeof graded) =>
      some.map((each) => drawQuestion(appearance, each, goal));
    const rest = graded.slice(UNFOLDED);
    const more = {
      title: locale.fill(text.more, { count: rest.length }),
      draw: () => questions(rest),
    };
    return html`${chapters.length > 0 ? html`<p class="subtitle">${text.chapters}</p>${drawChapters(appearance, results, goal)}` : nothing}
      ${this.takeaway(chapters.length > 0 && locale.fill(weak.length > 0 ? text.again : text.allWell, facts))}
      <p class="subtitle">${text.questions}</p>${questions(graded.slice(0, UNFOLDED))}
      ${rest.length > 0 ? this.fold("questions", more) : nothing}`;
  }

  protected override draw(engine: Engine): Drawing {
    const { locale } = this;
    const text = locale.text.class;
    const { marking } = this.#store;
    const { keys, picked, removed, owners } = marking;
    const results = this.#resultsOf(engine, locale, this.#sources, keys, picked, removed, owners);
    if (results.students.length === 0) {
      const example = this.#misunderstood(resultsOf(locale, exampleClass, marking));
      return { body: html`${this.#files(results)}${section(text.example, example)}` };
    }
    const rows = rowsOf(results.answers, results.asked, marking);
    const view: View = {
      ...{ locale, marking },
      change: (changes) => this.#store.change(changes),
      fold: (key, fold) => this.fold(key, fold),
    };
    const hasWork = results.students.some(({ chosen }) => chosen);
    return {
      body: html`${this.#files(results)} ${section(text.list, this.#list(view, results, rows))}
        ${hasWork ? section(text.marking, this.#marking(engine, view, results)) : nothing}
        ${results.graded.length > 0 ? section(text.misunderstood, this.#misunderstood(results)) : nothing}`,
      exports: {
        picture: false,
        files: [
          this.#file(`${text.list} (CSV)`, () => listSheet(locale, rows)),
          this.#file(`${text.byQuestion.name} (CSV)`, () => questionsSheet(locale, results)),
          this.#file(`${text.byAnswer.name} (CSV)`, () => answersSheet(locale, results, marking)),
        ],
      },
    };
  }
}
