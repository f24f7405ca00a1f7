import type { ReactiveController, ReactiveControllerHost } from "lit";
import type { Engine } from "../../../engine/engine.ts";
import { type Problem, problemOf } from "../../../engine/wasm/errors.ts";
import { JobRun } from "../../../runtime/jobs/job-run.ts";
import { listMatrices, type ReadRange, readMatrix } from "../../checker/array-files/checkpoint.ts";
import { positionTableIn, type Tensor } from "../../checker/array-files/safetensors.ts";

/** Opens a checkpoint's bytes, for one read that can be cancelled and that tells its progress. */
type Opener = (reading: { signal: AbortSignal; onProgress(share: number): void }) => ReadRange;

/** Reads one tensor of a checkpoint, and has it analysed. A new read replaces the one under way. */
export class CheckpointLoader implements ReactiveController {
  checkpoint?: { open: Opener; tensors: Tensor[]; picked?: Tensor };
  /** The file or the model that was last asked for. */
  name = "";
  problem?: Problem;
  reading?: AbortController;
  progress = 0;
  readonly analysis: JobRun<"tableAnalyses">;

  constructor(
    private readonly host: ReactiveControllerHost & HTMLElement,
    private readonly onTable: (tensor: Tensor) => void,
  ) {
    this.analysis = new JobRun(host, "tableAnalyses");
    host.addController(this);
  }

  hostDisconnected(): void {
    this.reading?.abort();
  }

  clear(): void {
    this.reading?.abort();
    this.analysis.stop();
    this.checkpoint = this.problem = this.reading = undefined;
    this.host.requestUpdate();
  }

  /** The list of matrices stays, with none picked, so that any can be chosen again. */
  cancelAnalysis(): void {
    this.analysis.stop();
    this.checkpoint &&= { ...this.checkpoint, picked: undefined };
    this.problem = { code: "cancelled" };
  }

  open(engine: Engine, name: string, open: Opener): void {
    this.name = name;
    void this.load(engine, open);
  }

  /** Reads the header unless it is known, and then one tensor: the one given, or the position table. */
  async load(engine: Engine, open: Opener, known?: Tensor[], wanted?: Tensor): Promise<void> {
    this.clear();
    const reading = new AbortController();
    this.reading = reading;
    this.checkpoint = known && { open, tensors: known, picked: wanted };
    const onProgress = (share: number) => {
      this.progress = share;
      this.host.requestUpdate();
    };
    onProgress(0);
    try {
      const read = open({ signal: reading.signal, onProgress });
      const tensors = known ?? (await listMatrices(read));
      const picked = wanted ?? positionTableIn(tensors);
      const table = picked && (await readMatrix(read, picked));
      if (this.reading !== reading) return;
      this.checkpoint = { open, tensors, picked };
      if (table) {
        void this.analysis.start(engine, { table });
        this.onTable(picked);
      }
    } catch (error) {
      if (this.reading !== reading) return;
      this.problem = problemOf(error);
    }
    this.reading = undefined;
    this.host.requestUpdate();
  }
}
