import { readFileSync } from "node:fs";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { answerKey } from "../../web/features/classroom/class/given.ts";
import { readMarking, writeMarking } from "../../web/features/classroom/class/marking.ts";
import { markKey } from "../../web/features/classroom/class/marks.ts";
import {
  answersSheet,
  filledWorksheet,
  listSheet,
  marksSheet,
} from "../../web/features/classroom/class/sheets.ts";
import { answerTo, check, respond } from "../../web/features/quiz/progress.ts";
import { reportIdOf } from "../../web/features/quiz/report-ids.ts";
import { readQuestions } from "../../web/library.ts";
import { handInOf } from "../hand-ins.ts";
import { open, packageOf, reportOf, zipOf } from "./class-files.ts";

const data = (path) => readFileSync(new URL(`../data/${path}`, import.meta.url));
const cells = (csv) => Papa.parse(csv.slice(1).trim(), { delimiter: "," }).data;
const summary = ({ rows }) =>
  rows.map(({ student, points, status }) => `${student.name} ${points} ${status}`);

const GIFT = "What turns? {=Both ~%50%Queries ~Values}\n\nHalf? {#0.5}\n\nWhy? {}";
const QUESTIONS = readQuestions(GIFT).questions;
const [CHOICE, NUMBER, ESSAY] = QUESTIONS;

/** A hand-in with these responses: a list of picks, or a text. */
function handed(student, responses, { questions = QUESTIONS, ...parts } = {}) {
  const answers = questions.map((question, at) => {
    const given = responses[at];
    const response = Array.isArray(given) ? { picks: given } : { text: given };
    const progress = given ? check(respond(new Map(), question, response), question) : new Map();
    return { ...question, ...answerTo(progress, question) };
  });
  return handInOf("", { student: student.name ? student : { name: student }, answers, ...parts });
}

test("partial credit counts, and one who answered nothing is listed with 0", () => {
  const found = open({ a: handed("Ana", [["1"], "0,5"]), b: handed("Bia", []) });
  expect(summary(found)).toEqual(["Ana 1.5 partial", "Bia 0 nothing"]);
  expect(found.rows[0]).toMatchObject({ total: 3, percent: 50, missing: [{ number: 3 }] });
});

test("a report's marks are Moodle's scores without the package, and absent students have 0", () => {
  const report = data("reports/moodle-all-columns.txt");
  const essays = open({ report }).written.map(({ ids }) => [ids[0], 0]);
  const { rows } = open({ report }, { weights: Object.fromEntries(essays) });
  expect(rows.map(({ percent }) => percent)).toEqual([0, 86.21, 3.45, 79.31, 0]);
  expect(rows[0]).toMatchObject({
    status: "nothing",
    student: { email: "account1@example.invalid" },
  });
});

test("the package gives a report its partial credit and weights, and a practice check earns nothing", () => {
  const report = reportOf([reportIdOf(CHOICE), "b", "wrong", "why-positions", "a", "correct"]);
  const page = packageOf({ questions: GIFT, weights: `${CHOICE.id}:4` });
  expect(open({ report, page }).rows).toMatchObject([{ points: 2, total: 6 }]);
});

test("a graded quiz that was never handed in is judged by the package, and without it by hand", () => {
  const report = reportOf(
    [reportIdOf(CHOICE), "a", "neutral", reportIdOf(NUMBER), "7", "neutral"],
    [reportIdOf(CHOICE), "a", "correct", reportIdOf(NUMBER), "0.5", "correct"],
    [`${reportIdOf(CHOICE)}.10`, "", "neutral"],
  );
  const page = packageOf({ questions: GIFT, feedback: "after-hand-in" });
  expect(summary(open({ report, page }))).toEqual(["S0 1 drafts", "S1 2 partial", "S2 0 nothing"]);
  expect(summary(open({ report }))).toEqual(["S0 0 drafts", "S1 2 done", "S2 0 nothing"]);
});

