// A sheet's rows, gathered into questions: one row for each question, or one for each option.

import { type Row, rowsOf } from "../../../support/files/delimited.ts";
import { parseNumber } from "../../../support/numbers.ts";
import { conventionOf, type KeyReading, readingsOfKey, thousandsOf } from "./answer-keys.ts";
import { type Entry, letterOf, MOST_OPTIONS, MOST_QUESTIONS } from "./entry.ts";
import { columnsFor, type Header, headerIn, type Role } from "./sheet-header.ts";
import { type Cells, entriesOfCells, flagOf, typeNamed } from "./sheet-question.ts";

/** "7", "7.", "Q7". */
const ROW_NUMBER = /^(\p{L}{1,8} ?)?\d{1,5}[.)]?$/u;
const MOST_ROWS = 10 * MOST_QUESTIONS;

/** The rows under one header. It notes which columns are read, so that the others can be reported. */
class Table {
  readonly #used = new Set<number>();

  constructor(
    readonly header: Header,
    readonly rows: Row[],
  ) {}

  filledIn = (column: number): string[] => this.rows.flatMap(({ cells }) => cells[column] || []);

  /** The columns of this role that are about the whole question, and not about one option. */
  whole = (role: Role): number[] =>
    columnsFor(this.header, role).filter((column) => !this.header.columns[column]?.mark);

  /** For each option, its own column of this role, as "Feedback B" is option B's. */
  perOption(role: Role): number[] {
    const { columns, options } = this.header;
    const isFromZero = columns[options[0] ?? -1]?.mark === "0";
    const found = options.map((_, at) => {
      const marks = [letterOf(at), String(isFromZero ? at : at + 1)];
      return columns.findIndex((each) => each.role === role && marks.includes(each.mark ?? ""));
    });
    return found.some((column) => column >= 0) ? found : [];
  }

  /** Gives what these columns hold in a row. */
  reader(...columns: (number | undefined)[]): (row: Row) => string[] {
    for (const column of columns) this.#used.add(column ?? -1);
    return ({ cells }) => columns.map((column) => cells[column ?? -1] ?? "");
  }

  /** The same, as one text. */
  text(...columns: (number | undefined)[]): (row: Row) => string {
    const read = this.reader(...columns);
    return (row) => read(row).filter(Boolean).join("\n");
  }

  numbersRows(column: number): boolean {
    const filled = this.filledIn(column);
    return filled.every((cell) => ROW_NUMBER.test(cell));
  }

  /** A column that only numbers the questions, ahead of them, needs no report. */
  unused(stem: number): number[] {
    return [...this.header.columns.keys()].filter(
      (column) =>
        !this.#used.has(column) &&
        this.filledIn(column).length > 0 &&
        !(column < stem && this.numbersRows(column)),
    );
  }
}

/** "Questão" may only number the rows, beside an "Enunciado" or a "Texto". */
function stemColumn(table: Table): number {
  const { columns } = table.header;
  const rank = (column: number) => {
    const { role, meanings = [] } = columns[column] ?? {};
    const byName = meanings.includes("stem")
      ? 0
      : role === "stem"
        ? 1
        : meanings.includes("title")
          ? 3
          : 2;
    return byName + (meanings.every(Boolean) ? 0 : 0.5) + (table.numbersRows(column) ? 4 : 0);
  };
  const all = [...columnsFor(table.header, "stem"), ...columnsFor(table.header, "label")];
  return all.sort((a, b) => rank(a) - rank(b))[0] ?? 0;
}

/** Known by its cells, whatever its name. A "Type" of "recall" or "theory" says nothing about grading. */
function typeColumn(table: Table): number | undefined {
  const { columns, options } = table.header;
  const named = table.whole("type");
  const isAboutQuestion = (column: number) =>
    columns[column]?.meanings.includes("question") ||
    table.filledIn(column).some((cell) => cell.length <= 3);
  const holdsTypes = (column: number) => {
    const filled = columns[column]?.role || options.includes(column) ? [] : table.filledIn(column);
    return filled.length > 0 && filled.every(typeNamed);
  };
  return (
    named.find((column) => table.filledIn(column).some(typeNamed)) ??
    [...columns.keys()].find(holdsTypes) ??
    named.find(isAboutQuestion)
  );
}

