import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import { outline } from "../content/index.ts";
import type { Locale } from "../content/locale.ts";
import type { Theme } from "../ui/styles/palette.ts";
import { BRAND } from "./brand.ts";

/** Figures that have a view of their own, to keep the lesson short. */
export const tools = ["checker", "models", "builder"] as const;

export type Choice = { lang: string } | { theme: string } | { view: string };

interface Header {
  locale: Locale;
  /** The one that was chosen, which may still be loading. */
  language: string;
  theme: Theme;
  /** They stay in view with the header, wherever the reader is. */
  notices: TemplateResult[];
  showsTools: boolean;
  choose(settings: Choice): void;
  /** Shows a tool, or the lesson for "", and goes to this heading in it. */
  open(view: string, target: string): void;
}

function contents({ locale, open, showsTools }: Header): TemplateResult {
  const menuOf = (event: Event) => event.currentTarget as HTMLDetailsElement;
  const closeOnEscape = (event: KeyboardEvent) => {
    if (event.key !== "Escape") return;
    menuOf(event).open = false;
    menuOf(event).querySelector("summary")?.focus();
  };
  const closeOnLeaving = (event: FocusEvent) => {
    if (event.relatedTarget && !menuOf(event).contains(event.relatedTarget as Node))
      menuOf(event).open = false;
  };
  const close = (event: Event) =>
    (event.target as Element).closest("details")?.removeAttribute("open");
  return html`<details class="contents" @keydown=${closeOnEscape} @focusout=${closeOnLeaving}>
    <summary>${locale.text.lesson.contents}</summary>
    <nav aria-label=${locale.text.lesson.contents} @click=${close}>
      ${locale.content.chapters.map(
        ({ id, title }, number) =>
          html`<button type="button" @click=${() => open("", id)}><span class="number">${number || nothing}</span>${title}</button>`,
      )}
      ${showsTools ? html`<hr />${tools.map((id) => html`<button type="button" @click=${() => open(id, id)}><span></span>${locale.text.lesson.tools[id].title}</button>`)}` : nothing}
    </nav>
  </details>`;
}

export function header(options: Header): TemplateResult {
  const { locale, theme, choose } = options;
  const text = locale.text.lesson;
  const otherTheme = theme === "dark" ? "light" : "dark";
  return html`<header>
    <div class="bar">
      ${unsafeHTML(BRAND)}
      ${options.showsTools ? tools.map((id) => html`<button type="button" class="quiet tool" @click=${() => options.open(id, id)}>${text.tools[id].title}</button>`) : nothing}
      ${contents(options)}
      <select aria-label=${text.language} @change=${(event: Event) => choose({ lang: (event.target as HTMLSelectElement).value })}>
        ${Object.entries(outline.languages).map(
          ([tag, { name }]) =>
            html`<option value=${tag} lang=${tag} .selected=${live(tag === options.language)}>${name}</option>`,
        )}
      </select>
      <button type="button" class="quiet" aria-label=${text.themes[otherTheme]} title=${text.themes[otherTheme]} @click=${() => choose({ theme: otherTheme })}>
        <svg width="18" height="18" viewBox="0 0 18 18" aria-hidden="true">
          <circle cx="9" cy="9" r="7.5" fill="none" stroke="currentColor" stroke-width="1.5" />
          <path d="M9 1.5a7.5 7.5 0 0 1 0 15z" fill="currentColor" />
        </svg>
      </button>
    </div>
    ${options.notices.length > 0 ? html`<div class="notices">${options.notices}</div>` : nothing}
  </header>`;
}
