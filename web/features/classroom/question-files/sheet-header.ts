// What each column of a sheet is for, from the words of its name in English, Portuguese or Spanish.

import { type Row, rowsOf } from "../../../support/files/delimited.ts";
import { keyword } from "../../../support/unicode.ts";
import { letterOf, type QuestionProblem } from "./entry.ts";
import { typeNamed } from "./sheet-question.ts";

const HEADER_WITHIN_LINES = 50;
const MOST_COLUMNS = 100;
const MOST_WORDS = 6;

/** Words by their meaning, as `keyword` writes them. A plural in -s or -es is known too. */
const WORDS = {
  question: "question prompt pergunta questao questoes pregunta cuestion reactivo",
  stem: "stem enunciado statement comando afirmacao afirmacion",
  text: "text texto",
  context: "context contexto passage apoio apoyo base",
  answer: "answer ans resposta resp respuesta",
  option:
    "option opt choice alt alternative alternativa opcao opcoes opcion item letra letter inciso",
  right: "correct right key correta correto certa certo correcta correcto gabarito clave",
  wrong:
    "wrong incorrect false distractor distracter distrator distratora errada errado incorreta falsa incorrecta",
  feedback:
    "feedback explanation comment rationale reason why solution comentario comentado explicacao justificativa solucao resolucao explicacion retroalimentacion justificacion solucion",
  type: "type kind qtype tipo modalidade format formato",
  weight:
    "weight point pts mark score defaultgrade peso ponto pontuacao valor nota punto puntaje puntuacion",
  credit: "fraction credit percent percentage fracao fraccion percentual porcentagem porcentaje",
  tolerance: "tolerance margin tolerancia margem margen",
  case: "case usecase sensitive maiuscula mayuscula",
  place: "number no n num index position numero indice posicao posicion",
  id: "id code codigo",
  title: "title name titulo nome nombre",
  other:
    "category topic level difficulty time image link url source hint tag penalty negative categoria tema assunto nivel dificuldade dificultad tempo tiempo imagem imagen fonte fuente dica pista",
  filler:
    "the of is for if se si a o e da de do del la el s general geral default max expected accepted esperada aceita error erro",
};

type Meaning = keyof typeof WORDS;

const MEANINGS = new Map(
  ["es", "s", ""].flatMap((ending) =>
    Object.entries(WORDS).flatMap(([meaning, words]) =>
      words.split(" ").map((word) => [word + ending, meaning as Meaning] as const),
    ),
  ),
);

const ASKS = new RegExp(
  [WORDS.question, WORDS.stem, WORDS.text, WORDS.title].join(" ").replaceAll(" ", "|"),
);

/** A word, or two written as one, as in "correctoption". */
function meaningsOf(word: string): (Meaning | undefined)[] {
  if (MEANINGS.get(word)) return [MEANINGS.get(word)];
  for (let at = 2; at < word.length - 1; at++) {
    const parts = [MEANINGS.get(word.slice(0, at)), MEANINGS.get(word.slice(at))];
    if (parts.every(Boolean) && !parts.includes("place")) return parts;
  }
  return [undefined];
}

/** `key` names the right option or says whether a row's is right. `label` could hold the question. */
export type Role =
  | "stem"
  | "label"
  | "context"
  | "answer"
  | "key"
  | "option"
  | "wrong"
  | "feedback"
  | "ifRight"
  | "ifWrong"
  | "type"
  | "weight"
  | "credit"
  | "tolerance"
  | "case"
  | "id";

interface Column {
  /** As it is written. */
  name: string;
  role?: Role;
  /** The "B" of "Option B", or the "2" of "feedback2". */
  mark?: string;
  /** Its words but for the mark. */
  family: string;
  meanings: (Meaning | undefined)[];
}

function roleOf(meanings: Column["meanings"], mark: string | undefined): Role | undefined {
  const has = (...some: Meaning[]) => some.some((meaning) => meanings.includes(meaning));
  if (has("other")) return undefined;
  if (has("feedback")) {
    if (mark) return "feedback";
    return has("wrong") ? "ifWrong" : has("right") ? "ifRight" : "feedback";
  }
  const plain = (["type", "credit", "weight", "tolerance", "case"] as const).find((each) =>
    has(each),
  );
  if (plain) return plain;
  if (has("wrong")) return "wrong";
  if (has("right")) return "key";
  if (has("option") && (mark || !has("place", "id", "question", "stem"))) return "option";
  if (has("answer")) return mark ? "option" : "answer";
  if (has("id", "place")) return "id";
  if (has("context")) return "context";
  if (has("question", "stem") && !has("title")) return mark ? undefined : "stem";
  if (has("text", "title") && !mark) return "label";
  return undefined;
}

