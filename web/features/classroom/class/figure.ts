import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import type { Locale } from "../../../content/locale.ts";
import type { Engine } from "../../../engine/engine.ts";
import type { Lazy } from "../../../support/lazy.ts";
import { exportButtons } from "../../../ui/controls/exports.ts";
import { filesPicker } from "../../../ui/controls/file-picker.ts";
import { notice, status } from "../../../ui/controls/messages.ts";
import { type Drawing, Figure } from "../../../ui/elements/figure.ts";
import { bare, partsToShow } from "../../quiz/question/rich-text.ts";
import { partsToRead, teachersQuestions } from "../../quiz/teachers-questions.ts";
import { proseReader } from "../prose-reader.ts";
import { Collection, type FileProblem, LARGEST_ARCHIVE } from "./collection.ts";
import { exampleClass } from "./example.ts";
import { drawChapters, drawQuestion, rateStyles } from "./rates.ts";
import { Replay } from "./replay.ts";
import { type Results, rateOf, resultsOf } from "./results.ts";
import { definition, type Values } from "./settings.ts";
import { sheetsOf } from "./sheets.ts";
import { drawWritten } from "./written.ts";

/** How many questions and problems are on show before the rest fold away. */
const UNFOLDED = 5;

export default class Class extends Figure<Values> {
  static override definition = definition;
  static override styles = [Figure.styles, rateStyles];

  /** Absent until the teacher opens a file. */
  @state() private collection?: Collection;
  @state() private reading = 0;
  readonly #replay = new Replay(this);
  #worked?: { locale: Locale; results: Results; parts: Lazy[] };

  /** The example stays until a file has brought some student. */
  get #attempts() {
    const { attempts = [] } = this.collection?.merged ?? {};
    return attempts.length > 0 ? attempts : exampleClass;
  }

  get #texts(): string[] {
    return [...(this.collection?.questionTexts ?? [])];
  }

  get #present() {
    const { locale } = this;
    if (this.#worked?.locale !== locale) {
      const own = this.#texts.flatMap((text) => teachersQuestions(text).questions);
      const results = resultsOf(locale, this.#attempts, own, this.collection?.prompts);
      const parts = results.graded.flatMap(({ question }) =>
        question ? partsToShow(question) : [],
      );
      this.#worked = { locale, results, parts: [...new Set(parts)] };
    }
    return this.#worked;
  }

  protected override parts(): Lazy[] {
    const readers = this.#texts.flatMap(partsToRead);
    return readers.every(({ value }) => value) ? this.#present.parts : readers;
  }

  async #open(files: File[]): Promise<void> {
    const collection = this.collection ?? new Collection();
    this.collection = collection;
    this.reading++;
    // Hand-ins and workbooks are read without it.
    await proseReader.load().catch(() => undefined);
    for (const file of files) {
      const isTooLarge = file.size > LARGEST_ARCHIVE;
      const bytes = isTooLarge ? undefined : await file.arrayBuffer().catch(() => undefined);
      if (bytes) collection.add(file.name, new Uint8Array(bytes));
      else collection.refuse(file.name, isTooLarge ? "too_large" : "damaged");
    }
    this.#worked = undefined;
    this.reading--;
  }

  protected override get isChanged(): boolean {
    return super.isChanged || this.collection !== undefined;
  }

  protected override reset(): void {
    const { collection } = this;
    const show = (shown?: Collection) => {
      this.collection = shown;
      this.#worked = undefined;
    };
    this.#replay.jobs.stop();
    show();
    super.reset(collection && (() => show(collection)));
  }

  #problem({ file, line, code, found = "" }: FileProblem): unknown {
    const { locale } = this;
    const { reportFiles, questionFiles, class: text } = locale.text;
    const cause = locale.fill({ ...reportFiles, ...text.problems }[code], { found });
    return html`<li><b>${file}:</b> ${line ? locale.fill(questionFiles.atLine, { line }) : nothing} ${cause}</li>`;
  }

  #files({ students, graded }: Results): unknown {
    const { locale } = this;
    const text = locale.text.class;
    const { files = 0, absent = 0, merged } = this.collection ?? {};
    const { problems = [] } = merged ?? {};
    const counts = [
      locale.fill(text.files, { count: files }),
      locale.fill(text.students, { count: this.#attempts === exampleClass ? 0 : students }),
      absent > 0 && locale.fill(text.absent, { count: absent }),
    ];
    const list = (some: FileProblem[]) =>
      html`<ul class="plain">${some.map((each) => this.#problem(each))}</ul>`;
    const rest = problems.slice(UNFOLDED);
    const more = { title: locale.fill(text.more, { count: rest.length }), draw: () => list(rest) };
    return html`${filesPicker(text.open, text.formats, (chosen) => void this.#open(chosen))}
      ${status(locale, "note", this.reading > 0 ? text.reading : this.collection && counts.filter(Boolean).join(" · "))}
      ${problems.length > 0 ? html`<div class="notice" role="alert">${list(problems.slice(0, UNFOLDED))}${rest.length > 0 ? this.fold("problems", more) : nothing}</div>` : nothing}
      ${graded.some(({ question }) => !question) ? notice(text.needsPackage) : nothing}`;
  }

  protected override draw(engine: Engine): Drawing {
    const { locale, appearance } = this;
    const text = locale.text.class;
    const { results } = this.#present;
    const { graded, chapters, written } = results;
    const goal = this.values.goal / 100;
    const isExample = this.#attempts === exampleClass;
    const weak = chapters.filter((each) => rateOf(each) < goal);
    const facts = {
      goal: locale.percent(goal),
      list: locale.list(weak.map(({ chapter }) => `“${chapter.title}”`)),
    };
    const questions = (some: typeof graded) =>
      some.map((each) => drawQuestion(appearance, each, goal));
    const rest = graded.slice(UNFOLDED);
    const section = (title: string, inside: unknown[]) =>
      inside.length > 0 ? html`<p class="subtitle">${title}</p>${inside}` : nothing;
    const answers = written.map((item) =>
      this.fold(item.id, {
        title: `${item.question ? bare(item.stem, item.question) : item.stem} (${item.answers.length})`,
        draw: () => drawWritten({ engine, locale, replay: this.#replay }, item),
      }),
    );
    const more = {
      title: locale.fill(text.more, { count: rest.length }),
      draw: () => questions(rest),
    };
    return {
      body: html`<div class="stack tight">${section(isExample ? text.example : text.chapters, drawChapters(appearance, results, goal))}</div>`,
      caption:
        chapters.length > 0 && locale.fill(weak.length > 0 ? text.again : text.allWell, facts),
      below: html`<div class="stack tight files">${this.#files(results)}</div>
        ${section(text.questions, questions(graded.slice(0, UNFOLDED)))}
        ${rest.length > 0 ? this.fold("questions", more) : nothing}
        <div>${section(text.written, answers)}</div>`,
      exports: !isExample && exportButtons(locale, sheetsOf(locale, results)),
    };
  }
}
