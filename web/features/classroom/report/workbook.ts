// The first sheet of an .xlsx or .ods file, which are Moodle's other downloads.

import { parseXml, XmlElement } from "@rgrove/parse-xml";
import { strFromU8 } from "fflate";
import type { Row } from "../../../support/files/delimited.ts";
import { listZip, unpack } from "../../../support/files/zip.ts";

const LARGEST_PART = 100_000_000;
/** A sheet has 16,384 columns at most. */
const MOST_COLUMNS = 16_384;
/** A few bytes can repeat a cell thousands of times, so the file's size is no bound. */
const MOST_CELLS = 20_000_000;

/** The outermost elements with one of these names, whatever prefix their namespace has. */
function find(element: XmlElement | undefined, ...names: string[]): XmlElement[] {
  if (!element) return [];
  if (names.includes(element.name.slice(element.name.indexOf(":") + 1))) return [element];
  return element.children.flatMap((child) =>
    child instanceof XmlElement ? find(child, ...names) : [],
  );
}

/** A cell that has text, and its column from 0. */
type Cell = [column: number, text: string];

function* excelRows(sheet: XmlElement, sharedStrings?: XmlElement): Generator<Cell[]> {
  const textOf = (element: XmlElement) =>
    find(element, "t", "v")
      .map(({ text }) => text)
      .join("");
  const strings = find(sharedStrings, "si").map(textOf);
  for (const row of find(sheet, "row")) {
    let column = -1;
    yield find(row, "c").map((cell) => {
      const letters = [...(/^[A-Z]{1,3}/.exec(cell.attributes.r ?? "")?.[0] ?? "")];
      const named = letters.reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0);
      column = named ? named - 1 : column + 1;
      const text = textOf(cell);
      return [column, cell.attributes.t === "s" ? (strings[Number(text)] ?? "") : text];
    });
  }
}

/** OpenDocument writes spaces, tabs and line breaks as elements. A comment is no part of its cell. */
function openDocumentText({ name, children }: XmlElement): string {
  if (name === "office:annotation") return "";
  if (/^text:(s|tab|line-break)$/.test(name)) return " ";
  const parts = children.map((child) =>
    child instanceof XmlElement ? openDocumentText(child) : "text" in child ? child.text : "",
  );
  return parts.join("") + (name === "text:p" ? " " : "");
}

function* openDocumentRows(content?: XmlElement): Generator<Cell[]> {
  for (const row of find(find(content, "table")[0], "table-row")) {
    const cells: Cell[] = [];
    let column = 0;
    for (const cell of find(row, "table-cell", "covered-table-cell")) {
      const { "table:number-columns-repeated": times, "table:formula": formula } = cell.attributes;
      // Moodle writes a text that starts with = as a formula, with no value.
      const text = openDocumentText(cell).trim() || (formula?.replace(/^of:/, "") ?? "");
      const end = Math.min(column + Math.max(Number(times) || 1, 1), MOST_COLUMNS);
      for (; text && column < end; column++) cells.push([column, text]);
      column = end;
    }
    yield cells;
  }
}

/** Throws if the file is damaged, or past the limits above. */
export function workbookRows(zip: Uint8Array): Row[] {
  const entries = listZip(zip);
  if (typeof entries === "string") return [];
  const part = (path: string) => {
    const entry = entries.find(({ name, size }) => name === path && size < LARGEST_PART);
    const [bytes] = entry ? unpack(zip, [entry]) : [];
    return (bytes && parseXml(strFromU8(bytes)).root) ?? undefined;
  };
  const sheet = part("xl/worksheets/sheet1.xml");
  const rows = sheet
    ? excelRows(sheet, part("xl/sharedStrings.xml"))
    : openDocumentRows(part("content.xml"));
  let [width, room] = [0, MOST_CELLS];
  return Array.from(rows, (placed, at) => {
    const filled = placed.filter(([, text]) => text);
    // Empty cells at a row's end are not stored, so it is padded to the widest row above it.
    for (const [column] of filled) width = Math.max(width, column + 1);
    const length = filled.length > 0 ? width : 0;
    room -= length;
    if (room < 0) throw new RangeError("Too many cells.");
    const cells = Array<string>(length).fill("");
    for (const [column, text] of filled) cells[column] = text.trim();
    return { line: at + 1, cells };
  });
}