function columnOf(name: string, words: string): Column {
  const spaced = words.slice(0, 200).replace(/(\p{Ll})(\p{Lu})|(\p{L})(\d)/gu, "$1$3 $2$4");
  const all = keyword(spaced).split(" ").filter(Boolean);
  // The mark comes last, or second as in "Option A text". "Nº" loses its sign, and is no mark.
  const isMark = (word = "") => /^(\d{1,2}|[a-z])$/.test(word) && !/^n\W*[º°]|\(s\)/i.test(words);
  const at = isMark(all.at(-1))
    ? all.length - 1
    : all.findIndex(
        (word, place) =>
          isMark(word) && (/\d/.test(word) || MEANINGS.get(all[place - 1] ?? "") === "option"),
      );
  const mark = all[at]?.toUpperCase();
  const rest = all.filter((_, place) => place !== at);
  const meanings = rest.flatMap(meaningsOf);
  const isSentence = rest.length > MOST_WORDS || /[{}=]/.test(words);
  const role = isSentence
    ? undefined
    : mark && rest.length === 0
      ? "option"
      : roleOf(meanings, mark);
  return { name, role, mark, family: rest.join(" "), meanings };
}

/** A remark, as in "Answer 1 - max 75 characters", is read only if the words before it are unknown. */
function readName(name: string): Column {
  const remark = name.search(/(?: [-–—] |[(\n:])(?!\s*\w{1,2}\)?$)/);
  const head = columnOf(name, remark > 0 ? name.slice(0, remark) : name);
  return head.meanings.some(Boolean) || head.role || remark <= 0 ? head : columnOf(name, name);
}

/** "Key (1=A, 2=B)" is one name, even if nobody put quotes around it. */
function withRemarksJoined(cells: readonly string[], delimiter: string): string[] {
  const names: string[] = [];
  for (let at = 0; at < cells.length; at++) {
    const isOpen = /\([^)]*$/.test(cells[at]?.slice(-200) ?? "");
    const next = isOpen ? cells.findIndex((cell, place) => place > at && /[()]/.test(cell)) : -1;
    const end = next > at && /^[^(]*\)/.test(cells[next] ?? "") ? next : at;
    names.push(cells.slice(at, end + 1).join(`${delimiter} `));
    at = end;
  }
  return names;
}

export interface Header {
  line: number;
  delimiter: string;
  columns: Column[];
  /** The columns of options A, B and so on. */
  options: number[];
  /** A key of "2" may mean the second option. */
  hasPlaces: boolean;
  /** The number of the first option, if the header settles it. */
  firstPlace?: 0 | 1;
  /** Its question and answer columns have known words only. */
  isCertain: boolean;
}

export const columnsFor = ({ columns }: Pick<Header, "columns">, role: Role): number[] =>
  columns.flatMap((column, at) => (column.role === role ? [at] : []));

/** The longest run of columns that differ only by A, B, C or 1, 2, 3, or else those of one name. */
function optionColumns(columns: Column[]): number[] {
  // Anything may be numbered, such as hints. Only options go by letters.
  const couldBeOption = ({ role, mark, meanings }: Column) =>
    role === "option" || (!role && mark === "A" && !meanings.includes("other"));
  const runs = columns.filter(couldBeOption).flatMap(({ family, mark }) => {
    if (!mark || !"A01".includes(mark)) return [];
    const run: number[] = [];
    for (;;) {
      const next = mark === "A" ? letterOf(run.length) : String(Number(mark) + run.length);
      const at = columns.findIndex((each) => each.family === family && each.mark === next);
      if (at < 0) return [run];
      run.push(at);
    }
  });
  const [longest] = runs.sort((a, b) => b.length - a.length);
  if (longest) return longest;
  // In "Letra, Alternativa" the first only labels the second.
  const unmarked = columnsFor({ columns }, "option").filter((at) => !columns[at]?.mark);
  const texts = unmarked.filter((at) => !/^(letra|letter|inciso)$/.test(columns[at]?.family ?? ""));
  return texts.filter((at) => columns[at]?.family === columns[texts.at(-1) ?? -1]?.family);
}

