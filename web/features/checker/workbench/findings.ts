// A verdict in the few characters that a saved answer, an LMS's report and a hand-in all keep.

import type { Locale } from "../../../content/locale.ts";
import type { Judgement } from "./judge.ts";

/** The verdict and then its kinds, such as "mistake degrees". */
export const findingOf = ({ verdict, kinds }: Pick<Judgement, "verdict" | "kinds">): string =>
  [verdict, ...(verdict === "correct" ? [] : kinds)].join(" ");

/** It may come from a student's file, so only known names are used. Empty for code that was not run. */
export function findingInWords({ text }: Locale, finding = ""): string {
  const [verdict = "", ...kinds] = finding.split(" ");
  const { errors, kinds: own } = text.workbench;
  const slips = new Map(
    Object.entries(verdict === "error" ? errors : { ...text.checker.kinds, ...own }),
  );
  const names = kinds.flatMap((kind) => slips.get(kind)?.name.replace(/\{\w+\}/g, "…") ?? []);
  const verdicts = new Map(Object.entries(text.assignment.code.verdicts));
  return names.join("; ") || (verdicts.get(verdict) ?? text.assignment.code.notRun);
}
