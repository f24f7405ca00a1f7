import { cellOf, tableOf } from "../../../engine/tables.ts";
import type { Appearance } from "../../../ui/elements/element.ts";
import type { Drawing } from "../../../ui/elements/figure.ts";
import { drawMosaic, type Mosaic, mosaicRows } from "./mosaic.ts";
import { SIDE } from "./settings.ts";
import recording from "./vit.json" with { type: "json" };

/** From scripts/models/tables.mjs: as many tiles as the boat has patches. */
export const recordedMosaic: Mosaic = {
  ...recording,
  across: SIDE,
  cosines: tableOf(recording.hundredths.map((tile) => tile.map((cosine) => cosine / 100))),
};

/** What a real Vision Transformer learned of rows and columns. */
export function drawVit(
  appearance: Appearance,
  width: number,
  tile: number,
  pick: (tile: number) => void,
): Drawing {
  const { locale } = appearance;
  const text = locale.text.grid;
  const { side, patches, cosines } = recordedMosaic;
  const picked = patches[tile] ?? 0;
  const cosine = (back: number) => locale.fixed(cellOf(cosines, tile, picked - back));
  return {
    body: drawMosaic(appearance, recordedMosaic, {
      title: locale.fill(text.recorded, { model: recording.model }),
      width,
      picked,
      pick: (patch) => pick(patches.indexOf(patch)),
    }),
    caption: locale.fill(text.learnedGrid, {
      side,
      beside: cosine(1),
      over: cosine(side),
    }),
    exports: {
      facts: () => [[locale.text.common.exports.model, recording.model]],
      data: () => mosaicRows(locale, recordedMosaic),
    },
  };
}
