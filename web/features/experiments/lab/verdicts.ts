import type { Locale } from "../../../content/locale.ts";
import type { Scheme } from "../../../engine/types.ts";
import type { Entrant } from "../comparison.ts";
import type { Verdict } from "../experiment.ts";
import {
  accuracyOf,
  CLOSE_ACCURACY,
  type Find,
  finderOf,
  isSolvedOnSomeSeed,
  isSooner,
  type Outcome,
  SOLVED,
  stepsOf,
  withScores,
} from "../outcomes.ts";
import type { LabPlan } from "./experiment.ts";
import type { Guided } from "./values.ts";

const CLOSE_LOSS = 0.05;
/** A held-out loss this far above its best shows a model that has started to memorize. */
const MEMORIZING = 0.1;
const HIGH_RATE = 0.1;

const lossOf = ({ lowestLoss }: Outcome) => lowestLoss?.median ?? Infinity;
const unseenOf = ({ unseen }: Outcome) => unseen?.accuracy.median ?? 0;

function needsPositions(locale: Locale, find: Find): Verdict {
  const text = locale.text.lab.verdicts.positions;
  const [none, sinusoidal, learned, lstm] = [
    find("none"),
    find("sinusoidal"),
    find("learned"),
    find("lstm"),
  ];
  const best = stepsOf(sinusoidal) < stepsOf(learned) ? sinusoidal : learned;
  const isBehind =
    Math.max(accuracyOf(sinusoidal), accuracyOf(learned)) - accuracyOf(none) > CLOSE_ACCURACY;
  const borneOut = isBehind ? "a" : isSooner(best, none) ? "b" : "c";
  const shares = Object.fromEntries(
    [none, sinusoidal, learned, lstm].map((each) => [
      each.entrant.id,
      locale.percent(accuracyOf(each)),
    ]),
  );
  const sentences = [
    text[borneOut],
    text.numbers,
    accuracyOf(lstm) >= SOLVED ? text.lstm : text.lstmFell,
  ];
  return { borneOut, sentences: sentences.map((sentence) => locale.fill(sentence, shares)) };
}

function fixedLayout(locale: Locale, find: Find, hasControl: boolean): Verdict {
  const text = locale.text.lab.verdicts.layout;
  const [sinusoidal, learned] = [find("sinusoidal"), find("learned")];
  const pace = (outcome: Outcome) =>
    stepsOf(outcome) < Infinity
      ? locale.fill(text.pace, { steps: stepsOf(outcome) })
      : isSolvedOnSomeSeed(outcome)
        ? text.rarely
        : text.never;
  const numbers = [
    locale.fill(text.numbers, { sinusoidal: pace(sinusoidal), learned: pace(learned) }),
    ...(hasControl ? [locale.fill(text.control, { random: pace(find("random")) })] : []),
  ];
  if (Math.min(stepsOf(sinusoidal), stepsOf(learned)) === Infinity)
    return { sentences: [text.neither, ...numbers] };
  const borneOut = isSooner(sinusoidal, learned) ? "a" : isSooner(learned, sinusoidal) ? "b" : "c";
  const sentences = [text[borneOut], ...numbers];
  if (hasControl && borneOut === "b")
    sentences.push(isSooner(learned, find("random")) ? text.controlBehind : text.controlKeepsUp);
  return { borneOut, sentences };
}

function longerInput(locale: Locale, find: Find): Verdict {
  const text = locale.text.lab.verdicts.longer;
  const [sinusoidal, learned, rope] = [
    unseenOf(find("sinusoidal")),
    unseenOf(find("learned")),
    unseenOf(find("rope")),
  ];
  const holds = (accuracy: number) => accuracy >= SOLVED - CLOSE_ACCURACY;
  const borneOut = holds(sinusoidal)
    ? holds(learned)
      ? "a"
      : "b"
    : holds(learned)
      ? undefined
      : "c";
  const shares = {
    sinusoidal: locale.percent(sinusoidal),
    learned: locale.percent(learned),
    rope: locale.percent(rope),
  };
  const sentences = [
    text[borneOut ?? "onlyLearned"],
    text.numbers,
    holds(rope) ? text.ropeHolds : text.ropeFell,
  ];
  return { borneOut, sentences: sentences.map((sentence) => locale.fill(sentence, shares)) };
}

/** Speed on the training length says nothing of longer input, where another model may lead. */
function onLongerInput(locale: Locale, { shared }: LabPlan, outcomes: Outcome[]): string[] {
  const length = Math.max(...outcomes.map(({ byLength }) => byLength.at(-1)?.length ?? 0));
  const far = ({ byLength }: Outcome) =>
    byLength.find((each) => each.length === length)?.accuracy.median ?? 0;
  const [best] = outcomes.toSorted((a, b) => far(b) - far(a));
  const [first] = outcomes.toSorted(
    (a, b) => stepsOf(a) - stepsOf(b) || accuracyOf(b) - accuracyOf(a),
  );
  if (shared.task === "text" || !best || !first || far(best) <= far(first) + CLOSE_ACCURACY)
    return [];
  const list = withScores(locale, [best, first], far);
  return [locale.fill(locale.text.lab.verdicts.free.longest, { length, list })];
}

