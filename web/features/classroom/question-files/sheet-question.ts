// One question of a sheet, from its cells. Its type decides what the other cells mean.

import { type Separator, valuesMeantBy } from "../../../support/numbers.ts";
import { keyword } from "../../../support/unicode.ts";
import {
  bothReadings,
  type Convention,
  type KeyReading,
  keyedChoice,
  valuesIn,
} from "./answer-keys.ts";
import { type Draft, type Entry, lettered, optional, type Parsed, truthOf } from "./entry.ts";
import { choiceOf, matchingOf, numericOf, shortAnswerOf, type Weighted } from "./weighted.ts";

/** What teachers and quiz sites call each type, as a `keyword` with no spaces. The first that fits counts. */
const TYPES = {
  unsupported:
    /^(poll|survey|enquete|encuesta|draw|order|reorder|orden|sequen|cloze|multianswer|calculated|calculad|wordcloud|dragand|ddwtos|gapselect|hotspot|slide$)/,
  multiple:
    /^(ma|mr|ms|msq|mrq)$|checkbox|caixasde|casillas|multi(ple)?(select|answer|response)|selectall|(multiplas|multiples|varias)(resp|corre)|(respostas?|respuestas?)multipl|selecaomultipla/,
  choice:
    /^(mc|mcq|me|om|sc|quiz|radio|single|multiple|multipla|objetiva|fechada|cerrada|alternativas?|dropdown)$|choice|escolha|(opcion|eleccion|seleccion)(multiple|unica|simple)|single(select|answer)|(resposta|respuesta)unica/,
  truefalse:
    /^(tf|vf|ce|vouf|bool|boolean)$|^(true|verdadeiro|verdadero|certo|cierto)(or|ou|o)?(fals|errado)/,
  numeric: /^(num|nr|number|numero)$|numeric/,
  short:
    /^(sa|fib|fitb|text|texto|typeanswer)$|short|curta|corta|breve|fillin|lacuna|completar|preench|rellenar/,
  essay:
    /^(es|ess|open|aberta|abierta)$|essay|ownwords|openended|longanswer|paragra|dissert|discursiv|ensaio|ensayo|desarrollo|(resposta|questao|pergunta)(aberta|longa)|(respuesta|pregunta)(abierta|larga)/,
  matching: /^(mat|mt)$|match|associa|correspond|relacion|emparej|parea|ligar/,
  description: /^(description|descricao|descripcion|info)$/,
};

export type QuestionType = keyof typeof TYPES;

export function typeNamed(name: string): QuestionType | undefined {
  const word = keyword(name).replaceAll(" ", "");
  return (Object.keys(TYPES) as QuestionType[]).find((type) => TYPES[type].test(word));
}

/** A cell that says yes or no. An empty one says no. */
export function flagOf(cell: string): boolean | undefined {
  if (/^(1([.,]0+)?|[x*✓✔✅ys]|yes|sim|s[ií]|ok|right|corre(ct|c?t[ao]))$/iu.test(cell))
    return true;
  if (/^(0([.,]0+)?|[-–✗❌n]|no|n[aã]o|wrong|incorre(ct|c?t[ao])|)$/iu.test(cell)) return false;
  return truthOf(cell);
}

const OWN_WORDS = /^(essay|own words|dissertativa|discursiva|ensayo)$/;
const PAIR_SIGNS = ["->", "→", "=>", "::", "=", "|", " - "];

/** A question's cells, by what they are for. */
export interface Cells {
  stem: string;
  type?: QuestionType;
  /** As it is written. */
  typeName: string;
  answer: string;
  tolerance: string;
  options: string[];
  distractors: string[];
  /** The ways in which `answer` names options. */
  keys: KeyReading[];
  /** What each option earns, in percent, where the sheet says so in place of a key. */
  credits?: number[];
  feedback: string;
  optionFeedback: string[];
  ifRight: string;
  ifWrong: string;
  points: string;
  matchesCase: boolean;
  hasUnusedCells: boolean;
}

