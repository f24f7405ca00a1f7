import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { reportOf } from "../../content/diagnosis-report.ts";
import type { Engine } from "../../engine/engine.ts";
import { rangesOf } from "../../formats/tables/checkpoint.ts";
import { positionTableIn, reservedRows } from "../../formats/tables/safetensors.ts";
import { readText } from "../../formats/text.ts";
import { hubRanges } from "../../host/hub.ts";
import { button } from "../../ui/controls/buttons.ts";
import { filePicker } from "../../ui/controls/file-picker.ts";
import { notice, status } from "../../ui/controls/messages.ts";
import { analysisProgress } from "../../ui/controls/progress.ts";
import { type Drawing, Figure } from "../../ui/elements/figure.ts";
import { analysisViews } from "./analyses.ts";
import { CheckpointLoader } from "./loader.ts";
import { definition, LONGEST_CONFIG, type Values } from "./settings.ts";
import { drawWavelengths } from "./wavelengths.ts";

export default class Models extends Figure<Values> {
  static override definition = definition;

  readonly #loader = new CheckpointLoader(this);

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

  protected override get isChanged(): boolean {
    const { checkpoint, problem, reading } = this.#loader;
    return super.isChanged || Boolean(checkpoint ?? problem ?? reading);
  }

  protected override reset(): void {
    this.#loader.clear();
    super.reset();
  }

  #sources(engine: Engine): TemplateResult {
    const text = this.locale.text.models;
    const { reading, progress } = this.#loader;
    const fetchModel = () => {
      const name = this.values.model;
      void this.#loader.load(engine, (fetching) => hubRanges(name, fetching));
    };
    return html`<div class="columns">
      ${filePicker(text.open, text.openHint, (file) => void this.#loader.load(engine, () => rangesOf(file)))}
      <div class="stack tight">
        ${this.control("model")}
        <div class="training buttons">
          ${button(reading ? this.locale.text.common.cancel : text.fetch, () => (reading ? reading.abort() : fetchModel()), "primary")}
          ${reading ? html`<div class="progress"><progress value=${progress} aria-label=${text.fetch}></progress></div>` : nothing}
        </div>
        <p class="note">${text.network}</p>
      </div>
    </div>`;
  }

  #tensors(engine: Engine): unknown {
    if (!this.#loader.checkpoint) return nothing;
    const text = this.locale.text.models;
    const { open, tensors, picked } = this.#loader.checkpoint;
    const pick = (event: Event) =>
      this.#loader.load(
        engine,
        open,
        tensors,
        tensors[Number((event.target as HTMLSelectElement).value)],
      );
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
    const [picked, result] = [
      this.#loader.checkpoint?.picked,
      this.#loader.analysis.snapshot?.result,
    ];
    if (!picked || !result)
      return this.#loader.analysis.status === "running" ? locale.text.common.analysing : undefined;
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
    const { analysis } = this.#loader;
    const problem = this.#loader.problem ?? analysis.problem;
    const { share = 0, result } = analysis.snapshot ?? {};
    return {
      body: html`${this.#sources(engine)} ${problem ? notice(this.locale.explain(problem)) : nothing} ${this.#tensors(engine)}
        ${status(this.locale, "caption", this.#summary())}
        ${analysis.status === "running" ? analysisProgress(this.locale, share, () => this.#loader.cancelAnalysis()) : nothing}
        ${guard([result, look], () => result && analysisViews(look, result.model, result.sinusoidal))}`,
    };
  }
}
