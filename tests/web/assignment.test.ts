import { describe, expect, test } from "vitest";
import { localeFor } from "../../web/content/locale.ts";
import { askedBy, courseOf } from "../../web/features/classroom/builder/course.ts";
import { settingsFrom } from "../../web/features/classroom/builder/reopen.ts";
import { definition } from "../../web/features/classroom/builder/settings.ts";
import { givenInReport } from "../../web/features/classroom/class/given.ts";
import { finalOf, readHandIn } from "../../web/features/classroom/hand-in.ts";
import { interactionsFor } from "../../web/features/classroom/scorm/interactions.ts";
import { objectivesOf } from "../../web/features/classroom/scorm/objectives.ts";
import {
  readSuspendData,
  writeSuspendData,
} from "../../web/features/classroom/scorm/suspend-data.ts";
import { questionsOf, taskTitle } from "../../web/features/quiz/assigned.ts";
import { isCorrect } from "../../web/features/quiz/grading.ts";
import { check, reopen, respond } from "../../web/features/quiz/progress.ts";
import { scoreOf } from "../../web/features/quiz/score.ts";
import {
  LONGEST_CONCLUSION,
  MOST_TASKS,
  picksOf,
  readTasks,
  taskNames,
} from "../../web/features/quiz/tasks.ts";
import { readers } from "../../web/features/quiz/teachers-questions.ts";
import { seedOf } from "../../web/features/quiz/variants.ts";
import { assignmentOf } from "../../web/features/quiz/work/assignments.ts";
import { merge } from "../../web/features/quiz/work/merge.ts";
import { readProgress, writeProgress } from "../../web/features/quiz/work/saved-progress.ts";
import { createRunner } from "../../web/runtime/jobs/runner.ts";
import { SettingsState } from "../../web/ui/settings/state.ts";
import { dataFile, engine } from "./helpers.ts";

await readers.load();

const en = localeFor("en");
const released = (name) => JSON.parse(String(dataFile(`released/${name}.json`)));
const asked = (written, seed?, locale = en) =>
  questionsOf(locale, { set: "lesson", ...written }, seed && { engine, seed });
const idsOf = (questions) => questions.map(({ id }) => id);
const answered = (progress, question, response) =>
  check(respond(progress, question, response), question);

function valuesOf(written) {
  const state = new SettingsState(definition.settings, en.text);
  state.change(written);
  expect([...state.problems]).toEqual([]);
  return state.values;
}

describe("what a quiz asks", () => {
  test("is any of the lesson's questions, then the teacher's, then the tasks", () => {
    const written = {
      ask: "shift-a-model,same-word",
      questions: "Mine {T}",
      tasks: "grid\nimplement",
    };
    expect(idsOf(asked(written)).join()).toMatch(
      /^same-word,shift-a-model,q\w{12},experiment-grid,implement$/,
    );
  });

  test("brings a picked question's own-words form with it", () => {
    expect(asked({ ask: "why-positions" }).map(({ id, twin }) => twin ?? id)).toEqual([
      "why-positions",
      "why-positions",
    ]);
  });

  test("names a task that does not exist, and keeps a prompt's colons", () => {
    expect(readTasks("lab-free: Try: RoPE\n\nlab-fre: x")).toEqual({
      prompts: new Map([["lab-free", "Try: RoPE"]]),
      unknown: ["lab-fre"],
    });
  });

  test.each(["en", "pt-BR"])("has a title of its own for each task, in %s", (tag) => {
    const titles = taskNames.map((name) => taskTitle(localeFor(tag), name).trim());
    expect(new Set(titles).size).toBe(taskNames.length);
  });
});

