import { css, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { property } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import type { Locale } from "../../../content/locale.ts";
import { visit } from "../../../runtime/host/visit.ts";
import { memoize } from "../../../support/same.ts";
import { notice } from "../../../ui/controls/messages.ts";
import { type Drawing, Figure } from "../../../ui/elements/figure.ts";
import { figureLink } from "../../../ui/elements/figure-link.ts";
import type { AnswerId, FigureLink } from "../../quiz/questions.ts";
import { ANSWERS, answersIn, type Source } from "./answers.ts";
import { placesIn } from "./places.ts";
import { bestOf, findAnswers, indexOf } from "./search.ts";
import { definition, LONGEST_QUESTION, type Values } from "./settings.ts";

const MOST_PLACES = 3;
/** Offered while nothing is typed, and where nothing is found. */
const COMMON: AnswerId[] = [
  "why-positions",
  "add-or-concatenate",
  "why-10000",
  "fixed-or-learned",
  "what-is-rope",
];

interface Result {
  id: string;
  title: string;
  kind?: "chapter" | "term" | "figure";
  summary?: string;
  source?: Source;
  link?: FigureLink;
  chapter?: string;
}

const siteIn = memoize((locale: Locale) => {
  const places = placesIn(locale);
  const answers = Object.entries(answersIn(locale.tag)).map(
    ([id, { question, text }]): Result => ({
      id,
      title: question,
      summary: text,
      ...ANSWERS[id as AnswerId],
    }),
  );
  const results = new Map([...answers, ...places].map((each): [string, Result] => [each.id, each]));
  return { results, searchPlaces: indexOf(places) };
});

export default class Ask extends Figure<Values> {
  static override definition = definition;
  static override styles = [
    Figure.styles,
    css`
      input[type="search"] { width: 100%; min-height: 2.75em; padding: 0 1em; border: 1px solid var(--outline); border-radius: 1.4em; background: var(--card); }
      article { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.35em; padding-top: 0.9em; border-top: 1px solid var(--line); }
      article > p { max-width: 42em; }
      .result { font-size: 1.0625em; font-weight: 650; line-height: 1.3; outline: none; }
      .result a { text-decoration: none; }
      .result a:hover { text-decoration: underline; }
      .result small { color: var(--muted); font-size: 0.8em; font-weight: 400; }
      .common a { display: inline-block; padding-block: 0.35em; }
    `,
  ];

  /** What the reader has typed. It is no setting, since an address is sent to a server. */
  @property({ attribute: false }) typed?: string;
  /** The page's header has the box, and sets `typed`. */
  @property({ attribute: false }) hasOwnBox = true;

  /** A new question replaces the answer that was open. */
  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    if (changed.has("typed") && this.typed && this.values.answer) this.change({ answer: "" });
  }

  protected override draw(): Drawing {
    const { locale, values } = this;
    const text = locale.text.ask;
    const { results, searchPlaces } = siteIn(locale);
    const question = this.typed ?? values.question;
    const opened = results.get(values.answer);
    // Under a quiz's question, it is one answer and nothing else.
    if (opened && this.isAside) return { body: this.#result(opened, false) };
    const isTooLong = question.length > LONGEST_QUESTION;
    const ids = isTooLong
      ? []
      : [...findAnswers(question), ...bestOf(searchPlaces(question), question, MOST_PLACES)];
    const found = ids.flatMap((id) => (id === opened?.id ? [] : (results.get(id) ?? [])));
    const isAsked = question.trim() !== "" && !opened && !isTooLong;
    const status = found.length > 0 ? locale.fill(text.found, { count: found.length }) : text.none;
    const range = { min: 0, max: LONGEST_QUESTION, whole: true };
    return {
      body: html`${this.hasOwnBox ? this.#box(question) : nothing}
        ${isTooLong ? notice(locale.explain({ code: "too_many_characters", range })) : nothing}
        ${values.answer && !opened ? notice(text.unknown) : nothing}
        <p class=${isAsked && found.length === 0 ? "" : "unseen"} role="status">${isAsked ? status : nothing}</p>
        ${opened ? this.#result(opened, true) : nothing}
        ${repeat(
          found,
          ({ id }) => id,
          (result) => this.#result(result, false),
        )}
        ${found.length > 0 ? nothing : this.#common(results)}
        <p class="note">${text.privacy}</p>`,
    };
  }

  #box(question: string): TemplateResult {
    const { ask, lesson } = this.locale.text;
    return html`<input type="search" aria-label=${ask.question} placeholder=${lesson.ask} autocomplete="off" spellcheck="false"
      .value=${live(question)} @input=${(event: Event) => (this.typed = (event.target as HTMLInputElement).value)} />`;
  }

  /** In a page of someone else's, the address is that of the site beside the script. */
  #link({ id, title }: Result): TemplateResult {
    const script = !visit.linkTo && posencLoader.element?.src;
    const site = script ? new URL("index.html", script).href : "";
    const open = async (event: MouseEvent) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      this.change({ answer: id });
      await this.updateComplete;
      this.renderRoot.querySelector<HTMLElement>(".result")?.focus();
    };
    return html`<a href="${site}?answer=${id}" @click=${open}>${title}</a>`;
  }

  #common(results: Map<string, Result>): TemplateResult {
    const others = COMMON.flatMap((id) =>
      id === this.values.answer ? [] : (results.get(id) ?? []),
    );
    return html`<div class="common"><p class="label">${this.locale.text.ask.common}</p>
      <ul class="plain">${others.map((each) => html`<li>${this.#link(each)}</li>`)}</ul></div>`;
  }

  #result(result: Result, showsFigure: boolean): TemplateResult {
    const { kind, summary, source, link, chapter } = result;
    const text = this.locale.text.ask;
    const { host } = this.getRootNode() as ShadowRoot;
    const canGo =
      chapter && host?.localName === "posenc-lesson" && host.shadowRoot?.getElementById(chapter);
    return html`<article data-answer=${result.id}>
      <p class="result" tabindex="-1">${this.#link(result)} ${kind ? html`<small>${text.kinds[kind]}</small>` : nothing}</p>
      ${summary ? html`<p>${summary}</p>` : nothing}
      ${source ? html`<p class="note">${text.source} <a href=${source.url} target="_blank" rel="noopener noreferrer">${source.name}</a></p>` : nothing}
      ${canGo ? html`<p><button type="button" class="link" @click=${() => this.emit("posenc-review", { chapter })}>${text.goThere}</button></p>` : nothing}
      ${link ? figureLink(this.appearance, text.seeFigure, link, undefined, showsFigure) : nothing}
    </article>`;
  }
}
