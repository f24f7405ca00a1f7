export default {
  title: "How Transformers know word order",
  contents: "Contents",
  home: "back to the start",
  done: "done",
  everything: "Everything on one page",
  tabs: { lesson: "Lesson", rope: "RoPE" },
  groups: { lesson: "The lesson", rope: "The RoPE path", side: "Side trips", tools: "Tools" },
  sideTrip: "Side trip",
  optional: "Optional",
  rope: {
    title: "RoPE: positions as rotations",
    lead: "The scheme in Llama, Qwen and most models today. See how it works, write it, then break it and repair it. This path follows the lesson, and takes about 40 minutes.",
  },
  ask: "Ask a question",
  present: "Present in class",
  back: "Back to the lesson",
  skipTo: "Skip to:",
  core: { pipeline: "Pipeline", heatmap: "Heatmap", quiz: "Quiz" },
  language: "Language",
  languageName: "English",
  themes: { light: "Use the light theme", dark: "Use the dark theme" },
  tools: {
    checker: {
      title: "Check my table",
      lead: "Implemented positional encoding? Give it your table, and learn whether it is right and, if not, what the bug is.",
    },
    models: {
      title: "Real models",
      lead: "See what GPT-2 and BERT learned in place of sinusoids, and how newer models stretch RoPE.",
    },
    builder: {
      title: "For teachers",
      lead: "Choose figures and questions, and leave with a link, a file or a SCORM package. Nothing is uploaded.",
    },
    class: {
      title: "Class results",
      lead: "See who has done the work, mark it, and take the marks to Moodle. Nothing is uploaded.",
    },
  },
  linkProblems: {
    damaged: "The end of this link is cut or damaged, so its long text could not be opened.",
    newer: "This link was made by a newer version. Some of its settings may not apply.",
    tooLong:
      "Your text is too long for a link. This tab keeps it, but the address has only the other settings.",
    unsaved: "A part of this page did not load, so the address does not keep your long text yet.",
    workLost:
      "Some of your work in this tab could not be brought back: a long text, a table or the lab's earlier runs.",
    workRefused:
      "This browser would not store your long text, table or earlier runs. They last only until you reload or leave this page.",
    unknownFigure: "This link asks for a figure that does not exist.",
  },
};
