import type { Locale } from "../../../content/locale.ts";
import type { Outcome } from "../outcomes.ts";
import type { Verdict } from "../race/prediction.ts";
import { accuracyOf, duel, finderOf, stepsOf } from "../race/standings.ts";
import type { WhyQuestion } from "./settings.ts";

/** From seed to seed the steps vary by half or more, so less than this factor shows nothing. */
const MATTERS = 2.5;
/** A model that ignores order scores about 0.25 on `previous`. */
const KNOWS_ORDER = 0.6;

function borneOutOf(question: WhyQuestion, outcomes: Outcome[]): Verdict["borneOut"] {
  const find = finderOf(outcomes);
  const works = (id: string) => accuracyOf(find(id)) >= KNOWS_ORDER;
  if (question === "mask")
    return works("usual") ? "c" : works("shallow") || works("deep") ? "b" : "a";
  if (question !== "base") return duel(find("usual"), find("other"), MATTERS);
  if (!works("usual")) return undefined;
  return ["two", "hundred", "huge"].every(works) ? "c" : works("huge") ? "b" : "a";
}

export function verdictOf(locale: Locale, question: WhyQuestion, outcomes: Outcome[]): Verdict {
  const text = locale.text.why;
  const borneOut = borneOutOf(question, outcomes);
  const standing = (isSolved: boolean, heading: string, each: string) => {
    const some = outcomes.filter((outcome) => stepsOf(outcome) < Infinity === isSolved);
    const items = some.map((outcome) =>
      locale.fill(each, {
        name: outcome.entrant.label,
        steps: isSolved ? stepsOf(outcome) : 0,
        accuracy: locale.percent(accuracyOf(outcome)),
      }),
    );
    return some.length > 0 ? [locale.fill(heading, { list: locale.list(items) })] : [];
  };
  return {
    borneOut,
    sentences: [
      borneOut ? text.questions[question].verdicts[borneOut] : text.unclear,
      ...standing(true, text.solved, text.atStep),
      ...standing(false, text.unsolved, text.endedAt),
    ],
  };
}
