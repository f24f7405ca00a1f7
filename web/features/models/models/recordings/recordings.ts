import type { Table } from "../../../../engine/types.ts";
import { decodeBase64 } from "../../../../support/base64.ts";
import { Lazy } from "../../../../support/lazy.ts";
import type { Tensor } from "../../../checker/array-files/safetensors.ts";

/** A published model's position table, from position 0 on. */
export interface RecordedTable {
  model: string;
  tensor: Tensor;
  table: Table;
}

/** As scripts/models/tables.mjs writes it: a signed byte for each value, and a unit for each row. */
interface Stored {
  model: string;
  tensor: object;
  units: number[];
  bytes: string;
}

function unpacked({
  default: { model, tensor, units, bytes },
}: {
  default: Stored;
}): RecordedTable {
  const steps = new Int8Array(decodeBase64(bytes).buffer);
  const columns = steps.length / units.length;
  const values = Float32Array.from(
    steps,
    (step, at) => step * (units[Math.floor(at / columns)] ?? 0),
  );
  return { model, tensor: tensor as Tensor, table: { rows: units.length, columns, values } };
}

export const recordedTables = {
  bert: new Lazy(() => import("./bert.heavy.ts").then(unpacked)),
  vit: new Lazy(() => import("./vit.heavy.ts").then(unpacked)),
};
