import { shapeText } from "../formats/tables/arrays.ts";
import type { CheckedHomework } from "../jobs/homework.ts";
import { type Report, reportOf } from "./diagnosis-report.ts";
import type { Locale } from "./locale.ts";

/** What a function was found to do, and along which axis. */
function aboutFunction(locale: Locale, { diagnosis, shape, stated }: CheckedHomework): string[] {
  const text = locale.text.checker;
  const { operation, timeAxis = 0, inputScale, exponent, kinds } = diagnosis;
  if (!operation || !exponent) return [];
  const hasIds = stated.positions?.some((id, at) => id !== at);
  const isAxisOpen = stated.timeAxis === undefined && shape.length > 2;
  return [
    locale.sentences(
      [
        text.operations[operation],
        isAxisOpen && !stated.positions && !kinds.includes("one-row") && text.inferredAxis,
        inputScale !== 1 && text.inputScale,
        hasIds && diagnosis.verdict !== "mistake" && text.followsIds,
      ],
      { axis: timeAxis, shape: shapeText(shape) },
    ),
  ];
}

/** A diagnosis, with all that the reader left out on the way to it. */
export function homeworkReport(locale: Locale, checked: CheckedHomework): Report {
  const { diagnosis, stated, notes } = checked;
  const report = reportOf(locale, diagnosis, { base: stated.base, operation: diagnosis.operation });
  const dropped = notes.map(({ code, found = "" }) =>
    locale.fill(locale.text.checker.notes[code], { found }),
  );
  return { ...report, remarks: [...aboutFunction(locale, checked), ...report.remarks, ...dropped] };
}
