import {
  html,
  nothing,
  type ReactiveController,
  type ReactiveControllerHost,
  type TemplateResult,
} from "lit";
import type { Locale } from "../../content/locale.ts";
import type { Engine } from "../../engine/engine.ts";
import type { Problem } from "../../engine/wasm/errors.ts";
import type { JobRun } from "../../runtime/jobs/job-run.ts";
import type { JobKind } from "../../runtime/jobs/runner.ts";
import { Lazy } from "../../support/lazy.ts";
import { button } from "../../ui/controls/buttons.ts";
import { notice } from "../../ui/controls/messages.ts";
import type { Trained } from "./trained.ts";

/** Most readers never train from here, so the jobs' code waits for the button. */
const jobs = new Lazy(() => import("../../runtime/jobs/job-run.ts"));

/** Tells a figure when a trained thing changes, and offers to train it while there is none. */
export class TrainedLink<Kind extends JobKind, Value> implements ReactiveController {
  #training?: JobRun<Kind>;

  constructor(
    private readonly host: ReactiveControllerHost & HTMLElement,
    private readonly trained: Trained<Kind, Value>,
    private readonly onChange: () => void,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    this.trained.listeners.add(this.onChange);
  }

  hostDisconnected(): void {
    this.trained.listeners.delete(this.onChange);
  }

  async #train(engine: Engine, locale: Locale): Promise<void> {
    const { host, trained } = this;
    const loading = jobs.load().catch(() => undefined);
    host.requestUpdate();
    const loaded = await loading;
    host.requestUpdate();
    if (!loaded || !host.isConnected || this.#training?.status === "running") return;
    this.#training ??= new loaded.JobRun(host, trained.recipe.kind, (snapshot, plan) => {
      trained.share(snapshot, plan);
      this.#training?.stop();
    });
    this.#training.start(engine, trained.recipe.quickPlan(locale));
  }

  offer(engine: Engine, locale: Locale): TemplateResult {
    const { missing, trainNow } = this.trained.recipe.words(locale);
    const isRunning = jobs.state === "loading" || this.#training?.status === "running";
    const problem: Problem | undefined =
      jobs.state === "failed" ? { code: "part_missing" } : this.#training?.problem;
    return html`<div class="stack">
      <p>${missing}</p>
      <div class="training buttons">
        ${button(trainNow, () => void this.#train(engine, locale), "primary")}
        <span class="note" role="status">${isRunning ? locale.text.common.training.underWay : nothing}</span>
      </div>
      ${problem ? notice(locale.explain(problem)) : nothing}
    </div>`;
  }
}
