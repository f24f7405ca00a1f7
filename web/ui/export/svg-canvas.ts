import { defined, gradientStop, MIDDLE_TO_BASELINE, node, rounded } from "./nodes.ts";

const ANCHORS: Record<string, string> = { center: "middle", right: "end", end: "end" };
const BASELINES: Record<string, number> = { top: 0.8, middle: MIDDLE_TO_BASELINE, bottom: -0.2 };

const pair = (x: number, y: number) => `${rounded(x)} ${rounded(y)}`;

/**
 * As much of a canvas's 2D context as Chart.js and the heatmap use, writing SVG in place of pixels.
 * So a saved chart is drawn by the same code as the one on screen.
 */
class SvgContext {
  fillStyle: string | { url: string } = "#000";
  strokeStyle = "#000";
  lineWidth = 1;
  lineCap = "butt";
  lineJoin = "miter";
  globalAlpha = 1;
  font = "10px sans-serif";
  textAlign = "start";
  textBaseline = "alphabetic";
  dash: number[] = [];
  transform = "";
  /** The group of the present clip. */
  parent: Element;
  readonly #saved: object[] = [];
  readonly #ruler = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
  #path = "";

  constructor(
    readonly canvas: object,
    readonly root: Element,
  ) {
    this.parent = root;
  }

  save() {
    this.#saved.push({ ...this });
  }
  restore() {
    Object.assign(this, this.#saved.pop());
  }

  // A drawing starts empty and is painted once, and it has no pixels to match to a screen's.
  clearRect() {}
  scale() {}
  setTransform() {}
  resetTransform() {}

  translate(x: number, y: number) {
    this.transform += `translate(${pair(x, y)})`;
  }
  rotate(radians: number) {
    this.transform += `rotate(${rounded((radians * 180) / Math.PI)})`;
  }
  setLineDash(dash: number[]) {
    this.dash = dash;
  }

  beginPath() {
    this.#path = "";
  }
  closePath() {
    if (this.#path) this.#path += "Z";
  }
  moveTo(x: number, y: number) {
    this.#path += `M${pair(x, y)}`;
  }
  lineTo(x: number, y: number) {
    this.#path += `${this.#path ? "L" : "M"}${pair(x, y)}`;
  }
  rect(x: number, y: number, width: number, height: number) {
    this.#path += `M${pair(x, y)}h${rounded(width)}v${rounded(height)}h${rounded(-width)}Z`;
  }
  /** Only whole circles are drawn. */
  arc(x: number, y: number, radius: number) {
    const half = (by: number) => `a${radius} ${radius} 0 1 0 ${by} 0`;
    this.#path += `M${pair(x - radius, y)}${half(2 * radius)}${half(-2 * radius)}`;
  }

  fill() {
    if (this.#path) this.#add("path", { d: this.#path, ...this.#filled });
  }
  stroke() {
    if (this.#path) this.#add("path", { d: this.#path, ...this.#stroked });
  }
  clip() {
    const shape = node("clipPath", {}, node("path", { d: this.#path }));
    this.parent = this.parent.appendChild(node("g", { "clip-path": defined(this.root, shape) }));
  }
  fillRect(x: number, y: number, width: number, height: number) {
    this.#add("rect", { x, y, width, height, ...this.#filled });
  }
  strokeRect(x: number, y: number, width: number, height: number) {
    this.#add("rect", { x, y, width, height, ...this.#stroked });
  }

  measureText(text: string) {
    this.#ruler.font = this.font;
    return this.#ruler.measureText(text);
  }
  fillText(text: string, x: number, y: number) {
    this.#write(text, x, y, this.#filled);
  }
  strokeText(text: string, x: number, y: number) {
    this.#write(text, x, y, this.#stroked);
  }

  drawImage(image: HTMLCanvasElement, x: number, y: number, width: number, height: number) {
    const picture = this.#add("image", { x, y, width, height, preserveAspectRatio: "none" });
    picture.setAttributeNS("http://www.w3.org/1999/xlink", "xlink:href", image.toDataURL());
  }
  createLinearGradient(x1: number, y1: number, x2: number, y2: number) {
    const ramp = node("linearGradient", { x1, y1, x2, y2, gradientUnits: "userSpaceOnUse" });
    return {
      url: defined(this.root, ramp),
      addColorStop: (offset: number, colour: string) => ramp.append(gradientStop(offset, colour)),
    };
  }

  get #filled() {
    return { fill: typeof this.fillStyle === "string" ? this.fillStyle : this.fillStyle.url };
  }

  get #stroked() {
    return {
      fill: "none",
      stroke: this.strokeStyle,
      "stroke-width": this.lineWidth,
      "stroke-linejoin": this.lineJoin,
      "stroke-dasharray": this.dash.join(" ") || undefined,
    };
  }

  #write(text: string, x: number, y: number, paint: object) {
    const [, weight, size] = /(?:(bold|\d00) )?([\d.]+)px/.exec(this.font) ?? [];
    const attributes = {
      x,
      y: y + Number(size) * (BASELINES[this.textBaseline] ?? 0),
      "font-size": size,
      "font-weight": weight,
      "text-anchor": ANCHORS[this.textAlign],
    };
    this.#add("text", { ...attributes, ...paint }, String(text));
  }

  #add(tag: string, attributes: Parameters<typeof node>[1], ...text: string[]): Element {
    const opacity = this.globalAlpha < 1 ? this.globalAlpha : undefined;
    const transform = this.transform || undefined;
    return this.parent.appendChild(node(tag, { ...attributes, opacity, transform }, ...text));
  }
}

/** What `paint` draws on a canvas of this size, as a group of SVG elements. */
export function paintedAsSvg(
  width: number,
  height: number,
  paint: (canvas: HTMLCanvasElement) => void,
): Element {
  const canvas = { width, height, getContext: (): unknown => context };
  const context = new SvgContext(canvas, node("g"));
  paint(canvas as unknown as HTMLCanvasElement);
  return context.root;
}