function leaders(locale: Locale, { shared }: LabPlan, outcomes: Outcome[]): string[] {
  const text = locale.text.lab.verdicts.free;
  const names = (some: Outcome[]) => locale.list(some.map(({ entrant }) => entrant.label));
  if (shared.task === "text") {
    const loss = Math.min(...outcomes.map(lossOf));
    const memorizing = outcomes.filter(
      (each) => (each.curve.at(-1)?.loss.median ?? 0) > lossOf(each) + MEMORIZING,
    );
    const near = outcomes.filter((each) => lossOf(each) <= loss + CLOSE_LOSS);
    return [
      locale.fill(text.lowestLoss, { loss: locale.fixed(loss), names: names(near) }),
      ...(memorizing.length > 0
        ? [locale.fill(text.memorizing, { names: names(memorizing) })]
        : []),
    ];
  }
  const steps = Math.min(...outcomes.map(stepsOf));
  if (steps < Infinity) {
    const behind = outcomes.filter((each) => stepsOf(each) === Infinity);
    const unsolved = behind.filter((each) => !isSolvedOnSomeSeed(each));
    const partly = behind.filter(isSolvedOnSomeSeed);
    return [
      locale.fill(text.first, {
        steps,
        names: names(outcomes.filter((each) => stepsOf(each) === steps)),
      }),
      ...(partly.length > 0 ? [locale.fill(text.someSeeds, { names: names(partly) })] : []),
      ...(unsolved.length > 0
        ? [locale.fill(text.others, { list: withScores(locale, unsolved, accuracyOf) })]
        : []),
    ];
  }
  const partly = outcomes.filter(isSolvedOnSomeSeed);
  if (partly.length > 0) return [locale.fill(text.someSeeds, { names: names(partly) })];
  const accuracy = Math.max(...outcomes.map(accuracyOf));
  const near = outcomes.filter((each) => accuracyOf(each) >= accuracy - CLOSE_ACCURACY);
  return [locale.fill(text.nobody, { accuracy: locale.percent(accuracy, 1), names: names(near) })];
}

/** Why a scheme that fell short had no fair chance at this task. */
function handicaps(locale: Locale, { shared }: LabPlan, outcomes: Outcome[]): string[] {
  const text = locale.text.lab.verdicts.handicaps;
  const behind = outcomes
    .filter((each) => accuracyOf(each) < SOLVED - CLOSE_ACCURACY)
    .map(({ entrant }) => ({ ...shared, ...entrant.options }));
  const short = (...some: Scheme[]) => behind.some(({ scheme }) => some.includes(scheme));
  const isLstm = ({ architecture }: Entrant["options"]) => architecture === "lstm";
  const looksAhead = shared.task === "reverse" || shared.task === "form";
  const isHasty = ({ learningRate = 0 }: Entrant["options"]) => learningRate >= HIGH_RATE;
  const isMasked = (options: Entrant["options"]) => Boolean(options.causal) && !isLstm(options);
  if (behind.length > 0 && behind.every(isHasty)) return [text.highRate];
  if (shared.task === "text") return short("none") ? [text.maskLeaks] : [];
  if (looksAhead && behind.length > 0 && behind.every(isMasked)) return [text.masked];
  const isAbove = shared.task === "above";
  return [
    behind.some(isHasty) && text.highRate,
    looksAhead && behind.some(isMasked) && text.masked,
    short("index", "fraction") && text.oneColumn,
    behind.some(({ scheme, causal }) => scheme === "alibi" && !causal) &&
      !looksAhead &&
      !isAbove &&
      text.alibi,
    short("rope", "rope2d", "alibi", "t5") && looksAhead && text.relative,
    behind.some(isLstm) && looksAhead && text.lstm,
    isAbove && text.otherGrids,
  ].filter((sentence) => sentence !== false);
}

/** What a finished run shows, in words that follow from its numbers alone. */
export function verdictOf(
  locale: Locale,
  question: Guided | "free",
  plan: LabPlan,
  outcomes: Outcome[],
): Verdict {
  const sound = outcomes.filter(({ divergedAt }) => divergedAt === undefined);
  if (sound.length === 0) return { sentences: [] };
  if (question === "free" || sound.length < outcomes.length) {
    const parts = [leaders, onLongerInput, handicaps];
    return { sentences: parts.flatMap((part) => part(locale, plan, sound)) };
  }
  const find = finderOf(outcomes);
  if (question === "positions") return needsPositions(locale, find);
  return question === "longer"
    ? longerInput(locale, find)
    : fixedLayout(locale, find, question === "layout");
}
