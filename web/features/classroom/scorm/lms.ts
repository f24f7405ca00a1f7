/** SCORM 1.2's interface. Every call returns a string, and "false" is truthy. */
export interface Api {
  LMSInitialize(nothing: ""): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(nothing: ""): string;
  LMSFinish(nothing: ""): string;
}

/** The LMS's own page, which holds the interface. */
export type PlayerWindow = Window & { API: Api };

function playerAbove(start: Window | null): PlayerWindow | undefined {
  for (let frame = start; frame; frame = frame === frame.parent ? null : frame.parent) {
    try {
      const player = frame as PlayerWindow;
      if (typeof player.API?.LMSInitialize === "function") return player;
    } catch {
      // A frame of another origin; one above it may still be ours.
    }
  }
  return undefined;
}

export const findPlayer = (): PlayerWindow | undefined =>
  playerAbove(window) ?? playerAbove(window.opener) ?? playerAbove(window.top?.opener ?? null);

const padded = (value: number, digits = 2) => String(Math.floor(value)).padStart(digits, "0");

/** HHHH:MM:SS.ss */
export const timespan = (milliseconds: number): string =>
  `${padded(milliseconds / 3_600_000, 4)}:${padded((milliseconds / 60_000) % 60)}:${padded((milliseconds / 1000) % 60)}.${padded((milliseconds / 10) % 100)}`;

/** One visit: it starts once, ends once, and says nothing after. Calls tell whether they worked. */
export class Lms {
  isOpen: boolean;
  readonly #began = performance.now();

  constructor(private readonly api: Api | undefined) {
    this.isOpen = true;
    this.isOpen = this.#call((lms) => lms.LMSInitialize("")) === "true";
  }

  get(name: string): string {
    return this.#call((lms) => lms.LMSGetValue(name));
  }

  set(values: Record<string, string>): boolean {
    return Object.entries(values)
      .map(([name, value]) => this.#call((lms) => lms.LMSSetValue(name, value)))
      .every((result) => result === "true");
  }

  commit(): boolean {
    const isTimed = this.set({
      "cmi.core.session_time": timespan(performance.now() - this.#began),
    });
    return this.#call((lms) => lms.LMSCommit("")) === "true" && isTimed;
  }

  finish(): void {
    this.#call((lms) => lms.LMSFinish(""));
    this.isOpen = false;
  }

  #call(work: (api: Api) => unknown): string {
    try {
      return this.api && this.isOpen ? String(work(this.api) ?? "") : "";
    } catch {
      return "";
    }
  }
}
