import { firstTryOf } from "../../quiz/progress.ts";
import type { Response } from "../../quiz/questions.ts";
import { PREDICTION, readReportId } from "../../quiz/report-ids.ts";
import type { HandedExperiment, HandIn } from "../hand-in.ts";
import type { Interaction } from "../report/read.ts";

/** An answer from a report, which has only `response`, or from a hand-in. */
export interface Given extends Interaction {
  name: string;
  entered?: Response;
  /** As this student saw it. It is the student's text. */
  stem?: string;
  /** It had numbers of this student's own. */
  isVaried?: boolean;
  /** The first try in words, and what the student was told of it. Both are the student's text. */
  said?: string;
  why?: string;
  prediction?: string;
  /** The student wrote a text that the hand-in lacks. */
  isElsewhere?: boolean;
  experiment?: HandedExperiment;
}

/** A report gives an experiment's prediction an entry of its own, before or after the conclusion. */
export function givenInReport(tries: Interaction[], name: string): Given[] {
  const latest = (id: string) => tries.findLast((each) => each.id === id)?.response;
  return tries.map((each) => {
    const id = each.id.replace(PREDICTION, "");
    return id.startsWith("experiment-")
      ? { ...each, id, name, response: latest(id), prediction: latest(id + PREDICTION) }
      : { ...each, ...readReportId(id), name };
  });
}

export function givenInHandIn(
  { answers, experiments, implementations }: HandIn,
  name: string,
): Given[] {
  const answered = answers.flatMap((answer): Given[] => {
    const { id, stem, first, text, said, why, isElsewhere } = answer;
    if (answer.kind === "essay")
      return text.trim() || isElsewhere ? [{ id, stem, name, response: text, isElsewhere }] : [];
    const own = { name, stem, said, why, entered: firstTryOf(answer), isRight: first };
    return first === undefined ? [] : [{ ...readReportId(id), ...own }];
  });
  const run = experiments
    .filter(
      (each) => each.prediction || each.conclusion || each.isElsewhere || each.runs.length > 0,
    )
    .map((experiment) => {
      const { id, stem, prediction, conclusion, isElsewhere } = experiment;
      return { id, stem, name, prediction, response: conclusion, isElsewhere, experiment };
    });
  const checked = implementations
    .filter(({ verdict, isElsewhere }) => verdict || isElsewhere)
    .map(({ id, stem, verdict, isDone, isElsewhere }) => ({
      isElsewhere,
      id,
      stem,
      name,
      response: verdict,
      isRight: isDone,
    }));
  return [...answered, ...run, ...checked];
}
