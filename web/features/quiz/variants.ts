import { fingerprint } from "../../support/fingerprint.ts";
import { normalized } from "../../support/unicode.ts";
import type { Numeric, Question } from "./questions.ts";
import { variedId } from "./report-ids.ts";

// What differs by student follows from one seed. A hand-in names it, so these draws must not change.

const SEEDS = 99_999;
const NUMBER = /\d+(?:[.,]\d+)?/g;

/** One of `count`, the same for the same words. */
export const drawn = (count: number, ...words: unknown[]): number =>
  Number.parseInt(fingerprint(words.join(" "), 12).slice(6), 36) % count;

/** Case, accents and spacing make no difference, so a name that is typed again is the same. */
export const nameKey = (name: string): string =>
  normalized(name, "NFKD")
    .replace(/\p{M}|\s/gu, "")
    .toLowerCase();

export const seedOf = (student: string): number => 1 + drawn(SEEDS, nameKey(student));

interface Variant {
  /** What each number in the question's words becomes. */
  numbers: Record<string, number>;
  /** The right answer and the slips, in the question's order. */
  values: number[];
  /** Of the figure that it links to. */
  settings?: Record<string, number>;
}

type Draw = (count: number) => number;

const VARIANTS: Record<string, (draw: Draw) => Variant> = {
  "added-size"(draw) {
    const size = 8 * (12 + draw(50));
    return { numbers: { 512: size }, values: [size, 2 * size, size + 1] };
  },
  "pairs-count"(draw) {
    const tokens = 5 * (6 + draw(33));
    const values = [tokens * tokens, tokens, 2 * tokens];
    return { numbers: { 200: tokens }, values, settings: { tokens } };
  },
  "fraction-value"(draw) {
    // Each of these gives two decimals exactly.
    const [row, last] = [5 + draw(5), [10, 20, 25][draw(3)] as number];
    return {
      numbers: { 3: row, 4: row + 1, 12: last, 13: last + 1, 0.25: row / last },
      values: [row / last, row / (last + 1)],
      settings: { row, positions: last + 1 },
    };
  },
  "slowest-frequency"(draw) {
    const base = [100, 200, 250, 400, 500, 1000, 2000, 2500, 5000][draw(9)] as number;
    return { numbers: { 10000: base }, values: [1 / base, base, 1], settings: { base } };
  },
  "table-parameters"(draw) {
    const [positions, dimensions] = [10 * (11 + draw(40)), 8 * (2 + draw(6))];
    return {
      numbers: { 100: positions, 64: dimensions },
      values: [positions * dimensions, positions, 0],
      settings: { positions, dimensions },
    };
  },
};

/** A numeric question of the lesson with this student's numbers, if it has any to change. */
export function withOwnNumbers(
  question: Numeric,
  seed: number,
  print: (value: number) => string,
): Numeric {
  const { id, stem, feedback = "", answers, link } = question;
  const variant = VARIANTS[id]?.((count) => drawn(count, seed, id, count));
  if (!variant) return question;
  const retold = (text: string) =>
    text.replace(NUMBER, (found) => {
      const value = variant.numbers[found.replace(",", ".")];
      return value === undefined ? found : print(value);
    });
  return {
    ...question,
    id: variedId(id),
    stem: retold(stem),
    feedback: retold(feedback),
    answers: answers.map((answer, at) => ({ ...answer, value: variant.values[at] as number })),
    link: link && { ...link, settings: { ...link.settings, ...variant.settings } },
  };
}

/**
 * A teacher's numeric questions that differ only in their numbers are versions of one question.
 * All have the weight of the first, which is the one given without a seed.
 */
export function oneVersionOfEach(questions: readonly Question[], seed?: number): Question[] {
  const versions = new Map<string, Question[]>();
  for (const question of questions) {
    const key = question.kind === "numeric" ? question.stem.replace(NUMBER, "#") : question.id;
    versions.set(key, [...(versions.get(key) ?? []), question]);
  }
  return [...versions].map(([key, all]) => {
    const version = all[seed === undefined ? 0 : drawn(all.length, seed, key)] as Question;
    const { textsBefore, weight } = all[0] as Question;
    return { ...version, textsBefore: version.textsBefore ?? textsBefore, weight };
  });
}
