import {
  html,
  nothing,
  type ReactiveController,
  type ReactiveControllerHost,
  type TemplateResult,
} from "lit";
import type { Locale } from "../../content/locale.ts";
import type { Engine } from "../../engine/engine.ts";
import type { JobKind } from "../../jobs/runner.ts";
import type { Trained } from "../../trained/trained.ts";
import { JobRun } from "../../workers/job-run.ts";
import { button } from "../controls/buttons.ts";
import { notice } from "../controls/messages.ts";

/** Tells a figure when a trained thing changes, and offers to train it while there is none. */
export class TrainedLink<Kind extends JobKind, Value> implements ReactiveController {
  readonly #training: JobRun<Kind>;

  constructor(
    host: ReactiveControllerHost & HTMLElement,
    private readonly trained: Trained<Kind, Value>,
    private readonly onChange: () => void,
  ) {
    this.#training = new JobRun(host, trained.recipe.kind, (snapshot, plan) => {
      trained.share(snapshot, plan);
      this.#training.stop();
    });
    host.addController(this);
  }

  hostConnected(): void {
    this.trained.listeners.add(this.onChange);
  }

  hostDisconnected(): void {
    this.trained.listeners.delete(this.onChange);
  }

  offer(engine: Engine, locale: Locale): TemplateResult {
    const { recipe } = this.trained;
    const { missing, trainNow } = recipe.words(locale);
    const { status, problem } = this.#training;
    const isRunning = status === "running";
    return html`<div class="card stack">
      <p>${missing}</p>
      <div class="training buttons">
        ${button(trainNow, () => isRunning || this.#training.start(engine, recipe.quickPlan(locale)), "primary")}
        <span class="note" role="status">${isRunning ? locale.text.common.training.underWay : nothing}</span>
      </div>
      ${problem ? notice(locale.explain(problem)) : nothing}
    </div>`;
  }
}
