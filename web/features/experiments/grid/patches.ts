import { css, html, nothing, svg } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { Locale } from "../../../content/locale.ts";
import type { Engine } from "../../../engine/engine.ts";
import { rowOf, zeros } from "../../../engine/tables.ts";
import type { Table } from "../../../engine/types.ts";
import { limits } from "../../../engine/wasm/generated/catalog.ts";
import { button } from "../../../ui/controls/buttons.ts";
import type { Drawing } from "../../../ui/elements/figure.ts";
import { vectorRows } from "../../../ui/export/rows.ts";
import { inOrder } from "../../../ui/tiles/order.ts";
import { PATCHES, SIDE } from "./settings.ts";

const SIZE = 100 / SIDE;

/** A sailing boat, 100 units a side. */
export const SCENE = svg`<path d="M0 0h100v100H0z" fill="#bfe3f7" /><circle cx="80" cy="19" r="11" fill="#ffd34d" />
  <path d="M4 27a7 7 0 0 1 6-10a9 9 0 0 1 17-1a6 6 0 0 1 2 11z" fill="#fff" />
  <path d="M62 72l16-22l9 11l5-6l8 10v7z" fill="#6fa56b" /><path d="M0 70h100v30H0z" fill="#2f78b5" />
  <path d="M44 10v56H17z" fill="#fffaf0" /><path d="M48 20l21 46H48z" fill="#e2574c" />
  <path d="M45 8h2v62h-2zM14 69h60L64 83H25z" fill="#5b3a29" />
  <path d="M4 91q4-4 8 0t8 0M42 93q4-4 8 0t8 0M78 84q4-4 8 0t8 0" fill="none" stroke="#bfe3f7" stroke-width="1.5" />`;

export const patchStyles = css`
  .patches { display: grid; grid-template-columns: repeat(5, 1fr); gap: 3px; width: min(100%, 18em); margin-inline: auto; }
  .two .patches { width: 27em; }
  /* The later steps lay their numbers over two copies of the picture. */
  .squares { display: grid; grid-template-columns: repeat(2, minmax(0, 24em)); gap: 0.75em; justify-content: center; }
  .patches > div { position: relative; }
  .patches svg { width: 100%; border-radius: 3px; }
  .patches small { position: absolute; top: 0; left: 0; min-width: 1.5em; border-radius: 3px 0; background: var(--card); color: var(--position); font-size: 0.7em; font-weight: 650; text-align: center; }
`;

/** The picture, in the order of this seed, and what an untrained block makes of that. */
export function drawPatches(
  engine: Engine,
  locale: Locale,
  positions: Table,
  seed: number,
  shuffle: (seed: number) => void,
): Drawing {
  const text = locale.text.grid;
  const order =
    seed > 0 ? engine.shuffle({ count: PATCHES, seed, mustMove: true }) : inOrder(PATCHES);
  const embeddings = engine.embed({
    words: inOrder(PATCHES).map(String),
    dimensions: positions.columns,
  });
  const change = (added: Table) =>
    locale.fixed(engine.compareOrders({ embeddings, positions: added, order }).pooledDifference, 3);
  const patch = (id: number, place: number) => {
    const [x, y] = [SIZE * (id % SIDE), SIZE * Math.floor(id / SIDE)];
    return html`<div class="glides"><svg viewBox="${x} ${y} ${SIZE} ${SIZE}"><rect x=${x} y=${y} width=${SIZE} height=${SIZE} fill="url(#scene)" /></svg><small>${place}</small></div>`;
  };
  return {
    body: html`<svg class="unseen" aria-hidden="true"><pattern id="scene" width="100" height="100" patternUnits="userSpaceOnUse">${SCENE}</pattern></svg>
      <div class="patches" role="img" aria-label=${seed > 0 ? text.shuffledPicture : text.picture}>${repeat(order, (id) => id, patch)}</div>`,
    caption:
      seed > 0
        ? locale.fill(text.shuffled, {
            without: change(zeros(PATCHES, positions.columns)),
            with: change(positions),
          })
        : locale.fill(text.whole, { count: PATCHES }),
    exports: {
      data: () =>
        vectorRows(
          [locale.text.common.position, "Patch"],
          order.map((id, place) => [place, id, rowOf(positions, place)]),
        ),
    },
    below: html`<div class="buttons">${button(text.shuffle, () => shuffle((seed % limits.seed.max) + 1), "primary")} ${seed > 0 ? button(text.restore, () => shuffle(0)) : nothing}</div>`,
  };
}
