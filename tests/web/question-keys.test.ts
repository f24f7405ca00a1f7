// No reader may pick an answer key in silence, nor drop a line or a cell.

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { isCorrect, partialCredit } from "../../web/features/quiz/grading.ts";
import { withStrayTagsAsText } from "../../web/features/quiz/question/tags.ts";
import { readQuestions } from "../../web/library.ts";
import { dataFile } from "./helpers.ts";

const keyOf = ({ options, answers, answer }) =>
  (options ?? answers)
    ?.filter(({ correct }) => correct)
    .map(({ text, value }) => text ?? value) ?? [answer];
const problemsOf = ({ problems }) => problems.map(({ line, code }) => `${line} ${code}`);
/** Each question's key, and then each problem. */
const summaryOf = (text) => {
  const file = readQuestions(text);
  return [...file.questions.map((question) => keyOf(question).join("|")), ...problemsOf(file)];
};
const only = (text) => {
  const { questions, problems } = readQuestions(text);
  expect([questions.length, problems]).toEqual([1, []]);
  return questions[0];
};

test.each(Object.entries(JSON.parse(dataFile("questions/typed/expected.json"))))(
  "the sample %s",
  (name, { questions: wanted, count = wanted?.length ?? 0, problem, orProblem }) => {
    const { questions, problems } = readQuestions(dataFile(`questions/typed/${name}`));
    expect(problems.length > 0).toBe(Boolean(problem || (orProblem && problems.length > 0)));
    if (orProblem && problems.length > 0) return;
    expect(questions).toHaveLength(count);
    for (const [at, { stem, options, right }] of (wanted ?? []).entries()) {
      const found = questions[at];
      expect([found.stem.slice(0, stem.length), found.options.length, keyOf(found)]).toEqual([
        stem,
        options,
        right,
      ]);
    }
  },
);

describe("a key", () => {
  const aiken = (key) => `q?\nA) one\nB) two\nC) three\nD) four\nE) five\nANSWER: ${key}`;

  test.each([
    ["A, E, C", "one|three|five"],
    ["A e C", "one|three"],
    ["a, b e c", "one|two|three"],
    ["A, B E C", "one|two|three"],
    ["A and E", "one|five"],
    ["A e E", "one|five"],
    ["A; E; D", "one|four|five"],
    ["letra E", "five"],
    ["(b)", "two"],
    ["B.", "two"],
    ["A) one e C) three", "one|three"],
    ["B - because it is even", "two"],
    ["three", "three"],
    ["one, five", "one|five"],
    ["A E C", "1 ambiguous_key"],
    ["B) three", "1 ambiguous_key"],
    ["A) the first, C) the third", "1 ambiguous_key"],
    ["A-C", "1 unknown_option"],
    ["A ou C", "1 unknown_option"],
    ["A, F", "1 unknown_option"],
  ])("%j means %s", (key, meaning) => expect(summaryOf(aiken(key))).toEqual([meaning]));

  test("that is ambiguous is reported with both readings", () => {
    const [{ message }] = readQuestions("Question,A,B,C,D,Answer\nq,p,d,i,k,d").problems;
    expect(message).toMatch(/“D\) k” or “B\) d”/);
  });

  test.each([
    ["letters", "A,B,C", "x,y,z,B", "b,c,a,a", ["y", "b"]],
    ["texts", "A,B,C", "x,y,z,y", "b,c,a,a", ["y", "a"]],
    ["places", "Option 1,Option 2,Option 3", "x,y,z,3", "2,4,1,1", ["z", "2"]],
    ["numbers", "Option 1,Option 2,Option 3", "7,8,9,8", "2,4,1,1", ["8", "1"]],
    [
      "numbers, with a slip",
      "Option 1,Option 2,Option 3",
      "7,8,9,8",
      "5,6,7,3",
      ["8", "3 unknown_option"],
    ],
    ["neither", "A,B,C", "a,b,c,b", "b,c,a,a", ["b", "3 ambiguous_key"]],
  ])("follows a sheet whose other rows go by %s", (_, columns, first, second, expected) => {
    expect(summaryOf(`Question,${columns},Answer\nq,${first}\nr,${second}`)).toEqual(expected);
  });
});

