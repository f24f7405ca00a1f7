import type { Locale } from "../../../content/locale.ts";
import type { Engine } from "../../../engine/engine.ts";
import { problemOf } from "../../../engine/wasm/errors.ts";
import { listOf } from "./entrant-list.ts";
import { resolveAll } from "./entrants.ts";
import { type OptionName, options } from "./options.ts";
import type { LabPlan } from "./plan.ts";
import type { Values } from "./values.ts";

/** Why free play's entrants cannot run: each reason once, after the names of those that it stops. */
export function refusalsOf(engine: Engine, locale: Locale, plan: LabPlan, lab: Values): string[] {
  if (lab.question !== "free") return [];
  const { text } = locale;
  const { problem, found } = listOf(lab);
  if (problem)
    return [`${text.lab.entrants}: ${found ? `“${found}”. ` : ""}${locale.explain(problem)}`];
  const resolved = resolveAll(lab, text);
  const stopped = new Map<string, string[]>();
  for (const [at, entrant] of plan.entrants.entries()) {
    const reasons = [...(resolved[at]?.problems ?? [])].map(([name, problem]) => {
      const isKnown = Object.hasOwn(options, name);
      return `${isKnown ? options[name as OptionName].label(text) : `“${name}”`}. ${locale.explain(problem)}`;
    });
    try {
      if (reasons.length === 0) engine.experimentBytes({ ...plan.shared, ...entrant.options });
    } catch (error) {
      reasons.push(locale.explain(problemOf(error)));
    }
    for (const reason of reasons)
      stopped.set(reason, [...(stopped.get(reason) ?? []), entrant.label]);
  }
  return [...stopped].map(([reason, names]) => `${locale.list(names)}: ${reason}`);
}
