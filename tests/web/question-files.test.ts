import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { contents } from "../../web/content/index.ts";
import { writeGift } from "../../web/features/classroom/question-files/write-gift.ts";
import { isCorrect } from "../../web/features/quiz/grading.ts";
import { readQuestions } from "../../web/library.ts";
import { csvHeader, csvLines } from "../../web/support/files/csv.ts";
import { dataFile } from "./helpers.ts";

const read = (text) => readQuestions(new TextEncoder().encode(text));
const only = (text) => {
  const { questions, problems } = read(text);
  expect([questions.length, problems]).toEqual([1, []]);
  return questions[0];
};
const faults = ({ problems }) => problems.map(({ line, code }) => `${line} ${code}`);
const outline = ({ stem, options }) => [
  stem,
  options.map(({ text, correct }) => (correct ? `*${text}` : text)).join("|"),
];
const accepts = (question, text) => isCorrect(question, { picks: [], text });

describe("the teacher's three files", () => {
  test.each(["gift.txt", "aiken.txt", "csv"])("%s holds the same three questions", (ending) => {
    expect(
      readQuestions(dataFile(`questions/professora.${ending}`))
        .questions.slice(0, 3)
        .map(outline),
    ).toEqual([
      [
        "Responda: o vetor de posição é…",
        "*somado ao embedding|concatenado ao embedding|multiplicado pelo embedding",
      ],
      [
        "Se d=512, qual par de dimensões oscila mais rápido?",
        "*O primeiro|O último|Todos são iguais",
      ],
      ["Que codificação o BERT usa?", "Senoidal|*Aprendida|RoPE"],
    ]);
  });

  test("the GIFT file adds three more, and a broken one on line 28", () => {
    const { questions, problems } = readQuestions(dataFile("questions/professora.gift.txt"));
    expect(questions.slice(3)).toMatchObject([
      { kind: "truefalse", answer: true },
      {
        stem: "Quanto vale \\(\\sin(3)\\), em radianos?",
        answers: [{ value: 0.14, tolerance: 0.01 }],
      },
      { answers: [{ value: 1e-4, tolerance: 1e-5 }] },
    ]);
    expect(problems).toEqual([
      { line: 28, code: "open_brace", message: "A { is never closed by a }." },
    ]);
  });
});

