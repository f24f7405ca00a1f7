import { parseNumber, type Separator, valuesMeantBy } from "../../../support/numbers.ts";
import { keyword } from "../../../support/unicode.ts";
import { lettered, letterOf, type Parsed } from "./entry.ts";

// What a key means: which options "B", "A e C", "2" or "RoPE" names, and which number "10,000" is.
// Every reading is tried. If two disagree, the file's other keys decide, or else the teacher is told.

/** How a key names an option. A label is a letter with a text after it, as in "B) RoPE". */
export type Convention = "letter" | "position" | "text" | "label";

export interface KeyReading {
  convention: Convention;
  /** From 0, in order. */
  right: number[];
  /** What follows the letter, if it is not the option's own text. */
  remark?: string;
}

const LONGEST_LIST = 200;
const LEAD_IN =
  /^(letras?|letters?|alternativas?|options?|op[cç][aã]o|op[cç][oõ]es|opci[oó]n|opciones|incisos?|itens|item)(?:[\s_]+|(?=\w$))/i;
const LABEL = /^\(?([a-z])\s?(?:[).:]|\s[-–—])\s*/i;
const JOINT = /^[\s.]*(?:[,;/&+|]\s*)?(?:(?:and|e|y)\s+(?=\(?[a-z]\s?[).:]))?/i;

const as = (convention: Convention) => (right: number[]) => ({ convention, right });
const indexOf = (letter: string) => letter.toLowerCase().charCodeAt(0) - 97;

