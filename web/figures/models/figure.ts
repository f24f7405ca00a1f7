import { css, html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Engine } from "../../engine/engine.ts";
import { positionTableIn } from "../../formats/tables/safetensors.ts";
import { readText } from "../../formats/text.ts";
import type { TableAnalysis } from "../../jobs/tables.ts";
import { button } from "../../ui/controls/buttons.ts";
import { filePicker } from "../../ui/controls/file-picker.ts";
import { notice } from "../../ui/controls/messages.ts";
import { analysisProgress } from "../../ui/controls/progress.ts";
import { vacancy, vacancyStyles } from "../../ui/drawing/vacancy.ts";
import { type Drawing, Figure } from "../../ui/elements/figure.ts";
import { drawAnalysis } from "./analyses.ts";
import { comparisonCaption, sinusoidsCaption } from "./caption.ts";
import { CheckpointLoader } from "./loader.ts";
import { definition, LONGEST_CONFIG, type Values } from "./settings.ts";
import { smallSinusoids } from "./sinusoids.ts";
import { drawSources, drawTensors } from "./sources.ts";
import { drawWavelengths } from "./wavelengths.ts";

/** From this width on, the model's place is kept beside the sinusoids. */
const SIDE_BY_SIDE = 680;

export default class Models extends Figure<Values> {
  static override definition = definition;
  static override styles = [
    Figure.styles,
    vacancyStyles,
    css`
      .fetching { align-items: end; }
      .fetching .control { flex-basis: 14em; }
      .fetching .problem:empty { position: absolute; }
      .fetching button { min-height: 2.7em; }
      #config { font: 0.8125em / 1.4 ui-monospace, monospace; overflow-wrap: anywhere; }
    `,
  ];

  readonly #loader = new CheckpointLoader(this);

  protected override draw(engine: Engine): Drawing {
    return this.values.part === "table" ? this.#drawTable(engine) : this.#drawConfig(engine);
  }

  protected override get isChanged(): boolean {
    const { checkpoint, problem, reading } = this.#loader;
    return super.isChanged || Boolean(checkpoint ?? problem ?? reading);
  }

  protected override reset(): void {
    this.#loader.clear();
    super.reset();
  }

  get #height(): number {
    return this.isOnPhone ? 190 : 290;
  }

  #drawConfig(engine: Engine): Drawing {
    const text = this.locale.text.models;
    const open = async (file: File) =>
      this.change({
        config: readText(await file.slice(0, 2 * LONGEST_CONFIG + 4).arrayBuffer()) ?? "",
      });
    return {
      ...drawWavelengths(engine, this.look, this.values.config, Math.max(260, this.#height)),
      below: html`<div class="columns">${this.control("config")} ${filePicker(text.openConfig, text.configHint, open)}</div>`,
    };
  }

  #drawTable(engine: Engine): Drawing {
    const { locale } = this;
    const loader = this.#loader;
    const { checkpoint } = loader;
    const { body, caption } = this.#comparison(engine);
    return {
      body: html`${this.control("view")} ${body}`,
      caption,
      below: html`${caption && checkpoint && !positionTableIn(checkpoint.tensors) ? this.#noTable() : nothing}
        ${drawTensors(engine, locale, loader)} ${drawSources(engine, locale, loader, this.values.model, this.control("model"))}`,
    };
  }

  /** The chosen view of the sinusoids, and of the model once there is one. */
  #comparison(engine: Engine): Drawing {
    const { locale, look } = this;
    const { models: text, schemes } = locale.text;
    const { view } = this.values;
    const { analysis, checkpoint, problem, reading } = this.#loader;
    const result = analysis.snapshot?.result;
    const height = this.#height;
    const side = (title: string, shown: TableAnalysis, isSubject: boolean) =>
      guard([shown, look, view, height], () =>
        drawAnalysis(look, view, shown, { title, height, isSubject }),
      );
    if (result && checkpoint?.picked) {
      return {
        body: html`<div class="columns">${side(schemes.names.sinusoidal, result.sinusoidal, false)} ${side(text.theModel, result.model, true)}</div>`,
        caption: comparisonCaption(locale, view, checkpoint.picked, result),
      };
    }
    if (checkpoint ?? problem ?? reading) return { body: vacancy(height + 50, this.#progress()) };
    const sinusoids = smallSinusoids(engine);
    const place = vacancy(height + 50, html`<p class="note">${text.awaited}</p>`);
    return {
      body: html`<div class="columns">${side(schemes.names.sinusoidal, sinusoids, true)} ${this.width >= SIDE_BY_SIDE ? place : nothing}</div>`,
      caption: sinusoidsCaption(locale, view, sinusoids),
    };
  }

  #noTable(): TemplateResult {
    const text = this.locale.text.models;
    return html`${notice(text.noTable)}<div class="buttons">${button(text.parts.config, () => this.change({ part: "config" }))}</div>`;
  }

  /** How the reading and the analysis are going, or why there is nothing to show. */
  #progress(): TemplateResult {
    const { locale } = this;
    const { models: text, common } = locale.text;
    const loader = this.#loader;
    const { analysis, checkpoint, reading } = loader;
    const problem = loader.problem ?? analysis.problem;
    if (problem) return notice(locale.explain(problem));
    if (reading)
      return html`<progress value=${loader.progress} aria-label=${text.fetch}></progress>`;
    if (!checkpoint?.picked) return this.#noTable();
    return html`<p class="note" role="status">${common.analysing}</p>
      ${analysisProgress(locale, analysis.snapshot?.share ?? 0, () => loader.cancelAnalysis())}`;
  }
}
