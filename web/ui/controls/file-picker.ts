import { html, type TemplateResult } from "lit";

function picker(
  label: string,
  hint: string,
  isMultiple: boolean,
  take: (files: File[]) => void,
): TemplateResult {
  const offer = (list?: FileList | null) => list?.length && take([...list]);
  const choose = (event: Event) => {
    const input = event.target as HTMLInputElement;
    offer(input.files);
    // Or choosing the same file again, once mended, would do nothing.
    input.value = "";
  };
  const drop = (event: DragEvent) => {
    event.preventDefault();
    offer(event.dataTransfer?.files);
  };
  return html`<label class="picker" @dragover=${(event: Event) => event.preventDefault()} @drop=${drop}>
    <input class="unseen" type="file" ?multiple=${isMultiple} @change=${choose} /><b>${label}</b> <span class="note">${hint}</span>
  </label>`;
}

/** A place to choose or drop one file. */
export const filePicker = (
  label: string,
  hint: string,
  take: (file: File) => void,
): TemplateResult => picker(label, hint, false, ([file]) => take(file as File));

export const filesPicker = (
  label: string,
  hint: string,
  take: (files: File[]) => void,
): TemplateResult => picker(label, hint, true, take);