/** The options that one cell lists, as "x | y" or on lines such as "A) x". An "|x|" stays whole. */
function listIn(cell: string): string[] {
  const parts = cell
    .split(cell.includes("|") ? "|" : /\n/, MOST_OPTIONS + 1)
    .map((part) => part.trim());
  if (!parts.every(Boolean)) return [cell];
  const isLettered = parts.every((part, at) =>
    new RegExp(`^${letterOf(at % 26)}[).] `, "i").test(part),
  );
  return isLettered ? parts.map((part) => part.slice(2).trim()) : parts;
}

/** A lone column of options, or of wrong ones, may list several. */
const spread = (cells: string[]) => (cells.length === 1 ? listIn(cells[0] ?? "") : cells);

const amountIn = (cell: string) => parseNumber(cell.replace(/\s*%$/, ""));

/** In a sheet with a row for each option: the column of its text, and the one that says what it earns. */
function optionRows(table: Table, stem: number): { text: number; earns: number } | undefined {
  const { options } = table.header;
  const hasRepeats = new Set(table.filledIn(stem)).size < table.rows.length;
  const text = options.length > 1 ? undefined : (options[0] ?? table.whole("answer")[0]);
  // With a row for each question, a lone column of options lists them all in one cell.
  if (text === undefined || (options.length === 1 && !hasRepeats)) return undefined;
  const holdsFlags = (column: number) => {
    const filled = table.filledIn(column);
    const flags = filled.filter(
      (cell) => flagOf(cell) !== undefined || (hasRepeats && !Number.isNaN(amountIn(cell))),
    );
    const isListing = table.filledIn(text).every((cell) => listIn(cell).length > 1);
    return column !== text && !isListing && 2 * flags.length > filled.length;
  };
  const keys = [...table.whole("key"), ...table.whole("answer")];
  // Points beside an answer are the question's. Beside an option they are that option's.
  const points = keys.length === 0 ? table.whole("weight")[0] : undefined;
  const earns = table.whole("credit")[0] ?? keys.find(holdsFlags) ?? points;
  return earns === undefined ? undefined : { text, earns };
}

/** Ticks, fractions of 1, percentages or points, as percentages. */
function creditsIn(cells: string[], arePoints: boolean): number[] {
  const amounts = cells.map((cell) => {
    const flag = flagOf(cell);
    return flag === undefined || /\d/.test(cell) ? amountIn(cell) : Number(flag);
  });
  const most = Math.max(...amounts);
  const isPercent = most > 1 || cells.some((cell) => cell.endsWith("%"));
  const whole = arePoints && most > 0 ? most : isPercent ? 100 : 1;
  return amounts.map((amount) => (100 * amount) / whole);
}

/** The rows of each question. Later ones repeat the first one's stem and id, or leave them empty. */
function groupsOf(rows: Row[], nameOf: (row: Row) => string[]): Row[][] {
  const groups = new Map<string, Row[]>();
  let last: string[] = [];
  for (const row of rows) {
    const name = nameOf(row);
    if (name.some((part, at) => part && part !== last[at])) last = name;
    const group = groups.get(JSON.stringify(last)) ?? [];
    groups.set(JSON.stringify(last), group);
    group.push(row);
  }
  return [...groups.values()];
}

/** Sets the ways in which each key names options. The rows show together whether places count from 0 or 1. */
function readKeys(all: Cells[], header: Header): void {
  const choices = all.filter(({ options }) => options.some(Boolean));
  const isPlace = ({ convention }: KeyReading) => convention === "position";
  const fromOne = choices.map(({ answer, options }) => readingsOfKey(answer, options));
  const fromZero = choices.map(({ answer, options }) =>
    readingsOfKey(
      answer.replace(/(?<![.\d])\d{1,2}/g, (place) => `${Number(place) + 1}`),
      options,
    ).filter(isPlace),
  );
  // Under lettered columns, numbers are places only if every key is one and no option is a number.
  const areAllPlaces = choices.every(
    ({ answer, options }) => /^\d/.test(answer) && !options.some((text) => /^-?\d/.test(text)),
  );
  const hasPlaces = header.hasPlaces || areAllPlaces;
  const firstPlace = header.hasPlaces ? header.firstPlace : undefined;
  const needsZero = fromOne.some(({ length }, at) => length === 0 && fromZero[at]?.length);
  const needsOne = fromOne.some(
    (keys, at) => keys.length > 0 && keys.every(isPlace) && !fromZero[at]?.length,
  );
  const mayBeZero = firstPlace === 0 || (!needsOne && (needsZero || firstPlace === undefined));
  // A 0 under "Option 1" may be a slip, so both readings stay, and rows that they differ on are held back.
  const mayBeOne = firstPlace === 1 || (firstPlace === undefined && (needsOne || !needsZero));
  for (const [at, cells] of choices.entries()) {
    const own = (fromOne[at] ?? []).filter((key) => !isPlace(key) || (hasPlaces && mayBeOne));
    cells.keys = [...own, ...(hasPlaces && mayBeZero ? (fromZero[at] ?? []) : [])];
  }
  // Where other keys are the options' own numbers, a 3 that is none of them is a slip, not a place.
  const numeric = choices.filter(({ options }) => options.every((text) => /^[\d.,-]*$/.test(text)));
  if (!numeric.some(({ keys }) => conventionOf([keys]) === "text")) return;
  for (const cells of numeric) if (conventionOf([cells.keys]) === "position") cells.keys = [];
}

