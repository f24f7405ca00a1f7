import { html, nothing, type TemplateResult } from "lit";
import type { Locale } from "../../../content/locale.ts";
import { figurePart } from "../../../ui/loading/figure-parts.ts";
import { palettes } from "../../../ui/styles/palette.ts";
import {
  finalOf,
  type HandedAnswer,
  type HandedExperiment,
  type HandedImplementation,
  type HandedRun,
  type HandIn,
  writeHandIn,
} from "../../classroom/hand-in.ts";
import { jobsOf } from "../../experiments/comparison.ts";
import type { Ending, Fact } from "../../experiments/race/ending.ts";
import { factTable, paper, runOnPaper } from "../../experiments/race/paper.ts";
import type { Guess } from "../../experiments/race/prediction.ts";
import { answerWords } from "../answer-words.ts";
import { askedIn } from "../assigned.ts";
import { type Answer, answerTo, firstTryOf, isElsewhere, type Progress } from "../progress.ts";
import { bare, partsToShow, rich } from "../question/rich-text.ts";
import type { Question, Response } from "../questions.ts";
import { scoreOf } from "../score.ts";
import { isTask, type TaskQuestion, workOf } from "../tasks.ts";
import { endings, figureOf, isFreeLab, runKey, settingsIn } from "./task-figure.ts";

export interface Handing {
  locale: Locale;
  title: string;
  student: HandIn["student"];
  questions: Question[];
  progress: Progress;
  /** Where a run can be repeated out of sight. */
  backstage: Element;
}

/** Only settings are saved, so a run from an earlier visit is trained again. */
async function endingFor(
  { locale, progress, backstage }: Handing,
  question: TaskQuestion,
): Promise<Ending | undefined> {
  const { id, task } = question;
  const work = workOf(answerTo(progress, question));
  const key = runKey(locale.tag, task, work);
  if (!work.hasResult || settingsIn(work).run !== "yes") return undefined;
  if (endings.get(id)?.key === key) return endings.get(id)?.ending;
  await figurePart(task.figure, locale.tag).load();
  return new Promise((resolve) => {
    const figure = figureOf(task, work, ({ ending }) => {
      if (!ending) return;
      if (ending !== "failed") endings.set(id, { key, ending });
      resolve(ending === "failed" ? undefined : ending);
      figure.remove();
    });
    figure.lang = locale.tag;
    backstage.append(figure);
  });
}

function runsOf(locale: Locale, { planIn, snapshots }: Ending): HandedRun[] {
  const comparison = planIn({ locale, palette: palettes.light });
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
function answerOnPaper(locale: Locale, question: Question, answer: Answer): TemplateResult {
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
    question.kind === "essay"
      ? answer.text.trim() && inWords(locale, question, answer)
      : first !== undefined && [
          attempt(`${text.firstTry}: ${firstMark}`, firstTry),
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
    return { id, kind, chapter, stem, ...given, said, why, isElsewhere: lacksText(question) };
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
    if (task.size) {
      const [rows = 0, columns = 0] = task.size;
      implementations.push({
        id,
        stem,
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
    const ending = await endingFor(handing, question);
    const guess = (!isFreeLab(task) && work.prediction) || undefined;
    const posed = askedIn(locale, task.figure, task.settings.question);
    const prediction = posed?.guesses[guess as Guess] ?? work.prediction;
    experiments.push({
      id,
      stem: posed ? `${stem} · ${posed.ask}` : stem,
      figure: task.figure,
      settings: { ...task.settings, ...settingsIn(work) },
      prediction,
      guess,
      conclusion: answer.text,
      isDone,
      isElsewhere: lacksText(question),
      runs: ending ? runsOf(locale, ending) : [],
    });
    sections.push(
      html`<p>${posed?.ask} ${ending?.asked?.brief}</p>`,
      written(lab.prediction, prediction),
      written(text.file.conclusion, writtenText),
      ending ? runOnPaper(locale, ending, heading) : html`<p class="note">${text.file.noRun}</p>`,
    );
  }
  const { points, total } = scoreOf(questions, progress);
  const now = new Date();
  const facts: Fact[] = [
    [text.file.student, student.name],
    [text.file.time, now.toLocaleString(locale.tag)],
    ...(student.seed ? [[common.seed, String(student.seed)] as Fact] : []),
  ];
  const page = paper(
    locale,
    title,
    html`${factTable(facts)}
      ${total > 0 ? html`<h2>${locale.fill(locale.text.quiz.score, { right: points, total })}</h2>` : nothing}
      <ol>${asked.map((question) => answerOnPaper(locale, question, answerTo(progress, question)))}</ol>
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
  return new Blob([writeHandIn(handIn, page)], { type: "text/html" });
}
