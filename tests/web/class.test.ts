import { readFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { localeFor } from "../../web/content/locale.ts";
import { Collection } from "../../web/features/classroom/class/collection.ts";
import { exampleClass } from "../../web/features/classroom/class/example.ts";
import { resultsOf } from "../../web/features/classroom/class/results.ts";
import { pageHtml } from "../../web/features/classroom/course-files.ts";
import { proseReader } from "../../web/features/classroom/prose-reader.ts";
import { taskId } from "../../web/features/quiz/tasks.ts";
import { readQuestions } from "../../web/library.ts";
import { handInOf, missed } from "../hand-ins.ts";

await proseReader.load();

const REPORT = readFileSync(new URL("../data/reports/moodle-all-columns.txt", import.meta.url));

function open(files, own = [], language = "en") {
  const collection = new Collection();
  for (const [name, content] of Object.entries(files))
    collection.add(name, typeof content === "string" ? strToU8(content) : content);
  const { attempts, problems: found } = collection.merged;
  const results = resultsOf(localeFor(language), attempts, own, collection.prompts);
  const graded = Object.fromEntries(results.graded.map((item) => [item.id, item]));
  const problems = found.map(({ file, code }) => `${file} ${code}`);
  return { collection, ...results, graded, problems };
}

/** The real script holds the text that opens a hand-in's data. */
const packageOf = (quiz) =>
  pageHtml({
    splash: { inside: "", afterScript: "" },
    course: { page: {}, figures: { quiz } },
    source: `const OPENING = '<script type="application/json" id="posenc-hand-in">';`,
  });

/** Each student's entries: an id, a response and a result. */
function reportOf(...students) {
  const header = [0, 1, 2, 3].flatMap((at) => [`Q ${at}`, `A ${at}`, `R ${at}`]);
  const rows = students.map((entries, at) => [`S${at}`, 1, "x", "y", 0, 0, ...entries]);
  return [["Name", "Attempt", "A", "B", "C", "D", ...header], ...rows]
    .map((row) => row.join("\t"))
    .join("\n");
}

test("Moodle's sample, in words", () => {
  const { graded, students, chapters, written } = open({ REPORT });
  expect(students).toBe(4);
  expect(graded["sinusoid-idea"]).toMatchObject({
    stem: "What is the idea behind the sine and cosine scheme?",
    answered: 1,
    right: 0,
    mistakes: [{ count: 1, text: expect.stringContaining("Tokens at even positions get a sine") }],
  });
  expect(graded["added-size"]).toMatchObject({ answered: 2, right: 1, mistakes: [{ text: "7" }] });
  expect(graded["fair-test"]).toBeUndefined();
  expect(written.find(({ id }) => id === "fair-test").answers.map(({ name }) => name)).toEqual([
    "Account 2",
    "Account 4",
  ]);
  // Of its two questions' four first tries, one was wrong.
  expect(chapters.find(({ chapter }) => chapter.id === "pipeline")).toMatchObject({
    answered: 4,
    right: 3,
    link: { figure: "pipeline", settings: { step: 3 } },
  });
  const rates = chapters.map(({ right, answered }) => right / answered);
  expect(rates).toEqual(rates.toSorted());
  expect(open({ REPORT }, [], "pt-BR").graded["sinusoid-idea"].stem).toMatch(/seno/);
});

describe("the commonest wrong answer", () => {
  test.each([
    ["why-positions", ["d", "b", "B"], /^It reads one word/, /describes an RNN/],
    ["added-size", ["513", "1024", "1024,0"], /^1024$/, /concatenating/],
    ["added-size", ["513", "1,024", "1024"], /^1024$/, /concatenating/],
    ["same-word", ["t", "t"], /^True$/, /embedding is the same/],
    ["flaws", ["a.b,b.a,c.c", "a.b,b.a,c.c"], /^[^;]+ → [^;]+; [^;]+ → [^;]+$/, /./],
    ["rope-facts", ["a", "a", "a,b,c"], /^[^+]+$/, /./],
  ])("to %s comes with its misconception", (id, responses, text, why) => {
    const report = reportOf(...responses.map((response) => [id, response, "wrong"]));
    expect(open({ report }).graded[id].mistakes).toMatchObject([
      { count: 2, text: expect.stringMatching(text), why: expect.stringMatching(why) },
    ]);
  });

  test("is never the right answer, nor a slip on other numbers", () => {
    const { graded } = open({
      report: reportOf(["context", "a", "wrong", "added-size_varied", "1024", "wrong"]),
    });
    expect(graded.context).toMatchObject({ right: 0, mistakes: [] });
    expect(graded["added-size"]).toMatchObject({ isVaried: true, mistakes: [] });
  });

  test("in a hand-in is the first try, and not the retry", () => {
    const retried = {
      ...missed("parallel"),
      correct: true,
      firstTry: { picks: ["speed"], text: "" },
    };
    const { graded } = open({
      a: handInOf("Ana", { answers: [retried] }),
      b: handInOf("Bia", { answers: [missed("speed")] }),
      c: handInOf("Caio", { answers: [{ ...missed(""), first: undefined, correct: undefined }] }),
    });
    expect(graded["why-positions"]).toMatchObject({
      answered: 2,
      right: 0,
      mistakes: [{ count: 2, why: expect.stringContaining("Nothing is skipped") }],
    });
  });

  test("is there for each question of the example", () => {
    const { graded } = resultsOf(localeFor("en"), exampleClass, []);
    expect(graded.map(({ mistakes }) => Boolean(mistakes[0].why))).toEqual([
      true,
      true,
      true,
      true,
    ]);
  });
});

test("a teacher's question is found under its released id and its readable one, given the package", () => {
  const questions = "What turns? {=RoPE ~ALiBi#That is a bias.}";
  const own = readQuestions(questions).questions;
  const [{ id }] = own;
  const report = reportOf([id, "b", "wrong"], [`what-turns_${id}`, "b", "wrong"]);
  const page = packageOf({ questions });
  expect([...open({ report, page }).collection.questionTexts]).toEqual([questions]);
  expect(open({ report }, own).graded[id]).toMatchObject({
    stem: "What turns?",
    mistakes: [{ count: 2, text: "ALiBi", why: "That is a bias." }],
  });
  expect(open({ report }).graded[id]).toMatchObject({ stem: "what turns…", answered: 2 });
});

test("tasks and essays are listed, each with a student's latest words", () => {
  const task = "experiment-lab-positions";
  const { written, graded } = open({
    report: reportOf(
      [`${task}.prediction`, "b", "neutral", task, "one", "neutral", task, "two", "neutral"],
      ["implement", "Degrees", "wrong", "implement", "Correct", "correct"],
    ),
  });
  expect(graded).toEqual({});
  expect(written).toMatchObject([
    {
      id: task,
      stem: "Does a Transformer need positions?",
      answers: [{ name: "S0", prediction: "No, but it learns more slowly", response: "two" }],
    },
    {
      id: "implement",
      stem: expect.stringMatching(/^Implement the/),
      answers: [{ name: "S1", response: "Correct", isRight: true }],
    },
  ]);
});

test("bad files among 300 are named, loose or in a ZIP, and the others load", () => {
  const good = Array.from({ length: 300 }, (_, at) => [`${at}.html`, handInOf(`S${at}`)]);
  const bad = {
    "cut.html": handInOf("Cut").slice(0, -60),
    "newer.html": handInOf("New").replace('"version":1', '"version":2'),
    "notes.txt": "notes",
    "essay.docx": zipSync({ "word/document.xml": strToU8("<a/>") }),
    "again.html": handInOf("S1"),
    "namesake.html": handInOf("S2", { answers: [missed("meaning")] }),
  };
  const files = {
    ...Object.fromEntries(good.slice(0, 150)),
    ...bad,
    ...Object.fromEntries(good.slice(150)),
  };
  const codes = ["damaged", "newer", "unknown", "unknown", "repeated", "same_name"];
  const named = Object.keys(bad).map((name, at) => `${name} ${codes[at]}`);
  expect(open(files)).toMatchObject({ students: 301, problems: named });

  const inside = Object.entries({ ...files, "__MACOSX/._a": "x", "folder/": "" });
  const zip = zipSync(
    Object.fromEntries(
      inside.map(([name, each]) => [name, typeof each === "string" ? strToU8(each) : each]),
    ),
  );
  expect(open({ zip })).toMatchObject({
    students: 301,
    problems: named.map((each) => `zip/${each}`),
  });
});

test("a report that is opened twice counts each student once", () => {
  const { graded, collection } = open({ a: REPORT, b: REPORT });
  expect([graded["added-size"].answered, collection.absent]).toEqual([2, 1]);
});

test("a student who is in the report and has handed in counts once, in either order", () => {
  const report = reportOf(["why-positions", "a", "correct"]).replace("S0", "Ana Gonçalves");
  const files = { report, ana: handInOf("goncalves, Ana"), bia: handInOf("Bia") };
  for (const entries of [Object.entries(files), Object.entries(files).reverse()]) {
    expect(open(Object.fromEntries(entries))).toMatchObject({
      students: 2,
      graded: { "why-positions": { answered: 2, right: 1 } },
      problems: ["bia not_in_report"],
    });
  }
});

test("a varied question's rate is not that of the practice check before it", () => {
  const report = reportOf(["added-size", "512", "correct", "added-size_varied", "7", "wrong"]);
  expect(open({ report }).graded["added-size"]).toMatchObject({ answered: 1, right: 0 });
});

test("one slip on each student's own numbers is one mistake, also beside the report", () => {
  const doubled = (name, text) =>
    handInOf(name, {
      answers: [
        {
          ...missed(""),
          id: "added-size_varied",
          kind: "numeric",
          stem: `${name}'s`,
          text,
          said: text,
          why: "Concatenating.",
        },
      ],
    });
  const files = { a: doubled("S0", "208"), b: doubled("S1", "832") };
  const report = reportOf(
    ...["208", "832", "7"].map((text) => ["added-size_varied", text, "wrong"]),
  );
  for (const opened of [files, { ...files, report }]) {
    const { mistakes, answers } = open(opened).graded["added-size"];
    expect(mistakes).toMatchObject([{ count: 2, text: "208; 832", why: "Concatenating." }]);
    expect(answers[1].stem).toBe("S1's");
  }
});

test("a hand-in that was saved again after resuming counts once", () => {
  const reordered = Object.fromEntries(Object.entries(missed("speed")).reverse());
  const again = handInOf("Ana", { answers: [reordered], time: "2026-03-03T10:00:00.000Z" });
  expect(open({ first: handInOf("Ana"), again })).toMatchObject({
    students: 1,
    problems: ["again repeated"],
  });
});

test("the assignment itself, a renamed copy and another title are named among submissions", () => {
  const signed = (name) => handInOf("", { student: { name, seed: 7 } });
  const inside = {
    "a.html": signed("Ana"),
    "b/index.html": packageOf({}),
    "c.html": signed("Caio"),
    "d.html": handInOf("Duda", { title: "Week 4" }),
  };
  const zip = zipSync(
    Object.fromEntries(Object.entries(inside).map(([name, text]) => [name, strToU8(text)])),
  );
  expect(open({ zip })).toMatchObject({
    students: 3,
    problems: ["zip/b/index.html is_package", "zip/c.html same_work", "zip/d.html other_title"],
  });
});

test("a task is listed under the teacher's prompt, given the package", () => {
  const report = reportOf([taskId("why-base", "Explain."), "It hardly matters", "neutral"]);
  const stemWith = (files) => open({ report, ...files }).written[0].stem;
  expect(stemWith({})).toBe("Why 10000?");
  expect(stemWith({ page: packageOf({ tasks: "why-base: Explain." }) })).toBe(
    "Explain. · Why 10000?",
  );
});

test("the released hand-in opens", () => {
  const file = readFileSync(new URL("../data/released/hand-in-v1.html", import.meta.url));
  const { students, problems, written } = open({ file });
  expect([students, problems]).toEqual([1, []]);
  expect(written.some(({ answers }) => answers[0].experiment?.runs.length > 0)).toBe(true);
});
