import { Task } from "@lit/task";
import type { ReactiveController, ReactiveControllerHost } from "lit";
import type { Engine } from "../../../engine/engine.ts";
import { EngineError, type Problem, problemOf } from "../../../engine/wasm/errors.ts";
import { JobRun } from "../../../runtime/jobs/job-run.ts";
import {
  listMatrices,
  positionTableIn,
  type ReadRange,
  readMatrix,
  type Tensor,
} from "../../checker/array-files/safetensors.ts";
import type { RecordedTable } from "./recordings/recordings.ts";

/** Opens a checkpoint's bytes, for one read that can be cancelled and that tells its progress. */
type Opener = (reading: { signal: AbortSignal; onProgress(share: number): void }) => ReadRange;

/** Reads one tensor of a checkpoint, and has it analysed. A new read replaces the one under way. */
export class CheckpointLoader implements ReactiveController {
  /** A recording has no file to open. */
  checkpoint?: { open?: Opener; tensors: Tensor[]; picked?: Tensor };
  /** The file or the model that was last asked for. */
  name = "";
  problem?: Problem;
  reading?: true;
  progress = 0;
  readonly analysis: JobRun<"tableAnalyses">;
  readonly #task: Task<[((signal: AbortSignal) => Promise<void>)?]>;

  constructor(
    private readonly host: ReactiveControllerHost & HTMLElement,
    private readonly onTable: (tensor: Tensor) => void,
  ) {
    this.analysis = new JobRun(host, "tableAnalyses");
    host.addController(this);
    this.#task = new Task(host, {
      autoRun: false,
      task: ([read], { signal }) => read?.(signal),
      onComplete: () => (this.reading = undefined),
      onError: (error) => ([this.reading, this.problem] = [undefined, problemOf(error)]),
    });
  }

  hostDisconnected(): void {
    this.#task.abort();
  }

  cancelReading(): void {
    this.#task.abort();
  }

  clear(): void {
    this.analysis.stop();
    this.checkpoint = this.problem = this.reading = undefined;
    // An empty task aborts the one under way, and redraws the figure.
    void this.#task.run([]);
  }

  /** The list of matrices stays, with none picked, so that any can be chosen again. */
  cancelAnalysis(): void {
    this.analysis.stop();
    this.checkpoint &&= { ...this.checkpoint, picked: undefined };
    this.problem = { code: "cancelled" };
  }

  show(engine: Engine, { model, tensor, table }: RecordedTable): void {
    this.clear();
    this.name = model;
    this.checkpoint = { tensors: [tensor], picked: tensor };
    void this.analysis.start(engine, { table });
  }

  /** Whether what it holds, or has failed to read, is a model that the reader asked for by name or file. */
  get isOwn(): boolean {
    return this.checkpoint ? Boolean(this.checkpoint.open) : Boolean(this.problem ?? this.reading);
  }

  open(engine: Engine, name: string, open: Opener): void {
    this.name = name;
    void this.load(engine, open);
  }

  /** Reads the header unless it is known, and then one tensor: the one given, or the position table. */
  async load(engine: Engine, open: Opener, known?: Tensor[], wanted?: Tensor): Promise<void> {
    this.clear();
    this.reading = true;
    this.checkpoint = known && { open, tensors: known, picked: wanted };
    const onProgress = (share: number) => {
      this.progress = share;
      this.host.requestUpdate();
    };
    onProgress(0);
    const readTensor = async (signal: AbortSignal) => {
      const read = open({ signal, onProgress });
      const tensors = known ?? (await listMatrices(read));
      const picked = wanted ?? positionTableIn(tensors);
      const table = picked && (await readMatrix(read, picked));
      if (signal.aborted) throw new EngineError({ code: "cancelled" });
      this.checkpoint = { open, tensors, picked };
      if (table) {
        void this.analysis.start(engine, { table });
        this.onTable(picked);
      }
    };
    await this.#task.run([readTensor]);
  }
}
