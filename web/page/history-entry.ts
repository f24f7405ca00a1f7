import type { FigureSettings, Place } from "../runtime/course.ts";

const VERSION = 1;

/** What the page keeps in the browser's history, for a reload or for Back. */
export interface Entry {
  /** A teacher's settings, which the reader's changes have joined in the address. */
  fixed?: FigureSettings;
  place?: Place;
  /** See host/visit.ts. */
  work?: Record<string, unknown>;
  /** Where larger work is, by its name. `tab` starts the keys that this tab writes. */
  stored?: { tab: string; keys: Record<string, string> };
}

/** Undefined on arriving at an address anew. */
export const readEntry = (): Entry | undefined =>
  history.state?.version === VERSION ? history.state : undefined;

/** With no address, the present one stays. */
export function writeEntry(how: "replaceState" | "pushState", entry: Entry, address?: URL): void {
  try {
    history[how]({ version: VERSION, ...entry }, "", address);
  } catch {
    // A sandboxed frame has no address of its own to keep.
  }
}