/** What holds for all of a sheet's rows. */
export interface Rules {
  convention?: Convention;
  thousands?: Separator;
}

type NumbersIn = (text: string) => number[];

const spellingsIn = (text: string) => text.split("|").flatMap((each) => each.trim() || []);
const conflict = ({ typeName }: Cells): Parsed => ({ code: "wrong_type", found: typeName });

function numeric({ stem, tolerance }: Cells, values: number[], numbersIn: NumbersIn): Parsed {
  const [size] = tolerance ? numbersIn(tolerance) : [0];
  if (size === undefined || values.length === 0) return { code: "bad_number" };
  const answers = values.map((value) => ({ value, tolerance: Math.abs(size), correct: true }));
  return { kind: "numeric", stem, answers };
}

function short({ stem }: Cells, texts: string[]): Parsed {
  const answers = texts.map((text) => ({ text, correct: true }));
  return answers.length > 0 ? { kind: "short", stem, answers } : { code: "no_answer" };
}

/** With no type, the answer's form tells. */
function untyped(cells: Cells, numbersIn: NumbersIn): Parsed {
  const { stem, answer } = cells;
  if (OWN_WORDS.test(keyword(answer))) return { kind: "essay", stem, model: "", keyPoints: [] };
  if (numbersIn(answer).length > 0) return numeric(cells, numbersIn(answer), numbersIn);
  const truth = truthOf(answer);
  if (truth !== undefined) return { kind: "truefalse", stem, answer: truth };
  if (cells.tolerance) return { code: "bad_number" };
  // Its options are in columns that were not understood.
  if (cells.hasUnusedCells && /^[a-h]$/i.test(answer)) return { code: "unknown_option" };
  return short(cells, spellingsIn(answer));
}

function choice(cells: Cells, { convention }: Rules): Parsed {
  const { stem, answer, options, distractors, keys } = cells;
  if (!options.some(Boolean)) return lettered(stem, [answer, ...distractors], [0]);
  // A key of "V" names the option "Verdadeiro".
  const truth = keys.length === 0 ? truthOf(answer) : undefined;
  const named = truth === undefined ? -1 : options.findIndex((text) => truthOf(text) === truth);
  return named < 0
    ? keyedChoice(stem, options, keys, convention)
    : lettered(stem, options, [named]);
}

/** The answers of a typed question may stand in the option columns. A letter or a place picks among them. */
function typedAnswers({ answer, options, keys, matchesCase }: Cells): string[] {
  const byLetter = keys.every(({ convention }) => convention !== "text") ? keys[0] : undefined;
  const all = byLetter ? byLetter.right.map((at) => options[at] ?? "") : [answer, ...options];
  const texts = all.flatMap(spellingsIn);
  const folded = texts.map((text) => (matchesCase ? text : text.toLowerCase()));
  return texts.filter((_, at) => folded.indexOf(folded[at] ?? "") === at);
}

function matching(cells: Cells): Parsed {
  const listed = cells.options.filter(Boolean);
  // A key beside the pairs would pair them in some other way.
  if (listed.length > 0 && cells.answer) return conflict(cells);
  const texts =
    listed.length > 0 ? listed : cells.answer.split(/[;\n]/).filter((text) => text.trim());
  const sign = PAIR_SIGNS.find((each) => texts.every((text) => text.split(each).length === 2));
  if (!sign) return { code: "bad_pair" };
  const pairs = texts.map((text) => {
    const [prompt = "", match = ""] = text.split(sign).map((part) => part.trim());
    return { prompt, match };
  });
  return matchingOf(cells.stem, pairs);
}

