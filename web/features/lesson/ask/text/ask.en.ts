export default {
  shortName: "Ask",
  title: "Questions and answers",
  question: "Your question",
  answer: "The id of an answer to open",
  found: { one: "{count} result.", other: "{count} results." },
  none: "There is no answer for that here. These answers are about how Transformers know word order. If your question is too, try other words.",
  unknown: "This link names an answer that does not exist.",
  common: "Often asked",
  kinds: { chapter: "chapter", term: "glossary", figure: "figure" },
  source: "Source:",
  seeFigure: "See it in the figure",
  goThere: "Go there",
  privacy:
    "This searches written answers. Nothing is generated, and what you type stays on your device.",
};