describe("by student", () => {
  const sinusoid = ([d, , position, column], wave) =>
    wave(position / 10000 ** ((column - (column % 2)) / d));
  /** What a student works out from the numbers in the stem. */
  const SOLUTIONS = {
    "added-size": ([size]) => size,
    "pairs-count": ([tokens]) => tokens ** 2,
    "fraction-value": ([position, words]) => position / (words - 1),
    "cell-sine": (numbers) => sinusoid(numbers, Math.sin).toFixed(2),
    "cell-cosine": (numbers) => sinusoid(numbers, Math.cos).toFixed(2),
    "slowest-frequency": ([, base]) => 1 / base,
    "table-parameters": ([positions, width]) => positions * width,
  };

  test.each(["en", "pt-BR"])(
    "every numeric question takes the answer to its own words, in %s",
    (tag) => {
      const stems = new Map(Object.keys(SOLUTIONS).map((id) => [`${id}_varied`, new Set()]));
      for (let seed = 1; seed <= 100; seed++) {
        for (const question of asked({}, seed, localeFor(tag))) {
          if (question.kind !== "numeric") continue;
          const solve = SOLUTIONS[question.id.replace(/_varied$/, "")];
          const text = String(solve(question.stem.match(/\d+/g).map(Number)));
          expect(isCorrect(question, { picks: [], text }), `${question.stem} ${text}`).toBe(true);
          stems.get(question.id).add(question.stem);
        }
      }
      for (const { size } of stems.values()) expect(size).toBeGreaterThanOrEqual(9);
    },
  );

  test("feedback follows the numbers, in the reader's notation", () => {
    const [{ stem, feedback }] = asked({ ask: "fraction-value" }, 5, localeFor("pt-BR"));
    const [position, words] = stem.match(/\d+/g).map(Number);
    const value = String(position / (words - 1)).replace(".", ",");
    expect(feedback).toContain(
      `${position} ÷ ${words - 1} = ${value}. Em uma frase de ${position + 1} `,
    );
  });

  test("each gets one version of a teacher's numeric question, and every other question", () => {
    const questions =
      "2 + 3? {#5}\n\nIs 1 odd? {T}\n\nIs 2 odd? {F}\n\n4 + 0.5? {#4.5}\n\n2 × 3? {#6}";
    const papers = Array.from({ length: 20 }, (_, at) =>
      asked({ questions }, at + 1)
        .map(({ stem }) => stem)
        .join(" "),
    );
    expect([...new Set(papers)].sort()).toEqual([
      "2 + 3? Is 1 odd? Is 2 odd? 2 × 3?",
      "4 + 0.5? Is 1 odd? Is 2 odd? 2 × 3?",
    ]);
    expect(asked({ questions })).toHaveLength(5);
  });

  test("a name gives one seed however it is typed, and a class gets many", () => {
    expect(seedOf(" JOÃO  da Silva")).toBe(seedOf("joao da silva"));
    const ids = ["李明", "王芳", ...Array.from({ length: 98 }, (_, at) => `2026${at}`)];
    expect(new Set(ids.map(seedOf)).size).toBeGreaterThan(97);
  });
});

describe("a task", () => {
  const [experiment, implement] = asked({ ask: "none", tasks: "invent\nimplement" });
  const picks = picksOf({ hasResult: true, prediction: "b", settings: "run=yes" });

  test("is owed until it is finished, earns no points, and keeps its run when rewritten", () => {
    const draft = respond(new Map(), experiment, { picks, text: "So" });
    const done = check(draft, experiment);
    expect(scoreOf([experiment, implement], draft)).toMatchObject({ total: 0, unwritten: 2 });
    expect(scoreOf([experiment, implement], done)).toMatchObject({ points: 0, unwritten: 1 });
    expect(reopen(done, [experiment]).get(experiment.id)).toMatchObject({ picks, text: "So" });
  });

  test("that is handed in with a wrong table is reported as wrong", () => {
    const answer = answered(new Map(), implement, { text: "A mistake." }).get("implement");
    expect(interactionsFor(0, implement, answer)).toMatchObject([
      { "cmi.interactions.0.id": "implement", "cmi.interactions.0.result": "wrong" },
    ]);
  });

  test("the most, with the longest conclusions, resume whole beside the lesson's questions", () => {
    const prose = localeFor("pt-BR")
      .content.chapters.flatMap(({ blocks }) => blocks.flatMap(({ html }) => html ?? []))
      .join(" ")
      .replace(/<[^>]*>/g, "");
    const questions = asked({ tasks: taskNames.slice(0, MOST_TASKS).join("\n") });
    let [progress, used] = [new Map(), 0];
    for (const question of questions.filter(({ twin }) => !twin)) {
      const response = question.task
        ? {
            text: prose.slice(used, used + LONGEST_CONCLUSION),
            picks: picksOf({ hasResult: true, prediction: "a", settings: "prediction=a&run=yes" }),
          }
        : question.options
          ? { picks: [question.options[0].id] }
          : { text: "0.25" };
      progress = answered(progress, question, response);
      if (question.task) used += LONGEST_CONCLUSION;
    }
    expect(prose.length).toBeGreaterThan(used);
    const { data, isWhole } = writeSuspendData(progress);
    expect([isWhole, data.length <= 4096]).toEqual([true, true]);
    expect(readSuspendData(data, idsOf(questions)).progress).toEqual(progress);
  });

  test("with settings too long for SCORM loses only those", () => {
    const noise = Array.from({ length: 3000 }, (_, at) => ((at * at * 7919) % 99991).toString(36));
    const long = picksOf({ hasResult: true, prediction: "b", settings: noise.join("") });
    const onDevice = answered(new Map(), experiment, { picks: long, text: "So" });
    const { data, isWhole } = writeSuspendData(onDevice);
    const { progress } = readSuspendData(data, [experiment.id]);
    expect(isWhole).toBe(false);
    expect(progress.get(experiment.id)).toMatchObject({
      picks: ["result", "b", expect.stringMatching(/^elsewhere=\w{5}$/)],
      text: "So",
      correct: true,
    });
    expect(merge(progress, onDevice)).toEqual(onDevice);
  });
});

