import { createStore, delMany, entries, get, set } from "idb-keyval";

// Work that is too large for a history entry. Only the entry that holds a record's key leads to it.

const VERSION = 1;
/** No page learns that a tab's history is gone, so old records make way by number and by age. */
const MOST_RECORDS = 40;
const LONGEST_MILLISECONDS = 30 * 24 * 60 * 60 * 1000;

interface WorkRecord {
  version: number;
  savedAt: number;
  work: unknown;
}

const store = createStore("posenc-visits", "work");
let hasPruned = false;

export async function readRecord(key: string): Promise<WorkRecord | undefined> {
  const record = await get<WorkRecord>(key, store);
  return record?.version === VERSION ? record : undefined;
}

async function prune(): Promise<void> {
  const records = await entries<string, WorkRecord>(store);
  const old = records
    .sort(([, first], [, second]) => second.savedAt - first.savedAt)
    .filter(
      ([, { savedAt }], at) => at >= MOST_RECORDS || Date.now() - savedAt > LONGEST_MILLISECONDS,
    );
  await delMany(
    old.map(([key]) => key),
    store,
  );
}

export async function writeRecord(key: string, work: unknown): Promise<void> {
  try {
    await set(key, { version: VERSION, savedAt: Date.now(), work }, store);
  } finally {
    // Also after a failure, which may be for lack of room.
    if (!hasPruned) prune().catch(() => (hasPruned = false));
    hasPruned = true;
  }
}