/** A question whose options each say what they earn. */
function credited(cells: Cells, credits: number[], numbersIn: NumbersIn): Parsed {
  const { stem, type, options, optionFeedback } = cells;
  if (credits.some((credit, at) => credit > 0 && !options[at])) return { code: "unknown_option" };
  const answers = options.flatMap((text, at): Weighted[] =>
    text ? [{ text, weight: credits[at] ?? 0, feedback: optionFeedback[at] }] : [],
  );
  const right = answers.filter(({ weight }) => weight >= 100);
  const hasWrong = answers.some(({ weight }) => weight <= 0);
  if (answers.some(({ weight }) => Number.isNaN(weight))) return { code: "bad_flag" };
  const [first] = right;
  const truth = truthOf(first?.text ?? "");
  const isTruth =
    right.length === 1 &&
    truth !== undefined &&
    answers.every(({ text }) => truthOf(text) !== undefined);
  if (isTruth && (type ?? "truefalse") === "truefalse") {
    const wrong = answers.find((answer) => answer !== first);
    return {
      kind: "truefalse",
      stem,
      answer: truth,
      ...optional("ifRight", first?.feedback),
      ...optional("ifWrong", wrong?.feedback),
    };
  }
  if (type === "short") return shortAnswerOf(stem, answers);
  if (type === "numeric") {
    const [tolerance = Number.NaN] = cells.tolerance ? numbersIn(cells.tolerance) : [0];
    const values = answers.map(({ text }) => numbersIn(text));
    const twofold = answers.find((_, at) => values[at]?.length === 2)?.text;
    if (twofold)
      return { code: "ambiguous_number", found: twofold, readings: bothReadings(twofold) };
    return numericOf(
      stem,
      answers.map((answer, at) => ({ ...answer, value: values[at]?.[0] ?? Number.NaN, tolerance })),
    );
  }
  if (!type && first && answers.length === 1)
    return untyped({ ...cells, answer: first.text }, numbersIn);
  // With nothing wrong among them, they could be options or spellings.
  if (!type && !hasWrong && answers.length > 1) return { code: "no_type" };
  return choiceOf(stem, right.length === 1 && type !== "multiple" ? "single" : "multiple", answers);
}

function questionIn(cells: Cells, rules: Rules, numbersIn: NumbersIn): Parsed {
  const { stem, type, answer, credits } = cells;
  const hasOptions = [...cells.options, ...cells.distractors].some(Boolean);
  if (!stem) return { code: "no_stem" };
  if (type === "essay") return { kind: "essay", stem, model: "", keyPoints: [] };
  if (type === "matching") return matching(cells);
  if (credits) return credited(cells, credits, numbersIn);
  if (type === "short") return short(cells, typedAnswers(cells));
  if (type === "numeric") {
    const values = (
      answer && cells.keys[0]?.convention !== "letter" ? spellingsIn(answer) : typedAnswers(cells)
    ).map(numbersIn);
    return values.some(({ length }) => length === 0)
      ? { code: "bad_number" }
      : numeric(cells, values.flat(), numbersIn);
  }
  if (!answer) return { code: "no_answer" };
  if (type === "truefalse" && !hasOptions) {
    const truth = flagOf(answer);
    return truth === undefined ? conflict(cells) : { kind: "truefalse", stem, answer: truth };
  }
  if (!hasOptions) return type ? conflict(cells) : untyped(cells, numbersIn);
  const found = choice(cells, rules);
  return type === "multiple" && "options" in found ? { ...found, kind: "multiple" } : found;
}

