import type { Lms } from "./lms.ts";

// Moodle's commit sends only what changed since its last attempt, whether or not that arrived, and
// says "true" when it could only queue a beacon. So nothing is set while the browser is offline;
// a commit counts once the server is seen to answer; and after one that is lost, stand-ins are
// committed, so that the real values are a change again. The next commit, even the last one as the
// page closes, then carries them all. Two commits at that point could arrive in either order.

const RETRY_MILLISECONDS = 20_000;

const nudged = (value: string) => String(Math.abs(Number(value) - 0.01).toFixed(2));

/** For each field, another valid value that does no harm if it arrives. */
const STAND_INS: [field: RegExp, standIn: (value: string) => string][] = [
  [/suspend_data$/, (value) => `${value}.`],
  [/score\./, nudged],
  [/status$/, (value) => (value === "incomplete" ? "browsed" : "incomplete")],
  [/\.id$/, (value) => `${value}-`],
  [/\.type$/, () => "performance"],
  [/\.time$/, (value) => (value === "00:00:00" ? "00:00:01" : "00:00:00")],
  [/\.result$/, (value) => (value === "neutral" ? "wrong" : "neutral")],
  [/student_response$|pattern$/, (value) => (value ? "" : "0")],
  [/exit$/, () => ""],
];

const standInFor = (name: string, value: string) =>
  STAND_INS.find(([field]) => field.test(name))?.[1](value) ?? value;

/** Whether the server that the package came from answers. */
const serverAnswers = (): Promise<boolean> =>
  fetch(location.href, { method: "HEAD", cache: "no-store" }).then(
    ({ status }) => status < 500 || status === 501,
    () => false,
  );

/** What is owed to the LMS. It is sent again until it has arrived. */
export class Outbox {
  problem?: "offline" | "uncommitted";
  readonly #values = new Map<string, string>();
  readonly #unsent = new Set<string>();
  /** Some hosts forbid the request that tells, which must not look like a lost connection. */
  readonly #canTell = serverAnswers();
  #retry?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly lms: Lms,
    private readonly onChange: () => void,
  ) {
    addEventListener("online", () => this.send());
    addEventListener("offline", () => this.#become("offline"));
    addEventListener("beforeunload", (event) => {
      if (!navigator.onLine && this.#unsent.size > 0) event.preventDefault();
    });
  }

  put(values: Record<string, string>): void {
    for (const [name, value] of Object.entries(values)) {
      if (this.#values.get(name) !== value) this.#unsent.add(name);
      this.#values.set(name, value);
    }
  }

  send(): void {
    if (!navigator.onLine) {
      this.#become("offline");
      return;
    }
    const names = [...this.#unsent];
    this.#unsent.clear();
    if (names.length > 0 && !this.#commit(names, (_, value) => value)) {
      this.#lost(names, "uncommitted");
      return;
    }
    this.#become(undefined);
    if (names.length > 0) void this.#confirm(names);
  }

  /** The last commit, which nobody is left to check. */
  close(): void {
    clearTimeout(this.#retry);
    this.#commit([...this.#unsent], (_, value) => value);
  }

  async #confirm(names: string[]): Promise<void> {
    const hasArrived = !(await this.#canTell) || (await serverAnswers());
    if (!hasArrived && this.lms.isOpen)
      this.#lost(names, navigator.onLine ? "uncommitted" : "offline");
  }

  #commit(names: string[], toSend: (name: string, value: string) => string): boolean {
    // An LMS need not keep interactions or objectives, so only the grade and the state must be taken.
    const taken = names.map(
      (name) =>
        this.lms.set({ [name]: toSend(name, this.#values.get(name) ?? "") }) ||
        /^cmi.(interactions|objectives)/.test(name),
    );
    return this.lms.commit() && taken.every(Boolean);
  }

  #lost(names: string[], problem: Outbox["problem"]): void {
    for (const name of names) this.#unsent.add(name);
    this.#commit(names, standInFor);
    this.#become(problem);
    this.#retry = setTimeout(() => this.send(), RETRY_MILLISECONDS);
  }

  #become(problem: Outbox["problem"]): void {
    clearTimeout(this.#retry);
    this.problem = problem;
    this.onChange();
  }
}
