// Sheets as teachers and quiz sites lay them out. Each question is graded as its author meant, or held back.

import { describe, expect, test } from "vitest";
import { readQuestions } from "../../web/library.ts";
import { dataFile } from "./helpers.ts";

function outlineOf({ kind, options, answers, answer, pairs, weight }) {
  const shown = (options ?? answers)?.map(
    ({ text, value, correct, credit }) =>
      `${correct ? "*" : ""}${text ?? value}${credit ? `@${credit}` : ""}`,
  );
  const body = shown ?? pairs?.map(({ prompt, match }) => `${prompt}>${match}`) ?? [answer];
  return `${kind} ${body.join("|")}${weight ? ` ×${weight}` : ""}`.trim();
}

/** Each question, and then each problem. */
function summaryOf(...rows) {
  const { questions, problems } = readQuestions(rows.join("\n"));
  return [...questions.map(outlineOf), ...problems.map(({ line, code }) => `${line} ${code}`)];
}

const sample = (name) => readQuestions(dataFile(`questions/reported/${name}`));

test.each(Object.entries(JSON.parse(dataFile("questions/reported/expected.json"))))(
  "the sample %s",
  (name, { questions: wanted, among }) => {
    const { questions } = sample(name);
    if (!among) expect(questions).toHaveLength(wanted.length);
    for (const { stem, options, right } of wanted) {
      const found = questions.find((question) => question.stem.startsWith(stem));
      const key = (found.options ?? found.answers).filter(({ correct }) => correct);
      expect([found.options?.length ?? 0, key.map(({ text }) => text)]).toEqual([options, right]);
    }
  },
);

test("the samples' other kinds, contexts and feedback are used", () => {
  expect(sample("type-column.csv").questions.slice(2, 4).map(outlineOf)).toEqual([
    "truefalse true",
    "matching Llama>RoPE|BLOOM>ALiBi|GPT-2>Tabela",
  ]);
  expect(sample("row-per-option.csv").questions.map(outlineOf).at(-1)).toBe("truefalse true");
  expect(sample("spanish-headers.csv").questions[0]).toMatchObject({
    textsBefore: ["Un modelo tiene d = 8, sin relleno."],
    feedback: "La mitad de 8, o sea 4.",
  });
  expect(sample("feedback-per-option.csv").questions[0].options[1].feedback).toMatch(/^Isso/);
});

describe("a type column", () => {
  test.each([
    ["Short answer", "RoPE;rope;;", ["short *RoPE"]],
    ["Respuesta corta", ";;;512", ["short *512"]],
    ["Resposta curta", ";;;V", ["short *V"]],
    ["Fill-in-the-Blank", "RoPE;rotary;;", ["short *RoPE|*rotary"]],
    ["SA", "RoPE;rotary;;RoPE", ["short *RoPE|*rotary", "2 all_accepted"]],
    ["SA", "RoPE;ALiBi;;A", ["short *RoPE", "2 unused_text"]],
    ["Numérica", ";;;0,5", ["numeric *0.5"]],
    ["Numerical", "2;4;;4", ["numeric *4", "2 unused_text"]],
    ["Numerical", ";;;four", ["2 bad_number"]],
    ["Verdadero/Falso", ";;;Verdadero", ["truefalse true"]],
    ["TF", ";;;0", ["truefalse false"]],
    ["V/F", "Verdadeiro;Falso;;F", ["single Verdadeiro|*Falso"]],
    ["True or false", ";;;B", ["2 wrong_type"]],
    ["Opción múltiple", "x;y;z;A y C", ["multiple *x|y|*z"]],
    ["Checkbox", "x;y;z;B", ["multiple x|*y|z"]],
    ["Múltipla escolha", ";;;B", ["2 wrong_type"]],
    ["Dissertativa", ";;;Porque sim.", ["essay"]],
    ["Emparejamiento", "a -> 1;b -> 2;;", ["matching a>1|b>2"]],
    ["Matching", "a;b;c;B", ["2 wrong_type"]],
    ["Ordering", "x;y;z;B, A, C", ["2 unsupported"]],
    ["7", "x;y;z;B", ["2 unknown_type"]],
    ["Conceitual", "x;y;z;B", ["single x|*y|z", "1 unused_column"]],
  ])("%s with %s", (type, cells, expected) => {
    expect(summaryOf("Tipo;Pergunta;A;B;C;Resposta", `${type};Qual?;${cells}`)).toEqual(expected);
  });

  test("is known by its cells under any name", () => {
    expect(summaryOf("Style;Question;A;B;Answer", "short answer;Which?;x;X;x")).toEqual([
      "short *x",
    ]);
  });
});

