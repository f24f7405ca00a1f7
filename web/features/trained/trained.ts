import { html, nothing, type TemplateResult } from "lit";
import type { Locale } from "../../content/locale.ts";
import type { Engine } from "../../engine/engine.ts";
import type { Problem } from "../../engine/wasm/errors.ts";
import { visit } from "../../runtime/host/visit.ts";
import type { JobRun } from "../../runtime/jobs/job-run.ts";
import type { JobKind, PlanOf, SnapshotOf } from "../../runtime/jobs/runner.ts";
import { Lazy } from "../../support/lazy.ts";
import { button } from "../../ui/controls/buttons.ts";
import { notice } from "../../ui/controls/messages.ts";
import { Shared } from "./trained-link.ts";

interface Recipe<Kind extends JobKind, Value> {
  kind: Kind;
  /** A run that takes about a second, for a reader who has trained nothing yet. */
  quickPlan(locale: Locale): PlanOf<Kind>;
  extract(snapshot: SnapshotOf<Kind>, plan: PlanOf<Kind>): Value | undefined;
  words(locale: Locale): { missing: string; trainNow: string };
}

/** Most readers never train from the offer, so the jobs' code waits for its button. */
const jobs = new Lazy(() => import("../../runtime/jobs/job-run.ts"));

/** Something that the student trains in one figure, and that the page's other figures can use. */
export class Trained<Kind extends JobKind, Value> extends Shared<Kind> {
  latest?: Value;
  override run?: JobRun<Kind>;

  constructor(readonly recipe: Recipe<Kind, Value>) {
    super();
  }

  readonly share = (snapshot: SnapshotOf<Kind>, plan: PlanOf<Kind>): void => {
    const value = this.recipe.extract(snapshot, plan);
    if (!value) return;
    this.latest = value;
    visit.keep(`trained.${this.recipe.kind}`, plan);
    for (const link of this.links) link.onResult?.();
    this.requestUpdate();
  };

  /** What a figure shows while there is no result: a button that trains one. */
  offer(engine: Engine, locale: Locale): TemplateResult {
    const { missing, trainNow } = this.recipe.words(locale);
    const isRunning = jobs.state === "loading" || this.run?.status === "running";
    const problem: Problem | undefined =
      jobs.state === "failed" ? { code: "part_missing" } : this.run?.problem;
    return html`<div class="stack">
      <p>${missing}</p>
      <div class="training buttons">
        ${button(trainNow, () => void this.#train(engine, locale), "primary")}
        <span class="note" role="status">${isRunning ? locale.text.common.training.underWay : nothing}</span>
      </div>
      ${problem ? notice(locale.explain(problem)) : nothing}
    </div>`;
  }

  async #train(engine: Engine, locale: Locale): Promise<void> {
    const loading = jobs.load().catch(() => undefined);
    this.requestUpdate();
    const loaded = await loading;
    this.requestUpdate();
    if (!loaded || this.links.size === 0 || this.run?.status === "running") return;
    this.run ??= new loaded.JobRun(this, this.recipe.kind, (snapshot, plan) => {
      this.share(snapshot, plan);
      this.run?.stop();
    });
    this.run.start(engine, this.recipe.quickPlan(locale));
  }
}
