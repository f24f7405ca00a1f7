import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import { outline } from "../content/index.ts";
import { BRAND } from "../ui/frame/styles.ts";
import type { Theme } from "../ui/styles/palette.ts";
import { contents, type Guide } from "./contents.ts";

/** The other tools are only in the menu. */
const TOOLS_IN_BAR = ["checker", "builder"] as const;

interface Header extends Guide {
  /** The one that was chosen, which may still be loading. */
  language: string;
  theme: Theme;
  /** They stay in view with the header, wherever the reader is. */
  notices: TemplateResult[];
  /** What is typed in the box for questions. Absent where a teacher has not allowed it. */
  question?: string;
  isAsking: boolean;
  ask(question: string): void;
  choose(settings: { lang: string } | { theme: string }): void;
}

/** The menu lies unseen over the language's code, which takes less room than its name. */
function languageMenu({ locale, language, choose }: Header): TemplateResult {
  return html`<label class="language"><span aria-hidden="true">${language.split("-")[0]}</span>
    <select aria-label=${locale.text.lesson.language} @change=${(event: Event) => choose({ lang: (event.target as HTMLSelectElement).value })}>
      ${Object.entries(outline.languages).map(
        ([tag, { name }]) =>
          html`<option value=${tag} lang=${tag} .selected=${live(tag === language)}>${name}</option>`,
      )}
    </select>
  </label>`;
}

/** On a phone it is a magnifier, and gets a row of its own while it is in use. */
function questionBox({ locale, question, isAsking, ask }: Header): unknown {
  if (question === undefined) return nothing;
  const { ask: label } = locale.text.lesson;
  const type = (event: Event) => ask((event.target as HTMLInputElement).value);
  return html`<label class="ask ${isAsking ? "in-use" : ""}">
    <svg width="18" height="18" viewBox="0 0 18 18" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linecap="round" aria-hidden="true"><circle cx="7.5" cy="7.5" r="5.5" /><path d="M12 12l4 4" /></svg>
    <input type="search" aria-label=${label} placeholder=${label} autocomplete="off" spellcheck="false" .value=${live(question)} @input=${type} />
  </label>`;
}

export function header(options: Header): TemplateResult {
  const { locale, theme, choose, open, section } = options;
  const text = locale.text.lesson;
  const otherTheme = theme === "dark" ? "light" : "dark";
  const tab = (path: "lesson" | "rope", id: string) =>
    html`<button type="button" class="tab" aria-current=${section === path ? "page" : nothing} @click=${() => open(id)}>${text.tabs[path]}</button>`;
  return html`<header>
    <div class="bar">
      <button type="button" class="home" aria-label="posenc: ${text.home}" @click=${() => open("main")}>${unsafeHTML(BRAND)}</button>
      <div class="tabs">${options.chosen.length > 0 ? nothing : [tab("lesson", "main"), tab("rope", "rope")]}</div>
      ${options.showsTools ? TOOLS_IN_BAR.map((id) => html`<button type="button" class="quiet tool" @click=${() => open(id)}>${text.tools[id].title}</button>`) : nothing}
      ${questionBox(options)} ${contents(options)} ${languageMenu(options)}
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
