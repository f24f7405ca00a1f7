import { html, nothing, type TemplateResult } from "lit";
import type { Locale } from "../../../content/locale.ts";
import { sharedEngine } from "../../../engine/load.ts";
import { isSame } from "../../../support/same.ts";
import type { Appearance } from "../../../ui/elements/element.ts";
import type { FigureDefinition } from "../../../ui/elements/figure.ts";
import { SettingsState } from "../../../ui/settings/state.ts";
import { findingInWords } from "../../checker/workbench/findings.ts";
import {
  finalOf,
  type HandedAnswer,
  type HandedExperiment,
  type HandedImplementation,
  type HandedRun,
  type HandIn,
  writeHandIn,
} from "../../classroom/hand-in.ts";
import type { ComparisonExperiment, ComparisonResult, Fact } from "../../experiments/comparison.ts";
import { jobsOf } from "../../experiments/comparison.ts";
import { resultOf, runExperiment } from "../../experiments/experiment.ts";
import { experimentOf as gridExperiment } from "../../experiments/grid/experiment.ts";
import { definition as gridFigure } from "../../experiments/grid/settings.ts";
import { experimentOf as inventExperiment } from "../../experiments/invent/experiment.ts";
import { definition as inventFigure } from "../../experiments/invent/settings.ts";
import { experimentOf as labExperiment } from "../../experiments/lab/experiment.ts";
import { definition as labFigure } from "../../experiments/lab/settings.ts";
import { factTable, paper, paperLook, runOnPaper } from "../../experiments/paper.ts";
import type { Guess } from "../../experiments/run-settings.ts";
import { experimentOf as whyExperiment } from "../../experiments/why/experiment.ts";
import { definition as whyFigure } from "../../experiments/why/settings.ts";
import { answerWords } from "../answer-words.ts";
import { askedIn } from "../assigned.ts";
import type { Stage } from "../feedback.ts";
import { isComplete } from "../grading.ts";
import { answerTo, firstTryOf, isElsewhere, type Progress } from "../progress.ts";
import { bare, partsToShow, rich } from "../question/rich-text.ts";
import type { Question, Response, Task } from "../questions.ts";
import { scoreOf } from "../score.ts";
import type { Work } from "../tasks.ts";
import { exerciseOf, isTask, type TaskQuestion, workOf } from "../tasks.ts";
import { weightOf } from "../weights.ts";
import { finishedRuns, isFreeLab, settingsIn } from "./task-figure.ts";

export interface Handing {
  locale: Locale;
  title: string;
  student: HandIn["student"];
  questions: Question[];
  progress: Progress;
  /** Set in a graded quiz, where a question has one answer and no tries. */
  stage?: Stage;
  /** The student may not see the marks. The data holds them for the teacher. */
  isSealed?: boolean;
  handedInAt?: number;
}

/** The experiment of a task's figure, under the teacher's settings and then the student's. */
function experimentIn(locale: Locale, task: Task, work: Work): ComparisonExperiment | undefined {
  const make = <Values>(
    { settings }: FigureDefinition<Values>,
    experimentOf: (appearance: Appearance, values: Values) => ComparisonExperiment,
  ) => {
    const state = new SettingsState(settings, locale.text);
    for (const [name, written] of Object.entries({ ...task.settings, ...settingsIn(work) }))
      state.start(name, written);
    return experimentOf(paperLook(locale), state.values);
  };
  if (task.figure === "lab") return make(labFigure, labExperiment);
  if (task.figure === "why") return make(whyFigure, whyExperiment);
  if (task.figure === "grid") return make(gridFigure, gridExperiment);
  if (task.figure === "invent") return make(inventFigure, inventExperiment);
  return undefined;
}

/** Only settings are saved, so a run from an earlier visit is trained again. */
async function runFor(locale: Locale, { id, task }: TaskQuestion, work: Work) {
  const wasRun = work.hasResult && settingsIn(work).run === "yes";
  const experiment = wasRun && experimentIn(locale, task, work);
  if (!experiment) return undefined;
  const engine = await sharedEngine();
  const finished = finishedRuns.get(id);
  const result =
    finished && isSame(finished.plans, experiment.plans)
      ? resultOf(engine, experiment, finished.snapshots)
      : await runExperiment(engine, "entrantRun", experiment);
  if (result) finishedRuns.set(id, result);
  return result && { experiment, result };
}

