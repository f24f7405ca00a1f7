import type { Engine } from "../../engine/engine.ts";
import type { Values } from "./settings.ts";

/** An example's table, as a student would paste it. */
export function exampleText(engine: Engine, example: Values["example"]): string {
  const options = {
    dimensions: 8,
    layout: example === "split" ? example : undefined,
    degrees: example === "degrees",
    exponent: example === "column" ? example : undefined,
  };
  const row = (position: number) =>
    Array.from({ length: 8 }, (_, column) =>
      engine.explainSinusoid({ ...options, position, column }).value.toFixed(5),
    );
  return Array.from({ length: 24 }, (_, position) => row(position).join(", ")).join("\n");
}
