import { css, html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Engine } from "../../../engine/engine.ts";
import { rowOf } from "../../../engine/tables.ts";
import { readText } from "../../../support/files/text.ts";
import type { Lazy } from "../../../support/lazy.ts";
import { memoize } from "../../../support/same.ts";
import { button } from "../../../ui/controls/buttons.ts";
import { chips } from "../../../ui/controls/chips.ts";
import type { LeftOut } from "../../../ui/controls/copy-link.ts";
import { filePicker } from "../../../ui/controls/file-picker.ts";
import { notice } from "../../../ui/controls/messages.ts";
import { analysisProgress, vacancy, vacancyStyles } from "../../../ui/controls/waiting.ts";
import { turnableStyles, turning } from "../../../ui/drawing/camera.ts";
import { type Drawing, Figure } from "../../../ui/elements/figure.ts";
import type { Exports } from "../../../ui/export/spec.ts";
import { Loading } from "../../../ui/loading/loading.ts";
import { inOrder } from "../../../ui/tiles/order.ts";
import { holdsQueries, positionTableIn } from "../../checker/array-files/safetensors.ts";
import type { TableAnalysis } from "../../checker/tool-job.ts";
import { mosaicStyles } from "../../experiments/grid/mosaic.ts";
import { type Curve, drawHelix, recorded } from "../../experiments/helix/curve.ts";
import { drawAnalysis } from "./analyses.ts";
import { comparisonCaption, openingCaption } from "./caption.ts";
import { CheckpointLoader } from "./loader.ts";
import { cosineRows, drawPatchMosaic, type Grid } from "./patches.ts";
import { presets } from "./presets.ts";
import { type RecordedTable, recordedTables } from "./recordings/recordings.ts";
import { definition, LONGEST_CONFIG, RECORDINGS, type Values } from "./settings.ts";
import { drawSources, drawTensors } from "./sources.ts";
import { drawWavelengths } from "./wavelengths.ts";

/** What is on show before a model is loaded. It is small enough to need no worker. */
const smallSinusoids = memoize((engine: Engine): TableAnalysis => {
  const table = engine.table({ scheme: "sinusoidal", positions: 128, dimensions: 64 });
  return {
    table,
    similarity: engine.compareRows({ first: table, measure: "cosine" }),
    spectrum: engine.spectrum({ table, cycles: 40 }),
    ...engine.principalComponents({ table, count: 3 }),
  };
});

/** From this width on, the model's place is kept beside the sinusoids. */
const SIDE_BY_SIDE = 680;

export default class Models extends Figure<Values> {
  static override definition = definition;
  static override styles = [
    Figure.styles,
    vacancyStyles,
    turnableStyles,
    mosaicStyles,
    css`
      .fetching { align-items: end; }
      .fetching .control { flex-basis: 14em; }
      .fetching .problem:empty { position: absolute; }
      .fetching button { min-height: 2.7em; }
      .maps { display: flex; flex-wrap: wrap; gap: 1em; justify-content: space-around; }
      .turnable svg { margin-inline: auto; }
      label[for="tensor"], .notice { overflow-wrap: anywhere; }
      #tensor { text-overflow: ellipsis; }
      #config { font: 0.8125em / 1.4 ui-monospace, monospace; overflow-wrap: anywhere; }
    `,
  ];