/** "A, C", "a e c", "1; 3". In Portuguese, the last "e" may be an option or the word "and". */
function listsIn(key: string, item: RegExp): string[][] {
  if (key.length > LONGEST_LIST || /[^\p{L}\d\s,;/&+|().*"'[\]]/u.test(key)) return [];
  const words = (key.match(/[\p{L}\d]+/gu) ?? []).filter(
    (word, at) => at === 0 || !/^(and|y)$/i.test(word),
  );
  const [, before = "", joint] = /^(.*[^\s,;/])\s+(e)\s+[^\s,;/]+$/i.exec(key) ?? [];
  const asAnd = words.toSpliced(-2, 1);
  // It is the word if it is lower case among capitals, or if commas part the other letters.
  const standsApart =
    joint && (/[,;/]/.test(before) || (joint === "e" && /[A-Z]\W*$/.test(before)));
  const lists = !joint ? [words] : standsApart ? [asAnd] : [asAnd, words];
  return lists.filter((list) => list.length > 0 && list.every((word) => item.test(word)));
}

/** "A) one, C) three", or "B - because it turns". */
function labelsIn(key: string, texts: readonly string[]): KeyReading[] {
  const right: number[] = [];
  let rest = key;
  for (let label = LABEL.exec(rest); label?.[1]; label = LABEL.exec(rest)) {
    const index = indexOf(label[1]);
    const own = texts[index];
    if (!own || right.includes(index)) return [];
    right.push(index);
    rest = rest.slice(label[0].length);
    const [start, after] = [rest.slice(0, own.length), rest.slice(own.length)];
    if (start.toLowerCase() !== own.toLowerCase() || /^[\p{L}\d]/u.test(after)) break;
    rest = after.replace(JOINT, "");
  }
  if (right.length === 0) return [];
  // What is left may name more options, or another one than the letter does.
  const further = [
    ...rest.matchAll(/(?<![\p{L}\d(])\(?([a-z])\)|(?:^|[,;] ?| e | y | and )([A-Z])\b(?! \p{L})/gu),
  ]
    .map(([, labelled, listed]) => indexOf(labelled ?? listed ?? ""))
    .filter((index) => texts[index]);
  const others = [
    ...(further.length > 0 ? [[...right, ...further]] : []),
    ...textsIn(rest, texts).map((index) => [index]),
  ];
  return [{ convention: "label", right, remark: rest }, ...others.map(as("label"))];
}

/** The options whose text this is: exactly if any, and else whatever its case. */
function textsIn(key: string, texts: readonly string[]): number[] {
  const matching = (fold: (text: string) => string) =>
    texts.flatMap((text, at) => (text && fold(text) === fold(key) ? [at] : []));
  const exact = matching((text) => text);
  return exact.length > 0 ? exact : matching((text) => text.toLowerCase().replace(/\.$/, ""));
}

/** Every way in which the key names options that exist. */
export function readingsOfKey(key: string, texts: readonly string[]): KeyReading[] {
  const bare = key.replace(LEAD_IN, "");
  const letters = listsIn(bare, /^[a-z]$/i).map((list) => list.map(indexOf));
  // A column of numbers with a gap in it is often saved as 2.0.
  const places = bare.replace(/^(\d+)\.0$/, "$1");
  const labels = labelsIn(bare, texts);
  // "B) d" is option B, whose text is d, and not the letters B and D.
  const isSpelledOut = labels[0]?.remark === "" && letters.every(({ length }) => length > 1);
  const named = textsIn(key, texts).map((index) => [index]);
  const severalNamed = key
    .split(/[,;|]/, texts.length + 1)
    .map((part) => textsIn(part.trim(), texts));
  if (named.length === 0 && severalNamed.every(({ length }) => length === 1))
    named.push(severalNamed.flat());
  const readings: KeyReading[] = [
    ...(letters.length > 0 && !isSpelledOut ? letters.map(as("letter")) : labels),
    ...(/\d\.\d/.test(places) ? [] : listsIn(places, /^[1-9]\d?$/))
      .map((list) => list.map((word) => Number(word) - 1))
      .map(as("position")),
    ...named.map(as("text")),
  ];
  return readings
    .filter(({ right }) => right.every((index) => texts[index]))
    .map((reading) => ({ ...reading, right: [...new Set(reading.right)].sort((a, b) => a - b) }));
}

const distinct = (readings: readonly KeyReading[]): KeyReading[] =>
  readings.filter(
    ({ right }, at) => readings.findIndex((other) => String(other.right) === String(right)) === at,
  );

/** How a file names options, going by the keys that have one reading. Undefined if they disagree. */
export function conventionOf(keys: readonly KeyReading[][]): Convention | undefined {
  const needed = new Set(
    keys.flatMap((readings) => {
      const [only, another] = new Set(readings.map(({ convention }) => convention));
      return only && only !== "label" && !another ? [only] : [];
    }),
  );
  return needed.size === 1 ? [...needed][0] : undefined;
}

/** A choice question, unless its key has no reading, or two that `convention` does not settle. */
export function keyedChoice(
  stem: string,
  texts: readonly string[],
  readings: readonly KeyReading[],
  convention: Convention | undefined,
): Parsed {
  const usual = readings.filter((reading) => reading.convention === convention);
  const [first, second] = distinct(usual.length > 0 ? usual : readings);
  const choice = lettered(stem, texts, first?.right ?? []);
  if ("code" in choice || !first) return choice;
  if (!second) return keyword(first.remark ?? "") ? { ...choice, feedback: first.remark } : choice;
  const shown = ({ right }: KeyReading) =>
    right.map((index) => `${letterOf(index)}) ${texts[index]}`).join(" + ");
  return { code: "ambiguous_key", readings: [shown(first), shown(second)] };
}

/** The thousands separator of a file, if the numbers that can mean only one thing agree on it. */
export function thousandsOf(numbers: readonly string[]): Separator | undefined {
  const shown = new Set(
    numbers.flatMap((text) => {
      const signs: string[] = valuesMeantBy(text).length === 1 ? (text.match(/[.,]/g) ?? []) : [];
      const last = signs.at(-1);
      if (!last) return [];
      // A decimal sign comes last, and only once.
      return signs.indexOf(last) < signs.length - 1 ? [last] : [last === "," ? "." : ","];
    }),
  );
  return shown.size === 1 ? ([...shown][0] as Separator) : undefined;
}

/** What a number can mean. "10,000" gives 10 and 10000, unless the file has shown its separator. */
export function valuesIn(text: string, thousands: Separator | undefined): number[] {
  const values = valuesMeantBy(text);
  return values.length > 1 && thousands ? [parseNumber(text, thousands)] : values;
}

/** Both values of such a number, written so that neither can be misread. */
export const bothReadings = (text: string): [string, string] => {
  const [decimal = 0, whole] = valuesMeantBy(text);
  const sign = text.includes(",") ? "," : ".";
  return [
    Number.isInteger(decimal) ? `${decimal}` : decimal.toFixed(4).replace(".", sign),
    `${whole}`,
  ];
};