function runsOf(
  { comparison }: ComparisonExperiment,
  { snapshots }: ComparisonResult,
): HandedRun[] {
  return jobsOf(comparison).map(({ options, steps }, at) => ({
    label: comparison.entrants[Math.floor(at / comparison.seeds.length)]?.label ?? "",
    plan: { options, steps },
    final: finalOf(snapshots[at] ?? { curve: [] }),
  }));
}

function inWords(locale: Locale, question: Question, { picks, text }: Response): unknown {
  const line = (content: unknown) => html`<p class="notes" dir="auto">${content}</p>`;
  switch (question.kind) {
    case "single":
    case "multiple":
      return question.options.map((option) =>
        picks.includes(option.id) ? line(rich(option.text, question)) : nothing,
      );
    case "truefalse":
      return line(locale.text.quiz.truth[picks[0] as "true"]);
    case "matching":
      return question.pairs.map(({ prompt }, at) =>
        prompt && picks[at]
          ? line(
              [prompt, " → ", question.pairs[Number(picks[at])]?.match].map((part) =>
                rich(part, question),
              ),
            )
          : nothing,
      );
    default:
      return line(text);
  }
}

/** The first try, which is the one that scores, and then the last if there was another. */
function answerOnPaper(
  { locale, progress, stage, isSealed }: Handing,
  question: Question,
): TemplateResult {
  const answer = answerTo(progress, question);
  const { file: text } = locale.text.assignment;
  const { first, correct, credit } = answer;
  const firstTry = firstTryOf(answer);
  const attempt = (label: string, response?: Response) =>
    html`<p class="note">${label}</p>${response && inWords(locale, question, response)}`;
  const { marks } = locale.text.builder.key;
  const mark = (isRight?: boolean) => (isRight ? `✓ ${marks.right}` : `✗ ${marks.wrong}`);
  const firstMark = credit ? `◐ ${locale.percent(credit)}` : mark(first);
  const absence = isElsewhere(question, answer) && html`<p class="note">${text.elsewhere}</p>`;
  const given =
    question.kind === "essay" || isSealed
      ? isComplete(question, answer) && inWords(locale, question, answer)
      : first !== undefined && [
          attempt(stage ? firstMark : `${text.firstTry}: ${firstMark}`, firstTry),
          firstTry !== answer && correct !== undefined
            ? attempt(`${text.lastTry}: ${mark(correct)}`, answer)
            : nothing,
        ];
  return html`<li><p><b>${rich(question.stem, question)}</b></p>${given || nothing}${absence || (given ? nothing : html`<p class="note">${text.unanswered}</p>`)}</li>`;
}