describe("a row for each option", () => {
  test.each([
    [
      "Question;Option;Correct",
      "q?;x;no/q?;y;yes/r?;x;TRUE/r?;y;TRUE/r?;z;FALSE",
      ["single x|*y", "multiple *x|*y|z"],
    ],
    ["Pergunta;Alternativa;Correta?", "q?;x;/;y;X/r?;x;x/;y;", ["single x|*y", "single *x|y"]],
    [
      "Pregunta;Respuesta;Es correcta",
      "q?;x;Sí/r?;x;No/q?;y;No/r?;y;Sí",
      ["single *x|y", "single x|*y"],
    ],
    ["question;answer;fraction", "q?;x;0.5/q?;y;0.5/q?;z;-1", ["multiple *x@0.5|*y@0.5|z@-1"]],
    ["Question;Choice;Points", "q?;x;2/q?;y;1/q?;z;0", ["single *x|y@0.5|z ×2"]],
    [
      "type;question;answer;fraction",
      "shortanswer;q?;x;100/shortanswer;q?;y;50",
      ["short *x|y@0.5"],
    ],
    [
      "id;question;answer;is_correct",
      "1;q?;x;1/1;q?;y;0/2;q?;x;0/2;q?;y;1",
      ["single *x|y", "single x|*y", "4 same_stem"],
    ],
    ["Question;Answer;Correct", "q?;x;1/q?;y;1", ["2 no_type"]],
    ["Question;Answer;Correct", "q?;x;yes/q?;y;no/q?;z;maybe", ["2 bad_flag"]],
    ["Question;Answer;Correct", 'q?;x;yes/q?;y;no/q?;"z;yes', ["4 open_quote"]],
    [
      "Question;Answer;Veredicto",
      "q?;x;bien/q?;y;mal/r?;z;bien",
      ["short *z", "1 unused_column", "2 rival_rows"],
    ],
    ["Question;Answer;Points", "q?;x;1/;y;0", ["2 rival_rows"]],
  ])("%s: %s", (header, rows, expected) => {
    expect(summaryOf(header, ...rows.split("/"))).toEqual(expected);
  });
});

