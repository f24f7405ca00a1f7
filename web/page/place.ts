import type { Place } from "../runtime/course.ts";

// A place is a block and not a distance, because figures change height as they load.

/** The first sign that the reader has taken over. */
const INPUTS = ["wheel", "pointerdown", "keydown"];

const blocksIn = (holder: HTMLElement): HTMLElement[] => [
  ...(holder.querySelector("posenc-lesson")?.shadowRoot ?? holder).querySelectorAll<HTMLElement>(
    "[data-place]",
  ),
];

/** Undefined at the top. */
export function placeIn(holder: HTMLElement): Place | undefined {
  const block = blocksIn(holder).find((each) => each.getBoundingClientRect().bottom > 0);
  if (!block || scrollY === 0) return undefined;
  const { top, height } = block.getBoundingClientRect();
  return { block: block.dataset.place ?? "", share: Math.round((-1000 * top) / height) / 1000 };
}

let lastReturn: AbortController | undefined;

/** Keeps the place at the top of the screen while the page takes shape, until the reader acts. */
export function returnTo(holder: HTMLElement, place: Place | undefined): void {
  lastReturn?.abort();
  lastReturn = new AbortController();
  const { signal } = lastReturn;
  const stop = lastReturn.abort.bind(lastReturn, undefined);
  let expected = scrollY;
  const keep = new ResizeObserver(() => {
    const box = blocksIn(holder)
      .find(({ dataset }) => dataset.place === place?.block)
      ?.getBoundingClientRect();
    if (!place) scrollTo(0, 0);
    else if (box) scrollBy(0, box.top + place.share * box.height - (place.margin ?? 0));
    expected = scrollY;
    if (!place) stop();
  });
  keep.observe(holder);
  signal.addEventListener("abort", () => keep.disconnect());
  for (const input of INPUTS) addEventListener(input, stop, { signal });
  // A scroll bar sends no input. The browser's own adjustments are smaller than a screen.
  addEventListener("scroll", () => Math.abs(scrollY - expected) > innerHeight && stop(), {
    signal,
  });
}
