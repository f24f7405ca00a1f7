import { html, render, type TemplateResult } from "lit";
import type { Locale } from "../../content/locale.ts";
import { tableAsCsv } from "../../engine/table-files.ts";
import { type Cell, csvHeader, csvLines } from "../../support/files/csv.ts";
import type { ChartSource } from "../chart/spec.ts";
import { type Export, exportButtons, fileNamed } from "../controls/exports.ts";
import type { Appearance } from "../elements/element.ts";
import type { HeatmapSpec } from "../heatmap/spec.ts";
import { type Schema, type Setting, settingsOf } from "../settings/settings.ts";
import { palettes } from "../styles/palette.ts";
import { type Captioned, pictureFile } from "./picture.ts";
import { chartData, chartOf, mapOf, squareData } from "./plots.ts";
import type { Exports, Fact, Named, Origin } from "./spec.ts";
import { traced } from "./trace.ts";

// A figure's export buttons. This folder is loaded when the reader asks for them.

/** A figure, as its exports see it. */
export interface Exported<Values> extends Omit<Origin, "facts" | "settings"> {
  root: ShadowRoot;
  locale: Locale;
  schema: Schema<Values>;
  values: Values;
  /** The settings that are not at their defaults. */
  set: string[];
  /** As of the figure's last drawing. */
  exports(): Exports;
  /** Draws the figure in the light theme, or in its own again. */
  setLight(isLight: boolean): void;
}

/** A setting's text is cut to this under a picture. */
const LONGEST_FACT = 120;
/** They tell how the reader came to a result, and nothing of the result. */
const UNTOLD = ["run", "prediction"];

function printed<Values>(setting: Setting<Values>, value: unknown, locale: Locale): string {
  // A seed is a name, and takes no thousands separator.
  if (typeof value === "number") return String(value).replace(".", locale.decimal);
  const names: Record<string, string> = ("names" in setting && setting.names?.(locale.text)) || {};
  if (setting.kind.startsWith("choice"))
    return [value]
      .flat()
      .map((each) => names[String(each)] ?? each)
      .join(", ");
  const letters = [...String(value).replace(/\s+/g, " ")];
  return letters.slice(0, LONGEST_FACT).join("") + (letters.length > LONGEST_FACT ? "…" : "");
}

function originOf<Values>(figure: Exported<Values>): Origin {
  const { schema, values, set, locale } = figure;
  const given = figure.exports().facts?.();
  const listed = settingsOf(schema).flatMap(([name, setting]): Fact[] => {
    const label = setting.label(locale.text);
    const isTold = !UNTOLD.includes(name) && (setting.when?.(values) ?? true);
    // At zero or empty, a setting that has no control of its own says nothing, as with a pan or a zoom.
    if (setting.place === "own" && !set.includes(name) && !values[name] && name !== "seed")
      return [];
    const isNew = !given || (set.includes(name) && given.every(([each]) => each !== label));
    const value = printed(setting, values[name], locale);
    return isTold && isNew && value ? [[label, value]] : [];
  });
  const settings = Object.fromEntries(
    set.map((name) => [name, String(values[name as keyof Values])]),
  );
  return { ...figure, settings, facts: [...(given ?? []), ...listed] };
}

export const onPaper = (locale: Locale): Appearance => ({ locale, palette: palettes.light });

/** Until the elements in it, and those that they bring, have been drawn. No frame passes meanwhile. */
async function settled(root: ShadowRoot): Promise<void> {
  type Updating = Element & { isUpdatePending?: boolean; updateComplete?: Promise<unknown> };
  const pending = () =>
    [root.host, ...root.querySelectorAll("*")].find((each: Updating) => each.isUpdatePending) as
      | Updating
      | undefined;
  for (let element = pending(); element; element = pending()) await element.updateComplete;
  for (const motion of root.getAnimations())
    if (motion.effect?.getComputedTiming().endTime !== Infinity) motion.finish();
}

async function inLight<Values, Made>(figure: Exported<Values>, make: () => Made): Promise<Made> {
  figure.setLight(true);
  try {
    await settled(figure.root);
    return make();
  } finally {
    figure.setLight(false);
    await settled(figure.root);
  }
}

