import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Locale } from "../../content/locale.ts";

/** An alert, since a status that arrives together with its text is often not read out. */
export const notice = (message: unknown): TemplateResult =>
  html`<p class="notice" role="alert">${message}</p>`;

/** Read out when it changes, unless quiet. It is there even when empty, and a new language does not count. */
export const status = (locale: Locale, kind: string, message: unknown, isQuiet = false): unknown =>
  keyed(
    locale,
    html`<p class=${kind} role="status" aria-live=${isQuiet ? "off" : nothing}>${message || nothing}</p>`,
  );
