export default {
  title: "Quiz",
  seed: "Seed for the order of options",
  questions: "Question",
  summary: "Summary",
  way: "How to answer",
  byChoice: "Multiple choice",
  inOwnWords: "In my own words",
  check: "Check",
  compare: "Compare with a model answer",
  skip: "Skip",
  next: "Next question",
  seeSummary: "See the summary",
  tryAgain: "Try again",
  rewrite: "Rewrite",
  writeHere: "Say it in your own words…",
  model: "A model answer",
  keyPoints: "Tick the points that your answer made",
  incomplete: { single: "Pick an option first.", essay: "Write your answer first." },
  marks: { right: "✓ Right.", wrong: "✗ Your answer." },
  verdicts: { right: "That's right.", wrong: "Not quite." },
  scoreSoFar: "So far: {right} of {answered} right at the first attempt.",
  score: "Score: {right} of {total}",
  scoreRule: "The score counts first attempts.",
  unanswered: {
    one: "{count} question is still unanswered.",
    other: "{count} questions are still unanswered.",
  },
  selfChecked:
    "In your own words, apart from the score: you ticked {ticked} of {points} key points.",
  retryMissed: { one: "Retry the missed question", other: "Retry the {count} missed questions" },
  eraseQuestion: "Erase all your answers and start over?",
  erase: "Erase my answers",
  keep: "Keep them",
  troubles: {
    damaged:
      "Your saved progress is damaged. It has been left as it is, and new answers are not being saved.",
    newer:
      "Your progress was saved by a newer version. It has been left as it is, and new answers are not being saved.",
    unavailable:
      "This page cannot save anything in your browser, so your answers last only until you close or reload it.",
  },
  startAfresh: "Set it aside and start saving again",
};
