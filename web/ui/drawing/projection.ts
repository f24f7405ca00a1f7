/** Set by the presenting mode, which enlarges a figure with a transform. */
export const projection = {
  scale: 1,
  /** The largest scale that the screen allows. A canvas has that many more pixels, to stay sharp. */
  density: 1,
};

/** Where an element is, in the pixels that its figure is laid out in. */
export function boxOf(element: Element): DOMRect {
  const { x, y, width, height } = element.getBoundingClientRect();
  return new DOMRect(...[x, y, width, height].map((length) => length / projection.scale));
}

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}
