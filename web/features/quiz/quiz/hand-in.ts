import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Locale } from "../../../content/locale.ts";
import { EngineError } from "../../../engine/wasm/errors.ts";
import { button } from "../../../ui/controls/buttons.ts";
import { exportButtons, fileNamed } from "../../../ui/controls/exports.ts";
import { notice } from "../../../ui/controls/messages.ts";
import { answerTo, isElsewhere } from "../progress.ts";
import { STUDENT } from "../work/assignments.ts";
import type { Store } from "../work/store.ts";
import type { Handing } from "./hand-in-file.ts";

interface HandInPanel extends Omit<Handing, "progress"> {
  store: Store;
  /** Ends the attempt in the course platform, and then saves the file. */
  close(): void;
  needName(): void;
}

function nameField(locale: Locale, store: Store): TemplateResult {
  const { text = "", picks = [] } = store.progress.get(STUDENT) ?? {};
  const type = ({ target }: Event) =>
    store.change((progress) =>
      new Map(progress).set(STUDENT, { picks, text: (target as HTMLInputElement).value }),
    );
  return html`<div class="control">
    <label for="student">${locale.text.assignment.name}</label>
    <input id="student" type="text" autocomplete="off" maxlength="200" dir="auto" .value=${live(text)} @input=${type} />
  </div>`;
}

/** Handing in always gives the file. In a course platform it ends the attempt first. */
export function handInPanel(panel: HandInPanel): TemplateResult {
  const { locale, store, student, title } = panel;
  const { assignment: text, quiz } = locale.text;
  const { grading } = store;
  const isClosed = grading?.closedBy === "handedIn" || grading?.closedBy === "review";
  const isOpen = grading && !grading.closedBy;
  const progress = grading?.recorded ?? store.progress;
  const count = panel.questions.filter((each) =>
    isElsewhere(each, answerTo(progress, each)),
  ).length;
  const make = async () => {
    const { handInFile } = await import("./hand-in-file.ts").catch(() => {
      throw new EngineError({ code: "part_missing" });
    });
    return handInFile({ ...panel, progress });
  };
  const file = {
    label: isClosed ? text.saveCopy : quiz.handIn,
    fileName: fileNamed(`${student.name.slice(0, 40)} ${title}`, "html"),
    make,
  };
  const action = isOpen ? panel.close : !grading && !student.name && panel.needName;
  return html`<div class="hand-in stack tight">
    ${count > 0 ? notice(locale.fill(text.lacksTexts, { count })) : nothing}
    ${isClosed ? nothing : html`<p class="note">${text.handIn[grading ? "platform" : "file"]}</p>`}
    ${grading?.student.name ? nothing : nameField(locale, store)}
    ${action ? html`<div class="buttons">${button(quiz.handIn, action)}</div>` : exportButtons(locale, [file])}
  </div>`;
}