describe("GIFT's signs", () => {
  test.each([
    ["=d = 8 ~d = 4 ~d = 16", "*d = 8|d = 4|d = 16"],
    ["~d=4 =d=8 ~d=16", "d=4|*d=8|d=16"],
    ["=x >= 3 ~x == 3", "*x >= 3|x == 3"],
    ["~a#no: x = 2 =b#yes", "a|*b"],
    ["\n=a ~b\n~c ~d\n", "*a|b|c|d"],
    ["\n=d =8\n~d =4\n", "*d =8|d =4"],
    ["= d = 8 ~ d = 4", "*d = 8|d = 4"],
    ["=d =8 ~d =4 ~d =2", "*d =8|d =4|d =2"],
    ["= yes ~ no", "*yes|no"],
    ["~ no = yes", "no|*yes"],
    ["=yes ~ no", "*yes|no"],
    ["~a~b=c", "a|b|*c"],
    ["=a~b~c", "*a|b|c"],
    ["=a =b ~c", "*a|*b|c"],
    ["=<code>a = b</code> ~<code>a ~ b</code>", "*<code>a = b</code>|<code>a ~ b</code>"],
    ["=$$x = \\frac{1}{2}$$ ~$$\\nu$$", "*$$x = \\frac{1}{2}$$|$$\\nu$$"],
  ])("{%s} has the options %s", (answers, outline) => {
    const { options } = only(`q {${answers}}`);
    expect(options.map(({ text, correct }) => (correct ? `*${text}` : text)).join("|")).toBe(
      outline,
    );
  });

  test.each([
    "=d = 8",
    "=d=8",
    "~d = 4 ~none",
    "~d = 4 ~d = 8",
    "=d = 8 ~d =4",
    "\n=about ~5 steps\n~never\n",
  ])("{%s} is not guessed at", (answers) => {
    expect(summaryOf(`q {${answers}}`)).toEqual([
      expect.stringMatching(/^1 (ambiguous_signs|no_right_option)/),
    ]);
  });

  test("both readings are shown, and an answer with no sign is not taken for right", () => {
    expect(readQuestions("q {=d = 8}").problems[0].readings).toEqual(["✓ d = 8", "✓ d  ✓ 8"]);
    expect(summaryOf("q {a ~b =c}")).toEqual(["1 unmarked_answer"]);
  });
});

test.each([
  ["q {#10,000}", ["1 ambiguous_number"]],
  ["q {#10,000:0.5}", ["10000"]],
  ["q {#10,000}\n\nr {#0.5}", ["10000", "0.5"]],
  ["q {#1,414}\n\nr {#0,5}", ["1.414", "0.5"]],
  ["q {#10.000}\n\nr {#0,5}", ["10000", "0.5"]],
  ["q {#1,000,000}", ["1000000"]],
  ["q {#3.142:0.001}", ["3.142"]],
  ["q {#2.048}", ["2.048", "1 decimal_point"]],
  ["Question;Answer\nq;10.000\nr;0,5", ["10000", "0.5"]],
  ["Question;Answer\nq;10.000", ["10|10000", "2 both_numbers"]],
])("the numbers of %j follow one rule", (text, expected) => {
  expect(summaryOf(text)).toEqual(expected);
});

describe("a sheet's columns", () => {
  test.each([
    ["Item A;Item B;Gabarito", "x;y;B", ["y"]],
    ["opt1;opt2;Key", "x;y;2", ["y"]],
    ["Alternativa;Alternativa;Resposta", "x;y;y", ["y"]],
    ["Correct answer;Distractor 1;Distractor 2", "x;y;z", ["x"]],
    ["A;B;D;Answer", "x;y;z;A", ["x", "1 unused_column"]],
    ["Topic;Answer", "RoPE;Certo", ["true", "1 unused_column"]],
    [
      "Primeira;Segunda;Resposta",
      "x;y;B",
      ["1 unused_column", "1 unused_column", "2 unknown_option"],
    ],
    ["A;B;Answer;Tolerance", "x;y;A;0.1", ["x", "2 unused_text"]],
    ["Answer;Notes", "Errado;", ["false"]],
  ])("%s", (columns, cells, expected) => {
    expect(summaryOf(`Question;${columns}\nWhich?;${cells}`)).toEqual(expected);
  });

  test("a title is handed on, and a second header starts a new table", () => {
    const file = readQuestions("List 3;;\nQuestion;A;B;Answer\nq;x;y;B\nAnswer;Question\nT;r");
    expect([file.title, file.questions.map(({ stem }) => stem), file.problems]).toEqual([
      "List 3",
      ["q", "r"],
      [],
    ]);
  });
});

