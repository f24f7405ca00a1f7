import type { Engine } from "../../engine/engine.ts";
import { type Problem, problemOf } from "../../engine/wasm/errors.ts";
import { type Host, JobRun } from "../../runtime/jobs/job-run.ts";
import type { Reply } from "../../runtime/jobs/runner.ts";
import { isSame } from "../../support/same.ts";
import { type Comparison, checkComparison, type Entrant, jobsOf } from "./comparison.ts";
import type { EntrantPlan, EntrantRun, Probe, Probed } from "./job.ts";
import { type Outcome, outcomesOf } from "./outcomes.ts";

/** Where a run was paused. One seed gives one result, so training that far again brings it back. */
interface Pause {
  seeds: readonly number[];
  marks: number[];
}

type Pauses = Record<string, Pause>;

/** The model behind a figure that races entrants: it owns the jobs and their results. */
export class ComparisonRun {
  readonly jobs: JobRun<"entrantRun">;
  /** Why the comparison cannot run, if it cannot. */
  problem?: Problem;
  outcomes?: Outcome[];
  /** The latest answers to `probe`, by entrant id. */
  probed?: Reply<Map<string, Probed>>;
  /** By question, since a figure runs only the one on show. */
  #pauses: Pauses = {};
  #question?: string;
  #plans: EntrantPlan[] = [];
  #merged?: { comparison: Comparison; snapshots: unknown };
  #asked?: { probes: Probe[]; snapshots: unknown; isPending: boolean };

  constructor(
    private readonly host: Host,
    onDone?: (run: EntrantRun, plan: EntrantPlan) => void,
  ) {
    this.jobs = new JobRun(host, "entrantRun", onDone);
  }

  /** Makes the jobs and the outcomes match this comparison, which answers one of the figure's questions. */
  follow(engine: Engine, comparison: Comparison, isWanted: boolean, question = ""): void {
    const plans = jobsOf(comparison);
    if (!isSame(plans, this.#plans)) {
      [this.#plans, this.problem] = [plans, undefined];
      try {
        checkComparison(engine, comparison);
      } catch (error) {
        this.problem = problemOf(error);
      }
    }
    const before = this.jobs.plans;
    this.jobs.follow(engine, isWanted && !this.problem ? plans : []);
    this.#followPause(question, comparison, this.jobs.plans !== before);
    const { snapshots } = this.jobs;
    if (this.#merged?.comparison === comparison && this.#merged.snapshots === snapshots) return;
    this.#merged = { comparison, snapshots };
    this.outcomes = snapshots.some(Boolean)
      ? outcomesOf(engine.spread, comparison, snapshots)
      : undefined;
    if (!this.outcomes) this.probed = this.#asked = undefined;
  }

  #followPause(question: string, comparison: Comparison, hasStarted: boolean): void {
    const { jobs } = this;
    const pause = question === this.#question ? undefined : this.pauseOf(question, comparison);
    this.#question = question;
    if (pause && hasStarted && jobs.status === "running") jobs.pauseAt(pause.marks);
    if (jobs.status === "stepping") return;
    const { [question]: _, ...others } = this.#pauses;
    const present = { seeds: comparison.seeds, marks: jobs.marks };
    this.#pauses = jobs.status === "paused" ? { ...others, [question]: present } : others;
  }

  /** A figure's questions share their seeds, which may have changed under another question. */
  pauseOf(question: string, { seeds }: Comparison): Pause | undefined {
    const pause = this.#pauses[question];
    return isSame(pause?.seeds, seeds) ? pause : undefined;
  }

  save(): Pauses | undefined {
    return Object.keys(this.#pauses).length > 0 ? this.#pauses : undefined;
  }

  restore(pauses: Pauses): void {
    this.#pauses = pauses;
  }

  reset(): void {
    this.jobs.stop();
    this.#pauses = {};
  }

  /** Asks each entrant's first model, unless `probed` is up to date or on its way. */
  async probe(
    { entrants, seeds }: Comparison,
    probeOf: (entrant: Entrant) => Probe,
  ): Promise<void> {
    const { snapshots, status } = this.jobs;
    const [probes, last] = [entrants.map(probeOf), this.#asked];
    if (!this.outcomes || status === "failed" || last?.isPending) return;
    if (last?.snapshots === snapshots && isSame(probes, last.probes)) return;
    const asked = { probes, snapshots, isPending: true };
    this.#asked = asked;
    const replies = await Promise.all(
      probes.map((probe, index) => this.jobs.ask(index * seeds.length, "probe", probe)),
    );
    if (this.#asked !== asked) return;
    asked.isPending = false;
    const answers = entrants.flatMap(({ id }, index) => {
      const reply = replies[index];
      return reply && "value" in reply && reply.value ? [[id, reply.value] as const] : [];
    });
    this.probed = replies.find((reply) => "problem" in reply) ?? { value: new Map(answers) };
    // While it runs, a redraw is on its way already.
    if (this.jobs.status !== "running") this.host.requestUpdate();
  }
}
