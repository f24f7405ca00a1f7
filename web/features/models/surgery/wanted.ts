import type {
  FindingsOf,
  LengthStudy,
  ModelFacts,
  SentenceStudy,
  Study,
} from "../decoder/studies.ts";
import recordings from "./recordings.json" with { type: "json" };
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

/** What `npm run models -- record` keeps of one real model. */
interface Recording extends ModelFacts {
  /** Of its three files. */
  bytes: number;
  findings: Record<string, FindingsOf<Study>>;
}

const all = new Map(Object.entries(recordings as unknown as Record<string, Recording>));

export const recordingOf = (model: string): Recording | undefined => all.get(model.trim());
