import { html, nothing, type TemplateResult } from "lit";
import type { Locale } from "../../../content/locale.ts";
import type { Engine } from "../../../engine/engine.ts";
import { button } from "../../../ui/controls/buttons.ts";
import { filesPicker } from "../../../ui/controls/file-picker.ts";
import { notice } from "../../../ui/controls/messages.ts";
import { analysisProgress } from "../../../ui/controls/waiting.ts";
import { modelFolder } from "../hub.ts";
import type { LiveModel } from "./live-model.ts";
import { recordingOf } from "./recordings/recordings.ts";

const shortly = (folder: string) => folder.replace(/^https?:\/\/|\/resolve\/main|\/$/g, "");

function folderOf(name: string): string | undefined {
  try {
    return modelFolder(name);
  } catch {
    return undefined;
  }
}

/** The model in use, as a picture names it. */
export const nameOf = (live: LiveModel, name: string): string =>
  live.localName ?? shortly(folderOf(name) ?? name).replace(/^huggingface\.co\//, "");

/** Offers the model itself, and tells how its loading goes. */
export function drawLoader(
  engine: Engine,
  locale: Locale,
  live: LiveModel,
  name: string,
): TemplateResult {
  const text = locale.text.surgery;
  const { stage, session, problem } = live;
  const folder = folderOf(name);
  const bytes = live.bytes ?? recordingOf(name)?.bytes;
  const isBusy = stage !== undefined && stage !== "running";
  const offer = () => {
    if (session) return button(text.close, () => live.close());
    const load = () => void live.load(engine, bytes ?? 1);
    if (folder && live.cached.includes(folder)) return button(text.openKept, load, "primary");
    if (bytes === undefined) return button(text.lookUp, () => void live.lookUp(engine), "primary");
    return button(
      bytes > 0 ? locale.fill(text.download, { size: locale.bytes(bytes) }) : text.downloadUnknown,
      load,
      "primary",
    );
  };
  const network = locale.fill(text.network, { host: shortly(folder ?? "").split("/")[0] ?? "" });
  return html`<div class="stack tight loader">
    <p class="note" role="status">${isBusy ? text.stages[stage] : session ? locale.fill(text.live, { name: nameOf(live, name) }) : folder && network}</p>
    ${isBusy ? analysisProgress(locale, live.share, () => live.cancel()) : html`<div class="buttons">${offer()}</div>`}
    ${problem && !live.triedFiles ? notice(locale.explain(problem)) : nothing}
  </div>`;
}

/** The reader's own files, and the models that the browser keeps. */
export function drawStorage(engine: Engine, locale: Locale, live: LiveModel): TemplateResult {
  const text = locale.text.surgery;
  const kept = (folder: string) =>
    html`<div class="buttons">${button(locale.fill(text.remove, { name: shortly(folder) }), () => void live.remove(folder))}</div>`;
  return html`${filesPicker(text.openFiles, text.filesHint, (files) => void live.openFiles(engine, files))}
    ${live.problem && live.triedFiles ? notice(locale.explain(live.problem)) : nothing} ${live.cached.map(kept)}`;
}