test("a wrong first try outlasts the retries, in the browser and in an LMS", () => {
  const [question] = asked({ ask: "why-positions" });
  let progress = new Map();
  for (const pick of ["speed", "meaning", "parallel"])
    progress = answered(reopen(progress, [question]), question, { picks: [pick] });
  for (const kept of [
    readProgress(writeProgress(progress)),
    readSuspendData(writeSuspendData(progress).data, [question.id]).progress,
  ])
    expect(kept.get(question.id)).toEqual({
      ...{ picks: ["parallel"], text: "", correct: true, first: false },
      firstTry: { picks: ["speed"], text: "" },
    });
});

describe("the LMS's report", () => {
  test.each([
    ["<b>Qual</b> é a posição? {~x =y}", "qual-e-a-posicao_", "b"],
    [
      "Which of these schemes have no parameters at all? {~%50%a ~b ~%50%c}",
      "which-of-these-schemes-have-no_",
      "a,c",
    ],
    ["位置 {F}", "", "f"],
    ["Value {#1.024:0}", "value_", "1.024"],
    ["Tiny {#-1e-7}", "tiny_", "-0.0000001"],
    ["Name {=RoPE =rotary}", "name_", "RoPE"],
    ["Match {=a -> 1 =b -> 2 = -> 3}", "match_", "a.a,b.b"],
    ["Why? {}", "why_", undefined],
  ])("names %s, and fills in its key", (questions, words, key) => {
    const [question] = asked({ questions });
    const [fields] = interactionsFor(0, question, { picks: [], text: "1" });
    expect(question.id).toMatch(/^q\w{12}$/);
    expect(fields["cmi.interactions.0.id"]).toBe(words + question.id);
    expect(fields["cmi.interactions.0.correct_responses.0.pattern"]).toBe(key);
  });

  test.each([
    ["40,000", "40000"],
    ["40.000", "40000"],
    ["0,5", "0.5"],
  ])("reports %s as the number that was graded", (text, reported) => {
    const [question] = asked({ ask: "pairs-count" });
    const [fields] = interactionsFor(0, question, { picks: [], text });
    expect(fields["cmi.interactions.0.student_response"]).toBe(reported);
  });

  test("scores each chapter by itself", () => {
    const questions = asked({ ask: "added-size,same-word,pairs-count", questions: "Mine {T}" });
    const progress = answered(answered(new Map(), questions[0], { text: "512" }), questions[2], {
      text: "7",
    });
    const rows = (isHandedIn) => {
      const values = objectivesOf(questions, progress, 50, isHandedIn);
      return [0, 1, 2].map((at) =>
        ["id", "score.raw", "status"].map((name) => values[`cmi.objectives.${at}.${name}`]).join(),
      );
    };
    expect(rows(false)).toEqual([
      "pipeline,50,incomplete",
      "parallel,0,failed",
      "teacher,,not attempted",
    ]);
    expect(rows(true)).toEqual(["pipeline,50,passed", "parallel,0,failed", "teacher,0,failed"]);
  });
});