/** Gives the cells of the question that some rows hold. */
function cellReader(table: Table, stem: number, byRow: ReturnType<typeof optionRows>) {
  const { header } = table;
  const first = (role: Role) =>
    table.text(table.whole(role).find((column) => column !== byRow?.earns));
  const [ownPoints, ownKeys] = [table.perOption("weight"), table.perOption("key")];
  const ticks = ownKeys.every((column) =>
    table.filledIn(column).every((cell) => flagOf(cell) !== undefined),
  )
    ? ownKeys
    : [];
  const earning = byRow
    ? [byRow.earns]
    : [ticks, table.perOption("credit"), ownPoints].find(({ length }) => length > 0);
  const arePoints = header.columns[earning?.[0] ?? -1]?.role === "weight";
  // "Correct 1" and "Correct 2" list several keys. Otherwise the first key or answer column counts.
  const listed = columnsFor(header, "key").filter((column) => header.columns[column]?.mark);
  const single = [...table.whole("key"), ...table.whole("answer")].filter(
    (column) => table.filledIn(column).length > 0,
  );
  const answers = table.reader(...(earning ? [] : listed.length > 0 ? listed : single.slice(0, 1)));
  const options = table.reader(...(byRow ? [byRow.text] : header.options));
  const earned = table.reader(...(earning ?? []));
  const distractors = table.reader(...columnsFor(header, "wrong"));
  const feedback = table.text(
    ...(table.perOption("feedback").length > 0
      ? table.whole("feedback")
      : columnsFor(header, "feedback")),
  );
  const optionFeedback = table.reader(...table.perOption("feedback"));
  const texts = {
    stem: table.text(stem),
    typeName: table.text(typeColumn(table)),
    tolerance: first("tolerance"),
    ifRight: first("ifRight"),
    ifWrong: first("ifWrong"),
    points: first("weight"),
    matchesCase: first("case"),
  };

  return (rows: Row[]): Omit<Cells, "hasUnusedCells"> & { disagreeing?: string } => {
    const distinct = (read: (row: Row) => string) => [...new Set(rows.map(read).filter(Boolean))];
    const shared = (name: keyof typeof texts) => distinct(texts[name])[0] ?? "";
    const isGeneral = !byRow || (rows.length > 1 && new Set(rows.map(feedback)).size === 1);
    const amounts = rows.flatMap(earned);
    const most = arePoints
      ? String(Math.max(...amounts.map(amountIn).filter(Number.isFinite)))
      : "";
    // Points may stand on the right option's row alone.
    const points = distinct(texts.points).filter(
      (cell) => rows.length === 1 || amountIn(cell) !== 0,
    );
    return {
      stem: shared("stem"),
      type: typeNamed(shared("typeName")),
      typeName: shared("typeName"),
      answer: rows.flatMap(answers).filter(Boolean).join(" | "),
      tolerance: shared("tolerance"),
      options: byRow ? rows.flatMap(options) : spread(rows.flatMap(options)),
      distractors: spread(rows.flatMap(distractors)).filter(Boolean),
      keys: [],
      credits: earning && creditsIn(amounts, arePoints),
      feedback: isGeneral ? (distinct(feedback)[0] ?? "") : "",
      optionFeedback: isGeneral ? rows.flatMap(optionFeedback) : rows.map(feedback),
      ifRight: shared("ifRight"),
      ifWrong: shared("ifWrong"),
      points: points[0] ?? most,
      matchesCase: flagOf(shared("matchesCase")) === true,
      disagreeing: [distinct(texts.typeName), distinct(texts.tolerance), points]
        .find(({ length }) => length > 1)
        ?.join(" | "),
    };
  };
}

