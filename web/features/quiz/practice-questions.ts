import type { Locale } from "../../content/locale.ts";
import type { Engine } from "../../engine/engine.ts";
import type { FixedScheme, Practice, Slips } from "../../engine/types.ts";
import { shownSteps } from "../lesson/worked/shown-steps.ts";
import type { Choice, Numeric, Question } from "./questions.ts";

type Worded<Kind extends Question> = Omit<Kind, "id" | "chapter">;

function cell(
  engine: Engine,
  locale: Locale,
  { position, column, dimensions, tolerance }: Practice,
): Worded<Numeric> {
  const { practice: text, worked } = locale.text;
  const steps = (slips: Slips) =>
    engine.explainSinusoid({ position, column, dimensions, ...slips });
  const right = steps({});
  const { value, wave, pair, numerator } = right;
  const facts = {
    position,
    column,
    dimensions,
    pair,
    numerator,
    ...shownSteps(locale, right, 4),
    wave: worked.waves[wave === "sin" ? "sine" : "cosine"],
  };
  return {
    kind: "numeric",
    decimals: 2,
    stem: locale.fill(text.cell, facts),
    feedback: locale.fill(text.cellSteps, facts),
    answers: [
      { value, tolerance, correct: true },
      { value: steps({ degrees: true }).value, tolerance, feedback: worked.judgements.degrees },
      {
        value: steps({ exponent: "column" }).value,
        tolerance,
        feedback: worked.judgements.exponent,
      },
    ],
    link: { figure: "worked", settings: { position, dimensions } },
  };
}

function position(
  engine: Engine,
  locale: Locale,
  { position, dimensions, candidates }: Practice,
): Worded<Choice> {
  const text = locale.text.practice;
  const vectorAt = (at: number) =>
    locale.vector(engine.vector({ scheme: "sinusoidal", position: at, dimensions }));
  return {
    kind: "single",
    stem: locale.fill(text.position, { dimensions, vector: vectorAt(position) }),
    feedback: text.positionHint,
    options: Array.from(candidates, (at) => ({
      id: String(at),
      text: `${locale.text.common.position} ${at}`,
      correct: at === position,
      feedback: locale.fill(text.itsVector, { vector: vectorAt(at) }),
    })),
    link: { figure: "heatmap", settings: { dimensions, row: position, column: 2 } },
  };
}

function scheme(engine: Engine, locale: Locale, problem: Practice): Worded<Choice> {
  const { practice: text, schemes } = locale.text;
  const settings = {
    scheme: problem.scheme as FixedScheme,
    positions: problem.positions,
    dimensions: problem.dimensions,
  };
  return {
    kind: "single",
    stem: text.scheme,
    picture: engine.table(settings),
    options: Object.entries(text.looks).map(([id, feedback]) => ({
      id,
      text: schemes.names[id as FixedScheme],
      correct: id === problem.scheme,
      feedback,
    })),
    link: { figure: "heatmap", settings: { ...settings, column: 0 } },
  };
}

/** The first of this seed's practice problems that asks for a sine, or for a cosine. */
export function cellQuestion(
  engine: Engine,
  locale: Locale,
  seed: number,
  isSine: boolean,
): Worded<Numeric> {
  for (let round = 1; ; round++) {
    const problem = engine.practice({ seed, round });
    if (problem.kind === "cell" && problem.column % 2 === Number(!isSine))
      return cell(engine, locale, problem);
  }
}

/** Words the engine's practice problem for this seed and round. */
export function practiceQuestion(
  engine: Engine,
  locale: Locale,
  seed: number,
  round: number,
): Question {
  const problem = engine.practice({ seed, round });
  const word = problem.kind === "cell" ? cell : problem.kind === "position" ? position : scheme;
  return { id: `practice-${seed}-${round}`, chapter: "heatmap", ...word(engine, locale, problem) };
}
