// The lesson's questions. All that is the same in every language stands here, once. The words of
// each are in the `questions` export of its feature's text/NAME.LANGUAGE.ts.

import type { Explained, FigureLink, Matching, Question } from "../features/quiz/questions.ts";

type Key = { chapter: string; link: FigureLink } & Explained &
  (
    | {
        kind: "single" | "multiple";
        options: string[];
        right: string[];
        /** It can also be answered in the student's own words, under its id and "-words". */
        inOwnWords?: boolean;
      }
    | { kind: "truefalse"; answer: boolean }
    | {
        kind: "numeric";
        decimals?: number;
        /** An answer is right unless it names a slip. */
        answers: { value: number; tolerance: number; slip?: string }[];
      }
    | { kind: "short" | "matching" | "essay" }
  );

interface Words {
  stem: string;
  feedback?: string;
  /** By the ids in the key. */
  options?: Record<string, { text: string; feedback?: string }>;
  /** The feedback on each slip that the key names. */
  slips?: Record<string, string>;
  /** Right and wrong short answers. */
  accepted?: string[];
  mistaken?: { text: string; feedback: string }[];
  pairs?: Matching["pairs"];
  /** For an answer in the student's own words. */
  model?: string;
  keyPoints?: string[];
  /** The sentence that the linked figure shows. */
  sentence?: string;
}

export type QuestionWords = Partial<Record<keyof typeof BANK, Words>>;

