import type { ReactiveControllerHost } from "lit";
import type { Engine } from "../../../engine/engine.ts";
import type { Problem } from "../../../engine/wasm/errors.ts";
import { JobRun } from "../../../runtime/jobs/job-run.ts";
import { LARGEST_TABLE_FILE, TOO_LARGE } from "../array-files/floats.ts";

/** Text is checked once the typing rests this long. */
const SETTLE_MILLISECONDS = 250;

export interface Request {
  file: string | File;
  /** What the function was given, if `file` is only what it returned. */
  input?: File;
  timeAxis?: number;
  base?: number;
}

/** The check of one text or file. A new one replaces the one under way. */
export class TableCheck {
  readonly work: JobRun<"tableCheck">;
  /** Why no check is running, where the job itself cannot say. */
  #problem?: Problem;
  #request?: Request;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly host: ReactiveControllerHost & HTMLElement) {
    this.work = new JobRun(host, "tableCheck");
  }

  get problem(): Problem | undefined {
    return this.#problem ?? this.work.problem;
  }

  start(engine: Engine, request: Request, isTyped = false): void {
    this.#stop();
    const { file } = request;
    if (typeof file === "string" && !file.trim()) return;
    if (!isTyped) void this.#open(engine, request);
    else this.#timer = setTimeout(() => this.#open(engine, request), SETTLE_MILLISECONDS);
  }

  cancel(): void {
    this.#stop({ code: "cancelled" });
  }

  #stop(problem?: Problem): void {
    clearTimeout(this.#timer);
    this.work.stop();
    [this.#request, this.#problem] = [undefined, problem];
    this.host.requestUpdate();
  }

  async #open(engine: Engine, request: Request): Promise<void> {
    const files = [request.file, request.input].filter((each) => each instanceof File);
    if (files.some(({ size }) => size > LARGEST_TABLE_FILE)) return this.#stop(TOO_LARGE);
    this.#request = request;
    try {
      const file =
        typeof request.file === "string" ? request.file : await request.file.arrayBuffer();
      const input = await request.input?.arrayBuffer();
      if (this.#request === request) this.work.start(engine, { ...request, file, input });
    } catch {
      // A browser refuses a file that was saved again since it was chosen.
      const found = files.map(({ name }) => name).join(", ");
      if (this.#request === request) this.#stop({ code: "cannot_open", found });
    }
  }
}
