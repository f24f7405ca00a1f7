import type { Locale } from "../../content/locale.ts";
import type { Engine } from "../../engine/engine.ts";
import { fingerprint } from "../../support/fingerprint.ts";
import type { Asked } from "../experiments/experiment.ts";
import { isGraded } from "./feedback.ts";
import { cellQuestion } from "./practice-questions.ts";
import { idsAsked, type Picked } from "./question-lists.ts";
import type { Question } from "./questions.ts";
import { variedId } from "./report-ids.ts";
import { exerciseOf, readTasks, type TaskName, type TaskQuestion, taskId } from "./tasks.ts";
import { teachersQuestions } from "./teachers-questions.ts";
import { drawn, oneVersionOfEach, withOwnNumbers } from "./variants.ts";
import { weighted } from "./weights.ts";

/** The quiz's settings that decide what it asks. */
type Assigned = Picked & { tasks?: string; weights?: string; feedback?: string };

/** For an assignment that differs by student. */
export interface Student {
  engine: Engine;
  seed: number;
}

/** Marking is kept by title, so an untitled assignment adds a code from its id to the lesson's. */
export const titleOfAssignment = (
  lessonTitle: string,
  { heading, assignment }: { heading: string; assignment: string },
): string =>
  heading.trim() || (assignment ? `${lessonTitle} (${fingerprint(assignment, 4)})` : lessonTitle);

/** What an experiment's figure asks. The free lab asks nothing. */
export function askedIn({ text }: Locale, figure?: string, question = ""): Asked | undefined {
  if (figure === "grid") return text.grid.asked;
  if (figure === "invent") return text.invent.challenge;
  return Reflect.get(figure === "lab" ? text.lab.guided : text.why.questions, question);
}

export const taskTitle = (locale: Locale, name: TaskName): string =>
  Reflect.get(locale.text.assignment.tasks, name) ?? askedIn(locale, ...name.split("-"))?.ask;

function taskOf(locale: Locale, name: TaskName, written: string, seed?: number): TaskQuestion {
  const [figure = "", question] = name.split("-");
  const prompt = written.trim();
  const exercise = exerciseOf(name);
  const kind = exercise ? "code" : name === "implement" ? name : "experiment";
  const size = seed ? [30 + drawn(50, seed, "rows"), 16 + 2 * drawn(16, seed)] : [50, 32];
  return {
    id: taskId(name, prompt),
    kind: "essay",
    chapter: "",
    stem: prompt || locale.text.assignment.kinds[kind],
    model: "",
    keyPoints: [],
    task: exercise
      ? { figure: "workbench", settings: { exercise } }
      : name === "implement"
        ? { figure: "checker", settings: { example: "none" }, size }
        : {
            figure,
            settings: {
              ...(question && { question }),
              ...(name === "grid" && { part: "race" }),
              ...(seed && { seed: String(seed) }),
            },
          },
  };
}

function varied(locale: Locale, question: Question, { engine, seed }: Student): Question {
  const { id, chapter, weight } = question;
  if (question.kind !== "numeric") return question;
  return id.startsWith("cell-")
    ? {
        ...cellQuestion(engine, locale, seed, id === "cell-sine"),
        id: variedId(id),
        chapter,
        weight,
      }
    : withOwnNumbers(question, seed, (value) => locale.editable(value));
}

/** All that a quiz asks: the lesson's questions, the teacher's, and then the tasks. */
export function questionsOf(locale: Locale, assigned: Assigned, student?: Student): Question[] {
  const { questions = "", tasks = "", weights = "" } = assigned;
  const own = weighted(teachersQuestions(questions).questions, weights);
  const ids = idsAsked(assigned);
  // The own-words form of a question is an extra, which a graded quiz leaves out.
  const lessons = locale.content.questions.filter((each) =>
    each.kind === "essay" && each.twin
      ? ids.includes(each.twin) && !isGraded(assigned)
      : ids.includes(each.id),
  );
  const set = [...readTasks(tasks).prompts].map(([name, prompt]) =>
    taskOf(locale, name, prompt, student?.seed),
  );
  return [
    ...weighted(lessons, weights).map((question) =>
      student ? varied(locale, question, student) : question,
    ),
    ...(student ? oneVersionOfEach(own, student.seed) : own),
    ...weighted(set, weights),
  ];
}
