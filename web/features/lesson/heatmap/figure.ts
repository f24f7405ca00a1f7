import { css, html, nothing, type TemplateResult } from "lit";
import type { Engine } from "../../../engine/engine.ts";
import { tableAsNpy } from "../../../engine/table-files.ts";
import { symbolButton } from "../../../ui/controls/buttons.ts";
import { fileNamed } from "../../../ui/controls/exports.ts";
import { type Changes, type Drawing, Figure } from "../../../ui/elements/figure.ts";
import { heatmap } from "../../../ui/heatmap/heatmap.ts";
import type { HeatmapSpec } from "../../../ui/heatmap/spec.ts";
import { positionTitles } from "../../../ui/heatmap/table-map.ts";
import { trainedTable } from "../../trained/table.ts";
import { TrainedLink } from "../../trained/trained-link.ts";
import { curves } from "./curves.ts";
import { definition, type Values } from "./settings.ts";
import { fixedTable, learnedTable } from "./shown.ts";
import { centredOn, deepestZoom, showing, spanOf, within } from "./zoom.ts";

export default class Heatmap extends Figure<Values> {
  static override definition = definition;
  static override styles = [
    Figure.styles,
    css`
      .picked { display: flex; flex-wrap: wrap; gap: 0.5em; align-items: center; justify-content: space-between; }
      .picked .arithmetic { row-gap: 0.6em; }
      .picked > [role] { display: grid; flex: 1 1 12em; font-size: 0.875em; align-content: center; min-height: 3em; }
      .inside, .scene, .scene > .side { row-gap: 0.55em; }
      .buttons { gap: 0.35em; }
    `,
  ];

  constructor() {
    super();
    new TrainedLink(this, trainedTable, () => this.values.scheme === "learned" && this.change({}));
  }

  protected override draw(engine: Engine): Drawing {
    const { locale, appearance } = this;
    const text = locale.text.heatmap;
    const { scheme, positions, dimensions, row, column, zoom, top, left } = this.values;
    const shown =
      scheme === "learned"
        ? trainedTable.latest && learnedTable(locale, this.values, trainedTable.latest)
        : fixedTable(engine, locale, { ...this.values, scheme });
    if (!shown) return { body: trainedTable.offer(engine, locale) };
    const { source, range, hatched, arithmetic } = shown;
    const name = locale.text.schemes.names[scheme];
    const { layout, base } = this.values;
    const slowsDown =
      scheme === "sinusoidal" && layout === "interleaved" && base > 1 && dimensions > 2;
    const map = {
      name,
      description: locale.fill(text.description, { positions, dimensions }),
      source,
      range,
      hatched,
      titles: positionTitles(locale),
      ends: slowsDown ? text.ends : undefined,
      height: this.isOnPhone ? 286 : 470,
      region: { top, left, rows: spanOf(positions, zoom), columns: spanOf(dimensions, zoom) },
      picked: { row, column },
      pick: (cell) => this.change({ ...cell }),
      pan: zoom > 0 ? (newTop, newLeft) => this.#pan(newTop, newLeft) : undefined,
    } satisfies HeatmapSpec;
    return {
      body: heatmap(appearance, { ...map, isSubject: true }),
      caption: shown.caption,
      below: html`<div class="picked"><div role="status">${arithmetic}</div>${this.#zoomButtons()}</div>`,
      folds: [{ title: text.curves, draw: () => curves(appearance, map) }],
      exports: {
        picture: false,
        files: [
          {
            group: name,
            label: ".npy",
            fileName: fileNamed(name, "npy"),
            make: () => tableAsNpy(source),
          },
        ],
      },
    };
  }

  /** The view follows the picked cell. */
  protected override change(changes: Changes<Values>): void {
    super.change(changes);
    const { row, column, top, left, positions, dimensions, zoom } = this.values;
    if (!("row" in changes || "column" in changes) || zoom === 0) return;
    super.change({
      top: showing(row, top, positions, zoom),
      left: showing(column, left, dimensions, zoom),
    });
  }

  #pan(top: number, left: number): void {
    const { positions, dimensions, zoom } = this.values;
    this.change({ top: within(top, positions, zoom), left: within(left, dimensions, zoom) });
  }

  #zoomButtons(): TemplateResult {
    const text = this.locale.text.heatmap;
    const { positions, dimensions, row, column, zoom, top, left } = this.values;
    const [rows, columns] = [spanOf(positions, zoom), spanOf(dimensions, zoom)];
    const zoomTo = (level: number) =>
      this.change({
        zoom: level,
        top: centredOn(row, positions, level),
        left: centredOn(column, dimensions, level),
      });
    const arrows = [
      symbolButton("←", text.panLeft, left > 0, () => this.#pan(top, left - columns / 2)),
      symbolButton("↑", text.panUp, top > 0, () => this.#pan(top - rows / 2, left)),
      symbolButton("↓", text.panDown, top + rows < positions, () =>
        this.#pan(top + rows / 2, left),
      ),
      symbolButton("→", text.panRight, left + columns < dimensions, () =>
        this.#pan(top, left + columns / 2),
      ),
    ];
    return html`<div class="buttons">
      ${symbolButton("−", text.zoomOut, zoom > 0, () => zoomTo(zoom - 1))}
      ${symbolButton("+", text.zoomIn, zoom < deepestZoom(positions, dimensions), () => zoomTo(zoom + 1))}
      ${zoom > 0 ? arrows : nothing}
    </div>`;
  }
}
