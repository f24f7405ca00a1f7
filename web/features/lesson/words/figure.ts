import { html, nothing } from "lit";
import type { Engine } from "../../../engine/engine.ts";
import { JobRun } from "../../../runtime/jobs/job-run.ts";
import type { PlanOf } from "../../../runtime/jobs/runner.ts";
import type { LeftOut } from "../../../ui/controls/copy-link.ts";
import { trainingBar } from "../../../ui/controls/training-bar.ts";
import { turnableStyles, turning } from "../../../ui/drawing/camera.ts";
import { type Changes, type Drawing, Figure } from "../../../ui/elements/figure.ts";
import { figureLink } from "../../../ui/elements/figure-link.ts";
import { trainedWords } from "../../trained/words.ts";
import { WORD_CHECKPOINTS } from "./job.ts";
import { drawNeighbourhood } from "./neighbourhood.ts";
import { corpusOf, expand } from "./sentence-frames.ts";
import { definition, type Values } from "./settings.ts";
import { drawSpace } from "./space.ts";

/** A small text trains in a blink. This least time for each checkpoint lets the reader watch it. */
const PACE_MILLISECONDS = 60;

export default class Words extends Figure<Values> {
  static override definition = definition;
  static override styles = [Figure.styles, turnableStyles];

  readonly #training = new JobRun(
    this,
    "wordVectors",
    (snapshot, plan) =>
      this.isAside && trainedWords.latest ? undefined : trainedWords.share(snapshot, plan),
    PACE_MILLISECONDS,
  );
  #pausedAt?: number[];

  constructor() {
    super();
    this.keep("pause", {
      save: () => this.#pausedAt,
      restore: (checkpoints) => (this.#pausedAt = checkpoints),
    });
  }

  protected override get leftOut(): LeftOut[] {
    return this.#pausedAt ? ["pause"] : [];
  }

  get #plan(): PlanOf<"wordVectors"> {
    const { corpus, text, seed } = this.values;
    return { text: corpus === "own" ? text : corpusOf(this.locale.text.words.frames), seed };
  }

  protected override followSettings(engine: Engine): void {
    const { part, run } = this.values;
    const training = this.#training;
    if (part !== "train") return;
    const isFirst = training.status === "idle";
    training.follow(engine, run === "yes" ? [this.#plan] : []);
    if (isFirst && run === "yes" && this.#pausedAt) training.pauseAt(this.#pausedAt);
    if (training.status !== "stepping")
      this.#pausedAt = training.status === "paused" ? training.checkpoints : undefined;
  }

  protected override draw(engine: Engine): Drawing {
    const { values } = this;
    if (values.part === "train") return this.#drawTraining(engine);
    return drawSpace(
      engine,
      this.appearance,
      values,
      this.width,
      turning(
        () => this.values.turn,
        (turn) => this.change({ turn }),
      ),
    );
  }

  protected override change(changes: Changes<Values>): void {
    const altersPlan = "corpus" in changes || "text" in changes || "seed" in changes;
    super.change(altersPlan ? { ...changes, run: "no" } : changes);
  }

  protected override reset(): void {
    this.#training.stop();
    this.#pausedAt = undefined;
    super.reset();
  }

  #drawTraining(engine: Engine): Drawing {
    const { locale, appearance, values } = this;
    const text = locale.text.words;
    const training = this.#training;
    const { checkpoints = 0, trained } = training.snapshot ?? {};
    const near =
      trained && drawNeighbourhood(engine, appearance, trained, values.word, this.control("word"));
    const sentences = text.frames.flatMap(expand);
    const pipeline = {
      figure: "pipeline",
      settings: { embeddings: "trained", sentence: text.trySentence },
    };
    return {
      exports: checkpoints > 0 ? {} : undefined,
      body: html`
        ${values.corpus === "own" ? this.control("text") : html`<p class="note">${locale.fill(text.madeUp, { count: sentences.length, example: sentences[0] ?? "" })}</p>`}
        ${trainingBar({
          locale,
          training,
          done: checkpoints,
          total: WORD_CHECKPOINTS,
          progress: locale.fill(text.progress, {
            share: locale.percent(checkpoints / WORD_CHECKPOINTS),
          }),
          stepLabel: text.stepBy,
          start: () => {
            this.change({ run: "yes" });
            training.start(engine, this.#plan);
          },
        })}
        ${near?.body} ${training.status === "done" ? figureLink(appearance, text.useThem, pipeline) : nothing}
      `,
      // A caption is announced, so it waits until the numbers are still.
      caption: training.status !== "running" && near?.caption,
      below: near?.below,
    };
  }
}
