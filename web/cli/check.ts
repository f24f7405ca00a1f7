import { readFile, stat } from "node:fs/promises";
import { reportOf } from "../content/diagnosis-report.ts";
import type { Locale } from "../content/locale.ts";
import { loadEngine } from "../engine/load.ts";
import { TOO_LARGE } from "../formats/tables/floats.ts";
import { LARGEST_TABLE_FILE, readTable } from "../formats/tables/read.ts";
import { EngineError, problemOf } from "../wasm/errors.ts";

export const EXIT = { fine: 0, wrong: 1, unreadable: 2 };

async function bytesOf(path: string): Promise<Uint8Array> {
  const unopened = () => Promise.reject(new EngineError({ code: "cannot_open", found: path }));
  if ((await stat(path).catch(unopened)).size > LARGEST_TABLE_FILE)
    throw new EngineError(TOO_LARGE);
  return readFile(path).catch(unopened);
}

/** Prints a table's diagnosis, and returns the exit code. */
export async function check(path: string, locale: Locale, asJson: boolean): Promise<number> {
  try {
    const table = readTable(await bytesOf(path));
    const diagnosis = (await loadEngine()).diagnose(table);
    const { headline, findings, formulas, remarks } = reportOf(locale, diagnosis);
    const { yours, papers, letters } = locale.text.checker;
    const lines = [
      `${path} (${table.rows} × ${table.columns}): ${headline}`,
      ...findings.map(({ name, advice }) => `- ${name}: ${advice}`),
      ...(formulas
        ? [`${yours}: ${formulas.theirs}`, `${papers}: ${formulas.papers}`, letters]
        : []),
      ...remarks,
    ];
    console.log(
      asJson
        ? JSON.stringify({ version: 1, rows: table.rows, columns: table.columns, ...diagnosis })
        : lines.join("\n"),
    );
    return diagnosis.verdict === "correct" || diagnosis.verdict === "convention"
      ? EXIT.fine
      : EXIT.wrong;
  } catch (error) {
    const problem = problemOf(error);
    const message = locale.explain(problem);
    if (asJson)
      console.log(
        JSON.stringify({
          version: 1,
          verdict: "refused",
          kinds: [],
          code: problem.code,
          line: problem.line,
          message,
        }),
      );
    else console.error(`posenc: ${path}: ${message}`);
    return EXIT.unreadable;
  }
}
