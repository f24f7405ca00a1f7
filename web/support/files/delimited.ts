import Papa from "papaparse";

export interface Row {
  /** Where the row starts, from 1. */
  line: number;
  cells: string[];
  /** A quotation mark opened and did not close. */
  isBroken?: boolean;
}

/** A spreadsheet's cell holds 32,767 characters. */
const LONGEST_RECORD = 100_000;

/** Papa Parse goes back over the rest of its input for a stray quote, so it gets one record at a time. */
function parseRecord(text: string, delimiter: string): string[] | undefined {
  if (!text.includes('"')) return text.split(delimiter);
  // People type a space between the delimiter and a quote.
  const tight =
    text.startsWith(' "') || text.includes(`${delimiter} "`)
      ? text.replaceAll(`${delimiter} "`, `${delimiter}"`).trimStart()
      : text;
  for (const candidate of text === tight ? [text] : [tight, text]) {
    const { data, errors } = Papa.parse<string[]>(candidate, { delimiter, newline: "\n" });
    if (errors.length === 0 && data.length === 1) return data[0];
  }
  return undefined;
}

/** The cells of one line. Stray quotes stay in them as text, for the caller to point at. */
export const cellsOf = (line: string, delimiter: string): string[] =>
  (parseRecord(line, delimiter) ?? line.split(delimiter)).map((cell) => cell.trim());

const hasOpenQuote = (text: string) => text.split('"').length % 2 === 0;

/** The rows of CSV or TSV. A stray quote spoils its own line and no other. */
export function* rowsOf(lines: readonly string[], delimiter: string): Generator<Row> {
  for (let at = 0; at < lines.length; at++) {
    const first = lines[at] ?? "";
    let cells = parseRecord(first, delimiter);
    const line = at + 1;
    if (!cells && hasOpenQuote(first)) {
      let closing = at + 1;
      while (closing < lines.length && !hasOpenQuote(lines[closing] ?? "")) closing++;
      const record = lines.slice(at, closing + 1).join("\n");
      cells = record.length <= LONGEST_RECORD ? parseRecord(record, delimiter) : undefined;
      if (cells) at = closing;
    }
    yield cells
      ? { line, cells: cells.map((cell) => cell.trim()) }
      : { line, cells: [], isBroken: true };
  }
}
