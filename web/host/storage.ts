import type { Slot } from "../quiz/progress-store.ts";

/** One key of localStorage. Reading and writing throw where the host forbids storage. */
export const storageSlot = (key: string): Slot => ({
  read: () => localStorage.getItem(key),
  write: (text) => localStorage.setItem(key, text),
  setAside(text) {
    localStorage.setItem(`${key}.unreadable.${Date.now()}`, text);
    localStorage.removeItem(key);
  },
  watch(onChange) {
    const listener = (event: StorageEvent) => {
      if (event.key === key || event.key === null) onChange();
    };
    addEventListener("storage", listener);
    return () => removeEventListener("storage", listener);
  },
});
