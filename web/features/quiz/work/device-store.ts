import { announce, device, isFleeting, tab, watch } from "../../../runtime/storage/device.ts";
import type { Progress } from "../progress.ts";
import { dated, merge, mergeChanges } from "./merge.ts";
import { readProgress, writeProgress } from "./saved-progress.ts";
import type { Store, StoreProblem } from "./store.ts";

const NO_WORK: Progress = new Map();

/** Work that lasts as long as the page, such as the answers in a teacher's preview. */
export class MemoryStore implements Store {
  isReady = true;
  progress = NO_WORK;
  problem?: StoreProblem;
  readonly #listeners = new Set<() => void>();

  constructor(public key = "") {}

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  change(update: (progress: Progress) => Progress): void {
    this.progress = dated(this.progress, update(this.progress), Date.now());
    this.notify();
  }

  protected notify(): void {
    for (const listener of this.#listeners) listener();
  }
}

/**
 * Work that is saved on the device as it changes. Each save merges with what is stored at that
 * moment, so tabs add to each other, and the first try that was saved first is the one that stands.
 */
export class DeviceStore extends MemoryStore {
  override isReady = false;
  readonly ready: Promise<void>;
  /** The work as it was last read or written. */
  #stored = NO_WORK;
  #lastSave: Promise<void> = Promise.resolve();
  #nextSave?: Promise<void>;
  #wasDamaged = false;

  /** `prepare` can add to the work before it is first shown. */
  constructor(key: string, prepare?: (store: DeviceStore) => void) {
    super(key);
    this.ready = this.save().then(() => {
      this.#addText(tab.read(`unsaved:${key}`));
      prepare?.(this);
      this.isReady = true;
      this.notify();
    });
    watch(key, () => void this.save());
    // A save takes a moment, and the page may be gone before it ends.
    addEventListener("pagehide", () => this.keepInTab());
    this.#handOver();
  }

  get isSaved(): boolean {
    return this.progress === this.#stored;
  }

  override change(update: (progress: Progress) => Progress): void {
    super.change(update);
    void this.save();
  }

  /** Merges another copy in. If it is `recorded`, its first tries stand, and otherwise this one's. */
  add(copy: Progress, rank: "recorded" | "other"): void {
    this.progress = rank === "recorded" ? merge(copy, this.progress) : merge(this.progress, copy);
    this.notify();
    void this.save();
  }

  reportDamage(): void {
    this.#wasDamaged = true;
    this.problem ??= "damaged";
  }

  /** Tells whether all the work will outlast a reload. */
  keepInTab(): boolean {
    return this.isSaved || tab.write(`unsaved:${this.key}`, writeProgress(this.progress));
  }

  /** Saves what has changed here, and brings in what other tabs have saved. It never fails. */
  save(): Promise<void> {
    this.#nextSave ??= this.#lastSave.then(() => {
      this.#nextSave = undefined;
      return this.#exchange();
    });
    this.#lastSave = this.#nextSave;
    return this.#nextSave;
  }

  async #exchange(): Promise<void> {
    const ours = this.progress;
    try {
      const stored = await this.#mergeWithStored(ours);
      if (stored === "newer") this.problem = stored;
      else {
        this.#stored = stored;
        // The student may have gone on meanwhile.
        this.progress = this.progress === ours ? stored : mergeChanges(ours, stored, this.progress);
        this.problem = isFleeting() ? "fleeting" : this.#wasDamaged ? "damaged" : undefined;
        if (this.isReady && this.isSaved) tab.write(`unsaved:${this.key}`);
      }
    } catch {
      this.problem = "unavailable";
    }
    this.notify();
  }

  async #mergeWithStored(ours: Progress): Promise<Progress | "newer"> {
    const { key } = this;
    if (ours === this.#stored) {
      const text = await device.read<string>(key);
      if (text === undefined && ours.size === 0) return ours;
      const theirs = readProgress(text ?? "");
      if (theirs !== "damaged") return theirs;
    }
    let merged: Progress | "newer" = ours;
    await device.update<string>(key, (text) => {
      // If the storage has been cleared, all of the work goes back in.
      if (text === undefined) return writeProgress(ours);
      const theirs = readProgress(text);
      if (theirs === "damaged") this.#setAside(text);
      else merged = theirs === "newer" ? theirs : mergeChanges(this.#stored, theirs, ours);
      return merged === "newer" ? text : writeProgress(merged);
    });
    announce(key);
    return merged;
  }

  #setAside(text: string): void {
    this.reportDamage();
    device.write(`unreadable:${Date.now()}:${this.key}`, text).catch(() => undefined);
  }

  #addText(text: unknown): void {
    const copy = typeof text === "string" ? readProgress(text) : "damaged";
    if (typeof copy !== "string") this.add(copy, "other");
  }

  /** A tab that was opened from a frame has other storage, so it asks the frame for the work so far. */
  #handOver(): void {
    const { key } = this;
    const { origin } = location;
    if (!origin.startsWith("http")) return;
    addEventListener("message", (event) => {
      const { posencWork, text } = Object(event.data);
      if (event.origin !== origin || posencWork !== key) return;
      if (text !== undefined) this.#addText(text);
      else if (this.problem)
        event.source?.postMessage(
          { posencWork: key, text: writeProgress(this.progress) },
          { targetOrigin: origin },
        );
    });
    void this.ready.then(() => {
      try {
        if (opener?.location.origin === origin) opener.postMessage({ posencWork: key }, origin);
      } catch {
        // Some other site opened this tab.
      }
    });
  }
}
