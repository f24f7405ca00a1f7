import type { Locale } from "../../../content/locale.ts";
import { type Cell, csvHeader, csvLines } from "../../../support/files/csv.ts";
import { type Export, fileNamed } from "../../../ui/controls/exports.ts";
import type { Worded } from "../../quiz/answer-words.ts";
import { bare } from "../../quiz/question/rich-text.ts";
import type { Question } from "../../quiz/questions.ts";
import { type Item, isStudents, type Results, rateOf } from "./results.ts";

const plain = (words?: Worded, question?: Question) =>
  words?.isRich ? bare(words.text, question) : (words?.text ?? "");

const stemOf = ({ question, stem }: Item) => (question ? bare(stem, question) : stem);

/** One sheet with a row for each question, and one with a row for each answer. */
export function sheetsOf({ text, decimal }: Locale, { graded, written }: Results): Export[] {
  const sheet = ({ name, columns }: typeof text.class.byAnswer, rows: () => Cell[][]): Export => ({
    label: `${name} (CSV)`,
    fileName: fileNamed(name, "csv"),
    make: () =>
      new Blob([csvHeader(columns, decimal), csvLines(rows(), decimal)], { type: "text/csv" }),
  });
  const questions = () =>
    graded.map((item) => {
      const { id, question, answered, right } = item;
      const [mistake] = item.mistakes;
      const wrong = [
        plain(mistake, question),
        mistake?.count ?? "",
        plain({ text: mistake?.why ?? "", isRich: !isStudents(item) }, question),
      ];
      const stem = stemOf(item) + (item.isVaried ? ` ${text.class.varied}` : "");
      return [id, question?.chapter ?? "", stem, answered, right, rateOf(item), ...wrong];
    });
  const answers = () =>
    [...graded, ...written].flatMap((item) => {
      const stem = stemOf(item);
      return item.answers.map(
        ({ name, words, isRight, isVaried, stem: theirs, prediction = "" }) => {
          const verdict = isRight === undefined ? "" : Number(isRight);
          const asked = isVaried ? (theirs ?? `${stem} ${text.class.varied}`) : stem;
          return [name, item.id, asked, plain(words, item.question), verdict, prediction];
        },
      );
    });
  return [sheet(text.class.byQuestion, questions), sheet(text.class.byAnswer, answers)];
}