describe("text between questions", () => {
  const question = (stem) => `${stem}\nA) x\nB) y\nANSWER: A`;
  const outline = (text) => {
    const file = readQuestions(text);
    return [
      ...file.questions.map(({ stem, feedback }) => `${stem} / ${feedback ?? ""}`),
      ...problemsOf(file),
    ];
  };

  test.each([
    ["\nBecause.\n\n", ["q? / Because.", "r? / "]],
    ["\n\nJustificativa: Porque sim.\n\n", ["q? / Porque sim.", "r? / "]],
    ["\nFeedback: Because.\n", ["q? / Because.", "r? / "]],
    ["\n", ["q? / ", "r? / "]],
    ["\n\nTake d = 4.\n\n", ["q? / ", "Take d = 4.\nr? / "]],
  ])("in Aiken, %j", (between, expected) => {
    expect(outline(question("q?") + between + question("r?"))).toEqual(expected);
  });

  test("a paragraph that may explain the question before is reported", () => {
    expect(outline(`${question("q?")}\n\nIt is x.\n\n${question("r?")}\n\nIt is x too.`)).toEqual([
      "q? / ",
      "It is x.\nr? / ",
      "6 maybe_explanation",
      "13 no_answer",
    ]);
  });

  test("in GIFT, an explanation is not made a part of the sentence", () => {
    expect(
      outline("q? {T}\nExplanation: Because.\n\nr? {F}\nIt is not.\n\nIt {=is} so\nand more."),
    ).toEqual(["q? / Because.", "r? / ", "It _____ so\nand more. / ", "5 unused_text"]);
  });

  test("a description stays with the question after it, and a broken question is none", () => {
    const file = readQuestions("Take d = 4.\n\nq {T}\n\nr?\n=a\n~b\n\n::end::Well done.");
    expect(file.questions).toMatchObject([
      { textsBefore: ["Take d = 4."], textsAfter: ["Well done."] },
    ]);
    expect(problemsOf(file)).toEqual(["5 no_braces"]);
    expect(summaryOf("Only prose, with {no\nquestion}.")).toEqual(["1 unmarked_answer"]);
  });

  test("whatever is put in, each word of it is used or reported", () => {
    const FILES = [
      ["q?", "A) x", "B) y", "ANSWER: A", "", "r?", "A) x", "B) y", "ANSWER: B"],
      ["q? {", "=x", "~y", "}", "", "r? {T}", "s? {#3}"],
      ["Question;A;B;Answer", "q;x;y;A", "r;;;3"],
    ];
    const intruder = fc.constantFrom(
      "zebra",
      "zebra.",
      "\nzebra\n",
      "Comment: zebra",
      "  zebra",
      ";;;;zebra",
      ";zebra",
    );
    fc.assert(
      fc.property(fc.constantFrom(...FILES), fc.nat(9), intruder, (lines, at, text) => {
        const file = readQuestions(lines.toSpliced(at, 0, text).join("\n"));
        expect(JSON.stringify(file).includes("zebra") || file.problems.length > 0).toBe(true);
      }),
      { numRuns: 1000 },
    );
  });
});

test("code keeps its indentation, and its question the id that it was released with", () => {
  const code = "for i in range(3):\n    print(i)";
  const released = JSON.parse(dataFile("released/question-ids.json")).files;
  expect(only(`  What? <pre>${code}\n\n// end</pre> {T}`.replaceAll("\n", "\n  ")).stem).toContain(
    `${code}\n\n// end`,
  );
  expect(only(`What?\n${code}\nA) x\nB) y\nANSWER: A`).stem).toBe(`What?\n${code}`);
  for (const [text, ids] of Object.entries(released))
    expect(
      readQuestions(text).questions.map(({ id }) => id),
      text,
    ).toEqual(ids);
});

