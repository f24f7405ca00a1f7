const SVG = "http://www.w3.org/2000/svg";

/** From the middle of a line of text down to its baseline, in ems. Few programs know `dominant-baseline`. */
export const MIDDLE_TO_BASELINE = 0.35;

export const rounded = (value: number): number => Math.round(value * 100) / 100;

/** XML has no way to write control characters or half a surrogate pair. */
export const writable = (text: string): string => text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ");

/** An SVG element. A string among its children is always text. */
export function node(
  tag: string,
  attributes: Record<string, string | number | undefined> = {},
  ...children: (Node | string)[]
): Element {
  const element = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined)
      element.setAttribute(
        name,
        writable(String(typeof value === "number" ? rounded(value) : value)),
      );
  }
  for (const child of children) element.append(typeof child === "string" ? writable(child) : child);
  return element;
}

export const placed = (x: number, y: number, ...children: Node[]): Element =>
  node("g", { transform: `translate(${rounded(x)} ${rounded(y)})` }, ...children);

let lastId = 0;

/** Puts a gradient or a clip path in a drawing, and returns the way to refer to it. */
export function defined(parent: Element, definition: Element): string {
  definition.id = `posenc-${++lastId}`;
  parent.append(node("defs", {}, definition));
  return `url(#${definition.id})`;
}

export const gradientStop = (offset: number, colour: string): Element =>
  node("stop", { offset: String(offset), "stop-color": colour });
