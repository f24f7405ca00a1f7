import { readFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { questionIds as lessonIds } from "../../web/content/question-bank.ts";
import * as reports from "../../web/features/classroom/report/read.ts";
import { readReport } from "../../web/library.ts";
import { readProse } from "../../web/support/files/prose.heavy.ts";

const readReportFile = (input, ids) => reports.readReportFile(input, ids, readProse);
const sample = (name) => readFileSync(new URL(`../data/reports/${name}`, import.meta.url));
const FULL = sample("moodle-all-columns.txt");
const ROWS = Papa.parse<string[]>(String(FULL).replace(/\n$/, ""), { delimiter: "\t" }).data;
const LEAD = 7;
const saved = (rows, delimiter = "\t") => Papa.unparse(rows, { delimiter });
const edited = (edit) => ROWS.map((row, line) => row.map((cell, at) => edit(cell, line, at)));
/** The report with only some of each interaction's four columns. */
const keeping = (...fields) =>
  saved(ROWS.map((row) => row.filter((_, at) => at < LEAD || fields.includes((at - LEAD) % 4))));
const codesOf = (input) => readReport(input).problems.map(({ line, code }) => `${line} ${code}`);

const HEADER =
  "Name\tAttempt\tStart\tLast\tScore\tWeek 0\tQ 0\tA 0\tR 0\tQ 1\tA 1\tR 1\tQ 2\tA 2\tR 2";
const small = (...rows) =>
  [
    HEADER,
    ...rows.map(([name, attempt, ...rest]) => [name, attempt, "x", "y", 0, 0, ...rest].join("\t")),
  ].join("\n");

test("the sample has four attempts, and a retry does not count as a first try", () => {
  const report = readReport(FULL);
  expect(Object.keys(report)).toEqual(["attempts", "questions", "problems"]);
  expect([report.attempts, report.questions.length, report.problems]).toEqual([4, 35, []]);
  expect(report.questions).toEqual(
    expect.arrayContaining([
      { id: "why-positions", answered: 2, rightFirst: 2 },
      { id: "sinusoid-idea", answered: 1, rightFirst: 0 },
      { id: "added-size", answered: 2, rightFirst: 1 },
      { id: "fair-test", answered: 2, rightFirst: 0 },
    ]),
  );
  expect(readReportFile(FULL, lessonIds).absent).toEqual([
    { name: "Account 1", email: "account1@example.invalid" },
  ]);
});

describe("the same report", () => {
  const commas = edited((cell) => cell.replace(/^(-?\d+)\.(\d+)$/, "$1,$2"));
  const headed = (name) =>
    saved(
      edited((cell, line, at) =>
        line > 0 ? cell : at < LEAD ? "列" : name(cell.split(" ").at(-1)),
      ),
    );
  test.each([
    ["semicolons, decimal commas and Windows-1252", Buffer.from(saved(commas, ";"), "latin1")],
    ["commas and a byte-order mark", `\ufeff${saved(commas, ",")}`],
    ["UTF-16", Buffer.from(`\ufeff${saved(ROWS)}`, "utf16le")],
    ["Excel's line for the separator", `sep=;\n${saved(ROWS, ";")}`],
    ["no empty cells at the ends", String(FULL).replace(/\t+$/gm, "")],
    ["Japanese headers", headed((number) => `問題${number}`)],
    ["numbers before the headers", headed((number) => `${number}. kérdés`)],
    ["no right answers", keeping(0, 1, 3)],
    ["only ids and results", keeping(0, 3)],
    ["a column of notes at the end", saved(ROWS.map((row) => [...row, "note"]))],
    ["capitals", saved(edited((cell) => cell.replace(/^correct$/, "Correct")))],
    [
      "another column of identity",
      saved(ROWS.map((row, line) => row.toSpliced(1, 0, line ? `${line}` : "ID"))),
    ],
  ])("with %s reads the same", (_, input) => expect(readReport(input)).toEqual(readReport(FULL)));

  test.each(["openpyxl.xlsx", "moodle.ods"])("as the workbook %s reads the same", (name) =>
    expect(readReportFile(sample(name), lessonIds)).toEqual(readReportFile(FULL, lessonIds)),
  );
});

test.each([
  ["Moodle's default columns", sample("moodle-default.txt"), "Summary of question"],
  ["responses and results", keeping(1, 3), "Summary of question"],
  ["all but the ids", keeping(1, 2, 3), "Summary of question"],
  ["results alone", keeping(3), "Summary of question"],
  ["all but the results", keeping(0, 1, 2), "Summary of result"],
  [
    "its columns in reverse",
    saved(ROWS.map((row) => [...row.slice(0, LEAD), ...row.slice(LEAD, LEAD + 4).reverse()])),
    "Summary of result",
  ],
  ["ids alone", keeping(0), "Summary of result"],
])("a report with %s names the option to tick", (_, input, option) => {
  const { attempts, questions, problems } = readReport(input);
  expect([attempts, questions, problems.length]).toEqual([4, [], 1]);
  expect(problems[0].message).toContain(`tick “${option}”`);
});

test.each([
  ["nothing", ""],
  ["another sheet", "a,b,c\n1,2,3"],
  ["a picture", new Uint8Array(200)],
  ["another ZIP", zipSync({ "a.txt": strToU8("a") })],
  ["a cut workbook", sample("openpyxl.xlsx").subarray(0, 900)],
])("%s is not a report", (_, input) => expect(codesOf(input)).toEqual(["1 not_report"]));

test("each row that is not used is named, and the others count", () => {
  const [header, absent, second, ...rest] = String(FULL).trimEnd().split("\n");
  const lines = [
    "Week 3",
    header,
    absent,
    second,
    "",
    second,
    header,
    "Total\t4",
    `${second}\textra`,
    '"open',
    ...rest,
  ];
  expect(codesOf(lines.join("\n"))).toEqual([
    "1 unused_row",
    "6 repeated_row",
    ...[7, 8, 9, 10].map((line) => `${line} unused_row`),
  ]);
  expect(readReport(lines.join("\n")).questions).toEqual(readReport(FULL).questions);
});

test("a cut answer is named, and one that a spreadsheet erased keeps its result", () => {
  const text = small(
    ["Ana", 1, "skip-gram", "#NAME?", "wrong", "context", "a", "correct", "flaws", "a.a"],
    ["Bia", 1, "skip-gram", "cbow", "wrong", "context", "a", "correct"],
  );
  expect(codesOf(text)).toEqual(["2 spoiled", "2 bad_entry"]);
  expect(readReport(text).questions).toEqual([
    { id: "skip-gram", answered: 2, rightFirst: 0 },
    { id: "context", answered: 2, rightFirst: 2 },
  ]);
});

test("a student counts once, by the earliest attempt, and namesakes count apart", () => {
  const text = small(
    ["Ana", 10, "context", "a", "correct"],
    ["Ana", 2, "context", "b", "wrong"],
    ["Bia", 1, "context", "a", "correct"],
    ["Bia", 1, "context", "c", "wrong"],
  );
  expect(readReport(text)).toEqual({
    attempts: 4,
    questions: [{ id: "context", answered: 3, rightFirst: 1 }],
    problems: [],
  });
});

test("a long text is joined, and comes back as it was typed", () => {
  const full = "x".repeat(255);
  const text = small([
    ...["D&#039;Ávila", 1, "fair-test", "'=1 &lt; 2 &amp;amp;", "neutral"],
    ...["fair-test.2", full, "neutral", "fair-test.3", "end", "neutral"],
  ]);
  expect(readReportFile(text, lessonIds).attempts).toMatchObject([
    { name: "D'Ávila", tries: [{ id: "fair-test", response: `=1 < 2 &amp; ${full}end` }] },
  ]);
});

describe("with some columns left out", () => {
  /** Each student's cells, `size` for each interaction. */
  const reportOf = (size, ...students) =>
    [
      [
        "Name",
        "Attempt",
        "A",
        "B",
        "C",
        "D",
        ...students[0].map((_, at) => `X ${Math.floor(at / size)}`),
      ],
      ...students.map((cells, at) => [`S${at}`, 1, "x", "y", 0, 0, ...cells]),
    ]
      .map((row) => row.join("\t"))
      .join("\n");

  test("a teacher's numbered questions are read", () => {
    const id = "1-bert-uses-sinusoids_qol5rxrd5iu97";
    expect(readReport(reportOf(3, [id, "f", "correct"])).questions).toEqual([
      { id, answered: 1, rightFirst: 1 },
    ]);
  });

  test("short answers are not taken for ids", () => {
    const { questions, problems } = readReport(
      reportOf(2, ["skip-gram", "correct"], ["cbow", "wrong"]),
    );
    expect([questions, problems.map(({ code }) => code)]).toEqual([[], ["no_ids"]]);
  });

  test("another package's ids are read", () => {
    expect(readReport(reportOf(2, ["item-1", "correct"], ["item-1", "wrong"])).questions).toEqual([
      { id: "item-1", answered: 2, rightFirst: 1 },
    ]);
  });

  test("a prediction is no question", () => {
    const cells = [
      "experiment-grid",
      "It fails",
      "neutral",
      "experiment-grid.prediction",
      "a",
      "neutral",
    ];
    expect(readReport(reportOf(3, cells)).questions.map(({ id }) => id)).toEqual([
      "experiment-grid",
    ]);
  });
});

test("Moodle's ODS keeps a text that starts with =, which it writes as a formula", () => {
  const cell = (text) =>
    text.startsWith("=")
      ? `<table:table-cell table:formula="of:${text}"></table:table-cell>`
      : `<table:table-cell><text:p>${text}</text:p></table:table-cell>`;
  const rows = [
    ["Name", "Attempt", "Q 0", "A 0", "R 0"],
    ["S", "1", "fair-test", "=a &lt; b", "neutral"],
  ].map((row) => `<table:table-row>${row.map(cell).join("")}</table:table-row>`);
  const ods = zipSync({ "content.xml": strToU8(`<table:table>${rows.join("")}</table:table>`) });
  expect(readReportFile(ods, lessonIds).attempts[0].tries).toMatchObject([{ response: "=a < b" }]);
});
