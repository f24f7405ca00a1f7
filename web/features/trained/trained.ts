import type { Locale } from "../../content/locale.ts";
import { visit } from "../../runtime/host/visit.ts";
import type { JobKind, PlanOf, SnapshotOf } from "../../runtime/jobs/runner.ts";

interface Recipe<Kind extends JobKind, Value> {
  kind: Kind;
  /** A run that takes about a second, for a reader who has trained nothing yet. */
  quickPlan(locale: Locale): PlanOf<Kind>;
  extract(snapshot: SnapshotOf<Kind>, plan: PlanOf<Kind>): Value | undefined;
  words(locale: Locale): { missing: string; trainNow: string };
}

/** Something that the student trains in one figure, and that the page's other figures can use. */
export class Trained<Kind extends JobKind, Value> {
  latest?: Value;
  readonly listeners = new Set<() => void>();

  constructor(readonly recipe: Recipe<Kind, Value>) {}

  readonly share = (snapshot: SnapshotOf<Kind>, plan: PlanOf<Kind>): void => {
    const value = this.recipe.extract(snapshot, plan);
    if (!value) return;
    this.latest = value;
    visit.keep(`trained.${this.recipe.kind}`, plan);
    for (const listener of this.listeners) listener();
  };
}
