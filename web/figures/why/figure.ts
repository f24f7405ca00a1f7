import type { Engine } from "../../engine/engine.ts";
import type { Comparison } from "../../jobs/comparison.ts";
import type { Look } from "../../ui/elements/element.ts";
import type { Drawing } from "../../ui/elements/figure.ts";
import { RaceFigure } from "../../ui/race/race-figure.ts";
import { planOf } from "./plan.ts";
import { definition, type Values } from "./settings.ts";
import { verdictOf } from "./verdicts.ts";

export default class Why extends RaceFigure<Values> {
  static override definition = definition;

  protected override planIn(look: Look, values: Values): Comparison {
    return planOf(look, values);
  }

  protected override draw(engine: Engine): Drawing {
    const { locale } = this;
    const { question } = this.values;
    const asked = locale.text.why.questions[question];
    return { body: this.race(engine, asked, (outcomes) => verdictOf(locale, question, outcomes)) };
  }
}
