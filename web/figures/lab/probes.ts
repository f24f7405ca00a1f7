import type { Entrant } from "../../jobs/comparison.ts";
import type { Probe } from "../../jobs/entrant-run.ts";
import { cleanText } from "../../text/alphabet.ts";
import type { LabPlan } from "./plan.ts";
import type { Values } from "./values.ts";

// What "Try it" and "Attention" ask of the trained models.

/** Digits may be typed with spaces or commas between them. */
export const sequenceOf = ({ shared }: LabPlan, { sequence }: Values): string =>
  shared.task === "text" ? cleanText(sequence) : sequence.replace(/[\s,;]/g, "");

export const attendingIn = ({ entrants }: LabPlan): Entrant[] =>
  entrants.filter(({ options }) => options.architecture === "transformer");

/** The entrant whose attention is shown. */
export function inspected(plan: LabPlan, { model }: Values): Entrant | undefined {
  const attending = attendingIn(plan);
  return attending.find(({ id }) => id === model) ?? attending[0];
}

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
