/** Text fields hold plain text. */
interface Basics {
  /** Saved progress refers to questions and options by id, so an id never changes its meaning. */
  id: string;
  chapter: string;
  stem: string;
}

export interface Option {
  id: string;
  text: string;
  feedback: string;
  correct?: boolean;
}

export interface SingleChoice extends Basics {
  kind: "single";
  options: Option[];
}

/** Answered in the student's own words, and checked by the student against key points. */
export interface OwnWords extends Basics {
  kind: "essay";
  model: string;
  keyPoints: string[];
  /** The question that this one asks in another way. */
  twin?: string;
}

export type Question = SingleChoice | OwnWords;

/** What a student has entered: ids of options or key points, and typed text. */
export interface Response {
  picks: string[];
  text: string;
}

export const NO_RESPONSE: Response = { picks: [], text: "" };

/** A question, and the other way of answering it if it has one. */
export interface Item {
  question: Question;
  twin?: OwnWords;
}

export function itemsOf(questions: readonly Question[]): Item[] {
  const twins = new Map(
    questions.flatMap((each) => (each.kind === "essay" && each.twin ? [[each.twin, each]] : [])),
  );
  return questions
    .filter((question) => !(question.kind === "essay" && question.twin))
    .map((question) => ({ question, twin: twins.get(question.id) }));
}
