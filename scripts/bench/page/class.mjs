import { randomBytes } from "node:crypto";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { importSource } from "../../build/bundle.mjs";
import { under } from "../measure.mjs";
import { inChromium, LAPTOP } from "./visit.mjs";

const STUDENTS = 300;
/** Pictures of charts make up most of a hand-in. */
const CHART_BYTES = 150_000;

/** @param {string} path */
const exportsOf = async (path) => /** @type {Record<string, any>} */ (await importSource(path));

/**
 * Each student has missed a third of the lesson's questions, and written the essays.
 * @param {string} folder
 */
async function writeHandIns(folder) {
  const { writeHandIn } = await exportsOf("web/features/classroom/hand-in.ts");
  /** @type {import("../../../web/features/quiz/questions.ts").Question[]} */
  const questions = (await exportsOf("web/content/index.ts")).contents.en.questions;
  const page = `<img src="data:image/png;base64,${randomBytes(CHART_BYTES).toString("base64")}">`;
  const written = Array.from({ length: STUDENTS }, async (_, student) => {
    const answers = questions.map((question, at) => {
      const { id, kind, chapter, stem } = question;
      const first = (student + at) % 3 > 0;
      const picks = "options" in question ? [question.options.at(-1)?.id] : ["0"];
      const text = kind === "essay" ? stem.repeat(10) : `${student}`;
      return { id, kind, chapter, stem, picks, text, first, correct: first };
    });
    const handIn = {
      ...{ title: "", language: "en", time: "", score: { points: 0, total: 0 } },
      ...{ student: { name: `Student ${student}` }, answers, experiments: [], implementations: [] },
    };
    const path = join(folder, `${student}.html`);
    await writeFile(path, writeHandIn(handIn, page));
    return path;
  });
  return Promise.all(written);
}

export const benchClass = inChromium((visit) =>
  visit(LAPTOP, async ({ page, go }) => {
    const folder = await mkdtemp(join(tmpdir(), "posenc-class-"));
    try {
      const files = await writeHandIns(folder);
      await go("view=class");
      const picker = page.locator("posenc-class input[type=file]");
      await picker.waitFor({ state: "attached" });
      const began = performance.now();
      await picker.setInputFiles(files);
      await page.getByText(`${STUDENTS} files read · ${STUDENTS} students`).waitFor();
      const seconds = (performance.now() - began) / 1000;
      return [under(`Opening ${STUDENTS} hand-ins of over 200 KB each`, seconds, 5, " s")];
    } finally {
      await rm(folder, { recursive: true });
    }
  }),
);