/** The charts and heatmaps that the figure names, and the others that it has on show. */
function plotsOf<Values>({ root, exports }: Exported<Values>): Named[] {
  const named = exports().charts?.() ?? [];
  const isNamed = (title: string) => named.some(({ chart }) => chart.title === title);
  const views = root.querySelectorAll<Element & (ChartSource | { spec: HeatmapSpec })>(
    ":is(posenc-ui-chart, posenc-ui-heatmap):not([data-unexported] *)",
  );
  const shown = [...views].flatMap(({ spec }): Named[] => {
    if ("source" in spec) return [{ name: spec.name ?? spec.description, heatmap: spec }];
    return isNamed(spec.title) ? [] : [{ name: spec.title, chart: spec }];
  });
  return [...named, ...shown];
}

function wholePicture<Values>({ root, locale, exports }: Exported<Values>): Captioned {
  const { picture } = exports();
  const inside = root.querySelector(".inside") as Element;
  const captions = [...inside.querySelectorAll(":is(.verdict, .caption):not(details *)")];
  const caption = captions
    .map(({ textContent }) => textContent)
    .join(" ")
    .replace(/\s+/g, " ")
    .trim();
  if (!picture) return { ...traced(inside, onPaper(locale)), caption };
  const holder = inside.appendChild(document.createElement("div"));
  holder.className = "stack";
  holder.style.cssText = "position:fixed;width:max-content";
  try {
    render(picture(onPaper(locale)), holder);
    return traced(holder, onPaper(locale));
  } finally {
    holder.remove();
  }
}

function csvOf([header = [], ...rows]: Cell[][], { decimal }: Locale): Blob {
  return new Blob([csvHeader(header.map(String), decimal), csvLines(rows, decimal)], {
    type: "text/csv",
  });
}

const fileOf = (group: string, words: string, format: string, make: Export["make"]): Export => ({
  group,
  label: format.toUpperCase(),
  fileName: fileNamed(words, format),
  make,
});

const pictureFiles = (
  group: string,
  words: string,
  locale: Locale,
  origin: () => Origin,
  draw: () => Promise<Captioned>,
) =>
  (["svg", "png"] as const).map((format) =>
    fileOf(group, words, format, async () => pictureFile(format, await draw(), origin(), locale)),
  );

/** A chart or a heatmap as SVG, PNG and CSV. `light` gives it in the light theme's colours. */
export function plotFiles(
  plot: Named,
  locale: Locale,
  origin: () => Origin,
  light = async () => plot,
): Export[] {
  const appearance = onPaper(locale);
  const title = "chart" in plot ? plot.chart.title : plot.name;
  const draw = async () => {
    const drawn = await light();
    return {
      title,
      ...("chart" in drawn
        ? chartOf(drawn.chart, appearance)
        : mapOf({ ...drawn.heatmap, picked: undefined }, appearance)),
    };
  };
  const data = () => {
    if ("chart" in plot) return csvOf(chartData(plot.chart, appearance), locale);
    const { source, titles, symbols } = plot.heatmap;
    if (symbols) return csvOf(squareData(plot.heatmap, symbols), locale);
    return tableAsCsv(
      source,
      titles.rows,
      locale.decimal,
      titles.columns === locale.text.common.dimension ? "d" : `${titles.columns} `,
    );
  };
  return [
    ...pictureFiles(plot.name, title, locale, origin, draw),
    fileOf(plot.name, title, "csv", data),
  ];
}

export function exportPanel<Values>(figure: Exported<Values>): TemplateResult {
  const { locale, title } = figure;
  const whole = locale.text.common.exports.whole;
  const origin = () => originOf(figure);
  const list = (): Export[] => {
    const { picture, data, tables = {}, files = [] } = figure.exports();
    const draw = () => inLight(figure, () => wholePicture(figure));
    return [
      ...(picture === false ? [] : pictureFiles(whole, title, locale, origin, draw)),
      ...(data ? [fileOf(whole, title, "csv", () => csvOf(data(), locale))] : []),
      ...plotsOf(figure).flatMap((plot, at) =>
        plotFiles(plot, locale, origin, () => inLight(figure, () => plotsOf(figure)[at] ?? plot)),
      ),
      ...Object.entries(tables).map(([name, rows]) =>
        fileOf(name, name, "csv", () => csvOf(rows(), locale)),
      ),
      ...files,
    ];
  };
  return html`<div class="exporting">${exportButtons(locale, list)}</div>`;
}