/** The file that a student hands in: a page to read, with its data inside. */
export async function handInFile(handing: Handing): Promise<Blob> {
  const { locale, title, student, questions, progress } = handing;
  const { assignment: text, lab, common } = locale.text;
  // An own-words form is an extra, and is listed only if it was taken up.
  const lacksText = (question: Question) =>
    isElsewhere(question, answerTo(progress, question)) || undefined;
  const asked = questions.filter(
    (each) =>
      !isTask(each) && !("twin" in each && !answerTo(progress, each).text && !lacksText(each)),
  );
  // Without the renderer, a formula stays as it was written.
  await Promise.allSettled(questions.flatMap(partsToShow).map((part) => part.load()));
  const answers = asked.map((question): HandedAnswer => {
    const { id, kind, chapter, stem } = question;
    const answer = answerTo(progress, question);
    const firstTry = answer.first !== undefined && firstTryOf(answer);
    const words =
      firstTry && question.kind !== "essay"
        ? answerWords(question, firstTry, locale.text.quiz.truth)
        : undefined;
    const said = words?.isRich ? bare(words.text, question) : words?.text;
    const why =
      words?.why && (words.isForeseen || question.kind !== "numeric")
        ? bare(words.why, question)
        : undefined;
    const { at: _, elsewhere: _fingerprint, otherTexts: _replaced, ...given } = answer;
    return {
      ...{ id, kind, chapter, stem, weight: weightOf(question) },
      ...{ ...given, said, why, isElsewhere: lacksText(question) },
      ...("options" in question && {
        options: question.options.map((option) => ({ id: option.id, text: option.text })),
      }),
      ...("pairs" in question && { pairs: question.pairs }),
    };
  });
  const experiments: HandedExperiment[] = [];
  const implementations: HandedImplementation[] = [];
  const sections: unknown[] = [];
  const heading = (words: string) => html`<h3>${words}</h3>`;
  const written = (words: string, content: string) =>
    html`${heading(words)}<p class="notes" dir="auto">${content || text.file.unanswered}</p>`;
  for (const question of questions.filter(isTask)) {
    const { id, stem, task } = question;
    const answer = answerTo(progress, question);
    const work = workOf(answer);
    const isDone = Boolean(answer.correct ?? answer.first);
    const writtenText = answer.text || (lacksText(question) ? text.file.elsewhere : "");
    sections.push(
      html`<h2>${rich(stem)}</h2><p class="note">${isDone ? text.done : text.notYet}</p>`,
    );
    const exercise = exerciseOf(id);
    if (exercise) {
      const [code, finding] = [answer.text, work.prediction];
      const verdict = code && findingInWords(locale, finding);
      const isElsewhere = lacksText(question);
      const weight = weightOf(question);
      implementations.push({ id, stem, weight, code, finding, verdict, isDone, isElsewhere });
      sections.push(
        html`<p>${text.tasks[`code-${exercise}`]}</p>`,
        code ? html`<pre><code>${code}</code></pre>` : nothing,
        written(text.file.verdict, verdict || writtenText),
      );
      continue;
    }
    if (task.size) {
      const [rows = 0, columns = 0] = task.size;
      implementations.push({
        id,
        stem,
        weight: weightOf(question),
        verdict: answer.text,
        isDone,
        isElsewhere: lacksText(question),
      });
      sections.push(
        html`<p>${locale.fill(text.implement, { rows, columns })}</p>`,
        written(text.file.verdict, writtenText),
      );
      continue;
    }
    const run = await runFor(locale, question, work);
    const guess = (!isFreeLab(task) && work.prediction) || undefined;
    const posed = askedIn(locale, task.figure, task.settings.question);
    const prediction = posed?.guesses[guess as Guess] ?? work.prediction;
    experiments.push({
      id,
      stem: posed ? `${stem} · ${posed.ask}` : stem,
      weight: weightOf(question),
      figure: task.figure,
      settings: { ...task.settings, ...settingsIn(work) },
      prediction,
      guess,
      conclusion: answer.text,
      isDone,
      isElsewhere: lacksText(question),
      runs: run ? runsOf(run.experiment, run.result) : [],
    });
    sections.push(
      html`<p>${posed?.ask} ${run?.experiment.asked?.brief}</p>`,
      written(lab.prediction, prediction),
      written(text.file.conclusion, writtenText),
      run
        ? runOnPaper(locale, run.experiment, run.result, heading)
        : html`<p class="note">${text.file.noRun}</p>`,
    );
  }
  const { points, possible: total } = scoreOf(questions, progress);
  const now = new Date(handing.handedInAt ?? Date.now());
  const facts: Fact[] = [
    [text.file.student, student.name],
    ...(student.email ? [[text.file.email, student.email] as Fact] : []),
    [text.file.time, now.toLocaleString(locale.tag)],
    ...(student.seed ? [[common.seed, String(student.seed)] as Fact] : []),
  ];
  const page = paper(
    locale,
    title,
    html`${factTable(facts)}
      ${total > 0 && !handing.isSealed ? html`<h2>${locale.fill(locale.text.quiz.score, { right: points, total })}</h2>` : nothing}
      <ol>${asked.map((question) => answerOnPaper(handing, question))}</ol>
      ${sections}`,
  );
  const handIn: HandIn = {
    title,
    language: locale.tag,
    time: now.toISOString(),
    student,
    score: { points, total },
    answers,
    experiments,
    implementations,
  };
  return new Blob([writeHandIn(handIn, page, handing.isSealed)], { type: "text/html" });
}
