import type { Engine } from "../../../engine/engine.ts";
import type { Drawing } from "../../../ui/elements/figure.ts";
import { ComparisonFigure } from "../comparison-figure.ts";
import { experimentOf } from "./experiment.ts";
import { definition, type Values } from "./settings.ts";

export default class Why extends ComparisonFigure<Values> {
  static override definition = definition;

  protected override experimentOf = experimentOf;

  protected override draw(engine: Engine): Drawing {
    const { length } = this.experiment.comparison.shared;
    return {
      body: this.drawScene(this.drawTask(engine, { task: "previous", length })),
      below: this.drawQuestion(engine),
    };
  }
}
