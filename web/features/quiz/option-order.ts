import type { Choice } from "./questions.ts";

const WORDS = [
  /\b(?:all|none|both|neither) of (?:the (?:above|previous|options|answers)|these)\b/,
  /\b(?:todas|todos|nenhuma|nenhum|ambas|ambos)(?: [\p{L}]+){0,3} (?:anteriores|acima|alternativas|opções)/u,
  /^n\.? ?d\.? ?a\.?$|^n\.? ?r\.? ?a\.?$/,
];
/** "A e B", "(a) and (c)", "only B or D". */
const LETTERS =
  /(?<!\p{L})(?:\(?[A-E]\)?|\(?[a-e]\)) (?:e|and|ou|or) (?:\(?[B-F]|\(?[b-f]\))(?!\p{L})/u;

/** Options such as "all of the above" only make sense in the teacher's order, with their letters. */
export const refersToOthers = ({ options }: Choice): boolean =>
  options.some(
    ({ text }) =>
      LETTERS.test(text) || WORDS.some((words) => words.test(text.trim().toLowerCase())),
  );
