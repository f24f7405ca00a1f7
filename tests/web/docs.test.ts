import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { fromRoot } from "../../scripts/support/paths.mjs";
import { readProgress } from "../../web/features/quiz/work/saved-progress.ts";
import { readQuestions } from "../../web/library.ts";
import { snippetsOf } from "../snippets.ts";

const pages = [
  "README.md",
  ...readdirSync(fromRoot("docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const textOf = (page) => readFileSync(fromRoot(page), "utf8");

test("the docs' links and paths lead somewhere, and the README lists every page", () => {
  const targets = pages.flatMap((page) => [
    ...[...textOf(page).matchAll(/\]\((?!http)([^)#]+)/g)].map(([, link]) =>
      join(dirname(page), link),
    ),
    ...[...textOf(page).matchAll(/`((?:core|web|tests|scripts)\/[a-z_./-]+)`/g)].map(
      ([, path]) => path,
    ),
  ]);
  expect(targets.filter((path) => !existsSync(fromRoot(path)))).toEqual([]);
  for (const page of pages.slice(1)) expect(textOf("README.md")).toContain(`(${page})`);
});

test("the sample of saved progress can be read", () => {
  const [sample] = snippetsOf("formats", "json");
  expect(readProgress(sample).get("why-positions").picks).toEqual(["speed"]);
});

test.each(["teachers", "professores"])(
  "the sample questions in %s.md load as their kinds",
  (page) => {
    const rows = textOf(`docs/${page}.md`)
      .split("\n")
      .map((line) => line.split(/(?<!\\)\|/).slice(1, -1))
      .filter((cells) => cells.length === 7 && cells[0] !== "---");
    const sheet = rows.map((cells) => cells.join("\t").replaceAll("\\|", "|")).join("\n");
    const { questions, problems } = readQuestions(sheet);
    expect(problems).toEqual([]);
    expect(questions.map(({ kind }) => kind)).toEqual([
      "single",
      "multiple",
      "truefalse",
      "numeric",
      "short",
      "essay",
    ]);
  },
);
