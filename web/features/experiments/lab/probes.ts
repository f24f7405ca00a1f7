import { cleanText } from "../../../engine/tokens/alphabet.ts";
import type { Scheme } from "../../../engine/types.ts";
import type { Host, JobRun } from "../../../runtime/jobs/job-run.ts";
import type { Reply } from "../../../runtime/jobs/runner.ts";
import { isSame } from "../../../support/same.ts";
import type { Entrant } from "../comparison.ts";
import type { Probe, Probed } from "../job.ts";
import type { LabPlan } from "./experiment.ts";
import type { Values } from "./values.ts";

// What "Try it" and "Attention" ask of the trained models.

/** Digits may be typed with spaces or commas between them. */
export const sequenceOf = ({ shared }: LabPlan, { sequence }: Values): string =>
  shared.task === "text" ? cleanText(sequence) : sequence.replace(/[\s,;]/g, "");

const attends = (scheme: Scheme) => scheme !== "lstm";

export const attendingIn = ({ entrants }: LabPlan): Entrant[] =>
  entrants.filter(({ options }) => attends(options.scheme));

/** The place, among these schemes, that `model` and `variant` name; or the first that attends. */
export function inspectedAt(schemes: Scheme[], { model, variant }: Values): number {
  const places = schemes.flatMap((scheme, at) => (scheme === model && attends(scheme) ? at : []));
  return places[variant - 1] ?? places[0] ?? schemes.findIndex(attends);
}

const schemesIn = ({ entrants }: LabPlan): Scheme[] =>
  entrants.map(({ options }) => options.scheme);

/** The entrant whose attention is shown. */
export const inspected = (plan: LabPlan, values: Values): Entrant | undefined =>
  plan.entrants[inspectedAt(schemesIn(plan), values)];

/** One for each entrant, or none while the view on show needs no answers. */
function probesOf(plan: LabPlan, values: Values): Probe[] {
  const sequence = sequenceOf(plan, values);
  if (!sequence || (values.view !== "answers" && values.view !== "attention")) return [];
  const attention = { layer: values.layer - 1, head: values.head - 1 };
  return plan.entrants.map((entrant) =>
    entrant === inspected(plan, values) ? { sequence, attention } : { sequence },
  );
}

/** Puts the reader's sequence to each entrant's first model, one round of questions at a time. */
export class Prober {
  /** By entrant id. */
  answers?: Reply<Map<string, Probed>>;
  #asked?: { probes: Probe[]; snapshots: unknown; isPending: boolean };

  constructor(
    private readonly host: Host,
    private readonly jobs: JobRun<"entrantRun">,
  ) {}

  /** Asks again if the models or the questions have changed, unless answers are on their way. */
  async follow(plan: LabPlan, values: Values): Promise<void> {
    const { snapshots, status } = this.jobs;
    if (!snapshots.some(Boolean)) {
      this.answers = this.#asked = undefined;
      return;
    }
    const [probes, last] = [probesOf(plan, values), this.#asked];
    if (probes.length === 0 || status === "failed" || last?.isPending) return;
    if (last?.snapshots === snapshots && isSame(probes, last.probes)) return;
    const asked = { probes, snapshots, isPending: true };
    this.#asked = asked;
    const replies = await Promise.all(
      probes.map((probe, index) => this.jobs.ask(index * plan.seeds.length, "probe", probe)),
    );
    if (this.#asked !== asked) return;
    asked.isPending = false;
    const answers = plan.entrants.flatMap(({ id }, index) => {
      const reply = replies[index];
      return reply && "value" in reply && reply.value ? [[id, reply.value] as const] : [];
    });
    this.answers = replies.find((reply) => "problem" in reply) ?? { value: new Map(answers) };
    // While it runs, a redraw is on its way already.
    if (this.jobs.status !== "running") this.host.requestUpdate();
  }
}
