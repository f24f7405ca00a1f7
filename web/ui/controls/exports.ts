import { html, nothing, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import type { Locale } from "../../content/locale.ts";
import { EngineError } from "../../engine/wasm/errors.ts";
import { download } from "../../runtime/host/files.ts";
import { define, InnerElement } from "../elements/element.ts";
import { copyable } from "./copyable.ts";

/** Larger text is only downloaded. */
const LARGEST_SHOWN_TEXT = 500_000;

export interface Export {
  /** Files of one group share a row, under this name. */
  group?: string;
  label: string;
  fileName: string;
  make(): Blob | Promise<Blob>;
  /** Said once the file is made, for example that it holds only part of the figure. */
  remark?: string;
}

/** A function is asked once the rest of the figure has been drawn. */
type Files = Export[] | (() => Export[]);

/** A name in any script that every file system takes. Only Latin letters lose their accents. */
export function fileNamed(words: string, extension: string): string {
  const kept = words
    .slice(0, 80)
    .toLowerCase()
    .normalize("NFD")
    .replace(/(?<=[a-z])\p{M}+/gu, "");
  const parts = kept.normalize().match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu);
  return `${parts?.join("-") ?? "posenc"}.${extension}`;
}

const isText = ({ type, size }: Blob) => /^text|svg/.test(type) && size <= LARGEST_SHOWN_TEXT;

/** Download buttons. A text file is also shown, for hosts that forbid downloads. */
class Exports extends InnerElement {
  @property({ attribute: false }) files: Files = [];
  @property({ attribute: false }) locale!: Locale;
  @state() private status?: "preparing" | "saved" | "failed";
  @state() private made?: { file: Export; text?: string; cause?: EngineError };

  async #save(file: Export): Promise<void> {
    if (this.status === "preparing") return;
    this.status = "preparing";
    this.made = { file };
    try {
      const content = await file.make();
      this.made = { file, text: isText(content) ? await content.text() : undefined };
      download(file.fileName, content);
      this.status = "saved";
    } catch (error) {
      if (error instanceof EngineError) this.made = { file, cause: error };
      this.status = "failed";
    }
  }

  protected override render(): TemplateResult {
    const { files: words } = this.locale.text.common;
    const { file, text, cause } = this.made ?? {};
    const status = cause
      ? this.locale.explain(cause)
      : this.status && this.locale.fill(words[this.status], { name: file?.fileName ?? "" });
    const files = typeof this.files === "function" ? this.files() : this.files;
    const saver = (each: Export) =>
      html`<button type="button" aria-label=${each.group ? `${each.group}: ${each.label}` : nothing} @click=${() => this.#save(each)}>${each.label}</button>`;
    const row = (group?: string) =>
      html`<div class="buttons">${group ? html`<bdi class="group">${group}</bdi>` : nothing}${files.filter((each) => each.group === group).map(saver)}</div>`;
    return html`<div class="stack tight">
      ${[...new Set(files.map(({ group }) => group))].map(row)}
      <p class="note" role="status">${status} ${file?.remark}</p>
      ${text ? copyable(this.locale, file?.fileName ?? "", text) : nothing}
    </div>`;
  }
}

define("posenc-ui-exports", Exports);

export const exportButtons = (locale: Locale, files: Files): TemplateResult =>
  html`<posenc-ui-exports .locale=${locale} .files=${files}></posenc-ui-exports>`;
