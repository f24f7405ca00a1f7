import { firstTryOf } from "../../quiz/progress.ts";
import type { Response } from "../../quiz/questions.ts";
import { FINDING, PREDICTION, readReportId } from "../../quiz/report-ids.ts";
import { exerciseOf } from "../../quiz/tasks.ts";
import type { HandedAnswer, HandedExperiment, HandIn } from "../hand-in.ts";
import type { Interaction } from "../report/read.ts";
import { readCode } from "../scorm/code-text.ts";

/** An answer from a report, which has only `response`, or from a hand-in. */
export interface Given extends Interaction {
  entered?: Response;
  /** The share that the student's page gave to an answer that is not right. */
  credit?: number;
  /** What the picks referred to. Released hand-ins have neither. */
  options?: HandedAnswer["options"];
  pairs?: HandedAnswer["pairs"];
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
  /** Where the response is code: what the student's page says that it found. */
  finding?: string;
  /** A report had room for only the start of the code. */
  isCut?: boolean;
}

/** A report gives an experiment's prediction an entry of its own, before or after the conclusion. */
export function givenInReport(tries: Interaction[]): Given[] {
  const latest = (id: string) => tries.findLast((each) => each.id === id)?.response;
  // A graded quiz cannot drop an entry from the report, so it leaves an empty part.
  const filled = tries.filter(({ id, response }) => response || !/\.\d+$/.test(id));
  return filled.flatMap((each): Given | [] => {
    if (each.id.endsWith(FINDING)) return [];
    if (exerciseOf(each.id)) {
      const { code, isCut } = readCode(each.response ?? "");
      return { ...each, response: code, isCut, finding: latest(each.id + FINDING) };
    }
    const id = each.id.replace(PREDICTION, "");
    return id.startsWith("experiment-")
      ? { ...each, id, response: latest(id), prediction: latest(id + PREDICTION) }
      : { ...each, ...readReportId(id) };
  });
}

export function givenInHandIn({ answers, experiments, implementations }: HandIn): Given[] {
  const answered = answers.flatMap((answer): Given[] => {
    const { id, stem, first, credit, options, pairs, text, said, why, isElsewhere } = answer;
    if (answer.kind === "essay")
      return text.trim() || isElsewhere ? [{ id, stem, response: text, isElsewhere }] : [];
    const own = {
      stem,
      said,
      why,
      credit,
      options,
      pairs,
      entered: firstTryOf(answer),
      isRight: first,
    };
    return first === undefined ? [] : [{ ...readReportId(id), ...own }];
  });
  const run = experiments
    .filter(
      (each) => each.prediction || each.conclusion || each.isElsewhere || each.runs.length > 0,
    )
    .map((experiment) => {
      const { id, stem, prediction, conclusion, isElsewhere } = experiment;
      return { id, stem, prediction, response: conclusion, isElsewhere, experiment };
    });
  const checked = implementations
    .filter(({ verdict, isElsewhere }) => verdict || isElsewhere)
    .map(({ id, stem, verdict, code, finding, isDone, isElsewhere }) => ({
      isElsewhere,
      id,
      stem,
      response: code ?? verdict,
      finding,
      isRight: isDone,
    }));
  return [...answered, ...run, ...checked];
}

/** An essay or a task. A report calls a draft in a graded quiz “neutral” too. */
export const isWritten = ({ id, isRight }: Given): boolean =>
  isRight === undefined || id.startsWith("implement") || exerciseOf(id) !== undefined;

/** The same for all who gave this answer, in whatever language they read the question. */
export function answerKey({ id, entered, response = "" }: Given): string {
  const typed = entered?.text ?? response;
  return `${id} ${entered?.picks.length ? entered.picks : typed.trim().toLowerCase()}`;
}