/** Puts each feedback cell where the question shows it, and gives those that it has no place for. */
function withFeedback(draft: Draft, cells: Cells): [Draft, unused: string[]] {
  const { optionFeedback, ifRight, ifWrong, credits } = cells;
  const joined = (...texts: (string | undefined)[]) => texts.filter(Boolean).join("\n");
  if (draft.kind === "essay") {
    const answer = OWN_WORDS.test(keyword(cells.answer)) ? "" : cells.answer;
    return [
      { ...draft, model: joined(answer, cells.feedback) },
      [...optionFeedback, ifRight, ifWrong],
    ];
  }
  const general = optional("feedback", joined(draft.feedback, cells.feedback));
  const perOption = credits ? [] : optionFeedback;
  if (draft.kind === "truefalse") {
    const own = {
      ...optional("ifRight", joined(draft.ifRight, ifRight)),
      ...optional("ifWrong", joined(draft.ifWrong, ifWrong)),
    };
    return [{ ...draft, ...general, ...own }, perOption];
  }
  if (!("options" in draft)) return [{ ...draft, ...general }, [...perOption, ifRight, ifWrong]];
  const options = draft.options.map((option) => ({
    ...option,
    ...optional(
      "feedback",
      joined(option.feedback, perOption[Number(option.id)], option.correct ? ifRight : ifWrong),
    ),
  }));
  return [{ ...draft, ...general, options }, perOption.filter((_, at) => !cells.options[at])];
}

/** The cells with options that this question has made nothing of. */
function unusedOptions(draft: Draft, cells: Cells): string[] {
  const { options, distractors, credits } = cells;
  if ("options" in draft) return options.some(Boolean) ? distractors : [];
  if (draft.kind === "essay") return [...options, ...distractors];
  if (credits || draft.kind === "matching" || draft.kind === "truefalse") return distractors;
  const isAccepted = (text: string) =>
    draft.kind === "short"
      ? draft.answers.some((answer) => answer.text.toLowerCase() === text.toLowerCase())
      : draft.answers.some(({ value }) => valuesMeantBy(text).includes(value));
  return [...options.flatMap(spellingsIn).filter((text) => !isAccepted(text)), ...distractors];
}

/** The question, and whatever the teacher should know about it. */
export function* entriesOfCells(line: number, cells: Cells, rules: Rules): Generator<Entry> {
  const { type, typeName, answer, points } = cells;
  if (type === "description") return yield { line, description: cells.stem };
  if (type === "unsupported") return yield { line, code: "unsupported", found: typeName };
  if (typeName && !type) return yield { line, code: "unknown_type", found: typeName };
  const numbersIn = (text: string) => valuesIn(text, rules.thousands);
  const found = questionIn(cells, rules, numbersIn);
  if ("code" in found) return yield { line, ...found };
  // Nobody gives a question a thousand points, so "1,000" is 1.
  const [weight = 0] = points
    ? valuesMeantBy(points.replace(/ ?(pts?|points?|p[ou]ntos?)\.?$/i, ""))
    : [1];
  if (!(weight > 0)) return yield { line, code: "bad_weight", found: points };
  const [draft, unusedFeedback] = withFeedback(found, cells);
  const isNumeric = draft.kind === "numeric";
  yield {
    line,
    ...draft,
    ...(draft.kind === "short" && cells.matchesCase ? { matchesCase: true } : {}),
    ...(weight === 1 ? {} : { weight }),
    typed: true,
    identity: isNumeric ? questionIn(cells, rules, valuesMeantBy) : undefined,
  };
  const twofold =
    isNumeric &&
    [answer, ...cells.options].flatMap(spellingsIn).find((text) => numbersIn(text).length > 1);
  if (twofold)
    yield { line, code: "both_numbers", found: twofold, readings: bothReadings(twofold) };
  // Beside a key, the other cells could be wrong answers as well as other spellings.
  if (
    draft.kind === "short" &&
    answer &&
    draft.answers.length > spellingsIn(answer).length &&
    cells.options.some(Boolean)
  )
    yield { line, code: "all_accepted", found: draft.answers.map(({ text }) => text).join(" | ") };
  const unused = [
    isNumeric ? "" : cells.tolerance,
    ...unusedOptions(draft, cells),
    ...unusedFeedback,
  ];
  if (unused.some(Boolean))
    yield { line, code: "unused_text", found: unused.filter(Boolean).join(" | ") };
}
