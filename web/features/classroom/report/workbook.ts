import { strFromU8, unzipSync } from "fflate";
import { withoutEntities } from "../../../support/entities.ts";
import type { Row } from "../../../support/files/delimited.ts";

const LARGEST_PART = 100_000_000;
/** A sheet has 16,384 columns at most. */
const MOST_COLUMNS = 16_384;
const PARTS = /^(content|xl\/sharedStrings|xl\/worksheets\/sheet1)\.xml$/;

/** The attributes and the inside of each element of one name. These never nest. */
const elements = (xml: string, name: string) =>
  Array.from(
    xml.matchAll(new RegExp(`<${name}( [^<>]*?)?(?:/>|>(.*?)(?:</${name}>|$))`, "gs")),
    ([, attributes = "", inside = ""]) => ({ attributes, inside }),
  );

const textOf = (xml: string) =>
  withoutEntities(xml.replace(/<text:s\b|<\/text:p>/g, " $&").replace(/<[^<>]*>/g, "")).trim();

/** The first sheet of an .xlsx or .ods file, which are Moodle's other downloads. Throws if it is no ZIP. */
export function workbookRows(bytes: Uint8Array): Row[] {
  const parts = unzipSync(bytes, {
    filter: ({ name, originalSize }) => PARTS.test(name) && originalSize < LARGEST_PART,
  });
  const part = (name: string) => strFromU8(parts[`${name}.xml`] ?? new Uint8Array());
  const strings = elements(part("xl/sharedStrings"), "si").map(({ inside }) => textOf(inside));
  const excel = elements(part("xl/worksheets/sheet1"), "row").map((row) => {
    const cells: string[] = [];
    for (const { attributes, inside } of elements(row.inside, "c")) {
      const letters = [...(/ r="([A-Z]{1,3})/.exec(attributes)?.[1] ?? "")];
      const column = letters.reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0);
      const text = textOf(inside.replace(/<f\b.*<\/f>/s, ""));
      cells[(column || cells.length + 1) - 1] = attributes.includes('t="s"')
        ? (strings[Number(text)] ?? "")
        : text;
    }
    return Array.from(cells, (cell) => cell ?? "");
  });
  const [sheet] = elements(part("content"), "table:table");
  const open = elements(sheet?.inside ?? "", "table:table-row").map((row) => {
    const cells: string[] = [];
    for (const { attributes, inside } of elements(row.inside, "table:table-cell")) {
      const times = Number(/repeated="(\d+)/.exec(attributes)?.[1] ?? 1);
      // Moodle writes a text that starts with = as a formula, with no value.
      const text = textOf(inside) || (/formula="of:([^"]*)/.exec(attributes)?.[1] ?? "");
      for (let left = times; left > 0 && cells.length < MOST_COLUMNS; left--) cells.push(text);
    }
    return cells;
  });
  return [...excel, ...open].map((cells, at) => ({ line: at + 1, cells }));
}