describe("headers", () => {
  test.each([
    [
      "Texto da pergunta;Opção (A);Opção (B);Alternativa correta;Pontos",
      "q?;x;y;B;2,5",
      ["single x|*y ×2.5"],
    ],
    ["Nº;Enunciado da questão;a);b);Gabarito oficial;Peso", "1;q?;x;y;b;1", ["single x|*y"]],
    ["questionText;optionA;optionB;correctAnswer;marks", "q?;x;y;A;0", ["2 bad_weight"]],
    [
      "Pregunta;Respuesta correcta;Incorrecta 1;Incorrecta 2;Puntaje",
      "q?;x;y;z;3",
      ["single *x|y|z ×3"],
    ],
    ["Question;A;B;C;Correct 1;Correct 2", "q?;x;y;z;A;C", ["multiple *x|y|*z"]],
    ["Question;Option 1;Correct 1;Option 2;Correct 2", "q?;x;no;y;yes", ["single x|*y"]],
    ["Question;Answer 1;Fraction 1;Answer 2;Fraction 2", "q?;x;0%;y;100%", ["single x|*y"]],
    ["Question;Options;Answer", "q?;x | y | z;y", ["single x|*y|z"]],
    ["Question;Options;Answer", "q?;2|4;4\nq?;1|4;4", ["single 2|*4", "single 1|*4"]],
    ["Pergunta;Alternativas;Gabarito", 'q?;"a) x\nb) y";B', ["single x|*y"]],
    ["Question;Correct answer;Incorrect answers", "q?;x;y|z", ["single *x|y|z"]],
    ["Question;Letter;Option;Correct", "q?;A;x;0\nq?;B;y;1", ["single x|*y", "1 unused_column"]],
    ["questiontext;A;B;C;Answer 1;Answer 2", "q?;x;y;z;A;C", ["multiple *x|y|*z"]],
    ["Pregunta;Opción A;Opción B;Solución", "q?;x;y;Opción B", ["single x|*y"]],
    ["Afirmação;V/F", "q.;F", ["truefalse false"]],
    [
      "Question;Option1;Option2;Answer",
      "q?;x;y;Option2\nr?;x;y;1.0",
      ["single x|*y", "single *x|y"],
    ],
    ["Question;A;B;C;Answer", "q?;x;y;z;2", ["2 ambiguous_key"]],
    ["Question;A;B;C;Answer", "q?;x;y;z;2\nr?;x;y;z;3", ["single x|*y|z", "single x|y|*z"]],
    ["Question;Answer;Case sensitive", "q?;Q;yes", ["short *Q"]],
    ["Question;A;B;C;Answer (1-3)", "q?;x;y;z;2", ["single x|*y|z"]],
    ["Question;A;B;C;Answer index", "q?;x;y;z;1", ["2 ambiguous_key"]],
    ["Question;A;B;C;Answer index", "q?;x;y;z;1\nr?;x;y;z;0", ["single x|*y|z", "single *x|y|z"]],
    ["Question;A;B;C;Answer index", "q?;x;y;z;1\nr?;x;y;z;3", ["single *x|y|z", "single x|y|*z"]],
  ])("%s", (header, row, expected) => expect(summaryOf(header, row)).toEqual(expected));

  test("in Kahoot's style", () => {
    expect(
      summaryOf(
        ";Quiz template;;;;;",
        ";Question - max 120 characters;Answer 1 - max 75 characters;Answer 2 - max 75 characters;Answer 3 - max 75 characters;Time limit (sec) – 5, 10, 20;Correct answer(s) - choose at least one",
        "1;q?;x;y;z;20;2",
        "2;r?;x;y;z;20;1,3",
        "3;;;;;;",
      ),
    ).toEqual(["single x|*y|z", "multiple *x|y|*z", "2 unused_column"]);
  });

  test("in Quizizz's style", () => {
    expect(
      summaryOf(
        "Question Text,Question Type,Option 1,Option 2,Option 3,Correct Answer,Time in seconds,Answer explanation",
        "q?,Multiple Choice,x,y,z,3,,Because.",
        'r?,Checkbox,x,y,z,"1,2",,',
        "s?,Open-Ended,,,,,,",
        "t?,Poll,x,y,,,,",
      ),
    ).toEqual(["single x|y|*z", "multiple *x|*y|z", "essay", "5 unsupported"]);
  });

  test("feedback for a right and a wrong answer goes to those options", () => {
    const [{ options }] = readQuestions(
      "Question;A;B;Answer;Correct feedback;Incorrect feedback\nq?;x;y;B;Yes.;No.",
    ).questions;
    expect(options.map(({ feedback }) => feedback)).toEqual(["No.", "Yes."]);
  });

  test.each([
    ["Pregunta;A;B;Buena", /column named Answer\. Its headers are “Pregunta”, “A”, “B”, “Buena”/],
    ["Frase;A;B;Gabarito", /column named Question\. Its headers are “Frase”/],
    ["Frage;A;B;Antwort", /Question and one named Answer\. Its headers are “Frage”/],
  ])("%s is refused, with what is missing", (header, message) => {
    expect(readQuestions(`${header}\nq?;\\(x^{2}\\);y;B`).problems).toMatchObject([
      { line: 1, message: expect.stringMatching(message) },
    ]);
  });
});
