import { initialState, Task } from "@lit/task";
import type { ReactiveControllerHost } from "lit";
import type { Purpose } from "../../../engine/diagnosis.ts";
import type { Engine } from "../../../engine/engine.ts";
import { EngineError, type Problem, problemOf } from "../../../engine/wasm/errors.ts";
import { JobRun } from "../../../runtime/jobs/job-run.ts";
import type { PlanOf } from "../../../runtime/jobs/runner.ts";
import { LARGEST_TABLE_FILE, TOO_LARGE } from "../array-files/floats.ts";

/** Text is checked once the typing rests this long. */
const SETTLE_MILLISECONDS = 250;

export interface Request {
  file: string | File;
  /** What the function was given, if `file` is only what it returned. */
  input?: File;
  timeAxis?: number;
  base?: number;
  expect?: Purpose;
}

type PlanToStart = [engine: Engine, plan: PlanOf<"tableCheck">];

/** The check of one text or file. A new one replaces the one under way. */
export class TableCheck {
  readonly work: JobRun<"tableCheck">;
  /** Why no check is running, where the job itself cannot say. */
  #problem?: Problem;
  readonly #reading: Task<[Engine?, Request?], PlanToStart>;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(host: ReactiveControllerHost & HTMLElement) {
    this.work = new JobRun(host, "tableCheck");
    this.#reading = new Task(host, {
      autoRun: false,
      task: ([engine, request]) => (engine && request ? read(engine, request) : initialState),
      onComplete: ([engine, plan]) => this.work.start(engine, plan),
      onError: (error) => (this.#problem = problemOf(error)),
    });
  }

  get problem(): Problem | undefined {
    return this.#problem ?? this.work.problem;
  }

  start(engine: Engine, request: Request, isTyped = false): void {
    this.#stop();
    const { file } = request;
    if (typeof file === "string" && !file.trim()) return;
    if (!isTyped) void this.#reading.run([engine, request]);
    else this.#timer = setTimeout(() => this.#reading.run([engine, request]), SETTLE_MILLISECONDS);
  }

  cancel(): void {
    this.#stop({ code: "cancelled" });
  }

  #stop(problem?: Problem): void {
    clearTimeout(this.#timer);
    this.work.stop();
    this.#problem = problem;
    // An empty request replaces the one under way, and redraws the figure.
    void this.#reading.run([]);
  }
}

async function read(engine: Engine, request: Request): Promise<PlanToStart> {
  const files = [request.file, request.input].filter((each) => each instanceof File);
  if (files.some(({ size }) => size > LARGEST_TABLE_FILE)) throw new EngineError(TOO_LARGE);
  try {
    const file = typeof request.file === "string" ? request.file : await request.file.arrayBuffer();
    return [engine, { ...request, file, input: await request.input?.arrayBuffer() }];
  } catch {
    // A browser refuses a file that was saved again since it was chosen.
    throw new EngineError({ code: "cannot_open", found: files.map(({ name }) => name).join(", ") });
  }
}