function* readTable(header: Header, rows: Row[]): Generator<Entry> {
  const isCut = ({ cells, isBroken }: Row) =>
    isBroken || cells.slice(header.columns.length).some(Boolean);
  const table = new Table(
    header,
    rows.filter((row) => !isCut(row)),
  );
  const stem = stemColumn(table);
  const byRow = optionRows(table, stem);
  const context = table.text(...table.whole("context"));
  const cellsIn = cellReader(table, stem, byRow);
  // An id that is new on every row numbers the options, and not the questions.
  const id = table
    .whole("id")
    .find((column) => new Set(table.filledIn(column)).size < table.rows.length);
  const nameOf = (row: Row) => [row.cells[stem] ?? "", context(row), row.cells[id ?? -1] ?? ""];
  const isWhole = (row: Row) =>
    !byRow &&
    [...header.options, ...columnsFor(header, "wrong")].some((column) => row.cells[column]);
  // A row with its own options stands alone. A broken option row spoils the question above it.
  const groups = groupsOf(rows, (row) =>
    isWhole(row) || (isCut(row) && !byRow)
      ? [`${row.line}`, "", "", "alone"]
      : isCut(row)
        ? []
        : [...nameOf(row), ""],
  );
  const questions = groups.flatMap((group) => {
    if (byRow) return [{ group, hasRivals: false }];
    // With nothing to say which is right, rows that share a stem could be its options.
    const answers = new Set(group.map((row) => cellsIn([row]).answer).filter(Boolean));
    const hasRivals = answers.size > 1 && !isWhole(group[0] as Row);
    return hasRivals ? [{ group, hasRivals }] : group.map((row) => ({ group: [row], hasRivals }));
  });

  const unused = table.unused(stem);
  for (const column of unused)
    yield {
      line: header.line,
      code: "unused_column",
      found: header.columns[column]?.name || `${column + 1}`,
    };
  const all = questions.map(({ group }) => ({
    ...cellsIn(group.slice(0, MOST_OPTIONS + 1)),
    hasUnusedCells: unused.some((column) => group[0]?.cells[column]),
  }));
  readKeys(all, header);
  const typed = all.filter(({ options, type }) => type === "numeric" || !options.some(Boolean));
  const rules = {
    convention: conventionOf(
      all.flatMap(({ keys, type }) => (type === "short" || type === "numeric" ? [] : [keys])),
    ),
    thousands: thousandsOf(typed.flatMap(({ answer, tolerance }) => [answer, tolerance])),
  };
  for (const [at, { group, hasRivals }] of questions.entries()) {
    const [first, cells, cut] = [
      group[0] as Row,
      all[at] as (typeof all)[number],
      group.find(isCut),
    ];
    const { line } = first;
    if (cut) yield { line: cut.line, code: cut.isBroken ? "open_quote" : "extra_cells" };
    else if (hasRivals) yield { line, code: "rival_rows", found: cells.stem };
    else if (cells.disagreeing) yield { line, code: "rows_disagree", found: cells.disagreeing };
    else {
      const entries = [...entriesOfCells(line, cells, rules)];
      if (context(first) && entries.some((entry) => "kind" in entry))
        yield { line, description: context(first) };
      yield* entries;
    }
  }
}

export function* readSheet(lines: readonly string[], first: Header): Generator<Entry> {
  let [header, rows] = [first, [] as Row[]];
  const namesIn = ({ columns }: Header) => String(columns.map(({ name }) => name));
  for (const row of rowsOf(lines, first.delimiter)) {
    const filled = row.cells.filter(Boolean);
    // A template numbers its rows before they are filled in.
    if (
      filled.length === 1 &&
      first.columns[0]?.role !== "stem" &&
      /^\d+$/.test(row.cells[0] ?? "")
    )
      continue;
    // Excel's hint at the delimiter, and the rule under a Markdown table's header.
    const isSyntax = filled.every((cell) => /^(sep=.?|:?-{3,}:?)$/i.test(cell)) && !row.isBroken;
    if (isSyntax || row.line === first.line) continue;
    if (rows.length === (header.options.length > 1 ? MOST_QUESTIONS : MOST_ROWS))
      return yield { line: row.line, code: "too_many" };
    const next = headerIn(row, first.delimiter);
    if (row.line < first.line) {
      yield { line: row.line, title: filled.join(" ") || (lines[row.line - 1] ?? "") };
    } else if (next && namesIn(next) === namesIn(header)) continue;
    else if (
      !next?.isCertain ||
      2 * next.columns.filter(({ role }) => role).length <= filled.length
    )
      rows.push(row);
    else {
      yield* readTable(header, rows);
      [header, rows] = [next, []];
    }
  }
  yield* readTable(header, rows);
}
