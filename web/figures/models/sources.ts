import { html, nothing, type TemplateResult } from "lit";
import type { Locale } from "../../content/locale.ts";
import type { Engine } from "../../engine/engine.ts";
import { rangesOf } from "../../formats/tables/checkpoint.ts";
import { hubRanges } from "../../host/hub.ts";
import { button } from "../../ui/controls/buttons.ts";
import { filePicker } from "../../ui/controls/file-picker.ts";
import type { CheckpointLoader } from "./loader.ts";

/** Where a checkpoint comes from: a name on Hugging Face, or a file. */
export function drawSources(
  engine: Engine,
  locale: Locale,
  loader: CheckpointLoader,
  name: string,
  nameField: TemplateResult,
): TemplateResult {
  const text = locale.text.models;
  const { reading } = loader;
  const fetchModel = () => void loader.load(engine, (fetching) => hubRanges(name, fetching));
  return html`<div class="columns">
    <div class="stack tight">
      <div class="training buttons fetching">
        ${nameField}
        ${button(reading ? locale.text.common.cancel : text.fetch, () => (reading ? reading.abort() : fetchModel()), "primary")}
      </div>
      <p class="note">${text.network}</p>
    </div>
    ${filePicker(text.open, text.openHint, (file) => void loader.load(engine, () => rangesOf(file)))}
  </div>`;
}

/** The choice among a checkpoint's matrices. */
export function drawTensors(engine: Engine, locale: Locale, loader: CheckpointLoader): unknown {
  if (!loader.checkpoint) return nothing;
  const { open, tensors, picked } = loader.checkpoint;
  const pick = ({ target }: Event) =>
    loader.load(engine, open, tensors, tensors[Number((target as HTMLSelectElement).value)]);
  return html`<div class="control text">
    <label for="tensor">${locale.text.models.tensor}</label>
    <select id="tensor" @change=${pick}>
      ${picked ? nothing : html`<option selected disabled>${locale.text.quiz.choose}</option>`}
      ${tensors.map((tensor, at) => html`<option value=${at} .selected=${tensor === picked}>${tensor.name} (${tensor.rows} × ${tensor.columns})</option>`)}
    </select>
  </div>`;
}
