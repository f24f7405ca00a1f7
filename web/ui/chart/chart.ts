import {
  Chart,
  LinearScale,
  LineController,
  LineElement,
  LogarithmicScale,
  PointElement,
  Tooltip,
} from "chart.js";
import { html, nothing, type TemplateResult } from "lit";
import { property } from "lit/decorators.js";
import { define, type Look, Part } from "../element.ts";
import { isPrinting } from "../printing.ts";
import { bandPlugin, markerPlugin } from "./backdrop.ts";
import { chartConfig } from "./config.ts";
import { labelPlugin } from "./labels.ts";
import { legend } from "./legend.ts";
import { type ChartSpec, type Point, printOn, type Series } from "./spec.ts";

Chart.register(LineController, LineElement, PointElement, LinearScale, LogarithmicScale, Tooltip);

/** How many points of a series its text equivalent lists. */
const SPOKEN_POINTS = 16;

function spread(points: Point[]): Point[] {
  const stride = Math.ceil(points.length / SPOKEN_POINTS);
  return points.filter((_, index) => index % stride === 0 || index === points.length - 1);
}

class ChartView extends Part {
  @property({ attribute: false }) spec!: ChartSpec;
  @property({ attribute: false }) look!: Look;
  #chart?: Chart<"line", Point[]>;

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#chart?.destroy();
    this.#chart = undefined;
  }

  protected override updated(): void {
    const canvas = this.querySelector("canvas");
    if (!canvas || !this.isConnected) return;
    const config = chartConfig(this.spec, this.look);
    if (!this.#chart) {
      this.#chart = new Chart(canvas, {
        ...config,
        plugins: [bandPlugin(() => this.spec), markerPlugin(() => this), labelPlugin(() => this)],
      });
      return;
    }
    // Chart.js keeps its work on a dataset for as long as the object stays the same.
    const kept = this.#chart.data.datasets;
    this.#chart.data.datasets = config.data.datasets.map((next, index) =>
      Object.assign(kept[index] ?? {}, next),
    );
    this.#chart.options = config.options ?? {};
    this.#chart.update();
    // Printing does not wait for resize observers.
    const plot = canvas.parentElement;
    if (isPrinting() && plot) this.#chart.resize(plot.clientWidth, plot.clientHeight);
  }

  protected override render(): TemplateResult {
    const { series, title, x, y, height = 200, hideLegend } = this.spec;
    const spoken = ({ label, points }: Series) =>
      `${label}. ${spread(points)
        .map(
          (point) =>
            `${point.label ? `${point.label}, ` : ""}${printOn(this.look, x, point.x)}: ${printOn(this.look, y, point.y)}`,
        )
        .join("; ")}`;
    return html`
      ${series.length > 1 && !hideLegend ? legend(series) : nothing}
      <div class="plot" style="height:${height}px"><canvas role="img" aria-label=${title}></canvas></div>
      <ul class="unseen" aria-label="${x.title}: ${y.title}">${series.map((each) => html`<li>${spoken(each)}</li>`)}</ul>
    `;
  }
}

define("posenc-ui-chart", ChartView);

export const chart = (look: Look, spec: ChartSpec): TemplateResult =>
  html`<p class="subtitle">${spec.title}</p><posenc-ui-chart .look=${look} .spec=${spec}></posenc-ui-chart>`;
