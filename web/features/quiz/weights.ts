import type { Question } from "./questions.ts";

export const WEIGHTS = { min: 0.01, max: 1000 };

export const weightOf = ({ weight = 1 }: Pick<Question, "weight">): number => weight;

/** The `weights` setting has an `ID:POINTS` for each, with spaces or commas between them. */
export function readWeights(written: string): { weights: Map<string, number>; refused: string[] } {
  const weights = new Map<string, number>();
  const refused: string[] = [];
  const entries = written.replace(/: +/g, ":").split(/,?\s+|,(?=[a-z])/i);
  for (const entry of entries.filter(Boolean)) {
    const [, id = "", points = ""] = /^([\w-]+):([\d.,]+)$/.exec(entry) ?? [];
    const weight = Number(points.replace(",", "."));
    if (weight >= WEIGHTS.min && weight <= WEIGHTS.max) weights.set(id, weight);
    else refused.push(entry);
  }
  return { weights, refused };
}

export const writeWeights = (weights: Map<string, number>): string =>
  [...weights].map(([id, weight]) => `${id}:${weight}`).join(" ");

/** The setting comes before what a question file gives. */
export function weighted<Each extends Question>(questions: Each[], written: string): Each[] {
  const { weights } = readWeights(written);
  return questions.map((each) =>
    weights.has(each.id) ? { ...each, weight: weights.get(each.id) } : each,
  );
}
