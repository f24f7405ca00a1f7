import type { Engine } from "../../../engine/engine.ts";
import type { Look } from "../../../ui/elements/element.ts";
import type { Changes, Drawing } from "../../../ui/elements/figure.ts";
import type { Comparison } from "../comparison.ts";
import { Guesses } from "../race/guesses.ts";
import { RaceFigure } from "../race/race-figure.ts";
import { planOf } from "./plan.ts";
import { definition, type Values } from "./settings.ts";
import { verdictOf } from "./verdicts.ts";

export default class Why extends RaceFigure<Values> {
  static override definition = definition;

  readonly #guesses = new Guesses();

  constructor() {
    super();
    this.keep("guesses", this.#guesses);
  }

  protected override get question(): string {
    return this.values.question;
  }

  protected override change(changes: Changes<Values>): void {
    const asked = this.values;
    super.change(changes);
    const again = this.#guesses.turn(asked, this.values.question);
    if (again) super.change(again);
  }

  protected override reset(): void {
    this.#guesses.clear();
    super.reset();
  }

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
