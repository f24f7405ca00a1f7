import { css, html, svg, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Locale } from "../../../content/locale.ts";
import { rowOf } from "../../../engine/tables.ts";
import type { Table } from "../../../engine/types.ts";
import type { Cell } from "../../../support/files/csv.ts";
import { FONT } from "../../../support/fonts.ts";
import { memoize } from "../../../support/same.ts";
import { inForm } from "../../../ui/controls/chips.ts";
import { ColourScale } from "../../../ui/drawing/colour-scale.ts";
import type { Appearance } from "../../../ui/elements/element.ts";
import type { Palette } from "../../../ui/styles/palette.ts";

// The picture of Dosovitskiy et al. (2020), figure 7: a tile for each patch, where the patch lies
// in the image. A tile is itself a small map of the image, coloured by cosine with that patch.

export interface Mosaic {
  /** Patches along each side of the image. */
  side: number;
  /** Tiles along each side. */
  across: number;
  /** Those that have a tile, row by row. */
  patches: number[];
  /** (tile, patch). */
  cosines: Table;
}

const MARGIN = 32;
/** Between tiles, in patches. */
const GAP = 2;

export const mosaicStyles = css`
  .mosaic { position: relative; width: fit-content; margin-inline: auto; }
  .mosaic [role="radiogroup"] { position: absolute; display: grid; }
  .mosaic input { width: 100%; height: 100%; margin: 0; appearance: none; cursor: pointer; }
  .mosaic + .legend { justify-content: center; }
`;

/** A pixel for each cosine, and clear ones between tiles. */
const pixelsOf = memoize(({ side, across, patches, cosines }: Mosaic, palette: Palette): string => {
  const size = across * (side + GAP);
  const image = new ImageData(size, size);
  const pixels = new Uint32Array(image.data.buffer);
  const scale = new ColourScale(palette, 1);
  patches.forEach((_, tile) => {
    const corner = (side + GAP) * (Math.floor(tile / across) * size + (tile % across));
    for (let row = 0; row < side; row++)
      scale.paint(
        pixels.subarray(corner + row * size, corner + row * size + side),
        rowOf(cosines, tile).subarray(row * side),
      );
  });
  const canvas = Object.assign(document.createElement("canvas"), { width: size, height: size });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas.toDataURL();
});

/** Each tile's patch against every patch, for a file. */
export const mosaicRows = ({ text }: Locale, { side, patches, cosines }: Mosaic): Cell[][] => [
  [text.grid.patch, text.models.gridAxes.rows, text.models.gridAxes.columns, text.models.cosine],
  ...patches.flatMap((patch, tile) =>
    Array.from(rowOf(cosines, tile), (cosine, other) => [
      patch,
      Math.floor(other / side),
      other % side,
      Number(cosine.toFixed(4)),
    ]),
  ),
];

interface Placing {
  title: string;
  width: number;
  /** A patch, which need not have a tile. */
  picked: number;
  pick(patch: number): void;
}

export function drawMosaic(
  { locale, palette }: Appearance,
  mosaic: Mosaic,
  { title, width, picked, pick }: Placing,
): TemplateResult {
  const { side, across, patches } = mosaic;
  const text = locale.text.grid;
  const { cosine, gridAxes } = locale.text.models;
  const size = width - MARGIN - 2;
  const pitch = size / across;
  const tile = (pitch * side) / (side + GAP);
  const placeOf = (patch = 0) => ({ row: Math.floor(patch / side), column: patch % side });
  const numbers = patches.slice(0, across).map((patch, at) => {
    const middle = MARGIN + at * pitch + tile / 2;
    return svg`<text x=${middle} y=${MARGIN - 5}>${placeOf(patch).column}</text>
      <text x=${MARGIN - 10} y=${middle + 4}>${placeOf(patches[at * across]).row}</text>`;
  });
  const outlines = patches.map((patch, at) => {
    const isPicked = patch === picked;
    return svg`<rect ?data-subject=${isPicked} x=${MARGIN + (at % across) * pitch} y=${MARGIN + Math.floor(at / across) * pitch} width=${tile} height=${tile} fill="none" stroke=${isPicked ? palette.ink : palette.outline} stroke-width=${isPicked ? 2.5 : 0.6} />`;
  });
  const radio = (patch: number) =>
    html`<input type="radio" name="tile" aria-label=${locale.fill(text.place, placeOf(patch))} .checked=${live(patch === picked)} @change=${() => pick(patch)} />`;
  return html`<div class="stack tight"><p class="subtitle">${title}</p>
    <div class="mosaic">
      <svg role="img" aria-label=${title} width=${width} height=${width} viewBox="0 0 ${width} ${width}" font-family=${FONT} font-size="11" text-anchor="middle" fill=${palette.muted}>
        <text x=${MARGIN + size / 2} y="11">${gridAxes.columns}</text>
        <text transform="translate(10 ${MARGIN + size / 2}) rotate(-90)">${gridAxes.rows}</text>
        ${numbers}
        <image x=${MARGIN} y=${MARGIN} width=${size} height=${size} image-rendering="pixelated" href=${pixelsOf(mosaic, palette)} />
        ${outlines}
      </svg>
      ${inForm(html`<div role="radiogroup" aria-label=${text.patch} style="inset:${MARGIN}px 2px 2px ${MARGIN}px;grid-template:repeat(${across}, 1fr) / repeat(${across}, 1fr)">${patches.map(radio)}</div>`)}
    </div>
    <p class="legend"><span>${cosine} ${locale.number(-1)}<span class="ramp"></span>1</span></p>
    <p class="note" data-unexported>${text.tiles}</p></div>`;
}