describe("students", () => {
  const [right, wrong] = [[["0"]], [["2"]]];

  test("with one name stay apart by e-mail or participant number", () => {
    const mailed = (email, answers) => handed({ name: "Ana", email }, answers);
    const apart = ["Ana 1 partial", "Ana 0 partial"];
    expect(summary(open({ a: mailed("a@x.br", right), b: mailed("b@x.br", wrong) }))).toEqual(
      apart,
    );
    const zip = zipOf({
      "Ana_11_assignsubmission_file/a.html": handed("Ana", right),
      "Ana_12_assignsubmission_file_a.html": handed("Ana", wrong),
    });
    expect(summary(open({ zip }))).toEqual(apart);
  });

  test("with two hand-ins wait for the teacher, who picks one, removes one or parts them", () => {
    const files = {
      late: handed("Ana", wrong, { time: "2026-04-01" }),
      early: handed("ana", right),
    };
    const [early, late] = open(files).rows[0].student.handIns.map(({ id }) => id);
    expect(summary(open(files))).toEqual(["Ana 0 undecided"]);
    expect(summary(open(files, { picked: { [late]: 1, [early]: 2 } }))).toEqual(["Ana 1 partial"]);
    expect(summary(open(files, { removed: { [late]: true } }))).toEqual(["ana 1 partial"]);
    expect(open(files, { owners: { [late]: late } }).students).toBe(2);
  });

  test("who are namesakes in a report get no hand-in by name alone", () => {
    const report = reportOf([CHOICE.id, "a", "correct"], [CHOICE.id, "c", "wrong"]).replace(
      /S\d/g,
      "Ana",
    );
    const { rows, locale } = open({ report, ana: handed("Ana", right) });
    expect(rows.map(({ status }) => status)).toEqual(["partial", "partial", "unlisted"]);
    expect(cells(marksSheet(locale, rows))).toHaveLength(3);
  });
});

test("points follow the essay's weight, and belong to the text that was read", () => {
  const files = { a: handed("Ana", [["0"], "0.5", "Order."]) };
  expect(summary(open(files))).toEqual(["Ana 2 unmarked"]);
  const marks = { [markKey(open(files).written[0].answers[0])]: { share: 0.75 } };
  expect(open(files, { marks, weights: { [ESSAY.id]: 8 } }).rows).toMatchObject([
    { points: 8, total: 10, percent: 80, status: "done" },
  ]);
  expect(summary(open({ a: handed("Ana", [["0"], "0.5", "Other."]) }, { marks }))).toEqual([
    "Ana 2 unmarked",
  ]);
});

describe("a corrected key", () => {
  test("that is ticked regrades all who gave that answer", () => {
    const files = {
      a: handed("Ana", [["2"]]),
      b: handed("Bia", [["2"]]),
      c: handed("Caio", [["0"]]),
    };
    const [ana, , caio] = open(files).graded[CHOICE.id].answers;
    const { rows, graded } = open(files, { keys: { [answerKey(ana)]: 1, [answerKey(caio)]: 0 } });
    expect([rows.map(({ points }) => points), graded[CHOICE.id].right]).toEqual([[1, 1, 0], 2]);
  });

  test("in a package regrades hand-ins and a report, though its options have moved", () => {
    const fixed = packageOf({ questions: "What turns? {=Values ~Both ~Queries}\n\nHalf? {#0.25}" });
    const files = { a: handed("Ana", [["2"], "0.25"]), b: handed("Bia", [["0"], "0.5"]) };
    const report = reportOf(
      [reportIdOf(CHOICE), "c", "wrong", reportIdOf(NUMBER), "0.25", "wrong"],
      [reportIdOf(CHOICE), "a", "correct", reportIdOf(NUMBER), "0.5", "correct"],
    );
    for (const opened of [files, { report, first: packageOf({ questions: GIFT }) }])
      expect(open({ ...opened, fixed }).rows.map(({ percent }) => percent)).toEqual([100, 0]);
  });

  test("of a matching question follows the words that were matched", () => {
    const gift = (first, second) => `Match. {=a -> ${first} =b -> ${second} =c -> z}`;
    const { questions } = readQuestions(gift("x", "y"));
    const [a, b] = ["102", "012"].map((picks) => handed(picks, [[...picks]], { questions }));
    expect(summary(open({ a, b, fixed: packageOf({ questions: gift("y", "x") }) }))).toEqual([
      "012 0 done",
      "102 1 done",
    ]);
  });

  test("is never taken from among the submissions", () => {
    const zip = zipOf({
      "a.html": handed("Ana", [["2"]]),
      "b.html": packageOf({ questions: "What turns? {~Both =Values}" }),
    });
    expect(open({ zip }).rows[0].points).toBe(0);
  });
});

