import { options } from "./options.ts";
import type { Values } from "./values.ts";

/** The settings that run this again. Defaults are written too, or a teacher's attributes would stand in. */
export function replaySettings(values: Values): Record<string, string> {
  const { question, task, sample } = values;
  const corpus = task === "text" ? ["sample", sample === "own" ? "text" : "language"] : [];
  const free = ["schemes", "entrants", "task", ...corpus, "steps", ...Object.keys(options)];
  const names = ["question", ...(question === "free" ? free : []), "seed", "seeds"];
  const written = names.map((name) => [name, String(values[name as keyof Values])]);
  return { ...Object.fromEntries(written), run: "yes" };
}