test("\\* is a star, and * anything", () => {
  const accepted = (answer) =>
    ["2*i", "2 * i", "2+i", "2\\*i"].map((text) => isCorrect(only(`q {=${answer}}`), { text }));
  expect(accepted("2\\*i")).toEqual([true, true, false, false]);
  expect(accepted("2\\\\*i")).toEqual([true, true, false, false]);
  expect(accepted("2*i")).toEqual([true, true, true, true]);
});

test.each([
  ["q {=a ~%50%b ~c}", { picks: ["1"] }, 0.5],
  ["q {=a ~%-50%b}", { picks: ["1"] }, 0],
  ["q {~%33.33333%a ~%33.33333%b ~%33.33333%c ~%-100%d}", { picks: ["0", "2"] }, 0.6667],
  ["q {~%50%a ~%50%b ~%-25%c}", { picks: ["0", "2"] }, 0.25],
  ["q {=RoPE =%50%rotary}", { text: "Rotary" }, 0.5],
  ["q {#=3:0 =%25%3:1 ~#no}", { text: "3.5" }, 0.25],
])("weights give partial credit: %s", (text, response, credit) => {
  expect(partialCredit(only(text), { picks: [], text: "", ...response })).toBe(credit);
});

describe("Moodle XML", () => {
  const file = readQuestions(dataFile("questions/bank.xml"));

  test("every supported kind loads with its key, and cloze is named once", () => {
    expect(file.questions.map(({ kind }) => kind)).toEqual([
      "multiple",
      "truefalse",
      "numeric",
      "short",
      "matching",
      "essay",
    ]);
    expect(file.questions.slice(0, 4).map(keyOf)).toEqual([
      ["RoPE", "&#60;s&#62;"],
      [false],
      [10000],
      ["Q"],
    ]);
    expect(file.problems).toMatchObject([{ line: 20, code: "unsupported", found: "cloze" }]);
  });

  test("pictures, descriptions, weights, order and case carry over", () => {
    const [multiple, truefalse, numeric, short, , essay] = file.questions;
    expect(multiple).toMatchObject({ textsBefore: ["<p>Take d = 4.</p>"], keepsOrder: true });
    expect(multiple.stem).toContain('src="data:image/png;base64,iVBORw0KGgo');
    expect([truefalse.ifWrong, essay.model]).toEqual(["Only queries and keys.", "A bag of words."]);
    expect(partialCredit(numeric, { text: "1000" })).toBe(0.5);
    expect(["Q", "q"].map((text) => isCorrect(short, { text }))).toEqual([true, false]);
  });

  test("a cut file names its line, and entities of its own are not expanded", () => {
    expect(summaryOf('\n<quiz>\n<question type="essay">\n<name>')).toEqual(["4 bad_xml"]);
    const essay = '<question type="essay"><questiontext><text>&a;</text></questiontext></question>';
    expect(
      only(`<?xml version="1.0"?><!DOCTYPE quiz [<!ENTITY a "b">]><quiz>${essay}</quiz>`).stem,
    ).toBe("&a;");
  });
});

test("nested tags and stacked accents meet their limits, and the other questions load", () => {
  const nested = (count) => `${"<b>".repeat(count)}x${"</b>".repeat(count)} {T}`;
  expect(summaryOf(`${nested(1000)}\n\n${nested(1001)}`)).toEqual(["true", "3 too_many_tags"]);
  const stacked = (count) => `x${"\u0301\u0316".repeat(count / 2)} {T}`;
  expect(summaryOf(`${stacked(30)}\n\n${stacked(900_000)}`)).toEqual([
    "true",
    "3 too_many_accents",
  ]);
});

test.each([
  ["<s> the cat </s>", true, "&lt;s> the cat &lt;/s>"],
  ["<s>old</s>", false, "<s>old</s>"],
  ["<s>", false, "&lt;s>"],
  ["x<sup>2</sup>,<br>and <B>bold</b>", true, "x<sup>2</sup>,<br>and <B>bold</b>"],
  ["Is <b> or <i> a tag, or <p> one?", true, "Is &lt;b> or &lt;i> a tag, or &lt;p> one?"],
  ["<ul><li>one<li>two</ul>", true, "<ul><li>one<li>two</ul>"],
  ["a<b and <pad>", true, "a&lt;b and &lt;pad>"],
  ["<br>", true, "&lt;br>"],
])("in %j, only HTML that is used as such is markup", (text, typed, escaped) => {
  expect(withStrayTagsAsText(text, typed)).toBe(escaped);
});