test("Marks has commas and points in any language, and other sheets follow theirs", () => {
  const a = handed({ name: "=1+1\\", email: "a@x.br" }, [["1"], "-0,25"]);
  const { locale, rows, results, marking } = open({ a }, { language: "pt-BR" });
  expect(cells(marksSheet(locale, rows))[1]).toEqual([
    "'=1+1\\ ",
    "a@x.br",
    "",
    "0.5",
    "3",
    "16.67",
    "Incompleto",
  ]);
  expect(listSheet(locale, rows)).toContain(";0,5;3;16,67;");
  expect(answersSheet(locale, results, marking)).toContain(";Half?;-0,25;0;");
});

describe("the grading worksheet", () => {
  const english = String(data("reports/moodle-worksheet.csv"));
  // The same sheet with the words and the decimal comma of a Brazilian site.
  const portuguese = english
    .replace(
      /^.*/,
      'Identificador,"Nome completo","Endereço de e-mail",Status,Nota,"Nota máxima","Nota pode ser alterada","Última modificação (envio)","Última modificação (nota)","Comentários de feedback"',
    )
    .replaceAll("Participant ", "Participante ")
    .replaceAll("10.00", '"10,00"');
  const [first, second] = english.match(/(?<=Participant )\d+/g);
  const zip = zipOf({
    [`A_${first}_assignsubmission_file/a.html`]: handed("Typed", [["1"], "0.5", "Order."]),
    [`B_${second}_assignsubmission_file/b.docx`]: "?",
  });

  test.each([
    [english, "6.67", "0.00"],
    [portuguese, "6,67", "0,00"],
    // An English site's, saved again by a Brazilian spreadsheet.
    [
      Papa.unparse(Papa.parse(english.trim()).data, { delimiter: ";" }).replaceAll(
        "10.00",
        "10,00",
      ),
      "6.67",
      "0.00",
    ],
  ])("changes only in its grades and comments, with its own decimal sign", (sheet, mark, zero) => {
    const key = markKey(open({ zip }).written[0].answers[0]);
    const marks = { [key]: { share: 0.5, comment: "=a <b>" } };
    const { locale, rows, sources } = open({ sheet, zip }, { marks });
    const expected = Papa.parse(sheet.trim(), { transform: (cell) => cell.trim() }).data;
    expected[1].splice(4, 1, mark);
    expected[1].splice(9, 1, "Question 3: =a &#60;b&#62;");
    // The second student's file cannot be read, and the third handed in nothing.
    expected[3].splice(4, 1, zero);
    expect(cells(filledWorksheet(locale, sources[0].worksheet, rows))).toEqual(expected);
  });

  test("with a scale is refused", () => {
    const sheet = english.replace("Maximum Grade", "Scale").replaceAll("10.00", "Pass");
    expect(open({ sheet }).problems).toEqual(["sheet no_maximum"]);
  });
});

test("a saved marking opens, and still fits the released hand-in", () => {
  const text = String(data("released/marking-v1.json"));
  const { title, ...marking } = readMarking(text);
  const { rows } = open({ file: data("released/hand-in-v1.html") }, marking);
  expect(rows[0].comments.map(([, comment]) => comment)).toEqual(["Say why the scale matters."]);
  expect(JSON.parse(writeMarking(title, marking))).toEqual(JSON.parse(text));
  expect(readMarking(text.replace('"version": 1', '"version": 2'))).toBe("newer");
  expect(readMarking(text.replace('"share": 0.5', '"share": 5'))).toBe("damaged");
});
