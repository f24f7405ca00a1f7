import type { View } from "../runtime/course.ts";
import { longValuesOf, viewOf } from "../runtime/host/plain-link.ts";
import { visit } from "../runtime/host/visit.ts";
import { isSame } from "../support/same.ts";
import type { Entry } from "./history-entry.ts";

/** The name under which the settings that the address cannot hold are kept. */
const LONG_SETTINGS = "settings";
/** The page waits for its work, but a database that never answers must not keep it blank. */
const PATIENCE_MILLISECONDS = 5000;

const store = () => import("../runtime/storage/large-work-store.ts");

/** Keeps `visit.largeWork` in IndexedDB, under keys that only this tab's history knows. */
class LargeWork {
  /** What the history entry holds of it. */
  stored: NonNullable<Entry["stored"]> = {
    tab: crypto.getRandomValues(new Uint32Array(3)).join("-"),
    keys: {},
  };
  /** Whether some work that the entry names could not be read. */
  isLost = false;
  /** The names of the work that the browser refused to store. */
  readonly refused = new Set<string>();

  /** Reads the entry's work, and returns the long settings among it to `link`. */
  async recall({ stored }: Entry = {}, link: View): Promise<void> {
    if (!stored) return;
    // A duplicated tab has the same entry, and must not write over the work of the first.
    const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    this.stored = arrival?.type === "reload" ? stored : { ...stored, tab: this.stored.tab };
    await Promise.all(Object.entries(stored.keys).map(([name, key]) => this.#read(name, key)));
    const { figures } = viewOf(visit.recall<[string, string][]>(LONG_SETTINGS) ?? []);
    for (const [figure, settings] of Object.entries(figures))
      link.figures[figure] = { ...settings, ...link.figures[figure] };
  }

  async #read(name: string, key: string): Promise<void> {
    try {
      const { readRecord } = await store();
      const late = new Promise<never>((_, giveUp) => setTimeout(giveUp, PATIENCE_MILLISECONDS));
      const record = await Promise.race([readRecord(key), late]);
      visit.largeWork[name] = record?.work;
      if (record) return;
      delete this.stored.keys[name];
    } catch {
      // The key stays, for the next reload to try.
    }
    this.isLost = true;
  }

  /** The entry names a record only once it is written, so until then it leads to the one before. */
  async save(name: string): Promise<void> {
    const [key, work] = [`${this.stored.tab} ${name}`, visit.largeWork[name]];
    this.refused.delete(name);
    if (work === undefined) delete this.stored.keys[name];
    try {
      await (await store()).writeRecord(key, work);
      if (visit.largeWork[name] !== undefined) this.stored.keys[name] = key;
    } catch {
      if (visit.largeWork[name] !== undefined) this.refused.add(name);
    }
  }

  /** With no view, the address holds all the settings, and none are kept here. */
  async saveLongSettings(view: View | undefined): Promise<void> {
    const long = view && longValuesOf(view);
    if (isSame(long, visit.recall(LONG_SETTINGS))) return;
    visit.largeWork[LONG_SETTINGS] = long;
    await this.save(LONG_SETTINGS);
  }

  get hasLongSettings(): boolean {
    return visit.recall(LONG_SETTINGS) !== undefined;
  }
}

export const largeWork = new LargeWork();