/** In the order in which they are asked. Saved answers refer to these ids, so none changes its meaning. */
const BANK = {
  "why-positions": {
    chapter: "attention",
    explainedBy: "why-positions",
    optionsExplainedBy: { forgets: "rnn", meaning: "word-vectors" },
    kind: "single",
    options: ["parallel", "forgets", "meaning", "speed"],
    right: ["parallel"],
    link: { figure: "order", settings: { preset: "repeated" } },
    inOwnWords: true,
  },
  "sinusoid-idea": {
    chapter: "heatmap",
    explainedBy: "unique",
    optionsExplainedBy: {
      alternate: "read-the-formula",
      concatenate: "add-or-concatenate",
      frequencies: "sine-and-cosine",
    },
    kind: "single",
    options: ["signature", "alternate", "concatenate", "frequencies"],
    right: ["signature"],
    link: { figure: "waves", settings: {} },
    inOwnWords: true,
  },
  "learned-how": {
    chapter: "learned",
    explainedBy: "learned-how",
    kind: "single",
    options: ["parameters", "tuned-waves", "per-word", "per-sentence"],
    right: ["parameters"],
    link: { figure: "lab", settings: { question: "record" } },
    inOwnWords: true,
  },
  "learned-where": {
    chapter: "learned",
    explainedBy: "fixed-or-learned",
    optionsExplainedBy: { longer: "longer-input" },
    kind: "single",
    options: ["structure", "longer", "translation", "always"],
    right: ["structure"],
    link: { figure: "lab", settings: { question: "record" } },
    inOwnWords: true,
  },
  "fixed-long": {
    chapter: "learned",
    explainedBy: "longer-input",
    kind: "single",
    options: ["formula", "accuracy", "grows", "cheaper"],
    right: ["formula"],
    link: { figure: "lab", settings: { question: "longer" } },
    inOwnWords: true,
  },
  "added-size": {
    chapter: "pipeline",
    explainedBy: "add-or-concatenate",
    kind: "numeric",
    answers: [
      { value: 512, tolerance: 0 },
      { value: 1024, tolerance: 0, slip: "concatenated" },
      { value: 513, tolerance: 0, slip: "appended" },
    ],
    link: { figure: "pipeline", settings: { step: 3 } },
  },
  "same-word": {
    chapter: "pipeline",
    explainedBy: "what-is-encoding",
    kind: "truefalse",
    answer: false,
    link: { figure: "pipeline", settings: { token: 3 } },
  },
  "shuffle-output": {
    chapter: "order",
    explainedBy: "why-positions",
    kind: "single",
    options: ["permuted", "neighbours", "training", "equal"],
    right: ["permuted"],
    link: { figure: "order", settings: { preset: "negation" } },
  },
  "causal-leak": {
    chapter: "order",
    explainedBy: "no-positions",
    kind: "truefalse",
    answer: true,
    link: {
      figure: "lab",
      settings: { question: "free", schemes: "none", mask: "yes", view: "attention" },
    },
  },
  context: {
    chapter: "words",
    explainedBy: "word-vectors",
    kind: "single",
    options: ["contexts", "dictionary", "adjacent", "position"],
    right: ["contexts"],
    link: { figure: "words", settings: { part: "train", run: "yes" } },
  },
  "skip-gram": {
    chapter: "words",
    explainedBy: "word-vectors",
    kind: "short",
    link: { figure: "words", settings: { part: "train" } },
  },
  "pairs-count": {
    chapter: "parallel",
    explainedBy: "rnn",
    kind: "numeric",
    answers: [
      { value: 40000, tolerance: 0 },
      { value: 200, tolerance: 0, slip: "steps" },
      { value: 400, tolerance: 0, slip: "doubled" },
    ],
    link: { figure: "parallel", settings: { tokens: 200 } },
  },
  "rnn-or-transformer": {
    chapter: "parallel",
    explainedBy: "rnn",
    kind: "multiple",
    options: ["parallel", "square", "free", "less"],
    right: ["parallel", "square"],
    link: { figure: "parallel", settings: { step: 1 } },
  },
  flaws: {
    chapter: "attempts",
    explainedBy: "why-not-count",
    kind: "matching",
    link: { figure: "attempts", settings: { scheme: "fraction" } },
  },
  "fraction-value": {
    chapter: "attempts",
    explainedBy: "why-not-count",
    kind: "numeric",
    decimals: 2,
    answers: [
      { value: 0.25, tolerance: 0.005 },
      { value: 3 / 13, tolerance: 0.005, slip: "length" },
    ],
    link: {
      figure: "heatmap",
      settings: { scheme: "fraction", positions: 13, dimensions: 4, row: 3, column: 0 },
    },
  },
  fastest: {
    chapter: "heatmap",
    explainedBy: "read-the-formula",
    kind: "single",
    options: ["first", "last", "even", "all"],
    right: ["first"],
    link: { figure: "heatmap", settings: { column: 0 } },
  },
  "layout-bug": {
    chapter: "heatmap",
    explainedBy: "column-order",
    kind: "truefalse",
    answer: false,
    link: { figure: "heatmap", settings: { layout: "split", positions: 64, dimensions: 64 } },
  },
  "equal-heights": {
    chapter: "waves",
    explainedBy: "unique",
    kind: "truefalse",
    answer: false,
    link: { figure: "waves", settings: { pair: 0 } },
  },
  "slow-waves": {
    chapter: "waves",
    explainedBy: "unique",
    kind: "single",
    options: ["far", "near", "late", "meaning"],
    right: ["far"],
    link: { figure: "waves", settings: { pair: 8 } },
  },
  "cell-sine": {
    chapter: "worked",
    explainedBy: "read-the-formula",
    kind: "numeric",
    decimals: 2,
    answers: [
      { value: 0.9092974268, tolerance: 0.01 },
      { value: 0.0348994967, tolerance: 0.01, slip: "degrees" },
      { value: -0.4161468365, tolerance: 0.01, slip: "cosine" },
    ],
    link: { figure: "worked", settings: { position: 2 } },
  },
  "cell-cosine": {
    chapter: "worked",
    explainedBy: "read-the-formula",
    kind: "numeric",
    decimals: 2,
    answers: [
      { value: -0.9899924966, tolerance: 0.01 },
      { value: 0.9899924966, tolerance: 0.01, slip: "sign" },
      { value: 0.9986295348, tolerance: 0.01, slip: "sign" },
      { value: 0.9999791129, tolerance: 0.01, slip: "sign" },
    ],
    link: { figure: "worked", settings: { position: 3 } },
  },
  "slowest-frequency": {
    chapter: "worked",
    explainedBy: "read-the-formula",
    kind: "numeric",
    decimals: 4,
    answers: [
      { value: 0.0001, tolerance: 1e-5 },
      { value: 10000, tolerance: 0, slip: "divisor" },
      { value: 1, tolerance: 0, slip: "fastest" },
    ],
    link: {
      figure: "heatmap",
      settings: { positions: 64, dimensions: 4096, row: 1, column: 4094 },
    },
  },
  "same-offset": {
    chapter: "distance",
    explainedBy: "relative-distance",
    kind: "single",
    options: ["offset", "ratio", "sum", "product"],
    right: ["offset"],
    link: { figure: "distance", settings: { positions: 64, position: 40, offset: 3 } },
  },
  monotonic: {
    chapter: "distance",
    explainedBy: "relative-distance",
    kind: "truefalse",
    answer: false,
    link: { figure: "distance", settings: { dimensions: 16, offset: 4 } },
  },
  "sine-alone": {
    chapter: "distance",
    explainedBy: "sine-and-cosine",
    kind: "single",
    options: ["rotation", "odd", "bounded", "same"],
    right: ["rotation"],
    link: { figure: "distance", settings: { offset: 8 } },
  },
  control: {
    chapter: "learned",
    explainedBy: "fixed-or-learned",
    kind: "single",
    options: ["distinct", "unneeded", "always", "proof"],
    right: ["distinct"],
    link: { figure: "lab", settings: { question: "layout", run: "yes" } },
  },
  "table-parameters": {
    chapter: "learned",
    explainedBy: "learned-how",
    kind: "numeric",
    answers: [
      { value: 6400, tolerance: 0 },
      { value: 100, tolerance: 0, slip: "rows" },
      { value: 0, tolerance: 0, slip: "sinusoids" },
    ],
    link: { figure: "heatmap", settings: { positions: 100, dimensions: 64 } },
  },
  "fair-test": {
    chapter: "learned",
    kind: "essay",
    link: { figure: "lab", settings: { question: "longer" } },
  },
  "rope-facts": {
    chapter: "rotary",
    explainedBy: "what-is-rope",
    optionsExplainedBy: { values: "rope-values" },
    kind: "multiple",
    options: ["queries", "offset", "values", "once"],
    right: ["queries", "offset"],
    link: { figure: "rotary", settings: { position: 20 } },
  },
  "who-uses": {
    chapter: "rotary",
    explainedBy: "who-uses",
    kind: "matching",
    link: { figure: "rotary", settings: { scheme: "alibi" } },
  },
  "twin-sentences": {
    chapter: "who",
    explainedBy: "why-positions",
    kind: "single",
    options: ["half", "all", "none"],
    right: ["half"],
    link: { figure: "who", settings: { order: "0-4-2-3-1" } },
  },
  "average-order": {
    chapter: "attention",
    explainedBy: "why-positions",
    kind: "single",
    options: ["travels", "equal", "sorted"],
    right: ["travels"],
    link: { figure: "attention", settings: { step: 3, order: "0-4-2-3-1" } },
  },
  "slow-hand": {
    chapter: "clocks",
    explainedBy: "unique",
    kind: "single",
    options: ["laps", "neighbours", "meaning"],
    right: ["laps"],
    link: { figure: "clocks", settings: { stage: "waves", position: 13 } },
  },
  "rope-cache": {
    chapter: "workbench",
    explainedBy: "kv-cache",
    kind: "single",
    options: ["ten", "zero", "none"],
    right: ["ten"],
    link: { figure: "workbench", settings: { exercise: "position-ids", scheme: "rope", step: 5 } },
  },
  "mask-leaks": {
    chapter: "why",
    explainedBy: "no-positions",
    kind: "single",
    options: ["count", "sequential", "embedding"],
    right: ["count"],
    link: { figure: "why", settings: { question: "mask" } },
  },
  "base-is-not-magic": {
    chapter: "why",
    explainedBy: "why-10000",
    kind: "single",
    options: ["alike", "still", "magic"],
    right: ["alike"],
    link: { figure: "why", settings: { question: "base" } },
  },
  "easy-to-tell-apart": {
    chapter: "invent",
    explainedBy: "unique",
    kind: "single",
    options: ["shared", "large", "waves"],
    right: ["shared"],
    link: { figure: "invent", settings: { formula: "(p % 4) / 4" } },
  },
  "slow-hands-break": {
    chapter: "stretch",
    explainedBy: "extend-context",
    kind: "single",
    options: ["slow", "fast", "none"],
    right: ["slow"],
    link: { figure: "stretch", settings: { run: "yes" } },
  },
  "linear-squeezes": {
    chapter: "stretch",
    explainedBy: "extend-context",
    kind: "single",
    options: ["squeezed", "dropped", "weights"],
    right: ["squeezed"],
    link: { figure: "stretch", settings: { run: "yes", scaling: "linear" } },
  },
  "above-in-one-dimension": {
    chapter: "grid",
    explainedBy: "images",
    kind: "single",
    options: ["five", "above", "all"],
    right: ["five"],
    link: { figure: "grid", settings: { part: "similarity" } },
  },
  "shift-a-model": {
    chapter: "surgery",
    explainedBy: "what-is-rope",
    kind: "single",
    options: ["distances", "rows", "ignores"],
    right: ["distances"],
    link: { figure: "surgery", settings: { operation: "shift" } },
  },
} satisfies Record<string, Key>;

