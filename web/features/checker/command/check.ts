import { readFile, stat } from "node:fs/promises";
import type { Locale } from "../../../content/locale.ts";
import type { Purpose } from "../../../engine/diagnosis.ts";
import { loadEngine } from "../../../engine/load.ts";
import { EngineError, problemOf } from "../../../engine/wasm/errors.ts";
import { finish } from "../../../support/pieces.ts";
import { LARGEST_TABLE_FILE, TOO_LARGE } from "../array-files/floats.ts";
import { type CheckedHomework, checking } from "../homework.ts";
import { homeworkReport } from "../homework-report.ts";
import { differingPairs } from "../measured-report.ts";

export const EXIT = { fine: 0, wrong: 1, unreadable: 2, depends: 3 };
/** Of several files, the command ends with the last of these that any has. */
const BY_GRAVITY = [EXIT.fine, EXIT.depends, EXIT.wrong, EXIT.unreadable];

const LISTED_PAIRS = 16;

interface Options {
  /** The path of what the function was given. */
  input?: string;
  timeAxis?: number;
  base?: number;
  expect?: Purpose;
  locale: Locale;
  asJson: boolean;
}

async function bytesOf(path: string): Promise<Uint8Array> {
  const unopened = () => Promise.reject(new EngineError({ code: "cannot_open", found: path }));
  if ((await stat(path).catch(unopened)).size > LARGEST_TABLE_FILE)
    throw new EngineError(TOO_LARGE);
  return readFile(path).catch(unopened);
}

/** Names come from students' files, and must not forge a row or steer the terminal. */
const printable = (line: string): string => line.replace(/\p{Cc}/gu, " ");

function asJsonLine(fields: object): string {
  return JSON.stringify({ version: 1, ...fields }, (_, value) =>
    value instanceof Float64Array ? [...value] : value,
  );
}

/** The pairs that differ from the paper's, if no formula has said how. */
function frequencyLines(locale: Locale, { diagnosis }: CheckedHomework): string[] {
  const { frequencies = [], expected = [] } = diagnosis.measured;
  const pairs = differingPairs(diagnosis.measured).filter((pair) => frequencies[pair]);
  if (diagnosis.exponent || pairs.length === 0) return [];
  const { checker: text, command } = locale.text;
  const row = (...cells: string[]) =>
    `  ${cells.map((cell) => cell.padEnd(14)).join("")}`.trimEnd();
  const shown = (value?: number | null) => locale.number(value ?? 0, 3);
  return [
    `${command.differing}:`,
    row(text.pair, text.yours, text.papers),
    ...pairs
      .slice(0, LISTED_PAIRS)
      .map((pair) => row(String(pair), shown(frequencies[pair]), shown(expected[pair]))),
    ...(pairs.length > LISTED_PAIRS ? [row(command.morePairs)] : []),
  ];
}

/** A whole report, or one row among several. */
function linesOf(locale: Locale, path: string, checked: CheckedHomework, isRow: boolean): string[] {
  const { headline, findings, holds, formulas, remarks } = homeworkReport(locale, checked);
  const { yours, papers, letters, notes, inconclusive } = locale.text.checker;
  const { table, shape, diagnosis } = checked;
  const size = (
    diagnosis.operation || diagnosis.measured.slopes ? shape : [table.rows, table.columns]
  ).join(" × ");
  if (isRow) {
    const axis = diagnosis.exponent ? diagnosis.timeAxis : undefined;
    const row = [
      `${path} (${size}${axis === undefined ? "" : `, ${locale.fill(locale.text.command.timeAxis, { axis })}`}): ${headline}`,
      ...findings.map(({ name, advice }) =>
        diagnosis.readings ? `${name}: ${advice}` : `${name}.`,
      ),
      ...(diagnosis.conclusive ? [] : [inconclusive]),
      ...checked.notes.map(({ code, found = "" }) => locale.fill(notes[code], { found })),
    ];
    return [row.join(" ")];
  }
  return [
    `${path} (${size}): ${headline}`,
    ...findings.map(({ name, advice }) => `- ${name}: ${advice}`),
    ...holds.map(({ isMet, text }) => `${isMet ? "✓" : "✗"} ${text}`),
    ...frequencyLines(locale, checked),
    ...(formulas ? [`${yours}: ${formulas.theirs}`, `${papers}: ${formulas.papers}`, letters] : []),
    ...remarks,
    ...(diagnosis.readings ? [locale.text.command.settle] : []),
  ];
}

async function checkOne(path: string, options: Options, isRow: boolean): Promise<number> {
  const { timeAxis, base, expect, locale, asJson } = options;
  try {
    const file = await bytesOf(path);
    const input = options.input === undefined ? undefined : await bytesOf(options.input);
    const checked = finish(checking(await loadEngine(), { file, input, timeAxis, base, expect }));
    const { table, diagnosis, shape, notes } = checked;
    const { rows, columns } = table;
    console.log(
      asJson
        ? asJsonLine({ file: path, rows, columns, ...diagnosis, shape, notes })
        : linesOf(locale, path, checked, isRow).map(printable).join("\n"),
    );
    if (diagnosis.verdict === "depends") return EXIT.depends;
    return diagnosis.verdict === "correct" || diagnosis.verdict === "convention"
      ? EXIT.fine
      : EXIT.wrong;
  } catch (error) {
    const problem = problemOf(error);
    const { code, line } = problem;
    const message = locale.explain(problem);
    if (asJson)
      console.log(asJsonLine({ file: path, verdict: "refused", kinds: [], code, line, message }));
    else if (isRow) console.log(printable(`${path}: ${message}`));
    else console.error(printable(`posenc: ${path}: ${message}`));
    return EXIT.unreadable;
  }
}

/** Prints each file's diagnosis, and returns the gravest of their exit codes. */
export async function check(paths: string[], options: Options): Promise<number> {
  const codes = new Set<number>();
  for (const path of paths) codes.add(await checkOne(path, options, paths.length > 1));
  return BY_GRAVITY.findLast((code) => codes.has(code)) ?? EXIT.fine;
}
