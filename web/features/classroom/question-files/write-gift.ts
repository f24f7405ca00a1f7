import type { Foreseen, Question } from "../../quiz/questions.ts";
import { escapeGift } from "./gift-text.ts";

const comment = (text: string | undefined) => (text ? `#${escapeGift(text)}` : "");
const weighted = ({ correct }: Foreseen) => (correct ? "=" : "=%0%");

function answerLines(question: Question): string[] {
  switch (question.kind) {
    case "single":
      return question.options.map(
        ({ text, correct, feedback }) =>
          `${correct ? "=" : "~"}${escapeGift(text)}${comment(feedback)}`,
      );
    case "multiple": {
      const share = Number(
        (100 / question.options.filter(({ correct }) => correct).length).toFixed(5),
      );
      return question.options.map(
        ({ text, correct, feedback }) =>
          `~%${correct ? share : -100}%${escapeGift(text)}${comment(feedback)}`,
      );
    }
    case "truefalse": {
      const { answer, ifWrong = "", ifRight } = question;
      return [
        `${answer ? "TRUE" : "FALSE"}${ifRight ? `#${escapeGift(ifWrong)}${comment(ifRight)}` : comment(ifWrong)}`,
      ];
    }
    case "numeric":
      return question.answers.map(
        (answer) =>
          `${weighted(answer)}${answer.value}:${answer.tolerance}${comment(answer.feedback)}`,
      );
    case "short":
      return question.answers.map(
        (answer) => `${weighted(answer)}${escapeGift(answer.text)}${comment(answer.feedback)}`,
      );
    case "matching":
      return question.pairs.map(
        ({ prompt, match }) => `=${escapeGift(prompt)} -> ${escapeGift(match)}`,
      );
    case "essay":
      return [];
  }
}

/** Standard GIFT, for Moodle. An own-words question is an essay, with its model answer as feedback. */
export function writeGift(questions: readonly Question[]): string {
  return questions
    .map((question) => {
      const general = question.kind === "essay" ? question.model : question.feedback;
      const lines = [...answerLines(question), ...(general ? [`####${escapeGift(general)}`] : [])];
      const opening = `::${escapeGift(question.id)}::${escapeGift(question.stem)} {${question.kind === "numeric" ? "#" : ""}`;
      return `${[opening, ...lines.map((line) => `\t${line}`), "}"].join("\n")}\n`;
    })
    .join("\n");
}
