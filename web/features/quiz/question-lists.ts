// Which of the bank's questions a quiz asks: its setting `ask`, a list of ids and of these names.

const core = ["why-positions", "sinusoid-idea", "learned-how", "learned-where", "fixed-long"];

const lesson = [
  ...core,
  "added-size",
  "same-word",
  "shuffle-output",
  "causal-leak",
  "context",
  "skip-gram",
  "pairs-count",
  "rnn-or-transformer",
  "flaws",
  "fraction-value",
  "fastest",
  "layout-bug",
  "equal-heights",
  "slow-waves",
  "cell-sine",
  "cell-cosine",
  "slowest-frequency",
  "same-offset",
  "monotonic",
  "sine-alone",
  "control",
  "table-parameters",
  "fair-test",
  "rope-facts",
  "who-uses",
];

const further = [
  "rope-cache",
  "mask-leaks",
  "base-is-not-magic",
  "easy-to-tell-apart",
  "slow-hands-break",
  "linear-squeezes",
  "above-in-one-dimension",
  "shift-a-model",
];

/** Grades count on a list's total, so a released list never changes. Add another. */
export const QUESTION_LISTS = {
  /** Offered after the core questions. It holds every chapter's check. */
  standard: [...lesson, "average-order", "slow-hand", ...further],
  core,
  lesson,
  figures: ["twin-sentences", "average-order", "slow-hand"],
  further,
  none: [],
} satisfies Record<string, string[]>;

export type ListName = keyof typeof QUESTION_LISTS;

export const listNames = Object.keys(QUESTION_LISTS) as ListName[];

/** To change it, add a row to `FORMER_DEFAULTS` in runtime/host/plain-link.ts. */
export const DEFAULT_LIST = "core";

/** The value of `ask` until a teacher picks. */
export const UNPICKED = "set";

/** A quiz's settings, as values or as they are written. */
export interface Picked {
  ask?: string | readonly string[];
  /** The teacher's own. */
  questions?: string;
  set?: string;
  bank?: string;
}

/** Without `ask`, the list is `set`, and a teacher's own questions replace it unless `bank` is "both". Nothing else reads those two. */
export function listsOf({
  ask = UNPICKED,
  questions = "",
  set = DEFAULT_LIST,
  bank,
}: Picked): string[] {
  const picked = String(ask)
    .toLowerCase()
    .split(/[\s,]+/);
  if (!picked.includes(UNPICKED)) return picked;
  return questions.trim() && bank !== "both" ? [] : [set];
}

/** The ids of the bank's questions that a quiz asks. */
export const idsAsked = (picked: Picked): string[] =>
  listsOf(picked).flatMap((name) =>
    Object.hasOwn(QUESTION_LISTS, name) ? QUESTION_LISTS[name as ListName] : name,
  );
