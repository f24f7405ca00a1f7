import { css, html, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import type { Engine } from "../../../engine/engine.ts";
import type { Experiment } from "../../../engine/experiments.ts";
import { type Problem, problemOf } from "../../../engine/wasm/errors.ts";
import type { Cell } from "../../../support/files/csv.ts";
import { notice, status } from "../../../ui/controls/messages.ts";
import { vacancy, vacancyStyles } from "../../../ui/controls/waiting.ts";
import { type Drawing, Figure } from "../../../ui/elements/figure.ts";
import { figureLink } from "../../../ui/elements/figure-link.ts";
import { loadPython, PYTHON_BYTES } from "../python/python.ts";
import { reportStyles, verdictOf } from "../verdict.ts";
import { type Exercise, solutionOf } from "./code.ts";
import { type Decoded, decode, trainedOn } from "./decoding.ts";
import { codeEditor, editorStyles } from "./editor.ts";
import { idsFor, type Judgement, judge } from "./judge.ts";
import { batchLegend, drawBatch, drawMaps, pictureStyles } from "./pictures.ts";
import { reportOn } from "./report.ts";
import { DECODING_STEPS, definition, type Values } from "./settings.ts";
import { decodingTrials } from "./trials.ts";

/** From this width on, the code stands beside its picture. */
const SIDE_BY_SIDE = 820;
const BATCH_HEIGHT = 108;

const styles = css`
  .bench { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.7em; }
  .bench.wide { grid-template: auto 1fr / minmax(0, 1fr) minmax(0, 1fr); gap: 0.7em 28px; align-items: start; }
  .wide > .work { grid-area: 1 / 1 / -1; }
  .wide > .said { grid-area: 2 / 2; }
  .wide .doing { min-height: 1.5em; }
  .controls legend { position: absolute; clip-path: inset(50%); }
  .brief, .hint { font-size: 0.9375em; line-height: 1.4; }
  .hint:not(:empty) { padding: 0.3em 0.7em; border-left: 3px solid var(--accent); }
  :is(.hint, .bench:not(.wide) .doing):empty, .said:not(:has(.caption:not(:empty), .notice)) { position: absolute; }
  code, pre { font-family: ui-monospace, Menlo, Consolas, monospace; font-size: 0.9em; }
  pre { max-height: 18em; margin: 0; padding: 0.5em 0.75em; overflow: auto; border-radius: 8px; background: var(--panel); font-size: 0.8125em; white-space: pre-wrap; }
  pre.printed { max-height: 10em; white-space: pre; }
  .caption > .raised { font-family: ui-monospace, Menlo, Consolas, monospace; font-size: 0.875em; white-space: pre-wrap; }
  .said.stale .takeaway { border: 1px dashed var(--outline); background: none; }
  .decoding .controls .control { flex: 1 1 8em; min-width: 0; }
`;

/** Backticks mark code. */
const withCode = (sentence: string) =>
  sentence.split("`").map((piece, at) => (at % 2 ? html`<code>${piece}</code>` : piece));

export default class Workbench extends Figure<Values> {
  static override definition = definition;
  static override styles = [
    Figure.styles,
    vacancyStyles,
    reportStyles,
    editorStyles,
    pictureStyles,
    styles,
  ];

  /** The last run of each exercise, with the code that it ran. */
  @state() private runs: Partial<Record<Exercise, Judgement & { code: string }>> = {};
  /** The hint on show in each exercise, from 1. */
  @state() private hints: Partial<Record<Exercise, number>> = {};
  @state() private isRunning = false;
  /** While Python is on its way. */
  @state() private download?: { loaded: number; total: number };
  @state() private problem?: Problem;
  #hasPython = false;
  #model?: { key: string; model: Experiment };

  constructor() {
    super();
    this.keep("hints", {
      save: () => (Object.keys(this.hints).length > 0 ? this.hints : undefined),
      restore: (hints) => (this.hints = hints),
    });
  }

  /** The last run of the exercise on show, if its code is still the one in the editor. */
  get judged(): (Judgement & { code: string }) | undefined {
    const run = this.runs[this.values.exercise];
    return run?.code === this.#code ? run : undefined;
  }

  get #code(): string {
    return this.values[this.values.exercise];
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#model?.model.dispose();
    this.#model = undefined;
  }

  protected override followSettings(engine: Engine): void {
    const { exercise, scheme } = this.values;
    const { sentences } = this.locale.text.workbench.decoding;
    const key = `${scheme} ${sentences}`;
    if (exercise !== "position-ids" || key === this.#model?.key || !this.isConnected) return;
    this.#model?.model.dispose();
    this.#model = { key, model: trainedOn(engine, sentences, scheme) };
  }

  protected override get isChanged(): boolean {
    const names = [...Object.keys(this.linked), ...this.refusedFields];
    return names.some((name) => [this.values.exercise, "scheme", "step"].includes(name));
  }

  /** Only the exercise on show starts again: the others' code is out of sight, and must not go with it. */
  protected override reset(): void {
    const { exercise, scheme, step } = this.values;
    const [code, runs] = [this.#code, this.runs];
    this.runs = { ...runs, [exercise]: undefined };
    this.forget(exercise, "scheme", "step");
    this.offerUndo(() => {
      this.runs = runs;
      this.change({ [exercise]: code, scheme, step });
    });
  }

  async #run(engine: Engine): Promise<void> {
    if (this.isRunning) return;
    const [{ exercise }, code] = [this.values, this.#code];
    [this.isRunning, this.problem] = [true, undefined];
    try {
      if (!this.#hasPython) this.download = { loaded: 0, total: PYTHON_BYTES };
      await loadPython((loaded, total) => (this.download = { loaded, total }));
      [this.#hasPython, this.download] = [true, undefined];
      const judgement = await judge(engine, exercise, code);
      this.runs = { ...this.runs, [exercise]: { ...judgement, code } };
      this.isRunning = false;
      await this.updateComplete;
      this.emit("posenc-checked", { exercise, verdict: judgement.verdict, kinds: judgement.kinds });
    } catch (error) {
      this.problem = problemOf(error);
    } finally {
      [this.isRunning, this.download] = [false, undefined];
    }
  }

  protected override draw(engine: Engine): Drawing {
    const { exercise } = this.values;
    const text = this.locale.text.workbench;
    const isWide = this.width >= SIDE_BY_SIDE;
    const run = this.runs[exercise];
    const work = html`<p class="brief">${withCode(text.briefs[exercise])}</p> ${this.#editor(engine)}`;
    const solution = html`<pre tabindex="0" role="group" translate="no" aria-label=${text.solution}>${solutionOf(exercise)}</pre>`;
    // It is the answer to a task.
    const help = html`${this.#printed(run)}
      ${this.dataset.task ? nothing : html`<div class="drawers">${keyed(exercise, this.fold(exercise, { title: text.solution, draw: () => solution }))}</div>`}`;
    return {
      body: html`<div class="bench ${isWide ? "wide" : ""}">
          <div>${this.#picture(engine, run, isWide)}</div>
          <div class="work stack tight" data-unexported>${work} ${isWide ? help : nothing}</div>
          <div class="said stack tight ${run && !this.judged ? "stale" : ""}">${this.takeaway(!this.isRunning && run && this.#verdict(run))} ${this.problem ? notice(this.locale.explain(this.problem)) : nothing}</div>
          ${isWide ? nothing : html`<div class="stack tight" data-unexported>${help}</div>`}
        </div>
        ${this.#nextStep(run)}`,
      exports: exercise === "position-ids" ? { data: () => this.#decodedRows(engine, run) } : {},
    };
  }

  /** What the model writes with each kind of ids. The student's come with her first run. */
  #decoded(engine: Engine, run: Judgement | undefined, whose: "naive" | "yours"): Decoded[] {
    const ids =
      whose === "naive"
        ? decodingTrials().map((trial) => idsFor(engine, trial, "counts-padding"))
        : (run?.results.slice(0, DECODING_STEPS) ?? []);
    const { sentences } = this.locale.text.workbench.decoding;
    return this.#model && ids.length > 0 ? decode(this.#model.model, sentences, ids) : [];
  }

  #decodedRows(engine: Engine, run: Judgement | undefined): Cell[][] {
    const text = this.locale.text.workbench.decoding;
    const rows = (["naive", "yours"] as const).flatMap((whose) =>
      this.#decoded(engine, run, whose).flatMap(({ letters, ids }, row) =>
        letters.map((letter, at) => [text[whose], row, letter, ids[at] ?? ""]),
      ),
    );
    return [text.columns, ...rows];
  }

  #picture(engine: Engine, run: Judgement | undefined, isWide: boolean): unknown {
    const { appearance } = this;
    const { exercise } = this.values;
    if (exercise === "position-ids") return this.#decoding(engine, run);
    const height = isWide ? 270 : this.isOnPhone ? 180 : 250;
    return guard([appearance, exercise, run, height], () =>
      drawMaps(appearance, engine, exercise, run, height),
    );
  }

  #decoding(engine: Engine, run: Judgement | undefined): unknown {
    const { locale } = this;
    const { step, scheme } = this.values;
    const { decoding: text, awaited } = locale.text.workbench;
    const model = this.#model?.model;
    if (!model) return nothing;
    const batch = (whose: "naive" | "yours") =>
      guard([model, step, whose === "yours" && run], () =>
        drawBatch(locale, whose, this.#decoded(engine, run, whose), text.sentences, step),
      );
    const waiting = () => vacancy(BATCH_HEIGHT, html`<p class="note">${awaited}</p>`);
    return html`<div class="decoding stack tight">
      <p class="note">${text.cares[scheme]}</p>
      <div class="controls">${this.control("scheme")} ${this.control("step")}</div>
      ${batch("naive")}
      ${run?.results.length ? keyed(run, batch("yours")) : html`<p class="subtitle">${text.yours}</p>${waiting()}`}
      ${batchLegend(locale)}
    </div>`;
  }

  #editor(engine: Engine): unknown {
    const { locale, download, isRunning } = this;
    const { exercise } = this.values;
    const text = locale.text.workbench;
    const run = () => void this.#run(engine);
    const shown = this.hints[exercise] ?? 0;
    const hint = () => {
      this.hints = { ...this.hints, [exercise]: (shown % text.hints[exercise].length) + 1 };
    };
    const actions = html`<button type="button" class="primary" aria-disabled=${isRunning} @click=${run}>${text.run}</button>
      <button type="button" @click=${hint}>${shown > 0 ? text.nextHint : text.hint}</button>`;
    const editor = codeEditor({
      locale,
      code: this.#code,
      label: text.code[exercise],
      line: this.judged?.error?.line,
      set: (code) => this.change({ [exercise]: code }),
      run,
      actions,
    });
    const size = locale.bytes(download?.total ?? PYTHON_BYTES);
    const isStarting = download && download.loaded >= download.total;
    const doing = isStarting ? text.starting : download ? text.loading : isRunning && text.running;
    const isStale = this.runs[exercise] && !this.judged;
    const note =
      doing || (isStale && text.changed) || (!this.#hasPython && !this.problem && text.firstRun);
    return html`${keyed(exercise, editor)} ${this.#hint()}
      ${download ? html`<progress value=${download.loaded} max=${download.total} aria-label=${locale.fill(text.loading, { size })}></progress>` : nothing}
      ${status(locale, "note doing", note && locale.fill(note, { size }))}`;
  }

  #verdict(run: Judgement): TemplateResult {
    const { verdict, error } = run;
    const raised = error?.kind === "syntax" || error?.kind === "exception" ? error.message : "";
    const report = reportOn(this.locale, run);
    return html`${verdictOf(report, verdict === "correct" || verdict === "convention" ? verdict : "mistake")}
      ${raised ? html`<span class="raised" lang="en">${raised}</span>` : nothing}`;
  }

  #printed(run?: Judgement): unknown {
    const { printed } = this.locale.text.workbench;
    if (!run?.printed) return nothing;
    return html`<p class="label">${printed}</p><pre class="printed" tabindex="0" role="group" aria-label=${printed}>${run.printed}</pre>`;
  }

  /** One at a time, so that the verdict stays near the code. After the last comes the first again. */
  #hint(): unknown {
    const { locale } = this;
    const { exercise } = this.values;
    const { hints, hintOf } = locale.text.workbench;
    const [number = 0, all] = [this.hints[exercise], hints[exercise].length];
    const hint = hints[exercise][number - 1];
    const said = hint && html`<b>${locale.fill(hintOf, { number, all })}</b> ${withCode(hint)}`;
    return status(locale, "hint", said);
  }

  /** The checker, for code that cannot run here, or a race for the student's table. */
  #nextStep(run?: Judgement): unknown {
    const { appearance } = this;
    const text = this.locale.text.workbench;
    if (this.problem || run?.error?.kind === "torch")
      return figureLink(appearance, text.checker, {
        figure: "checker",
        settings: { example: "none" },
      });
    const table = run?.exercise === "sinusoids" && !this.dataset.task && run.results[0];
    if (!table) return nothing;
    const race = { figure: "invent", settings: { run: "yes" } };
    return keyed(
      run,
      figureLink(appearance, text.race, race, { dropped: { name: "sinusoids()", table } }),
    );
  }
}