  readonly #loader = new CheckpointLoader(this, ({ side }) => {
    this.#patch = undefined;
    if (this.values.recording !== "gpt2") this.forget("recording");
    if (side && !this.isSet("view")) this.change({ view: "similarity" });
  });
  /** The figure is drawn without it, so that the reader can go on where it is absent. */
  readonly #recordingParts = new Loading(this, () => (this.#recording ? [this.#recording] : []));
  /** The one that the loader was last given. */
  #shown?: RecordedTable;
  /** The middle one, until the reader picks another. */
  #patch?: number;
  #configFile?: { name: string; json: string };

  get #recording(): Lazy<RecordedTable> | undefined {
    const { part, recording } = this.values;
    return part !== "table" || recording === "gpt2" || this.#loader.isOwn
      ? undefined
      : recordedTables[recording];
  }

  protected override followSettings(engine: Engine): void {
    const wanted = this.#recording?.value;
    if (wanted === this.#shown) return;
    this.#shown = wanted;
    if (wanted) this.#loader.show(engine, wanted);
    else if (!this.#loader.isOwn) this.#loader.clear();
  }

  protected override draw(engine: Engine): Drawing {
    return this.values.part === "table" ? this.#drawTable(engine) : this.#drawConfig(engine);
  }

  protected override get leftOut(): LeftOut[] {
    return this.values.part === "table" && this.#loader.checkpoint?.open ? ["model"] : [];
  }

  protected override get isChanged(): boolean {
    return super.isChanged || this.#loader.isOwn;
  }

  protected override reset(): void {
    this.#clear();
    super.reset();
  }

  #clear(): void {
    this.#loader.clear();
    this.#shown = this.#patch = undefined;
  }

  #recordingChoice(): TemplateResult {
    const names = Object.keys(RECORDINGS);
    return chips({
      name: "recording",
      legend: this.locale.text.models.recordings,
      labels: Object.values(RECORDINGS),
      picked: this.#loader.isOwn ? -1 : names.indexOf(this.values.recording),
      pick: (index) => {
        this.#clear();
        this.forget("view");
        this.change({ recording: names[index] });
      },
    });
  }

  get #height(): number {
    return this.isOnPhone ? 190 : 290;
  }

  #drawConfig(engine: Engine): Drawing {
    const text = this.locale.text.models;
    const { config } = this.values;
    const picked = presets.findIndex(({ json }) => json === config);
    const isFromFile = this.#configFile?.json === config;
    const replace = (json = "") => {
      this.change({ config: json });
      if (picked < 0) this.offerUndo(() => this.change({ config }));
    };
    const open = async (file: File) => {
      const json = readText(await file.slice(0, 2 * LONGEST_CONFIG + 4).arrayBuffer()) ?? "";
      this.#configFile = { name: file.name, json };
      replace(json);
    };
    const { body, caption } = drawWavelengths(
      engine,
      this.appearance,
      config,
      Math.max(260, this.#height),
    );
    return {
      body: html`${chips({
        name: "preset",
        legend: text.preset,
        labels: presets.map(({ name }) => name),
        picked,
        pick: (index) => replace(presets[index]?.json),
      })}
        ${isFromFile ? html`<p class="subtitle">${this.#configFile?.name}</p>` : nothing} ${body}`,
      caption,
      exports: caption
        ? {
            facts: () => [
              [
                text.preset,
                presets[picked]?.name ??
                  (isFromFile ? this.#configFile?.name : undefined) ??
                  text.pasted,
              ],
            ],
          }
        : undefined,
      below: html`<div class="columns">${this.control("config")} ${filePicker(text.openConfig, text.configHint, open)}</div>`,
    };
  }

  #drawTable(engine: Engine): Drawing {
    const { locale } = this;
    const loader = this.#loader;
    const { checkpoint } = loader;
    const { body, caption } = this.#comparison(engine);
    return {
      body: html`<div class="controls">${this.#recordingChoice()} ${this.control("view")}</div> ${body}`,
      caption,
      exports: caption ? this.#tableExports() : undefined,
      below: html`${caption && this.values.view === "helix" ? this.control("turn") : nothing}
        ${caption && checkpoint && !positionTableIn(checkpoint.tensors) ? this.#noTable() : nothing}
        ${drawTensors(engine, locale, loader)} ${drawSources(engine, locale, loader, this.values.model, this.control("model"))}`,
    };
  }

  #tableExports(): Exports {
    const { locale } = this;
    const { common, models: text, schemes } = locale.text;
    const { view } = this.values;
    const { analysis, checkpoint, name } = this.#loader;
    const model = checkpoint?.picked && analysis.snapshot?.result?.model;
    const opening = view === "helix" ? recorded.model : schemes.names.sinusoidal;
    // The other views are charts and heatmaps, which bring their own numbers.
    const axes = () => {
      const { coordinates, step = 1 }: Curve = model ?? recorded;
      const numbers = inOrder(coordinates.columns).map((axis) => `PC${axis + 1}`);
      return [
        [common.position, ...numbers],
        ...inOrder(coordinates.rows).map((row) => [row * step, ...rowOf(coordinates, row)]),
      ];
    };
    const similarity =
      model && checkpoint?.picked?.side && view === "similarity" && model.similarity;
    return {
      facts: () => [
        [common.exports.model, model ? `${name} (${checkpoint.picked?.name})` : opening],
        [text.view, text.views[view]],
      ],
      data: view === "helix" ? axes : undefined,
      tables: similarity ? { [text.views.similarity]: () => cosineRows(locale, similarity) } : {},
    };
  }

  /** The chosen view of the sinusoids, and of the model once there is one. */
  #comparison(engine: Engine): Drawing {
    const { locale } = this;
    const { models: text, schemes } = locale.text;
    const { view } = this.values;
    const { analysis, checkpoint, problem, reading, isOwn } = this.#loader;
    const name = isOwn
      ? this.#loader.name
      : locale.fill(locale.text.grid.recorded, { model: this.#loader.name });
    const result = analysis.snapshot?.result;
    const height = this.#height;
    const isWide = this.width >= SIDE_BY_SIDE;
    const waves = schemes.names.sinusoidal;
    if (result && checkpoint?.picked) {
      const { picked, tensors } = checkpoint;
      const grid = this.#gridOf(picked.side, result.model);
      const model = this.#side(engine, name, result.model, true, grid);
      const sinusoids = () => this.#side(engine, waves, result.sinusoidal, false, grid);
      const beside = (left: unknown, right: unknown) =>
        html`<div class="columns">${left} ${right}</div>`;
      const mosaic = (shown: Grid) =>
        beside(
          drawPatchMosaic(
            this.appearance,
            shown,
            result.model,
            name,
            Math.min(isWide ? this.width / 2 - 12 : this.width, 430),
          ),
          html`<div class="maps">${this.#side(engine, text.pickedPatch, result.model, false, grid)} ${sinusoids()}</div>`,
        );
      return {
        body:
          grid && view === "similarity"
            ? mosaic(grid)
            : grid && view === "components"
              ? model
              : beside(sinusoids(), model),
        caption: comparisonCaption(locale, view, { picked, tensors, grid }, result),
      };
    }
    if (checkpoint ?? problem ?? reading)
      return {
        body: html`<p class="subtitle">${name}</p>${vacancy(height + 50, this.#progress())}`,
      };
    if (this.#recording)
      return { body: vacancy(height + 50, this.#recordingParts.notice(locale.tag)) };
    const sinusoids = smallSinusoids(engine);
    const left = this.#side(engine, waves, sinusoids, view !== "helix");
    const place = vacancy(height + 50, html`<p class="note">${text.awaited}</p>`);
    const sides =
      view === "helix"
        ? [
            isWide && left,
            this.#helix(
              engine,
              locale.fill(text.recorded, { step: recorded.step }),
              recorded,
              true,
            ),
          ]
        : [left, isWide && place];
    return {
      body: html`<div class="columns">${sides.map((side) => side || nothing)}</div>`,
      caption: openingCaption(locale, view, sinusoids),
    };
  }

  /** None for a table that was cut short of its grid. */
  #gridOf(side: number | undefined, { table }: TableAnalysis): Grid | undefined {
    const pick = (patch: number) => {
      this.#patch = patch;
      this.requestUpdate();
    };
    return side && table.rows === side * side
      ? { side, patch: this.#patch ?? (side >> 1) * (side + 1), pick }
      : undefined;
  }

  #side(engine: Engine, title: string, shown: TableAnalysis, isSubject: boolean, grid?: Grid) {
    const { appearance } = this;
    const { view } = this.values;
    const height = this.#height;
    return view === "helix"
      ? this.#helix(engine, title, shown, isSubject, grid?.side)
      : guard([shown, appearance, view, height, grid?.patch], () =>
          drawAnalysis(appearance, view, shown, { title, height, isSubject, grid }),
        );
  }

  #helix(engine: Engine, title: string, curve: Curve, isSubject: boolean, side?: number) {
    const drag = turning(
      () => this.values.turn,
      (turn) => this.change({ turn }),
    );
    const width = Math.min(this.width >= SIDE_BY_SIDE ? this.width / 2 - 12 : this.width, 420);
    const height = this.isOnPhone && this.#loader.checkpoint ? 220 : 320;
    const label = `${title}: ${this.locale.text.models.views.helix}`;
    const placing = { title: label, width, height, turn: this.values.turn, isSubject, side };
    return html`<div class="stack tight turnable" @pointermove=${drag}><p class="subtitle">${title}</p>${drawHelix(engine, this.appearance, curve, placing)}</div>`;
  }

  #noTable(): TemplateResult {
    const text = this.locale.text.models;
    const queries = this.#loader.checkpoint?.tensors.find(holdsQueries);
    const message = this.locale.sentences([text.noTable, queries && text.queries], {
      name: queries?.name ?? "",
    });
    return html`${notice(message)}${queries ? nothing : html`<div class="buttons">${button(text.parts.config, () => this.change({ part: "config" }))}</div>`}`;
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
