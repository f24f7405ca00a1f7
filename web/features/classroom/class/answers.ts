// Each student's answer to each item, in words and judged by the key that now holds.

import type { Locale } from "../../../content/locale.ts";
import type { Guess } from "../../experiments/run-settings.ts";
import { answerWords, type Worded } from "../../quiz/answer-words.ts";
import { askedIn } from "../../quiz/assigned.ts";
import { isCorrect, partialCredit } from "../../quiz/grading.ts";
import type { Question, Response } from "../../quiz/questions.ts";
import { taskNamedBy } from "../../quiz/tasks.ts";
import { answerKey, type Given } from "./given.ts";
import type { Asked, Item } from "./items.ts";
import type { Marking } from "./marking.ts";
import type { Student } from "./students.ts";

export interface Answer extends Given {
  student: Student;
  item: Item;
  words?: Worded;
  /** The teacher gives its points: it is an essay or a task, or a draft with no key to judge it by. */
  isByHand: boolean;
  /** Of the item's weight: as the student's page judged it, by the package's key, and after the teacher's corrections. */
  original: number;
  byKey: number;
  share: number;
}

/** A question of the lesson with one student's numbers. */
export type Vary = (id: string, seed: number) => Question | undefined;

const indexOf = (letter = "") => letter.trim().toLowerCase().charCodeAt(0) - 97;

/** A report writes options as letters, in the order that they were written. */
function responseIn(question: Question, text: string): Response {
  const parts = text.split(",");
  const picks: string[] = [];
  if ("options" in question)
    picks.push(...parts.map((letter) => question.options[indexOf(letter)]?.id ?? ""));
  if (question.kind === "truefalse") picks.push(String(/^[tv1]/i.test(text)));
  if (question.kind === "matching") {
    for (const [prompt, match] of parts.map((pair) => pair.split(".")))
      picks[indexOf(prompt)] = String(indexOf(match));
  }
  return { picks, text };
}

/** The response as it stands in a corrected question, where options and matches are found by their words. */
function responseTo(
  key: Question,
  asked: Question | undefined,
  given: Given,
): Response | undefined {
  const response =
    given.entered ?? (given.response ? responseIn(asked ?? key, given.response) : undefined);
  if (!response || key.id === given.id) return response;
  if (key.kind === "matching") {
    // A pick is the place of a match, and correcting the key moves the matches.
    const before = asked?.kind === "matching" ? asked.pairs : given.pairs;
    if (!before) return undefined;
    const picks = key.pairs.map(({ prompt }) => {
      const pick = response.picks[before.findIndex((each) => each.prompt === prompt)];
      return pick
        ? String(key.pairs.findIndex(({ match }) => match === before[Number(pick)]?.match))
        : "";
    });
    return { ...response, picks };
  }
  if (!("options" in key)) return response;
  const before = asked && "options" in asked ? asked.options : given.options;
  const picks = response.picks.map((pick) => {
    const words = before?.find(({ id }) => id === pick)?.text ?? given.said;
    return key.options.find(({ text }) => text === words)?.id ?? pick;
  });
  return { ...response, picks };
}

function judge(locale: Locale, given: Given, key?: Question, asked?: Question) {
  const original = given.isRight ? 1 : (given.credit ?? 0);
  if (!key || key.kind === "essay") {
    const text = given.said || given.response || given.entered?.text;
    return { original, byKey: original, words: text ? { text, why: given.why } : undefined };
  }
  const response = responseTo(key, asked, given);
  const isDraft = given.isRight === undefined;
  const isCorrected = key.id !== given.id && !given.isVaried;
  const isOpen = isDraft || isCorrected;
  // A right answer judged wrong means that a spreadsheet changed it, or that the column holds the key.
  if (!response || (!isOpen && !given.isRight && isCorrect(key, response)))
    return { original, byKey: original };
  const isRight = isOpen ? isCorrect(key, response) : given.isRight;
  const byKey = isRight ? 1 : partialCredit(key, response);
  // A report calls a partly right answer wrong.
  const told = given.entered || (isCorrected && !isDraft) ? original : byKey;
  return { original: told, byKey, words: answerWords(key, response, locale.text.quiz.truth) };
}

/** A student's answers in the submission that counts: the first try of a question, and the last of a text. */
export function answersOf(
  locale: Locale,
  student: Student,
  { byId }: Asked,
  keys: Marking["keys"],
  vary?: Vary,
): Answer[] {
  const answers = new Map<Item, Answer>();
  const seed = student.handIns.at(-1)?.handIn?.student.seed;
  for (const given of student.chosen?.tries ?? []) {
    const { item, asked, key } = byId.get(given.id) ?? {};
    if (!item || (answers.has(item) && !item.isWritten)) continue;
    // The key and its slips are for other numbers than a varied question's.
    const varied = given.isVaried && seed ? vary?.(given.id, seed) : undefined;
    const own = given.isVaried ? varied : key;
    const judged = judge(locale, given, own, asked);
    const isByHand = item.isWritten || (given.isRight === undefined && !(own && judged.words));
    const { guesses } = askedIn(locale, ...(taskNamedBy(given.id)?.split("-") ?? [])) ?? {};
    const prediction = given.prediction?.replace(
      /^[abc]$/,
      (letter) => guesses?.[letter as Guess] ?? letter,
    );
    const share = keys[answerKey(given)] ?? judged.byKey;
    answers.set(item, { ...given, ...judged, student, item, prediction, share, isByHand });
  }
  return [...answers.values()];
}

/** Answers that say the same, the commonest first. With `bySlip`, those that have the same cause. */
export function grouped(answers: readonly Answer[], bySlip = false): Answer[][] {
  const groups = new Map<string, Answer[]>();
  for (const each of answers) {
    const { words, entered, item } = each;
    // Without the question, the words are a student's, in that student's language.
    const said =
      !item.question && entered?.picks.length ? answerKey(each) : words?.text.toLowerCase();
    // One number may be right in one version and wrong in another.
    const same = said && `${each.byKey} ${said}`;
    const key = bySlip ? words?.isForeseen !== false && words?.why : same;
    if (key) groups.set(key, [...(groups.get(key) ?? []), each]);
  }
  return [...groups.values()].sort((a, b) => b.length - a.length);
}
