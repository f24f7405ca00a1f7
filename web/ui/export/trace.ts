import type { ChartSource } from "../chart/spec.ts";
import type { Appearance } from "../elements/element.ts";
import type { HeatmapSpec } from "../heatmap/spec.ts";
import { defined, gradientStop, node, placed, rounded } from "./nodes.ts";
import { mapOf, plotOf } from "./plots.ts";
import type { Drawn } from "./spec.ts";

// A figure's picture is HTML and SVG under a style sheet. This traces it into plain SVG: each shape
// and each line of text where the browser has put it, with the colours that it has there.

/** Controls, and words that are about the page and not about the picture. */
const LEFT_OUT = `[data-unexported], .unseen, .controls, .control, .buttons, .stepper, .drawers, .takeaway,
  .verdict, .asked, .training, .offer, .notice, .picker, .pin, .pins, .grip, fieldset:has(.chips, .control), input, select,
  textarea, details, posenc-ui-figure-link, .side > :not(table)`;
/** Their children stand one under another, so they close up where one is left out. */
const STACKS = ".inside, .scene, .picture, .side, .stack";
const GAP = 10;

const INHERITED =
  `fill fill-opacity fill-rule stroke stroke-width stroke-opacity stroke-dasharray stroke-dashoffset
  stroke-linecap stroke-linejoin paint-order font-size font-weight font-style text-anchor visibility`.split(
    /\s+/,
  );
const PAGE_ONLY = /^(class|style|role|tabindex|data-|aria-)/;
const SIDES = ["top", "right", "bottom", "left"] as const;

const pixel = document
  .createElement("canvas")
  .getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;

