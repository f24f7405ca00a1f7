import type { Engine } from "../../../engine/engine.ts";
import { EngineError } from "../../../engine/wasm/errors.ts";
import type { Entry } from "../../checker/array-files/safetensors.ts";
import { LanguageModel } from "../decoder/model.ts";
import type { Study } from "../decoder/studies.ts";
import { Surgeon } from "../decoder/surgeon.ts";

const SLICE_MILLISECONDS = 30;

interface Plan {
  config: unknown;
  /** The text of tokenizer.json, which is too long to parse on the page's thread. */
  tokenizer: string;
  entries: Entry[];
  fileSize: number;
}

function parsed(tokenizer: string): unknown {
  try {
    return JSON.parse(tokenizer);
  } catch {
    throw new EngineError({ code: "bad_tokenizer" });
  }
}

/** Holds a language model. It has no work of its own: the page feeds it weights, and then studies. */
export function modelHost(engine: Engine, plan: Plan) {
  const model = new LanguageModel(engine.call, {
    ...plan,
    tokenizer: parsed(plan.tokenizer),
  });
  const surgeon = new Surgeon(model);
  let underWay: ReturnType<Surgeon["study"]> | undefined;
  return {
    work: [][Symbol.iterator](),
    snapshot: () => ({
      facts: surgeon.facts,
      ranges: model.slices.map(({ begin, end }) => ({ begin, end })),
    }),
    queries: {
      feed({ index, bytes }: { index: number; bytes: Uint8Array }): void {
        const slice = model.slices[index];
        if (slice) model.feed(slice, bytes);
      },
      /** Given a study, it starts on that. Otherwise it goes on. */
      study(study: Study | undefined) {
        if (study) underWay = surgeon.study(study);
        const deadline = performance.now() + SLICE_MILLISECONDS;
        for (;;) {
          const next = underWay?.next();
          if (!next || next.done || performance.now() > deadline) return next;
        }
      },
    },
    dispose: () => model.dispose(),
  };
}

export const jobs = { modelHost };

declare module "../../../runtime/jobs/runner.ts" {
  interface Jobs {
    modelHost: typeof modelHost;
  }
}
