import { FONT } from "../../support/fonts.ts";
import type { Appearance } from "../elements/element.ts";
import { drawChart } from "./draw.ts";
import type { ChartSpec, Series } from "./spec.ts";

const PLOT = { width: 760, height: 360 };
const [BORDER, TITLE_HEIGHT, LINE_HEIGHT, SWATCH, GAP, DENSITY] = [16, 30, 20, 32, 18, 2];
const LEGEND_FONT = `13px ${FONT}`;

/** Each key's place, in lines as wide as the plot. */
function layOutLegend(context: CanvasRenderingContext2D, { series, hideLegend }: ChartSpec) {
  context.font = LEGEND_FONT;
  let [next, line] = [0, 0];
  return (hideLegend ? [] : series).map((key) => {
    const width = SWATCH + context.measureText(key.label).width;
    if (next > 0 && next + width > PLOT.width) [next, line] = [0, line + 1];
    const x = next;
    next += width + GAP;
    return { key, x, y: TITLE_HEIGHT + (line + 0.5) * LINE_HEIGHT };
  });
}

function paintSwatch(context: CanvasRenderingContext2D, key: Series, x: number, y: number): void {
  const isThick = key.shape === "dots" || key.shape === "bars";
  context.strokeStyle = key.colour;
  context.lineWidth = isThick ? 6 : 2.5;
  context.setLineDash([...(key.dash ?? [])]);
  context.beginPath();
  context.moveTo(x, y);
  context.lineTo(x + SWATCH - 6, y);
  context.stroke();
}

/** Chart.js draws only in the document, so the plot is there for a moment, out of sight. */
function paintPlot(
  context: CanvasRenderingContext2D,
  spec: ChartSpec,
  appearance: Appearance,
  top: number,
) {
  const holder = document.body.appendChild(document.createElement("div"));
  holder.style.cssText = `all:initial;position:fixed;visibility:hidden;width:${PLOT.width}px;height:${PLOT.height}px`;
  const canvas = holder.appendChild(document.createElement("canvas"));
  try {
    const chart = drawChart(canvas, { spec, appearance }, undefined);
    chart.options.devicePixelRatio = DENSITY;
    chart.resize(PLOT.width, PLOT.height);
    context.drawImage(canvas, 0, top, PLOT.width, PLOT.height);
    chart.destroy();
  } finally {
    holder.remove();
  }
}

/** A chart with its title and legend, at one size whatever the screen. */
export function chartAsCanvas(spec: ChartSpec, appearance: Appearance): HTMLCanvasElement {
  const picture = document.createElement("canvas");
  const context = picture.getContext("2d") as CanvasRenderingContext2D;
  const legend = layOutLegend(context, spec);
  const top = (legend.at(-1)?.y ?? TITLE_HEIGHT / 2) + LINE_HEIGHT;
  picture.width = DENSITY * (PLOT.width + 2 * BORDER);
  picture.height = DENSITY * (top + PLOT.height + 2 * BORDER);
  context.fillStyle = appearance.palette.page;
  context.fillRect(0, 0, picture.width, picture.height);
  context.scale(DENSITY, DENSITY);
  context.translate(BORDER, BORDER);
  context.textBaseline = "middle";
  context.fillStyle = appearance.palette.ink;
  context.font = `650 17px ${FONT}`;
  context.fillText(spec.title, 0, TITLE_HEIGHT / 3, PLOT.width);
  context.font = LEGEND_FONT;
  for (const { key, x, y } of legend) {
    paintSwatch(context, key, x, y);
    context.fillText(key.label, x + SWATCH, y, PLOT.width - SWATCH);
  }
  paintPlot(context, spec, appearance, top);
  return picture;
}

export const chartAsPng = (spec: ChartSpec, appearance: Appearance): Promise<Blob> =>
  new Promise((resolve, reject) =>
    chartAsCanvas(spec, appearance).toBlob((blob) =>
      blob ? resolve(blob) : reject(new Error("no PNG")),
    ),
  );
