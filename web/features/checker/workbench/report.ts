import type { Locale } from "../../../content/locale.ts";
import type { Diagnosis } from "../../../engine/diagnosis.ts";
import type { RopeMeasures } from "../../../engine/wasm/generated/native.js";
import { type Report, reportOf } from "../diagnosis-report.ts";
import { hintOf } from "../measured-report.ts";
import type { PythonError } from "../python/python.ts";
import type { Judgement } from "./judge.ts";
import { SCORED, type Trial } from "./trials.ts";

/** Rounding, even to float16, moves a score or a length by less. */
const LEAST_CHANGE = 0.01;

const tupleOf = (shape: number[]): string =>
  `(${shape.join(", ")}${shape.length === 1 ? "," : ""})`;

/** What RoPE promises, measured on the student's own function. */
function promisesOf(locale: Locale, measures: RopeMeasures): Report["holds"] {
  const text = locale.text.workbench.checks;
  const { lengthChange, diagonalChange, scoreChange, shiftChange } = measures;
  const check = (change: number, met: string, unmet: string, by = locale.number(change, 2)) => {
    const isMet = change < LEAST_CHANGE;
    return { isMet, text: locale.fill(isMet ? met : unmet, { by, shift: SCORED.shift }) };
  };
  return [
    check(lengthChange, text.kept, text.stretched, locale.percent(lengthChange, 1)),
    scoreChange < LEAST_CHANGE
      ? { isMet: false, text: text.uniform }
      : check(diagonalChange, text.flat, text.uneven),
    check(shiftChange, text.steady, text.moved),
  ];
}

function errorReport(locale: Locale, { kind, message, line }: PythonError): Report {
  const { errors, onLine } = locale.text.workbench;
  const { name, advice } = errors[kind];
  return {
    headline: `${locale.fill(line ? onLine : "{name}", { name, line: String(line) })}.`,
    findings: [],
    holds: [],
    remarks: [locale.fill(advice, { message })],
  };
}

/** Without what is about the checker's own page: its picture, its input, a stated base, dropout. */
function checkersReport(locale: Locale, diagnosis: Diagnosis, { input, base }: Trial): Report {
  const { statedBase, stateBase, inconclusive, functionInconclusive, hints } = locale.text.checker;
  const report = reportOf(locale, diagnosis, { operation: input && "rotary", base });
  const hint = hintOf(locale, diagnosis, Boolean(input));
  const isApt = [hints.start, hints.frequencies, hints.uneven].some((each) => each === hint);
  const leftOut = [
    locale.fill(statedBase, { base: base ?? "" }),
    stateBase,
    inconclusive,
    functionInconclusive,
    !isApt && hint,
  ];
  return {
    ...report,
    remarks: report.remarks.filter((remark) => !leftOut.includes(remark)),
  };
}

/** A judgement in words. Those for what the checker found are the checker's. */
export function reportOn(locale: Locale, judgement: Judgement): Report {
  const { exercise, verdict, kinds, error, failed, diagnosis, wrongId, scores } = judgement;
  if (error) return errorReport(locale, error);
  const text = locale.text.workbench;
  const holds = scores ? promisesOf(locale, scores) : [];
  if (verdict === "correct" || !failed) {
    const pairing = text.pairings[kinds.includes("half-split") ? "halves" : "neighbours"];
    const findings = exercise === "rope" ? [pairing] : [];
    return { headline: text.correct[exercise], findings, holds, remarks: [] };
  }
  const facts = {
    ...wrongId,
    call: failed.trial.written,
    shape: tupleOf(failed.shape),
    wanted: tupleOf(failed.trial.shape),
  };
  const own = kinds.flatMap((kind) => text.kinds[kind as keyof typeof text.kinds] ?? []);
  if (diagnosis && own.length === 0) {
    const report = checkersReport(locale, diagnosis, failed.trial);
    const where = locale.fill(failed.isLater ? text.laterCall : text.call, facts);
    // A function that changes lengths is no rotation, so what was measured of its angles would mislead.
    if (scores && scores.lengthChange >= LEAST_CHANGE && verdict === "unrecognized")
      return { ...report, headline: text.noRotation, holds, remarks: [where] };
    return { ...report, holds: [...holds, ...report.holds], remarks: [where, ...report.remarks] };
  }
  return {
    headline:
      locale.text.checker.functionVerdicts[own.length > 0 || wrongId ? "mistake" : "unrecognized"],
    findings: own.map(({ name, advice }) => ({ name, advice: locale.fill(advice, facts) })),
    holds,
    remarks: wrongId ? [locale.fill(text.wrongId, facts)] : [],
  };
}
