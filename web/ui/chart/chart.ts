import { html, nothing, type TemplateResult } from "lit";
import { property } from "lit/decorators.js";
import { afterPaint, nextTask } from "../../runtime/host/timing.ts";
import { Lazy } from "../../support/lazy.ts";
import { type Appearance, define, InnerElement } from "../elements/element.ts";
import { isPrinting } from "../elements/printing.ts";
import { Loading } from "../loading/loading.ts";
import type { LineChart } from "./draw.ts";
import { legend } from "./legend.ts";
import { type ChartSource, type ChartSpec, type Point, printOn, type Series } from "./spec.ts";

/** How many points of a series its text equivalent lists. */
const SPOKEN_POINTS = 16;

const drawing = new Lazy(() => import("./draw.ts"));
let warm: Promise<void> | undefined;

/** A figure that trains calls this beforehand: its workers will leave the page little time. */
export function warmCharts(appearance: Appearance): Promise<void> {
  warm ??= drawing
    .load()
    .then(afterPaint)
    .then(() => drawing.value?.warmUp(appearance))
    .then(nextTask, () => (warm = undefined));
  return warm;
}

function spread(points: Point[]): Point[] {
  // Odd, or a vector that alternates sines and cosines would be heard as sines alone.
  const stride = Math.ceil(points.length / SPOKEN_POINTS) | 1;
  return points.filter((_, index) => index % stride === 0 || index === points.length - 1);
}

function spoken({ spec, appearance }: ChartSource, { label, points }: Series): string {
  const items = spread(points).map((point) => {
    const place = `${printOn(appearance, spec.x, point.x)}: ${printOn(appearance, spec.y, point.y)}`;
    return point.label ? `${point.label}, ${place}` : place;
  });
  // Points that name themselves need no name for their series.
  return (points.every((point) => point.label) ? "" : `${label}. `) + items.join("; ");
}

class ChartView extends InnerElement {
  @property({ attribute: false }) spec!: ChartSpec;
  @property({ attribute: false }) appearance!: Appearance;
  readonly #loading = new Loading(this, () => [drawing]);
  #pending?: Promise<void>;
  #chart?: LineChart;

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#chart?.destroy();
    this.#chart = undefined;
  }

  /** Chart.js is slow, so it gets a task of its own, once the rest of the figure is on screen. */
  protected override updated(): void {
    if (!drawing.value) return;
    if (isPrinting()) this.#draw();
    else this.#pending ??= this.#drawSoon();
  }

  async #drawSoon(): Promise<void> {
    await afterPaint();
    await warmCharts(this.appearance);
    this.#draw();
  }

  #draw(): void {
    this.#pending = undefined;
    const canvas = this.querySelector("canvas");
    if (canvas && this.isConnected)
      this.#chart = drawing.value?.drawChart(canvas, this, this.#chart);
  }

  protected override render(): TemplateResult {
    const { series, title, x, y, height = 200, hideLegend } = this.spec;
    return html`
      ${series.length > 1 && !hideLegend ? legend(series) : nothing}
      <div class="plot" style="height:${height}px">${this.#loading.notice(this.appearance.locale.tag)}<canvas role="img" aria-label=${title}></canvas><div class="pins"></div></div>
      <ul class="unseen" aria-label="${x.title}: ${y.title}">${series.map((each) => html`<li>${spoken(this, each)}</li>`)}</ul>
    `;
  }
}

define("posenc-ui-chart", ChartView);

export const chart = (appearance: Appearance, spec: ChartSpec): TemplateResult =>
  html`<p class="subtitle">${spec.title}</p><posenc-ui-chart .appearance=${appearance} .spec=${spec}></posenc-ui-chart>`;
