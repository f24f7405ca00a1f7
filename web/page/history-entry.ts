import type { FigureSettings, Place } from "../runtime/course.ts";
import { SIGNED_IN } from "../runtime/host/visit.ts";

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

/**
 * The entry that a page starts from. Chromium keeps an entry when its address is opened again in the
 * same tab. That is no reload, and may be the next student, so nothing of the last one's is taken.
 */
export function entryOnArrival(): Entry | undefined {
  const entry = readEntry();
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return arrival?.type === "navigate" && entry?.work?.[SIGNED_IN] ? { fixed: entry.fixed } : entry;
}

/** With no address, the present one stays. */
export function writeEntry(how: "replaceState" | "pushState", entry: Entry, address?: URL): void {
  try {
    history[how]({ version: VERSION, ...entry }, "", address);
  } catch {
    // A sandboxed frame has no address of its own to keep.
  }
}
