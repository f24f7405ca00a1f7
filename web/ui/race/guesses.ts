import type { Prediction, RunValues } from "./prediction.ts";

type Asking = Pick<RunValues, "run" | "prediction"> & { question: string };

/** The guess for each of a figure's questions that was run, so that coming back runs it again. */
export class Guesses extends Map<string, Prediction> {
  /** The settings that restore the question which the reader has turned to, if any. */
  turn(from: Asking, to: string): Partial<RunValues> | undefined {
    if (from.question === to) return undefined;
    if (from.run === "yes") this.set(from.question, from.prediction);
    const prediction = this.get(to);
    return prediction && { run: "yes", prediction };
  }
}
