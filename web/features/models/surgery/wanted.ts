import type { LengthStudy, SentenceStudy } from "../decoder/studies.ts";
import type { Values } from "./settings.ts";

type Operated = Pick<Values, "sentence" | "operation" | "shift" | "seed" | "token" | "position">;

/** The sentence as it is, and after the operation. */
export function sentenceStudies({
  sentence,
  operation,
  shift,
  seed,
  token,
  position,
}: Operated): [SentenceStudy, SentenceStudy] {
  if (operation === "none") return [{ sentence }, { sentence }];
  const operands = {
    same: {},
    double: {},
    shuffle: { amount: seed },
    shift: { amount: shift },
    move: { amount: position, token },
  };
  return [{ sentence }, { sentence, operation, ...operands[operation] }];
}

/** The text as it is, and then perhaps under each scaling. */
export const lengthStudies = (text: string, withScalings: boolean): LengthStudy[] => [
  { text },
  ...(withScalings
    ? (["linear", "dynamic", "yarn"] as const).map((scaling) => ({ text, scaling }))
    : []),
];
