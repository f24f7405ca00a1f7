import { html, nothing, type TemplateResult } from "lit";
import type { Store } from "../../quiz/progress-store.ts";
import { button } from "../../ui/controls/buttons.ts";
import { exportButtons, fileNamed } from "../../ui/controls/exports.ts";
import { EngineError } from "../../wasm/errors.ts";
import type { Handing } from "./hand-in-file.ts";
import { nameField } from "./student.ts";

interface HandInPanel extends Omit<Handing, "progress" | "backstage"> {
  store: Store;
  backstage(): Element;
  /** Ends the attempt in the course platform, and then saves the file. */
  close(): void;
  needName(): void;
}

/** Handing in always gives the file. In a course platform it ends the attempt first. */
export function handInPanel(panel: HandInPanel): TemplateResult {
  const { locale, store, student, title } = panel;
  const { assignment: text, quiz } = locale.text;
  const { grading } = store;
  const isClosed = grading?.closedBy === "handedIn" || grading?.closedBy === "review";
  const isOpen = grading && !grading.closedBy;
  const make = async () => {
    const { handInFile } = await import("./hand-in-file.ts").catch(() => {
      throw new EngineError({ code: "part_missing" });
    });
    const progress = grading?.recorded ?? store.progress;
    return handInFile({ ...panel, progress, backstage: panel.backstage() });
  };
  const file = {
    label: isClosed ? text.saveCopy : quiz.handIn,
    fileName: fileNamed(`${student.name.slice(0, 40)} ${title}`, "html"),
    make,
  };
  const action = isOpen ? panel.close : !grading && !student.name && panel.needName;
  return html`<div class="hand-in stack tight">
    ${isClosed ? nothing : html`<p class="note">${text.handIn[grading ? "platform" : "file"]}</p>`}
    ${grading?.student.name ? nothing : nameField(locale, store)}
    ${action ? html`<div class="buttons">${button(quiz.handIn, action)}</div>` : exportButtons(locale, [file])}
  </div>`;
}