test("a text of over 20,000 characters is left out, and a picture in it does not count", () => {
  const quotes = (count) => '"'.repeat(count);
  const picture = `<img src="data:image/png;base64,${"A".repeat(30_000)}">`;
  const file = [
    `${quotes(20_000)} {T}`,
    `${quotes(20_001)} {T}`,
    `Which? {=this ~${quotes(20_001)}}`,
    `Is it? ${picture} {T}`,
  ];
  expect(summaryOf(file.join("\n\n"))).toEqual(["true", "true", "3 too_long", "5 too_long"]);
});

test.each([
  ["=%0%*concat* =%100%*add*", ["added"], ["concatenated, not added"]],
  ["=n!", ["N!", "n !"], ["n"]],
  ["=n", ["n."], ["n!"]],
  ["=10⁴", ["10⁴"], ["104"]],
  ["=104", ["104"], ["10⁴", "10 4"]],
  ["=n-k", ["n - k", "n−k"], ["nk"]],
  ["=a≠b", ["a ≠ b"], ["a=b"]],
  ["=%0%e =é", ["É"], ["e"]],
  ["=auto-atenção =%0%*", ["Auto atencao."], ["atenção"]],
  ["=* add *", ["we add it"], ["padding"]],
  ["#=%0%3:0 =3:1", ["3.5"], ["3"]],
])("{%s} accepts %j and not %j", (answers, right, wrong) => {
  const question = only(`q {${answers}}`);
  expect([...right, ...wrong].filter((text) => isCorrect(question, { text }))).toEqual(right);
});

test.each([
  [String.raw`$$a\\,b$$`, String.raw`$$a\,b$$`],
  [String.raw`$$\\\{x\\\} \= a\\\\b$$`, String.raw`$$\{x\} = a\\b$$`],
  [
    String.raw`$$\begin{matrix}a\\bc\end{matrix}$$`,
    String.raw`$$\begin{matrix}a\\bc\end{matrix}$$`,
  ],
])("the formula %s is read as %s", (written, meant) => {
  const { stem, options } = only(`${written} {=x ~${written}}`);
  expect([stem, options[1].text]).toEqual([meant, meant]);
});

test("equal stems with different keys are remarked on, and copies are not", () => {
  expect(summaryOf("q {=x ~y}\n\nq {~y =x}\n\nQ {~x =y}")).toEqual(["x", "x", "y", "5 same_stem"]);
});

test("Moodle XML's grades, units, hints and combined feedback are used or reported", () => {
  const text = (name, words) => `<${name}><text>${words}</text></${name}>`;
  const question = (type, ...parts) =>
    `<question type="${type}">${text("questiontext", type)}${parts.join("")}</question>`;
  const answer = (fraction, words) =>
    `<answer fraction="${fraction}"><text>${words}</text></answer>`;
  const unit = (name, by) =>
    `<unit><multiplier>${by}</multiplier><unit_name>${name}</unit_name></unit>`;
  const { questions, problems } = readQuestions(
    [
      "<quiz>",
      question(
        "multichoice",
        "<defaultgrade>2.5000000</defaultgrade>",
        answer(100, "x"),
        answer(0, "y"),
        text("correctfeedback", "Your answer is correct."),
        text("incorrectfeedback", "See RoPE."),
        text("hint", "Turn."),
      ),
      question(
        "numerical",
        answer(100, "3"),
        `<units>${unit("deg", 57.3)}${unit("rad", 1)}</units>`,
        text("hint", "Again."),
      ),
      question("essay", "<defaultgrade>0</defaultgrade>"),
      "</quiz>",
    ].join("\n"),
  );
  expect(questions.map(({ stem, weight }) => [stem, weight])).toEqual([
    ["multichoice", 2.5],
    ["numerical (rad)", undefined],
  ]);
  expect(questions[0].options.map(({ feedback }) => feedback)).toEqual([undefined, "See RoPE."]);
  expect(problemsOf({ problems })).toEqual([
    "2 unused_setting",
    "3 unit_unchecked",
    "4 bad_weight",
  ]);
});
