import { cleanText } from "../../../engine/tokens/alphabet.ts";
import type { Scheme } from "../../../engine/types.ts";
import type { Entrant } from "../comparison.ts";
import type { Probe } from "../job.ts";
import type { LabPlan } from "./plan.ts";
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

export const schemesIn = ({ entrants }: LabPlan): Scheme[] =>
  entrants.map(({ options }) => options.scheme);

/** The entrant whose attention is shown. */
export const inspected = (plan: LabPlan, values: Values): Entrant | undefined =>
  plan.entrants[inspectedAt(schemesIn(plan), values)];

/** Undefined while the view in front needs no answers. */
export function probesFor(
  plan: LabPlan,
  values: Values,
): ((entrant: Entrant) => Probe) | undefined {
  const sequence = sequenceOf(plan, values);
  if (!sequence || (values.view !== "answers" && values.view !== "attention")) return undefined;
  const attention = { layer: values.layer - 1, head: values.head - 1 };
  return (entrant) =>
    entrant === inspected(plan, values) ? { sequence, attention } : { sequence };
}
