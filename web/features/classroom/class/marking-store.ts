import type { ReactiveControllerHost } from "lit";
import { device } from "../../../runtime/storage/device.ts";
import { type Marking, merged, NO_MARKING, readMarking, writeMarking } from "./marking.ts";

function markingIn(stored = ""): Marking {
  const saved = readMarking(stored);
  // Writing over a record that cannot be read would lose it.
  if (stored && typeof saved === "string") throw new Error(`The stored marking is ${saved}.`);
  return typeof saved === "string" ? NO_MARKING : merged(NO_MARKING, saved);
}

/** The marking on show, and its copy in the browser under the assignment's title. */
export class MarkingStore {
  marking = NO_MARKING;
  /** False once the browser has refused to read or keep it. */
  isKept = true;
  #title?: string;

  constructor(private readonly host: ReactiveControllerHost) {}

  /** Takes up what is stored for this assignment. Undefined is no class at all. */
  follow(title?: string): void {
    if (title === this.#title) return;
    const { marks } = this.marking;
    this.#title = title;
    this.marking = NO_MARKING;
    if (title === undefined) return;
    void this.#keeping(this.#load(title));
    // A report may name the open class otherwise than its hand-ins do. A mark fits only its own text.
    if (Object.keys(marks).length > 0) this.change({ marks });
  }

  change(changes: Partial<Marking>): void {
    const title = this.#title;
    this.marking = merged(this.marking, changes);
    this.host.requestUpdate();
    if (title === undefined) return;
    const write = (stored?: string) => writeMarking(title, merged(markingIn(stored), changes));
    void this.#keeping(device.update(`marking/${title}`, write));
  }

  async #load(title: string): Promise<void> {
    const stored = markingIn(await device.read<string>(`marking/${title}`));
    if (title === this.#title) this.marking = merged(stored, this.marking);
  }

  async #keeping(request: Promise<void>): Promise<void> {
    await request.catch(() => (this.isKept = false));
    this.host.requestUpdate();
  }
}
