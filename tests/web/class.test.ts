import { readFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { localeFor } from "../../web/content/locale.ts";
import { exampleClass } from "../../web/features/classroom/class/example.ts";
import { NO_MARKING } from "../../web/features/classroom/class/marking.ts";
import { resultsOf } from "../../web/features/classroom/class/results.ts";
import { titleOf } from "../../web/features/classroom/class/students.ts";
import { titleOfAssignment } from "../../web/features/quiz/assigned.ts";
import { taskId } from "../../web/features/quiz/tasks.ts";
import { withOwnNumbers } from "../../web/features/quiz/variants.ts";
import { readQuestions } from "../../web/library.ts";
import { handInOf, missed } from "../hand-ins.ts";
import { open, packageOf, reportOf, zipOf } from "./class-files.ts";

const REPORT = readFileSync(new URL("../data/reports/moodle-all-columns.txt", import.meta.url));

test("Moodle's sample, in words", () => {
  const { graded, students, chapters, written } = open({ REPORT });
  expect(students).toBe(5);
  expect(graded["sinusoid-idea"]).toMatchObject({
    stem: "What is the idea behind the sine and cosine scheme?",
    answered: 1,
    right: 0,
    mistakes: [{ count: 1, text: expect.stringContaining("Tokens at even positions get a sine") }],
  });
  expect(graded["added-size"]).toMatchObject({ answered: 2, right: 1, mistakes: [{ text: "7" }] });
  expect(graded["fair-test"]).toBeUndefined();
  expect(
    written.find(({ ids }) => ids[0] === "fair-test").answers.map(({ student }) => student.name),
  ).toEqual(["Account 2", "Account 4"]);
  // Of its two questions' four first tries, one was wrong.
  expect(chapters.find(({ chapter }) => chapter.id === "pipeline")).toMatchObject({
    answered: 4,
    right: 3,
    link: { figure: "pipeline", settings: { step: 3 } },
  });
  const rates = chapters.map(({ right, answered }) => right / answered);
  expect(rates).toEqual(rates.toSorted());
  expect(open({ REPORT }, { language: "pt-BR" }).graded["sinusoid-idea"].stem).toMatch(/seno/);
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
    const { graded } = resultsOf(localeFor("en"), exampleClass, NO_MARKING);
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
  const [{ id }] = readQuestions(questions).questions;
  const report = reportOf([id, "b", "wrong"], [`what-turns_${id}`, "b", "wrong"]);
  const page = packageOf({ questions });
  expect(open({ report, page }).graded[id]).toMatchObject({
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
      ids: [task],
      stem: "Does a Transformer need positions?",
      answers: [
        { student: { name: "S0" }, prediction: "No, but it learns more slowly", response: "two" },
      ],
    },
    {
      ids: ["implement"],
      stem: expect.stringMatching(/^Implement the/),
      answers: [{ student: { name: "S1" }, response: "Correct", isRight: true }],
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
  const named = (folder, other) =>
    ["damaged", "newer", other, other, "repeated"].map(
      (code, at) => `${folder}${Object.keys(bad)[at]} ${code}`,
    );
  expect(open(files)).toMatchObject({ students: 300, problems: named("", "unknown") });
  const zip = zipOf({ ...files, "__MACOSX/._a": "x", "folder/": "" });
  expect(open({ zip })).toMatchObject({ students: 300, problems: named("zip/", "not_hand_in") });
});

test("a changed, a huge and a twice-named entry spoil no other, and a student's own ZIP is opened", () => {
  const files = {
    a1: handInOf("Ana"),
    a2: handInOf("Bia"),
    changed: handInOf("Caio"),
    huge: new Uint8Array(40_000_001),
    impossible: "x",
  };
  const zip = Buffer.from(
    zipOf({ ...files, "own.zip": zipOf({ "page.html": handInOf("Duda") }) }, { level: 0 }),
  );
  zip.write("Cato", zip.indexOf("Caio"));
  for (const at of [zip.indexOf("a2"), zip.lastIndexOf("a2")]) zip.write("a1", at);
  // The directory has an entry's sizes 26 and 22 bytes before its name.
  for (const before of [26, 22]) zip.writeUInt32LE(2e9, zip.lastIndexOf("impossible") - before);
  const { rows, problems } = open({ zip });
  expect(rows.map(({ student }) => student.name)).toEqual(["Ana", "Bia", "Duda"]);
  expect(problems).toEqual(["zip/changed damaged", "zip/huge too_large", "zip/impossible damaged"]);
});

test("a report that is opened twice counts each student once", () => {
  const { graded, students } = open({ a: REPORT, b: REPORT });
  expect([graded["added-size"].answered, students]).toEqual([2, 5]);
});

test("a student who is in the report and has handed in counts once, in either order", () => {
  const report = reportOf(["why-positions", "a", "correct"]).replace("S0", "Ana Gonçalves");
  const files = { report, ana: handInOf("goncalves, Ana"), bia: handInOf("Bia") };
  for (const entries of [Object.entries(files), Object.entries(files).reverse()]) {
    expect(open(Object.fromEntries(entries))).toMatchObject({
      students: 2,
      graded: { "why-positions": { answered: 2, right: 1 } },
      rows: [{ status: "done" }, { status: "unlisted" }],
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

test("one slip is one mistake, whatever language its students read", () => {
  const vary = (id, seed) =>
    withOwnNumbers(
      localeFor("en").content.questions.find((each) => each.id === id),
      seed,
      String,
    );
  const doubled = (seed, why, said) => {
    const text = String(2 * vary("added-size", seed).answers[0].value);
    const varied = {
      ...missed(""),
      id: "added-size_varied",
      kind: "numeric",
      picks: [],
      text,
      why,
    };
    const own = { ...missed("true"), id: "q000000000000", kind: "truefalse", chapter: "", said };
    return handInOf("", { student: { name: why, seed }, answers: [varied, own] });
  };
  const files = {
    a: doubled(1, "Concatenating.", "True"),
    b: doubled(2, "Concatenar.", "Verdadeiro"),
  };
  const { graded } = open(files, { vary });
  expect(graded["added-size"].mistakes).toMatchObject([
    { count: 2, why: expect.stringMatching(/concatenating/) },
  ]);
  expect(graded.q000000000000.mistakes).toMatchObject([{ count: 2 }]);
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
  const zip = zipOf(inside);
  expect(open({ zip })).toMatchObject({
    students: 3,
    problems: ["zip/b/index.html is_package", "zip/c.html same_work", "zip/d.html other_title"],
  });
});

test("untitled assignments are marked apart, and each is one class in any language", () => {
  const handed = (language, assignment) => {
    const lessonTitle = localeFor(language).text.lesson.title;
    return handInOf(language, {
      title: titleOfAssignment(lessonTitle, { heading: " ", assignment }),
    });
  };
  const [en, pt] = [handed("en", "week-1"), handed("pt-BR", "week-1")];
  const titleIn = (files) => titleOf(open(files).sources);
  expect(titleIn({ en })).toBe(titleIn({ pt }));
  expect(titleIn({ en })).not.toBe(titleIn({ next: handed("en", "week-2") }));
  expect(open({ en, pt })).toMatchObject({ students: 2, problems: [] });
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
