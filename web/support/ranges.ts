/** The values that an argument may take, both ends included. */
export interface Range {
  readonly min: number;
  readonly max: number;
  readonly whole: boolean;
}

export const wholeRange = (min: number, max: number): Range => ({ min, max, whole: true });

export const clamp = (value: number, { min, max }: Pick<Range, "min" | "max">): number =>
  Math.min(Math.max(value, min), max);