const keys = Object.entries<Key>(BANK);
const ownWordsId = (id: string) => `${id}-words`;

export const questionIds: string[] = keys.flatMap(([id, key]) =>
  "inOwnWords" in key ? [id, ownWordsId(id)] : id,
);

function questionsFrom(id: string, key: Key, words: Words | undefined): Question[] {
  const need = <Value>(value: Value | undefined, what: string): Value => {
    if (value === undefined) throw new Error(`A language lacks the ${what} of question "${id}".`);
    return value;
  };
  const { stem, feedback, sentence, ...own } = need(words, "words");
  const link = { ...key.link, settings: { ...(sentence && { sentence }), ...key.link.settings } };
  const { chapter, explainedBy, optionsExplainedBy } = key;
  const basics = {
    id,
    chapter,
    stem,
    link,
    ...(explainedBy && { explainedBy }),
    ...(optionsExplainedBy && { optionsExplainedBy }),
    ...(feedback && { feedback }),
  };
  const essay = () => ({
    ...basics,
    kind: "essay" as const,
    model: need(own.model, "model answer"),
    keyPoints: need(own.keyPoints, "key points"),
  });
  switch (key.kind) {
    case "truefalse":
      return [{ ...basics, kind: key.kind, answer: key.answer }];
    case "essay":
      return [essay()];
    case "matching":
      return [{ ...basics, kind: key.kind, pairs: need(own.pairs, "pairs") }];
    case "short": {
      const right = need(own.accepted, "answers").map((text) => ({ text, correct: true }));
      return [{ ...basics, kind: key.kind, answers: [...right, ...(own.mistaken ?? [])] }];
    }
    case "numeric": {
      const answers = key.answers.map(({ slip, ...answer }) => ({
        ...answer,
        ...(slip ? { feedback: need(own.slips?.[slip], `slip "${slip}"`) } : { correct: true }),
      }));
      return [{ ...key, ...basics, answers }];
    }
    default: {
      const options = key.options.map((option) => ({
        id: option,
        ...(key.right.includes(option) && { correct: true }),
        ...need(own.options?.[option], `option "${option}"`),
      }));
      const choice = { ...basics, kind: key.kind, options };
      return key.inOwnWords ? [choice, { ...essay(), id: ownWordsId(id), twin: id }] : [choice];
    }
  }
}

/** The whole bank, in the language of these words. */
export const bankIn = (words: Partial<Record<string, Words>>): Question[] =>
  keys.flatMap(([id, key]) => questionsFrom(id, key, words[id]));
