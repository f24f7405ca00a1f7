import { html, type TemplateResult } from "lit";

/** A place to choose or drop one file. */
export function filePicker(
  label: string,
  hint: string,
  take: (file: File) => void,
): TemplateResult {
  const choose = (event: Event) => {
    const input = event.target as HTMLInputElement;
    const [file] = input.files ?? [];
    if (file) take(file);
    // Or choosing the same file again, once mended, would do nothing.
    input.value = "";
  };
  const drop = (event: DragEvent) => {
    event.preventDefault();
    const [file] = event.dataTransfer?.files ?? [];
    if (file) take(file);
  };
  return html`<label class="picker" @dragover=${(event: Event) => event.preventDefault()} @drop=${drop}>
    <input class="unseen" type="file" @change=${choose} /><b>${label}</b> <span class="note">${hint}</span>
  </label>`;
}
