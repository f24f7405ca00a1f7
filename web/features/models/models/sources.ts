import { html, nothing, type TemplateResult } from "lit";
import type { Locale } from "../../../content/locale.ts";
import type { Engine } from "../../../engine/engine.ts";
import { button } from "../../../ui/controls/buttons.ts";
import { filePicker } from "../../../ui/controls/file-picker.ts";
import { positionTablesIn, rangesOf } from "../../checker/array-files/safetensors.ts";
import { hubRanges } from "../hub.ts";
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
  const fetchModel = () =>
    loader.open(engine, name.trim(), (fetching) => hubRanges(name, fetching));
  return html`<div class="columns" data-unexported>
    <div class="stack tight">
      <div class="training buttons fetching">
        ${nameField}
        ${button(reading ? locale.text.common.cancel : text.fetch, () => (reading ? loader.cancelReading() : fetchModel()), "primary")}
      </div>
      <p class="note">${text.network}</p>
    </div>
    ${filePicker(text.open, text.openHint, (file) => loader.open(engine, file.name, () => rangesOf(file)))}
  </div>`;
}

/** The choice among a checkpoint's matrices, with its position tables first. */
export function drawTensors(engine: Engine, locale: Locale, loader: CheckpointLoader): unknown {
  if (!loader.checkpoint?.open) return nothing;
  const { open, picked } = loader.checkpoint;
  const all = loader.checkpoint.tensors;
  const tensors = [...new Set([...positionTablesIn(all), ...all])];
  const pick = ({ target }: Event) =>
    loader.load(engine, open, tensors, tensors[Number((target as HTMLSelectElement).value)]);
  return html`<div class="control text">
    <label for="tensor">${locale.fill(locale.text.models.tensor, { name: loader.name })}</label>
    <select id="tensor" @change=${pick}>
      ${picked ? nothing : html`<option selected disabled>${locale.text.quiz.choose}</option>`}
      ${tensors.map((tensor, at) => html`<option value=${at} .selected=${tensor === picked}>${tensor.name} (${tensor.rows} × ${tensor.columns})</option>`)}
    </select>
  </div>`;
}