describe("the builder", () => {
  test.each(["teacher-page-v1", "assignment-v1"])(
    "opens %s, and writes it again the same",
    (name) => {
      const { version: _, ...course } = released(name);
      const again = courseOf(en, valuesOf(settingsFrom(en, course)));
      // It gains the id under which its students' work already is, and `ask` says what `bank` did.
      const { bank: _bank, ...kept } = course.figures.quiz;
      const quiz = {
        ask: "none",
        ...kept,
        assignment: assignmentOf(course.figures.quiz, "teachersPage").id,
      };
      expect(again).toEqual({ ...course, figures: { ...course.figures, quiz } });
    },
  );

  test("asks the questions of the chosen chapters, and sets only their figures", () => {
    const starting = "pipeline.sentence=a+b&heatmap.base=100";
    const values = valuesOf({ scope: "chapters", chapters: "quiz,pipeline", starting });
    expect(idsOf(askedBy(en, values))).toEqual(["added-size", "same-word"]);
    expect(Object.keys(courseOf(en, values).figures)).toEqual(["pipeline", "quiz", "assignment"]);
  });

  test("lets the questions of reopened chapters go on following the chapters", () => {
    const course = courseOf(en, valuesOf({ scope: "chapters", chapters: "pipeline,quiz" }));
    const edited = { ...settingsFrom(en, course), chapters: "rotary,quiz" };
    expect(new Set(askedBy(en, valuesOf(edited)).map(({ chapter }) => chapter))).toEqual(
      new Set(["rotary"]),
    );
  });

  test("puts a title above some figures, and opens that again", () => {
    const course = courseOf(en, valuesOf({ scope: "figures", figures: "lab", heading: "Hi" }));
    expect(course.page).toEqual({ embed: "assignment,lab" });
    expect(settingsFrom(en, course)).toMatchObject({ figures: "lab", heading: "Hi" });
  });
});

describe("a pinned hand-in", () => {
  const { student, answers, experiments, implementations } = readHandIn(
    String(dataFile("released/hand-in-v1.html")),
  );

  test("was asked what its name and its package still give", () => {
    expect(student.seed).toBe(seedOf(student.name));
    const questions = asked(
      released("assignment-v1").figures.quiz,
      student.seed,
      localeFor("pt-BR"),
    );
    const numbersIn = ({ id, stem }) => [id, stem.match(/\d+/g)];
    expect(questions.filter(({ twin }) => !twin).map(numbersIn)).toEqual(
      [...answers, ...experiments, ...implementations].map(numbersIn),
    );
    expect(questions.at(-1).task.size).toEqual([69, 28]);
  });

  test("has a plan that a job replays to the same numbers", () => {
    const { plan, final } = experiments[0].runs[1];
    const runner = createRunner(engine);
    runner(0, { action: "start", kind: "entrantRun", plan });
    const { value } = runner(0, {
      action: "advance",
      milliseconds: Infinity,
      untilCheckpoint: Infinity,
    });
    runner(0, { action: "stop" });
    expect(finalOf(value.snapshot)).toEqual(final);
  });
});

test("a pinned SCORM state with a task and a retry opens whole", () => {
  const { suspend_data, answers } = released("scorm-v2-task");
  const { progress, problem } = readSuspendData(suspend_data, Object.keys(answers));
  expect([Object.fromEntries(progress), problem]).toEqual([answers, undefined]);
});

test("code comes back from a report as it was written, or is known to be cut", () => {
  const [question] = asked({ ask: "none", tasks: "code-rope: Turn it" });
  function reported(text) {
    const entries = interactionsFor(0, question, { picks: ["", "mistake adds", ""], text });
    const field = (entry, name) => Object.entries(entry).find(([key]) => key.endsWith(name))[1];
    // A report trims each cell, and its reader joins the parts with a space.
    const parts = entries.map((entry) => field(entry, "response").trim());
    const finding = { id: field(entries.at(-1), ".id"), response: parts.pop() };
    return givenInReport([{ id: question.id, response: parts.join(" ") }, finding]);
  }
  const code = 'def f(x):\r\n\tif x <b & 1:  # 5%41 ↵·∎ é 😀\n        return "a\\n  b"\n\n'.repeat(
    9,
  );
  expect(reported(code)).toEqual([
    { id: question.id, response: code, isCut: false, finding: "mistake adds" },
  ]);
  expect(reported(code.repeat(9))).toMatchObject([{ isCut: true, finding: "mistake adds" }]);
});
