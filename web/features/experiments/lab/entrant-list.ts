import type { Scheme } from "../../../engine/types.ts";
import type { Problem } from "../../../engine/wasm/errors.ts";
import { schemes } from "../../../engine/wasm/generated/catalog.ts";

// The setting `entrants`, as it is written: rope base=100; rope; formula formula="sin(p / 3)"

export const MOST_ENTRANTS = 16;

/** The lab has no table of the reader's to hand over. */
export const entrantSchemes: Scheme[] = schemes.filter((scheme) => scheme !== "table");

export interface Entry {
  scheme: Scheme;
  /** The options that it does not take from the lab's, as they were written. */
  own: Record<string, string>;
}

export interface EntrantList {
  entries: Entry[];
  problem?: Problem;
  /** The piece that the problem is about. */
  found?: string;
}

const PIECE = /;|([a-z]+)=("(?:[^"\\]|\\.)*"|[^\s;"]*)|[^\s;]+/g;

function unquoted(value: string): string | undefined {
  try {
    return value.startsWith('"') ? JSON.parse(value) : value;
  } catch {
    return undefined;
  }
}

/** Reads up to the first piece that makes no sense. */
export function readEntries(written: string): EntrantList {
  const entries: Entry[] = [];
  let entry: Entry | undefined;
  for (const [found, name, quoted = ""] of written.matchAll(PIECE)) {
    const scheme = entrantSchemes.find((each) => each === found.toLowerCase());
    const value = unquoted(quoted);
    if (found === ";") entry = undefined;
    else if (entry && name && value !== undefined) entry.own[name] = value;
    else if (entry) return { entries, found, problem: { code: "not_an_option" } };
    else if (!scheme)
      return { entries, found, problem: { code: "unknown_choice", choices: entrantSchemes } };
    else if (entries.length === MOST_ENTRANTS) {
      const range = { min: 1, max: MOST_ENTRANTS, whole: true };
      return { entries, found, problem: { code: "too_many_entrants", range } };
    } else {
      entry = { scheme, own: {} };
      entries.push(entry);
    }
  }
  return { entries, problem: entries.length === 0 ? { code: "none_chosen" } : undefined };
}

const quote = (value: string) => (/^[\w.+-]+$/.test(value) ? value : JSON.stringify(value));

export const writeEntries = (entries: readonly Entry[]): string =>
  entries
    .map(({ scheme, own }) =>
      [scheme, ...Object.entries(own).map(([name, value]) => `${name}=${quote(value)}`)].join(" "),
    )
    .join("; ");

/** `entrants` takes the place of `schemes` once it is set. */
export const listOf = (values: { entrants: string; schemes: Scheme[] }): EntrantList =>
  values.entrants
    ? readEntries(values.entrants)
    : { entries: values.schemes.map((scheme) => ({ scheme, own: {} })) };
