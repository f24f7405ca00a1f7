import type { Locale } from "../../../content/locale.ts";
import { type Diagnosis, settled } from "../../../engine/diagnosis.ts";
import { cellOf } from "../../../engine/tables.ts";
import type { Table } from "../../../engine/types.ts";
import { type Point, pointsOf } from "../../../ui/chart/spec.ts";
import { largest } from "../../../ui/drawing/bars.ts";
import {
  positionTablesIn,
  reservedRows,
  type Tensor,
} from "../../checker/array-files/safetensors.ts";
import { reportOf } from "../../checker/diagnosis-report.ts";
import type { TableAnalysis } from "../../checker/tool-job.ts";
import { recorded } from "../../experiments/helix/curve.ts";
import type { Grid } from "./patches.ts";
import type { Values } from "./settings.ts";

interface Comparison {
  model: TableAnalysis;
  sinusoidal: TableAnalysis;
  diagnosis: Diagnosis;
}

/** The middle position and the one before it. A table of one row has no such pair. */
export const neighboursIn = ({ rows }: Table) =>
  rows > 1 ? { row: rows >> 1, column: (rows >> 1) - 1 } : undefined;

export const peakOf = (spectrum: Float64Array): Point | undefined =>
  pointsOf(spectrum, 1)[largest(spectrum, 1)[0] ?? 0];

const totalOf = (locale: Locale, explained: Float64Array) =>
  locale.percent(explained.reduce((sum, share) => sum + share, 0));

/** The picked patch against a neighbour in its row, and one in its column. */
function neighboursOf(locale: Locale, { side, patch }: Grid, { similarity }: TableAnalysis) {
  const cosine = (other: number) => locale.fixed(cellOf(similarity, patch, other));
  return {
    beside: cosine(patch + (patch % side > 0 ? -1 : 1)),
    over: cosine(patch + (patch >= side ? -side : side)),
  };
}

/** The numbers that the views' sentences quote. */
function factsOf(locale: Locale, { explained, similarity, spectrum }: TableAnalysis) {
  const { row = 0, column = 0 } = neighboursIn(similarity) ?? {};
  const { x = 0, y = 0 } = peakOf(spectrum) ?? {};
  return {
    total: totalOf(locale, explained),
    first: locale.percent(explained[0] ?? 0),
    cosine: locale.fixed(cellOf(similarity, row, column)),
    row,
    column,
    cycles: x,
    share: locale.percent(y),
  };
}

/** Before there is a model: how to read the view, on GPT-2's recording or on sinusoids. */
export function openingCaption(
  locale: Locale,
  view: Values["view"],
  analysis: TableAnalysis,
): string {
  const text = locale.text.models;
  return locale.sentences([text.readings[view], view !== "helix" && text.invitation], {
    ...factsOf(locale, analysis),
    recordedTotal: totalOf(locale, recorded.explained),
  });
}

export function comparisonCaption(
  locale: Locale,
  view: Values["view"],
  { picked, tensors, grid }: { picked: Tensor; tensors: Tensor[]; grid?: Grid },
  { model, sinusoidal, diagnosis }: Comparison,
): string {
  const text = locale.text.models;
  const { rows, columns } = model.table;
  const reserved = reservedRows(picked);
  // What a published model does was meant.
  const causes = reportOf(locale, settled(diagnosis, 0)).findings.map(({ name }) => name);
  const known = causes.length > 0 ? text.formula : text.papersFormula;
  const waves = factsOf(locale, sinusoidal);
  const tables = positionTablesIn(tensors);
  const sentences = [
    !tables.includes(picked) && text.notPositions,
    grid ? text.patches : diagnosis.verdict === "unrecognized" ? text.noFormula : known,
    reserved > 0 && (picked.side ? text.classToken : text.reserved),
    rows > 1 && (grid && view === "similarity" ? text.patchNeighbours : text.comparisons[view]),
    tables.length > 1 && text.otherTables,
    rows * columns < (picked.rows - reserved) * picked.columns && text.cut,
  ];
  return locale.sentences(sentences, {
    ...factsOf(locale, model),
    ...(grid && {
      side: grid.side,
      ...neighboursOf(locale, grid, model),
      wavesOver: neighboursOf(locale, grid, sinusoidal).over,
    }),
    wavesTotal: waves.total,
    wavesFirst: waves.first,
    wavesCosine: waves.cosine,
    wavesCycles: waves.cycles,
    causes: causes.join(" + "),
    reserved,
    rows,
    columns,
  });
}
