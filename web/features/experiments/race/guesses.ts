import type { Keeper } from "../../../ui/elements/figure.ts";
import type { Prediction, RunValues } from "./prediction.ts";

type Asking = Pick<RunValues, "run" | "prediction"> & { question: string };
type ByQuestion = Record<string, Prediction>;

/** The guess for each of a figure's questions that was run, so that coming back runs it again. */
export class Guesses implements Keeper<ByQuestion> {
  #made?: ByQuestion;

  /** The settings that restore the question which the reader has turned to, if any. */
  turn(from: Asking, to: string): Partial<RunValues> | undefined {
    if (from.question === to) return undefined;
    if (from.run === "yes") this.#made = { ...this.#made, [from.question]: from.prediction };
    const prediction = this.#made?.[to];
    return prediction && { run: "yes", prediction };
  }

  clear(): void {
    this.#made = undefined;
  }

  save(): ByQuestion | undefined {
    return this.#made;
  }

  restore(made: ByQuestion): void {
    this.#made = made;
  }
}