/** Where no column is named as the key, these hold it: "Solution", "True/False", or "Answer 1" beside A, B, C. */
function findKeys(columns: Column[], options: number[]): void {
  for (const [at, column] of columns.entries()) {
    const { family, meanings, role } = column;
    const isAnswer = role === "option" && meanings.includes("answer") && options.length > 1;
    const isNamed = /^solu(tion|cao|cion)$/.test(family) || typeNamed(column.name) === "truefalse";
    if (options.includes(at) || !(isAnswer || isNamed)) continue;
    Object.assign(column, isAnswer ? { role: "key" } : { role: "answer", mark: undefined });
  }
}

const columnsIn = ({ cells }: Row, delimiter: string) =>
  withRemarksJoined(cells.slice(0, MOST_COLUMNS), delimiter).map(readName);

const asksQuestion = ({ role }: Column) => role === "stem" || role === "label";
const givesAnswer = ({ role }: Column) => role === "answer" || role === "key" || role === "credit";
const isKnown = ({ meanings }: Column) => meanings.every(Boolean);

export function headerIn(row: Row, delimiter: string): Header | undefined {
  // Every row of a sheet comes here, so most are ruled out by this quick search.
  const couldAsk = (cell: string) => ASKS.test(keyword(cell));
  if (row.cells.length < 2 || !row.cells.slice(0, MOST_COLUMNS).some(couldAsk)) return undefined;
  const columns = columnsIn(row, delimiter);
  if (!columns.some(asksQuestion)) return undefined;
  const options = optionColumns(columns);
  if (!columns.some(givesAnswer)) findKeys(columns, options);
  // Points can tell the right option, when each option has its own.
  const keys = columns.filter(
    (column) =>
      givesAnswer(column) || (column.role === "weight" && (column.mark || options.length === 1)),
  );
  if (keys.length === 0) return undefined;
  const mark = columns[options[0] ?? -1]?.mark;
  const names = keys.map(({ name }) => name.slice(0, 200)).join(" ");
  const legend = /\b([01])\s*(?:=\s*A\b|(?:-|–|\.\.|to|a)\s*\d|-?based)/i.exec(names)?.[1];
  const isIndex = /index|[ií]ndice/i.test(names);
  const first = legend ?? (mark === "0" ? "0" : isIndex ? undefined : "1");
  return {
    line: row.line,
    delimiter,
    columns,
    options,
    hasPlaces:
      /\d/.test(legend ?? mark ?? "") || keys.some(({ meanings }) => meanings.includes("place")),
    firstPlace: first === undefined ? undefined : first === "0" ? 0 : 1,
    isCertain: columns.filter(asksQuestion).some(isKnown) && keys.some(isKnown),
  };
}

function* topRows(lines: readonly string[]): Generator<[Row, string]> {
  const top = lines.slice(0, HEADER_WITHIN_LINES).map((line) => line.slice(0, 2000));
  for (const delimiter of [";", "\t", ",", "|"])
    for (const row of rowsOf(top, delimiter)) yield [row, delimiter];
}

/** The first header that is certain, or else the widest that could be one. */
export function findHeader(lines: readonly string[]): Header | undefined {
  let likely: Header | undefined;
  for (const [row, delimiter] of topRows(lines)) {
    const header = headerIn(row, delimiter);
    if (header?.isCertain) return header;
    if (header && header.columns.length > (likely?.columns.length ?? 0)) likely = header;
  }
  return likely;
}

/** Why a table with no usable header is refused. Undefined if the text is no table. */
export function missingColumn(lines: readonly string[]): QuestionProblem | undefined {
  const rows = [...topRows(lines)].filter(([{ cells }]) => cells.filter(Boolean).length > 1);
  const tables = rows.flatMap(([row, delimiter], at) => {
    const columns = columnsIn(row, delimiter);
    const known = columns.filter(
      (column) => column.role && column.family && isKnown(column),
    ).length;
    const [next, nextDelimiter] = rows[at + 1] ?? [];
    const isTable = nextDelimiter === delimiter && next?.cells.length === row.cells.length;
    return known > 0 || isTable ? [{ line: row.line, columns, known }] : [];
  });
  const [best] = tables.sort((a, b) => b.known - a.known);
  if (!best) return undefined;
  const { line, columns } = best;
  const lacking = columns.some(givesAnswer) ? "no_question_column" : "no_columns";
  return {
    line,
    code: columns.some(asksQuestion) ? "no_answer_column" : lacking,
    found: columns.flatMap(({ name }) => (name ? `“${name}”` : [])).join(", "),
  };
}
