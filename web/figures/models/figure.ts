import { html, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { reportOf } from "../../content/diagnosis-report.ts";
import type { Engine } from "../../engine/engine.ts";
import { type Problem, problemOf } from "../../engine/errors.ts";
import {
  listMatrices,
  type ReadRange,
  rangesOf,
  readMatrix,
} from "../../formats/tables/checkpoint.ts";
import { positionTableIn, reservedRows, type Tensor } from "../../formats/tables/safetensors.ts";
import { readText } from "../../formats/text.ts";
import { hubRanges } from "../../host/hub.ts";
import { button } from "../../ui/buttons.ts";
import { notice, status } from "../../ui/element.ts";
import { type Drawing, Figure } from "../../ui/figure.ts";
import { filePicker } from "../../ui/file-picker.ts";
import { JobRun } from "../../ui/training/job-run.ts";
import { portraits } from "./portraits.ts";
import { definition, LONGEST_CONFIG, type Values } from "./settings.ts";
import { drawWavelengths } from "./wavelengths.ts";

/** Opens a checkpoint's bytes, for one read that can be cancelled. */
type Opener = (signal: AbortSignal) => ReadRange;

export default class Models extends Figure<Values> {
  static override definition = definition;

  @state() private checkpoint?: { open: Opener; tensors: Tensor[]; picked?: Tensor };
  @state() private problem?: Problem;
  @state() private reading?: AbortController;
  @state() private progress = 0;
  readonly #work = new JobRun(this, "tablePortraits");

  protected override draw(engine: Engine): Drawing {
    const text = this.locale.text.models;
    if (this.values.part === "table") return this.#drawTable(engine);
    const { body, caption } = drawWavelengths(engine, this.look, this.values.config);
    const open = async (file: File) =>
      this.change({
        config: readText(await file.slice(0, 2 * LONGEST_CONFIG + 4).arrayBuffer()) ?? "",
      });
    return {
      body: html`<div class="columns">${filePicker(text.openConfig, text.configHint, open)} ${this.control("config")}</div>${body}`,
      caption,
    };
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.reading?.abort();
  }

  protected override reset(): void {
    this.#clear();
    super.reset();
  }

  #clear(): void {
    this.reading?.abort();
    this.#work.stop();
    this.checkpoint = this.problem = this.reading = undefined;
  }

  /** Reads the header unless it is known, and then one tensor: the one given, or the position table. */
  async #load(engine: Engine, open: Opener, known?: Tensor[], wanted?: Tensor): Promise<void> {
    this.#clear();
    const reading = new AbortController();
    [this.reading, this.progress, this.checkpoint] = [
      reading,
      0,
      known && { open, tensors: known, picked: wanted },
    ];
    try {
      const read = open(reading.signal);
      const tensors = known ?? (await listMatrices(read));
      const picked = wanted ?? positionTableIn(tensors);
      const table = picked && (await readMatrix(read, picked));
      if (this.reading !== reading) return;
      this.checkpoint = { open, tensors, picked };
      if (table) void this.#work.start(engine, { table });
    } catch (error) {
      if (this.reading === reading) this.problem = problemOf(error);
    }
    if (this.reading === reading) this.reading = undefined;
  }

  #sources(engine: Engine): TemplateResult {
    const text = this.locale.text.models;
    const { reading } = this;
    const fetchModel = () => {
      const name = this.values.model;
      void this.#load(engine, (signal) =>
        hubRanges(name, { signal, onProgress: (share) => (this.progress = share) }),
      );
    };
    return html`<div class="columns">
      ${filePicker(text.open, text.openHint, (file) => void this.#load(engine, () => rangesOf(file)))}
      <div class="stack tight">
        ${this.control("model")}
        <div class="training buttons">
          ${button(reading ? text.cancel : text.fetch, () => (reading ? reading.abort() : fetchModel()), "primary")}
          ${reading ? html`<div class="progress"><progress value=${this.progress} aria-label=${text.fetch}></progress></div>` : nothing}
        </div>
        <p class="note">${text.network}</p>
      </div>
    </div>`;
  }

  #tensors(engine: Engine): unknown {
    if (!this.checkpoint) return nothing;
    const text = this.locale.text.models;
    const { open, tensors, picked } = this.checkpoint;
    const pick = (event: Event) =>
      this.#load(engine, open, tensors, tensors[Number((event.target as HTMLSelectElement).value)]);
    return html`${positionTableIn(tensors) ? nothing : html`${notice(text.noTable)}<div class="buttons">${button(text.parts.config, () => this.change({ part: "config" }))}</div>`}
      <div class="control text">
        <label for="tensor">${text.tensor}</label>
        <select id="tensor" @change=${pick}>
          ${picked ? nothing : html`<option selected disabled>${this.locale.text.quiz.choose}</option>`}
          ${tensors.map((tensor, at) => html`<option value=${at} .selected=${tensor === picked}>${tensor.name} (${tensor.rows} × ${tensor.columns})</option>`)}
        </select>
      </div>`;
  }

  #summary(): string | undefined {
    const { locale } = this;
    const text = locale.text.models;
    const [picked, result] = [this.checkpoint?.picked, this.#work.snapshot?.result];
    if (!picked || !result)
      return this.#work.status === "running" ? locale.text.checker.working : undefined;
    const { table, explained } = result.model;
    const reserved = reservedRows(picked);
    const causes = reportOf(locale, result.diagnosis).findings.map(({ name }) => name);
    const sentences = [
      result.diagnosis.verdict === "unrecognized"
        ? text.noFormula
        : causes.length > 0
          ? text.formula
          : text.papersFormula,
      text.concentration,
      reserved > 0 && text.reserved,
      table.rows * table.columns < (picked.rows - reserved) * picked.columns && text.cut,
    ];
    const [first, waves] = [explained, result.sinusoidal.explained].map((shares) =>
      locale.percent(shares[0] ?? 0),
    );
    return locale.sentences(sentences, {
      causes: causes.join(" + "),
      reserved,
      rows: table.rows,
      columns: table.columns,
      first: first ?? "",
      waves: waves ?? "",
    });
  }

  #drawTable(engine: Engine): Drawing {
    const { look } = this;
    const problem = this.problem ?? this.#work.problem;
    const result = this.#work.snapshot?.result;
    return {
      body: html`${this.#sources(engine)} ${problem ? notice(this.locale.explain(problem)) : nothing} ${this.#tensors(engine)}
        ${status(this.locale, "caption", this.#summary())}
        ${guard([result, look], () => result && portraits(look, result.model, result.sinusoidal))}`,
    };
  }
}
