import { html, nothing, type TemplateResult } from "lit";
import { languages, outline } from "../../../content/index.ts";
import { languageFor } from "../../../content/languages.ts";
import { type Locale, localeFor } from "../../../content/locale.ts";
import { EngineError } from "../../../engine/wasm/errors.ts";
import { writeLink } from "../../../runtime/host/link.ts";
import { wholeScript } from "../../../runtime/parts/own-script.ts";
import { csvHeader, csvLines } from "../../../support/files/csv.ts";
import { copyable } from "../../../ui/controls/copyable.ts";
import { exportButtons, fileNamed } from "../../../ui/controls/exports.ts";
import { notice } from "../../../ui/controls/messages.ts";
import { splashOf } from "../../../ui/frame/splash.ts";
import { textPart } from "../../../ui/loading/text-parts.ts";
import { PYTHON_BYTES } from "../../checker/python/pieces.ts";
import { titleOfAssignment } from "../../quiz/assigned.ts";
import { teachersQuestions } from "../../quiz/teachers-questions.ts";
import { pageHtml, scormZip } from "../course-files.ts";
import { writeGift } from "../question-files/write-gift.ts";
import { MOST_SCORM_QUESTIONS } from "../scorm/suspend-data.ts";
import {
  addressOf,
  courseOf,
  figuresShown,
  frameSnippet,
  hasQuiz,
  linkOf,
  needsPython,
} from "./course.ts";
import type { Values } from "./settings.ts";

export const studentsLanguage = (locale: Locale, { language }: Values): string =>
  languageFor(language, locale.tag);

const titleFor = (locale: Locale, values: Values) =>
  titleOfAssignment(outline.languages[studentsLanguage(locale, values)]?.title ?? "", {
    // XML cannot hold these.
    heading: values.heading.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " "),
    assignment: hasQuiz(values) ? values.assignment : "",
  });

async function giftOf(language: string): Promise<Blob> {
  await textPart(language, "rest")
    .load()
    .catch(() => {
      throw new EngineError({ code: "part_missing" });
    });
  return new Blob([writeGift(localeFor(language).content.questions)], { type: "text/plain" });
}

export function links(locale: Locale, values: Values): TemplateResult {
  const text = locale.text.builder;
  const address = addressOf(values.address);
  const written = writeLink(address ?? new URL("about:blank"), linkOf(locale, values));
  if (written.problem) return notice(text.tooLong);
  if (!address)
    return values.address.trim()
      ? notice(text.badAddress)
      : html`<p class="note">${text.needsAddress}</p>`;
  const snippet = frameSnippet(written.url, titleFor(locale, { ...values, assignment: "" }));
  return html`<p class="label">${text.link}</p>${copyable(locale, text.link, written.url.href)}
    <p class="label">${text.snippet}</p>${copyable(locale, text.snippet, snippet)}`;
}

/** What to set in Moodle's form, whose defaults are made for practice. */
function checklist(locale: Locale, { feedback }: Values): TemplateResult {
  const { title, items, only } = locale.text.builder.moodle;
  const listed = [...Object.values(items), only[feedback]];
  return html`<div class="stack tight"><p class="label">${title}</p>
    <ul class="listed">${listed.map((item) => html`<li>${item}</li>`)}</ul></div>`;
}

/** The part with the workbench's editor, which a package needs only with Python. */
const EDITOR = "codemirror.heavy";

async function pythonPieces(): Promise<string[]> {
  const { downloadPython } = await import("../../checker/python/download.ts").catch(() => {
    throw new EngineError({ code: "part_missing" });
  });
  return (await downloadPython()).pieces;
}

export function packages(locale: Locale, values: Values): TemplateResult {
  const text = locale.text.builder;
  const [title, course] = [titleFor(locale, values), courseOf(locale, values)];
  const fitsScorm =
    teachersQuestions(course.figures.quiz?.questions ?? "").questions.length <=
    MOST_SCORM_QUESTIONS;
  const hasPython = needsPython(values);
  const aboutPython = hasPython
    ? locale.fill(text.python.included, { size: locale.bytes(PYTHON_BYTES) })
    : figuresShown(values).includes("workbench") && text.python.leftOut;
  async function contents() {
    const [source, python] = await Promise.all([
      wholeScript(hasPython ? [EDITOR] : []),
      hasPython ? pythonPieces() : undefined,
    ]);
    await Promise.all(languages.map((language) => textPart(language, "opening").load()));
    return { splash: splashOf(), course, source, python };
  }
  const page = async () =>
    new Blob([pageHtml({ ...(await contents()), title })], { type: "text/html" });
  const zip = async () =>
    new Blob([scormZip(await contents(), title)], { type: "application/zip" });
  return html`${exportButtons(locale, [
    ...(fitsScorm
      ? [{ label: text.scorm, fileName: fileNamed(`${title} scorm`, "zip"), make: zip }]
      : []),
    { label: text.file, fileName: fileNamed(title, "html"), make: page },
  ])}
  ${fitsScorm ? nothing : notice(locale.fill(text.tooManyForScorm, { count: MOST_SCORM_QUESTIONS }))}
  <p class="note">${text.filesNote}</p>
  ${aboutPython ? html`<p class="note">${aboutPython}</p>` : nothing}
  ${fitsScorm && hasQuiz(values) ? checklist(locale, values) : nothing}`;
}

export function questionFiles(locale: Locale, values: Values): TemplateResult {
  const text = locale.text.builder;
  const [header = [], ...rows] = locale.text.questionFiles.template;
  const template = () =>
    new Blob([csvHeader(header, locale.decimal), csvLines(rows, locale.decimal)], {
      type: "text/csv",
    });
  const gift = () => giftOf(studentsLanguage(locale, values));
  return exportButtons(locale, [
    { label: text.template, fileName: text.templateFile, make: template },
    { label: text.gift, fileName: "posenc.gift.txt", make: gift },
  ]);
}
