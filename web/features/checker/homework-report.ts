import type { Locale } from "../../content/locale.ts";
import { shapeText } from "./array-files/arrays.ts";
import { type Report, reportOf } from "./diagnosis-report.ts";
import type { CheckedHomework } from "./homework.ts";

/** Counting along the heads looks just like counting along time. */
const isAxisGuessed = ({ diagnosis, shape, stated }: CheckedHomework): boolean =>
  Boolean(diagnosis.operation) &&
  shape.length > 2 &&
  stated.timeAxis === undefined &&
  !stated.positions &&
  !diagnosis.kinds.includes("one-row");

/** What a function was found to do, and along which axis. */
function aboutFunction(locale: Locale, checked: CheckedHomework): string[] {
  const { diagnosis, shape, stated } = checked;
  const text = locale.text.checker;
  const { operation, timeAxis = 0, inputScale, measured, verdict } = diagnosis;
  if (!operation || !measured.action || diagnosis.kinds.includes("unchanged")) return [];
  const hasIds = stated.positions?.some((id, at) => id !== at);
  return [
    locale.sentences(
      [
        text.actions[measured.action],
        isAxisGuessed(checked) && text.inferredAxis,
        inputScale !== 1 && inputScale !== 0 && text.inputScale,
        hasIds && verdict !== "mistake" && verdict !== "unrecognized" && text.followsIds,
      ],
      { axis: timeAxis, shape: shapeText(shape), scale: inputScale ?? 1 },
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
  const { verdict, timeAxis: axis = 0 } = diagnosis;
  if (verdict === "correct" && isAxisGuessed(checked))
    report.headline = locale.fill(locale.text.checker.correctOnAxis, { axis });
  return { ...report, remarks: [...aboutFunction(locale, checked), ...report.remarks, ...dropped] };
}