/** Any CSS colour, such as a mix, in the one form that every program reads. */
function paint(name: "fill" | "stroke", colour: string): Record<string, string | number> {
  if (/^(none|url|rgb\()/.test(colour)) return { [name]: colour.replaceAll('"', "") };
  pixel.clearRect(0, 0, 1, 1);
  pixel.fillStyle = colour;
  pixel.fillRect(0, 0, 1, 1);
  const [red, green, blue, alpha = 0] = pixel.getImageData(0, 0, 1, 1).data;
  if (alpha === 0) return { [name]: "none" };
  return { [name]: `rgb(${red},${green},${blue})`, [`${name}-opacity`]: alpha / 255 };
}

const matrixOf = ({ a, b, c, d, e, f }: DOMMatrix) =>
  `matrix(${[a, b, c, d, e, f].map((value) => Number(value.toFixed(4))).join(" ")})`;

/** A copy of a part of an `<svg>`, with its styles as attributes. */
function copied(shape: Element, parentStyle?: CSSStyleDeclaration): Element[] {
  const style = getComputedStyle(shape);
  if (style.display === "none" || style.opacity === "0" || shape.matches(LEFT_OUT)) return [];
  const isRoot = !parentStyle;
  const attributes: Record<string, string | number> = {};
  for (const { name, value } of isRoot ? [] : shape.attributes)
    if (!PAGE_ONLY.test(name) && !INHERITED.includes(name)) attributes[name] = value;
  for (const name of INHERITED) {
    const value = style.getPropertyValue(name);
    if (value !== parentStyle?.getPropertyValue(name))
      attributes[name] = value.replaceAll("px", "");
  }
  for (const name of ["fill", "stroke"] as const)
    if (name in attributes) Object.assign(attributes, paint(name, style[name]));
  if (style.opacity !== "1") attributes.opacity = style.opacity;
  // A style sheet may move it too.
  const isMoved = [style.transform, style.translate, style.rotate].some((each) => each !== "none");
  const toScreen = (isRoot || isMoved) && (shape as SVGGraphicsElement).getScreenCTM?.();
  const around = isRoot
    ? new DOMMatrix()
    : (shape.parentNode as SVGGraphicsElement).getScreenCTM?.();
  if (toScreen && around)
    attributes.transform = matrixOf(DOMMatrix.fromMatrix(around).inverse().multiply(toScreen));
  const children = [...shape.childNodes].flatMap((child): (Node | string)[] => {
    if (child instanceof Element) return copied(child, style);
    return child instanceof Text && shape.matches("text, tspan, title") ? [child.data] : [];
  });
  return [node(isRoot ? "g" : shape.localName, attributes, ...children)];
}

/** A background's gradient, from left to right. Two stops at one place make a bar that is partly full. */
function rampOf({ backgroundImage }: CSSStyleDeclaration, into: Element): string | undefined {
  const found = [...backgroundImage.matchAll(/(rgb\(.*?\))(?: ([\d.e-]+))?/g)];
  const stops = found.map(([, colour = "", percent], at) =>
    gradientStop(percent ? Number(percent) / 100 : at / (found.length - 1), colour),
  );
  return stops.length > 1 ? defined(into, node("linearGradient", {}, ...stops)) : undefined;
}

/** An element's background and borders. */
function boxOf({ x, y, width, height }: DOMRect, style: CSSStyleDeclaration, into: Element): void {
  if (width === 0 && height === 0) return;
  const radius = Number.parseFloat(style.borderTopRightRadius);
  const rx = Math.min(
    radius * (style.borderTopRightRadius.endsWith("%") ? width / 100 : 1),
    height / 2,
    width / 2,
  );
  const fill = paint("fill", rampOf(style, into) ?? style.backgroundColor);
  const borders = SIDES.map((side) => {
    const border = (part: string) => style.getPropertyValue(`border-${side}-${part}`);
    const thickness = Number.parseFloat(border("width"));
    const dash = border("style") === "solid" ? undefined : "4 3";
    return (
      thickness > 0 && {
        ...paint("stroke", border("color")),
        "stroke-width": thickness,
        "stroke-dasharray": dash,
      }
    );
  });
  const outline = borders.every(Boolean) && borders[0];
  if (fill.fill !== "none" || outline)
    into.append(node("rect", { x, y, width, height, rx, ...fill, ...outline }));
  const corners = [
    [x, y],
    [x + width, y],
    [x + width, y + height],
    [x, y + height],
    [x, y],
  ];
  borders.forEach((border, side) => {
    const ends = corners
      .slice(side, side + 2)
      .flat()
      .map(rounded);
    if (border && !outline) into.append(node("path", { d: `M${ends.join(" ")}`, ...border }));
  });
}

/** One `<text>` for each line that the browser has broken it into. */
function linesOf(text: Text, style: CSSStyleDeclaration): Element[] {
  const lines: Range[] = [];
  for (const { 0: word, index } of text.data.matchAll(/\S+/g)) {
    const range = new Range();
    range.setStart(text, index);
    range.setEnd(text, index + word.length);
    const last = lines.at(-1);
    const { top, height } = range.getBoundingClientRect();
    if (last && top < last.getBoundingClientRect().top + height / 2)
      last.setEnd(text, range.endOffset);
    else if (height > 0) lines.push(range);
  }
  pixel.font = `${style.fontSize} ${style.fontFamily}`;
  const { fontBoundingBoxAscent: up, fontBoundingBoxDescent: down } = pixel.measureText("");
  // Where the reader's font is another, the text keeps to the side that it was set on.
  const share = /center/.test(style.textAlign) ? 0.5 : /right|end/.test(style.textAlign) ? 1 : 0;
  return lines.map((line) => {
    const { x, y, width, height } = line.getBoundingClientRect();
    const attributes = {
      x: x + share * width,
      y: y + (height + up - down) / 2,
      "text-anchor": [undefined, "middle", "end"][2 * share],
      "font-size": Number.parseFloat(style.fontSize),
      "font-weight": Number(style.fontWeight) >= 600 ? "bold" : undefined,
      "font-style": style.fontStyle === "italic" ? "italic" : undefined,
      "font-family": /mono/.test(style.fontFamily) ? "monospace" : undefined,
    };
    return node("text", { ...attributes, ...paint("fill", style.color) }, String(line));
  });
}

function trace(element: Element, appearance: Appearance, parent: Element): void {
  const style = getComputedStyle(element);
  const isHidden =
    style.display === "none" || style.visibility === "hidden" || style.opacity === "0";
  if (isHidden || element.matches(LEFT_OUT)) return;
  const box = element.getBoundingClientRect();
  const into =
    style.opacity === "1" ? parent : parent.appendChild(node("g", { opacity: style.opacity }));
  const plot =
    element.matches(".plot") && element.closest<Element & ChartSource>("posenc-ui-chart");
  if (plot) into.append(placed(box.x, box.y, plotOf(plot.spec, appearance, box)));
  else if (element.matches("posenc-ui-heatmap")) {
    const { spec } = element as Element & { spec: HeatmapSpec };
    into.append(placed(box.x, box.y, mapOf(spec, appearance, box).element));
  } else if (element instanceof SVGElement) into.append(...copied(element));
  else {
    boxOf(box, style, into);
    // A bar may be a box that the style sheet lays over the start of its element.
    const bar = getComputedStyle(element, "::before");
    if (bar.position === "absolute")
      boxOf(new DOMRect(box.x, box.y, Number.parseFloat(bar.width), box.height), bar, into);
    for (const child of element.childNodes) {
      if (child instanceof Element) trace(child, appearance, into);
      else if (child instanceof Text) into.append(...linesOf(child, style));
    }
  }
}

function blocksOf(element: Element): Element[] {
  if (element.matches(LEFT_OUT)) return [];
  return element.matches(STACKS) ? [...element.children].flatMap(blocksOf) : [element];
}

/** What this element shows, without its controls. */
export function traced(root: Element, appearance: Appearance): Drawn {
  const patterns = [...root.querySelectorAll("svg.unseen > pattern")];
  const element = node(
    "g",
    {},
    ...patterns.flatMap((each) => copied(each, getComputedStyle(root))),
  );
  let height = 0;
  for (const block of blocksOf(root)) {
    const box = block.getBoundingClientRect();
    const group = placed(-(block.parentElement?.getBoundingClientRect().x ?? 0), height - box.y);
    trace(block, appearance, group);
    if (!group.hasChildNodes()) continue;
    element.append(group);
    height += box.height + GAP;
  }
  // Only the document can measure a drawing. The room at its sides is cut off.
  const ruler = root.appendChild(node("svg", {}, element));
  const { x, width } = (element as SVGGElement).getBBox();
  ruler.remove();
  return { element: placed(-x, 0, element), width, height };
}
