/** The English files give the shape that every language must have. */
export interface Strings {
  common: typeof import("./en/strings/common.ts").default;
  problems: typeof import("./en/strings/problems.ts").default;
  schemes: typeof import("./en/strings/schemes.ts").default;
  lesson: typeof import("./en/strings/lesson.ts").default;
  pipeline: typeof import("./en/strings/pipeline.ts").default;
  order: typeof import("./en/strings/order.ts").default;
  heatmap: typeof import("./en/strings/heatmap.ts").default;
  lab: typeof import("./en/strings/lab.ts").default;
  samples: typeof import("./en/strings/samples.ts").default;
  words: typeof import("./en/strings/words.ts").default;
  parallel: typeof import("./en/strings/parallel.ts").default;
  attempts: typeof import("./en/strings/attempts.ts").default;
  waves: typeof import("./en/strings/waves.ts").default;
  worked: typeof import("./en/strings/worked.ts").default;
  distance: typeof import("./en/strings/distance.ts").default;
  rotary: typeof import("./en/strings/rotary.ts").default;
  practice: typeof import("./en/strings/practice.ts").default;
  builder: typeof import("./en/strings/builder.ts").default;
  questionFiles: typeof import("./en/strings/questionFiles.ts").default;
  command: typeof import("./en/strings/command.ts").default;
  checker: typeof import("./en/strings/checker.ts").default;
  models: typeof import("./en/strings/models.ts").default;
  quiz: typeof import("./en/strings/quiz.ts").default;
}
