import { strToU8, zipSync } from "fflate";
import { localeFor } from "../../web/content/locale.ts";
import { merged, NO_MARKING } from "../../web/features/classroom/class/marking.ts";
import { rowsOf } from "../../web/features/classroom/class/marks.ts";
import { resultsOf } from "../../web/features/classroom/class/results.ts";
import { readSources } from "../../web/features/classroom/class/sources.ts";
import { pageHtml } from "../../web/features/classroom/course-files.ts";
import { proseReader } from "../../web/features/classroom/prose-reader.ts";
import { readers } from "../../web/features/quiz/teachers-questions.ts";

await Promise.all([proseReader.load(), readers.load()]);

const bytesOf = (content) => (typeof content === "string" ? strToU8(content) : content);

export const zipOf = (files, options = {}) =>
  zipSync(
    Object.fromEntries(Object.entries(files).map(([name, each]) => [name, bytesOf(each)])),
    options,
  );

/** What Class results makes of these files, by name, after the teacher's `changes`. */
export function open(files, { language = "en", vary, ...changes } = {}) {
  const sources = Object.entries(files).flatMap(([name, each]) => readSources(name, bytesOf(each)));
  const [locale, marking] = [localeFor(language), merged(NO_MARKING, changes)];
  const results = resultsOf(locale, sources, marking, vary);
  return {
    ...{ ...results, results, sources, locale, marking },
    rows: rowsOf(results.answers, results.asked, marking),
    students: results.students.length,
    graded: Object.fromEntries(results.graded.map((item) => [item.ids[0], item])),
    written: results.items.filter(({ isWritten, answers }) => isWritten && answers.length > 0),
    problems: results.problems.map(({ file, code }) => `${file} ${code}`),
  };
}

/** The real script holds the text that opens a hand-in's data. */
export const packageOf = (quiz) =>
  pageHtml({
    splash: { inside: "", afterScript: "" },
    course: { page: {}, figures: { quiz } },
    source: `const OPENING = '<script type="application/json" id="posenc-hand-in">';`,
  });

/** Each student's entries: an id, a response and a result. */
export function reportOf(...students) {
  const header = [0, 1, 2, 3].flatMap((at) => [`Q ${at}`, `A ${at}`, `R ${at}`]);
  const rows = students.map((entries, at) => [`S${at}`, 1, "x", "y", "", "", ...entries]);
  return [["Name", "Attempt", "A", "B", "C", "D", ...header], ...rows]
    .map((row) => row.join("\t"))
    .join("\n");
}
