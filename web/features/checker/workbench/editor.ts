import { css, html, nothing, type TemplateResult } from "lit";
import { property } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import type { Locale } from "../../../content/locale.ts";
import { Lazy } from "../../../support/lazy.ts";
import { define, InnerElement } from "../../../ui/elements/element.ts";
import type { Editor, Shown } from "./codemirror.heavy.ts";

const codeMirror = new Lazy(() => import("./codemirror.heavy.ts"));

interface Field extends Shown {
  locale: Locale;
  set(code: string): void;
  run(): void;
  /** Buttons, under the code. */
  actions: unknown;
}

export const editorStyles = css`
  posenc-ui-code { display: block; min-width: 0; border: 1px solid var(--outline); border-radius: 10px; background: var(--card); }
  posenc-ui-code:has(.cm-content:focus, textarea:focus) { outline: 2px solid var(--accent); outline-offset: -1px; }
  /* Under 16 px, a phone zooms in on the field. */
  .root :is(.cm-scroller, textarea.code) { font: max(16px, 1em) / 1.4 ui-monospace, Menlo, Consolas, monospace; letter-spacing: -0.03em; }
  @media (pointer: fine) and (min-width: 600px) { .root :is(.cm-scroller, textarea.code) { font-size: 0.875em; line-height: 1.55; letter-spacing: 0; } }
  .root textarea.code { min-height: 13em; max-height: 28em; padding: 0.5em; border: 0; background: none; outline: none; }
  .root .cm-editor { max-height: min(28em, 60vh); outline: none; }
  .root .cm-editor .cm-content { min-height: 11em; padding: 0.5em 0; caret-color: var(--ink); outline: none; }
  /* A line that wraps goes on further in than any that starts. */
  .root .cm-editor .cm-line { padding: 0 2px 0 calc(6ch + 4px); text-indent: -6ch; }
  .root .cm-editor .cm-gutters { border: 0; background: none; color: var(--muted); }
  .root .cm-editor .cm-gutters .cm-gutterElement { min-width: 2em; padding: 0 3px 0 0; font-size: 0.75em; line-height: 2.05; }
  .faulty { background: color-mix(in srgb, var(--bad) 12%, transparent); box-shadow: inset 2px 0 var(--bad); }
  .tok-keyword { color: var(--accent); }
  .tok-definition { font-weight: 700; }
  .tok-comment { color: var(--muted); font-style: italic; }
  .tok-number, .tok-string, .tok-string2, .tok-bool { color: var(--good); }
  .tools { padding: 0.4em; border-top: 1px solid var(--line); border-radius: 0 0 10px 10px; background: var(--panel); gap: 0.3em; }
  .tools .primary { min-width: 5.5em; }
  .keys { flex: 1 0 100%; padding-inline: 0.4em; }
  .indents { display: flex; margin-left: auto; }
  .indents button { font-size: 1.1em; min-height: 2.15em; width: 2.15em; }
  @media (pointer: coarse), (max-width: 599px), print { .keys { display: none; } }
  @media print { .root .cm-editor { max-height: none; } }
`;

/** CodeMirror, or a plain text area until it comes and where it is absent. */
class CodeElement extends InnerElement {
  @property({ attribute: false }) field!: Field;
  #editor?: Editor;

  override connectedCallback(): void {
    super.connectedCallback();
    codeMirror.load().then(
      async ({ createEditor }) => {
        await this.updateComplete;
        const place = this.querySelector<HTMLElement>(".mirror");
        if (!place || this.#editor || !this.isConnected) return;
        const typing = this.querySelector<HTMLTextAreaElement>("textarea:focus");
        this.#editor = createEditor(place, "keys", (code) => this.field.set(code));
        this.#editor.show(this.field);
        if (typing) this.#editor.focus(typing.selectionStart);
        this.requestUpdate();
      },
      () => undefined,
    );
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#editor?.destroy();
    this.#editor = undefined;
    this.requestUpdate();
  }

  protected override updated(): void {
    this.#editor?.show(this.field);
  }

  #runOnChord(event: KeyboardEvent): void {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    this.field.run();
  }

  protected override render(): TemplateResult {
    const { locale, code, label, set, actions } = this.field;
    const text = locale.text.workbench;
    const editor = this.#editor;
    // The editor keeps the focus, so a phone's keyboard stays up.
    const indent = (direction: "less" | "more", symbol: string) =>
      html`<button type="button" class="square quiet" aria-label=${text.indent[direction]} title=${text.indent[direction]}
        @mousedown=${(event: Event) => event.preventDefault()} @click=${() => editor?.indent(direction)}>${symbol}</button>`;
    const plain = () =>
      html`<textarea class="code" aria-label=${label} rows=${code.split("\n").length} spellcheck="false" autocapitalize="off" autocorrect="off"
        .value=${live(code)} @input=${({ target }: Event) => set((target as HTMLTextAreaElement).value)}></textarea>`;
    return html`<div @keydown=${this.#runOnChord}><div class="mirror"></div>${editor ? nothing : plain()}</div>
      <div class="buttons tools">
        ${actions}
        ${editor ? html`<span class="indents">${indent("less", "⇤")}${indent("more", "⇥")}</span><p class="note keys" id="keys">${text.keys}</p>` : nothing}
      </div>`;
  }
}

define("posenc-ui-code", CodeElement);

export const codeEditor = (field: Field): TemplateResult =>
  html`<posenc-ui-code .field=${field}></posenc-ui-code>`;
