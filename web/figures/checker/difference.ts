import type { Engine } from "../../engine/engine.ts";
import { rowOf, sourceOf, type TableSource, tableOf } from "../../engine/tables.ts";
import type { Table } from "../../engine/types.ts";
import type { CheckedHomework } from "../../jobs/homework.ts";
import { defaults } from "../../wasm/generated/catalog.ts";

/** The table minus the paper's, computed only for the cells in view. */
export function differenceOf(engine: Engine, { table, stated }: CheckedHomework): TableSource {
  const whole = sourceOf(table);
  const { positions, base = defaults.table.encoding.base } = stated;
  return {
    ...whole,
    read(window) {
      const { start, step, firstColumn } = window;
      const minusPaper = (part: Table, position: number): Table =>
        engine.internals.call((native) =>
          native.differenceInWindow(part, position, step, firstColumn, table.columns, base),
        );
      const part = whole.read(window);
      if (positions?.length !== table.rows) return minusPaper(part, start);
      const row = (at: number) =>
        minusPaper(tableOf([rowOf(part, at)]), positions[start + at * step] ?? 0).values;
      return tableOf(Array.from({ length: part.rows }, (_, at) => row(at)));
    },
  };
}
