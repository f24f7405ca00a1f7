import type { ReactiveControllerHost } from "lit";
import type { Engine } from "../../engine/engine.ts";
import { TOO_LARGE } from "../../formats/tables/floats.ts";
import { LARGEST_TABLE_FILE } from "../../formats/tables/read.ts";
import type { Problem } from "../../wasm/errors.ts";
import { JobRun } from "../../workers/job-run.ts";

/** Text is checked once the typing rests this long. */
const SETTLE_MILLISECONDS = 250;

/** The check of one text or file. A new one replaces the one under way. */
export class TableCheck {
  readonly work: JobRun<"tableCheck">;
  /** Why no check is running, where the job itself cannot say. */
  #problem?: Problem;
  #file?: File;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly host: ReactiveControllerHost & HTMLElement) {
    this.work = new JobRun(host, "tableCheck");
  }

  get problem(): Problem | undefined {
    return this.#problem ?? this.work.problem;
  }

  start(engine: Engine, input: string | File, isTyped = false): void {
    this.#stop();
    if (typeof input !== "string") void this.#open(engine, input);
    else if (!input.trim()) return;
    else if (!isTyped) this.work.start(engine, { input });
    else this.#timer = setTimeout(() => this.work.start(engine, { input }), SETTLE_MILLISECONDS);
  }

  cancel(): void {
    this.#stop({ code: "cancelled" });
  }

  #stop(problem?: Problem): void {
    clearTimeout(this.#timer);
    this.work.stop();
    [this.#file, this.#problem] = [undefined, problem];
    this.host.requestUpdate();
  }

  async #open(engine: Engine, file: File): Promise<void> {
    if (file.size > LARGEST_TABLE_FILE) {
      this.#stop(TOO_LARGE);
      return;
    }
    this.#file = file;
    const input = await file.arrayBuffer();
    if (this.#file === file) this.work.start(engine, { input });
  }
}
