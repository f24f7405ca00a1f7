import type { Engine } from "../../../engine/engine.ts";
import { EngineError } from "../../../engine/wasm/errors.ts";
import type { PlanOf, Reply, SnapshotOf } from "../../../runtime/jobs/runner.ts";
import { type PooledJob, poolOf } from "../../../runtime/workers/pool.ts";
import { exactly, listEntries, rangesOf } from "../../checker/array-files/safetensors.ts";
import type { FindingsOf, ModelFacts, Study } from "../decoder/studies.ts";

export interface Following {
  signal: AbortSignal;
  onProgress(share: number): void;
}

/** Throws the reply's problem, or `cancelled`. */
async function answerIn<Value>(reply: Promise<Reply>, signal: AbortSignal): Promise<Value> {
  const settled = await reply;
  if (signal.aborted) throw new EngineError({ code: "cancelled" });
  if ("problem" in settled) throw new EngineError(settled.problem);
  return settled.value as Value;
}

/** A language model that lives in a worker. */
export class ModelSession {
  private constructor(
    private readonly job: PooledJob,
    readonly facts: ModelFacts,
  ) {}

  static async open(
    engine: Engine,
    { config, tokenizer, weights }: { config: unknown; tokenizer: Blob; weights: Blob },
    { signal, onProgress }: Following,
  ): Promise<ModelSession> {
    const read = rangesOf(weights);
    const plan: PlanOf<"modelHost"> = {
      config,
      tokenizer: await tokenizer.text(),
      entries: await listEntries(read),
      fileSize: weights.size,
    };
    const job = poolOf(engine, "modelHost", plan).submit("modelHost", plan);
    try {
      const { snapshot } = await answerIn<{ snapshot: SnapshotOf<"modelHost"> }>(
        job.advance(0),
        signal,
      );
      for (const [index, { begin, end }] of snapshot.ranges.entries()) {
        await answerIn(
          job.ask("feed", { index, bytes: await exactly(read, begin, end - begin) }),
          signal,
        );
        onProgress(index / snapshot.ranges.length);
      }
      return new ModelSession(job, snapshot.facts);
    } catch (error) {
      job.release();
      throw error;
    }
  }

  /** One at a time: a new study ends the one before. */
  async study<Kind extends Study>(
    study: Kind,
    { signal, onProgress }: Following,
  ): Promise<FindingsOf<Kind>> {
    for (let asked: Kind | undefined = study; ; asked = undefined) {
      const next: IteratorResult<number, FindingsOf<Kind>> = await answerIn(
        this.job.ask("study", asked),
        signal,
      );
      if (next.done) return next.value;
      onProgress(next.value);
    }
  }

  close(): void {
    this.job.release();
  }
}
