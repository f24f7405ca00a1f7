import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Locale } from "../../../content/locale.ts";
import { EngineError } from "../../../engine/wasm/errors.ts";
import { button } from "../../../ui/controls/buttons.ts";
import { exportButtons, fileNamed } from "../../../ui/controls/exports.ts";
import { notice } from "../../../ui/controls/messages.ts";
import type { Feedback, Stage } from "../feedback.ts";
import { answerTo, isElsewhere } from "../progress.ts";
import { STUDENT } from "../work/assignments.ts";
import { HANDED_IN, handedIn } from "../work/handed-in.ts";
import type { Store } from "../work/store.ts";
import type { Handing } from "./hand-in-file.ts";

export type Bar = "preview" | "review" | "slide" | "disconnected";

/**
 * Why a graded quiz cannot be handed in here. Where a hand-in would not count, it would be a way
 * to see the key: in a preview, on a slide, and in a package that is opened outside its platform.
 */
export function barOf({ grading, problem }: Store, isOnSlide: boolean): Bar | undefined {
  if (grading?.closedBy === "preview" || grading?.closedBy === "review") return grading.closedBy;
  if (isOnSlide) return "slide";
  return problem === "disconnected" ? problem : undefined;
}

interface Standing {
  locale: Locale;
  store: Store;
  stage?: Stage;
  feedback: Feedback;
  isBarred: boolean;
  isSummary: boolean;
  /** Goes to the summary. It is given once every question has an answer. */
  toHandIn?: () => void;
}

/** Whether a graded quiz has been handed in, and what follows from that. */
export function standing(view: Standing): TemplateResult {
  const { locale, store, stage, toHandIn } = view;
  const text = locale.text.quiz.graded;
  if (!handedIn(store.progress) && view.isBarred) return html`<p class="note">${text.barred}</p>`;
  const outcome = text.outcome[view.feedback === "never" ? "never" : "later"];
  if (stage !== "open") {
    const isUnsent = store.grading?.awaitsReceipt;
    return html`<p role="status"><b>${isUnsent ? text.sending : text.handedIn}</b> ${stage === "closed" && !isUnsent ? outcome : nothing}</p>`;
  }
  if (view.isSummary) return html`${notice(text.notHandedIn)}<p>${text.rule} ${outcome}</p>`;
  if (!toHandIn) return html`<p class="note">${text.rule} ${outcome}</p>`;
  return html`<div class="notice stack tight" role="status"><p>${text.allAnswered}</p>
    <div class="buttons">${button(text.toHandIn, toHandIn)}</div></div>`;
}

interface HandInPanel extends Omit<Handing, "progress" | "isSealed" | "handedInAt"> {
  store: Store;
  stage?: Stage;
  /** Ends the attempt in the course platform, or closes a graded quiz, and then saves the file. */
  close(): void;
  needName(): void;
  /** The student tried to hand in with no name. */
  lacksName: boolean;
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
  const { locale, store, student, title, stage } = panel;
  const { assignment: text, quiz } = locale.text;
  const { grading } = store;
  const isClosed = stage
    ? stage !== "open"
    : grading?.closedBy === "handedIn" || grading?.closedBy === "review";
  const isOpen = stage ? !isClosed : grading && !grading.closedBy;
  const progress = grading?.recorded ?? handedIn(store.progress) ?? store.progress;
  const handedInAt = store.progress.get(HANDED_IN)?.at;
  const count = panel.questions.filter((each) =>
    isElsewhere(each, answerTo(progress, each)),
  ).length;
  const make = async () => {
    const { handInFile } = await import("./hand-in-file.ts").catch(() => {
      throw new EngineError({ code: "part_missing" });
    });
    return handInFile({ ...panel, progress, handedInAt, isSealed: stage === "closed" });
  };
  const file = {
    label: isClosed ? text.saveCopy : quiz.handIn,
    fileName: fileNamed(`${student.name.slice(0, 40)} ${title}`, "html"),
    make,
  };
  const action = !grading && !student.name ? panel.needName : isOpen && panel.close;
  const note = isClosed
    ? !grading && quiz.graded.upload
    : !(stage && grading) && text.handIn[grading ? "platform" : "file"];
  return html`<div class="hand-in stack tight">
    ${count > 0 ? notice(locale.fill(text.lacksTexts, { count })) : nothing}
    ${note ? html`<p class=${isClosed ? "graded" : "note"}>${note}</p>` : nothing}
    ${grading?.student.name || (stage && isClosed && student.name) ? nothing : nameField(locale, store)}
    ${action ? html`<div class="buttons">${button(quiz.handIn, action, stage ? "primary" : "")}</div>` : exportButtons(locale, [file])}
  </div>
  <p class="problem" role="status">${panel.lacksName ? text.needName : nothing}</p>`;
}
