import type { Engine } from "../../engine/engine.ts";
import { zeros } from "../../engine/tables.ts";
import type { Table } from "../../engine/types.ts";
import { fixedSchemes } from "../../engine/wasm/generated/catalog.ts";

/** What a figure can add to a sentence's embeddings. */
export const addedSchemes = ["none", ...fixedSchemes] as const;

export type AddedScheme = (typeof addedSchemes)[number];

export const positionVectors = (
  engine: Engine,
  scheme: AddedScheme,
  positions: number,
  dimensions: number,
): Table =>
  scheme === "none"
    ? zeros(positions, dimensions)
    : engine.table({ scheme, positions, dimensions });