test.each([
  ["UTF-8 with a mark", (text) => Buffer.from(`\ufeff${text}`)],
  ["UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
  ["big-endian UTF-16 with no mark", (text) => Buffer.from(text, "utf16le").swap16()],
  ["Windows-1252", (text) => Buffer.from(text.replace("“", "\x93").replace("”", "\x94"), "latin1")],
  [
    "a fenced copy with no-break spaces",
    (text) => Buffer.from(`\`\`\`csv\n${text.replaceAll(" ", "\u00a0")}\`\`\``),
  ],
  ["old Mac line ends", (text) => Buffer.from(text.replaceAll("\n", "\r"))],
  ["decomposed accents", (text) => Buffer.from(text.normalize("NFD"))],
])("%s reads like a clean file", (_, save) => {
  for (const text of [
    "Questão\tA\tB\tGABARITO\n“É”?\tsim\tnão\tb\n",
    "“É”?\nA) sim\nB) não\nANSWER: B\n",
    "“É”? {\n~sim\n=não\n}\n",
  ]) {
    expect(readQuestions(save(text)).questions.map(outline)).toEqual([["“É”?", "sim|*não"]]);
  }
});

describe("GIFT", () => {
  test("escapes, formats, gaps and weights", () => {
    expect(
      only(String.raw`::t::[markdown]a\: **b** \{c\} \\n\n {=x\=1 ~y\#2#no ####why} end`),
    ).toMatchObject({
      stem: "a: <b>b</b> {c} \\n\n _____ end",
      options: [
        { text: "x=1", correct: true },
        { text: "y#2", feedback: "no" },
      ],
      feedback: "why",
    });
    expect(outline(only("q {~%50%a ~%-100%b ~%50%c}"))).toEqual(["q", "*a|b|*c"]);
    expect(only("q {FALSO#wrong#right}")).toMatchObject({
      answer: false,
      ifWrong: "wrong",
      ifRight: "right",
    });
    expect(only("q {=a -> 1 =b -> 2 = -> 3}").pairs).toHaveLength(3);
  });

  test("TeX and equals signs need no escaping", () => {
    const question = only(
      String.raw`Is \(\frac{\nu}{2} = 1\)? {` +
        String.raw`
      =d = 512 and \(a^{2}\)

      ~d ~ 4
    }`,
    );
    expect(outline(question)).toEqual([
      String.raw`Is \(\frac{\nu}{2} = 1\)?`,
      String.raw`*d = 512 and \(a^{2}\)|d ~ 4`,
    ]);
    expect(only(String.raw`\\(x^\{2\}\\) {T}`).stem).toBe(String.raw`\(x^{2}\)`);
  });

  test("numbers and short answers", () => {
    expect(["1", "5", "5.1"].map((text) => accepts(only("q {#1..5}"), text))).toEqual([
      true,
      true,
      false,
    ]);
    expect(accepts(only("q {#.5}"), "0,5")).toBe(true);
    expect(["3", "9"].map((text) => accepts(only("q {#3:1~#no}"), text))).toEqual([true, false]);
    expect(
      ["Rotary", "half", "other"].map((text) =>
        accepts(only("q {=rot* =%50%half =%0%*#no}"), text),
      ),
    ).toEqual([true, false, false]);
  });

  test("each broken question has its line and cause, and its neighbours load", () => {
    const file = read(
      "a {T}\nb {F}\n\nc {=x ~y\n\nd {~x ~y}\n\n// note\ne {#abc}\n\n{T}\n\nf {=x} and {=y}\n\ng {T}",
    );
    expect(file.questions.map(({ stem }) => stem)).toEqual(["a", "b", "g"]);
    expect(faults(file)).toEqual([
      "4 open_brace",
      "6 no_right_option",
      "9 bad_number",
      "11 no_stem",
      "13 several_braces",
    ]);
  });
});

test("Aiken: a title, wrapped lines, and broken questions among good ones", () => {
  const file = read(
    "Lista 3\n\nOne?\na)x\n(b) long\nline\nGabarito: letra B\nTwo?\nA. x\nB. y\n\nThree?\nA) x\nC) y\nANSWER: A\nFour?\nA) x\nB) y\nANSWER: D",
  );
  expect(file.questions.map(outline)).toEqual([["One?", "x|*long line"]]);
  expect(faults(file)).toEqual([
    "1 maybe_title",
    "8 no_answer",
    "12 option_order",
    "16 unknown_option",
  ]);
});

test("a sheet: quoted lines, a stray quote and a surplus cell", () => {
  const file = read(
    'sep=,\nQuestion,Option 1,Option 2,Correct Answer\n"a\nb",x,"y, z",2\n"open,x,y,A\nc,x,y,x\nd,x,y,z,A\n,,,\ne,x,y,',
  );
  expect(file.questions.map(outline)).toEqual([
    ["a\nb", "x|*y, z"],
    ["c", "*x|y"],
  ]);
  expect(faults(file)).toEqual(["5 open_quote", "7 extra_cells", "9 no_answer"]);
});

describe.each([
  ["en", "."],
  ["pt-BR", ","],
])("in %s", (language, decimal) => {
  const { questions, strings } = contents[language];

  test("the CSV template reads back as one question of each kind that it can hold", () => {
    const [header, ...rows] = strings.questionFiles.template;
    const file = read(csvHeader(header, decimal) + csvLines(rows, decimal));
    expect([file.questions.map(({ kind }) => kind), file.problems]).toEqual([
      ["single", "multiple", "truefalse", "numeric", "short", "essay"],
      [],
    ]);
  });

  test("the built-in bank reads back from GIFT the same", () => {
    const essence = (list) =>
      JSON.parse(
        JSON.stringify(list, (key, value) =>
          /^(id|chapter|link|twin|keyPoints|decimals|explainedBy|optionsExplainedBy)$/.test(key)
            ? undefined
            : value,
        ),
      );
    // GIFT can only say "several are right" by weights, which then give partial credit.
    const weighted = questions.map((question) => {
      if (question.kind !== "multiple") return question;
      const share = 1 / question.options.filter(({ correct }) => correct).length;
      const options = question.options.map((each) => ({
        ...each,
        credit: each.correct ? share : -1,
      }));
      return { ...question, options };
    });
    const file = read(writeGift(questions));
    expect([essence(file.questions), file.problems]).toEqual([essence(weighted), []]);
  });
});

test("an id follows a question's content, and copies get their own", () => {
  const [first, copy, other] = read("a {=x ~y}\n\na {=x#well done ~y}\n\na {~x =y}").questions.map(
    ({ id }) => id,
  );
  expect([copy, other === first]).toEqual([`${first}-2`, false]);
});

test("limits, and files that are not text", () => {
  expect(read("q {T}\n\n".repeat(5000)).questions).toHaveLength(5000);
  expect(faults(read("q {T}\n\n".repeat(5001)))).toEqual(["10001 too_many"]);
  expect(faults(readQuestions(new Uint8Array(2 ** 21 + 1)))).toEqual(["1 too_large"]);
  expect(
    faults(readQuestions(Buffer.from("PK\x03\x04\x14\x00\x06\x00\x08\x00\x00\x00!word"))),
  ).toEqual(["1 not_text"]);
  expect(faults(read(" \n"))).toEqual(["1 unknown_format"]);
});

test("no input crashes a reader, or gives a question that cannot be answered", {
  tags: ["full"],
}, () => {
  const pieces = [
    ...'{}=~#:%\\";,\n\n ',
    "\\(",
    "\\)",
    "->",
    "::",
    "####",
    "A) x\n",
    "B) y\n",
    "ANSWER: A\n",
    "Question;A;B;Answer\n",
    "$$",
    "<pre>",
    "</pre>",
    "Explanation: z\n",
    "1",
    "T",
    "q",
  ];
  const texts = fc
    .array(fc.constantFrom(...pieces), { maxLength: 40, size: "max" })
    .map((parts) => parts.join(""));
  fc.assert(
    fc.property(fc.oneof(texts, texts, fc.uint8Array()), (input) => {
      const { questions, problems } = readQuestions(input);
      expect(questions.length + problems.length).toBeGreaterThan(0);
      for (const { stem, options, answers } of questions)
        expect(stem && ((options ?? answers)?.some(({ correct }) => correct) ?? true)).toBe(true);
      for (const { line, message } of problems) expect(line >= 1 && message.length > 0).toBe(true);
    }),
    { numRuns: 20_000 },
  );
});

// Work that grew with the square of these sizes would run for hours, and so time out.
test.each([
  "\\(",
  "{",
  "{ ",
  " ",
  "\n",
  '"',
  '"\n',
  "=",
  "\r",
  "1",
  "<a ",
  "A) x\n",
  "x\n",
  "::",
  "$$",
  "<pre>\n",
  "<code>",
  "~ ",
  "\u0301\u0316",
  "<b>",
  ",",
  "a, ",
])("2 MB of %j does not hang a reader", { tags: ["full"] }, (piece) => {
  for (const opening of [
    "q {T}\n\nq {",
    "Question,Answer\n",
    "q\nA) x\nB) y\nANSWER: A\n",
    "q\nA) x\nB) y\nANSWER: ",
    "Question;A;B;Answer\nq;x;y;",
    "<quiz>",
  ]) {
    const { questions, problems } = readQuestions(opening + piece.repeat(2_000_000 / piece.length));
    expect(questions.length + problems.length).toBeGreaterThan(0);
  }
});
