import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import { outline } from "../content/index.ts";
import { BRAND } from "../ui/frame/styles.ts";
import type { Theme } from "../ui/styles/palette.ts";
import { contents, type Guide, tools } from "./contents.ts";

export type Choice = { lang: string } | { theme: string } | { view: string; chapter: string };

/** The other tools are only in the menu. */
const IN_BAR = 3;

interface Header extends Guide {
  /** The one that was chosen, which may still be loading. */
  language: string;
  theme: Theme;
  /** They stay in view with the header, wherever the reader is. */
  notices: TemplateResult[];
  choose(settings: Choice): void;
}

export function header(options: Header): TemplateResult {
  const { locale, theme, choose } = options;
  const text = locale.text.lesson;
  const otherTheme = theme === "dark" ? "light" : "dark";
  return html`<header>
    <div class="bar">
      <button type="button" class="home" aria-label="posenc: ${text.home}" @click=${() => options.open("main")}>${unsafeHTML(BRAND)}</button>
      ${options.showsTools ? tools.slice(0, IN_BAR).map((id) => html`<button type="button" class="quiet tool" @click=${() => options.open(id)}>${text.tools[id].title}</button>`) : nothing}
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
