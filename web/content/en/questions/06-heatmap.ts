import type { Question } from "../../../features/quiz/questions.ts";

export default [
  {
    id: "fastest",
    chapter: "heatmap",
    kind: "single",
    stem: "Which dimensions change fastest from one position to the next?",
    options: [
      {
        id: "first",
        correct: true,
        text: "The first ones, 0 and 1.",
        feedback: "Pair 0 divides the position by 1, so it turns a whole radian at each step.",
      },
      {
        id: "last",
        text: "The last ones.",
        feedback: "A larger i means a larger divisor, and so a slower wave.",
      },
      {
        id: "even",
        text: "The even ones, which hold the sines.",
        feedback: "A sine and its cosine turn at the same speed.",
      },
      {
        id: "all",
        text: "All of them change at the same speed.",
        feedback: "Then the table would repeat after about six positions.",
      },
    ],
    link: { figure: "heatmap", settings: { column: 0 } },
  },
  {
    id: "layout-bug",
    chapter: "heatmap",
    kind: "truefalse",
    stem: "Putting all the sines first and all the cosines after them is a bug.",
    answer: false,
    feedback:
      "It only reorders the dimensions, and real models do it. A model must just be used with the layout it was trained with.",
    link: { figure: "heatmap", settings: { layout: "split" } },
  },
] satisfies Question[];
